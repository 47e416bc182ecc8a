import { dropQuote, keepQuote, sayLine, type QuoteRequest } from "../../engine/screenplay/words.ts";
import type { Posted } from "../commands/post.ts";
import { transact, tryTransact } from "../commit.ts";
import { cardOf } from "../models/card.ts";

/** Keeps a line, or with no speaker a moment. Says whether it was kept. */
export const keep = (
  production: string,
  request: Omit<QuoteRequest, "id">,
  id = foundry.utils.randomID(),
): Promise<boolean> => tryTransact((world) => keepQuote(world, production, { id, ...request }));

export const drop = (production: string, id: string): Promise<void> =>
  transact((world) => dropQuote(world, production, id));

export const say = (actor: string, card: string, text: string): Promise<void> =>
  transact((world) => sayLine(world, actor, card, text));

/** Puts a line that was typed before a roll on its card. The roll comes first, and never waits for it. */
export async function sayOn(message: Posted, text: string): Promise<Posted> {
  const card = message && cardOf(message);
  if (card && text.trim()) await say(card.actor, card.key, text);
  return message;
}
