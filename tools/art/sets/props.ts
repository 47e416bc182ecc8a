// What several sets are furnished with. A set is 1600 across, and runs from a height of 100 down to 800. A low screen
// shows only 250 to 700, and the people's heads reach up to about 400.

import type { TimeOfDay } from "../../../src/games/amw/scenery/rules.ts";
import { DARK, tower } from "../landmarks.ts";
import { at, disc, fade, fill, seeded, stroke, times, type Random } from "../pen.ts";
import { halo, lit, shaft } from "./light.ts";

export type Drawing = (time: TimeOfDay, random: Random) => string;

export const INK = "#221830";

export const rect = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

export const box = (
  x: number,
  y: number,
  width: number,
  height: number,
  color: string,
  opacity = 1,
): string => fill(rect(x, y, width, height), color, opacity);

export const inked = (...art: string[]): string =>
  `<g stroke="${INK}" stroke-width="3.5" stroke-linejoin="round">${art.join("")}</g>`;

export const mirrored = (...half: string[]): string =>
  `${half.join("")}<g transform="matrix(-1 0 0 1 1600 0)">${half.join("")}</g>`;

/** A landmark of the boxes, which is a silhouette there. Black hair would be lost against it. */
export const painted = (color: string, ...art: string[]): string => art.join("").replaceAll(DARK, color);

/** `holes` is a path of its windows. */
export const wall = (top: string, bottom: string, holes = ""): string =>
  `${fade("wall", top, bottom)}<path fill-rule="evenodd" fill="url(#wall)" d="${rect(0, 100, 1600, 700)}${holes}"/>`;

export const ground = (y: number, far: string, near: string): string =>
  fade("ground", far, near) + box(0, y, 1600, 800 - y, "url(#ground)");

export const floor = (y: number, far: string, near: string): string =>
  ground(y, far, near) +
  stroke(`M0 ${y}H1600${times(21, (board) => `M${board * 80} ${y}L${board * 130 - 500} 800`)}`, INK, 3, 0.35);

/** Only some of them are drawn, which is calmer. */
export const bricks = (random: Random, count: number, width: number, height: number): string =>
  times(count, () => {
    const row = Math.floor(random(100, 680) / height);
    const x = (Math.floor(random(0, 1600) / width) + (row % 2) / 2) * width;
    return box(x, row * height, width - 5, height - 5, random(0, 1) < 0.5 ? "#fff" : "#000", 0.08);
  });

/** A row of towers whose windows light up after dark. */
export function towers(time: TimeOfDay, top: number, color: string, seed: number, count = 19): string {
  const random = seeded(seed);
  const light = time === "day" ? "#c9ecfa" : "#ffd36b";
  return times(count, (index) =>
    tower(random, index * 88 - 20, top + random(0, 170), random(58, 84), color, light),
  )
    .replaceAll('="#ffd36b"', lit('="#ffd36b"'))
    .replaceAll('opacity="0.9"', 'opacity=".55"');
}

export const lamp = (x: number, y: number, color = "#ffe9a8"): string =>
  shaft(`M${x - 40} ${y}h80l130 400h-340Z`, color) +
  stroke(`M${x} 100V${y - 30}`, INK, 5) +
  lit(disc(x, y, 15, "#fffbe0")) +
  inked(fill(`M${x - 50} ${y}q4-38 50-40q46 2 50 40Z`, "#2f6b5c"));

export const flame = (x: number, y: number, scale = 1): string =>
  halo(x, y - 30 * scale, 150 * scale, "#ff9a1f") +
  lit(
    at(
      x,
      y,
      scale,
      fill("M-26 0Q-44-34-20-62Q-18-44-8-42Q-14-80 12-104Q8-70 28-52Q44-24 26 0Z", "#ff6a1f") +
        fill("M-14 0Q-22-24 2-54Q4-34 16-24Q20-10 14 0Z", "#ffe98a"),
    ),
  );

export const brazier = (x: number, y: number): string =>
  flame(x, y) +
  inked(box(x - 8, y, 16, 260, "#4d4458"), fill(`M${x - 48} ${y}h96q-8 42-48 42t-48-42Z`, "#b9822a"));

export const lantern = (x: number, y: number, color = "#ff4a3d"): string =>
  halo(x, y, 95, "#ff9a1f") +
  lit(
    `<ellipse cx="${x}" cy="${y}" rx="25" ry="30" fill="${color}"/><ellipse cx="${x}" cy="${y}" rx="11" ry="29" fill="#ffd36b" opacity=".6"/>`,
  ) +
  stroke(`M${x - 12} ${y - 31}h24M${x - 12} ${y + 31}h24M${x} ${y + 31}v20`, INK, 6);

export const neon = (d: string, color: string): string =>
  lit(stroke(d, color, 22, 0.2) + stroke(d, color, 8) + stroke(d, "#fff", 2.5, 0.9));

export const crate = (x: number, y: number, side: number, color = "#b98a52"): string =>
  inked(
    box(x, y, side, side, color),
    box(x + 13, y + 13, side - 26, side - 26, "#000", 0.18),
    fill(
      `M${x + 13} ${y + side - 13}v-14L${x + side - 27} ${y + 13}h14v14L${x + 27} ${y + side - 13}Z`,
      color,
    ),
  );

/** Of something that will explode. */
export const drum = (x: number, y: number, color = "#d3222e"): string =>
  inked(
    box(x, y, 84, 124, color),
    box(x - 3, y, 90, 9, color),
    box(x - 3, y + 30, 90, 7, color),
    box(x - 3, y + 92, 90, 7, color),
    fill(`M${x + 42} ${y + 44}l21 21-21 21-21-21Z`, "#ffd23d"),
  ) +
  box(x + 9, y + 10, 9, 112, "#fff", 0.2) +
  fill(`M${x + 36} ${y + 74}q-6-10 7-21q0 8 6 12q2 9-13 9Z`, INK);

export const sandbags = (x: number, y: number, count: number, color = "#b5a26b"): string =>
  inked(
    times(
      count,
      (bag) => `<rect x="${x + bag * 80}" y="${y}" width="80" height="36" rx="16" fill="${color}"/>`,
    ),
  );

export const hazard = (y: number, height: number, width = 1600): string =>
  box(0, y, width, height, "#e8b62a") +
  fill(
    times(
      width / 64,
      (stripe) => `M${stripe * 64} ${y + height}l${height} ${-height}h32l${-height} ${height}Z`,
    ),
    INK,
  );

export const pipe = (d: string, color: string, width = 12): string =>
  stroke(d, INK, width + 7) + stroke(d, color, width) + stroke(d, "#fff", width / 4, 0.18);

export const bottle = (x: number, y: number, color: string): string =>
  fill(`M${x - 11} ${y}v-36q0-9 7-13v-16h8v16q7 4 7 13v36Z`, color) +
  box(x - 11, y - 28, 22, 14, "#f4efe4", 0.75);

export const plant = (x: number, y: number): string =>
  inked(
    times(7, (leaf) =>
      at(
        x,
        y,
        1,
        fill("M0 0Q-34-90 0-190Q30-90 0 0Z", leaf % 2 ? "#2f8c4a" : "#4dab52"),
        [-52, 52, -34, 34, -16, 16, 0][leaf],
      ),
    ),
    fill(`M${x - 42} ${y}h84l-12 90h-60Z`, "#c9683a"),
  );

/** A lit screen with a trace on it. */
export const screen = (random: Random, x: number, y: number, width: number, color: string): string =>
  inked(box(x - 7, y - 7, width + 14, width * 0.65 + 14, "#4d5470")) +
  lit(
    box(x, y, width, width * 0.65, "#06202a") +
      stroke(
        `M${times(10, (step) => `${x + 6 + (step * (width - 12)) / 9} ${y + width * random(0.12, 0.53)} `)}`,
        color,
        3,
      ),
  );

export const buttons = (random: Random, x: number, y: number, count: number): string =>
  lit(
    times(count, (index) =>
      box(x + index * 22, y, 13, 9, ["#ff3d6e", "#ffd23d", "#7dffe6"][Math.floor(random(0, 3))] ?? ""),
    ),
  );

export const sea: Drawing = (time, random) =>
  ground(570, "#3fc4d9", "#146b9c") +
  lit(
    stroke(
      times(40, () => `M${random(0, 1600)} ${random(580, 700)}h${random(20, 70)}`),
      time === "dusk" ? "#ffd36b" : "#d6f4ff",
      3,
      0.4,
    ),
  );

/** The boxes' palms have fronds too thin for daylight, so these get an outline in their own colour. */
export const lush = (color: string, ...palms: string[]): string =>
  `<g stroke="${color}" stroke-width="11" stroke-linejoin="round">${painted(color, ...palms)}</g>`;
