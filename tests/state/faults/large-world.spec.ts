import type { Page } from "@playwright/test";
import type { World } from "../../host/server/world.ts";
import { addStrangers, copiesOf, LARGE } from "../../simulation/large-world.ts";
import { endMenu } from "../../play/folds.ts";
import { button, thePoint } from "../../play/gestures.ts";
import type { Table } from "../../play/table.ts";
import {
  A,
  act,
  click,
  expect,
  inLog,
  join,
  move,
  MOVIE,
  oneLiner,
  open,
  run,
  test,
} from "../../play/faults/field.ts";

const MOST_CARD_BYTES = 5000;

/** Copies of a settled card, as an earlier movie would have left them. */
function fillLog(world: World): void {
  const old = structuredClone(world.documents.ChatMessage[0]);
  Object.assign(old.system.card, { movie: "Actor.anEarlierMovie00", movieIndex: -1 });
  world.seed("ChatMessage", copiesOf([old], LARGE.messages));
}

const draws = (page: Page) => page.evaluate<Record<string, number>>("({ ...standIn.renderCounts })");

/** What each step costs the server and the player's page. */
async function costs(table: Table, page: Page) {
  const { scheduler } = table.host;
  let card = "";
  const steps = {
    load: () => table.reload(page),
    open: () => open(page, A),
    roll: async () => (card = await oneLiner(table, page)),
    point: () => click(table, thePoint(inLog(page, card))),
    select: () => page.locator("#scene .token [data-token=select]").click(),
  };
  const found: Record<string, object> = {};
  for (const [name, step] of Object.entries(steps)) {
    scheduler.clearLog();
    const before = name === "load" ? {} : await draws(page);
    await step();
    await table.settled();
    const drawn = Object.entries(await draws(page))
      // The host draws as much of the log as there is.
      .filter(([kind]) => name !== "load" || kind !== "ChatMessage")
      .map(([kind, count]) => [kind, count - (before[kind] ?? 0)])
      .filter(([, count]) => count !== 0);
    found[name] = {
      writes: scheduler.writes.length,
      packReads: scheduler.packReads.length,
      drawn: Object.fromEntries(drawn),
    };
  }
  return found;
}

test("D26 a large world costs the same writes, redraws and pack reads as a new one", async ({ table }) => {
  const [director, a] = await join(table, 0, 1);
  await act(table, director, `await standIn.placeToken(${A})`);
  await table.leave(director);
  const small = await costs(table, a);
  expect(small).toMatchObject({
    load: { writes: 0, packReads: 0 },
    open: { writes: 0, packReads: 0, drawn: { StarSheet: 1 } },
    point: { writes: 1 },
    select: { writes: 0 },
  });

  fillLog(table.host.world);
  addStrangers(table.host.world);
  expect(await costs(table, a)).toEqual(small);
  expect(await a.evaluate("[game.actors.size, game.messages.size > 5000]")).toEqual([500, true]);

  const largest = await move(table, a, A, "violence");
  const stored = JSON.stringify(table.host.world.collection("ChatMessage").get(largest));
  expect(stored.length).toBeLessThan(MOST_CARD_BYTES);
});

test("a point that waits is listed, and paid at the wrap, however long ago its card was", async ({
  table,
}) => {
  const [a] = await join(table, 1);
  const card = await move(table, a, A, "camaraderie-move", [6, 6]);
  await click(table, button(inLog(a, card), /^A revelation/));
  const { author } = table.host.world.documents.ChatMessage[0];
  table.host.world.seed("ChatMessage", copiesOf([{ author, content: "Table talk" }], 1000));

  const [director] = await join(table, 0);
  const movie = await open(director, MOVIE);
  await expect(movie.locator(".amw-waiting > li")).toHaveCount(3);
  await click(table, button(await endMenu(movie), "Wrap the movie"));
  await movie.getByLabel(/ends the evening/).uncheck();
  await click(table, button(movie, "That’s a wrap"));
  expect(await run(director, `return ${MOVIE}.system.stars.map(({ system }) => system.xp)`)).toEqual([
    1, 1, 1, 1,
  ]);
});
