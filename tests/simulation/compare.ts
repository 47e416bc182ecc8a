// Holds what a tab shows against the story as that tab has heard it. Each function gives the differences, in words.

import { isDeepStrictEqual } from "node:util";
import { difference, mapValues } from "es-toolkit";
import type { ShownCard as Card } from "../../src/engine/cards/card.ts";
import type { HitLink } from "../../src/engine/ledger/hit.ts";
import { deepClone } from "../host/common/changes.ts";
import type { Source } from "../host/common/protocol.ts";
import { asShown, numbersOf, RANGES, STORY } from "./books.ts";
import type { Client } from "./client.ts";
import { claimsOf } from "./harm.ts";
import { canSee } from "./hidden.ts";
import type { Clicker } from "./promises.ts";
import { isPlayers, type Parcel, type Story } from "./story.ts";

const actorsOn = ({ game }: Client): Source[] => game.actors.contents;

const differing = (what: string, shown: unknown, due: unknown): string[] =>
  isDeepStrictEqual(shown, due) ? [] : [`${what}: ${JSON.stringify(shown)}, not ${JSON.stringify(due)}`];

export const outOfRange = (client: Client): string[] =>
  actorsOn(client).flatMap(({ name, system }) =>
    Object.entries(numbersOf(system))
      .filter(
        ([key, value]) => !(Number.isInteger(value) && value >= RANGES[key][0] && value <= RANGES[key][1]),
      )
      .map(([key, value]) => `${name} has ${key} ${value}`),
  );

export const wrongNumbers = (client: Client, { books }: Story): string[] =>
  actorsOn(client).flatMap(({ name, type, uuid, system }) => {
    const shown = numbersOf(system);
    const { numbers, isDeathOpen } = books.of(uuid).fate;
    const due = asShown(mapValues(shown, (_, counter) => numbers[counter]));
    return [
      ...differing(`${client.user} sees ${name} with`, shown, due),
      ...(type === "star" ? differing(`${name}'s death is open`, system.state.deathOpen, isDeathOpen) : []),
    ];
  });

/** What has lapsed, and what has not. */
export function wrongEffects(client: Client, story: Story): string[] {
  const { currentWorld, ongoingEffectsOf, poolsOf } = client.product;
  const world = currentWorld();
  const listed = (effects: Source[]) =>
    effects.map(({ source, effect }) => `${source} ${effect.kind} ${effect.amount}`).toSorted();
  return actorsOn(client).flatMap(({ name, uuid, snapshot }) => {
    const { state } = snapshot;
    const effects = ongoingEffectsOf(snapshot, world).filter(({ id }) =>
      state.effects.some((each: Source) => each.id === id),
    );
    const pools = poolsOf(snapshot, world);
    const holds = story.holdsOf(uuid);
    return [
      ...differing(`${client.user} sees ${name} under`, listed(effects), listed(story.held(uuid))),
      ...differing(
        `${client.user} sees ${name} holding`,
        pools.map(({ slug, held }) => `${slug} ${held}`),
        pools.map(({ slug }) => `${slug} ${Math.max(0, holds[slug] ?? 0)}`),
      ),
    ];
  });
}

/** Every offer and hit: whether it waits, and for how much. Of a finished movie's, only those that wait. */
export function wrongParcels(client: Client, story: Story): string[] {
  const { currentWorld, deliveriesHeldBy, isDue, refOf } = client.product;
  const world = currentWorld();
  const line = (ref: string, status: string, due: boolean, harm?: number) =>
    `${ref} ${status}${due ? ", due" : ""}${harm === undefined ? "" : `, for ${harm}`}`;
  const isArchived = (key: string) => story.card(key) && story.isArchived(story.card(key)!);
  const shown = world
    .cardHolders()
    .flatMap((uuid) => deliveriesHeldBy(uuid, world))
    .filter((each) => each.recipient && (isDue(each) || !isArchived(each.card.key)))
    .map((each) =>
      line(
        refOf(each),
        each.status,
        isDue(each),
        "hit" in each ? (each.applied ?? each.damage).total : undefined,
      ),
    );
  const due = story.cards
    .flatMap((card) => story.parcelsOf(card))
    .filter((each) => each.isDue || !story.isArchived(each.card))
    .map(({ ref, status, isDue: asks, harm }) => line(ref, status, asks, harm?.amount));
  return differing(`${client.user} sees`, difference(shown, due), difference(due, shown));
}

function couldAnswer(story: Story, card: Card, { key, to, blow, harm, status, isFinal }: Parcel): boolean {
  if (!blow || isFinal) return false;
  const waits = status === "waiting";
  const move = story.itemsOf(card.actor).find(({ system }) => system.slug === card.slug)?.system;
  const isForFriend = move?.offeredOn === "friend-harm";
  if (isForFriend === (to === card.actor) || !isPlayers(story.sheet(to))) return false;
  if (card.kind === "hold") {
    const stopsHarm = card.steps.some(({ effects }) => effects.some(({ kind }) => kind === "guard"));
    return stopsHarm && waits && harm!.amount > 0;
  }
  if (story.reactionsTo(key, to).some(({ actor, slug }) => actor === card.actor && slug === card.slug))
    return false;
  const answers: Record<string, boolean> = {
    hit: blow.from === "foe" && (waits || status === "applied"),
    "ranged-harm": waits && blow.isRanged && harm!.amount > 0,
    harm: status === "applied" && harm!.amount > 0,
    "friend-harm": waits && blow.track === "wounds" && harm!.amount > 0,
  };
  return answers[move?.offeredOn] ?? false;
}

/** A hit that does nothing is forgotten at Cut! */
const isForgotten = (story: Story, parcel: Parcel): boolean =>
  parcel.harm!.amount === 0 &&
  !parcel.blow!.stuns &&
  claimsOf(parcel).length === 0 &&
  story.isPast(parcel.card, "scene");

/** A button on the sheet answers a star's latest hit that still waits. */
function meantFromSheet(by: Clicker, card: Card): Parcel | undefined {
  const { story } = by;
  const victims = card.production === STORY ? story.players : [card.actor];
  const open = victims
    .flatMap((uuid) => story.hitsOn(uuid))
    .filter((hit) => canSee(by, hit) && couldAnswer(story, card, hit));
  const waiting = open.filter((hit) => hit.status === "waiting" && !isForgotten(story, hit));
  // The story keeps no order between two stars' cards.
  return waiting.findLast((hit) => hit.card.actor === card.answers?.holder) ?? waiting.at(-1);
}

/** A button beside a hit answers that hit. */
function wrongAnswer(by: Clicker, card: Card, beside: HitLink | undefined): string[] {
  const { story } = by;
  const meant = beside
    ? story.cards
        .flatMap((each) => story.parcelsOf(each))
        .findLast(
          (hit) => hit.key === beside.key && hit.to === beside.victim && couldAnswer(story, card, hit),
        )
    : meantFromSheet(by, card);
  if (beside && !meant) return [`${card.title} was let answer ${beside.key}`];
  return differing(
    `${card.title} answers`,
    // A hold that pays off a debt names that debt in the same field, with no victim.
    card.answers?.victim ? [card.answers.key, card.answers.victim, card.answers.amount] : null,
    meant ? [meant.key, meant.to, meant.harm!.amount] : null,
  );
}

/** Each forward that a roll spends is among its terms, at the size that the story gives it. */
function wrongForwards(story: Story, { actor, title, roll, cost }: Card): string[] {
  const terms = roll?.terms.map(({ label, amount }) => `${label} ${amount}`) ?? [];
  return story
    .held(actor)
    .filter(({ id, effect }) => effect.kind === "bonus" && cost.effects.some((spent) => spent.id === id))
    .map(({ source, effect }) => `${source} ${effect.amount}`)
    .filter((term) => !terms.includes(term))
    .map((term) => `${title} has ${JSON.stringify(terms)}, without ${term}`);
}

/** A new card: its movie, its castmates, its foe, its forwards, and the hit that it answers. */
export function wrongCard(by: Clicker, card: Card, beside: HitLink | undefined): string[] {
  const { story } = by;
  const movie = story.movieOf(card.actor);
  if (story.isWrapped(movie)) {
    const work = [...card.steps, ...card.lists, ...card.cost.effects, ...card.cost.uses];
    return differing(`After the wrap, ${card.title} does`, work, []);
  }
  // A card that can touch no castmate does not store them.
  const reachesCast = [...card.steps, ...card.lists.flatMap(({ options }) => options)].some(({ effects }) =>
    effects.some((effect) => "who" in effect && !["self", "target"].includes(effect.who)),
  );
  const cast = reachesCast ? story.castOf(movie) : [];
  return [
    ...differing(`${card.title} is made in`, card.production, movie),
    ...differing(`${card.title} has the cast`, card.cast.toSorted(), cast.toSorted()),
    ...(card.slug === "violence" ? differing("Violence is against", card.foes, story.foesIn(movie)) : []),
    ...wrongForwards(story, card),
    ...(card.replaces ? [] : wrongAnswer(by, card, beside)),
  ];
}

/** A duplicate has no seat or cast, and is nobody's current Movie. A character is in the story just by being there. */
export function wrongCopies(client: Client, { copies }: Story): string[] {
  const current = client.game.system.api.movie?.()?.uuid;
  const movies = actorsOn(client).filter(({ type }) => type === "movie");
  return movies.flatMap(({ name, uuid, system: { stars } }) => [
    ...(copies.has(uuid) && uuid === current ? [`${name} is the current Movie of ${client.user}`] : []),
    ...(stars as Source[])
      .filter((star) => copies.has(uuid) || copies.has(star.uuid))
      .map((star) => `${star.name} has a seat in ${name}`),
  ]);
}

/** All that is stored of a finished movie. */
export const recordOf = (client: Client, movie: string): Source =>
  deepClone(client.globals.fromUuidSync(movie)._source.system);

export const changedRecord = (client: Client, movie: string, then: Source): string[] =>
  Object.entries(recordOf(client, movie)).flatMap(([field, now]) =>
    differing(`The finished ${movie} has the ${field}`, now, then[field]),
  );

/** Gear that a pick gave. One whose click was cut off between the item and its entry is left out of both sides. */
export const wrongPrizes = (
  client: Client,
  { books }: Story,
  cardKeys: Set<string>,
  cutOff: Set<string>,
): string[] =>
  actorsOn(client).flatMap(({ name, uuid, items, snapshot }) => {
    const counted = (ids: string[]) =>
      ids.filter((id) => cardKeys.has(id.split("-")[0]) && !cutOff.has(id)).toSorted();
    const shown = snapshot.gear.map(({ id }: Source) => items.get(id).entryId);
    return differing(
      `${client.user} sees ${name} with prizes`,
      counted(shown),
      counted(books.of(uuid).prizes),
    );
  });

/** A tab that has played all evening, against one that has only just loaded the world. */
export function outOfStep(client: Client, newcomer: Client): string[] {
  const shown = ({ snapshot: { state, moves, gear } }: Source) => deepClone({ state, moves, gear });
  return actorsOn(newcomer).flatMap((fresh) =>
    differing(`${client.user} sees ${fresh.name} as`, shown(client.game.actors.get(fresh.id)), shown(fresh)),
  );
}
