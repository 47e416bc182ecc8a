import { sortBy } from "es-toolkit";
import { localize } from "../../foundry/text.ts";

interface Named {
  readonly value: string;
  readonly label: string;
}

/** Numbers those who share a label, by their values' places in `order`. Any that it lacks come last. */
export function toldApart(options: readonly Named[], order: readonly string[]): Named[] {
  const placeOf = ({ value }: Named): number => (order.includes(value) ? order.indexOf(value) : order.length);
  return options.map((option) => {
    const namesakes = sortBy(
      options.filter(({ label }) => label === option.label),
      [placeOf, "value"],
    );
    const slots = { name: option.label, number: namesakes.indexOf(option) + 1 };
    return namesakes.length > 1 ? { ...option, label: localize("AMW.Set.namesake", slots) } : option;
  });
}
