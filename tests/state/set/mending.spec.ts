// Slips on set can be undone, and until the wrap the record can be set by hand.
import type { Locator, Page } from "@playwright/test";
import {
  A,
  act,
  click,
  expect,
  join,
  move,
  MOVIE,
  open,
  showTab,
  test,
  toastsOn,
  type,
} from "../../play/faults/field.ts";
import { wrapUp } from "../../play/faults/sequences.ts";
import { button, sidebar } from "../../play/gestures.ts";
import type { Table } from "../../play/table.ts";

async function add(table: Table, desk: Locator, name: string, role = "Thug"): Promise<void> {
  await desk.getByRole("textbox", { name: "A name" }).fill(name);
  await desk.locator("[data-one-off=role]").selectOption({ label: role });
  await click(table, desk.locator("[data-action=addPerson]"));
}

const leave = (table: Table, desk: Locator, name: string) =>
  click(table, desk.locator(".amw-set-list li", { hasText: name }).locator("[data-action=leaveScene]"));

const aMove = (table: Table, director: Page) => move(table, director, A, "stunts", [1, 1]);

/** Ends the scene and plays on, so that it is final. */
async function playOn(table: Table, director: Page): Promise<void> {
  await act(table, director, "await game.system.api.cut()");
  await aMove(table, director);
}

const firstScene = async (director: Page) =>
  (await open(director, MOVIE, "screenplay")).locator(".amw-scene").first();

test("a Kill on a horde can be undone, and later the body count can be set by hand", async ({ table }) => {
  const [director] = await join(table, 0);
  const desk = await open(director, MOVIE, "desk");
  await click(table, desk.locator("[data-action=addHorde]").first());
  for (const _ of [1, 2]) await click(table, desk.locator("[data-action=dropMember]"));
  await click(table, desk.locator("[data-action=reviveMember]"));
  await expect(desk.getByLabel("Body count")).toHaveValue("1");
  await expect(desk.locator("[data-change=standing]")).toHaveValue("5");

  await playOn(table, director);
  await expect(desk.locator("[data-action=reviveMember]")).toHaveCount(0);
  await type(table, desk.getByLabel("Body count"), "-1");
  expect((await toastsOn(director)).at(-1)).toContain("The least that it can be is 0");
  await type(table, desk.getByLabel("Body count"), "0");
  await expect(desk.getByLabel("Body count")).toHaveValue("0");
  await add(table, desk, "Knuckles");
  await click(table, button(desk, "Kill Knuckles"));
  await expect((await wrapUp(table, director)).locator(".amw-billed-bodies dd")).toHaveText("1");
});

for (const isFinal of [false, true]) {
  test(`an ally who was killed and taken off can be brought back ${isFinal ? "once her scene is final" : "at once"}`, async ({
    table,
  }) => {
    const [director] = await join(table, 0);
    const desk = await open(director, MOVIE, "desk");
    await add(table, desk, "Rosa", "Ally");
    await click(table, button(desk, "Kill Rosa"));
    await leave(table, desk, "Rosa");
    if (isFinal) await playOn(table, director);
    await expect(desk.getByLabel("Body count")).toHaveValue("1");
    await click(table, button(desk, "Bring back Rosa"));
    await expect(desk.getByLabel("Body count")).toHaveValue("0");
    await expect(desk.locator("[data-action=enterScene]")).toHaveText("Rosa");
    await expect((await firstScene(director)).locator(".amw-scene-died")).toHaveCount(0);
  });
}

test("whoever is taken off before any move was never there, and whoever saw a move stays", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const desk = await open(director, MOVIE, "desk");
  await add(table, desk, "Knuckles");
  await aMove(table, director);
  await add(table, desk, "Mistake");
  for (const name of ["Knuckles", "Mistake"]) await leave(table, desk, name);
  await click(table, desk.locator("[data-action=enterScene]", { hasText: "Knuckles" }));
  await leave(table, desk, "Knuckles");
  await playOn(table, director);
  const credits = await wrapUp(table, director);
  await expect(credits).toContainText("Knuckles");
  await expect(credits).not.toContainText("Mistake");
});

test("the Director corrects a final scene's people and its dead, and the credits follow", async ({
  table,
}) => {
  const [director, player] = await join(table, 0, 1);
  const desk = await open(director, MOVIE, "desk");
  for (const name of ["Knuckles", "Lefty"]) await add(table, desk, name);
  await click(table, button(desk, "Kill Lefty"));
  await playOn(table, director);

  const scene = await firstScene(director);
  await scene.getByText("Correct this scene").click();
  await click(table, button(scene, "Lefty was not there"));
  await scene.getByLabel("Someone else").fill("<b>Ninja</b>");
  await click(table, button(scene, "Was there"));
  await type(table, scene.getByLabel("Dead: <b>Ninja</b>"), "3");

  const seen = await firstScene(player);
  await expect(seen.locator(".amw-scene-died")).toHaveText("Dead: <b>Ninja</b> ×3.");
  await expect(seen).toContainText("Knuckles");
  await expect(seen).not.toContainText(/Lefty|Correct this/);
  await open(director, MOVIE, "desk");
  const credits = await wrapUp(table, director);
  await expect(credits.locator(".amw-billed-bodies dd")).toHaveText("3");
  await expect(credits).not.toContainText("Lefty");
  await click(table, button(credits, "Take back the wrap"));
  await expect((await open(director, MOVIE, "desk")).getByLabel("Body count")).toHaveValue("3");
});

test("the Director rewords a line that was kept in a final scene", async ({ table }) => {
  const [director] = await join(table, 0);
  const movie = await open(director, MOVIE, "screenplay");
  await movie.locator(".amw-keep [data-one-off=quote]").fill("Stick aruond");
  await click(table, button(movie, "Keep"));
  await playOn(table, director);
  const scene = await firstScene(director);
  await scene.getByText("Correct this scene").click();
  await type(table, scene.getByLabel("The words that were kept"), "Stick around");
  await expect(scene.locator(".amw-quote")).toContainText("Stick around");
});

test.describe("in The Real Thing", () => {
  test.use({ game: "real-thing" });

  test("an NPC who comes and goes before any move was never in the scene", async ({ table }) => {
    const [narrator] = await join(table, 0);
    await move(table, narrator, A, "overcome", [1, 1]);
    await act(table, narrator, 'await Actor.implementation.create({ type: "npc", name: "Mistake" })');
    for (const present of [true, false])
      await act(
        table,
        narrator,
        `await game.actors.getName("Mistake").update({ "system.present": ${present} })`,
      );
    await act(table, narrator, "await game.system.api.cut()");
    await sidebar(narrator, "actors");
    await click(table, button(narrator.locator("#actors"), /^Narrator.s desk/));
    const desk = narrator.locator("#amw-narrator-desk");
    await showTab(desk, "screenplay");
    const people = desk.locator(".amw-scene-facts").first();
    await expect(people).toContainText("Mara");
    await expect(people).not.toContainText("Mistake");
  });
});
