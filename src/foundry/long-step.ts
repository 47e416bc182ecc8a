// A step of several writes that may cost the table something, such as Action!
//
// Foundry has no transactions, so such a step is written to be run again: every id in it is fixed, and the write
// that takes its button away comes last. Before it runs, the user is told what it would cost. For example,
// `check` gives ["Eddie is shooting Hard Badge. That role would end…"], the user agrees, and `run` is called.

import { difference, isEqual } from "es-toolkit";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { enqueue } from "./commit.ts";
import { Declined } from "./declined.ts";
import { confirm, localize, toast } from "./text.ts";

export interface LongStep {
  /** The key of the step's name, as its button shows it. */
  readonly title: string;
  /** A refusal, or a sentence for each thing that the user must agree to first. */
  check(): readonly string[] | Refusal;
  run(): Promise<unknown>;
}

async function runOrSayHow({ title, run }: LongStep): Promise<void> {
  try {
    await run();
  } catch (error) {
    if (!(error instanceof Declined)) toast("warn", "AMW.Step.cutOff", { name: localize(title) });
    throw error;
  }
}

/** Gives whether it ran. It checks again after a question, since the table plays on while one is open. */
export async function runLongStep(step: LongStep, agreed: readonly string[] = []): Promise<boolean> {
  const costs = await enqueue<string[]>(async () => {
    const found = step.check();
    if (isRefusal(found)) return found;
    const unasked = difference(found, agreed);
    if (unasked.length === 0) await runOrSayHow(step);
    return unasked;
  });
  if (!costs) return false;
  if (costs.length === 0) return true;
  return (
    (await confirm(step.title, ...costs, localize("AMW.Step.question"))) &&
    runLongStep(step, [...agreed, ...costs])
  );
}

/** Two people who keep correcting each other give up after this many rounds. */
const MOST_ROUNDS = 3;

/**
 * For the end of a step whose items must agree with its last write. If someone else did the step at the same time,
 * their last write may be the one that stands. So `follow` brings the items into line with what is stored, and runs
 * again if what `watched` reads has changed meanwhile. With nobody else writing, it sends nothing.
 */
export async function untilSettled(follow: () => Promise<unknown>, watched: () => unknown): Promise<void> {
  for (let round = 0; round < MOST_ROUNDS; round += 1) {
    const before = watched();
    await follow();
    if (isEqual(watched(), before)) return;
  }
}
