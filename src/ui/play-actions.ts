// The buttons that mean the same on a sheet, on the Movie and on a card. Each finds its actor in the markup.
import type { RollRequest } from "../engine/cards/declare.ts";
import { holdByHand } from "../engine/effects/by-hand.ts";
import type { HitLink } from "../engine/ledger/hit.ts";
import { COUNTERS, type Counter } from "../engine/schema/constants.ts";
import { removeActiveEffect } from "../foundry/active-effects.ts";
import { changeByHand, setCounter, undo } from "../foundry/commands/by-hand.ts";
import { postHit, rollMove, showMove, spendHold } from "../foundry/commands/play.ts";
import { sayOn } from "../foundry/screenplay/quotes.ts";
import { openReference } from "./chrome/reference.ts";
import { CUT_BAR_ACTIONS } from "./screenplay/cut-bar.ts";
import { fieldNear, usingText } from "./windows/one-off-fields.ts";
import { dataOf, ignoreDoubleClick, withActor, type Action, type Edit } from "./windows/controls.ts";

export const onActor = (act: (actor: Actor.Implementation, target: HTMLElement) => unknown): Action =>
  ignoreDoubleClick((_, target) => withActor(target, (actor) => act(actor, target)));

/** The hit that a button stands beside, if it does. */
function linkOf(target: HTMLElement): HitLink | null {
  const [holder, key, victim] = ["holder", "key", "victim"].map((part) => dataOf(target, `hit-${part}`));
  return holder && key && victim ? { holder, key, victim } : null;
}

const requestOf = (target: HTMLElement): RollRequest => ({
  stat: target.dataset["stat"],
  attack: target.dataset["attack"],
  answers: linkOf(target),
});

/** Rolls the button's move, with any line that has been typed beside it. */
function rollFrom(button: HTMLElement, actor: Actor.Implementation, request: RollRequest): Promise<void> {
  const slug = dataOf(button, "slug");
  return usingText(fieldNear(button, "line"), async (line) =>
    sayOn(await rollMove(actor, slug, request, "click"), line),
  );
}

const counterOf = (element: Element): Counter =>
  COUNTERS.find((each) => each === dataOf(element, "counter")) ?? "harm";

export const PLAY_ACTIONS: Record<string, Action> = {
  rollMove: onActor((actor, target) => rollFrom(target, actor, requestOf(target))),
  rollWith: onActor((actor, target) => {
    const field = (name: string): string | undefined =>
      target.parentElement?.querySelector<HTMLInputElement>(`[data-one-off="${name}"]`)?.value || undefined;
    return rollFrom(target, actor, {
      stat: field("stat"),
      attack: field("attack"),
      modifier: field("modifier"),
    });
  }),
  showMove: onActor((actor, target) => showMove(actor, dataOf(target, "slug"))),
  spendHold: onActor((actor, target) =>
    spendHold(actor, dataOf(target, "slug"), Number(dataOf(target, "index")), linkOf(target)),
  ),
  takeHit: onActor((actor) => postHit(actor)),
  attackWith: onActor((actor, target) => postHit(actor, dataOf(target, "item-id"))),

  setCounter: onActor((actor, target) =>
    setCounter(actor, counterOf(target), Number(dataOf(target, "value"))),
  ),
  undoEntry: onActor((actor, target) => undo(actor, dataOf(target, "entry"))),
  clearEffect: onActor((actor, target) => {
    const id = dataOf(target, "effect");
    return changeByHand(actor, () => [{ op: "spend", id }]);
  }),
  dropHold: onActor((actor, target) => {
    const move = dataOf(target, "slug");
    return changeByHand(actor, (snapshot, world) => holdByHand(snapshot, world, move, -1));
  }),
  removeActiveEffect: onActor((actor, target) => removeActiveEffect(actor, dataOf(target, "active-effect"))),
  // Quick presses of a stepper are deliberate, and each counts.
  step: (_, target) =>
    withActor(target, (actor) =>
      actor.adjust(counterOf(target), Number(dataOf(target, "by")), {
        why: dataOf(target, "why") || "byHand",
      }),
    ),
  openActor: (_, target) => withActor(target, (actor) => actor.sheet?.render(true)),

  ...CUT_BAR_ACTIONS,
  openRules: (_, target) => openReference(dataOf(target, "page")),
};

export const PLAY_EDITS: Record<string, Edit> = {
  counter: (control) =>
    withActor(control, (actor) => setCounter(actor, counterOf(control), control.valueAsNumber)),
  toggle: (control) => {
    const change = { op: "toggle", id: dataOf(control, "effect"), on: control.checked } as const;
    return withActor(control, (actor) => changeByHand(actor, () => [change]));
  },
};
