// Steps that are each ordinary, in an order that a table reaches by changing its mind.
import type { Page } from "@playwright/test";
import { answer, begin } from "../../play/amw/steps.ts";
import { endMenu } from "../../play/folds.ts";
import { button, openMovie, toggleTray } from "../../play/gestures.ts";
import { ballotOn, leadButton, rowOf, stepOf } from "../../play/studio.ts";
import {
  A,
  act,
  action,
  B,
  click,
  expect,
  grant,
  inLog,
  join,
  move,
  MOVIE,
  NPC,
  open,
  run,
  setMode,
  test,
  VILLAIN,
} from "../../play/faults/field.ts";
import { shootSequel } from "../../play/faults/sequences.ts";

const read = (page: Page, expression: string) => run(page, `return ${expression}`);

const disable = (actor: string) => `await ${actor}.update({ "system.log.stunned": {
  seq: 1, ...(${actor}.isToken && { onToken: true }),
  changes: [{ op: "gain", source: "", against: "", effect: { kind: "status", status: "disabled", lasts: "scene" } }],
} });`;

const boonCounts = (page: Page, ...actors: string[]) =>
  read(page, `[${actors.join()}].map(({ snapshot }) => snapshot.state.effects.length)`);

test("deleting the sequel does not let the first movie pay again", async ({ table }) => {
  const [director] = await join(table, 0);
  await shootSequel(table, director);
  await begin(table, director, `${MOVIE}.delete()`);
  await answer(table, director, "Yes");
  const first = await open(director, MOVIE);
  await expect(button(first, "Sequel")).toBeVisible();
  await expect.soft(action(first, "confirmWrap")).toHaveCount(0);
  await expect(button(first, "Take back the wrap")).toHaveCount(0);
  expect(await read(director, `[${MOVIE}.system.phase, ${B}.system.xp]`)).toEqual(["wrapped", 1]);
});

test("changing playbook keeps a stat that was bought in an earlier movie", async ({ table }) => {
  const [director] = await join(table, 0);
  const remake = `await game.system.api.makeStar(${B}, "the-musclehead", { array: 2 })`;
  await act(table, director, `${remake}; await ${B}.update({ "system.xp": 5 })`);
  const drama = Number(await read(director, `${B}.system.stats.drama`));
  await click(table, (await open(director, B, "career")).locator('[data-improvement="raise drama"]'));
  await shootSequel(table, director);
  await shootSequel(table, director);
  await act(table, director, remake);
  expect(await read(director, `${B}.system.stats.drama`)).toBe(drama + 1);
});

for (const next of ["a reload", "another purchase", "the next casting"]) {
  test(`a move whose price was cut off is paid for once, at ${next}`, async ({ table }) => {
    const [director, player] = await join(table, 0, 2);
    await act(table, player, `await ${B}.update({ "system.improvements": 2 })`);
    const sheet = await open(player, B, "career");
    table.host.scheduler.drop("before", { action: "update", type: "Actor" });
    await sheet.locator('[data-improvement="crime-doesnt-pay"]').click();
    await expect.poll(() => table.host.scheduler.writes.at(-1)?.outcome).toBe("lost");
    if (next === "a reload") await table.reload(player);
    else await player.close();
    if (next === "the next casting") await shootSequel(table, director);
    if (next === "another purchase")
      await click(table, (await open(director, B, "career")).locator('[data-improvement="raise drama"]'));

    const owned = `${B}.items.filter(({ system }) => system.slug === "crime-doesnt-pay" && system.movieIndex === null)`;
    const expected = [next === "another purchase" ? 0 : 1, 1];
    expect(await read(director, `[${B}.system.improvements, ${owned}.length]`)).toEqual(expected);
    await table.reload(director);
    expect(await read(director, `[${B}.system.improvements, ${owned}.length]`)).toEqual(expected);
  });
}

test("a latecomer who joins by themselves gets the stat that the Director highlighted", async ({ table }) => {
  const [director, player] = await join(table, 0, 2);
  await act(table, director, `await ${B}.system.role.update({ "system.movieIndex": null })`);
  const highlight = rowOf(await open(director, MOVIE, "casting"), "highlight", "Eddie Quip").locator(
    '[data-change="highlight"]',
  );
  await highlight.selectOption("drama");
  await table.settled();
  await click(table, button(await openMovie(player), "Join the movie"));
  expect(await read(player, `${B}.snapshot.highlight`)).toBe("drama");
});

test("benching the Lead crowns nobody, and leaves one Lead when they come back", async ({ table }) => {
  const [director] = await join(table, 0);
  const movie = await open(director, MOVIE, "casting");
  await click(table, button(movie, "Take Dolph Granite out of the cast"));
  await expect.soft(stepOf(movie, "lead").getByRole("button", { pressed: true })).toHaveCount(0);
  await click(table, leadButton(movie, "Eddie Quip"));
  await click(table, action(movie, "seat"));
  expect(await read(director, `[${A}, ${B}].map(({ snapshot }) => snapshot.castAsLead)`)).toEqual([
    false,
    true,
  ]);
});

test("a star whose Movie was deleted can be cast in a new one, with nothing more to ask", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const seats = JSON.stringify(await read(director, `{ cast: ${MOVIE}.toObject().system.cast }`));
  await begin(table, director, `${MOVIE}.delete()`);
  await answer(table, director, "Yes");
  await act(
    table,
    director,
    `await Actor.implementation.create({ type: "movie", name: "Second Try", system: ${seats} })`,
  );
  await act(table, director, "await game.system.api.cast()");
  expect(await read(director, `${B}.system.role.system.title`)).toBe("Second Try");
});

test("a player whose second star is the one in the cast votes, and not for that star", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  const movie = await open(director, MOVIE, "casting");
  await click(table, button(movie, "Take Dolph Granite out of the cast"));
  await act(table, director, grant(B, 1, 3));
  await click(table, button(await endMenu(await open(director, MOVIE, "desk")), "Wrap the movie"));
  await expect(ballotOn(await toggleTray(table, player)).getByRole("button")).toHaveText([
    "Jade Revolver",
    "Sterling Fox",
  ]);
});

test.describe("a foe who is disabled for the scene", () => {
  const MOOK = 'game.scenes.getName("Elsewhere").tokens.contents[0].actor';
  const SET_UP = `const mook = await Actor.implementation.create({ type: "extra", name: "Mook" });
    await standIn.placeToken(${A});
    await standIn.placeToken(mook, await Scene.create({ name: "Elsewhere" }));
    ${disable(MOOK)} ${disable(VILLAIN)}`;

  test("recovers at Cut! on a map that the Director has left", async ({ table }) => {
    const [director] = await join(table, 0);
    await act(table, director, SET_UP);
    const movie = await open(director, MOVIE);
    await click(table, action(movie, "endDuration", '[data-duration="scene"]'));
    expect(await boonCounts(director, MOOK, VILLAIN)).toEqual([0, 0]);
    await click(table, action(movie, "undoEnd"));
    expect(await boonCounts(director, MOOK, VILLAIN)).toEqual([1, 1]);
  });

  test("recovers when the Director's move changes scenes", async ({ table }) => {
    const [director] = await join(table, 0);
    await act(table, director, SET_UP);
    const miss = inLog(director, await move(table, director, A, "stunts", [1, 1]));
    await click(table, miss.getByText("Director moves"));
    await action(miss, "directorMove", '[data-slug="change-scenes"]').dispatchEvent("click");
    await table.settled();
    expect(await boonCounts(director, MOOK, VILLAIN)).toEqual([0, 0]);
    const card = director.locator("#chat .amw-card").last();
    await action(card, "adjustCard").dispatchEvent("click");
    await action(card, "strikeCard").dispatchEvent("click");
    await table.settled();
    expect(await boonCounts(director, MOOK, VILLAIN)).toEqual([1, 1]);
  });
});

test.describe("the end of a story", () => {
  test.use({ game: "real-thing" });

  const openDesk = async (narrator: Page) => {
    await narrator.locator("#sidebar-tabs [data-tab=actors]").click();
    await button(narrator.locator("#actors"), /desk/).click();
    return narrator.locator("#amw-narrator-desk");
  };

  test("pays a Discovery that still waits on a blind roll @both-generations", async ({ table }) => {
    const [narrator, player] = await join(table, 0, 1);
    await setMode(table, player, "Blind");
    await move(table, player, A, "second-wind", [6, 6]);
    expect(await read(narrator, `${A}.system.discoveries`)).toBe(0);
    await click(table, button(await openDesk(narrator), "End the story"));
    expect(await read(narrator, `${A}.system.discoveries`)).toBe(1);
  });

  test("is undone for the NPCs too", async ({ table }) => {
    const [narrator] = await join(table, 0);
    await act(table, narrator, disable(NPC));
    const desk = await openDesk(narrator);
    await click(table, button(desk, "End the story"));
    expect(await boonCounts(narrator, NPC)).toEqual([0]);
    await click(table, action(desk, "undoEnd"));
    expect(await boonCounts(narrator, NPC)).toEqual([1]);
  });
});
