import type { Page } from "@playwright/test";
import { answer, begin, filmography, named, read } from "../../play/amw/steps.ts";
import {
  A,
  act,
  B,
  click,
  expect,
  fromPack,
  inLog,
  join,
  move,
  MOVIE,
  open,
  showTab,
  test,
  type,
  VILLAIN,
} from "../../play/faults/field.ts";
import { wrapUp } from "../../play/faults/sequences.ts";
import { button, toggleTray } from "../../play/gestures.ts";
import { bringOn, menuOf, personOn } from "../../play/stage.ts";
import type { Table } from "../../play/table.ts";

const SCRIPT = 'game.items.find(({ type }) => type === "script")';

/** The sample's stars in a second movie, from the table's own tournament, with a tagline that names the Lead. */
async function castTournament(table: Table, director: Page) {
  await click(table, button(await wrapUp(table, director), "New movie"));
  await act(
    table,
    director,
    `const { system } = (${fromPack("scripts", "The Fighting")}).toObject();
    await Item.implementation.create({ type: "script", name: "The Pit", ownership: { default: 2 },
      system: { ...system, slug: "the-pit", taglines: ["{lead} is back."],
        schemes: ["wants {lead} dead"], openings: ["{lead} wakes up."], locations: ["A bar that {lead} owns"],
        talkLocations: [], loveLocations: [], griefLocations: [] } });
    await game.system.api.chooseScript("the-pit");
    await game.system.api.choose(${A}, { character: "Frank" });
    await ${MOVIE}.update({ "system.lead": ${A}.id });`,
  );
  const movie = await open(director, MOVIE, "casting");
  await click(table, button(movie, "Pitch me a movie"));
  return movie;
}

test("the bracket, the box, the tagline and the filmography follow a name until the wrap", async ({
  table,
}) => {
  const [director, a] = await join(table, 0, 1);
  const casting = await castTournament(table, director);
  const keep = casting.locator("[data-part=tagline] [type=checkbox]");
  await keep.check();
  await act(table, a, `await game.system.api.choose(${A}, { character: "Ray" })`);
  await expect(casting.locator(".amw-box-tagline")).toHaveText("Ray is back.");
  await expect(keep).toBeChecked();
  await act(table, director, "await game.system.api.cast()");

  const renameTo = async (character: string, star: string, script: string) => {
    await act(table, a, `await ${A}.system.roleIn(${MOVIE}).update({ name: "${character}" })`);
    await act(
      table,
      director,
      `await ${B}.update({ name: "${star}" }); await ${SCRIPT}.update({ name: "${script}" })`,
    );
  };
  const expectNames = async () => {
    const { fighters } = await read<{ fighters: object }>(a, `${MOVIE}.toObject().system.bracket`);
    expect(Object.values(fighters)).toEqual(expect.arrayContaining(["Paco", "Fast Eddie"]));
    const movie = await open(a, MOVIE);
    await expect(movie.locator(".amw-box-tagline")).toHaveText("Paco is back.");
    await expect(movie).toContainText("The Cage");
    await expect(filmography(await open(director, B, "career"))).toContainText(/Fast Eddie\s*The Cage/);
  };
  await renameTo("Paco", "Fast Eddie", "The Cage");
  await expectNames();
  expect(await read(a, `${MOVIE}.system.cast[${A}.id].character`)).toBe("Paco");

  await wrapUp(table, director);
  await renameTo("Chong", "Slow Eddie", "The Ring");
  await expectNames();
});

test("a tagline that somebody typed is left as it is", async ({ table }) => {
  const [director] = await join(table, 0);
  await castTournament(table, director);
  await act(table, director, `await ${MOVIE}.update({ "system.tagline": "Grandma is back." })`);
  await act(table, director, `await game.system.api.choose(${A}, { character: "Ray" })`);
  expect(await read(director, `${MOVIE}.system.tagline`)).toBe("Grandma is back.");
});

test("the pitch's scheme and its scenes to come follow a name that a player changes", async ({ table }) => {
  const [director, a] = await join(table, 0, 1);
  await click(table, button(await castTournament(table, director), "Action!"));
  const movie = await open(director, MOVIE, "screenplay");
  const ideas = movie.locator("[data-change=idea]");
  await type(table, ideas.last(), "Frank, alone");
  await act(table, a, `await ${A}.system.role.update({ name: "Paco" })`);
  await expect.poll(() => read(director, `${VILLAIN}.system.scheme`)).toBe("wants Paco dead");
  expect(await ideas.evaluateAll((all) => all.map((each) => (each as HTMLInputElement).value))).toEqual([
    "Frank wakes up.",
    "A bar that Paco owns",
    "A bar that Paco owns",
    "Frank, alone",
  ]);
});

test("ended scenes, their corrections and kept lines follow a character's name until the wrap", async ({
  table,
}) => {
  const [director, a] = await join(table, 0, 1);
  const rename = (star: string, name: string) =>
    act(table, director, `await ${star}.system.roleIn(${MOVIE}).update({ name: "${name}" })`);
  const firstScene = async () => (await open(director, MOVIE, "screenplay")).locator(".amw-scene").first();
  await rename(A, "Frank");
  await rename(B, "Lefty");
  const card = inLog(a, await move(table, a, A, "killer-one-liner", [6, 6]));
  await type(table, card.locator("[data-change=sayLine]"), "Chill.");
  await act(table, director, "await game.system.api.cut()");
  const scene = await firstScene();
  await scene.getByText("Correct this scene").click();
  await click(table, button(scene, "Lefty was not there"));
  await rename(A, "Paco");
  await rename(B, "Righty");
  await expect(scene.locator(".amw-quote")).toContainText(/Chill\.\s*Paco/);
  await expect(scene).not.toContainText(/Frank|Lefty|Righty/);

  await open(director, MOVIE, "desk");
  await wrapUp(table, director);
  await rename(A, "Chong");
  await expect((await firstScene()).locator(".amw-quote")).toContainText(/Chill\.\s*Paco/);
  await expect(await firstScene()).not.toContainText(/Frank|Chong|Lefty|Righty/);
});

test("a star's sheet follows their playbook's name", async ({ table }) => {
  const [director, a] = await join(table, 0, 1);
  await act(
    table,
    director,
    `const playbook = await Item.implementation.create({ type: "playbook", name: "The Driver" });
    await ${A}.update({ "system.playbook": { slug: playbook.system.slug, name: playbook.name } });
    await playbook.update({ name: "The Wheelman" });`,
  );
  await expect(await open(a, A)).toContainText("The Wheelman");
  expect(await read(a, `${B}.system.playbook.name`)).toBe("The Smartass");
});

test("a finished movie keeps its bonds when a star is deleted", async ({ table }) => {
  const [director] = await join(table, 0);
  const movie = await wrapUp(table, director);
  await showTab(movie, "bonds");
  const bonds = movie.locator(".amw-cast li");
  const before = await bonds.allTextContents();
  expect(before[0]).toMatch(/Det. Mickey Doyle.*Partners since the academy/);
  expect(before[1]).toMatch(/Eddie Quip.*After the same promotion/s);

  await begin(table, director, `${named("Eddie Quip")}.delete()`);
  if (await director.locator("dialog.amw-dialog").count()) await answer(table, director, "Yes");
  expect(await read(director, `${named("Eddie Quip")} === undefined`)).toBe(true);
  expect(await bonds.allTextContents()).toEqual(before);
});

test("a lover who is renamed is still one person: in the story, in their doom and in the credits", async ({
  table,
}) => {
  const [director, a] = await join(table, 0, 1);
  const tray = await toggleTray(table, director);
  await bringOn(table, tray, "Candy", "lover");
  const card = inLog(a, await move(table, a, A, "love-scene", [6, 6]));
  await type(table, card.getByLabel("With whom?"), "Candy");
  await click(table, button(card, /doomed/));
  const menu = await menuOf(table, director, "Candy");
  await type(table, menu.getByLabel("Name", { exact: true }), "Rosa");
  await expect(card.getByLabel("With whom?")).toHaveValue("Rosa");

  await click(table, button(tray, "Pay off"));
  await expect(a.locator("#amw-strip")).toContainText("Body count 1");
  const credits = await wrapUp(table, director);
  await expect(credits).toContainText("Rosa");
  await expect(credits).not.toContainText("Candy");
});

test("a night with the Villain follows his name, and one with a namesake does not", async ({ table }) => {
  const [director, a] = await join(table, 0, 1);
  const loveSceneWith = async (name: string) => {
    const whom = inLog(a, await move(table, a, A, "love-scene", [6, 6])).getByLabel("With whom?");
    await type(table, whom, name);
    return whom;
  };
  await act(table, director, "await game.system.api.villainOnSet()");
  const villain = await loveSceneWith("Kingpin");
  await act(table, director, `await ${VILLAIN}.update({ "prototypeToken.name": "Mr. Big" })`);
  await expect(villain).toHaveValue("Mr. Big");

  const tray = await toggleTray(table, director);
  await bringOn(table, tray, "Candy", "lover");
  const lover = await loveSceneWith("Candy");
  await act(table, director, "await game.system.api.cut()");
  await bringOn(table, tray, "Candy", "thug");
  await type(table, (await menuOf(table, director, "Candy")).getByLabel("Name", { exact: true }), "Rosa");
  await expect(personOn(a, "Rosa")).toHaveCount(1);
  await expect(lover).toHaveValue("Candy");
});
