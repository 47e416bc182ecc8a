import type { Card } from "../../../engine/cards/card.ts";
import { baseCard, type ActionContext } from "../../../engine/cards/compose.ts";
import { canDie, isDeathUpToPlayer } from "../../../engine/effects/changes.ts";
import { refuse, type Refusal } from "../../../engine/refusal.ts";
import { anEffect } from "../../../engine/schema/effect.ts";
import { stableId } from "../../../engine/stable-id.ts";

/** One decision: the death, its XP and the blow to Camaraderie. Vengeance follows by itself. */
export function deathCard(context: Omit<ActionContext, "key">): Card | Refusal {
  const { actor, world } = context;
  if (world.find(actor.production)?.isFinished) return refuse("finished");
  if (!canDie(actor, world)) return refuse("cannotDie", actor.name);
  if (isDeathUpToPlayer(actor, world)) return refuse("deathUpToPlayer", actor.name);
  const earlier = Object.values(actor.ledger).filter(({ changes }) =>
    changes?.some(({ op }) => op === "die"),
  );
  // A player and the Director who both call the same death share one key, so it is paid once.
  const key = stableId(`death ${actor.uuid} ${actor.state.movieIndex} ${earlier.length}`);
  const grief =
    actor.kind === "star" ? [anEffect({ kind: "count", counter: "camaraderie", amount: -1 })] : [];
  const step = { source: { name: "", slug: "" }, effects: [anEffect({ kind: "die" }), ...grief] };
  return baseCard({ ...context, key }, { kind: "death", steps: [step] });
}
