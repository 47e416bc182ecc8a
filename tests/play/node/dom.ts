import { GlobalWindow } from "happy-dom";
import { DragEvent } from "./dom-repairs.ts";
import "./light-nodes.ts";
import "./light-searches.ts";

const SHORT_TIMER_MS = 500;

/** What a layout would tell, for a page that has none: nothing has a size, and nothing moves. */
function addStillLayout(window: any): void {
  window.Element.prototype.getAnimations = () => [];
  window.Element.prototype.animate = () =>
    Object.assign(new EventTarget(), { finished: new Promise(() => {}), cancel() {}, pause() {}, play() {} });
  window.Element.prototype.checkVisibility = function () {
    return isShown(this);
  };
  window.document.getAnimations = () => [];
}

const NOT_DRAWN =
  "[hidden], [style*='display: none'], template, input[type=hidden], dialog:not([open]), .tab[data-tab]:not(.active), details:not([open]) > :not(summary)";

/** Whether the markup shows an element. Style sheets are not read, so what they hide needs a browser's test. */
export const isShown = (element: Element): boolean => element.isConnected && !element.closest(NOT_DRAWN);

/** A window whose short timers fire at once, since they only give a real page time to draw. */
export function openWindow(
  url: string,
  onFilePress: (element: Element) => void,
): { window: any; close(): void } {
  const window: any = new GlobalWindow({
    url,
    width: 1366,
    height: 768,
    settings: { disableCSSFileLoading: true, disableComputedStyleRendering: true },
  });
  const timers = new Set<NodeJS.Timeout>();
  let isOpen = true;
  Object.assign(window, {
    setTimeout(callback: () => void, delay = 0) {
      if (!isOpen) return undefined;
      const timer = setTimeout(callback, delay <= SHORT_TIMER_MS ? 0 : delay);
      timers.add(timer);
      return timer;
    },
    clearTimeout,
    structuredClone,
    DragEvent,
    URL,
    Blob,
    File,
  });
  addStillLayout(window);
  window.addEventListener("click", ({ target }: any) => target.type === "file" && onFilePress(target));
  const createElement = window.document.createElement.bind(window.document);
  window.document.createElement = (tag: string) => {
    const element = createElement(tag);
    return tag === "a" ? Object.assign(element, { click: () => onFilePress(element) }) : element;
  };
  return {
    window,
    close() {
      isOpen = false;
      for (const timer of timers) clearTimeout(timer);
      // What the page had begun runs on for a moment, and still needs its document.
      setTimeout(() => void window.happyDOM.close(), SHORT_TIMER_MS).unref();
    },
  };
}
