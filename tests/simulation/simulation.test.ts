import { range } from "es-toolkit";
import { expect, test, vi } from "vitest";
import { buildScripts } from "./client.ts";
import { merged, simulate, simulatedWorld } from "./simulate.ts";

vi.setConfig({ testTimeout: 180_000 });

const scripts = await buildScripts();
const world = await simulatedWorld(scripts);

/** The system, with one line of it broken. */
function broken(line: RegExp, replacement: string) {
  expect(scripts.product).toMatch(line);
  return { ...scripts, product: scripts.product.replace(line, replacement) };
}

test("six clients on a slow, shuffled line lose nothing, double nothing and agree", async () => {
  const reports = [];
  for (const seed of range(4)) reports.push(await simulate(scripts, world, seed));
  const { problems, actions } = merged(reports);
  expect(problems).toEqual({ lost: [], doubled: [], disagreements: [], outOfRange: [], faults: [] });
  const kinds = ["roll", "pick", "apply", "undo", "edit by hand", "spend a hold", "cut", "wrap", "recast"];
  expect(Object.keys(actions)).toEqual(expect.arrayContaining([...kinds, "reload", "drop out"]));
});

test("with receipts filed where no check finds them, effects are reported as doubled", async () => {
  const misfiled = broken(
    /patchFor\(actor\.snapshot\.ledger, writes\)/,
    "patchFor(actor.snapshot.ledger, writes.map((write) => ({ ...write, id: write.id + foundry.utils.randomID() })))",
  );
  expect((await simulate(misfiled, world, 0)).problems.doubled).not.toEqual([]);
});

test("with a check that reads every receipt as undone, effects are reported as lost", async () => {
  const mistrustful = broken(/(while \(ledger\[`\$\{key\}_\$\{take\}`\])\?\.undone/, "$1");
  expect((await simulate(mistrustful, world, 0)).problems.lost).not.toEqual([]);
});

test("with a replay that ignores Undo, the clients are reported as wrong", async () => {
  const deaf = broken(/if \(row\.undone\) return state;/, "");
  expect((await simulate(deaf, world, 0)).problems.disagreements).not.toEqual([]);
});
