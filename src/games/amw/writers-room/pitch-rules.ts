// A pitch is a few parts, each of which is rolled, typed or blank. A new pitch rolls every part that is not kept.
//
// Other people write in some of the same places: a player types a title, or the Director drops in a Villain who has
// a name already. So a part is worked out from what is there now and from what the pitch last put there. If the
// pitch rolled "Dead Heat" and the Movie is now called "Hard Badge", somebody typed that, and it is kept.

import * as v from "valibot";
import type { Script } from "../../../engine/schema/content.ts";
import { placesFor, titlesOf } from "./rules.ts";

/** In the order in which they are rolled, since a Villain may bring a name and a scheme with him. */
export const PARTS = [
  "title",
  "tagline",
  "villain",
  "name",
  "scheme",
  "opening",
  "first",
  "second",
  "third",
] as const;
export type PartId = (typeof PARTS)[number];

/** The parts that become ideas in the outline, and the act of each. */
export const SCENES = [
  ["opening", 1],
  ["first", 1],
  ["second", 2],
  ["third", 3],
] as const;

/** These are written to the Movie or to its casting at once. The others wait in the pitch for Action! */
const WRITTEN_AT_ONCE: readonly PartId[] = ["title", "tagline", "villain"];

export const noteSchema = v.object({
  text: v.string(),
  isKept: v.boolean(),
  /** The slug of the Script for which it was rolled. */
  script: v.string(),
  /** The Villain's own name or scheme, which the Director has let this replace. */
  replaces: v.string(),
});

/** What the pitch last did to a part. */
export type Note = v.InferOutput<typeof noteSchema>;

export interface Part {
  readonly text: string;
  readonly isKept: boolean;
}

/**
 * `existing` is what the Movie or its Villain holds for this part now. If it is among `rollable`, a die on another
 * tab gave it, and it is nobody's own words.
 */
export function partOf(
  id: PartId,
  note: Note | undefined,
  existing: string,
  script: string,
  rollable: readonly string[] = [],
): Part {
  const applies = WRITTEN_AT_ONCE.includes(id)
    ? note?.text === existing
    : (existing === "" || note?.replaces === existing) && (note?.isKept || note?.script === script);
  const { text, isKept } = note && applies ? note : { text: existing, isKept: !rollable.includes(existing) };
  return { text, isKept: isKept && text !== "" };
}

const TABLES = {
  tagline: "taglines",
  name: "villainNames",
  scheme: "schemes",
  opening: "openings",
} as const;

/** The opening is action, so a pitch goes on to a talk, a scene for the heart, and then the big finish. */
const PLACES = { first: ["talk"], second: ["love", "grief"], third: ["action"] } as const;

/** All that a part could be rolled as. */
export function tableOf(id: PartId, script: Script): readonly string[] {
  if (id === "title") return titlesOf(script);
  if (id === "villain") return script.villains.map(({ slug }) => slug);
  if (id === "first" || id === "second" || id === "third") return placesFor(script, PLACES[id]);
  return script[TABLES[id]];
}
