import type { Card } from "../../engine/cards/card.ts";
import { isArchived, readCard } from "../../engine/cards/read.ts";
import { payCost, settle } from "../../engine/cards/settle.ts";
import { sealed } from "../../engine/cards/trust.ts";
import type { Write } from "../../engine/ledger/entries.ts";
import type { WorldSnapshot } from "../../engine/snapshots.ts";
import { commit, transact } from "../commit.ts";
import { areDiceRolling, whenDiceStop } from "../dice-so-nice.ts";
import { actorAt, idOf } from "../document-calls.ts";
import { cardOf } from "../models/card.ts";
import { applyChosenMode, isBlindMode } from "../versions.ts";
import { currentWorld } from "../world.ts";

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

export const toDirectors = (): Posting => ({
  audience: { whisper: game.users.filter(({ isGM }) => isGM).map(idOf), blind: false },
});

/** Whether someone who may not see the roll could read its result off a sheet that these writes change. */
function givesAway(
  { whisper, blind, author }: ChatMessage.Implementation,
  writes: readonly Write[],
): boolean {
  if (whisper.length === 0) return false;
  return game.users
    .filter((user) => !whisper.includes(user.id) && (blind || user !== author))
    .some((user) => writes.some(({ uuid }) => actorAt(uuid)?.testUserPermission(user, "OBSERVER")));
}

/** What lands with no click. Whatever would tell a hidden result waits on the card instead. */
function automaticWrites(
  message: ChatMessage.Implementation,
  world: WorldSnapshot,
  costTells: boolean,
): Write[] {
  const card = cardOf(message);
  const reading = card && readCard(card, world);
  if (!reading || isArchived(card, reading.actor)) return [];
  const all = settle(reading);
  const cost = reading.cost?.standing === "waiting" ? payCost(reading) : [];
  if (card.roll && givesAway(message, all)) return costTells && givesAway(message, cost) ? [] : cost;
  return areDiceRolling(message) ? cost : all;
}

/** The card comes first, so whatever is cut off afterwards still shows on it as waiting. */
export async function post(card: Card, { roll, audience, costTells = false }: Posting = {}): Promise<Posted> {
  const data = {
    type: "card",
    system: { card: sealed(card) },
    speaker: ChatMessage.getSpeaker({ actor: actorAt(card.actor) }),
    content: `<p>${foundry.utils.escapeHTML(card.title)}</p>`,
    ...(roll && { rolls: [roll], sound: CONFIG.sounds.dice }),
    ...audience,
  } as ChatMessage.CreateData;
  if (!audience) applyChosenMode(data);
  // With no dice there is nothing to keep from the author, who has the card's picks to make.
  if (!roll) data.blind = false;
  const message = await ChatMessage.implementation.create(data);
  if (!message) return null;
  // The cost is paid at once, so that a quick second roll cannot spend it again. The rest waits for the dice.
  if (areDiceRolling(message))
    void whenDiceStop(message).then(() => transact((world) => automaticWrites(message, world, costTells)));
  await commit(automaticWrites(message, currentWorld(), costTells));
  return message;
}
