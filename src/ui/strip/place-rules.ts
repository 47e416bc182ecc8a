// Where the strip is, kept as two fractions of the room that Foundry's controls leave, so that it holds on any screen.
//
// `x` is the share of the spare width that lies to its left. `y` is the height of the edge that stays put when the
// tray opens: its bottom edge in the lower half of the room, and its top edge in the upper half. So the tray always
// opens towards the middle, and { x: 0.5, y: 1 } is centred on the floor of the room.

import { clamp } from "es-toolkit";

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Place {
  readonly x: number;
  readonly y: number;
}

export const HOME: Place = { x: 0.5, y: 1 };

export const isLow = ({ y }: Place): boolean => y > 0.5;

/** The place of a strip whose bar is put at `bar`, or as near to it as the room allows. */
export function placeOf(bar: Box, room: Box): Place {
  const spareWidth = room.width - bar.width;
  const spareHeight = Math.max(0, room.height - bar.height);
  const top = clamp(bar.top - room.top, 0, spareHeight);
  const edge = top > spareHeight / 2 ? top + bar.height : top;
  return {
    x: spareWidth >= 1 ? clamp((bar.left - room.left) / spareWidth, 0, 1) : HOME.x,
    y: clamp(edge / room.height, 0, 1),
  };
}

const fraction = (stored: unknown, usual: number): number =>
  typeof stored === "number" && Number.isFinite(stored) ? clamp(stored, 0, 1) : usual;

/** Whatever the browser has stored, the strip stays on the screen. */
export const validPlace = (stored: Partial<Record<keyof Place, unknown>> | null): Place => ({
  x: fraction(stored?.x, HOME.x),
  y: fraction(stored?.y, HOME.y),
});
