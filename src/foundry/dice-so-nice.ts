// Dice So Nice hides a card while its dice tumble, but not what the card does to sheets. No roll calls
// the module, and no wait outlasts `PATIENCE_MS`, so a roll is the same whether it is absent, off or stuck.

import type { Dice3d } from "./dice-colors.ts";

const PATIENCE_MS = 10_000;
const LANDED = "diceSoNiceRollComplete";

const overdue = new WeakSet<object>();

/** The module sets this mark on a message, on each client that animates it. */
export const areDiceRolling = (message: ChatMessage.Implementation): boolean =>
  Boolean((message as { _dice3danimating?: boolean })._dice3danimating) && !overdue.has(message);

export function whenDiceStop(message: ChatMessage.Implementation): Promise<void> {
  if (!areDiceRolling(message)) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(stop, PATIENCE_MS);
    const onLanding = (id: string): void => {
      if (id === message.id) stop();
    };
    // The casts are needed because the types know no module's hooks.
    const hook = Hooks.on(LANDED as never, onLanding as never);
    function stop(): void {
      clearTimeout(timer);
      Hooks.off(LANDED as never, hook);
      overdue.add(message);
      resolve();
    }
  });
}

/** The roller's dice may have landed, and their writes arrived, while this screen's are still in the air. */
export const whenAllDiceStop = (): Promise<unknown> =>
  Promise.all(game.messages.filter(areDiceRolling).map(whenDiceStop));

export function offerColorsWhenReady(): void {
  const offer = async (dice3d: Dice3d): Promise<void> =>
    (await import("./dice-colors.ts")).offerDiceColors(dice3d);
  Hooks.once("diceSoNiceReady" as never, offer as never);
}
