import type { Card } from "../cards/card.ts";
import type { Hit, Reading, Strike } from "../cards/read.ts";
import { guardOptions, movesOn, standingEvents, type HoldOption } from "../rolls/availability.ts";
import type { GameEvent } from "../schema/constants.ts";
import type { Move } from "../schema/move.ts";
import type { ActorSnapshot } from "../snapshots.ts";

export type Reaction = { readonly actor: ActorSnapshot } & (
  { readonly move: Move; readonly answers: NonNullable<Card["answers"]> } | { readonly hold: HoldOption }
);

/** What the victim, or a `helper` who would step in, can do about this hit. */
export function reactionsTo(
  hit: Hit,
  { blow }: Strike,
  { world, card }: Reading,
  helper?: ActorSnapshot,
): Reaction[] {
  const { target: victim, standing } = hit;
  if (!victim || standing === "undone") return [];
  const { total } = hit.applied ?? hit.reckoning;
  const { from, who, track } = blow.effect;
  // One card can hold blows in both directions, so each line has its own striker.
  const source = from === "weapon" || who === "target" ? card.actor : (card.foes[0] ?? "");
  const answers = { victim: victim.uuid, amount: total, source };
  const offers = (actor: ActorSnapshot, events: readonly GameEvent[]): Reaction[] =>
    actor.owned ? movesOn(actor, world, events).map((move) => ({ actor, move, answers })) : [];
  const when = (happens: boolean, event: GameEvent): GameEvent[] => (happens ? [event] : []);
  const isAttack = from === "weapon" || from === "foe";

  if (standing === "applied") {
    const full = standingEvents(victim, world).filter((event) => event.endsWith("-full"));
    return offers(victim, [...when(isAttack, "hit"), ...when(total > 0, "harm"), ...full]);
  }
  const canDodge = isAttack && total > 0 && !(from === "weapon" && card.attack === "melee");
  const canStepIn = track === "wounds" && total > 0 && victim.side === "player";
  const holds = victim.owned && total > 0 && track !== "stress" ? guardOptions(victim, world) : [];
  return [
    ...offers(victim, [...when(isAttack, "hit"), ...when(canDodge, "ranged-harm")]),
    ...holds.map((hold) => ({ actor: victim, hold })),
    ...(helper && helper.uuid !== victim.uuid && canStepIn ? offers(helper, ["friend-harm"]) : []),
  ];
}
