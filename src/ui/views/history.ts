import { whyFinal } from "../../engine/final.ts";
import { asCorrected } from "../../engine/hits/forwards.ts";
import type { Change, OngoingEffect } from "../../engine/ledger/change.ts";
import { wipesTicks } from "../../engine/ledger/counters.ts";
import { historyOf, isEnding, type HistoryRow } from "../../engine/ledger/history.ts";
import { changesIn } from "../../engine/ledger/replay.ts";
import type { ActorSnapshot } from "../../engine/snapshots.ts";
import { localize, rating, signed } from "../../foundry/text.ts";
import { currentWorld } from "../../foundry/world.ts";
import { describe, statName, unitName } from "./effects.ts";

interface HistoryRowView {
  readonly id: string;
  readonly cause: string | undefined;
  readonly by: string | undefined;
  readonly undone: boolean;
  readonly changes: string;
  /** On the Movie: the Camaraderie that it left. */
  readonly score: string;
  readonly canUndo: boolean;
}

export interface HistoryView {
  readonly actor: string;
  readonly rows: readonly HistoryRowView[];
}

const SHOWN = 100;

type Correct = (stored: OngoingEffect) => OngoingEffect | undefined;

function changeText(change: Change, { row, before }: HistoryRow, correct: Correct): string[] {
  switch (change.op) {
    case "add":
      return [
        localize("AMW.Effect.count", {
          amount: signed(change.amount),
          counter: unitName(change.counter, change.amount),
        }),
        ...(wipesTicks(before, change) && before.counters.ticks > 0
          ? [localize("AMW.Change.wipedTicks")]
          : []),
      ];
    case "gain": {
      const now = correct({ id: "", ...change, ...(row.card && { card: row.card }) });
      return now ? [describe(now.effect, { bare: true })] : [];
    }
    case "spend": {
      const spent = before.effects.find(({ id }) => id === change.id);
      if (!spent) return [];
      // No ledger says what size a corrected forward had when it was spent, so it goes by its move's name.
      const effect = correct(spent) === spent ? describe(spent.effect, { bare: true }) : spent.source;
      return [localize("AMW.Change.spend", { effect })];
    }
    case "hold":
    case "regain":
      return [localize("AMW.Change.hold", { amount: signed(change.amount) })];
    case "raise":
      return [localize("AMW.Effect.stat", { amount: signed(1), stat: statName(change.stat) })];
    case "item":
      return [change.name];
    case "toggle":
    case "cut":
    case "owe":
    case "end":
      return [];
    default:
      return [localize(`AMW.Change.${change.op}`)];
  }
}

/** Newest first. */
export function historyView(actor: ActorSnapshot): HistoryView {
  const world = currentWorld();
  const correct: Correct = (stored) => asCorrected(stored, actor, world);
  const rows = historyOf(actor)
    .slice(-SHOWN)
    .toReversed()
    .map((shown) => {
      const { id, why, reason, by, undone = false } = shown.row;
      const cause =
        why && game.i18n.has(`AMW.Why.${why}`)
          ? localize(`AMW.Why.${why}`, { reason: reason ?? "" })
          : reason;
      return {
        id,
        cause,
        by,
        undone,
        changes: changesIn(shown.row)
          .flatMap((change) => changeText(change, shown, correct))
          .join(", "),
        score: actor.side === "production" && !undone ? rating(shown.after.counters.camaraderie) : "",
        canUndo: !undone && actor.owned && !isEnding(shown.row) && !whyFinal(actor, shown.row, world),
      };
    });
  return { actor: actor.uuid, rows };
}
