import { mapValues } from "es-toolkit";
import type { Refusal } from "../engine/refusal.ts";
import { isolated } from "./direction.ts";
import { currentGame } from "./settings.ts";
import { inFocusedWindow } from "./versions.ts";

type Slots = Record<string, string | number>;

/** Plain text, not escaped. A game has its own word wherever its own root has the same key. */
export function localize(key: string, slots: Slots = {}): string {
  const own = key.replace(/^AMW\./, `${currentGame().textRoot}.`);
  const chosen = game.i18n.has(own) ? own : key;
  return game.i18n.format(chosen, mapValues(slots, isolated) as Record<string, string>);
}

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** A rating, as opposed to a modifier: zero has no sign. */
export const rating = (score: number): string => (score === 0 ? "0" : signed(score));

export const listed = (
  words: readonly string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string => new Intl.ListFormat(game.i18n.lang, { type }).format(words.map(isolated));

/** A bare list, in which no name can turn the words beside it. */
export const joined = (parts: readonly string[], separator = ", "): string =>
  parts.map(isolated).join(separator);

/**
 * Markup for a chat message that shows these words as they were typed. Foundry turns `[[/r 1d6]]`, `@UUID[…]` and web
 * addresses into links wherever it finds one in a run of text, so each is broken into two runs.
 */
export const asPlainText = (words: string): string =>
  foundry.utils.escapeHTML(isolated(words)).replaceAll(/[[@]|:(?=\/\/)/g, "<span>$&</span>");

let warnings = 0;

export const warningsShown = (): number => warnings;

/** A toast is markup to Foundry, and ours often hold a name that a user typed. */
export function toast(level: "info" | "warn" | "error", key: string, slots?: Slots): void {
  if (level !== "info") warnings += 1;
  ui.notifications[level](foundry.utils.escapeHTML(localize(key, slots)));
}

/** A warning that stays until it is dismissed. */
export function notice(key: string, slots?: Slots): void {
  ui.notifications.warn(foundry.utils.escapeHTML(localize(key, slots)), { permanent: true });
}

export const refusalText = ({ refused, name }: Refusal): string =>
  localize(`AMW.Refusal.${refused}`, { name });

export const report = ({ refused, name }: Refusal): void => toast("warn", `AMW.Refusal.${refused}`, { name });

export async function confirm(titleKey: string, ...paragraphs: readonly string[]): Promise<boolean> {
  const asker = document.activeElement as HTMLElement | null;
  const lines = paragraphs.map((text) => `<p>${foundry.utils.escapeHTML(text)}</p>`);
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: localize(titleKey) },
    ...inFocusedWindow(),
    classes: ["amw", "amw-dialog"],
    content: `<div class="amw-question">${lines.join("")}</div>`,
  });
  asker?.focus();
  return answer === true;
}
