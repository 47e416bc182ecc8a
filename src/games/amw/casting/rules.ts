import { sortBy, uniq } from "es-toolkit";
import { changesFor } from "../../../engine/effects/changes.ts";
import { findChosen } from "../../../engine/identity.ts";
import type { Change } from "../../../engine/ledger/change.ts";
import { eventOf } from "../../../engine/rolls/availability.ts";
import type { Gear, Script } from "../../../engine/schema/content.ts";
import type { Move } from "../../../engine/schema/move.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";
import { shuffled } from "./shuffle-rules.ts";

/** One star's choices for a movie. Any of them may be blank. Action! turns them into a role. */
export interface Seat {
  readonly order: number;
  readonly character: string;
  /** The uuid of the Script from which `move` and `kit` were chosen. Blank means the Movie's own. */
  readonly script: string;
  readonly move: string;
  /** A `KitChoice`'s id, or its place in the Script. */
  readonly kit: string;
  readonly highlight: string;
  readonly relationship: string;
  /** The id of the other star in the relationship. */
  readonly partner: string;
  /** The answer to the question that the relationship raises. */
  readonly answer: string;
  /** In a sequel: how a character who died is back. */
  readonly comeback: string;
  /** The star was taken out of the cast. The seat is kept, in case they come back. */
  readonly isOut: boolean;
  /** It has changed since the star's role was made from it. */
  readonly isChanged: boolean;
}

/** In full, since V14 may give no defaults to a new entry inside an update. */
export const EMPTY_SEAT: Seat = {
  order: 0,
  character: "",
  script: "",
  move: "",
  kit: "",
  highlight: "",
  relationship: "",
  partner: "",
  answer: "",
  comeback: "",
  isOut: false,
  isChanged: false,
};

export interface Candidate {
  readonly id: string;
  readonly starPower: number;
  /** The numbers of the movies that this star was cast to lead. */
  readonly led: readonly number[];
}

/** Everyone leads once before anyone leads twice, and Star Power orders the line. Several may be level at its head. */
export function nextInLine(candidates: readonly Candidate[]): string[] {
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
  const most = Math.max(...line.map(({ starPower }) => starPower));
  return line.filter(({ starPower }) => starPower === most).map(({ id }) => id);
}

/** `seed` rolls off a tie. */
export const suggestLead = (candidates: readonly Candidate[], seed: string): string | undefined =>
  shuffled(nextInLine(candidates), String, seed)[0];

/** Why a star may not take a Script move. Keys under `AMW.Refusal`. */
export type MoveBar = "full" | "owned" | "notForLead";

export interface ChoosingStar {
  readonly id: string;
  readonly isLead: boolean;
  /** The slugs of the moves that the star has for good. These take up no place. */
  readonly permanent: readonly string[];
}

/** By each star's id, the slug of the Script move that they have chosen. */
export type ChosenMoves = Readonly<Record<string, Pick<Seat, "move">>>;

export function placesLeft(move: Move, chosen: ChosenMoves): number {
  return move.taking.takers - Object.values(chosen).filter((seat) => seat.move === move.slug).length;
}

export function barToTaking(move: Move, star: ChoosingStar, chosen: ChosenMoves): MoveBar | null {
  if (star.permanent.includes(move.slug)) return "owned";
  if (star.isLead && !move.taking.leadMayTake) return "notForLead";
  const ownPlace = Number(chosen[star.id]?.move === move.slug);
  return placesLeft(move, chosen) + ownPlace > 0 ? null : "full";
}

/** What a move pays as it is taken at casting, if anything. It has then had its use. */
export function signingBonusFor(move: Move, star: ActorSnapshot, world: WorldSnapshot): Change[] {
  if (eventOf(move) !== "cast") return [];
  const pay = move.always.effects.flatMap((effect) => changesFor(effect, star, world, move));
  return move.oncePer === "none" ? pay : [...pay, { op: "use", key: move.slug, duration: move.oncePer }];
}

export interface KitChoice {
  /** The kit's slug, and for a borrowed kit the other Script's and its kit's: `ai-powered-gear/the-cop-movie/swat`. */
  readonly id: string;
  /** The same with each kit's place in its Script, as macros name it: `5/the-cop-movie/1`. */
  readonly place: string;
  readonly name: string;
  /** The name of the borrowed kit, if it is one. */
  readonly borrowed: string;
  readonly gear: readonly Gear[];
}

export function kitChoices(script: Script, others: readonly Script[]): KitChoice[] {
  return script.kits.flatMap(({ name, slug, gear, borrowedWith }, index): KitChoice[] => {
    if (borrowedWith.length === 0) return [{ id: slug, place: String(index), name, borrowed: "", gear }];
    return others
      .filter((other) => other.slug !== script.slug)
      .flatMap((other) =>
        other.kits.map((kit, place) => ({
          id: `${slug}/${other.slug}/${kit.slug}`,
          place: `${index}/${other.slug}/${place}`,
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

/** What a Movie's Script puts on offer. */
export interface ScriptOptions {
  /** Blank if no Script has been chosen. */
  readonly uuid: string;
  /** Nothing, if none has been chosen or it cannot be found. */
  readonly script: Script | undefined;
  /** Those that this user is offered. */
  readonly kits: readonly KitChoice[];
  /** Those that would be borrowed from a Script that is hidden from this user. */
  readonly hiddenKits: readonly KitChoice[];
}

/** What a seat's stored choices mean today. A choice that is missing was made, but cannot be found. */
export interface SeatChoices {
  readonly move: Move | undefined;
  readonly kit: KitChoice | undefined;
  readonly isMoveMissing: boolean;
  readonly isKitMissing: boolean;
}

/** A choice from another Script counts as blank while this one lacks it, and is there again on going back. */
export function choicesIn({ uuid, script, kits, hiddenKits }: ScriptOptions, seat: Seat): SeatChoices {
  const isFromHere = uuid !== "" && [uuid, ""].includes(seat.script);
  const move = findChosen(script?.moves ?? [], seat.move, script?.redirects);
  const kit = [...kits, ...hiddenKits].find(
    ({ id, place }) => id === seat.kit || (isFromHere && place === seat.kit),
  );
  return {
    move,
    kit,
    isMoveMissing: isFromHere && seat.move !== "" && !move,
    isKitMissing: isFromHere && seat.kit !== "" && !kit,
  };
}

/** The star with whom a new bond is made: the partner of the old one while they are in the cast, or else the next. */
export function partnerFor(id: string, seat: Seat, cast: readonly string[]): string {
  if (seat.relationship && cast.includes(seat.partner)) return seat.partner;
  return cast[(cast.indexOf(id) + 1) % cast.length] ?? id;
}

/** The book's tables have a row for each total of 2d6. */
const TWO_DICE = { rows: 11, lowest: 2 };

/** A table of any other length is rolled with one die of as many sides. */
export const relationshipDice = ({ relationships: { length } }: Script): string =>
  length === TWO_DICE.rows ? "2d6" : `1d${length}`;

export const relationshipFor = ({ relationships }: Script, total: number): string =>
  relationships[total - (relationships.length === TWO_DICE.rows ? TWO_DICE.lowest : 1)] ?? "";
