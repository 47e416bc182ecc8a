// `npm run simulate` plays 100,000 actions on every core, prints what it counted, and fails if anything went wrong.

import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { range, sum } from "es-toolkit";
import { PROBLEMS } from "./problems.ts";
import { ACTIONS_PER_WORLD, merged, type Report } from "./simulate.ts";

const ACTIONS = 100_000;
const MOST_PROCESSES = 8;

async function play(from: number, to: number): Promise<Report[]> {
  const options = [
    "--max-semi-space-size=128",
    "--import=tsx",
    "tests/simulation/play-seeds.ts",
    `${from}`,
    `${to}`,
  ];
  const { stdout } = await promisify(execFile)(process.execPath, options, { maxBuffer: 2 ** 28 });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const [seeds, shares] = [ACTIONS / ACTIONS_PER_WORLD, Math.min(availableParallelism(), MOST_PROCESSES)];
const edge = (share: number) => Math.round((seeds * share) / shares);
const reports = await Promise.all(range(shares).map((share) => play(edge(share), edge(share + 1))));
const { problems, actions, writes, effects, hits, reactions, obstacles } = merged(reports.flat());

console.table({ worlds: seeds, actions: sum(Object.values(actions)), writes, effects, hits, reactions });
console.log("Clicks that a rule for taking things back stood in the way of:");
console.table(obstacles);
for (const [kind, lines] of Object.entries(problems)) {
  console.log(`${PROBLEMS[kind as keyof typeof PROBLEMS]}: ${lines.length}`);
  for (const line of lines.slice(0, 5)) console.error(`  ${line}`);
  if (lines.length > 0) process.exitCode = 1;
}
