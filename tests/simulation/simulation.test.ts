import { difference } from "es-toolkit";
import { expect, test, vi } from "vitest";
import { buildScripts } from "./client.ts";
import { merged, noProblems, simulate, type Report } from "./simulate.ts";
import { simulatedWorld } from "./worlds.ts";

vi.setConfig({ testTimeout: 180_000 });

const scripts = await buildScripts();
const world = await simulatedWorld(scripts);

// Any change to the system changes how a seed plays. So each test goes on to the next seed until it has seen enough.
const MOST_SEEDS = 12;
const ACTIONS = 150;

const KINDS = [
  "roll",
  "take a hit",
  "spend a hold",
  "react",
  "pick",
  "apply",
  "apply all",
  "apply late",
  "dismiss",
  "undo",
  "cancel",
  "edit a hit",
  "edit by hand",
  "tick a box",
  "change gear",
  "change the Villain",
  "bring the Villain on",
  "cut",
  "undo a cut",
  "wrap",
  "recast",
  "clear the chat",
  "change an owner",
  "delete a villain",
  "delete a star",
  "reload",
  "drop out",
];

test("six clients in two movies, on a slow and shuffled line, lose nothing, double nothing and keep to the story", async () => {
  const reports: Report[] = [];
  const unplayed = () => difference(KINDS, Object.keys(merged(reports).actions));
  while (reports.length < 2 || (unplayed().length > 0 && reports.length < MOST_SEEDS))
    reports.push(await simulate(scripts, world, reports.length, ACTIONS));
  expect(merged(reports).problems).toEqual(noProblems());
  expect(unplayed()).toEqual([]);
});

/** Plays the system with one line of it broken, and gives the first problems of this kind that are found. */
async function foundWith(
  line: RegExp,
  replacement: string,
  kind: keyof Report["problems"],
  actions = 25,
): Promise<string> {
  expect(line.test(scripts.product), `The system has no line like ${line}`).toBe(true);
  const broken = { ...scripts, product: scripts.product.replace(line, replacement) };
  for (let seed = 0; seed < MOST_SEEDS; seed += 1) {
    const { problems } = await simulate(broken, world, seed, actions);
    if (problems[kind].length > 0) return problems[kind].join("\n");
  }
  return "";
}

test("with receipts filed where no check finds them, effects are reported as doubled", async () => {
  const misfiling =
    "patchFor(ledger, writes.map((write) => ({ ...write, id: write.id + foundry.utils.randomID() })),";
  expect(await foundWith(/(?<=const patch = )patchFor\(ledger, writes,/, misfiling, "doubled")).not.toBe("");
});

test("with a check that takes every receipt to be there already, effects are reported as lost", async () => {
  expect(await foundWith(/live: id in ledger/, "live: true", "lost")).not.toBe("");
});

test("with a replay that ignores Undo, the clients are reported as wrong", async () => {
  expect(await foundWith(/if \(row\.undone\) return state;/, "", "disagreements")).not.toBe("");
});

test("with a hit that is worked out afresh from the sheets, its harm is reported as wrong", async () => {
  const attack =
    "{ ...sent.hit, ...attackerSide(sent.hit.effect, { ...sent.hit, foes: card.posted.foes }, holder, world) }";
  const worn = "[base.recipient, ...(base.recipient?.gear ?? [])].map((each) => each?.armor ?? 0)";
  const afresh = `{ ...sent, hit: ${attack}, victim: { ...sent.victim, armor: Math.max(...${worn}) } }`;
  const found = await foundWith(
    /(?<=const damage = currentDamage\()held(?=, world\))/,
    `{ ...held, sent: ${afresh} }`,
    "untrue",
    70,
  );
  // The same hit on the same victim, for two amounts.
  expect(found).toMatch(/"(\S+-hit\d \S+) [a-z, ]+ for (\d+)".*"\1 [a-z, ]+ for (?!\2")/);
});

test("with a forward that keeps its first size when its hit is corrected, the forward is reported as wrong", async () => {
  const found = await foundWith(/stoppedBy\(ongoing, actor, world\);/, "undefined;", "untrue", 250);
  expect(found).toMatch(/You Only Live Twice/);
});
