// The game's story so far, as one person has heard it: who is in which movie, which scenes have ended, and what
// waits for whom. Each tab has its own, fed with the writes that the tab has heard of. So it can say at any moment
// what that tab should show, and what a click made there should do.
//
// It takes only names from the system: the keys by which buttons point at steps, offers and hits.

import { memoize, sortBy, sumBy, uniqBy } from "es-toolkit";
import type { ShownCard as Card, Step } from "../../src/engine/cards/card.ts";
import { defendedKey, offerKey, pickKey, stepKey } from "../../src/engine/ledger/ids.ts";
import type { Source, WriteRequest } from "../host/common/protocol.ts";
import { Account, Books, STORY, type Held, type IsOver, type Numbers, type Time } from "./books.ts";
import { harmOf, type Blow, type Harm, type Shield } from "./harm.ts";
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
  /** It was applied or dismissed in a scene that is now final. */
  isFinal: boolean;
  /** An offer's, less those that have lapsed. */
  effects?: Source[];
  blow?: Blow;
  /** The keys of the reactions by which a hit came to its victim. */
  defenses?: string[];
  harm?: Harm;
}

type Sent = Pick<Parcel, "key" | "to" | "effects" | "blow" | "harm" | "defenses"> & {
  /** Someone else has taken the hit. */
  isPassedOn?: boolean;
};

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
  /** The uuids of the duplicates. */
  readonly copies = new Set<string>();
  readonly #readSheets: () => Source[];
  // These three are worked out when they are first asked for, and kept until the next write is heard.
  #sheets: Map<string, Source> | undefined;
  readonly #parcels = new Map<string, Parcel[]>();
  #finality: ((time: Time) => boolean) | undefined;
  readonly #cards = new Map<string, Card>();
  /** By the key of the hit that they answer. */
  readonly #answers = new Map<string, Card[]>();
  readonly #endings = new Map<string, NonNullable<Deed["ends"]>>();

  constructor(atStart: Source[], sheets: () => Source[]) {
    this.books = new Books(atStart);
    this.#readSheets = sheets;
  }

  hear({ write, deeds, times }: Landed): void {
    this.heard += 1;
    this.#sheets = this.#finality = undefined;
    this.#parcels.clear();
    this.books.record(write, times);
    if (write.type === "Actor" && write.action === "create" && !deeds.some(({ copy }) => copy))
      for (const made of write.data)
        for (const _id of Object.keys(made.system.cast ?? {}))
          this.books.of(uuidOf({ _id })).goOnTo(uuidOf(made));
    for (const deed of deeds) {
      this.oracle.record(deed);
      if (deed.card) this.#add(deed.card);
      if (deed.ends) this.#endings.set(deed.name, deed.ends);
      if (deed.time) this.books.of(deed.target!).redate(deed.entry!, deed.time);
      if (!deed.copy) continue;
      this.copies.add(uuidOf(write.data[0]));
      this.books.accounts.set(uuidOf(write.data[0]), new Account(deed.copy.numbers, deed.copy.wraps));
    }
  }

  #add(card: Card): void {
    const hit = !this.#cards.has(card.key) && card.answers?.key;
    if (hit) this.#answers.set(hit, [...(this.#answers.get(hit) ?? []), card]);
    this.#cards.set(card.key, card);
  }

  /** The stored actors by uuid, as its reader has them now. */
  get #stored(): Map<string, Source> {
    return (this.#sheets ??= new Map(this.#readSheets().map((sheet) => [uuidOf(sheet), sheet])));
  }

  sheets(): Source[] {
    return [...this.#stored.values()];
  }

  sheet(uuid = ""): Source | undefined {
    return this.#stored.get(uuid);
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

  /**
   * Whether a scene is final, by what has been heard so far. It is once a later scene has a card, struck or not, or
   * has ended. All of a movie is once its cast has gone on to the next. A deleted star takes their cards with them.
   */
  get finality(): (time: Time) => boolean {
    if (this.#finality) return this.#finality;
    const dates = [
      ...this.#endings.values(),
      ...[...this.#cards.values()]
        .filter(({ actor }) => this.sheet(actor))
        .flatMap(({ actor, key }) => this.books.of(actor).timeOf(key) ?? []),
    ];
    const cuts = [...this.#endings].flatMap(([name, ending]) => (this.oracle.standing(name) ? ending : []));
    const current = this.players.map((star) => this.movieOf(star));
    const lastFinal = memoize((movie: string) => {
      if (movie && !current.includes(movie)) return Infinity;
      const isPassed = (cut: (typeof cuts)[number]) =>
        cut.movie === movie && dates.some((date) => date.movie === movie && date.scene > cut.scene);
      return Math.max(-1, ...cuts.filter(isPassed).map(({ scene }) => scene));
    });
    return (this.#finality = ({ movie, scene }) => scene <= lastFinal(movie));
  }

  isEntryFinal(uuid: string, id: string): boolean {
    const time = this.books.of(uuid).timeOf(id);
    return time !== undefined && (this.finality(time) || this.books.of(uuid).isWrappedAway(id));
  }

  /** The scenes of a movie whose endings stand, oldest first. */
  endingsOf(movie: string): NonNullable<Deed["ends"]>[] {
    const standing = [...this.#endings].filter(
      ([name, each]) => each.movie === movie && this.oracle.standing(name),
    );
    return sortBy(
      standing.map(([, ending]) => ending),
      ["scene"],
    );
  }

  /** By move: the holds that a star starts with and has gained, less those spent. Two writes that cross can overdraw it. */
  holdsOf(uuid: string, account = this.books.of(uuid), isOver = this.isOver): Numbers {
    const holds = account.holds(isOver);
    const pools = this.itemsOf(uuid).filter(({ system }) => system.hold?.options?.length > 0);
    return Object.fromEntries(
      pools.map(({ system: { slug, hold } }) => {
        const { earned, spent } = holds[slug] ?? { earned: 0, spent: 0 };
        return [slug, Math.min((hold.start ?? 0) + earned, hold.most || Infinity) - spent];
      }),
    );
  }

  /** The Villain, while he is on set. He leaves at Cut! */
  foesIn(movie: string): string[] {
    const { uuid } = this.sheet(movie)!.system.villain;
    const since = this.sheet(uuid) && this.oracle.standing(`${uuid} enters`)?.enters;
    return since && !this.isOver(since, "scene") ? [uuid] : [];
  }

  held(uuid: string): Held[] {
    return this.books.of(uuid).held(this.isOver);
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

  /** The cards that answer one hit. Each star tries a move once, and may spend a hold again. */
  reactionsTo(hit: string, victim: string): Card[] {
    const answering = (this.#answers.get(hit) ?? []).filter(
      (card) => card.answers!.victim === victim && !this.isCancelled(card),
    );
    return (answering.length > 0 ? this.players : []).flatMap((star) =>
      uniqBy(this.inOrder(answering.filter(({ actor }) => actor === star)), ({ kind, key, slug }) =>
        kind === "hold" ? key : slug,
      ),
    );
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
    const shields = blow.shields.filter(({ held }) => !sender.lostShields?.includes(held!));
    return harmOf({ ...blow, shields }, sender.typedHarm ?? null, picks, reactions);
  }

  /**
   * A hit, and the same hit on each who has stepped in for its victim, before it was made or since. It falls on whoever
   * has applied it, or else on the first of them.
   */
  #passing(card: Card, sender: Deed, blow: Blow, defenses: string[] = [], isPassedOn = false): Sent[] {
    const { key, victim, defender } = blow;
    const later = this.reactionsTo(key, victim)
      .filter((each) => !this.isWithheld(each) && this.#taken(each).some(({ stepsIn }) => stepsIn))
      .map((each) => ({ uuid: each.actor, promise: undefined, by: [each.key] }));
    const defenders = defender && this.sheet(defender.uuid) ? [{ ...defender, by: [] }] : later;
    const passed = defenders.map(({ uuid, promise, by }) => ({
      blow: { ...blow, key: defendedKey(key, victim), victim: uuid, defender: undefined, promise },
      defenses: [...defenses, ...by],
    }));
    const hasLanded = (each: Blow) => this.oracle.standing(`${each.key} ${each.victim}`);
    const taker = [blow, ...passed.map((each) => each.blow)].find(hasLanded) ?? passed[0]?.blow ?? blow;
    const harm = this.#harmOf(card, sender, blow);
    return [
      { key, to: victim, blow, harm, defenses, isPassedOn: isPassedOn || taker !== blow },
      ...passed.flatMap((each) =>
        this.#passing(card, sender, each.blow, each.defenses, isPassedOn || taker !== each.blow),
      ),
    ];
  }

  /** A hit never lapses at Cut!, and neither does a point. A bonus lapses with the scene that it was for. */
  #sentBy(card: Card, sender: Deed): Sent[] {
    const { time, gifts, blows } = sender.taken!;
    const lasts = (effect: Source) => !effect.lasts || effect.dormant || !this.isOver(time, effect.lasts);
    return [
      ...gifts.map(({ to, effects }) => ({ key: offerKey(sender.name), to, effects: effects.filter(lasts) })),
      ...blows.flatMap((blow) => this.#passing(card, sender, blow)),
    ];
  }

  /** A defender takes a hit in the story that they are in as they step in. */
  #wrapsBehind({ defenses = [] }: Sent, sender: Deed): Record<string, number> {
    const defense =
      defenses.length > 0 &&
      stepsOf(this.card(defenses.at(-1)!)!).flatMap(({ key }) => this.oracle.standing(key) ?? []);
    return (defense ? defense.find(({ taken }) => taken!.stepsIn)! : sender).taken!.wraps;
  }

  /** All that a card has sent. What has landed stays in sight, so that it can be undone, even if it is no longer meant. */
  parcelsOf(card: Card): Parcel[] {
    if (this.oracle.supposed > 0) return this.#workOutParcels(card);
    if (!this.#parcels.has(card.key)) this.#parcels.set(card.key, this.#workOutParcels(card));
    return this.#parcels.get(card.key)!;
  }

  #workOutParcels(card: Card): Parcel[] {
    const parcels = new Map<string, Parcel>();
    for (const sender of stepsOf(card).flatMap(({ key }) => this.oracle.attempts(key))) {
      const isStanding = !sender.undone && !this.isCancelled(card);
      const meant = this.#sentBy(card, sender);
      // Two people may choose two castmates for one step at once. The later choice stands.
      const passedOver: Sent[] = card.cast
        .filter((to) => sender.taken!.choice && !meant.some((each) => each.to === to))
        .flatMap((to) => [{ key: offerKey(sender.name) }, ...meant].map((each) => ({ ...each, to })));
      for (const sent of [...meant, ...passedOver].filter(({ to }) => this.sheet(to))) {
        const isMeant = isStanding && meant.includes(sent) && !sent.isPassedOn;
        const ref = `${sent.key} ${sent.to}`;
        const receipt = this.oracle.standing(ref);
        if (!receipt && !isMeant) continue;
        const last = this.oracle.attempts(ref).at(-1);
        const isDismissed =
          last !== undefined && !last.waitsAgain && (last.stepAttempt ?? 0) >= sender.attempt;
        const hasMovedOn = (this.#wrapsBehind(sent, sender)[sent.to] ?? 0) !== this.books.of(sent.to).wraps;
        const hasLapsed = this.isWrapped(card.production) || hasMovedOn || sent.effects?.length === 0;
        const status = receipt ? "applied" : hasLapsed ? "lapsed" : isDismissed ? "undone" : "waiting";
        const decision = receipt ?? (status === "undone" ? last : undefined);
        const isFinal = decision !== undefined && this.isEntryFinal(sent.to, decision.entry!);
        const isStale =
          isMeant && !hasLapsed && !isFinal && receipt?.harm && receipt.harm.outcome !== sent.harm!.outcome;
        const isDue = status === "waiting" || Boolean(isStale);
        parcels.set(ref, {
          ...sent,
          ref,
          card,
          sender,
          status,
          isDue,
          isFinal,
          harm: (!isDue && receipt?.harm) || sent.harm,
        });
      }
    }
    return [...parcels.values()];
  }

  hitsOn(victim: string): Parcel[] {
    return this.inOrder(
      this.cards.filter(
        ({ actor, cast, foes, production }) =>
          production === STORY || [actor, ...cast, ...foes].includes(victim),
      ),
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
