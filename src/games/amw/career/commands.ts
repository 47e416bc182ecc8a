import { refuse } from "../../../engine/refusal.ts";
import { transact } from "../../../foundry/commit.ts";
import type { Star } from "../documents.ts";
import { playbooksFor } from "../star/commands.ts";
import { finishPurchases } from "./price-commands.ts";
import { improve, type Career } from "./rules.ts";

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

export async function spendImprovement(star: Star, wanted: string): Promise<void> {
  const playbooks = await playbooksFor(star);
  await finishPurchases([star]);
  await transact(() =>
    star.isOwner ? improve(careerOf(star), playbooks, wanted) : refuse("notYours", star.name),
  );
}
