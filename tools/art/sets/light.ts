// A set is drawn in daylight colours, and then every colour is tinted for the time of day. Whatever gives off light
// is wrapped in `lit`, and keeps its colour.

import type { TimeOfDay } from "../../../src/games/amw/scenery/rules.ts";
import { clouds, stars } from "../landmarks.ts";
import { at, disc, fade, fill, glow, seeded, times } from "../pen.ts";

type Tint = readonly (readonly [scale: number, lift: number])[];

/** For red, green and blue. */
const TINTS: Readonly<Record<TimeOfDay, Tint>> = {
  day: [
    [1, 0],
    [1, 0],
    [1, 0],
  ],
  dusk: [
    [0.86, 14],
    [0.58, 4],
    [0.6, 18],
  ],
  night: [
    [0.48, 8],
    [0.46, 8],
    [0.62, 36],
  ],
};

/** It hides each colour from `tinted`, which knows a colour by its "#". */
export const lit = (art: string): string => art.replaceAll('="#', '="!');

export const tinted = (art: string, time: TimeOfDay): string =>
  art
    .replaceAll(/(?<==")#([\da-f]{6})(?=")/g, (_, hex: string) => {
      const channels = TINTS[time].map(([scale, lift], index) =>
        Math.round(Number.parseInt(hex.slice(index * 2, index * 2 + 2), 16) * scale + lift),
      );
      return `#${Buffer.from(channels).toString("hex")}`;
    })
    .replaceAll('="!', '="#');

export const afterDark = (time: TimeOfDay, art: string): string => (time === "day" ? "" : lit(art));

export function halo(x: number, y: number, radius: number, color: string): string {
  const id = `halo${color.slice(1)}`;
  return lit(glow(id, `${color}99`, `${color}33`, `${color}00`) + disc(x, y, radius, `url(#${id})`));
}

/** A shape that is brightest at its top. */
export function shaft(d: string, color: string): string {
  const id = `shaft${color.slice(1)}`;
  return lit(fade(id, `${color}77`, `${color}22`, `${color}00`) + fill(d, `url(#${id})`));
}

export type Skies = Readonly<Record<TimeOfDay, readonly string[]>>;

const USUAL_SKIES: Skies = {
  day: ["#1766c9", "#3fa5e8", "#a8e4f0", "#ffeec2"],
  dusk: ["#2a0c50", "#a01f6e", "#ff6a3d", "#ffd36b"],
  night: ["#05061f", "#141f78", "#5a2a9c", "#d9367a"],
};

const ORBS = {
  day: { y: 330, radius: 62, color: "#fffbe0" },
  dusk: { y: 470, radius: 150, color: "#ffe98a" },
  night: { y: 360, radius: 78, color: "#e6ecff" },
} as const;

/** With the sun or the moon at `x`. */
export function sky(time: TimeOfDay, x: number, skies: Partial<Skies> = {}): string {
  const random = seeded(1987);
  const { y, radius, color } = ORBS[time];
  const craters = disc(-26, -18, 17, "#b9c2ee") + disc(24, 26, 22, "#b9c2ee") + disc(28, -34, 9, "#b9c2ee");
  const billows = times(6, (index) =>
    at(
      index * 290 + random(0, 120),
      random(220, 470),
      random(0.7, 1.3),
      fill("M-130 0q10-34 52-28q14-50 70-36q40-20 66 26q54-6 72 38Z", "#ffffff", 0.6),
    ),
  );
  return lit(
    fade("sky", ...(skies[time] ?? USUAL_SKIES[time])) +
      fill("M0 100H1600V700H0Z", "url(#sky)") +
      (time === "night" ? stars(random, 130) : "") +
      halo(x, y, radius * 3, color) +
      disc(x, y, radius, color) +
      (time === "night" ? at(x, y, 1, craters) : "") +
      (time === "day" ? billows : clouds(random, "#2a0c40", 0.3)),
  );
}
