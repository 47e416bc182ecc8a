import { poolsOf, type Pool } from "../../engine/effects/holds.ts";
import { holdByHand } from "../../engine/ledger/by-hand.ts";
import { movesOn, standingEvents } from "../../engine/rolls/availability.ts";
import type { GameEvent } from "../../engine/schema/constants.ts";
import { anEffect } from "../../engine/schema/effect.ts";
import type { WorldSnapshot } from "../../engine/snapshots.ts";
import type { WindowOptions } from "../../foundry/applications.ts";
import { changeByHand } from "../../foundry/commands/by-hand.ts";
import { foesOf } from "../../foundry/commands/play.ts";
import { enqueue } from "../../foundry/commit.ts";
import { addContextMenu } from "../../foundry/context-menu.ts";
import { idOf } from "../../foundry/document-calls.ts";
import { activeMoveItems, sortedItems } from "../../foundry/models/inventory.ts";
import { moveItem } from "../../foundry/reorder.ts";
import { toast } from "../../foundry/text.ts";
import { CARD_ACTIONS } from "../cards/card-actions.ts";
import { trackViews } from "../views/desk.ts";
import { moveOffer, moveRow, type MoveRowView, type PromptView } from "../views/moves.ts";
import { pendingView, statViews, type PendingView, type StatView, type TrackView } from "../views/vitals.ts";
import { waitingForView, type WaitingView } from "../views/waiting.ts";
import { dataOf, ignoreDoubleClick, type Action } from "../windows/controls.ts";
import { AmwActorSheet } from "./actor-sheet.ts";
import { deleteItem, ITEM_ROWS, openItem, rowMenu } from "./row-menu.ts";

const onItem = (act: (item: Item.Implementation) => unknown): Action<PlayerSheet> =>
  ignoreDoubleClick(function (this: PlayerSheet, _, target) {
    const item = this.document.items.get(dataOf(target, "item-id"));
    return item && act(item);
  });

type MoveRow = MoveRowView & { readonly pool: Pool | undefined };

export interface PlayView {
  readonly stats: readonly StatView[];
  readonly tracks: readonly TrackView[];
  readonly basicMoves: readonly MoveRow[];
  readonly ownMoves: readonly MoveRow[];
  /** The moves that the moment calls for. */
  readonly offers: readonly PromptView[];
  readonly pending: PendingView;
  readonly waiting: readonly WaitingView[];
}

/** What a star's sheet and a Real Thing character's have in common: moves, and what is pending on them. */
export abstract class PlayerSheet extends AmwActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 780, height: 720 },
    actions: {
      ...CARD_ACTIONS,
      openItem: onItem(openItem),
      deleteItem: onItem(deleteItem),
      addBonus(this: PlayerSheet, _: MouseEvent, target: HTMLElement): Promise<void> {
        const once = target.hasAttribute("data-once");
        const lasts = once ? this.document.game.forwardLasts : "scene";
        const effect = anEffect({ kind: "bonus", amount: Number(dataOf(target, "by")), once, lasts });
        return changeByHand(this.document, () => [{ op: "gain", source: "", against: "", effect }]);
      },
      addHold(this: PlayerSheet, _: MouseEvent, target: HTMLElement): Promise<void> {
        const move = dataOf(target, "slug");
        return changeByHand(this.document, (snapshot, world) => holdByHand(snapshot, world, move));
      },
    },
  };

  protected playView(world: WorldSnapshot, alsoNow: readonly GameEvent[] = []): PlayView {
    const { snapshot } = this.document;
    const standpoint = { actor: snapshot, world, foes: foesOf(this.document) };
    const pools = poolsOf(snapshot, world);
    const items = activeMoveItems(sortedItems(this.document), snapshot.state);
    const rows = (basic: boolean): MoveRow[] =>
      items
        .filter(({ system }) => (system.content.category === "basic") === basic)
        .map((item) => ({
          ...moveRow(standpoint, item.system.content, idOf(item)),
          pool: pools.find(({ slug }) => slug === item.system.content.slug),
        }));
    const offered = movesOn(snapshot, world, [...standingEvents(snapshot, world), ...alsoNow]);
    return {
      stats: statViews(snapshot),
      tracks: trackViews(snapshot),
      basicMoves: rows(true),
      ownMoves: rows(false),
      offers: offered.map((move) => moveOffer(standpoint, move)),
      pending: pendingView(snapshot, world),
      waiting: waitingForView(snapshot, world),
    };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    await addContextMenu(this, ITEM_ROWS, rowMenu(this));
  }

  /** A row that is dropped on another row of its list takes that place. */
  protected override async receiveOwnItem(item: Item.Implementation, drop: DragEvent): Promise<void> {
    const row = (drop.target as Element).closest(`${ITEM_ROWS}.draggable`);
    const isSameList = row?.parentElement?.querySelector(`:scope > [data-item-id="${item.id}"]`);
    const target = row && isSameList && this.document.items.get(dataOf(row, "item-id"));
    if (!target || !this.isEditable) toast("info", "AMW.Drop.toReorder", { name: item.name });
    else if (target !== item) await enqueue(() => moveItem(this.document, item, target));
  }

  /** The item's own rule decides whether it fits. Its source is never touched. */
  protected override async receiveItem(item: Item.Implementation): Promise<unknown> {
    if (!this.isEditable || item.isType("role")) return this.refuseDrop(item);
    const sort = Math.max(0, ...this.document.items.map((owned) => owned.sort)) + 1;
    // In turn, so that a second drop sees the first.
    return enqueue(() => this.document.createEmbeddedDocuments("Item", [{ ...item.toObject(), sort }]));
  }
}
