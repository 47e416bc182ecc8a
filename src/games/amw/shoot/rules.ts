import { sortBy, uniqBy, without } from "es-toolkit";
import { cardsIn } from "../../../engine/ledger/card-entries.ts";
import type { RollStat } from "../../../engine/schema/constants.ts";
import type { Move } from "../../../engine/schema/move.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";
import { stableId } from "../../../engine/stable-id.ts";
import { fillSlots } from "../../../engine/schema/slots.ts";

const IDEAS_OFFERED = 3;

/** What an idea can name. A name that is empty rules out the ideas that need it. */
export type HeroFacts = Readonly<Record<"hero" | "gear" | "lover" | "bond", string>>;

export interface MissIdea {
  readonly move: Move;
  readonly text: string;
}

const slotsIn = (text: string): string[] => [...text.matchAll(/\{(\w+)\}/g)].map(([, slot = ""]) => slot);

/**
 * Three ways to answer a miss, each from another move and, if it can be, about another thing of the hero's. Those
 * that suit the stat rolled come first. `seed` shuffles the rest, so the same card always offers the same three.
 */
export function ideasFor(moves: readonly Move[], facts: HeroFacts, stat: RollStat, seed: string): MissIdea[] {
  const known = new Set(Object.entries(facts).flatMap(([slot, name]) => (name ? slot : [])));
  const usable = moves
    .flatMap((move) =>
      move.ideas.map((idea) => ({ move, ...idea, about: without(slotsIn(idea.text), "hero").join() })),
    )
    .filter(({ text }) => slotsIn(text).every((slot) => known.has(slot)));
  const ranked = sortBy(usable, [
    ({ about }) => Number(about === ""),
    ({ stats }) => (stats.includes(stat) ? 0 : stats.length === 0 ? 1 : 2),
    ({ text }) => stableId(`${text} ${seed} ${text}`),
  ]);
  const varied = uniqBy(
    uniqBy(ranked, ({ move }) => move.slug),
    ({ about }) => about,
  );
  const personal = varied.filter(({ about }) => about !== "");
  return uniqBy([...personal, ...ranked], ({ move }) => move.slug)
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
