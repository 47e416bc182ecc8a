// A private or blind roll's message is hidden, but what it does to a sheet or to the strip is not. So those effects
// are withheld whenever someone who may not see the roll could tell its result from them.

import type { CardAudience } from "../../engine/cards/card.ts";
import type { CardState } from "../../engine/cards/read.ts";
import { costWrites } from "../../engine/cards/step-entry.ts";
import { settle, type Withholding } from "../../engine/cards/take.ts";
import { canGuard } from "../../engine/hits/answers.ts";
import type { Change } from "../../engine/ledger/change.ts";
import type { Write } from "../../engine/ledger/entries.ts";
import { moveOf } from "../../engine/snapshots.ts";
import { actorAt, idOf } from "../document-calls.ts";

export const directorIds = (): string[] => game.users.filter(({ isGM }) => isGM).map(idOf);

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

/**
 * How much of a hidden roll must wait for someone who may see it. Its cost is paid at once, unless even that would show
 * the result.
 */
export function secretPart(state: CardState, costTells: boolean): Withholding {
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
