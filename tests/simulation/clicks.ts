// What a simulated user may do with moves, cards and hits, chosen from what their own client shows them.

import { sample, uniq } from "es-toolkit";
import type { CardState, StepState } from "../../src/engine/cards/read.ts";
import type { HitLink } from "../../src/engine/ledger/hit.ts";
import type { Delivery } from "../../src/engine/offers/delivery.ts";
import type { Source } from "../host/common/protocol.ts";
import { STORY } from "./books.ts";
import type { Client } from "./client.ts";
import type { Deed } from "./oracle.ts";
import * as promises from "./promises.ts";
import type { Parcel } from "./story.ts";
import { underTheRules } from "./taking-back.ts";

export interface Click {
  kind: string;
  run(client: Client): unknown;
  /** What it should do. A click that posts a card does what the card says. */
  promise?(clicker: promises.Clicker): Deed[];
  /** Whether pressing it twice means it twice. */
  isFresh?: boolean;
  /** The rules have no reason to refuse what it promises. */
  mustWork?: boolean;
  /** It comes at a pause in play, when every tab has heard what went before. */
  isUnhurried?: boolean;
  /** It reads a pack before it decides, and may hear of other writes while it waits. */
  readsFirst?: boolean;
  /** The hit that its button stands beside. */
  beside?: HitLink;
}

const RECENT_CARDS = 8;

export const pressing = (kind: string, action: string, data: Source, rest: Partial<Click> = {}): Click => ({
  kind,
  run: (client) => client.press(action, data),
  ...rest,
});

/** The movies under way. In a world of The Real Thing, the story stands in for them. */
export function openMovies({ game }: Client): Source[] {
  const stars = game.actors.filter(({ type }: Source) => type === "character");
  if (stars.length > 0) return [{ uuid: STORY, system: { stars } }];
  return game.actors.filter(({ type, system }: Source) => type === "movie" && system.phase === "shooting");
}

export const ownStars = (client: Client): Source[] =>
  openMovies(client).flatMap(({ system }) => system.stars.filter(({ isOwner }: Source) => isOwner));

/** The wrapped movies whose stars have no seat in one under way. */
export function awaitingSequels({ game }: Client): Source[] {
  const movies: Source[] = game.actors.filter(({ type }: Source) => type === "movie");
  const stars: Source[] = game.actors.filter(({ type }: Source) => type === "star");
  const latest = stars.flatMap(({ id }) => movies.findLast(({ system }) => id in system.cast) ?? []);
  return uniq(latest).filter(({ system }) => system.phase === "wrapped");
}

/** With those who are between two movies, whose rolls are only dice. */
export const allOwnStars = (client: Client): Source[] => [
  ...ownStars(client),
  ...awaitingSequels(client).flatMap(({ system }) => system.stars.filter(({ isOwner }: Source) => isOwner)),
];

/** Each kind is as likely as its share of this list, so that a card with many picks does not crowd out the rest. */
function oneOf(kinds: string[], clicks: Click[]): Click | undefined {
  const wanted = sample(kinds);
  return sample(clicks.filter(({ kind }) => kind === wanted));
}

/** Whether no rule of picking stands in its way: its list has room, and it is not too late or for someone who has gone. */
function isOnOffer({ card, lists, world }: CardState, step: StepState): boolean {
  const list = lists[step.list ?? -1];
  const isFull = list && list.options.filter(({ status }) => status === "applied").length >= list.count;
  const isForSomeone = step.candidates?.length !== 0 && card.foes.every((uuid) => world.find(uuid));
  return !isFull && isForSomeone && !step.isRuledOut && step.lapsed.length === 0 && card.foes.length > 0;
}

function stepClick(state: CardState, step: StepState): Click {
  const { card } = state;
  const data = { message: card.message, step: step.key };
  if (step.status === "applied") {
    const promise: Click["promise"] = (by) => promises.undoingStep(by, card, step);
    return underTheRules(pressing("undo", "undoStep", data, { promise }));
  }
  const choice = sample(step.candidates ?? [])?.uuid ?? "";
  const promise: Click["promise"] = (by) => promises.taking(by, card, step, choice);
  return pressing("pick", "takeStep", { ...data, choice }, { promise, mustWork: isOnOffer(state, step) });
}

function cardClicks(client: Client, state: CardState): Click[] {
  const { card } = state;
  const button = (kind: string, action: string, deeds: typeof promises.cancelling) =>
    underTheRules(pressing(kind, action, { message: card.message }, { promise: (by) => deeds(by, card) }));
  if (state.isStruck) return [];
  // A pick that does nothing is one click in four, so that those which do something are not crowded out.
  const steps = client.product.allSteps(state).filter(({ step }) => step.effects[0] ?? Math.random() < 0.25);
  const hasWork = !state.entries || state.deliveries.some(client.product.isDue);
  return [
    ...steps.map((step) => stepClick(state, step)),
    ...(hasWork ? [button("apply all", "applyAll", promises.applyingAll)] : []),
    button("strike", "strikeCard", promises.cancelling),
  ];
}

/** The latest cards in the chat that this user can see, and whose buttons are theirs to press. */
function ownCards(client: Client): CardState[] {
  const { cardOf, currentWorld, readCard } = client.product;
  const world = currentWorld();
  return client.game.messages.contents.slice(-RECENT_CARDS).flatMap((message: any) => {
    const card = message.isContentVisible && cardOf(message);
    const state = card && world.find(card.actor)?.owned && readCard(card, world);
    return state && !state.isLocked && card.movieIndex === state.actor.state.movieIndex ? [state] : [];
  });
}

export const answer = (client: Client): Click | undefined =>
  oneOf(
    [...Array(6).fill("pick"), "undo", "undo", "apply all", "strike"],
    ownCards(client).flatMap((state) => cardClicks(client, state)),
  );

/** Spends an Advantage on one die of a roll. */
export function reroll(client: Client): Click | undefined {
  const canReroll = ({ actor, world, card, isStruck }: CardState) =>
    !isStruck && client.product.rerollFor(actor, world, card);
  const state = sample(ownCards(client).filter(canReroll));
  return state && pressing("reroll", "reroll", { message: state.card.message, die: 0 }, { isFresh: true });
}

/** Lets the effects of a hidden roll go, from the list of what waits. */
export function release(client: Client): Click | undefined {
  const { canRelease, cardsIn, currentWorld } = client.product;
  const world = currentWorld();
  const withheld = ownStars(client).flatMap(({ snapshot: holder }) =>
    [...cardsIn(holder).values()]
      .filter((card) => !card.isStruck && canRelease(holder, card, world))
      .map(({ key }) => ({ holder: holder.uuid, card: key })),
  );
  const data = sample(withheld);
  if (!data) return undefined;
  const promise: Click["promise"] = (by) => promises.releasing(by, by.story.card(data.card)!);
  return pressing("release", "releaseCard", data, { promise, mustWork: true });
}

function deliveriesOn(client: Client): Delivery[] {
  const world = client.product.currentWorld();
  return openMovies(client)
    .flatMap(({ system }) => system.stars)
    .flatMap(({ uuid }) => client.product.deliveriesHeldBy(uuid, world))
    .filter((each) => each.recipient && client.product.canSee(each, world));
}

function deliveryClicks(client: Client, delivery: Delivery): Click[] {
  const { holder, card, recipient, status, isMeant } = delivery;
  const data = { holder: holder.uuid, card: card.key, ref: client.product.refOf(delivery) };
  const onParcel = (deeds: (by: promises.Clicker, parcel: Parcel) => Deed[]): Partial<Click> => ({
    promise(by) {
      const known = by.story.card(card.key);
      const parcel = known && by.story.parcelsOf(known).find(({ ref }) => ref === data.ref);
      return parcel ? deeds(by, parcel) : [];
    },
  });
  const clicks: Click[] = [];
  if (recipient!.owned) {
    const kind = client.product.isDue(delivery) ? "apply" : status === "applied" ? "" : "apply late";
    clicks.push(pressing(kind, "applyDelivery", data, onParcel(promises.applying)));
    if ((status === "waiting" && !delivery.isLocked) || status === "applied")
      clicks.push(
        pressing(
          status === "waiting" ? "dismiss" : "undo",
          status === "waiting" ? "dismissDelivery" : "undoDelivery",
          data,
          onParcel(status === "waiting" ? promises.dismissing : promises.unapplying),
        ),
      );
  }
  if (holder.owned && !delivery.isLocked && isMeant && "hit" in delivery) {
    const typedHarm = sample([1, 2, 3, 4].filter((each) => each !== delivery.hit.editedBase));
    const editing = onParcel((by, parcel) => promises.correcting(by, parcel, typedHarm));
    clicks.push(pressing("edit a hit", "hitBase", { ...data, value: String(typedHarm) }, editing));
  }
  return clicks.map((click) => underTheRules(click));
}

/** A button on the list of what waits, which needs no card in the chat. "Late" is what has lapsed or was dismissed. */
export const deliver = (client: Client): Click | undefined =>
  oneOf(
    [...Array(5).fill("apply"), "apply late", "dismiss", "undo", "edit a hit", "edit a hit"],
    deliveriesOn(client).flatMap((delivery) => deliveryClicks(client, delivery)),
  );

/** A move or a hold against a hit. Now and then its button is pressed on the sheet, or beside some other hit. */
export function react(client: Client): Click | undefined {
  const { currentWorld, reactionsOf } = client.product;
  const world = currentWorld();
  const hits = deliveriesOn(client).filter((each) => "hit" in each);
  // In The Real Thing the one reaction is a friend's.
  const friends = ownStars(client).filter(({ type }) => type === "character");
  const waiting = hits.filter(({ status }) => status === "waiting");
  const offered = (Math.random() < 0.85 ? waiting : hits).flatMap((hit) =>
    reactionsOf(friends.length > 0 ? world.find(sample(friends).uuid)! : hit.recipient!, hit, world),
  );
  const reaction = sample(offered);
  if (!reaction) return undefined;
  const { actor, link } = reaction;
  const other = sample(hits.filter(({ uuid }) => uuid === link.victim));
  const beside = sample([
    link,
    link,
    link,
    undefined,
    { ...link, holder: other.holder.uuid, key: other.key },
  ]);
  const data = {
    actor: actor.uuid,
    "hit-holder": beside?.holder,
    "hit-key": beside?.key,
    "hit-victim": beside?.victim,
  };
  const [action, which] =
    "move" in reaction
      ? ["rollMove", { slug: reaction.move.slug }]
      : ["spendHold", { slug: reaction.hold.pool.slug, index: reaction.hold.option.index }];
  return sometimesHidden(pressing("react", action, { ...data, ...which }, { beside }));
}

const HIDDEN_MODES: Record<number, string[]> = {
  13: ["gmroll", "blindroll", "selfroll"],
  14: ["gm", "blind", "self"],
};

/** One roll in five is private, blind or for its user alone. */
function sometimesHidden(click: Click): Click {
  if (Math.random() < 0.8) return click;
  const run = (client: Client) =>
    client.product.inMode(sample(HIDDEN_MODES[client.game.release.generation]), async () =>
      click.run(client),
    );
  return { ...click, kind: `${click.kind} in hiding`, run, isFresh: true };
}

/** A third of all rolls are Violence, or Fight. */
export function roll(client: Client): Click | undefined {
  const star = sample(allOwnStars(client));
  if (!star) return undefined;
  const moves: Source[] = star.snapshot.moves.filter((move: Source) => move.rolls.length > 0);
  const { slug, rolls } =
    Math.random() < 0.3 ? moves.find((move) => ["violence", "fight"].includes(move.slug))! : sample(moves);
  const { stat, attack } = sample<Source>(rolls);
  return sometimesHidden(
    pressing("roll", "rollMove", { actor: star.uuid, slug, stat, attack }, { isFresh: true }),
  );
}

export function takeHit(client: Client): Click | undefined {
  const star = sample(ownStars(client));
  return star && pressing("take a hit", "takeHit", { actor: star.uuid }, { isFresh: true });
}

/** With no hold to spend, the star is given one by hand. */
export function spendHold(client: Client): Click | undefined {
  const star = sample(ownStars(client));
  if (!star) return undefined;
  const { uuid, snapshot } = star;
  const pools = client.product.poolsOf(snapshot, client.product.currentWorld());
  const full = pools.filter(({ held }) => held > 0);
  const { slug, held, options } = sample(full.length > 0 && Math.random() < 0.7 ? full : pools);
  const data = { actor: uuid, slug, index: sample(options).index };
  if (held > 0) return pressing("spend a hold", "spendHold", data, { isFresh: true });
  const deed = promises.byHand(`hold ${Math.random()}`, uuid, ["regain 1"]);
  const run = ({ product, globals }: Client) =>
    product.changeByHand(globals.fromUuidSync(uuid), (actor, world) =>
      product.holdByHand(actor, world, slug),
    );
  return { kind: "edit by hand", run, promise: () => [deed], isFresh: true };
}
