// The differences between Foundry V13 and V14 that several features meet. The community types know only V13, hence the casts.
import { isPlainObject, mapValues } from "es-toolkit";

export const isV13 = (): boolean => game.release.generation < 14;

declare const _del: object;
declare const _replace: (value: object) => object;

interface V14ChatMessage {
  applyMode(data: object, mode: string): void;
}

/** The core setting that holds the mode which the user chose under the chat box. */
export const modeSetting = (): "rollMode" => (isV13() ? "rollMode" : "messageMode") as "rollMode";

const chosenMode = (): string => String(game.settings.get("core", modeSetting()));

export const isBlindMode = (): boolean => chosenMode() === (isV13() ? "blindroll" : "blind");

/** Gives a message's data the visibility that the user chose under the chat box. */
export function applyChosenMode(data: ChatMessage.CreateData): void {
  const mode = chosenMode();
  if (isV13()) ChatMessage.applyRollMode(data, mode as ChatMessage.PassableRollMode);
  else (ChatMessage as unknown as V14ChatMessage).applyMode(data, mode === "ic" ? "public" : mode);
}

/** The part of an update that removes these keys from a keyed field. */
export function deleting(keys: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(keys.map((key) => (isV13() ? [`-=${key}`, null] : [key, _del])));
}

/**
 * The fields of an update that replaces each of them whole. Send it with `replacingOptions`. V14 would diff a
 * `recursive: false` update against this client's copy, which was upgraded as it was read, and so lose the upgrade.
 */
export function replacing(fields: Record<string, unknown>): Record<string, unknown> {
  return isV13() ? fields : mapValues(fields, (value) => (isPlainObject(value) ? _replace(value) : value));
}

export interface WriteOptions {
  readonly recursive?: boolean | undefined;
  /** Our own mark on a write that is made with `replacing`. */
  readonly amwReplaces?: boolean;
}

/** `diff: false` sends even what this client's copy already has. */
export const replacingOptions = (): Record<string, unknown> => ({
  diff: false,
  noHook: true,
  ...(isV13() ? { recursive: false } : { amwReplaces: true }),
});

/** Whether an update is an import or an upgrade. On V14 its `system` may then be an operator, and not plain data. */
export const isWholeWrite = (options: WriteOptions): boolean =>
  options.recursive === false || options.amwReplaces === true;

/** Dialog options for the browser window that the user is in. Only V14 has more than one. */
export function inFocusedWindow(): Record<string, unknown> {
  const detached = [...(isV13() ? [] : foundry.applications.instances.values())]
    .filter(({ rendered, element }) => rendered && element.ownerDocument.hasFocus())
    .map(({ window }) => (window as { windowId?: string }).windowId)
    .find(Boolean);
  return detached ? { renderOptions: { window: { detached: true, windowId: detached } } } : {};
}
