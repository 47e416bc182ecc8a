import { debounce } from "es-toolkit";
import { areDiceRolling, whenDiceStop } from "../../foundry/dice-so-nice.ts";
import { isCardMessage } from "../../foundry/models/card.ts";

/** A sheet shows more than its own document: the Camaraderie, the cast, what waits on cards. */
export interface Watcher {
  /** Foundry redraws a sheet by itself when this changes. */
  readonly subject: unknown;
  redraw(): unknown;
}

const watchers = new Set<Watcher>();
const changed = new Set<unknown>();

export const watch = (watcher: Watcher): unknown => watchers.add(watcher);
export const unwatch = (watcher: Watcher): unknown => watchers.delete(watcher);

let changeCount = 0;

/** Goes up at every change, so a window can tell if it missed one before it began to watch. */
export const changesSoFar = (): number => changeCount;

/** How long a new card waits for the write that would redraw everything anyway. */
const WRITE_WAIT_MS = 300;

const redrawSoon = debounce(() => redrawAll(), WRITE_WAIT_MS);

/** A grenade among many tokens is one request for each token and one for each icon. Their answers come this close together. */
const BURST_GAP_MS = 40;

const redrawAfterBurst = debounce(() => redrawAll(), BURST_GAP_MS);

/** One request can change several actors, and that is one redraw. */
export function redrawAll(subject: unknown = null): void {
  changeCount += 1;
  redrawSoon.cancel();
  if (changed.size === 0) {
    queueMicrotask(() => {
      const due = [...watchers].filter((watcher) => !watcher.subject || !changed.has(watcher.subject));
      changed.clear();
      for (const watcher of due) watcher.redraw();
    });
  }
  changed.add(subject);
}

export function registerRedraws(): void {
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const) {
    Hooks.on(hook, (actor: Actor.Implementation) => (actor.isToken ? redrawAfterBurst() : redrawAll(actor)));
  }
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, () => redrawAfterBurst());
  }
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item.Implementation) => redrawAll(item.actor ?? item));
  }
  for (const hook of [
    "updateChatMessage",
    "deleteChatMessage",
    "createToken",
    "deleteToken",
    "createScene",
    "updateScene",
    "deleteScene",
    "canvasReady",
    "canvasTearDown",
    "createUser",
    "updateUser",
    "userConnected",
  ] as const) {
    Hooks.on(hook, () => redrawAll());
  }
  // The outline is kept in a journal entry, and only a Director's windows draw it.
  for (const hook of ["createJournalEntry", "updateJournalEntry", "deleteJournalEntry"] as const) {
    Hooks.on(hook, () => {
      if (game.user.isGM) redrawAll();
    });
  }
  Hooks.on("updateToken", (_: unknown, changes: object) => {
    if ("name" in changes || "hidden" in changes) redrawAll();
  });
  Hooks.on("targetToken", ({ isSelf }: User.Implementation) => {
    if (isSelf) redrawAll();
  });
  // A card is usually followed at once by a write to its actor, and until then would flash up as waiting.
  Hooks.on("createChatMessage", (message: ChatMessage.Implementation) => {
    if (isCardMessage(message)) redrawSoon();
    // Once every module's listener has run.
    queueMicrotask(() => {
      if (areDiceRolling(message)) void whenDiceStop(message).then(() => redrawAll());
    });
  });
}
