import { whyFinal } from "../../engine/final.ts";
import { cardsIn } from "../../engine/ledger/card-entries.ts";
import type { Change } from "../../engine/ledger/change.ts";
import type { Row } from "../../engine/ledger/entries.ts";
import { historyOf, isEnding, outcomeOf, type HistoryRow } from "../../engine/ledger/history.ts";
import { changesIn } from "../../engine/ledger/replay.ts";
import { sendingsOf } from "../../engine/offers/sendings.ts";
import { canSeeCard } from "../../engine/offers/waiting.ts";
import { screenName, type ActorSnapshot, type WorldSnapshot } from "../../engine/snapshots.ts";
import { undoEntry } from "../../engine/undo/undo.ts";
import { listed, localize, rating, signed } from "../../foundry/text.ts";
import { currentWorld } from "../../foundry/world.ts";
import { lockFor } from "../cards/delivery-view.ts";
import { describe, statName, unitName } from "./effects.ts";
import { describeHeld } from "./pending.ts";

interface HistoryRowView {
  readonly id: string;
  readonly cause: string | undefined;
  readonly by: string | undefined;
  readonly undone: boolean;
  readonly changes: string;
  /** On the Movie: the Camaraderie that it left. */
  readonly score: string;
  readonly isFinal: boolean;
  readonly canUndo: boolean;
  /** Why its Undo is disabled, or "". */
  readonly lock: string;
}

export interface HistoryView {
  readonly actor: string;
  readonly rows: readonly HistoryRowView[];
}

const SHOWN = 100;

function changeText(change: Change, { before }: HistoryRow, world: WorldSnapshot): string[] {
  switch (change.op) {
    case "add":
      return [
        localize("AMW.Effect.count", {
          amount: signed(change.amount),
          counter: unitName(change.counter, change.amount),
        }),
      ];
    case "gain":
      return [describeHeld(change, world)];
    case "spend": {
      // A move's trait was never gained, and so is not among the effects.
      const spent = before.effects.find(({ id }) => id === change.id);
      const effect = spent ? describeHeld(spent, world) : localize("AMW.History.oneUse");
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

/** What a step sent to others, since its Undo removes that too. */
function sentText(actor: ActorSnapshot, row: Row, world: WorldSnapshot): string[] {
  const card = (row.hits ?? row.offers) && cardsIn(actor).get(row.card ?? "");
  if (!card || !canSeeCard(card, world)) return [];
  return sendingsOf(card)
    .filter((sent) => sent.row === row && !("hit" in sent ? sent.victim : sent.offer).isDropped)
    .map((sent) => {
      const recipient = world.find(sent.uuid);
      const name = recipient ? screenName(recipient) : localize("AMW.Card.someone");
      if ("hit" in sent) return localize("AMW.History.hit", { name });
      const title = listed(sent.offer.effects.map((effect) => describe(effect, { bare: true })));
      return localize("AMW.Waiting.named", { title, name });
    });
}

function rowView(actor: ActorSnapshot, shown: HistoryRow, world: WorldSnapshot): HistoryRowView {
  const { row, after } = shown;
  const { id, why, reason, by, undone = false } = row;
  const isFinal = !undone && whyFinal(actor, row, world) !== null;
  const canUndo = !undone && !isFinal && actor.owned && !isEnding(row);
  return {
    id,
    cause:
      why && game.i18n.has(`AMW.Why.${why}`) ? localize(`AMW.Why.${why}`, { reason: reason ?? "" }) : reason,
    by,
    undone,
    changes: [
      ...sentText(actor, row, world),
      ...changesIn(row).flatMap((change) => changeText(change, shown, world)),
      ...(outcomeOf(actor, id).ticksLost ? [localize("AMW.Change.wipedTicks")] : []),
    ].join(", "),
    score: actor.side === "production" && !undone ? rating(after.counters.camaraderie) : "",
    isFinal,
    canUndo,
    lock: canUndo ? lockFor(undoEntry(actor, world, id)) : "",
  };
}

/** Newest first. */
export function historyView(actor: ActorSnapshot): HistoryView {
  const world = currentWorld();
  const rows = historyOf(actor).slice(-SHOWN).toReversed();
  return { actor: actor.uuid, rows: rows.map((shown) => rowView(actor, shown, world)) };
}
