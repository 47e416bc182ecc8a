// The game's story so far, as one person has heard it: who is in which movie, which scenes have ended, and what
// waits for whom. Each tab has its own, fed with the writes that the tab has heard of. So it can say at any moment
// what that tab should show, and what a click made there should do.
//
// It takes only names from the system: the keys by which buttons point at steps, offers and hits.

import { sortBy, sumBy, uniqBy } from "es-toolkit";
import type { ShownCard as Card, Step } from "../../src/engine/cards/card.ts";
import { attemptId, offerKey, pickKey, stepKey } from "../../src/engine/ledger/ids.ts";
import type { Source, WriteRequest } from "../host/common/protocol.ts";
import { Books, STORY, type Held, type IsOver, type Time } from "./books.ts";
import { harmOf, hasChanged, type Blow, type Harm, type Shield } from "./harm.ts";
import { Oracle, type Deed } from "./oracle.ts";

/** A write that landed, with what its click had promised. */
export interface Landed {
  write: WriteRequest;
  deeds: Deed[];
  times: Record<string, Time>;
}

export interface NamedStep {
  key: string;
  step: Step;
}

/** An offer or a hit, for one recipient. */
export interface Parcel {
  /** As a button's `data-ref`. */
  ref: string;
  key: string;
  to: string;
  card: Card;
  /** The attempt at the step that sent it. */
  sender: Deed;
  status: "waiting" | "applied" | "undone" | "lapsed";
  /** It asks for an Apply: it waits, or it has changed since it was applied. */
  isDue: boolean;
  /** For a hit that was applied and then undone: when it was applied. */
  takenBack?: Time;
  /** An offer's, less those that have lapsed. */
  effects?: Source[];
  blow?: Blow;
  harm?: Harm;
}

type Sent = Pick<Parcel, "key" | "to" | "effects" | "blow" | "harm">;

export const sureSteps = ({ key, steps }: Card): NamedStep[] =>
  steps.map((step, index) => ({ key: stepKey(key, index), step }));

export const stepsOf = (card: Card): NamedStep[] => [
  ...sureSteps(card),
  ...card.lists.flatMap(({ options }, list) =>
    options.map((step, index) => ({ key: pickKey(card.key, list, index), step })),
  ),
];

export const uuidOf = ({ _id }: Source): string => `Actor.${_id}`;

const DURATIONS = ["scene", "session", "movie"];

export const isPlayers = (sheet: Source | undefined): boolean => ["star", "character"].includes(sheet?.type);

export class Story {
  readonly oracle = new Oracle();
  readonly books: Books;
  /** How many landed writes it has been told of. */
  heard = 0;
  /** The stored actors, as its reader has them now. */
  readonly sheets: () => Source[];
  readonly #cards = new Map<string, Card>();
  readonly #endings = new Map<string, NonNullable<Deed["ends"]>>();

  constructor(atStart: Source[], sheets: () => Source[]) {
    this.books = new Books(atStart);
    this.sheets = sheets;
  }

  hear({ write, deeds, times }: Landed): void {
    this.heard += 1;
    this.books.record(write, times);
    for (const deed of deeds) {
      this.oracle.record(deed);
      if (deed.card) this.#cards.set(deed.card.key, deed.card);
      if (deed.ends) this.#endings.set(deed.name, deed.ends);
    }
  }

  sheet(uuid = ""): Source | undefined {
    const id = uuid.slice("Actor.".length);
    return this.sheets().find(({ _id }) => _id === id);
  }

  /** Without what was lent for an earlier movie. */
  itemsOf(uuid: string): Source[] {
    const items: Source[] = this.sheet(uuid)?.items ?? [];
    const wraps = items.length > 0 ? this.books.of(uuid).wraps : 0;
    return items.filter(({ system }) => (system.movieIndex ?? wraps) === wraps);
  }

  /** The latest movie that has a seat for this star. The two groups share no star. */
  movieOf(star: string): string {
    if (this.sheet(star)?.type === "character") return STORY;
    const id = star.slice("Actor.".length);
    const movie = this.sheets().findLast(({ type, system }) => type === "movie" && id in system.cast);
    return movie ? uuidOf(movie) : "";
  }

  get players(): string[] {
    return this.sheets().filter(isPlayers).map(uuidOf);
  }

  castOf(movie: string): string[] {
    if (movie === STORY) return this.players;
    const seated = Object.keys(this.sheet(movie)!.system.cast).map((_id) => uuidOf({ _id }));
    return seated.filter((uuid) => this.sheet(uuid));
  }

  isWrapped(movie: string): boolean {
    return this.sheet(movie)?.system.phase === "wrapped";
  }

  /** Whether the movie or the story in which a card was made is over for its maker. */
  isArchived({ actor, production, movieIndex }: Card): boolean {
    return this.isWrapped(production) || this.books.of(actor).wraps !== movieIndex;
  }

  /** An ending that was undone has still used up its scene's number. */
  sceneOf(movie: string): number {
    const ended = [...this.#endings.values()].filter((ending) => ending.movie === movie);
    return Math.max(-1, ...ended.map(({ scene }) => scene)) + 1;
  }

  timeOf(star: string): Time {
    const movie = this.movieOf(star);
    return { movie, scene: this.sceneOf(movie), era: this.books.of(star).era };
  }

  readonly isOver: IsOver = ({ movie, scene }, lasts) =>
    this.isWrapped(movie) ||
    [...this.#endings].some(
      ([name, ending]) =>
        ending.movie === movie &&
        ending.scene >= scene &&
        // A movie or a story ends for each star by an entry in their own books.
        lasts !== "movie" &&
        DURATIONS.indexOf(lasts) <= DURATIONS.indexOf(ending.duration) &&
        this.oracle.standing(name),
    );

  /** The Villain, while he is on set. He leaves at Cut! */
  foesIn(movie: string): string[] {
    const { uuid } = this.sheet(movie)!.system.villain;
    const since = this.sheet(uuid) && this.oracle.standing(`${uuid} enters`)?.enters;
    return since && !this.isOver(since, "scene") ? [uuid] : [];
  }

  /** A forward that came of answering a hit is as big as the harm that the answer stops now. */
  held(uuid: string): Held[] {
    return this.books
      .of(uuid)
      .held(this.isOver)
      .flatMap((held) => {
        const amount = held.effect.kind === "bonus" ? this.stoppedBy(held.entry) : undefined;
        if (amount === undefined) return held;
        return amount > 0 ? { ...held, effect: { ...held.effect, amount } } : [];
      });
  }

  /** What the Smooth Point with this entry stops now. There is no answer once its hit has been deleted. */
  stoppedBy(entry: string): number | undefined {
    const reaction = this.card(entry.split("-")[0]);
    const answers = reaction?.kind === "hold" ? reaction.answers : undefined;
    const card = answers?.victim && this.sheet(answers.holder) && this.card(answers.key.split("-")[0]);
    if (!card) return undefined;
    const isAnswered = ({ key, victim }: Blow) => key === answers.key && victim === answers.victim;
    const sender = stepsOf(card)
      .flatMap(({ key }) => this.oracle.standing(key) ?? [])
      .find(({ taken }) => taken!.blows.some(isAnswered));
    if (!sender || this.isCancelled(card)) return 0;
    const { used } = this.#harmOf(card, sender, sender.taken!.blows.find(isAnswered)!);

    return sumBy(used, ({ shield, stopped }) => (entry.startsWith(`${shield.raisedBy}_`) ? stopped : 0));
  }

  isTicked(uuid: string, box: string): boolean {
    return this.books.of(uuid).isTicked(box, this.isOver);
  }

  isCancelled({ key }: Card): boolean {
    return this.oracle.standing(`${key} cancelled`) !== undefined;
  }

  isWithheld({ key }: Card): boolean {
    return this.oracle.standing(key)?.isWithheld === true;
  }

  /** The cards of movies under way, and of every story. Those of a star who has been deleted are gone. */
  get cards(): Card[] {
    return [...this.#cards.values()].filter(
      ({ actor, production }) => !this.isWrapped(production) && this.sheet(actor),
    );
  }

  card(key: string): Card | undefined {
    return this.#cards.get(key);
  }

  /** One star's cards, in the order in which their ledger has them. */
  inOrder(cards: Card[]): Card[] {
    const place = ({ actor, key }: Card) => this.books.of(actor).standing.findIndex(({ id }) => id === key);
    return cards.length > 1 ? sortBy(cards, [place]) : cards;
  }

  /** The cards that answer one hit. A move is tried once, and a hold may be spent again. */
  reactionsTo(hit: string, victim: string): Card[] {
    const answering = [...this.#cards.values()].filter(
      (card) => card.answers?.key === hit && card.answers.victim === victim && !this.isCancelled(card),
    );
    return uniqBy(this.inOrder(answering), ({ kind, key, slug }) => (kind === "hold" ? key : slug));
  }

  #taken(card: Card): NonNullable<Deed["taken"]>[] {
    return stepsOf(card).flatMap(({ key }) => this.oracle.standing(key)?.taken ?? []);
  }

  #harmOf(card: Card, sender: Deed, blow: Blow): Harm {
    const picks = sumBy(this.#taken(card), ({ extraHarm }) => extraHarm);
    const reactions: Shield[] = this.reactionsTo(blow.key, blow.victim)
      .filter((reaction) => !this.isWithheld(reaction))
      .flatMap((reaction) => this.#taken(reaction))
      .flatMap(({ shields }) => shields);
    return harmOf(blow, sender.typedHarm ?? null, picks, reactions);
  }

  /** A hit never lapses at Cut!, and neither does a point. A bonus lapses with the scene that it was for. */
  #sentBy(card: Card, sender: Deed): Sent[] {
    const { time, gifts, blows } = sender.taken!;
    const lasts = (effect: Source) => !effect.lasts || effect.dormant || !this.isOver(time, effect.lasts);
    return [
      ...gifts.map(({ to, effects }) => ({ key: offerKey(sender.name), to, effects: effects.filter(lasts) })),
      ...blows.map((blow) => ({
        key: blow.key,
        to: blow.victim,
        blow,
        harm: this.#harmOf(card, sender, blow),
      })),
    ];
  }

  /** All that a card has sent. What has landed stays in sight, so that it can be undone, even if it is no longer meant. */
  parcelsOf(card: Card): Parcel[] {
    const parcels = new Map<string, Parcel>();
    for (const sender of stepsOf(card).flatMap(({ key }) => this.oracle.attempts(key))) {
      const isStanding = !sender.undone && !this.isCancelled(card);
      const meant = this.#sentBy(card, sender);
      // Two people may choose two castmates for one step at once. The later choice stands.
      const passedOver: Sent[] = card.cast
        .filter((to) => sender.taken!.choice && !meant.some((each) => each.to === to))
        .flatMap((to) => [{ key: offerKey(sender.name) }, ...meant].map((each) => ({ ...each, to })));
      for (const sent of [...meant, ...passedOver].filter(({ to }) => this.sheet(to))) {
        const isMeant = isStanding && meant.includes(sent);
        const ref = `${sent.key} ${sent.to}`;
        const receipt = this.oracle.standing(ref);
        if (!receipt && !isMeant) continue;
        const last = this.oracle.attempts(ref).at(-1);
        const isDismissed = last !== undefined && (last.stepAttempt ?? 0) >= sender.attempt;
        const hasMovedOn = (sender.taken!.wraps[sent.to] ?? 0) !== this.books.of(sent.to).wraps;
        const hasLapsed = this.isWrapped(card.production) || hasMovedOn || sent.effects?.length === 0;
        const status = receipt ? "applied" : hasLapsed ? "lapsed" : isDismissed ? "undone" : "waiting";
        const isStale = isMeant && !hasLapsed && receipt?.harm && hasChanged(receipt.harm, sent.harm!);
        const isDue = status === "waiting" || Boolean(isStale);
        parcels.set(ref, {
          ...sent,
          ref,
          card,
          sender,
          status,
          isDue,
          ...(status === "undone" &&
            last!.harm && { takenBack: this.books.of(sent.to).timeOf(attemptId(sent.key, last!.attempt)) }),
          harm: (!isDue && receipt?.harm) || sent.harm,
        });
      }
    }
    return [...parcels.values()];
  }

  hitsOn(victim: string): Parcel[] {
    return this.inOrder(
      this.cards.filter(({ actor, cast, foes }) => [actor, ...cast, ...foes].includes(victim)),
    )
      .flatMap((card) => this.parcelsOf(card))
      .filter(({ blow, to }) => blow && to === victim);
  }

  hitsWaitingOn(victim: string): Parcel[] {
    return this.hitsOn(victim).filter(({ status }) => status === "waiting");
  }

  /** Whether the scene, or the evening, in which a card was made is over. */
  isPast({ actor, key }: Card, lasts: string): boolean {
    const time = this.books.of(actor).timeOf(key);
    return time !== undefined && this.isOver(time, lasts);
  }
}
