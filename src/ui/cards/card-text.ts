// We draw a card from its data, but an exported chat or a relay to another service has only the message's stored
// text. That text is written once, for any reader at all, so it says no more than a player with no rights would see:
//
//   Violence
//   9 (7–9): Weak hit
//   3 harm → Waiter
//
// It is the card as it was posted. Later picks and edits are in the ledgers, and nobody rewrites a message.

import { compact } from "es-toolkit";
import type { ShownCard, Step } from "../../engine/cards/card.ts";
import { readCard } from "../../engine/cards/read.ts";
import { settle } from "../../engine/cards/take.ts";
import { isHit, type HitDelivery } from "../../engine/offers/delivery.ts";
import { afterWrites, screenName } from "../../engine/snapshots.ts";
import { isolated } from "../../foundry/direction.ts";
import { actorAt } from "../../foundry/document-calls.ts";
import { cardOf } from "../../foundry/models/card.ts";
import { asPlainText, localize } from "../../foundry/text.ts";
import { publicFace } from "../../foundry/tokens/public-face.ts";
import { currentWorld } from "../../foundry/world.ts";
import { nameOfNobody } from "./delivery-view.ts";
import { ANYONE, hitSummary } from "./hit-words.ts";
import { bylineOf, readOnlyView } from "./read-only-view.ts";
import type { StepWords } from "./step-words.ts";

function hitLine(delivery: HitDelivery): string {
  const { recipient, uuid } = delivery;
  const isNamed = recipient && !actorAt(uuid)?.model.isOffstage;
  const name = isNamed ? screenName(recipient) : nameOfNobody(uuid);
  return `${hitSummary(delivery, ANYONE)} → ${isolated(name)}`;
}

/** The hits that the card's first write will make. */
function hitsOf(card: ShownCard): HitDelivery[] {
  if (!card.steps.some(({ effects }) => effects.some(({ kind }) => kind === "harm"))) return [];
  const world = currentWorld();
  const unsettled = readCard(card, world);
  const settled = unsettled && readCard(card, afterWrites(world, settle(unsettled)));
  return settled?.deliveries.filter(isHit) ?? [];
}

const stepLine = ({ text, labels }: StepWords): string => text || labels.join("; ");

function linesOf(card: ShownCard): string[] {
  // Whatever reads the stored text may not ask whom the message was whispered to.
  if (card.seenBy.length > 0) return [localize("AMW.Why.private")];
  const isHitAlone = ({ text, effects }: Step): boolean =>
    !text && effects.every(({ kind }) => kind === "harm");
  const { title, roll, texts, steps, lists } = readOnlyView(
    { ...card, steps: card.steps.filter((step) => !isHitAlone(step)) },
    "",
  );
  return compact([
    title,
    roll &&
      (roll.forced
        ? `${roll.tier}: ${roll.verdict}. ${roll.forced}`
        : `${roll.total} (${roll.tier}): ${roll.verdict}`),
    ...texts,
    ...steps.map(stepLine),
    ...hitsOf(card).map(hitLine),
    ...lists.map(({ hint, options }) => `${hint}: ${options.map(stepLine).join(" / ")}`),
  ]);
}

/** Runs before the message is sent. An export keeps the line breaks of the markup, and drops its tags. */
export function storeCardText(message: ChatMessage.Implementation): void {
  const card = cardOf(message);
  if (!card) return;
  const lines = linesOf(card).map((line) => `<p>${asPlainText(line)}</p>`);
  const speaker = actorAt(card.actor);
  message.updateSource({
    content: `<div class="amw-card-text">${lines.join("\n")}</div>`,
    // Foundry prints this above the card, which then need not name its actor again.
    speaker: { alias: speaker?.side === "foe" ? publicFace(speaker).name : bylineOf(card) },
  });
}
