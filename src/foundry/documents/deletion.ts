import { countBy } from "es-toolkit";
import { guardsForOthers } from "../../engine/hits/answers.ts";
import type { CardEntries } from "../../engine/ledger/card-entries.ts";
import { changesNothing } from "../../engine/offers/apply.ts";
import { isHit } from "../../engine/offers/delivery.ts";
import { canSeeCard, dueWith } from "../../engine/offers/waiting.ts";
import { confirm, listed, localize } from "../text.ts";
import { currentWorld } from "../world.ts";

/** If anything waits on this actor or from them, or they have shielded someone, names it and asks. Gives whether to go ahead. */
export async function confirmDeletion(actor: Actor.Implementation): Promise<boolean> {
  if (actor.pack) return true;
  const world = currentWorld();
  const named = (card: CardEntries, uuid: string): string => {
    const title = canSeeCard(card, world)
      ? card.posted.title || localize("AMW.Card.hit")
      : localize("AMW.Why.private");
    return localize("AMW.Waiting.named", { title, name: world.find(uuid)?.name ?? "" });
  };
  const sentence = (key: string, names: readonly string[]): string[] => {
    const counted = Object.entries(countBy(names, (name) => name)).map(([name, count]) =>
      count > 1 ? localize("AMW.Waiting.several", { name, count }) : name,
    );
    return names.length > 0 ? [localize(key, { name: actor.name, list: listed(counted) })] : [];
  };
  const due = dueWith(actor.uuid, world).filter((each) => !(isHit(each) && changesNothing(each, world)));
  const guards = guardsForOthers(actor.snapshot, world);
  const costs = [
    ...sentence(
      "AMW.Waiting.deleting",
      due.map(({ card, uuid }) => named(card, uuid)),
    ),
    ...sentence(
      "AMW.Waiting.unguarding",
      guards.map((card) => named(card, card.posted.answers?.victim ?? "")),
    ),
  ];
  return costs.length === 0 || confirm("AMW.Waiting.title", ...costs, localize("AMW.Waiting.deleteAnyway"));
}
