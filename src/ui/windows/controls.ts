import { refuse } from "../../engine/refusal.ts";
import { actorAt } from "../../foundry/document-calls.ts";
import { report } from "../../foundry/text.ts";
import { isBusy } from "./presses.ts";

/** An input, a select or a text area. */
export type Control = HTMLInputElement;

export type Action<This = unknown> = (this: This, event: MouseEvent, target: HTMLElement) => void;
export type Edit<This = unknown> = (this: This, control: Control) => unknown;

/** The nearest `data-<name>` at or above an element. */
export const dataOf = (element: Element, name: string): string =>
  element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";

export const valueOf = (control: Control): string | number | boolean =>
  control.type === "checkbox"
    ? control.checked
    : control.type === "number"
      ? control.valueAsNumber
      : control.value;

/**
 * The second click of a double click would land on whatever the first one drew, such as Undo. A slower second press
 * is ignored too, for as long as the first is under way.
 */
export const ignoreDoubleClick = <This>(action: Action<This>): Action<This> =>
  function (event, target) {
    return event.detail > 1 || isBusy(target) ? undefined : action.call(this, event, target);
  };

/** Runs on the actor that the markup names, or says that it is gone. */
export function withActor<T>(element: Element, act: (actor: Actor.Implementation) => T): T | undefined {
  const actor = actorAt(dataOf(element, "actor"));
  if (actor) return act(actor);
  report(refuse(dataOf(element, "actor").startsWith("Compendium.") ? "inPack" : "missing"));
  return undefined;
}

export interface SelectOption {
  readonly value: string;
  readonly label: string;
  readonly disabled?: boolean;
}

export interface Choice extends SelectOption {
  readonly selected: boolean;
}

export const choices = (options: readonly SelectOption[], current: string): Choice[] =>
  options.map((option) => ({ ...option, selected: option.value === current }));
