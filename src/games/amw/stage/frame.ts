// The frame is the part of the screen where people can stand: clear of Foundry's controls, and above the strip and
// its tray, or below them if the strip has been moved to the top.

import { interfaceScale } from "../../../ui/chrome/display.ts";
import type { Size } from "./layout-rules.ts";

/** Foundry's scene controls, in rem. Its list of players is lower than the frame. */
const LEFT = 6.5;

/** On a page too small to play on, people overlap the strip and stay large enough to press. */
const SMALLEST: Size = { width: 22, height: 13 };

/** On an upright tablet the stage shrinks this far, so that no foe stands under the sidebar. */
const LEAST_ZOOM = 0.85;

const strip = (): HTMLElement | null => document.getElementById("amw-strip");

/** Tells the stage's styles where the frame is, and gives its size in rem. */
export function fitFrame(stage: HTMLElement): Size {
  const fontSize = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) || 16;
  const whole = stage.getBoundingClientRect();
  const room = strip()?.parentElement?.getBoundingClientRect() ?? whole;
  const { top = room.bottom, bottom = room.bottom } = strip()?.getBoundingClientRect() ?? {};
  const [from, to] = top - room.top >= room.bottom - bottom ? [room.top, top] : [bottom, room.bottom];
  // The stage follows the interface scale for as long as the smallest frame still fits.
  const across = (room.right - whole.left) / (SMALLEST.width + LEFT) / fontSize;
  const down = (to - from) / SMALLEST.height / fontSize;
  const zoom = Math.min(interfaceScale(), Math.max(LEAST_ZOOM, across), Math.max(1, down));
  const rem = fontSize * zoom;
  stage.style.setProperty("zoom", String(zoom));
  const width = Math.max(SMALLEST.width, Math.floor((room.right - whole.left) / rem - LEFT));
  const height = Math.max(SMALLEST.height, Math.floor(((to - from) / rem) * 4) / 4);
  const inset = Math.max(0, (room.left - whole.left) / rem - LEFT);
  const lengths = { left: LEFT, inset, top: (from - whole.top) / rem, width, height };
  for (const [name, length] of Object.entries(lengths))
    stage.style.setProperty(`--frame-${name}`, `${length}rem`);
  return { width, height };
}

/** Calls back when the page is resized, or the strip grows, shrinks or is moved. */
export function watchFrame(onChange: () => void): void {
  const sizes = new ResizeObserver(onChange);
  const places = new MutationObserver(onChange);
  for (const element of [strip(), strip()?.parentElement]) {
    if (!element) continue;
    sizes.observe(element);
    places.observe(element, { attributeFilter: ["style"] });
  }
}

/** The strip leaves out what the stage is showing. */
export const markStrip = (isStaged: boolean): unknown => strip()?.toggleAttribute("data-staged", isStaged);
