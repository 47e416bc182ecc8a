// The wrap, and what may follow it.
import {
  A,
  act,
  B,
  click,
  drop,
  expect,
  fromPack,
  join,
  MOVIE,
  open,
  test,
  toastsOn,
  VILLAIN,
} from "../../play/faults/field.ts";
import { wrapUp } from "../../play/faults/sequences.ts";
import { endMenu } from "../../play/folds.ts";
import { button } from "../../play/gestures.ts";
import { ballotOn, posted } from "../../play/studio.ts";
import { answer, begin, FIRST, named, read } from "../../play/amw/steps.ts";

test("nothing changes a finished movie but its title, art and notes @both-generations", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(table, director, 'await Actor.implementation.create({ type: "star", name: "Understudy" })');
  const movie = await wrapUp(table, director);
  const cover = await movie.locator(".amw-cover").innerHTML();
  table.host.scheduler.clearLog();
  for (const dropped of [
    named("Understudy"),
    fromPack("villains", "Mafia Boss"),
    fromPack("scripts", "The War"),
  ])
    await drop(table, movie, dropped);
  await act(
    table,
    director,
    `await ${MOVIE}.update({ "system.camaraderie.value": 2 }); await ${MOVIE}.update({ "system.act": 2 })`,
  );
  expect(table.host.scheduler.writes).toEqual([]);
  expect(await toastsOn(director)).toEqual(Array(5).fill(expect.stringContaining("finished")));

  await act(
    table,
    director,
    `await ${A}.update({ name: "Someone Else" }); await ${B}.delete(); await ${VILLAIN}.update({ name: "Nobody" })`,
  );
  expect(await movie.locator(".amw-cover").innerHTML()).toBe(cover);
  await act(
    table,
    director,
    `await ${MOVIE}.update({ name: "Director’s Cut", "system.notes": "<p>A classic</p>" })`,
  );
  expect(await read(director, `[${MOVIE}.name, ${MOVIE}.system.notes]`)).toEqual([
    "Director’s Cut",
    "<p>A classic</p>",
  ]);
});

test("a Villain who was finished comes back fresh for the sequel, and can be finished again", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const KINGPIN = `fromUuidSync(${FIRST}.system.villain.uuid)`;
  const finish = async () => posted(table, (await open(director, KINGPIN)).locator('[data-action="die"]'));
  const state = () => read(director, `[${VILLAIN}.system.harm.value, ${VILLAIN}.system.state.dead]`);
  await act(table, director, `await ${KINGPIN}.update({ "system.harm.value": 5 })`);
  const death = await finish();
  const lastWords = death.getByPlaceholder("Any last words?");
  await expect(lastWords).toBeVisible();
  const credits = await wrapUp(table, director);
  await expect(death).toContainText("finished");
  await expect(death.locator("input, [data-action=undoStep]").or(button(death, "Adjust"))).toHaveCount(0);
  await expect(credits).toContainText(/Body count\s*1/);
  await click(table, button(credits, "Sequel"));
  await drop(table, await open(director, MOVIE), KINGPIN);
  expect(await state()).toEqual([0, false]);

  await act(
    table,
    director,
    `await game.system.api.cast(); await ${KINGPIN}.update({ "system.harm.value": 2 })`,
  );
  await finish();
  await drop(table, await open(director, MOVIE), KINGPIN);
  expect(await state()).toEqual([2, true]);

  const second = director.locator("#chat .amw-card").last();
  await expect(second.getByPlaceholder("Any last words?")).toBeVisible();
  for (const step of ["Adjust", /^Undo/]) await button(second, step).dispatchEvent("click");
  await button(second.page().locator(".amw-dialog"), "Yes").click();
  await expect.poll(state).toEqual([2, false]);
  await expect(second.getByPlaceholder("Any last words?")).toHaveCount(0);
});

test("a deleted Villain leaves the cover of a movie under way", async ({ table }) => {
  const [director] = await join(table, 0);
  const movie = await open(director, MOVIE);
  await drop(table, movie, fromPack("villains", "Mafia Boss"));
  await click(table, button(director.locator("dialog"), "Yes"));
  await expect(movie.locator(".amw-box-villain")).toHaveAttribute("src", /costume-8/);
  await begin(table, director, `${VILLAIN}.delete()`);
  await answer(table, director, "Yes");
  await expect(movie.locator(".amw-box-villain")).toHaveCount(0);
});

test("wrapping again after taking the wrap back keeps the MVP, even after a reload", async ({ table }) => {
  const [director, a] = await join(table, 0, 1);
  const movie = await open(director, MOVIE);
  await click(table, button(await endMenu(movie), "Wrap the movie"));
  // A player who reloads is asked again, with no click of the Director's.
  await table.reload(a);
  await click(table, button(ballotOn(await open(a, A)), "Eddie Quip"));
  for (const step of ["That’s a wrap", "Take back the wrap"]) await click(table, button(movie, step));
  await table.reload(director);
  await expect(await wrapUp(table, director)).toContainText(/MVP\s*Eddie Quip/);
  expect(await read(director, `${B}.system.xp`)).toBe(2);
});

test("a vote is said to be in only when it is counted, and a Director who reloads asks again @both-generations", async ({
  table,
}) => {
  const [first, a] = await join(table, 0, 1);
  await click(table, button(await endMenu(await open(first, MOVIE)), "Wrap the movie"));
  const ballot = ballotOn(await open(a, A));
  await table.leave(first);
  await click(table, button(ballot, "Jade Revolver"));
  expect((await toastsOn(a)).at(-1)).toContain("not counted");
  expect(await toastsOn(a)).not.toContain("Your vote is in.");

  const [director] = await join(table, 0);
  await table.reload(director);
  await click(table, button(ballot, "Eddie Quip"));
  await expect.poll(async () => (await toastsOn(a)).at(-1)).toBe("Your vote is in.");
  const movie = await open(director, MOVIE);
  await click(table, button(await endMenu(movie), "Wrap the movie"));
  await expect(movie).toContainText("The ballot names Eddie Quip.");
});
