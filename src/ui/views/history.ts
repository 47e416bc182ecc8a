import type { Change } from "../../engine/ledger/entries.ts";
import { historyOf, type HistoryRow } from "../../engine/ledger/history.ts";
import type { ActorSnapshot } from "../../engine/snapshots.ts";
import { localize, rating, signed } from "../../foundry/text.ts";
import { describe, statName, unitName } from "./effects.ts";

const SHOWN = 100;

function changeText(change: Change, { before }: HistoryRow): string[] {
  switch (change.op) {
    case "add":
      return [
        localize("AMW.Effect.count", {
          amount: signed(change.amount),
          counter: unitName(change.counter, change.amount),
        }),
      ];
    case "boon":
      return [describe(change.effect, { bare: true })];
    case "spend": {
      const spent = before.boons.find(({ id }) => id === change.boon);
      return spent ? [localize("AMW.Change.spend", { effect: describe(spent.effect, { bare: true }) })] : [];
    }
    case "hold":
    case "regain":
      return [localize("AMW.Change.hold", { amount: signed(change.amount) })];
    case "raise":
      return [localize("AMW.Effect.stat", { amount: signed(1), stat: statName(change.stat) })];
    case "item":
      return [change.name];
    case "toggle":
    case "end":
      return [];
    default:
      return [localize(`AMW.Change.${change.op}`)];
  }
}

/** Newest first. */
export function historyView(actor: ActorSnapshot): { actor: string; moments: object[] } {
  const moments = historyOf(actor)
    .slice(-SHOWN)
    .toReversed()
    .map((moment) => {
      const { id, why, reason, by, changes = [], undone } = moment.row;
      const cause =
        why && game.i18n.has(`AMW.Why.${why}`)
          ? localize(`AMW.Why.${why}`, { reason: reason ?? "" })
          : reason;
      return {
        id,
        cause,
        by,
        undone,
        changes: changes.flatMap((change) => changeText(change, moment)).join(", "),
        score: actor.kind === "movie" && !undone && rating(moment.after.counters.camaraderie),
        // A wrap is taken back from its Movie, for everyone at once.
        canUndo: !undone && actor.owned && why !== "wrap",
      };
    });
  return { actor: actor.uuid, moments };
}
