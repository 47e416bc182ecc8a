import { poolsOf } from "../../engine/effects/holds.ts";
import { holdByHand } from "../../engine/ledger/by-hand.ts";
import { movesOn, standingEvents } from "../../engine/rolls/availability.ts";
import type { GameEvent } from "../../engine/schema/constants.ts";
import { anEffect } from "../../engine/schema/effect.ts";
import type { WorldSnapshot } from "../../engine/snapshots.ts";
import { changeByHand } from "../../foundry/commands/by-hand.ts";
import { foesOf } from "../../foundry/commands/play.ts";
import { enqueue } from "../../foundry/commit.ts";
import { idOf } from "../../foundry/document-calls.ts";
import { activeMoveItems, sortedItems } from "../../foundry/models/inventory.ts";
import { confirm, localize, toast } from "../../foundry/text.ts";
import { trackViews } from "../views/desk.ts";
import { moveOffer, moveRow } from "../views/moves.ts";
import { pendingView, statViews } from "../views/vitals.ts";
import { dataOf, ignoreDoubleClick, type Action } from "../windows/controls.ts";
import { AmwActorSheet } from "./actor-sheet.ts";

const onItem = (act: (item: Item.Implementation) => unknown): Action<PlayerSheet> =>
  ignoreDoubleClick(function (this: PlayerSheet, _, target) {
    const item = this.document.items.get(dataOf(target, "item-id"));
    return item && act(item);
  });

/** What a star's sheet and a Real Thing character's have in common: moves, and what is pending on them. */
export abstract class PlayerSheet extends AmwActorSheet {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 780, height: 720 },
    actions: {
      openItem: onItem((item) => item.sheet?.render(true)),
      deleteItem: onItem(async (item) => {
        if (await confirm("AMW.Sheet.remove", localize("AMW.Sheet.removeText", { name: item.name })))
          await item.delete();
      }),
      addBonus(this: PlayerSheet, _: MouseEvent, target: HTMLElement): Promise<void> {
        const once = target.hasAttribute("data-once");
        const lasts = once ? this.document.game.forwardLasts : "scene";
        const effect = anEffect({ kind: "bonus", amount: Number(dataOf(target, "by")), once, lasts });
        return changeByHand(this.document, () => [{ op: "boon", source: "", against: "", effect }]);
      },
      addHold(this: PlayerSheet, _: MouseEvent, target: HTMLElement): Promise<void> {
        const move = dataOf(target, "slug");
        return changeByHand(this.document, (snapshot, world) => holdByHand(snapshot, world, move));
      },
    },
  };

  protected playView(world: WorldSnapshot, alsoNow: readonly GameEvent[] = []): object {
    const { snapshot } = this.document;
    const standpoint = { actor: snapshot, world, foes: foesOf(this.document) };
    const pools = poolsOf(snapshot, world);
    const items = activeMoveItems(sortedItems(this.document), snapshot.state);
    const rows = (basic: boolean): object[] =>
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
    };
  }

  /** The item's own rule decides whether it fits. Its source is never touched. */
  protected override async receiveItem(item: Item.Implementation): Promise<unknown> {
    if (!this.isEditable || item.isType("role")) return this.refuseDrop(item);
    if (item.actor === this.document) return toast("info", "AMW.Drop.alreadyHas", { name: item.name });
    const sort = Math.max(0, ...this.document.items.map((owned) => owned.sort)) + 1;
    // In turn, so that a second drop sees the first.
    return enqueue(() => this.document.createEmbeddedDocuments("Item", [{ ...item.toObject(), sort }]));
  }
}
