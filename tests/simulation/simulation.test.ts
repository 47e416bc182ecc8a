import { difference } from "es-toolkit";
import { expect, test, vi } from "vitest";
import { SEED } from "../seed.ts";
import { BREAKS } from "./breaks.ts";
import { buildScripts } from "./client.ts";
import type { Break } from "./seams.ts";
import { merged, noProblems, simulate, type Report } from "./simulate.ts";
import { simulatedWorlds, type Game } from "./worlds.ts";

vi.setConfig({ testTimeout: 180_000 });

const scripts = await buildScripts(Object.values(BREAKS));
const worlds = await simulatedWorlds(scripts);

// Any change to the system changes how a seed plays. So each test goes on to the next seed until it has seen enough.
const MOST_SEEDS = 12;
const ACTIONS = 150;

async function playsTrue(game: Game, kinds: string[]): Promise<void> {
  const reports: Report[] = [];
  const unplayed = () => difference(kinds, Object.keys(merged(reports).actions));
  while (unplayed().length > 0 && reports.length < MOST_SEEDS)
    reports.push(await simulate(scripts, worlds[game], SEED + reports.length, ACTIONS));
  expect(merged(reports).problems).toEqual(noProblems());
  expect(unplayed()).toEqual([]);
}

const IN_BOTH = ["roll", "roll in hiding", "release", "pick", "apply", "undo", "cancel", "edit a hit", "cut"];

test("six clients in two movies, on a slow and shuffled line, lose nothing, double nothing and keep to the story", () =>
  playsTrue("amw", [...IN_BOTH, "react", "spend a hold", "wrap", "recast", "delete a star"]));

test("so do six clients in a story of The Real Thing", () =>
  playsTrue("real-thing", [...IN_BOTH, "move an NPC", "end the story"]));

/** Plays the system with one function broken, and gives the first problems of this kind that are found. */
async function foundWith(broken: Break, kind: keyof Report["problems"], actions = 25): Promise<string> {
  for (let seed = SEED; seed < SEED + MOST_SEEDS; seed += 1) {
    const { problems } = await simulate({ ...scripts, broken }, worlds.amw, seed, actions);
    if (problems[kind].length > 0) return problems[kind].join("\n");
  }
  return "";
}

test("with receipts filed where no check finds them, effects are reported as doubled", async () => {
  expect(await foundWith(BREAKS.misfiling, "doubled")).not.toBe("");
});

test("with a check that takes every receipt to be there already, effects are reported as lost", async () => {
  expect(await foundWith(BREAKS.presuming, "lost")).not.toBe("");
});

test("with a replay that ignores Undo, the clients are reported as wrong", async () => {
  expect(await foundWith(BREAKS.ignoringUndo, "disagreements")).not.toBe("");
});

test("with a hit that meets the armor that its victim wears now, its harm is reported as wrong", async () => {
  // The same hit on the same victim, for two amounts.
  expect(await foundWith(BREAKS.rereadingArmor, "untrue", 70)).toMatch(
    /"(\S+-hit\d \S+) [a-z, ]+ for (\d+)".*"\1 [a-z, ]+ for (?!\2")/,
  );
});

test("with a hidden roll that holds nothing back, it is reported as giving its result away", async () => {
  expect(await foundWith(BREAKS.telling, "told", 70)).toMatch(/The hidden/);
});
