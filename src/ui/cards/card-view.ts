import type { Card, Step } from "../../engine/cards/card.ts";
import { isArchived, readCard, type Part, type Reading, type ReadStep } from "../../engine/cards/read.ts";
import { isUnsettled, waitingOn } from "../../engine/cards/settle.ts";
import { rerollFor } from "../../engine/rolls/availability.ts";
import { totalRolled } from "../../engine/rolls/plan.ts";
import { moveOf, type WorldSnapshot } from "../../engine/snapshots.ts";
import { localize } from "../../foundry/text.ts";
import { gameNamed } from "../../games/definitions.ts";
import { interfaceOf } from "../game-interface.ts";
import { describe } from "../views/effects.ts";
import { moveOffer, moveText, pickHint } from "../views/moves.ts";
import { costOf, reachOf } from "./claims.ts";
import { strikeView, termView } from "./hit-view.ts";

export function cardTitle({ kind, title }: Card): string {
  return kind === "death" || (kind === "hit" && !title) ? localize(`AMW.Card.${kind}`) : title;
}

function rollView({ roll }: Card): object | null {
  if (!roll) return null;
  const tier = localize(`AMW.Tier.${roll.tier}`);
  const verdict = localize(`AMW.Verdict.${roll.tier}`);
  if (roll.dice.length === 0)
    return { tier, verdict, total: tier, forced: localize("AMW.Card.forced", { source: roll.forcedBy }) };
  return {
    tier,
    verdict,
    dice: roll.dice,
    terms: roll.terms.map(termView),
    total: totalRolled(roll.dice, roll.terms),
    rerolled: roll.rerolled,
  };
}

const plain = (text: string): string => text.toLowerCase().replaceAll("−", "-").trim();

/** What a step really does is always shown, unless a whole clause of its own text says just that. */
const wordsOf = ({ text, effects }: Step): { text: string; labels: string[] } => ({
  text,
  labels: effects
    .map((effect) => describe(effect))
    .filter(
      (label) =>
        !text
          .split(/[.,:;]/)
          .map(plain)
          .includes(plain(label)),
    ),
});

function partView({ ref, target, effects, standing }: Part, isOpen: boolean): object {
  const canAct = isOpen && target?.owned;
  return {
    ref,
    standing,
    name: target?.name ?? localize("AMW.Card.someone"),
    label: effects.map((effect) => describe(effect, { bare: true })).join("; "),
    status: localize(target ? `AMW.Standing.${standing}` : "AMW.Card.gone"),
    canApply: canAct && standing !== "applied",
    canDismiss: canAct && standing === "waiting",
    canUndo: canAct && standing === "applied",
  };
}

function stepView(step: ReadStep, reading: Reading, isOpen: boolean, isFull = false): object {
  const { actor, world, card } = reading;
  const isTaken = step.standing === "applied";
  const isMine = isOpen && actor.owned;
  const canTake = isMine && !isTaken && (!isFull || game.user.isGM);
  const offered = step.own.flatMap((effect) => (effect.kind === "offer" && moveOf(actor, effect.move)) || []);
  // The Camaraderie that a step moved is the step itself, to whoever can undo both.
  const parts = step.parts.filter(
    ({ target, standing }) => !(isTaken && target?.kind === "movie" && standing === "applied"),
  );
  const words = wordsOf(step.step);
  const reach = isTaken ? "" : reachOf(step, reading);
  return {
    ...words,
    labels: reach ? [...words.labels, `→ ${reach}`] : words.labels,
    key: step.key,
    standing: step.standing,
    status: localize(
      `AMW.Standing.${isTaken && parts.some(({ target }) => target?.kind === "movie") ? "waiting" : step.standing}`,
    ),
    isTaken,
    isFull,
    isOnlyHit:
      isTaken &&
      !step.candidates &&
      step.step.effects.every(({ kind }) => kind === "harm") &&
      !step.step.text,
    canTake: canTake && !step.candidates,
    candidates: canTake && step.candidates?.map(({ uuid, name }) => ({ uuid, name })),
    chosen: isTaken && world.find(step.choice)?.name,
    canUndo: isMine && isTaken,
    parts: parts.map((part) => partView(part, isOpen)),
    strikes: step.strikes.map((strike) => strikeView(strike, reading, isOpen)),
    offers:
      isMine && isTaken
        ? offered.map((move) => moveOffer({ actor: actor, world, foes: card.foes }, move))
        : [],
  };
}

/** A card as this user sees it now. */
export async function cardView(card: Card, world: WorldSnapshot, unfolded = false): Promise<object> {
  const face = {
    classes: gameNamed(card.game).classes.join(" "),
    tier: card.roll?.tier,
    title: cardTitle(card),
    actor: card.actor,
    roll: rollView(card),
    texts: card.texts,
  };
  const actor = world.find(card.actor);
  const reading = actor && !isArchived(card, actor) ? readCard(card, world) : undefined;
  if (!reading) {
    const groups = card.groups.map((group) => ({
      label: group.label,
      hint: pickHint(group),
      options: group.options.map(wordsOf),
    }));
    const notice = localize(actor ? "AMW.Card.archived" : "AMW.Card.actorGone", { name: card.actorName });
    return { ...face, name: card.actorName, notice, steps: card.steps.map(wordsOf), groups };
  }

  const isOpen = !reading.cancelled;
  const isMine = isOpen && reading.actor.owned;
  // A slug is the author's to choose, so the move behind it counts only if it is the one that the card names.
  const behind = moveOf(reading.actor, card.slug);
  const move = behind?.name === card.title ? behind : undefined;
  const shown = card.kind === "text" && move;
  const due = waitingOn(reading).filter(({ part }) => part.target?.owned);
  return {
    ...face,
    name: reading.actor.name,
    cancelled: reading.cancelled,
    notice: reading.cancelled && localize("AMW.Card.cancelled"),
    cost: costOf(reading),
    shown: shown && moveText(shown),
    steps: reading.steps.map((step) => stepView(step, reading, isOpen)),
    groups: reading.groups.map((group) => {
      const taken = group.options.filter(({ standing }) => standing === "applied").length;
      const isFull = taken >= group.count;
      const canPick = isOpen && (group.mode !== "director" || game.user.isGM);
      const options = group.options.map((step) => stepView(step, reading, canPick, isFull));
      return {
        label: group.label,
        hint: pickHint(group),
        tally: localize("AMW.Pick.tally", { taken, count: group.count }),
        options,
      };
    }),
    canApplyAll: isOpen && ((isMine && isUnsettled(reading)) || due.length > 1),
    canCancel: isMine && card.kind !== "text",
    canRestore: reading.cancelled && reading.actor.owned,
    rerolls:
      isMine &&
      move &&
      rerollFor(reading.actor, world, card) &&
      card.roll?.dice.map((face, index) => ({ face, index })),
    sections: isOpen
      ? await interfaceOf(reading.actor.game).cardSections(card, reading.actor, world, unfolded)
      : [],
  };
}
