// What the box's drawings share. Rough edges are plotted here at build time, as a noise filter would be worked out
// again by every browser on every paint.

import { range } from "es-toolkit";

export type Random = (least: number, most: number) => number;

/** The same seed draws the same picture in every build. */
export function seeded(seed: number): Random {
  let state = seed;
  return (least, most) => {
    state = (state * 48_271) % 2_147_483_647;
    return least + (state / 2_147_483_647) * (most - least);
  };
}

export const times = (count: number, draw: (index: number) => string): string =>
  range(count).map(draw).join("");

/** Coordinates that come from a calculation are cut to two decimals. */
export const svg = (width: number, height: number, art: string, viewBox = `0 0 ${width} ${height}`): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${viewBox}">${art.replaceAll(/(\.\d\d)\d+/g, "$1")}</svg>`;

export const fill = (d: string, color: string, opacity = 1): string =>
  `<path d="${d}" fill="${color}"${opacity < 1 ? ` opacity="${opacity}"` : ""}/>`;

export const stroke = (d: string, color: string, width: number, opacity = 1): string =>
  `<path d="${d}" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round" opacity="${opacity}"/>`;

export const disc = (x: number, y: number, radius: number, color: string, opacity = 1): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${color}"${opacity < 1 ? ` opacity="${opacity}"` : ""}/>`;

export const at = (x: number, y: number, scale: number, art: string, degrees = 0): string =>
  `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${art}</g>`;

const stops = (colors: readonly string[]): string =>
  colors
    .map((color, index) => `<stop offset="${index / (colors.length - 1)}" stop-color="${color}"/>`)
    .join("");

/** From top to bottom. */
export const fade = (id: string, ...colors: string[]): string =>
  `<linearGradient id="${id}" x2="0" y2="1">${stops(colors)}</linearGradient>`;

/** From the middle outward. */
export const glow = (id: string, ...colors: string[]): string =>
  `<radialGradient id="${id}">${stops(colors)}</radialGradient>`;

/** A star of this many points around the origin. `radius` is asked for each tip and each notch in turn. */
export const star = (points: number, radius: (isTip: boolean) => number): string =>
  `M${times(2 * points, (index) => {
    const [angle, length] = [(Math.PI * index) / points, radius(index % 2 === 0)];
    return `${length * Math.sin(angle)} ${-length * Math.cos(angle)} `;
  })}Z`;
