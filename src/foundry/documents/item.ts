import { moveOf } from "../../engine/snapshots.ts";
import { GIVEN } from "../embedded-items.ts";
import { currentGame } from "../settings.ts";
import { defaultImage } from "../system.ts";
import { toast } from "../text.ts";
import { isCopy, wasChosen } from "./creation.ts";

export class AmwItem<out T extends Item.SubType = Item.SubType> extends Item<T> {
  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    // V14 can ask without saying for what.
    return { img: defaultImage(String(data?.type ?? "gear")) };
  }

  static override createDialog(...args: Parameters<typeof Item.createDialog>): never {
    args[2] = { ...args[2], types: [...currentGame().itemTypes] } as never;
    return super.createDialog(...args) as never;
  }

  isType<K extends Item.SubType>(type: K): this is AmwItem<K> {
    return (this.type as string) === type;
  }

  /** The ledger entry that brought it to its actor, if one did. */
  get entryId(): string {
    return (this.system as { entryId?: string }).entryId ?? "";
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | void> {
    // Asked first, since the model gives a slug to an item that has none.
    const hadSlug = Boolean((this.system as { slug?: string }).slug);
    if ((await super._preCreate(...args)) === false) return false;
    if (GIVEN in args[1]) return;
    const item = this as Item.Implementation;
    const refusal = item.actor && whyNotOn(item.actor, item);
    if (refusal) {
      toast("warn", refusal, { name: this.name });
      return false;
    }
    // A copy is not the one that its first owner was lent for a movie.
    const { _source: source } = item.system as { _source: object };
    if ("entryId" in source) item.updateSource({ system: { entryId: "", movieIndex: null } } as never);
    const isBlank = !item.actor && item.isType("move") && !hadSlug && !isCopy(item);
    if (isBlank && !wasChosen(item, args[0], "system.game")) {
      item.updateSource({ system: { game: currentGame().id } } as never);
    }
  }
}

/** Checked here and not on the sheet, so that no route stores an item that the sheet cannot show. */
function whyNotOn(actor: Actor.Implementation, item: Item.Implementation): string | null {
  if (actor.side !== "player") return "AMW.Drop.notHere";
  // A game with Scripts has casting, which gives roles and gear.
  if (item.isType("gear") || item.isType("role"))
    return actor.game.itemTypes.includes("script") ? null : "AMW.Drop.notHere";
  if (!item.isType("move")) return "AMW.Drop.notHere";
  const { game: itsGame, category, slug } = item.system.content;
  const fits = itsGame === actor.game.id && category !== "director" && category !== "assistant";
  if (!fits) return "AMW.Drop.notHere";
  return moveOf(actor.snapshot, slug) ? "AMW.Drop.alreadyHas" : null;
}
