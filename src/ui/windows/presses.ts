// On a slow line, seconds pass between a press and its result. So a control is marked `aria-busy` from the press until
// its handler has finished, and the style sheet shows that. Whatever calls a handler does so through `press`.

import { mapValues } from "es-toolkit";
import { unlessDeclined } from "../../foundry/declined.ts";

/** How many presses of each control are under way. A stepper can have several. */
const underWay = new WeakMap<Element, number>();

export const isBusy = (control: Element): boolean => control.hasAttribute("aria-busy");

function count(control: Element, by: 1 | -1): void {
  const presses = (underWay.get(control) ?? 0) + by;
  underWay.set(control, presses);
  if (presses === 0) control.removeAttribute("aria-busy");
  else if (by > 0) control.setAttribute("aria-busy", "true");
}

export function showBusy(control: Element, work: Promise<unknown>): Promise<unknown> {
  count(control, 1);
  return work.catch(unlessDeclined).finally(() => count(control, -1));
}

/** Runs a control's handler. One that gives no promise has finished already, and has nothing to show. */
export function press(control: Element, handle: () => unknown): void {
  const result = handle();
  if (result instanceof Promise) void showBusy(control, result);
}

type Handler<This> = (this: This, event: MouseEvent, target: HTMLElement) => void;

/** For a window's `DEFAULT_OPTIONS.actions`, which Foundry calls by itself. */
export const showingPresses = (actions: Record<string, Handler<never>>): Record<string, Handler<unknown>> =>
  mapValues(
    actions,
    (action): Handler<unknown> =>
      function (event, target) {
        press(target, () => Reflect.apply(action, this, [event, target]));
      },
  );
