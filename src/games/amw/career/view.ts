import { groupBy, sortBy } from "es-toolkit";
import { localize, signed } from "../../../foundry/text.ts";
import { statName } from "../../../ui/views/effects.ts";
import { statViews, stepperView } from "../../../ui/views/vitals.ts";
import { loadPlaybooks } from "../star/commands.ts";
import { careerOf } from "./commands.ts";
import { improvementsFor } from "./rules.ts";

async function improvementsView(star: Actor.OfType<"star">): Promise<object[]> {
  if (!star.isOwner || star.system.improvements < 1) return [];
  const kinds = groupBy(improvementsFor(careerOf(star), await loadPlaybooks()), ({ kind }) => kind);
  // A Script move is on offer only until the next casting, so it must not sit below a long list.
  const ordered = sortBy(Object.entries(kinds), [([kind]) => Number(kind !== "script")]);
  return ordered.map(([kind, improvements]) => ({
    isBrief: kind === "stat",
    label: localize(`AMW.Career.kind.${kind}`),
    options: improvements.map((each) =>
      each.kind === "stat"
        ? { id: each.id, name: localize("AMW.Effect.stat", { amount: signed(1), stat: statName(each.stat) }) }
        : { id: each.id, name: each.move.name, text: each.move.text },
    ),
  }));
}

export async function careerView(star: Actor.OfType<"star">): Promise<object> {
  return {
    improvements: { ...stepperView(star.snapshot, "improvements"), caption: localize("AMW.Career.unspent") },
    kinds: await improvementsView(star),
    baseStats: statViews(star.snapshot),
    roles: star.system.roles.toReversed().map(({ id, name, img, system }) => ({
      id,
      name,
      img,
      title: game.actors.get(system.movie)?.name ?? system.title,
      script: system.script,
      honors: [
        ...(system.lead ? [localize("AMW.Status.lead")] : []),
        localize(
          `AMW.Fate.${system.fate === "died" || system.fate === "survived" ? system.fate : "shooting"}`,
        ),
        ...(system.assistant ? [system.assistant] : []),
        ...(system.starPower ? [localize("AMW.Award.starPower")] : []),
        ...(system.mvp ? [localize("AMW.Award.mvp")] : []),
      ],
    })),
  };
}
