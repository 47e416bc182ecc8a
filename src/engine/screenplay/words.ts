// The words that people add to the record: a scene's line, a cliffhanger, a quip and a kept moment.

import { whyFinal } from "../final.ts";
import { cardsIn } from "../ledger/card-entries.ts";
import { isLive, undoing, type Write } from "../ledger/entries.ts";
import { dateIn } from "../ledger/scenes.ts";
import { quoteId, type EndingWords, type Quote } from "../ledger/story.ts";
import { badInput, isRefusal, refuse, type Refusal } from "../refusal.ts";
import { LIMITS } from "../schema/primitives.ts";
import { castOf, screenName, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { storiesOf } from "./played.ts";

/** One line of plain text, from a field or from a macro. */
export function asLine(given: unknown): string | Refusal {
  if (given === undefined || given === null) return "";
  if (typeof given !== "string") return badInput("line", given);
  const line = given.replaceAll(/\s+/g, " ").trim();
  return line.length > LIMITS.line ? refuse("lineTooLong", String(LIMITS.line)) : line;
}

export function openProduction(world: WorldSnapshot, uuid: string): ActorSnapshot | Refusal {
  const production = world.find(uuid);
  if (!production) return refuse("noMovie");
  if (!production.owned) return refuse("notYours", production.name);
  return production.isFinished ? refuse("finished") : production;
}

/** Sets or corrects the line or the cliffhanger that the entry `id` holds. */
export function reword(
  world: WorldSnapshot,
  uuid: string,
  id: string,
  field: keyof EndingWords,
  given: unknown,
): Write[] | Refusal {
  const [production, text] = [openProduction(world, uuid), asLine(given)];
  if (isRefusal(production)) return production;
  if (isRefusal(text)) return text;
  const holds = storiesOf(production)
    .flat()
    .some((scene) => id === (field === "nextLine" ? scene.openedBy : scene.eveningEndedBy));
  if (!id || !holds) return refuse("missing");
  return text === (production.ledger[id]?.[field] ?? "") ? [] : [{ uuid, id, entry: { [field]: text } }];
}

export interface QuoteRequest {
  /** The id for its entry. */
  readonly id: string;
  readonly text: unknown;
  /** The uuid of who said it. Without one it is a moment. */
  readonly speaker: string;
  /** The ledger's number of the scene that it belongs to, if that is not the one being played. */
  readonly scene?: number;
}

/**
 * Where a kept line is stored, or is to be. Only the Narrator can write to a story of The Real Thing, so a player's
 * lines go on their character, and the end of the story copies them.
 */
function keeperOf(world: WorldSnapshot, uuid: string, id: string): ActorSnapshot | Refusal {
  const production = world.find(uuid);
  if (!production || id in production.ledger || production.isFinished) return openProduction(world, uuid);
  const cast = castOf(uuid, world);
  const holder =
    cast.find(({ ledger }) => ledger[id]?.quote) ?? [production, ...cast].find(({ owned }) => owned);
  return holder?.owned ? holder : refuse("notYours", (holder ?? production).name);
}

export function keepQuote(world: WorldSnapshot, uuid: string, request: QuoteRequest): Write[] | Refusal {
  const [keeper, text] = [keeperOf(world, uuid, request.id), asLine(request.text)];
  if (isRefusal(keeper)) return keeper;
  if (isRefusal(text)) return text;
  const speaker = world.find(request.speaker);
  if (request.speaker && !speaker) return refuse("missing");
  const quote: Quote = {
    kind: speaker ? "line" : "moment",
    text,
    name: speaker ? screenName(speaker) : "",
    speaker: speaker?.uuid ?? "",
    card: "",
    user: world.userId,
  };
  const now = dateIn(uuid, world.find);
  const when = { ...now, scene: request.scene ?? now.scene };
  return text ? [{ uuid: keeper.uuid, id: request.id, entry: { quote, when } }] : [];
}

/** Corrects a kept line or moment, in the scene that it belongs to. A blank one is no longer shown. */
export function rewordQuote(
  world: WorldSnapshot,
  uuid: string,
  id: string,
  given: unknown,
): Write[] | Refusal {
  const [keeper, text] = [keeperOf(world, uuid, id), asLine(given)];
  if (isRefusal(keeper)) return keeper;
  if (isRefusal(text)) return text;
  const quote = keeper.ledger[id]?.quote;
  return quote ? [{ uuid: keeper.uuid, id, entry: { quote: { ...quote, text } } }] : refuse("missing");
}

/** Whoever kept it may drop it, and so may its speaker's player and the Director. */
export const mayDrop = (quote: Quote, world: WorldSnapshot): boolean =>
  world.isDirector || quote.user === world.userId || world.find(quote.speaker)?.owned === true;

export function dropQuote(world: WorldSnapshot, uuid: string, id: string): Write[] | Refusal {
  const keeper = keeperOf(world, uuid, id);
  if (isRefusal(keeper)) return keeper;
  const entry = keeper.ledger[id];
  if (!isLive(entry) || !entry.quote) return [];
  return mayDrop(entry.quote, world) ? [undoing(keeper.uuid, id)] : refuse("directorOnly");
}

/** Puts a line on a card. If everyone saw the card, the line is also kept in the scene in which it was rolled. */
export function sayLine(world: WorldSnapshot, uuid: string, key: string, given: unknown): Write[] | Refusal {
  const [actor, text] = [world.find(uuid), asLine(given)];
  const card = actor && cardsIn(actor).get(key);
  if (isRefusal(text)) return text;
  if (!card) return refuse("missing");
  if (!actor.owned) return refuse("notYours", actor.name);
  // A line can be mended in a final scene, until the movie ends.
  const final = whyFinal(actor, actor.ledger[key] ?? {}, world);
  if (final?.refused === "finished") return final;
  const production = world.find(card.when.production);
  const onCard: Write = { uuid, id: key, entry: { spoken: text } };
  if (card.posted.seenBy.length > 0 || !production?.owned || production.isFinished) return [onCard];
  const quote: Quote = {
    kind: "line",
    text,
    name: screenName(actor),
    speaker: uuid,
    card: key,
    user: world.userId,
  };
  return [onCard, { uuid: production.uuid, id: quoteId(key), entry: { quote, when: card.when } }];
}

/** The line on a card. The production still has it once the speaker's own ledger has been compacted. */
export const lineOn = (
  card: { readonly key: string; readonly actor: string; readonly production: string },
  world: WorldSnapshot,
): string =>
  world.find(card.actor)?.ledger[card.key]?.spoken ??
  world.find(card.production)?.ledger[quoteId(card.key)]?.quote?.text ??
  "";
