import { sortBy, uniq } from "es-toolkit";
import { changesFor } from "../../../engine/effects/changes.ts";
import type { Change } from "../../../engine/ledger/entries.ts";
import { eventOf } from "../../../engine/rolls/availability.ts";
import type { Gear, Script } from "../../../engine/schema/content.ts";
import type { Move } from "../../../engine/schema/move.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";
import { stableId } from "../../../engine/stable-id.ts";

/** One star's choices for a movie. Any of them may be blank. */
export interface Seat {
  readonly order: number;
  readonly character: string;
  readonly move: string;
  /** A kit's place in the Script, and for a borrowed kit the other Script and its kit: `5/the-cop-movie/1`. */
  readonly kit: string;
  readonly highlight: string;
  readonly relationship: string;
}

export interface Candidate {
  readonly id: string;
  readonly starPower: number;
  /** The numbers of the movies that this star was cast to lead. */
  readonly led: readonly number[];
}

/** Everyone leads once before anyone leads twice. Star Power orders the line, and `seed` rolls off a tie. */
export function suggestLead(candidates: readonly Candidate[], seed: string): string | undefined {
  const turns = sortBy(
    candidates.flatMap(({ id, led }) => led.map((movie) => ({ id, movie }))),
    ["movie"],
  );
  const hasLed = new Set<string>();
  for (const { id } of turns) {
    // A second turn shows that a new round had begun, whoever has joined since.
    if (hasLed.has(id)) hasLed.clear();
    hasLed.add(id);
    if (hasLed.size === candidates.length) hasLed.clear();
  }
  const untried = candidates.filter(({ led }) => led.length === 0);
  const line = untried.length > 0 ? untried : candidates.filter(({ id }) => !hasLed.has(id));
  return sortBy(line, [({ starPower }) => -starPower, ({ id }) => stableId(`${id} ${seed} ${id}`)])[0]?.id;
}

export type MoveBar = "full" | "owned" | "notForLead";

export interface Taker {
  readonly id: string;
  readonly isLead: boolean;
  /** The slugs of the moves that the star has for good. These take up no place. */
  readonly permanent: readonly string[];
}

export function placesLeft(move: Move, seats: Readonly<Record<string, Seat>>): number {
  return move.taking.takers - Object.values(seats).filter((seat) => seat.move === move.slug).length;
}

export function barToTaking(move: Move, taker: Taker, seats: Readonly<Record<string, Seat>>): MoveBar | null {
  if (taker.permanent.includes(move.slug)) return "owned";
  if (taker.isLead && !move.taking.leadMayTake) return "notForLead";
  const ownPlace = Number(seats[taker.id]?.move === move.slug);
  return placesLeft(move, seats) + ownPlace > 0 ? null : "full";
}

/** What a move pays as it is taken at casting, if anything. It has then had its use. */
export function welcomeFor(move: Move, star: ActorSnapshot, world: WorldSnapshot): Change[] {
  if (eventOf(move) !== "cast") return [];
  const pay = move.always.effects.flatMap((effect) => changesFor(effect, star, world, move));
  return move.oncePer === "none" ? pay : [...pay, { op: "use", key: move.slug, duration: move.oncePer }];
}

export interface KitChoice {
  readonly id: string;
  readonly name: string;
  /** The name of the borrowed kit, if it is one. */
  readonly borrowed: string;
  readonly gear: readonly Gear[];
}

export function kitChoices(script: Script, others: readonly Script[]): KitChoice[] {
  return script.kits.flatMap(({ name, gear, borrowedWith }, index): KitChoice[] => {
    if (borrowedWith.length === 0) return [{ id: String(index), name, borrowed: "", gear }];
    return others
      .filter(({ slug }) => slug !== script.slug)
      .flatMap((other) =>
        other.kits.map((kit, place) => ({
          id: `${index}/${other.slug}/${place}`,
          name,
          borrowed: kit.name,
          gear: kit.gear.map((piece) => ({
            ...piece,
            qualities: uniq([...piece.qualities, ...borrowedWith]),
          })),
        })),
      );
  });
}

const LOWEST_ROLL = 2;

export const relationshipFor = (script: Script, total: number): string =>
  script.relationships[total - LOWEST_ROLL] ?? "";

/** `random` gives a number from 0 up to 1. */
export function suggestTitle({ titleStarts, titleEnds, name }: Script, random: () => number): string {
  const pick = (words: readonly string[]): string => words[Math.floor(random() * words.length)] ?? "";
  return `${pick(titleStarts)} ${pick(titleEnds)}`.trim() || name;
}
