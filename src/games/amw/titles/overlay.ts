// An overlay is drawn on this user's page alone. It is not a window: it writes nothing, never takes the focus,
// and lets every click through to what lies beneath, but for a click on one of its own buttons.

import { debounce } from "es-toolkit";
import styles from "../../../../styles/amw/titles/overlay.css?inline";
import { handleKeys } from "../../../ui/windows/keys.ts";
import { addStyles } from "../../../ui/windows/inline-styles.ts";
import { unwatch, watch } from "../../../ui/windows/redraw.ts";
import { drawTemplate, type View } from "../../../ui/windows/templates.ts";

export interface Overlay {
  readonly element: HTMLElement;
  /** Aborted when it closes. Listeners that are given this go with it. */
  readonly signal: AbortSignal;
  readonly closed: Promise<void>;
  readonly close: () => void;
}

interface OverlayOptions {
  readonly template: string;
  readonly view: View;
  /** Its style sheet comes and goes with it, so none is loaded at start. */
  readonly styles: string;
  /** Asked whenever the world changes. Once it is false, the overlay closes. */
  readonly isWanted: () => boolean;
}

/** How long the see-through hole around the pointer stays once the pointer has come to rest. */
const PEEPHOLE_MS = 1500;

/** Whether the pointer is on something that this element is drawn over. */
function isBeneath(element: HTMLElement, { clientX: x, clientY: y, target }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const isOwnControl = target instanceof Node && element.contains(target);
  return !isOwnControl && x >= left && x <= right && y >= top && y <= bottom;
}

/** Opens a hole around a moving pointer, so that nobody presses a button that they cannot see. */
function followPointer(element: HTMLElement, signal: AbortSignal): void {
  const heal = debounce(() => element.classList.remove("amw-peephole"), PEEPHOLE_MS, { signal });
  const follow = (event: PointerEvent): void => {
    const { left, top } = element.getBoundingClientRect();
    element.style.setProperty("--pointer", `${event.clientX - left}px ${event.clientY - top}px`);
    element.classList.toggle("amw-peephole", isBeneath(element, event));
    heal();
  };
  addEventListener("pointermove", follow, { capture: true, signal });
}

export async function openOverlay(options: OverlayOptions): Promise<Overlay> {
  const holder = document.createElement("template");
  holder.innerHTML = await drawTemplate(options.template, options.view);
  const element = holder.content.querySelector<HTMLElement>(".amw-overlay");
  if (!element) throw new Error(`The template ${options.template} draws no overlay`);
  handleKeys(element);
  const sheet = addStyles(document.head, styles, options.styles);
  document.body.append(element);

  const life = new AbortController();
  const close = (): void => life.abort();
  followPointer(element, life.signal);
  const watcher = { subject: null, redraw: () => options.isWanted() || close() };
  watch(watcher);
  const closed = new Promise<void>((resolve) =>
    life.signal.addEventListener("abort", () => {
      unwatch(watcher);
      element.remove();
      sheet.remove();
      resolve();
    }),
  );
  // The world may have changed while the template loaded.
  watcher.redraw();
  return { element, signal: life.signal, closed, close };
}

/** Calls `react` when the user presses on something that the overlay is drawn over. */
export function onClickThrough({ element, signal }: Overlay, react: () => void): void {
  const listen = (event: PointerEvent): void => {
    if (isBeneath(element, event)) react();
  };
  addEventListener("pointerdown", listen, { capture: true, signal });
}

/** Foundry does not hear this Escape, or it would close every window as well. */
export function onEscape(signal: AbortSignal, react: () => void): void {
  const listen = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    react();
  };
  addEventListener("keydown", listen, { capture: true, signal });
}
