import { sortBy } from "es-toolkit";
import * as v from "valibot";
import { strongRollsOf } from "../../../engine/ledger/card-entries.ts";
import { castOf, type WorldSnapshot } from "../../../engine/snapshots.ts";
import type { Award, Earnings } from "./rules.ts";

const BEST_ROLLS = 3;
const AWARDS: readonly Award["why"][] = ["camaraderie", "payout", "starPower", "mvp", "session"];

/** One star's line in the credits. */
export interface Credit extends Earnings {
  readonly name: string;
  readonly character: string;
  readonly lead: boolean;
  readonly assistant: string;
  /** Their picture at the wrap, if it is known. */
  readonly img?: string;
  /** The other character in their bond, and what was asked about it. Their seat has the rest. */
  readonly bond?: { readonly partner: string; readonly question: string };
}

export interface BestRoll {
  readonly name: string;
  readonly move: string;
  readonly total: number;
}

/** The saved result of a wrap: what is paid, and what the credits show. Of the ballot it holds only the winner. */
export interface Credits {
  /** The id of the entry that pays each star. */
  readonly id: string;
  readonly cast: readonly Credit[];
  readonly bestRolls: readonly BestRoll[];
  readonly director?: string;
  /** What the Director had promised the story, and never paid off. */
  readonly promises?: readonly string[];
}

const text = v.string();
const integer = v.pipe(v.number(), v.safeInteger());

const creditsSchema = v.object({
  id: v.pipe(text, v.startsWith("wrap-")),
  cast: v.array(
    v.object({
      uuid: text,
      name: text,
      character: text,
      assistant: text,
      img: v.optional(text),
      bond: v.optional(v.object({ partner: text, question: text })),
      awards: v.array(v.object({ why: v.picklist(AWARDS), source: text, xp: integer })),
    }),
  ),
  bestRolls: v.array(v.object({ name: text, move: text, total: integer })),
  director: v.optional(text),
  promises: v.optional(v.array(text)),
});

/** Players own the Movie, so what is stored there may be anything. */
export const areCredits = (stored: unknown): stored is Credits => v.is(creditsSchema, stored);

export function bestRolls(movie: string, world: WorldSnapshot): BestRoll[] {
  const hits = castOf(movie, world).flatMap((star) =>
    strongRollsOf(star, movie, world).map((roll) => ({ name: star.name, ...roll })),
  );
  return sortBy(hits, [({ total }) => -total]).slice(0, BEST_ROLLS);
}
