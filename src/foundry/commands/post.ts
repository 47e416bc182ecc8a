import { storedForm, type Card } from "../../engine/cards/card.ts";
import { isFromFinishedMovie, readCard } from "../../engine/cards/read.ts";
import { release, settle } from "../../engine/cards/take.ts";
import { cardsIn } from "../../engine/ledger/card-entries.ts";
import type { Write } from "../../engine/ledger/entries.ts";
import type { WorldSnapshot } from "../../engine/snapshots.ts";
import { commit, transact } from "../commit.ts";
import { areDiceRolling, whenDiceStop } from "../dice-so-nice.ts";
import { actorAt } from "../document-calls.ts";
import { cardOf } from "../models/card.ts";
import { asPlainText } from "../text.ts";
import { applyChosenMode, isBlindMode } from "../versions.ts";
import { currentWorld } from "../world.ts";
import { directorIds, secretPart } from "./hidden-rolls.ts";

export type Posted = ChatMessage.Implementation | null;

export async function throwDice(formula: string): Promise<{ roll: Roll; dice: number[] }> {
  const roll = await new Roll(formula).evaluate({ allowInteractive: !isBlindMode() });
  const dice = roll.dice.flatMap(({ results }) =>
    results.filter(({ active }) => active).map(({ result }) => result),
  );
  return { roll, dice };
}

interface Posting {
  readonly roll?: Roll;
  /** Who may see it. By default the user's chosen mode decides. */
  readonly audience?: { whisper: string[]; blind: boolean };
  /** Whether even its cost would give a hidden result away. */
  readonly costTells?: boolean;
}

/** For hits and deaths, which their victims must see whatever mode the user rolls in. */
export const PUBLIC: Posting = { audience: { whisper: [], blind: false } };

export const toDirectors = (): Posting => ({ audience: { whisper: directorIds(), blind: false } });

async function settleMessage(message: ChatMessage.Implementation, costTells: boolean): Promise<void> {
  const card = cardOf(message);
  const state = card && readCard(card, currentWorld());
  if (!state || isFromFinishedMovie(state)) return;
  const secret = secretPart(state, costTells);
  const waitsForDice = secret === "nothing" && areDiceRolling(message);
  await commit(settle(state, waitsForDice ? "effects" : secret));
  if (!waitsForDice) return;
  const releasing = (world: WorldSnapshot): Write[] => {
    const holder = world.find(card.actor);
    return holder ? release(holder, cardsIn(holder).get(card.key), world) : [];
  };
  void whenDiceStop(message).then(() => transact(releasing));
}

/** The message comes first. If its write to the ledger is cut off, the card says so and has a button to finish. */
export async function post(card: Card, { roll, audience, costTells = false }: Posting = {}): Promise<Posted> {
  const data = {
    type: "card",
    system: { card: storedForm(card) },
    speaker: ChatMessage.getSpeaker({ actor: actorAt(card.actor) }),
    content: `<p>${asPlainText(card.title)}</p>`,
    ...(roll && { rolls: [roll], sound: CONFIG.sounds.dice }),
    ...audience,
  } as ChatMessage.CreateData;
  if (!audience) applyChosenMode(data);
  // With no dice there is nothing to keep from the author, who has the card's picks to make.
  if (!roll) data.blind = false;
  const message = await ChatMessage.implementation.create(data);
  if (!message) return null;
  try {
    await settleMessage(message, costTells);
  } catch (error) {
    // The old card of a reroll still stands, so the new one must not.
    if (card.replaces) await message.delete();
    throw error;
  }
  return message;
}
