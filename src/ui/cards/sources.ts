// Which cards does a write touch? Each drawn card keeps the names of its sources, and after a write only those
// with a changed source are read again. A source is one of these:
//
//   an actor's uuid         how that actor appears on any card: their name, their owners, whether they are dead
//   a card's key            any entry of that card, or of a reroll that replaces it
//   a hit's key             any reaction to that hit
//   an entry's id           a receipt, the mark of a cancelled card, or a spoken line
//   "items <uuid>"          that actor's moves and gear
//   SCENES                  the end of a scene, at which an offer or a pick may lapse
//   a message's id          that message has become its actor's latest card again
//   EVERYTHING              any write at all
//
// Follow-ups and the hit's form rest on too much to list, so a card that shows them rests on EVERYTHING. There
// are few of those however long the log is: each actor's latest, those that the user has opened, and those that
// still wait on a player.

import { compact, isEqual, pick, range } from "es-toolkit";
import { allSteps, isArchived, type CardState } from "../../engine/cards/read.ts";
import { isDeathUpToPlayer } from "../../engine/effects/changes.ts";
import { durationOf } from "../../engine/effects/conditions.ts";
import { cardsIn } from "../../engine/ledger/card-entries.ts";
import { attemptId, cancelledKey, currentAttempt, type Attempt } from "../../engine/ledger/ids.ts";
import { endingsOf } from "../../engine/ledger/scenes.ts";
import { quoteId } from "../../engine/ledger/story.ts";
import { isDue, isHit } from "../../engine/offers/delivery.ts";
import type { Effect } from "../../engine/schema/effect.ts";
import { hasFallen, setTally } from "../../engine/set/tally.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../engine/snapshots.ts";
import { actorAt, idOf } from "../../foundry/document-calls.ts";
import { CardModel } from "../../foundry/models/card.ts";
import { layoutOf, type Viewing } from "./fold.ts";

export const EVERYTHING = "*";

const SCENES = "scenes";

const itemsOf = (uuid: string): string => `items ${uuid}`;

/** By the uuid of each actor who has a card drawn. */
const latestCards = new Map<string, ChatMessage.Implementation | undefined>();

/** A move's text that was shown to the table is not something that its actor did. */
const findLatest = (uuid: string): ChatMessage.Implementation | undefined =>
  game.messages.contents.findLast((message) => {
    const { system } = message;
    const isTheirs = system instanceof CardModel && system.content?.actor === uuid;
    return isTheirs && system.content?.kind !== "text" && message.isContentVisible && !system.doubt;
  });

export function isLatestCard(message: ChatMessage.Implementation, actor: string): boolean {
  const latest = findLatest(actor);
  if (!latestCards.has(actor)) latestCards.set(actor, latest);
  return latest === message;
}

/** The ids of the messages that have become their actor's latest card since this was last asked. */
function newlyLatest(): string[] {
  return [...latestCards].flatMap(([actor, before]) => {
    const latest = findLatest(actor);
    latestCards.set(actor, latest);
    return latest && latest !== before ? [idOf(latest)] : [];
  });
}

/** An actor as the drawn cards last saw them. */
interface Seen {
  readonly actor: ActorSnapshot | undefined;
  readonly appearance: unknown;
}

const seen = new Map<string, Seen>();

/** Counts the changes to the world's own items, after which an effect may name a home-made move differently. */
let itemChanges = 0;

export function countItemChanges(): void {
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item.Implementation) => {
      if (!item.actor) itemChanges += 1;
    });
  }
}

/** All that a card with no follow-ups reads of an actor, their ledger and their items aside. */
function appearanceOf(uuid: string, world: WorldSnapshot): unknown {
  const actor = world.find(uuid);
  const document = actorAt(uuid);
  const users = game.users.contents.map((user) => [user.name, document?.testUserPermission(user, "OWNER")]);
  const table = [world.rules, itemChanges, users];
  if (!actor) return table;
  return [
    table,
    [game.user.isGM, document?.testUserPermission(game.user, "OBSERVER")],
    pick(actor, ["name", "roleName", "owned", "production", "cast", "isFinished", "castAsLead", "storedIn"]),
    pick(actor.state, ["dead", "deathOpen", "movieIndex"]),
    isDeathUpToPlayer(actor, world),
    actor.storedIn ? setTally(actor) : actor.side === "foe" && hasFallen(actor),
  ];
}

function see(uuid: string, world: WorldSnapshot): Seen {
  const now = { actor: world.find(uuid), appearance: appearanceOf(uuid, world) };
  seen.set(uuid, now);
  return now;
}

/** The same world, which notes in `actors` the uuid of each actor who is looked up in it. */
export function withLookupsNoted(whole: WorldSnapshot): {
  world: WorldSnapshot;
  actors: ReadonlySet<string>;
} {
  const actors = new Set<string>();
  const find: WorldSnapshot["find"] = (uuid) => {
    actors.add(uuid);
    if (!seen.has(uuid)) see(uuid, whole);
    return whole.find(uuid);
  };
  return { world: { ...whole, find }, actors };
}

/** The ids of every attempt that was made, and of the next. */
const attemptsAt = (key: string, { number }: Attempt): string[] =>
  range(number + 2).map((each) => attemptId(key, each));

const endsBeforeMovie = (effect: Effect): boolean => (durationOf(effect) ?? "movie") !== "movie";

/** A card's sources, other than the actors. */
export function sourcesOf(state: CardState, viewing: Viewing): string[] {
  const { card, actor, deliveries } = state;
  const { hasFollowUps, isFolded } = layoutOf(state, viewing);
  const owesBonuses = card.cost.effects.length > 0 && state.cost !== "applied" && !state.isCancelled;
  const asksPlayer = deliveries.some((each) => isDue(each) && each.recipient?.side === "player");
  const listsOffers = isArchived(state) && deliveries.some(isDue);
  // A defender's Wounds follow another card's hit, which may follow a third.
  const takesOverHit =
    !isArchived(state) && deliveries.some((each) => isHit(each) && each.hit.effect.from === "incoming");
  if (hasFollowUps || owesBonuses || asksPlayer || listsOffers || takesOverHit) return [EVERYTHING];
  const marks = compact([card.key, card.replaces]).map(cancelledKey);
  const canLapse =
    deliveries.some((each) => !isHit(each) && each.status !== "applied") ||
    allSteps(state).some(({ status, step }) => status !== "applied" && step.effects.some(endsBeforeMovie));
  // What has yet to be taken or paid names the moves that it would touch.
  const namesMoves =
    !isFolded || state.cost === "waiting" || state.steps.some(({ status }) => status !== "applied");
  return compact([
    card.key,
    card.message,
    quoteId(card.key),
    ...marks.flatMap((key) => attemptsAt(key, currentAttempt(actor.ledger, key))),
    ...deliveries.flatMap(({ key, receipt }) => [key, ...attemptsAt(key, receipt)]),
    canLapse && SCENES,
    namesMoves && itemsOf(actor.uuid),
  ]);
}

function changedInLedger(before: ActorSnapshot, after: ActorSnapshot): string[] {
  if (before.ledger === after.ledger) return [];
  // An entry that reads the same as before is the same object, and most are.
  const differs = (id: string): boolean =>
    before.ledger[id] !== after.ledger[id] && !isEqual(before.ledger[id], after.ledger[id]);
  const ids = new Set([
    ...Object.keys(after.ledger).filter(differs),
    ...Object.keys(before.ledger).filter((id) => !(id in after.ledger)),
  ]);
  const [was, is] = [cardsIn(before), cardsIn(after)];
  const keys = [...ids].map((id) => (after.ledger[id] ?? before.ledger[id])?.card ?? id);
  const cancelledOrRestored = [...is.values()].filter(
    ({ key, isCancelled }) => isCancelled !== (was.get(key)?.isCancelled ?? false),
  );
  const touched = [...keys.flatMap((key) => is.get(key) ?? was.get(key) ?? []), ...cancelledOrRestored];
  return compact([
    ...ids,
    ...keys,
    ...touched.flatMap(({ posted }) => [posted.answers?.key, posted.replaces]),
    [before, after].some((each) => endingsOf(each).some(({ row }) => ids.has(row.id))) && SCENES,
  ]);
}

/** The sources that have changed since this was last asked. */
export function changedSources(world: WorldSnapshot): Set<string> {
  const changed = [...seen].flatMap(([uuid, { actor: before, appearance }]) => {
    const { actor: after, ...now } = see(uuid, world);
    return [
      !isEqual(appearance, now.appearance) && uuid,
      !isEqual([before?.moves, before?.gear], [after?.moves, after?.gear]) && itemsOf(uuid),
      ...(before && after ? changedInLedger(before, after) : []),
    ];
  });
  return new Set([EVERYTHING, ...newlyLatest(), ...compact(changed)]);
}
