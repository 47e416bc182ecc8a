import { poolsOf, type Pool } from "../../engine/effects/holds.ts";
import { isListed, movesOn, currentEvents } from "../../engine/rolls/availability.ts";
import type { GameEvent } from "../../engine/schema/constants.ts";
import type { Move } from "../../engine/schema/move.ts";
import type { WorldSnapshot } from "../../engine/snapshots.ts";
import { foesOf } from "../../foundry/commands/play.ts";
import { idOf } from "../../foundry/document-calls.ts";
import { activeMoveItems, sortedItems } from "../../foundry/models/inventory.ts";
import { moveOffer, moveRow, type MoveRowView, type PromptView } from "./moves.ts";
import { pendingView, type PendingView } from "./pending.ts";
import { statViews, trackViews, type StatView, type TrackView } from "./vitals.ts";
import { waitingForView, type WaitingView } from "./waiting.ts";

type MoveRow = MoveRowView & { readonly pool: Pool | undefined };

export interface PlayView {
  readonly stats: readonly StatView[];
  readonly tracks: readonly TrackView[];
  readonly basicMoves: readonly MoveRow[];
  readonly ownMoves: readonly MoveRow[];
  /** Those that come up by themselves. They can still be read, and given a hold by hand. */
  readonly unlistedMoves: readonly MoveRow[];
  /** The moves that are prompted now, such as those for dying. */
  readonly offers: readonly PromptView[];
  readonly pending: PendingView;
  readonly waiting: readonly WaitingView[];
}

/** What a player can do now, for their sheet and for the tray. */
export function playView(
  actor: Actor.Implementation,
  world: WorldSnapshot,
  alsoNow: readonly GameEvent[] = [],
): PlayView {
  const { snapshot } = actor;
  const standpoint = { actor: snapshot, world, foes: foesOf(actor) };
  const pools = poolsOf(snapshot, world);
  const items = activeMoveItems(sortedItems(actor), snapshot.state);
  const rows = (isWanted: (move: Move) => boolean): MoveRow[] =>
    items
      .filter(({ system }) => isWanted(system.content))
      .map((item) => ({
        ...moveRow(standpoint, item.system.content, idOf(item)),
        pool: pools.find(({ slug }) => slug === item.system.content.slug),
      }));
  const offered = movesOn(snapshot, world, [...currentEvents(snapshot, world), ...alsoNow]);
  return {
    stats: statViews(snapshot),
    tracks: trackViews(snapshot),
    basicMoves: rows((move) => move.category === "basic" && isListed(move, pools)),
    ownMoves: rows(({ category }) => category !== "basic"),
    unlistedMoves: rows((move) => !isListed(move, pools)),
    offers: offered.map((move) => moveOffer(standpoint, move)),
    pending: pendingView(snapshot, world),
    waiting: waitingForView(snapshot, world),
  };
}
