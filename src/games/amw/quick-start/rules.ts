// What Quick start chooses for a blank. Every choice is one that a player could have made by the book.
//
// Nothing here is random. A seed, which is the Movie's id, shuffles each list, so every movie gets another cast,
// while a Quick start that is cut off, or pressed in two tabs, arrives at the same one.

import { minBy, sortBy } from "es-toolkit";
import * as v from "valibot";
import { AMW_STATS, type AmwStat } from "../../../engine/schema/constants.ts";
import type { Playbook } from "../../../engine/schema/content.ts";
import { barToTaking, type ChoosingStar, type ScriptOptions, type Seat } from "../casting/rules.ts";
import { leastTaken, shuffled } from "../casting/shuffle-rules.ts";
import { namesFor } from "../faces/name-rules.ts";

export interface Contract {
  readonly playbook: Playbook;
  /** The place of one of the playbook's lines of stats. */
  readonly array: number;
  readonly moves: readonly string[];
}

/** No two stars share a playbook, so this gives nothing once all are `taken`. `owned` are moves that the star has. */
export function readyContract(
  playbooks: readonly Playbook[],
  taken: readonly string[],
  owned: readonly string[],
  seed: string,
): Contract | undefined {
  const free = playbooks.filter(({ slug }) => !taken.includes(slug));
  const [playbook] = shuffled(free, ({ slug }) => slug, seed);
  if (!playbook) return undefined;
  const [array = 0] = shuffled([...playbook.statArrays.keys()], String, seed);
  const open = playbook.moves.filter(({ slug, taking }) => !taking.automatic && !owned.includes(slug));
  const moves = shuffled(open, ({ slug }) => slug, seed).slice(0, playbook.picks);
  return { playbook, array, moves: moves.map(({ slug }) => slug) };
}

/** The choices of a seat. Each is "" until it is made. */
export interface Part {
  readonly character: string;
  readonly move: string;
  readonly kit: string;
  readonly highlight: string;
  readonly relationship: string;
}

export interface CastMember extends ChoosingStar {
  readonly stats: Readonly<Record<AmwStat, number>>;
  readonly primaryStat: string;
  readonly img: string;
  readonly part: Part;
}

function moveFor(
  star: CastMember,
  cast: readonly CastMember[],
  options: ScriptOptions,
  seed: string,
): string {
  const chosen = Object.fromEntries(cast.map(({ id, part }) => [id, part]));
  const legal = (options.script?.moves ?? []).filter((move) => !barToTaking(move, star, chosen));
  // A move that the Lead may not take changes who can die, so it is left to the table while there is any other.
  const plain = legal.filter(({ taking }) => taking.leadMayTake);
  const slugs = (plain.length > 0 ? plain : legal).map(({ slug }) => slug);
  const taken = cast.map(({ part }) => part.move);
  return leastTaken(slugs, taken, seed);
}

/** The star's best stat after their primary, where a tick is likeliest. */
function highlightFor({ stats, primaryStat }: CastMember, seed: string): string {
  const others = AMW_STATS.filter((stat) => stat !== primaryStat);
  return primaryStat ? (minBy(shuffled(others, String, seed), (stat) => -stats[stat]) ?? "") : "";
}

/** The cast with every blank filled, and the Lead choosing first. What is already chosen is kept. */
export function fillParts(given: readonly CastMember[], options: ScriptOptions, seed: string): CastMember[] {
  const { script } = options;
  const kits = options.kits.filter(({ borrowed }) => !borrowed).map(({ id }) => id);
  const bonds = given.length > 1 ? (script?.relationships ?? []) : [];
  let cast = [...given];
  for (const star of sortBy(given, [({ isLead }) => Number(!isLead)])) {
    const ownSeed = `${seed} ${star.id}`;
    const orOneOf = (field: keyof Part, entries: readonly string[]): string =>
      star.part[field] ||
      leastTaken(
        entries,
        cast.map(({ part }) => part[field]),
        ownSeed,
      );
    const characters = cast.map(({ part }) => part.character);
    const part: Part = {
      character: orOneOf("character", namesFor(star.img, script?.heroNames ?? [], characters)),
      move: star.part.move || moveFor(star, cast, options, ownSeed),
      kit: orOneOf("kit", kits),
      highlight: star.part.highlight || highlightFor(star, ownSeed),
      relationship: orOneOf("relationship", bonds),
    };
    cast = cast.map((each) => (each === star ? { ...star, part } : each));
  }
  return cast;
}

/** The choices of a seat that come from the Script. */
const FROM_SCRIPT = ["character", "move", "kit", "relationship"] as const;

/** By each star's id, what Quick start last chose for them. */
export const picksSchema = v.record(v.string(), v.record(v.string(), v.string()));
export type Picks = v.InferOutput<typeof picksSchema>;

/** The choices of a seat that are still as Quick start made them. A bond whose question was answered is the player's. */
export const untouchedIn = (seat: Seat, picks: Picks[string] = {}): (keyof Part)[] =>
  FROM_SCRIPT.filter(
    (field) => seat[field] === picks[field] && !(field === "relationship" && seat.answer !== ""),
  );
