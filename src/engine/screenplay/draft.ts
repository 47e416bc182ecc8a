import { uniq } from "es-toolkit";
import type { CardEntries } from "../ledger/card-entries.ts";
import type { SceneSummary, Sentence } from "../ledger/story.ts";
import type { DebtEntry } from "../set/debts.ts";
import {
  isVillain,
  screenName,
  type ActorSnapshot,
  type MadeCard,
  type WorldSnapshot,
} from "../snapshots.ts";
import type { Blow } from "./blows.ts";
import type { Phrasebook, Say } from "./phrasebook.ts";
import type { Scene } from "./played.ts";
import { shortAmong, withoutAside, withoutEpithet } from "./short-names.ts";

/** All that one scene's sentences are made from. */
export interface Footage {
  readonly production: ActorSnapshot;
  readonly scene: Scene;
  readonly summary: SceneSummary;
  readonly cards: readonly MadeCard[];
  /** In the order in which they were made, as far as that is known. */
  readonly blows: readonly Blow[];
  /** The sentences of the scenes before it. */
  readonly earlier: readonly Sentence[];
  /** The debts that were paid in it, in public. */
  readonly paid: readonly DebtEntry[];
  readonly world: WorldSnapshot;
  readonly book: Phrasebook;
  readonly nameOf: (actor: ActorSnapshot) => string;
}

/** Something that a scene could tell. It gets its words only if it is chosen, so that no wording is used up unseen. */
export interface Draft extends Omit<Sentence, "text"> {
  readonly word: (say: Say) => string;
  /** The keys of the cards that it covers, which then need no sentence of their own. */
  readonly covers: readonly string[];
  /** When its last card was posted, or 0 if that is not known. */
  readonly at: number;
}

interface Facts {
  readonly kind: Sentence["kind"];
  /** Tells it from others of its kind in the scene. */
  readonly key?: string;
  readonly heroes?: readonly ActorSnapshot[];
  readonly others?: Sentence["others"];
  /** The uuids of those among `others` who have one. */
  readonly about?: readonly string[];
  readonly cards?: readonly CardEntries[];
}

/** What the story calls someone. A star's character goes by a last name, and a person of plain drama by all of it. */
export function storyName(
  actor: ActorSnapshot,
  production: ActorSnapshot,
  world: WorldSnapshot,
  book: Phrasebook,
): string {
  if (actor.side !== "player") {
    const name = actor.storedIn ? actor.name : book.publicName(actor.uuid);
    return isVillain(actor) ? withoutEpithet(name) : withoutAside(name);
  }
  const cast = production.cast.flatMap((uuid) => world.find(uuid) ?? []).map(screenName);
  return actor.game.hasPlainRecord ? screenName(actor) : shortAmong(screenName(actor), cast);
}

export function draft(footage: Footage, facts: Facts, word: Draft["word"]): Draft {
  const { kind, key = "", heroes = [], others = [], about = [], cards = [] } = facts;
  return {
    id: `${kind} ${footage.scene.first} ${key}`,
    kind,
    heroes: heroes.map((hero) => footage.nameOf(hero)),
    others,
    about: uniq([...heroes.map(({ uuid }) => uuid), ...about]).filter(Boolean),
    covers: cards.map((card) => card.key),
    at: Math.max(0, ...cards.map(({ posted }) => footage.world.postedAt(posted.message))),
    word,
  };
}

export const namesOf = (actors: readonly ActorSnapshot[], footage: Footage): string =>
  footage.book.list(actors.map((actor) => footage.nameOf(actor)));

export const heroesAmong = (blows: readonly Blow[]): ActorSnapshot[] =>
  uniq(blows.flatMap(({ attacker }) => (attacker?.side === "player" ? attacker : [])));

/** The weapon of all these blows, if it is the same. */
export const weaponOf = ([first, ...rest]: readonly Blow[]): Blow["weapon"] =>
  first && rest.every(({ weapon }) => weapon === first.weapon) ? first.weapon : "other";

export const person = (name: string): Sentence["others"][number] => ({ name, count: 1 });

/** "nine Elves", or "one of the Elves". */
export const crowdOf = ({ name, count }: Sentence["others"][number], book: Phrasebook, say: Say): string =>
  say(count === 1 ? "oneOfCrowd" : "crowdOf", { count: book.number(count), crowd: book.plural(name) });
