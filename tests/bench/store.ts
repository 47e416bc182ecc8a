// How long the Video Store takes to open, from the click until its shelf is painted, with few tapes and with many.

import type { Browser } from "@playwright/test";
import { median, range } from "es-toolkit";
import { wrapUp } from "../play/faults/sequences.ts";
import { sidebar } from "../play/gestures.ts";
import { closeWindows } from "../play/studio.ts";
import { atTable, join, run, worlds, type Findings } from "./bench.ts";

const STOCKS = [8, 50, 500];
const TRIES = 5;

const stockUp = (count: number) => `
  const { system } = game.system.api.movie().toObject();
  const missing = ${count} - game.actors.filter(({ type }) => type === "movie").length;
  await Actor.implementation.createDocuments(Array.from({ length: missing }, (_, part) =>
    ({ type: "movie", name: "Rerun " + part, system: { ...system, originalId: "" } })));`;

const OPEN = `
  const started = performance.now();
  [...document.querySelectorAll("#actors .amw-sidebar button")].at(-1).click();
  while (!document.querySelector("#amw-store .amw-tape")) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - started;`;

export async function store(browser: Browser): Promise<Findings> {
  return atTable(browser, await worlds.new(), async (table) => {
    const director = await join(table, "Director");
    await wrapUp(table, director);
    await table.reload(director);
    await sidebar(director, "actors");
    const opening: Record<number, number> = {};
    for (const count of STOCKS) {
      await run(director, stockUp(count));
      const times = [];
      for (const _ of range(TRIES)) {
        await table.settled();
        times.push(await run<number>(director, OPEN));
        await closeWindows(director);
      }
      opening[count] = Math.round(median(times));
    }
    return {
      rows: STOCKS.map((count) => ({
        figure: `Opening the Video Store with ${count} tapes, ms`,
        value: opening[count],
      })),
      data: { store: opening },
    };
  });
}
