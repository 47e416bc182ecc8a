import { refuse } from "../../../engine/refusal.ts";
import { STAT_RANGE } from "../../../engine/schema/content.ts";
import { transact } from "../../../foundry/commit.ts";
import { confirm, listed, localize, signed } from "../../../foundry/text.ts";
import type { Star } from "../documents.ts";
import { playbooksFor } from "../star/commands.ts";
import { finishPurchases } from "./price-commands.ts";
import { cappedBy, improve, improvementsFor, type Career, type Improvement } from "./rules.ts";

export function careerOf(star: Star): Career {
  const moves = star.items.contents.filter((item) => item.isType("move")).map(({ system }) => system);
  return {
    star: star.snapshot,
    playbook: star.system.playbook.slug,
    permanent: moves.filter(({ movieIndex }) => movieIndex === null).map(({ content }) => content),
    borrowed: moves
      .filter(({ movieIndex, content }) => movieIndex !== null && content.category !== "assistant")
      .map(({ content }) => content),
  };
}

/** Blank unless buying this would do nothing for the star. */
export function whyWasted(star: Star, improvement: Improvement): string {
  const stats = improvement.kind === "stat" ? [] : cappedBy(improvement.move, careerOf(star));
  const names = listed(stats.map((stat) => localize(`AMW.Stat.${stat}`)));
  return names && localize("AMW.Career.wasted", { stats: names, most: signed(STAT_RANGE.max) });
}

export async function spendImprovement(star: Star, wanted: string): Promise<void> {
  const playbooks = await playbooksFor(star);
  await finishPurchases([star]);
  const chosen = improvementsFor(careerOf(star), playbooks).find(({ id }) => id === wanted);
  // It can still be worth buying, since other playbooks open only once the star's own is bought out.
  const waste = chosen && whyWasted(star, chosen);
  if (waste && !(await confirm("AMW.Counter.improvements", waste, localize("AMW.Career.buyAnyway")))) return;
  await transact(() =>
    star.isOwner ? improve(careerOf(star), playbooks, wanted) : refuse("notYours", star.name),
  );
}
