// The jobs of a table's evening, each done through the interface. Gestures are the pages' own input events.

import type { Browser } from "@playwright/test";
import { sumBy } from "es-toolkit";
import { atMost, atTable, worlds, type Findings } from "./bench.ts";
import type { Cost } from "./jobs/cost.ts";
import { aimedAttack, evening, newScene, nextOutlinedScene, rollFromStrip } from "./jobs/playing.ts";
import { firstCasting, firstRoll, lateStar, newStar } from "./jobs/setting-up.ts";

const JOBS = {
  a: ["a move with a fixed stat", 1],
  b: ["Violence with +1 forward and a tick", 1],
  c: ["a one liner, +1 Camaraderie", 2],
  d: ["harm both ways, with armor", 2],
  e: ["a new star from a playbook", 7],
  f: ["casting a movie for four", 24],
  g: ["a supporting character dies", 3],
  h: ["wrapping a movie for four", 7],
  i: ["a new scene with a location, a named thug and six mooks", 4],
  j: ["a player drops a mook, with no Director", 1],
  k: ["from an empty world to the first rolled move", 5],
  l: ["a roll with every window closed", 2],
  m: ["an attack on a chosen one of three foes, with no window open", 3],
  n: ["a cut to the next outlined scene, with no window open", 2],
} as const;

/** For jobs a to h, which the generic PbtA system was counted on too. */
const MOST_GESTURES = 47;

export async function jobs(browser: Browser): Promise<Findings> {
  const { costs, secondCasting } = await atTable(browser, await worlds.new(), evening);
  const e = await atTable(browser, undefined, newStar);
  const f = await atTable(browser, undefined, firstCasting);
  const lateStarCost = await atTable(browser, await worlds.new(), lateStar);
  const { a, b, c, d, g, h } = costs;
  const compared = { a, b, c, d, e, f, g, h };
  const { i, j } = await atTable(browser, await worlds.new(), newScene);
  const k = await atTable(browser, undefined, firstRoll);
  const l = await atTable(browser, await worlds.new(), rollFromStrip);
  const m = await atTable(browser, await worlds.new(), aimedAttack);
  const n = await atTable(browser, await worlds.new(), nextOutlinedScene);
  const all = { ...compared, i, j, k, l, m, n };
  const total = (unit: keyof Cost) => sumBy(Object.values(compared), (cost) => cost[unit]);
  const beside = (figure: string, { gestures, writes }: Cost) => ({
    figure: `Gestures, not in the total: ${figure}`,
    value: `${gestures} (writes: ${writes})`,
  });
  return {
    rows: [
      ...Object.entries(JOBS).map(([job, [name, most]]) => {
        const { gestures, writes } = all[job as keyof typeof all];
        return atMost(`Gestures, job ${job}: ${name}`, gestures, most, `(writes: ${writes})`);
      }),
      atMost("Gestures, jobs a to h", total("gestures"), MOST_GESTURES, `(writes: ${total("writes")})`),
      beside("a late player's star", lateStarCost),
      beside("making and casting a second movie", secondCasting),
    ],
    data: { jobs: all, otherJobs: { lateStar: lateStarCost, secondCasting } },
  };
}
