// A field saves as it loses the focus, which a reload or a crash never lets it do.

import { debounce } from "es-toolkit";
import type { Control } from "./controls.ts";

const PAUSE_MS = 400;

/**
 * Saves a field that is marked `data-as-typed` at each pause in the typing, and any field that is being typed in as
 * the page goes. Gives the function to call when the window closes.
 */
export function saveTyping(root: HTMLElement, save: (field: Control) => unknown): () => void {
  const saveSoon = debounce(save, PAUSE_MS);
  const saveFocused = (): void => {
    const field = root.querySelector<Control>(":is(textarea, [type=text])[data-change]:focus");
    if (field && field.value !== field.defaultValue) save(field);
  };
  root.addEventListener("input", ({ target }) => {
    if ((target as Element).matches("[data-as-typed]")) saveSoon(target as Control);
  });
  root.addEventListener("change", () => saveSoon.cancel());
  window.addEventListener("beforeunload", saveFocused);
  return () => {
    saveSoon.flush();
    window.removeEventListener("beforeunload", saveFocused);
  };
}
