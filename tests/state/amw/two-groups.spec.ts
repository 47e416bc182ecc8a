// Dolph and Eddie shoot Lethal Precinct, while Jade and Sterling shoot Second Unit in the same world.
import type { Page } from "@playwright/test";
import {
  A,
  act,
  B,
  click,
  drop,
  expect,
  inLog,
  join,
  MOVIE,
  oneLiner,
  open,
  test,
  VILLAIN,
} from "../../play/faults/field.ts";
import { endMenu } from "../../play/folds.ts";
import { button, thePoint } from "../../play/gestures.ts";
import type { Table } from "../../play/table.ts";
import { answer, C, D, FIRST, loansOf, makeSecondMovie, named, read, SECOND } from "../../play/amw/steps.ts";

async function splitUp(table: Table, director: Page): Promise<void> {
  await makeSecondMovie(table, director, C, D);
  await act(
    table,
    director,
    `await ${SECOND}.update({ system: { cast: { [${C}.id]: { move: "supercop" } } } })`,
  );
  await click(table, button(await open(director, SECOND), "Action!"));
  await answer(table, director, "Yes");
}

const currentOn = (...pages: Page[]) => Promise.all(pages.map((page) => read(page, `${MOVIE}.name`)));

test("each star's point goes to their own movie, and a Director's current Movie is the one they chose", async ({
  table,
}) => {
  const [director, a, c] = await join(table, 0, 1, 3);
  await splitUp(table, director);
  expect(await currentOn(director, a, c)).toEqual(["Second Unit", "Lethal Precinct", "Second Unit"]);
  await click(table, thePoint(inLog(a, await oneLiner(table, a))));
  await click(table, thePoint(inLog(director, await oneLiner(table, director, B))));
  expect(await read(director, `[${FIRST}, ${SECOND}].map(({ system }) => system.camaraderie.value)`)).toEqual(
    [2, 0],
  );

  await click(table, button(await open(director, FIRST), "Make this the current Movie"));
  await table.reload(director);
  expect(await currentOn(director, a, c)).toEqual(["Lethal Precinct", "Lethal Precinct", "Second Unit"]);
  await act(table, director, "await game.system.api.start()");
  expect(await read(director, `${FIRST}.system.stars.length`)).toBe(2);
});

test("one group's wrap and sequel leave the other alone, and its players' windows follow", async ({
  table,
}) => {
  table.addUser("Producer", "GAMEMASTER");
  const [director, a] = await join(table, 0, 1);
  await splitUp(table, director);
  const producer = await table.join("Producer");
  await click(table, button(await open(producer, FIRST), "Make this the current Movie"));
  await act(table, director, `await ${C}.update({ "system.ticks": 3 })`);
  await open(a, FIRST);
  const first = await open(director, FIRST);
  for (const step of ["Wrap the movie", "That’s a wrap", "Sequel"])
    await click(table, button(await endMenu(first), step));
  await expect(a.locator(".amw-movie h1")).toHaveText("Lethal Precinct 2");
  expect(await currentOn(producer)).toEqual(["Lethal Precinct 2"]);
  await click(table, button(director, "Action!"));

  const sequel = named("Lethal Precinct 2");
  expect(await read(director, `${sequel}.system.stars.map(({ name }) => name)`)).toEqual([
    "Dolph Granite",
    "Eddie Quip",
  ]);
  expect(await read(director, `[${A}.system.xp, ${C}.system.xp, ${C}.system.ticks]`)).toEqual([1, 0, 3]);
  expect(await loansOf(director, C)).toContain("Supercop");
});

test("a Villain whom one group is fighting is copied for the other", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(table, director, `await ${VILLAIN}.update({ "system.harm.value": 3 })`);
  await splitUp(table, director);
  await drop(table, await open(director, SECOND), `fromUuidSync(${FIRST}.system.villain.uuid)`);
  const villains = `[${FIRST}, ${SECOND}].map(({ system }) => fromUuidSync(system.villain.uuid))`;
  expect(
    await read(
      director,
      `${villains}.map(({ system }) => [system.harm.value, fromUuidSync(system.production).name])`,
    ),
  ).toEqual([
    [3, "Lethal Precinct"],
    [0, "Second Unit"],
  ]);
});
