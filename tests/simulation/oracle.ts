// What the clicks should have come to. A click promises deeds, and they count when its write lands.
//
// Two tabs that press one Apply promise the same attempt at the same deed, so it counts once. A tab that has heard
// of its Undo promises the next attempt.

import { countBy } from "es-toolkit";
import type { ShownCard } from "../../src/engine/cards/card.ts";
import type { Source } from "../host/common/protocol.ts";
import { changesOf, type Books, type Numbers, type Time } from "./books.ts";
import type { Blow, Harm, Shield } from "./harm.ts";

export const BY_HAND = "the table";

/** What taking a step of a card sets going. */
interface Taken {
  /** The castmate who was chosen for it, or "". */
  choice: string;
  time: Time;
  /** How many movies or stories each star had finished. What is sent to one lapses with the next. */
  wraps: Record<string, number>;
  gifts: { to: string; effects: Source[] }[];
  blows: Blow[];
  /** What it adds to the hits of its own card. */
  extraHarm: number;
  /** What it takes off the hit that its card answers. */
  shields: Shield[];
  /** It makes its star the victim of the hit that its card answers. */
  stepsIn: boolean;
}

/** One attempt at one thing, such as a pick or the Apply of a hit. A later deed adds its fields to an earlier one's. */
export interface Deed {
  name: string;
  attempt: number;
  undone?: true;
  /** A card's key, or `BY_HAND`. */
  cause?: string;
  target?: string;
  /** The id of its entry in its target's ledger, if it can be undone. */
  entry?: string;
  /** The changes that its target's ledger must show, such as "harm 2". */
  marks?: string[];

  /** On a card's first write. */
  card?: ShownCard;
  /** Its effects wait, because it is a hidden roll that has not been released. */
  isWithheld?: boolean;
  /** It would tell a hidden roll's result to someone who may not know it. */
  tells?: string;
  /** On a step. */
  taken?: Taken;
  typedHarm?: number | null;
  /** The ids of the shields that had gone to other hits by the time that its own was edited. */
  lostShields?: string[];
  /** On an Apply or a dismissal: the attempt at the step that it answers. */
  stepAttempt?: number;
  /** On a receipt that is undone: it was not dismissed. */
  waitsAgain?: true;
  /** The date of its entry, if that is not the present of its target. */
  time?: Time;
  /** On the Apply of a corrected hit: the id of the entry whose place it takes. */
  replaces?: string;
  /** On a strike: the actor and the key of the card. */
  strikes?: [string, string];
  /** The time of that card, if it has no entry to give one. */
  strikesAt?: Time;
  /** On a duplicate: what it must start with. */
  copy?: { numbers: Numbers; wraps: number };
  /** Its target is the Movie that its click makes. */
  isForSequel?: true;
  /** On the Apply of a hit. */
  harm?: Harm;
  /** The rules may land it unasked. It is owed only if the request has an entry with this id. */
  ifSent?: string;
  /** A hidden roll's first write may hold its effects back or not. This deed is owed in one of the two cases. */
  ifWithheld?: boolean;
  /** On a Villain's entrance. */
  enters?: Time;
  /** On Cut! or the end of an evening. */
  ends?: { movie: string; scene: number; duration: string };
}

function markOf({ op, counter, amount, effect, id }: Source): string[] {
  const marks: Record<string, string> = {
    add: `${counter} ${amount}`,
    hold: `hold ${amount}`,
    regain: `regain ${amount}`,
    gain: gainMark(effect ?? {}),
    spend: `spend ${id}`,
    spare: "",
    "open-death": "",
  };
  return [marks[op] ?? op].filter(Boolean);
}

export const gainMark = ({ kind, amount = "" }: Source): string => `gain ${kind} ${amount}`;

export class Oracle {
  readonly #attempts = new Map<string, readonly Deed[]>();
  /** How many suppositions are under way. */
  supposed = 0;

  record(deed: Deed): void {
    const attempts = [...this.attempts(deed.name)];
    attempts[deed.attempt] = { ...attempts[deed.attempt], ...deed };
    this.#attempts.set(deed.name, attempts);
  }

  attempts(name: string): readonly Deed[] {
    return this.#attempts.get(name) ?? [];
  }

  /** Names the attempt that stands, or else the one to make next. */
  current(name: string): Deed {
    let attempt = 0;
    while (this.attempts(name)[attempt]?.undone) attempt += 1;
    return { name, attempt };
  }

  standing(name: string): Deed | undefined {
    return this.attempts(name).find((deed) => !deed.undone);
  }

  /** The deed that stands behind an entry. */
  behind(target: string, entry: string): Deed | undefined {
    return [...this.#attempts.values()].flat().find((deed) => deed.target === target && deed.entry === entry);
  }

  /** Answers a question as if these deeds had been done. */
  supposing<T>(deeds: Deed[], question: () => T): T {
    const before = deeds.map(({ name }) => [name, this.attempts(name)] as const);
    for (const deed of deeds) this.record(deed);
    this.supposed += 1;
    const answer = question();
    this.supposed -= 1;
    for (const [name, attempts] of before) this.#attempts.set(name, attempts);
    return answer;
  }

  get marks(): string[] {
    return [...this.#attempts.keys()]
      .flatMap((name) => this.standing(name) ?? [])
      .flatMap(({ marks = [], cause, target }) =>
        marks.map((mark) => `"${mark}" from ${cause} on ${target}`),
      );
  }

  /** Compares the deeds that stand with the entries that do. */
  audit(books: Books, cardKeys: Set<string>): { lost: string[]; doubled: string[] } {
    const found = [...books.accounts].flatMap(([target, { standing }]) =>
      standing.flatMap(({ id, entry }) => {
        // What mends an overdrawn count is checked as it is sent.
        if (entry.why === "shortfall") return [];
        const [key] = id.split("-");
        return changesOf(entry)
          .flatMap(markOf)
          .map((mark) => `"${mark}" from ${cardKeys.has(key) ? key : BY_HAND} on ${target}`);
      }),
    );
    const beyond = (more: string[], fewer: string[]): string[] => {
      const left = countBy(fewer, (line) => line);
      return more.filter((line) => !(left[line]-- > 0));
    };
    return { lost: beyond(this.marks, found), doubled: beyond(found, this.marks) };
  }
}
