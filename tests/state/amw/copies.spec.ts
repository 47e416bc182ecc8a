// A duplicate has all that its original had when it was made, and nothing may count twice or go back in time.
import {
  A,
  act,
  click,
  expect,
  join,
  move,
  MOVIE,
  open,
  run,
  setScore,
  test,
} from "../../play/faults/field.ts";
import { wrapUp } from "../../play/faults/sequences.ts";
import { button } from "../../play/gestures.ts";
import { answer, begin, FIRST, named, question, read } from "../../play/amw/steps.ts";

const duplicate = (actor: string) =>
  `await ${actor}.clone({ name: "Copy" }, { save: true, addSource: true })`;

test("an old copy of a Movie is brought up to date before it carries on @both-generations", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await act(
    table,
    director,
    `${duplicate(MOVIE)}; await ${named("Copy")}.update({ "system.notes": "Mine" })`,
  );
  await act(table, director, "await game.system.api.cut(); await game.system.api.cut()");
  await setScore(table, director, 2);
  await begin(table, director, `${FIRST}.delete()`);
  await expect(question(director)).toContainText("Play has gone on in Lethal Precinct since Copy was made");
  await answer(table, director, "Yes");
  expect(
    await read(director, `[${MOVIE}.name, ${MOVIE}.system.camaraderie.value, ${MOVIE}.system.notes]`),
  ).toEqual(["Copy", 2, "Mine"]);
  await expect(director.locator("#amw-strip")).toContainText(/Scene 3/i);
});

test("a copy that was made before the wrap cannot be wrapped and paid again", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(table, director, duplicate(MOVIE));
  await wrapUp(table, director);
  await begin(table, director, `${FIRST}.delete()`);
  await answer(table, director, "Yes");
  const copy = await open(director, named("Copy"));
  await expect(button(copy, "Sequel")).toBeVisible();
  await expect(button(copy, /Wrap the movie|That’s a wrap/)).toHaveCount(0);
});

test("what waits from a star is listed once after they are duplicated, imported beside themselves and restored @both-generations", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await move(table, director, A, "violence", [2, 3], "muscles");
  await move(table, director, A, "violence", [2, 3], "muscles");
  await act(
    table,
    director,
    `${duplicate(A)};
    const file = JSON.stringify(${A}.toObject());
    await (await Actor.implementation.create({ type: "star", name: "Blank" })).importFromJSON(file);
    await ${A}.importFromJSON(file);`,
  );
  const rows = (await open(director, MOVIE, "desk")).locator(".amw-waiting li");
  await expect(rows).toHaveCount(2);

  await run(director, `await ${named("Copy")}.delete()`);
  await begin(table, director, `${A}.delete()`);
  await expect(question(director)).toContainText("Violence for Kingpin (2 times)");
  await answer(table, director, "No");
  await click(table, button(rows.first(), "Apply"));
  await expect(rows).toHaveCount(1);
});
