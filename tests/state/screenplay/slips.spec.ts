import { answer, question } from "../../play/amw/steps.ts";
import {
  A,
  act,
  action,
  click,
  expect,
  join,
  MOVIE,
  open,
  run,
  showTab,
  test,
  toastsOn,
  type,
  VILLAIN,
} from "../../play/faults/field.ts";
import { endMenu } from "../../play/folds.ts";
import { button } from "../../play/gestures.ts";

test("the desk and the outline lose nothing to a slip, a change of tab or a duplicate @both-generations @screen", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  let movie = await open(director, MOVIE, "desk");
  const count = movie.getByLabel("How many in a horde");
  await (await endMenu(movie)).getByLabel("Cliffhanger").fill("The trunk is ticking");
  await count.fill("");
  await click(table, action(movie, "addHorde").first());
  expect(await toastsOn(director)).toEqual([expect.stringContaining("1–99")]);
  await count.fill("12");
  const place = await movie.locator("nav").boundingBox();

  await showTab(movie, "screenplay");
  expect((await movie.locator("nav").boundingBox())?.x).toBe(place?.x);
  await type(table, movie.getByLabel("Private notes"), "The mayor is the mole");
  await type(table, movie.getByLabel(/Evenings to aim for/), "1");
  await movie
    .getByLabel(/A new idea for/)
    .first()
    .fill("EXT. DOCKS");
  await click(table, action(movie, "addIdea").first());
  await action(movie, "removeIdea").click();
  await answer(table, director, "No");

  await showTab(movie, "desk");
  await expect((await endMenu(movie)).getByLabel("Cliffhanger")).toHaveValue("The trunk is ticking");
  await expect(count).toHaveValue("12");
  const xp = await run<number>(director, `return ${A}.system.xp`);
  for (const _ of [1, 2]) await click(table, button(await endMenu(movie), /End the evening/));
  await expect(question(director)).toContainText("XP again");
  await answer(table, director, "No");
  expect(await run(director, `return ${A}.system.xp`)).toBe(xp + 1);
  await expect(movie).toContainText("Evening 2 (1 planned)");

  await act(table, director, `await ${MOVIE}.clone({ name: "Remake" }, { save: true, addSource: true })`);
  movie = await open(director, 'game.actors.getName("Remake")', "screenplay");
  await expect(movie.getByLabel("Private notes")).toHaveValue("The mayor is the mole");
  await expect(action(movie, "removeIdea")).toHaveCount(1);

  // The duplicate's notes are its own.
  await act(table, director, 'await Actor.implementation.create({ type: "movie", name: "Draft" })');
  movie = await open(director, 'game.actors.getName("Draft")', "screenplay");
  await type(table, movie.getByLabel("Private notes"), "Open on a boat");
  await act(
    table,
    director,
    'await game.actors.getName("Draft").clone({ name: "Twin" }, { save: true, addSource: true })',
  );
  await type(table, movie.getByLabel("Private notes"), "Open on a train");
  movie = await open(director, 'game.actors.getName("Twin")', "screenplay");
  await expect(movie.getByLabel("Private notes")).toHaveValue("Open on a boat");

  await act(table, director, `await ${A}.update({ "system.notes": "<p>Mine</p>" })`);
  await act(table, director, `await ${A}.update({ "system.notes": "x".repeat(500_001) })`);
  expect((await toastsOn(director)).at(-1)).toContain("at most 500000 characters");
  expect(await run(director, `return ${A}.system.notes`)).toBe("<p>Mine</p>");

  await type(table, (await open(director, VILLAIN)).getByLabel(/scheme/i), "wants the docks");
  await expect(await open(director, MOVIE, "desk")).toContainText("wants the docks");
});
