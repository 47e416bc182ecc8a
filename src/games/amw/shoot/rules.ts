import { sortBy, uniqBy, without } from "es-toolkit";
import type { Card } from "../../../engine/cards/card.ts";
import { cardsIn } from "../../../engine/ledger/card-entries.ts";
import type { MissKind, RollStat } from "../../../engine/schema/constants.ts";
import type { Move } from "../../../engine/schema/move.ts";
import { fillSlots, slotsIn } from "../../../engine/schema/slots.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";
import { shuffled } from "../casting/shuffle-rules.ts";

const IDEAS_OFFERED = 3;

/** What an idea can name. A name that is empty rules out the ideas that need it. */
export type HeroFacts = Readonly<Record<"hero" | "gear" | "lover" | "bond", string>>;

export interface MissIdea {
  readonly move: Move;
  readonly text: string;
}

const KIND_BY_STAT: Readonly<Partial<Record<RollStat, MissKind>>> = {
  muscles: "stunt",
  agility: "stunt",
  magnetism: "talk",
  swagger: "talk",
};

export interface Miss {
  readonly kind: MissKind;
  readonly stat: RollStat;
}

/** What the hero was trying. `move` is missing if they have lost it since, and the card alone then decides. */
export function missOn(
  card: Pick<Card, "attack" | "answers" | "asksWhom">,
  stat: RollStat,
  move: Move | undefined,
): Miss {
  if (move && move.missKind !== "auto") return { kind: move.missKind, stat };
  if (card.attack !== "none" || card.answers) return { kind: "combat", stat };
  if (move?.takesLine) return { kind: "line", stat };
  return { kind: card.asksWhom ? "love" : (KIND_BY_STAT[stat] ?? "feeling"), stat };
}

const allows = <T>(only: readonly T[], value: T): boolean => only.length === 0 || only.includes(value);

/**
 * Three ways to answer a miss that suit what was tried, each from another move, and no two about the same thing of
 * the hero's. `seed` shuffles them, so the same card always offers the same three.
 */
export function ideasFor(moves: readonly Move[], facts: HeroFacts, miss: Miss, seed: string): MissIdea[] {
  const known = new Set(Object.entries(facts).flatMap(([slot, name]) => (name ? slot : [])));
  const usable = moves
    .flatMap((move) => move.ideas.map((idea) => ({ move, ...idea })))
    .filter(({ after, stats }) => allows(after, miss.kind) && allows(stats, miss.stat))
    .filter(({ text }) => slotsIn(text).every((slot) => known.has(slot)));
  const inOrder = shuffled(usable, ({ text }) => text, seed);
  const varied = uniqBy(inOrder, ({ text }) => without(slotsIn(text), "hero").join() || text);
  return uniqBy(varied, ({ move }) => move.slug)
    .slice(0, IDEAS_OFFERED)
    .map(({ move, text }) => ({ move, text: fillSlots(text, facts) }));
}

/**
 * The uuids of those whose last move was longest ago. Nobody, if that is everyone. A hit or a Director's move is
 * stored on the star whom it falls on, and is no move of theirs.
 */
export function longestIdle(stars: readonly ActorSnapshot[], movie: string, world: WorldSnapshot): string[] {
  const turns = stars.map((star) => {
    const last = [...cardsIn(star).values()].findLast(
      ({ posted, when }) =>
        posted.slug !== "" && !posted.isDirectors && world.find(when.production)?.uuid === movie,
    );
    return {
      uuid: star.uuid,
      scene: last?.when.scene ?? -1,
      time: last ? world.postedAt(last.posted.message) : 0,
    };
  });
  const [oldest] = sortBy(turns, ["scene", "time"]);
  const idle = turns.filter(({ scene, time }) => scene === oldest?.scene && time === oldest.time);
  return idle.length < stars.length ? idle.map(({ uuid }) => uuid) : [];
}
