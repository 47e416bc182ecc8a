import { uniqBy } from "es-toolkit";
import { statsOf } from "../../../engine/effects/ongoing.ts";
import { findChosen } from "../../../engine/identity.ts";
import type { Change } from "../../../engine/ledger/change.ts";
import type { Write } from "../../../engine/ledger/entries.ts";
import { baselineState, type State } from "../../../engine/ledger/replay.ts";
import { refuse, type Refusal } from "../../../engine/refusal.ts";
import { isUsable } from "../../../engine/rolls/availability.ts";
import { AMW_STATS, type AmwStat, type Stat } from "../../../engine/schema/constants.ts";
import { STAT_RANGE, type Playbook } from "../../../engine/schema/content.ts";
import type { Move } from "../../../engine/schema/move.ts";
import type { ActorSnapshot } from "../../../engine/snapshots.ts";
import { nextPurchaseId, purchase } from "./price-rules.ts";

export type Improvement = { readonly id: string } & (
  | { readonly kind: "stat"; readonly stat: AmwStat }
  | { readonly kind: "playbook" | "script" | "other"; readonly move: Move }
);

export interface Career {
  readonly star: ActorSnapshot;
  /** Its slug. */
  readonly playbook: string;
  /** The moves that the star has for good. */
  readonly permanent: readonly Move[];
  /** The Script moves of this movie, or of the last one until the next is cast. */
  readonly borrowed: readonly Move[];
}

/** A star's stats without their gear, their loans or anything else that ends with a movie. */
export const lastingStats = (
  base: ActorSnapshot["baseStats"],
  moves: readonly Move[],
  raises: State["raises"],
): ActorSnapshot["baseStats"] => statsOf(base, { moves, gear: [], state: { ...baselineState(), raises } });

/** The stats that a move would raise, if that is all that it does and each of them is at the top already. */
export function cappedBy(move: Move, { star, permanent }: Career): Stat[] {
  const stats = lastingStats(star.baseStats, permanent, star.state.raises);
  const capped = move.traits.flatMap((trait) =>
    trait.kind === "stat" && trait.amount > 0 && stats[trait.stat] === STAT_RANGE.max ? [trait.stat] : [],
  );
  const doesMore = capped.length < move.traits.length || isUsable(move) || move.riders.length > 0;
  return doesMore ? [] : capped;
}

/** All that an improvement could buy now. Other playbooks open once the star's own is bought out. */
export function improvementsFor(career: Career, playbooks: readonly Playbook[]): Improvement[] {
  const { star, permanent, borrowed } = career;
  const stats = lastingStats(star.baseStats, permanent, star.state.raises);
  const offer = (kind: "playbook" | "script" | "other", moves: readonly Move[]): Improvement[] =>
    moves
      .filter((move) => !permanent.some(({ slug }) => slug === move.slug))
      .map((move) => ({ id: move.slug, kind, move }));
  const playbook = playbooks.find(({ slug }) => slug === career.playbook);
  const owned = permanent.map(({ slug }) => findChosen(playbook?.moves ?? [], slug, playbook?.redirects));
  const own = offer(
    "playbook",
    (playbook?.moves ?? []).filter((move) => !owned.includes(move)),
  );
  // A playbook that cannot be found has not been bought out.
  const isBoughtOut = own.length === 0 && (playbook !== undefined || career.playbook === "");
  const others = playbooks.filter((each) => isBoughtOut && each !== playbook).flatMap(({ moves }) => moves);
  const all: Improvement[] = [
    ...AMW_STATS.filter((stat) => (stats[stat] ?? 0) < STAT_RANGE.max).map((stat) => ({
      id: `raise ${stat}`,
      kind: "stat" as const,
      stat,
    })),
    ...own,
    ...offer(
      "script",
      borrowed.filter(({ taking }) => taking.canBePermanent),
    ),
    ...offer("other", others),
  ];
  return uniqBy(all, ({ id }) => id);
}

export function improve(career: Career, playbooks: readonly Playbook[], wanted: string): Write[] | Refusal {
  const { star } = career;
  if (star.state.counters.improvements < 1) return refuse("noImprovement", star.name);
  const improvement = improvementsFor(career, playbooks).find(({ id }) => id === wanted);
  if (!improvement) return refuse("notOnOffer");
  const gain: Change =
    improvement.kind === "stat"
      ? { op: "raise", stat: improvement.stat }
      : { op: "item", name: improvement.move.name };
  const grants =
    improvement.kind === "stat" ? [] : [{ type: "move" as const, content: improvement.move, lapses: false }];
  return [{ ...purchase(star.uuid, nextPurchaseId(star), gain), grants }];
}
