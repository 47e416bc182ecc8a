import { storedForm, type Card, type CardAudience } from "../../engine/cards/card.ts";
import { isFromFinishedMovie, readCard, type CardState } from "../../engine/cards/read.ts";
import { costWrites } from "../../engine/cards/step-entry.ts";
import { release, settle, type Withholding } from "../../engine/cards/take.ts";
import { canGuard } from "../../engine/hits/answers.ts";
import { cardsIn } from "../../engine/ledger/card-entries.ts";
import type { Change } from "../../engine/ledger/change.ts";
import type { Write } from "../../engine/ledger/entries.ts";
import { moveOf, type WorldSnapshot } from "../../engine/snapshots.ts";
import { commit, transact } from "../commit.ts";
import { areDiceRolling, whenDiceStop } from "../dice-so-nice.ts";
import { actorAt, idOf } from "../document-calls.ts";
import { cardOf } from "../models/card.ts";
import { asPlainText } from "../text.ts";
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

const directorIds = (): string[] => game.users.filter(({ isGM }) => isGM).map(idOf);

export const toDirectors = (): Posting => ({ audience: { whisper: directorIds(), blind: false } });

/** Whether a write changes what the strip shows to everyone of a player's character. */
function showsOnStrip({ uuid, entry: { changes = [] } }: Write): boolean {
  const actor = actorAt(uuid);
  const isPublic = (change: Change): boolean =>
    change.op === "die" ||
    (change.op === "add" && Boolean(actor?.game.publicCounters.includes(change.counter)));
  return actor?.side === "player" && changes.some(isPublic);
}

/** Whether these writes would show the result, on the strip or on a sheet, to someone who may not see the roll. */
function givesAway({ seenBy }: CardAudience, writes: readonly Write[]): boolean {
  const isChange = ({ changes = [], hits = {}, guards = [] }: Write["entry"]): boolean =>
    changes.length + guards.length > 0 || Object.values(hits).some((hit) => hit.changes?.length);
  const changed = writes.filter(({ entry }) => isChange(entry)).flatMap(({ uuid }) => actorAt(uuid) ?? []);
  return game.users
    .filter((user) => seenBy.length > 0 && !seenBy.includes(idOf(user)))
    .some(
      (user) =>
        writes.some(showsOnStrip) || changed.some((actor) => actor.testUserPermission(user, "OBSERVER")),
    );
}

/** How much of a hidden roll must wait for someone who may see it. Its cost is paid at once, unless even that would show the result. */
function secretPart(state: CardState, costTells: boolean): Withholding {
  const { card } = state;
  if (!card.roll || card.seenBy.length === 0) return "nothing";
  const cost = costWrites(state);
  if (costTells && givesAway(card, cost)) return "effects and cost";
  // The hit is there for all to see, and a guard would change it.
  if (card.answers && canGuard(moveOf(state.actor, card.slug))) return "effects";
  const effects = settle(state).filter(({ id }) => !cost.some((each) => each.id === id));
  const sendsSomething = effects.some(
    ({ entry }) => entry.hits ?? entry.offers?.some(({ to }) => to !== card.actor),
  );
  // A self roll's hit on a foe is shown to the Director, who has to apply it, but only once its player says so.
  const isUnseen = card.isBlind || !directorIds().some((id) => card.seenBy.includes(id));
  return givesAway(card, effects) || (isUnseen && sendsSomething) ? "effects" : "nothing";
}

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
