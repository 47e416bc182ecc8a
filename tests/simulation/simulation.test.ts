import { difference } from "es-toolkit";
import { expect, test, vi } from "vitest";
import { SEED } from "../seed.ts";
import { BREAKS } from "./breaks.ts";
import { buildScripts } from "./client.ts";
import { noProblems, type Problems } from "./problems.ts";
import { merged, simulate, type Report } from "./simulate.ts";
import { simulatedWorlds, type Game } from "./worlds.ts";

vi.setConfig({ testTimeout: 180_000 });

const scripts = await buildScripts(BREAKS);
const worlds = await simulatedWorlds(scripts);

// Any change to the system changes how a seed plays. So each test goes on to the next seed until it has seen enough.
const MOST_SEEDS = 20;

async function playsTrue(game: Game, actions: number, kinds: string[]): Promise<void> {
  const reports: Report[] = [];
  const unplayed = () => difference(kinds, Object.keys(merged(reports).actions));
  while (unplayed().length > 0 && reports.length < MOST_SEEDS)
    reports.push(await simulate(scripts, worlds[game], SEED + reports.length, { actions }));
  expect(merged(reports).problems).toEqual(noProblems());
  expect(unplayed()).toEqual([]);
}

const IN_BOTH = ["roll", "roll in hiding", "react", "pick", "apply", "undo", "strike", "edit a hit", "cut"];

test("six clients in two movies, on a slow and shuffled line, lose nothing, double nothing and keep to the story", () =>
  playsTrue("amw", 170, [...IN_BOTH, "spend a hold", "wrap", "take back a wrap", "recast"]));

test("so do six clients in a story of The Real Thing", () =>
  playsTrue("real-thing", 120, [...IN_BOTH, "move an NPC", "duplicate a character"]));

test.for(BREAKS.map((each) => [each.title, each] as const))(
  "the simulation reports %s",
  async ([, broken]) => {
    const { game = "amw", plan, reported } = broken;
    const [kind, pattern] = reported;
    const isEnough = (problems: Problems) => problems[kind].some((line) => pattern.test(line));
    let found = noProblems();
    for (let seed = SEED; seed < SEED + MOST_SEEDS && !isEnough(found); seed += 1)
      found = (await simulate({ ...scripts, broken }, worlds[game], seed, { ...plan, isEnough })).problems;
    expect(found[kind].join("\n")).toMatch(pattern);
  },
);
