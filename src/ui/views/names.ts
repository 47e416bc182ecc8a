import { sortBy } from "es-toolkit";
import { screenName, type ActorSnapshot } from "../../engine/snapshots.ts";
import { localize } from "../../foundry/text.ts";
import type { SelectOption } from "../windows/controls.ts";

export interface NameView {
  /** The character's name during a movie, and otherwise the actor's own. */
  readonly name: string;
  /** The star's own name, for small print, if that is another. */
  readonly starName: string;
}

export const nameView = (actor: ActorSnapshot): NameView => ({
  name: screenName(actor),
  starName: screenName(actor) === actor.name ? "" : actor.name,
});

/** Both names as one text, for a list of choices, which has no small print. */
export function fullName(actor: ActorSnapshot): string {
  const { name, starName } = nameView(actor);
  return starName ? localize("AMW.Card.playedBy", { name, starName }) : name;
}

/** Numbers those who share a label, by their values' places in `order`. Any that it lacks come last. */
export function toldApart(options: readonly SelectOption[], order: readonly string[]): SelectOption[] {
  const placeOf = ({ value }: SelectOption): number =>
    order.includes(value) ? order.indexOf(value) : order.length;
  return options.map((option) => {
    const namesakes = sortBy(
      options.filter(({ label }) => label === option.label),
      [placeOf, "value"],
    );
    const slots = { name: option.label, number: namesakes.indexOf(option) + 1 };
    return namesakes.length > 1 ? { ...option, label: localize("AMW.Set.namesake", slots) } : option;
  });
}
