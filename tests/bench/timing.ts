import { setTimeout } from "node:timers/promises";
import type { CDPSession, Page } from "@playwright/test";
import { median, range } from "es-toolkit";
import type { Table } from "../play/table.ts";
import { run } from "./bench.ts";

const WARM_UP = 2;

/** The bench stays out of the pages' way for this long, so that it does not time itself. */
const HANDS_OFF_MS = 250;

/** Milliseconds on the clock, from running `action` in the first page until the last page has a new card in its log. */
export async function timeToCard(table: Table, pages: Page[], action: string): Promise<number> {
  await table.settled();
  const start = await run<number>(pages[0], `const start = meters.now(); ${action}; return start;`);
  await setTimeout(HANDS_OFF_MS);
  await table.settled();
  const ends = await Promise.all(pages.map((page) => run<number>(page, "return meters.cardAt")));
  if (Math.min(...ends) < start) throw new Error(`Some page showed nothing after: ${action}`);
  return Math.max(...ends) - start;
}

/** The medians of two measurements, taken in turn so that a busy moment falls on both. */
export async function inTurns(count: number, ...sides: (() => Promise<number>)[]): Promise<number[]> {
  const samples = sides.map((): number[] => []);
  for (const round of range(WARM_UP + count)) {
    const order = range(sides.length);
    for (const side of round % 2 ? order.toReversed() : order) samples[side].push(await sides[side]());
  }
  return samples.map((each) => median(each.slice(WARM_UP)));
}

/** Gives a function that removes the cards, items and ledger entries made since, so that no sample ages the world. */
export async function bookmark(table: Table, director: Page): Promise<() => Promise<void>> {
  await run(
    director,
    `const movie = game.system.api.movie();
    const logs = [movie, ...movie.system.stars].map((actor) => [actor, new Set(Object.keys(actor.system.log))]);
    const kept = new Set([...game.messages, ...game.items].map(({ id }) => id));
    meters.rewind = async () => {
      for (const each of [...game.messages, ...game.items]) if (!kept.has(each.id)) await each.delete();
      for (const [actor, known] of logs) {
        const added = Object.keys(actor.system.log).filter((id) => !known.has(id));
        if (added.length > 0) await actor.update({ system: { log: Object.fromEntries(added.map((id) => [id, new foundry.data.operators.ForcedDeletion()])) } });
      }
    };`,
  );
  return async () => {
    await run(director, "await meters.rewind()");
    await table.settled();
  };
}

export const clicking = (selector: string): string =>
  `document.querySelector(${JSON.stringify(selector)}).click()`;

const sessions = new WeakMap<Page, CDPSession>();

/** Milliseconds of CPU on the page's main thread, since this was first asked or the page last loaded. */
export async function busySoFar(page: Page): Promise<number> {
  let session = sessions.get(page);
  if (!session) {
    sessions.set(page, (session = await page.context().newCDPSession(page)));
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
  }
  const { metrics } = await session.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "ThreadTime")!.value;
}

const NEXT_FRAME = "await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))";

/**
 * The milliseconds of CPU that each page's main thread spends from `act` until the table is quiet and drawn. That
 * counts script, layout and painting, the stand-in's own included, and not the waits for the server or for a core.
 */
export async function busyTimes(table: Table, pages: Page[], act: () => Promise<unknown>): Promise<number[]> {
  const read = async () => {
    await table.settled();
    await Promise.all(pages.map((page) => run(page, NEXT_FRAME)));
    return Promise.all(pages.map(busySoFar));
  };
  const before = await read();
  const start = await run<number>(pages[0], "return meters.now()");
  await act();
  const after = await read();
  const changes = await Promise.all(pages.map((page) => run<number>(page, "return meters.changedAt")));
  if (Math.max(...changes) < start) throw new Error(`No page showed anything after: ${String(act)}`);
  return after.map((busy, index) => busy - before[index]);
}
