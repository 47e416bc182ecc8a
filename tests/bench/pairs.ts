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
  /** How many times the usual cost the large size may have, for the work that has a target. */
  targets?: Times;
}

/** The medians at each size. The two tables take turns, so that a busy moment falls on both. */
export async function timePair(browser: Browser, pair: Pair): Promise<[Times, Times]> {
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
  `(${top.toFixed(1)} ÷ ${bottom.toFixed(1)} ms)`;

export function findingsOf({ unit, sizes, targets = {} }: Pair, [usual, large]: [Times, Times]): Findings {
  const [few, many] = sizes.map((size) => size.toLocaleString("en"));
  const figures = Object.keys(usual).map((name) => ({ name, figure: `${name}, ${many} ÷ ${few} ${unit}` }));
  return {
    rows: figures.map(({ name, figure }) => {
      const row = atMost(
        figure,
        large[name] / usual[name],
        targets[name] ?? 0,
        ratioText(large[name], usual[name]),
      );
      return name in targets ? row : { figure, value: row.value };
    }),
    data: Object.fromEntries(
      figures.map(({ name, figure }) => [figure, { usual: usual[name], large: large[name] }]),
    ),
  };
}

/** A section of the bench. Its figures are kept under `key`. */
export const sectionOf =
  (key: string, pairs: Pair[]) =>
  async (browser: Browser): Promise<Findings> => {
    const all: Findings[] = [];
    for (const pair of pairs) all.push(findingsOf(pair, await timePair(browser, pair)));
    return {
      rows: all.flatMap(({ rows }) => rows),
      data: { [key]: Object.assign({}, ...all.map(({ data }) => data)) },
    };
  };
