// Times the same work at two tables, one usual and one larger, and gives a row for each piece of it.

import type { Browser } from "@playwright/test";
import { median, range } from "es-toolkit";
import type { WorldSnapshot } from "../host/server/world.ts";
import type { Table } from "../play/table.ts";
import { atMost, atTable, type Findings } from "./bench.ts";

/** Milliseconds, by the name of the work. */
export type Times = Record<string, number>;

export interface Pair {
  /** What grows, such as "tokens". */
  unit: string;
  sizes: [usual: number, large: number];
  world(size: number): Promise<WorldSnapshot>;
  /** Sets the table, and gives the function that takes one sample. */
  prepare(table: Table, size: number): Promise<() => Promise<Times>>;
  /** The first of these is not counted, since the browser is still compiling. */
  rounds: number;
  /** How many times the usual cost the large size may have. */
  targets: Times;
}

/** The medians at each size. The two tables take turns, so that a busy moment falls on both. */
async function timePair(browser: Browser, pair: Pair): Promise<[Times, Times]> {
  const [usual, large] = [await pair.world(pair.sizes[0]), await pair.world(pair.sizes[1])];
  const samples: Times[][] = [[], []];
  await atTable(browser, usual, (one) =>
    atTable(browser, large, async (other) => {
      const samplers = [await pair.prepare(one, pair.sizes[0]), await pair.prepare(other, pair.sizes[1])];
      for (const round of range(pair.rounds))
        for (const side of round % 2 ? [1, 0] : [0, 1]) samples[side].push(await samplers[side]());
    }),
  );
  const medians = ([first, ...counted]: Times[]): Times =>
    Object.fromEntries(Object.keys(first).map((name) => [name, median(counted.map((each) => each[name]))]));
  return [medians(samples[0]), medians(samples[1])];
}

export const ratioText = (top: number, bottom: number): string =>
  `(${top.toFixed(1)} and ${bottom.toFixed(1)} ms)`;

/** A section of the bench. Its figures are kept under `key`. */
export const sectionOf =
  (key: string, pair: Pair) =>
  async (browser: Browser): Promise<Findings> => {
    const [usual, large] = await timePair(browser, pair);
    const [few, many] = pair.sizes;
    const rows = Object.entries(pair.targets).map(([name, most]) =>
      atMost(
        `${name}, ${many} ÷ ${few} ${pair.unit}`,
        large[name] / usual[name],
        most,
        ratioText(large[name], usual[name]),
      ),
    );
    return { rows, data: { [key]: { usual, large } } };
  };
