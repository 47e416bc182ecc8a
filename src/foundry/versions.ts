// The differences between Foundry V13 and V14 that several features meet. The community types know only V13, hence the casts.

export const isV13 = (): boolean => game.release.generation < 14;

declare const _del: object;

interface V14 {
  ChatMessage: { applyMode(data: object, mode: string): void };
}

/** On V14 the old setting no longer holds the user's choice. */
export const modeSetting = (): "rollMode" => (isV13() ? "rollMode" : "messageMode") as "rollMode";

const chosenMode = (): string => String(game.settings.get("core", modeSetting()));

export const isBlindMode = (): boolean => chosenMode() === (isV13() ? "blindroll" : "blind");

/** Gives a message's data the visibility that the user chose under the chat box. */
export function applyChosenMode(data: ChatMessage.CreateData): void {
  const mode = chosenMode();
  if (isV13()) ChatMessage.applyRollMode(data, mode as ChatMessage.PassableRollMode);
  else (ChatMessage as unknown as V14["ChatMessage"]).applyMode(data, mode === "ic" ? "public" : mode);
}

/** The part of an update that removes these keys from a keyed field. */
export function deleting(keys: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(keys.map((key) => (isV13() ? [`-=${key}`, null] : [key, _del])));
}

/** Dialog options for the browser window that the user is in. Only V14 has more than one. */
export function inFocusedWindow(): Record<string, unknown> {
  const detached = [...(isV13() ? [] : foundry.applications.instances.values())]
    .filter(({ rendered, element }) => rendered && element.ownerDocument.hasFocus())
    .map(({ window }) => (window as { windowId?: string }).windowId)
    .find(Boolean);
  return detached ? { renderOptions: { window: { detached: true, windowId: detached } } } : {};
}
