import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { mapValues, range, sum } from "es-toolkit";
import { PROBLEMS } from "../simulation/problems.ts";
import { ACTIONS_PER_WORLD, merged, type Report } from "../simulation/simulate.ts";
import { atMost, type Findings } from "./bench.ts";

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

export async function simulation(): Promise<Findings> {
  const [seeds, shares] = [ACTIONS / ACTIONS_PER_WORLD, Math.min(availableParallelism(), MOST_PROCESSES)];
  const edge = (share: number) => Math.round((seeds * share) / shares);
  const reports = await Promise.all(range(shares).map((share) => play(edge(share), edge(share + 1))));
  const { problems, ...counts } = merged(reports.flat());
  for (const line of Object.values(problems).flatMap((lines) => lines.slice(0, 5))) console.error(line);
  const totals = [
    sum(Object.values(counts.actions)),
    counts.writes,
    counts.effects,
    counts.hits,
    counts.reactions,
  ];
  const [actions, writes, effects, hits, reactions] = totals.map((count) => count.toLocaleString("en"));
  return {
    rows: [
      {
        figure: `Simulation: actions in ${seeds} worlds`,
        value: `${actions} (${writes} writes, ${effects} effects, ${hits} hits, ${reactions} reactions)`,
      },
      {
        figure: "  clicks that a rule for taking things back stood in the way of",
        value: Object.entries(counts.obstacles)
          .map(([rule, count]) => `${count.toLocaleString("en")} ${rule}`)
          .join(", "),
      },
      ...Object.entries(problems).map(([kind, { length }]) =>
        atMost(`  ${PROBLEMS[kind as keyof typeof PROBLEMS]}`, length, 0),
      ),
    ],
    data: { simulation: { ...counts, ...mapValues(problems, ({ length }) => length) } },
  };
}
