import type { Gear } from "../../engine/schema/content.ts";
import { localize } from "../../foundry/text.ts";
import { describe, qualityView } from "./effects.ts";

export interface Tag {
  readonly label: string;
  readonly tip: string;
}

/** Each figure, range and quality, with the rule behind it as a tooltip. */
export function gearTags({ weapon, harm, armor, range, qualities, traits }: Gear): Tag[] {
  const figure = (key: string, amount: number): Tag[] =>
    amount > 0
      ? [{ label: localize(`AMW.Gear.${key}.name`, { amount }), tip: localize(`AMW.Gear.${key}.tip`) }]
      : [];
  return [
    ...figure("harm", weapon === "none" ? 0 : harm),
    ...figure("armor", armor),
    ...(range === "none"
      ? []
      : [{ label: localize(`AMW.Range.${range}.name`), tip: localize(`AMW.Range.${range}.tip`) }]),
    ...qualities.map(qualityView),
    ...traits.map((trait) => ({
      label: describe(trait, { isTrait: true }),
      tip: localize(trait.kind === "damage" ? "AMW.Gear.extraHarmTip" : "AMW.Gear.bonusTip"),
    })),
  ];
}

export interface GearView extends Pick<Gear, "name" | "img" | "text"> {
  readonly tags: readonly Tag[];
}

export const gearView = (gear: Gear): GearView => ({
  name: gear.name,
  img: gear.img,
  text: gear.text,
  tags: gearTags(gear),
});
