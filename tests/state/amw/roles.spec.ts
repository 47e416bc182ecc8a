// A role is one star in one movie, and nothing ends it without saying what will be lost.
import type { Page } from "@playwright/test";
import {
  A,
  act,
  action,
  B,
  click,
  expect,
  inLog,
  join,
  move,
  MOVIE,
  oneLiner,
  open,
  test,
  toastsOn,
  VILLAIN,
} from "../../play/faults/field.ts";
import { wrapUp } from "../../play/faults/sequences.ts";
import { endMenu } from "../../play/folds.ts";
import { button, thePoint } from "../../play/gestures.ts";
import { choiceOf, died, field, seatOf, type } from "../../play/studio.ts";
import type { Table } from "../../play/table.ts";
import {
  answer,
  begin,
  C,
  D,
  filmography,
  FIRST,
  loansOf,
  makeSecondMovie,
  named,
  question,
  read,
  SECOND,
} from "../../play/amw/steps.ts";

const kill = async (table: Table, director: Page, star: string) =>
  died(table, button(await open(director, star, "play"), "Die"));

const takeOut = async (table: Table, director: Page, name: string) =>
  click(table, button(await open(director, FIRST, "casting"), `Take ${name} out of the cast`));

const vengeanceOn = async (director: Page, star: string) =>
  (await open(director, star, "play")).getByRole("group", { name: "Vengeance" });

test("casting a star who is shooting elsewhere first names what would end", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(table, director, `await ${B}.update({ "system.ticks": 2 })`);
  await kill(table, director, C);
  await makeSecondMovie(table, director, B, C);
  const second = await open(director, SECOND);
  await expect(seatOf(second, "Eddie Quip")).toContainText("Now shooting Lethal Precinct");

  table.host.scheduler.clearLog();
  await click(table, button(second, "Action!"));
  await expect(question(director)).toContainText(
    /Eddie Quip’s role in Lethal Precinct would end.*2 ticks.*9mm Pistol/,
  );
  await expect(question(director)).toContainText(/Jade Revolver’s role.*their death/);
  await answer(table, director, "No");
  expect(table.host.scheduler.writes).toEqual([]);

  await click(table, button(second, "Action!"));
  await answer(table, director, "Yes");
  expect(
    await read(director, `[${B}.system.role.system.title, ${B}.system.ticks, ${C}.system.state.dead]`),
  ).toEqual(["Second Unit", 0, false]);
  expect(await read(director, `${FIRST}.system.stars.map(({ name }) => name)`)).toEqual([
    "Dolph Granite",
    "Sterling Fox",
  ]);
  await expect(await vengeanceOn(director, A)).toBeVisible();
  await expect(filmography(await open(director, B, "career"))).toContainText(
    /Now shooting.*Lethal Precinct.*Unfinished/s,
  );
});

test("deleting a Movie asks, and ends its roles", async ({ table }) => {
  const [director] = await join(table, 0);
  await begin(table, director, `${FIRST}.delete()`);
  await expect(question(director)).toContainText("Dolph Granite’s role in Lethal Precinct would end");
  await answer(table, director, "No");
  expect(await read(director, `${A}.system.shooting.name`)).toBe("Lethal Precinct");

  await begin(table, director, `${FIRST}.delete()`);
  await answer(table, director, "Yes");
  expect(await read(director, `[${MOVIE}, ${A}.snapshot.castAsLead, ${A}.snapshot.gear.length]`)).toEqual([
    null,
    false,
    0,
  ]);
  await expect(filmography(await open(director, A, "career"))).toContainText("Unfinished");
});

test("a role whose movie is not in the world can be ended from the Filmography", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(table, director, `await ${B}.system.role.update({ "system.movie": "inAnotherWorld00" })`);
  const roles = filmography(await open(director, B, "career"));
  await expect(roles).not.toContainText("Now shooting");
  await click(table, button(roles, "End the role"));
  await answer(table, director, "Yes");
  expect(await read(director, `${B}.system.role ?? null`)).toBeNull();
});

test("a star who is taken out keeps their choices and their role, until the wrap ends it", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const loans = await loansOf(director, B);
  await act(table, director, `await ${B}.update({ "system.ticks": 2 })`);
  await takeOut(table, director, "Eddie Quip");
  const movie = await open(director, FIRST, "casting");
  await click(table, button(movie, "Cast Eddie Quip"));
  await expect(choiceOf(movie, "Eddie Quip", "move")).toHaveText("Crime Doesn't Pay");
  await click(table, action(seatOf(movie, "Eddie Quip"), "giveRole"));
  expect([await loansOf(director, B), await read(director, `${B}.system.ticks`)]).toEqual([loans, 2]);

  await takeOut(table, director, "Eddie Quip");
  const desk = await open(director, FIRST, "desk");
  await click(table, button(await endMenu(desk), "Wrap the movie"));
  await expect(desk).toContainText(/Eddie Quip was taken out of the cast.*2 ticks/);
  await click(table, button(desk, "That’s a wrap"));
  expect(await read(director, `[${B}.system.role ?? null, ${B}.system.ticks, ${B}.system.xp]`)).toEqual([
    null,
    0,
    0,
  ]);
  await click(table, button(desk, "Take back the wrap"));
  expect([await loansOf(director, B), await read(director, `${B}.system.ticks`)]).toEqual([loans, 2]);
});

test("survivors keep Vengeance when the dead star is taken out, or deleted", async ({ table }) => {
  const [director] = await join(table, 0);
  await kill(table, director, C);
  await takeOut(table, director, "Jade Revolver");
  await expect(await vengeanceOn(director, A)).toBeVisible();
  await click(table, button(await open(director, FIRST, "casting"), "Cast Jade Revolver"));
  expect(await read(director, `${FIRST}.system.state.mourning`)).toBe(false);
  await begin(table, director, `${C}.delete()`);
  await answer(table, director, "Yes");
  await expect(await vengeanceOn(director, A)).toBeVisible();
});

test("a latecomer who never joined is named before the wrap, and gets a role from it", async ({ table }) => {
  const [director] = await join(table, 0);
  const movie = await open(director, FIRST, "casting");
  await click(table, button(movie, "Add a star of your own"));
  await act(
    table,
    director,
    `await game.system.api.choose(${named("New star")}, { character: "Rookie Diaz" })`,
  );
  const desk = await open(director, FIRST, "desk");
  await click(table, button(await endMenu(desk), "Wrap the movie"));
  await expect(desk).toContainText("New star has not joined the movie");
  await click(table, button(desk, "That’s a wrap"));
  await expect(desk).toContainText(/Rookie Diaz\s*New star/);
  await expect(filmography(await open(director, named("New star"), "career"))).toContainText(
    /as Rookie Diaz.*Survived/s,
  );
});

test("the role that is being played cannot be removed", async ({ table }) => {
  const [player] = await join(table, 1);
  await expect(
    action(filmography(await open(player, A, "career")).locator("ol"), "deleteItem"),
  ).toBeDisabled();
  await act(table, player, `await ${A}.system.role.delete()`);
  expect(await toastsOn(player)).toEqual([expect.stringContaining("still being played")]);
  expect(await read(player, `${A}.snapshot.castAsLead`)).toBe(true);
});

test("a name given on the role outlasts an update", async ({ table }) => {
  const [director] = await join(table, 0);
  await type(field(await open(director, `${D}.system.role`), "Name"), "Agent Zero");
  await table.settled();
  await act(table, director, "await game.system.api.cast()");
  expect(await read(director, `${D}.system.role.name`)).toBe("Agent Zero");
});

test("XP that waits for a star is paid when their role ends early", async ({ table }) => {
  const [director, a] = await join(table, 0, 1);
  const system = { slug: "toast", always: { effects: [{ kind: "count", counter: "xp", who: "others" }] } };
  await act(
    table,
    a,
    `await ${A}.createEmbeddedDocuments("Item", [${JSON.stringify({ type: "move", name: "Toast", system })}]);
    await game.system.api.roll(${A}, "toast")`,
  );
  await makeSecondMovie(table, director, B);
  expect(await read(director, `${B}.system.xp`)).toBe(0);
  await click(table, button(await open(director, SECOND), "Action!"));
  await answer(table, director, "Yes");
  expect(await read(director, `[${B}, ${C}].map(({ system }) => system.xp)`)).toEqual([1, 0]);
  await click(table, button(await endMenu(await open(director, FIRST)), "Wrap the movie"));
  await click(table, button(director, "That’s a wrap"));
  // Eddie is not paid again. Jade has hers, and one for the evening.
  expect(await read(director, `[${B}, ${C}].map(({ system }) => system.xp)`)).toEqual([1, 2]);
});

test("Action! clears the ticks, holds and Camaraderie of practice, and keeps what was set by hand", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await wrapUp(table, director);
  await makeSecondMovie(table, director, A, B);
  await act(table, director, `await ${SECOND}.adjustCamaraderie(2)`);
  await move(table, director, A, "violence", [6, 6], "muscles");
  await move(table, director, A, "read-a-person", [6, 6]);
  await click(table, thePoint(inLog(director, await oneLiner(table, director, B))));
  const state = `[${A}.system.ticks, Object.keys(${A}.snapshot.state.holds), ${SECOND}.system.camaraderie.value]`;
  expect(await read(director, state)).toEqual([1, ["read-a-person"], 3]);
  await click(table, button(await open(director, SECOND, "casting"), "Action!"));
  expect(await read(director, state)).toEqual([0, [], 2]);
  await move(table, director, A, "violence", [6, 6], "muscles");
  expect(await read(director, `[${A}.system.ticks, ${A}.system.shooting.name]`)).toEqual([1, "Second Unit"]);
});

test("Action! asks before it clears harm or a death, and the movie opens with nobody dead", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await wrapUp(table, director);
  await makeSecondMovie(table, director, A, B);
  await kill(table, director, B);
  await act(
    table,
    director,
    `await ${A}.update({ "system.harm.value": 2 }); await ${SECOND}.update({ "system.lead": ${B}.id })`,
  );
  const state = `[${A}.system.harm.value, ${B}.system.state.dead, ${B}.system.xp, ${SECOND}.system.camaraderie.value]`;
  const movie = await open(director, SECOND, "casting");
  await click(table, button(movie, "Action!"));
  await expect(question(director)).toContainText(
    /Dolph Granite would lose their 2 harm.*Eddie Quip’s death would be undone/,
  );
  await answer(table, director, "No");
  expect(await read(director, state)).toEqual([2, true, 3, -1]);

  await click(table, button(movie, "Action!"));
  await answer(table, director, "Yes");
  expect(await read(director, state)).toEqual([0, false, 1, 0]);
  expect(await read(director, `${B}.snapshot.castAsLead`)).toBe(true);
  await expect((await open(director, SECOND, "desk")).getByLabel("Body count")).toHaveValue("0");
  await expect(await vengeanceOn(director, A)).toHaveCount(0);
});

test("Die asks first, unless harm has opened it", async ({ table }) => {
  const [player] = await join(table, 2);
  const sheet = await open(player, B, "play");
  await click(table, button(sheet, "Die"));
  await expect(question(player)).toContainText("No harm has brought Det. Mickey Doyle");
  await answer(table, player, "No");
  expect(await read(player, `${B}.system.state.dead`)).toBe(false);
  await act(table, player, `await ${B}.update({ "system.harm.value": 5 })`);
  await click(table, button(sheet, "Die"));
  expect(await read(player, `${B}.system.state.dead`)).toBe(true);
});

test("a death in a final scene can be taken off the record, and its XP stays", async ({ table }) => {
  const [director] = await join(table, 0);
  await kill(table, director, C);
  await click(table, action(await open(director, VILLAIN), "die"));
  await act(table, director, "await game.system.api.cut(); await game.system.api.cut()");
  await expect((await open(director, MOVIE, "desk")).getByLabel("Body count")).toHaveValue("2");
  for (const actor of [C, VILLAIN]) await click(table, button(await open(director, actor), "Bring back"));
  await expect((await open(director, MOVIE, "desk")).getByLabel("Body count")).toHaveValue("0");
  expect(await read(director, `[${C}.system.state.dead, ${C}.system.xp]`)).toEqual([false, 2]);
  await expect(await vengeanceOn(director, A)).toHaveCount(0);
});
