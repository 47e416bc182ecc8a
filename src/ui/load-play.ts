// To show the table, a page needs only to read it. The code that rolls, answers and draws cards loads with the first
// card, or as soon as the user comes near a control: a sheet or a tray opens, or the pointer reaches the strip or the
// stage. So it is nearly always there before the first click.

import { readOnce } from "../foundry/read-once.ts";
import { allInterfaces } from "./game-interface.ts";
import type { play } from "./play.ts";
import type { Action } from "./windows/controls.ts";
import { press, showBusy } from "./windows/presses.ts";
import { loadLaterStyles } from "./windows/templates.ts";

let actions: Readonly<Record<string, Action>> | undefined;

export const loadPlay = readOnce<void, typeof play>(async () => {
  const [shared, ofGames] = await Promise.all([
    import("./play.ts"),
    Promise.all(allInterfaces().map(({ loadActions }) => loadActions())),
  ]);
  actions = Object.assign({}, ...ofGames, shared.play.actions);
  return shared.play;
});

export function loadPlayOnApproach(root: HTMLElement): void {
  for (const type of ["pointerover", "focusin"])
    root.addEventListener(type, () => void Promise.all([loadPlay(), loadLaterStyles()]), { once: true });
}

/** Runs the handler of a button that means the same on a card, on the strip and on the stage. */
export function pressShared(event: MouseEvent, target: HTMLElement): void {
  const name = target.dataset["action"] ?? "";
  // A redraw may turn the button into another while the click waits.
  const run = (): unknown =>
    target.dataset["action"] === name && press(target, () => actions?.[name]?.(event, target));
  if (actions) run();
  else void showBusy(target, loadPlay()).then(run);
}
