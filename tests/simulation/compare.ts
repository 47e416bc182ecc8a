// Holds what a tab shows against the story as that tab has heard it. Each function gives the differences, in words.

import { isDeepStrictEqual } from "node:util";
import { difference, mapValues, pickBy } from "es-toolkit";
import type { Card } from "../../src/engine/cards/card.ts";
import type { HitLink } from "../../src/engine/hits/hit.ts";
import { deepClone } from "../host/common/changes.ts";
import type { Source } from "../host/common/protocol.ts";
import { numbersOf, RANGES } from "./books.ts";
import type { Client } from "./client.ts";
import type { Parcel, Story } from "./story.ts";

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
  actorsOn(client).flatMap(({ name, uuid, system }) => {
    const shown = numbersOf(system);
    const due = mapValues(shown, (_, counter) => books.of(uuid).numbers[counter]);
    return differing(`${client.user} sees ${name} with`, shown, due);
  });

/** What has lapsed, and what has not. */
export const wrongEffects = (client: Client, story: Story): string[] =>
  actorsOn(client).flatMap(({ name, uuid, snapshot: { state } }) => {
    const listed = (effects: Source[]) =>
      effects.map(({ source, effect }) => `${source} ${effect.kind} ${effect.amount}`).toSorted();
    const holds = mapValues(state.holds as Record<string, Source>, ({ gained, spent }) => gained - spent);
    return [
      ...differing(`${client.user} sees ${name} under`, listed(state.effects), listed(story.held(uuid))),
      ...differing(
        `${client.user} sees ${name} holding`,
        { ...pickBy(holds, (count) => count !== 0) },
        story.books.of(uuid).holds(story.isOver),
      ),
    ];
  });

/** Every offer and hit: whether it waits, and for how much. Of a wrapped movie's, none may wait. */
export function wrongParcels(client: Client, story: Story): string[] {
  const { currentWorld, deliveriesHeldBy, isDue, refOf } = client.product;
  const world = currentWorld();
  const line = (ref: string, status: string, due: boolean, harm?: number) =>
    `${ref} ${status}${due ? ", due" : ""}${harm === undefined ? "" : `, for ${harm}`}`;
  const shown = world
    .cardHolders()
    .flatMap((uuid) => deliveriesHeldBy(uuid, world))
    .filter(
      (each) =>
        each.recipient &&
        (isDue(each) || !story.isWrapped(story.card(each.card.key)?.production ?? each.card.when.production)),
    )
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
    .map(({ ref, status, isDue: asks, harm }) => line(ref, status, asks, harm?.amount));
  return differing(`${client.user} sees`, difference(shown, due), difference(due, shown));
}

function couldAnswer(story: Story, card: Card, { key, to, blow, harm, status }: Parcel): boolean {
  if (!blow || to !== card.actor) return false;
  const waits = status === "waiting";
  if (card.kind === "hold") {
    const stopsHarm = card.steps.some(({ effects }) => effects.some(({ kind }) => kind === "guard"));
    return stopsHarm && waits && harm!.amount > 0;
  }
  if (story.reactionsTo(key, to).some(({ slug, kind }) => kind !== "hold" && slug === card.slug))
    return false;
  const answers: Record<string, boolean> = {
    hit: blow.from === "foe" && (waits || status === "applied"),
    "ranged-harm": waits && blow.isRanged && harm!.amount > 0,
    harm: status === "applied" && harm!.amount > 0,
  };
  const move = story.itemsOf(card.actor).find(({ system }) => system.slug === card.slug);
  return answers[move?.system.offeredOn] ?? false;
}

/** A button beside a hit answers that hit. One on the sheet answers a star's latest that still waits, if it can. */
function wrongAnswer(story: Story, card: Card, beside: HitLink | undefined): string[] {
  const hits = beside
    ? story.cards.flatMap((each) => story.parcelsOf(each)).filter(({ key }) => key === beside.key)
    : story.hitsWaitingOn(card.actor);
  const open = hits.filter((hit) => couldAnswer(story, card, hit));
  const meant = open.findLast((hit) => hit.card.actor === card.answers?.holder) ?? open.at(-1);
  if (beside && !meant) return [`${card.title} was let answer ${beside.key}`];
  return differing(
    `${card.title} answers`,
    // A hold that pays off a debt names that debt in the same field, with no victim.
    card.answers?.victim ? [card.answers.key, card.answers.victim, card.answers.amount] : null,
    meant ? [meant.key, meant.to, meant.harm!.amount] : null,
  );
}

/** A new card: its movie, its castmates, its foe, and the hit that it answers. */
export function wrongCard(story: Story, card: Card, beside: HitLink | undefined): string[] {
  const movie = story.movieOf(card.actor);
  // A card that can touch no castmate does not store them.
  const reachesCast = [...card.steps, ...card.lists.flatMap(({ options }) => options)].some(({ effects }) =>
    effects.some((effect) => "who" in effect && !["self", "target"].includes(effect.who)),
  );
  const cast = reachesCast ? story.castOf(movie) : [];
  return [
    ...differing(`${card.title} is made in`, card.production, movie),
    ...differing(`${card.title} has the cast`, card.cast.toSorted(), cast.toSorted()),
    ...(card.slug === "violence" ? differing("Violence is against", card.foes, story.foesIn(movie)) : []),
    ...wrongAnswer(story, card, beside),
  ];
}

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
