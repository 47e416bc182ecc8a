import { holdByHand } from "../../engine/effects/by-hand.ts";
import { anEffect } from "../../engine/schema/effect.ts";
import { changeByHand } from "../../foundry/commands/by-hand.ts";
import { enqueue } from "../../foundry/commit.ts";
import { addContextMenu } from "../../foundry/context-menu.ts";
import { moveItem } from "../../foundry/reorder.ts";
import { toast } from "../../foundry/text.ts";
import { CARD_ACTIONS } from "../cards/card-actions.ts";
import { dataOf, ignoreDoubleClick, type Action } from "../windows/controls.ts";
import { ActorSheetBody } from "./actor-sheet.ts";
import { deleteItem, ITEM_ROWS, openItem, rowMenu } from "./row-menu.ts";

const onItem = (act: (item: Item.Implementation) => unknown): Action<PlayerSheetBody> =>
  ignoreDoubleClick(function (this: PlayerSheetBody, _, target) {
    const item = this.document.items.get(dataOf(target, "item-id"));
    return item && act(item);
  });

/** What a star's sheet and a Real Thing character's have in common: moves, and what is pending on them. */
export abstract class PlayerSheetBody extends ActorSheetBody {
  override get actions(): Record<string, Action<never>> {
    return {
      ...super.actions,
      ...CARD_ACTIONS,
      openItem: onItem(openItem),
      deleteItem: onItem(deleteItem),
      addBonus(this: PlayerSheetBody, _: MouseEvent, target: HTMLElement): Promise<void> {
        const once = target.hasAttribute("data-once");
        const lasts = once ? this.document.game.forwardLasts : "scene";
        const effect = anEffect({ kind: "bonus", amount: Number(dataOf(target, "by")), once, lasts });
        return changeByHand(this.document, () => [{ op: "gain", source: "", against: "", effect }]);
      },
      addHold(this: PlayerSheetBody, _: MouseEvent, target: HTMLElement): Promise<void> {
        const move = dataOf(target, "slug");
        return changeByHand(this.document, (snapshot, world) => holdByHand(snapshot, world, move));
      },
    };
  }

  override async onOpen(): Promise<void> {
    await addContextMenu(this.sheet, ITEM_ROWS, rowMenu(this));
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
