// Fills a bracket around the names that were typed. The cast are spread out so that they meet as late as they can:
// in a field of eight, the first two start at places 0 and 4, and the next two at 2 and 6.

import { maxBy, range } from "es-toolkit";
import { hasBegun, placesIn, type Bracket } from "./rules.ts";

type NamesByPlace = Readonly<Record<string, string>>;

export interface SeededBracket extends Bracket {
  /** What seeding put in each place. Any other name there was typed. */
  readonly seeded: NamesByPlace;
}

/** Only the places that change. */
export type Seeding = Pick<SeededBracket, "fighters" | "seeded">;

/** The round, counting from 1, in which the fighters at two places would meet. */
const meetingRound = (one: number, other: number): number => (one ^ other).toString(2).length;

/** Names that stay where they are: those that were typed, and all of them once a bout has been won. */
function fixedNames(bracket: SeededBracket): string[] {
  const names = range(placesIn(bracket)).map((place) => bracket.fighters[place] ?? "");
  // A bracket that has grown may find a hero's old seed in its new half.
  return names.map((name, place) =>
    name !== bracket.seeded[place] || (hasBegun(bracket) && names.indexOf(name) === place) ? name : "",
  );
}

/** `rivals` are taken in order, though one who was seeded before keeps their place if it is still free. */
export function seed(bracket: SeededBracket, cast: readonly string[], rivals: readonly string[]): Seeding {
  const names = fixedNames(bracket);
  const open = names.flatMap((name, place) => (name ? [] : [place]));
  const free = (): number[] => open.filter((place) => !names[place]);

  for (const hero of cast.filter((name) => !names.includes(name))) {
    const heroes = names.flatMap((name, place) => (cast.includes(name) ? [place] : []));
    const best = maxBy(free(), (place) =>
      Math.min(names.length, ...heroes.map((other) => meetingRound(place, other))),
    );
    if (best !== undefined) names[best] = hero;
  }
  for (const place of free()) {
    const before = bracket.seeded[place] ?? "";
    if (rivals.includes(before) && !names.includes(before)) names[place] = before;
  }
  for (const place of free()) names[place] = rivals.find((name) => !names.includes(name)) ?? "";

  const placed = Object.fromEntries(open.map((place) => [place, names[place] ?? ""]));
  return { fighters: placed, seeded: placed };
}

/** Typing a name that seeding put elsewhere moves it here, and sends this place's fighter there. */
export function enter({ fighters, seeded }: SeededBracket, place: string, name: string): Seeding {
  const from = Object.keys(fighters).find(
    (other) => other !== place && name && fighters[other] === name && seeded[other] === name,
  );
  const swapped = (names: NamesByPlace): NamesByPlace => (from ? { [from]: names[place] ?? "" } : {});
  return { fighters: { ...swapped(fighters), [place]: name }, seeded: { ...swapped(seeded), [place]: "" } };
}
