// The lines by which a movie's stars are remembered, on the ballot and in the credits.

import { sortBy, uniq } from "es-toolkit";
import { cardsIn } from "../../../engine/ledger/card-entries.ts";
import type { Quote } from "../../../engine/ledger/story.ts";
import { scenesOf } from "../../../engine/screenplay/played.ts";
import { quotesIn } from "../../../engine/screenplay/summary.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";

/** Every kept line and moment, in the order of the movie. A hidden roll's line is never kept. */
export const keptQuotes = (movie: ActorSnapshot, world: WorldSnapshot): Quote[] =>
  scenesOf(movie)
    .flatMap((scene) => quotesIn(movie, scene, world))
    .flatMap(({ quote }) => quote ?? []);

/** What a star said on their best roll. Among equals it is the latest, since a movie saves its best for last. */
export function bestLineOf(star: ActorSnapshot, quotes: readonly Quote[]): string {
  const totalOf = ({ card }: Quote): number => cardsIn(star).get(card)?.posted.strongTotal ?? 0;
  const own = quotes.filter(({ speaker }) => speaker === star.uuid);
  return sortBy(own, [totalOf]).at(-1)?.text ?? "";
}

/** At most this many, in the order said: those in `best` first, then each other speaker's last, then the latest. */
export function linesForCredits(quotes: readonly Quote[], best: readonly string[], most: number): Quote[] {
  const latest = quotes.toReversed();
  const ranked = uniq([
    ...best.flatMap((line) => latest.find(({ text }) => text === line) ?? []),
    ...uniq(latest.map(({ name }) => name)).flatMap((who) => latest.find(({ name }) => name === who) ?? []),
    ...latest,
  ]).slice(0, most);
  return quotes.filter((quote) => ranked.includes(quote));
}
