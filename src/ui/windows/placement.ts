// Foundry opens every window in the middle of the whole page, at a size in pixels. On a laptop that covers the
// chat, where the game is played, and the window before it. So a window's first place is worked out here.
// At 1366 pixels the sidebar starts at 1016, and the Movie, which is 1000 wide, opens from 8 to 1008.
import { minBy, sumBy } from "es-toolkit";

/** The size that a window's class asks for, at Foundry's usual font size. */
export interface Size {
  readonly width?: number | "auto" | undefined;
  readonly height?: number | "auto" | undefined;
}

export interface WindowPlace {
  readonly left?: number;
  readonly width?: number;
  readonly height?: number;
}

const USUAL_FONT_SIZE = 16;
const MARGIN = 8;

/** An open sidebar with its tabs. A closed one will be opened, so this much is always kept free. */
export const SIDEBAR_WIDTH = 350;

/** On a screen too narrow for both, a window that can be used matters more than the chat. */
const LEAST_ROOM = 560;

function roomBesideChat(): number {
  const sidebar = document.querySelector("#sidebar")?.getBoundingClientRect();
  return Math.max(LEAST_ROOM, innerWidth - Math.max(SIDEBAR_WIDTH, sidebar?.width ?? 0)) - 2 * MARGIN;
}

/** Next to the chat, or else wherever it covers least of the windows that are open. */
function freeLeft(width: number, room: number): number {
  const others = [...document.querySelectorAll("body > .application")].map((other) =>
    other.getBoundingClientRect(),
  );
  const covered = (left: number): number =>
    sumBy(others, (other) => Math.max(0, Math.min(left + width, other.right) - Math.max(left, other.left)));
  const spare = room - width;
  const besideOthers = others.flatMap(({ left, right }) => [right + MARGIN, left - MARGIN - width]);
  const fitting = besideOthers.filter((left) => left >= MARGIN && left <= MARGIN + spare);
  return Math.round(minBy([MARGIN + spare, ...fitting, MARGIN], covered) ?? MARGIN);
}

/** The size grows with the user's font size, as far as there is room. */
export function placeWindow({ width, height }: Size): WindowPlace {
  if (typeof width !== "number") return {};
  const scale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT_SIZE;
  const fit = (length: number, most: number): number => Math.round(Math.min(length * scale, most));
  const room = roomBesideChat();
  return {
    width: fit(width, room),
    left: freeLeft(fit(width, room), room),
    ...(typeof height === "number" && { height: fit(height, innerHeight - 2 * MARGIN) }),
  };
}
