// The boxes that Start shows, one for each stock Script. They are put together here from the pictures that the build
// has already written, so that Start loads none of the code that draws a movie's own box.

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Genre } from "../../src/games/amw/box/genre-rules.ts";
import { freshFolder } from "../packs/project.ts";
import { DARK } from "./landmarks.ts";
import { fade, fill, svg } from "./pen.ts";

type Cover = readonly [genre: Genre, villain: string, lead: string, left: string, right: string];

/** By the Script's slug. Any other Script has the last. */
const COVERS: Readonly<Record<string, Cover>> = {
  "the-barbarian-movie": [
    "barbarian",
    "dragon-head",
    "star-6-barbarian",
    "star-12-barbarian",
    "star-13-barbarian",
  ],
  "the-cop-movie": ["cop", "costume-8", "star-8", "star-3", "star-7"],
  "the-fighting-tournament-movie": [
    "tournament",
    "costume-11",
    "star-9-tournament",
    "star-31-tournament",
    "star-19-tournament",
  ],
  "the-ninja-movie": ["ninja", "costume-14", "star-14-ninja", "star-16-ninja", "star-26-ninja"],
  "the-sci-fi-flick": ["sci-fi", "alien-skull", "star-2-sci-fi", "star-1-sci-fi", "star-29-sci-fi"],
  "the-war-movie": ["war", "costume-17", "star-4-war", "star-18-war", "star-5-war"],
  "home-made": ["action", "villain-1", "star-32", "star-20", "star-5"],
};

function drawCover(dist: string, [genre, villain, lead, left, right]: Cover): string {
  /** Its ids get its name in front, since several pictures use the same ones. */
  const place = (file: string, x: number, y: number, width: number, height: number): string =>
    readFileSync(path.join(dist, "assets", `${file}.svg`), "utf8")
      .replace(
        /width="\d+" height="\d+"/,
        `x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="xMidYMid slice"`,
      )
      .replaceAll(/ id="|url\(#/g, `$&${path.basename(file)}-`);
  const figure = (name: string, middle: number, top: number, width: number): string =>
    place(`figures/${name}`, middle - width / 2, top, width, width * 1.087);
  const art = [
    fill("M0 0H1000V1700H0Z", DARK),
    place(`box/sky-${genre}`, 0, 0, 1000, 1120),
    `<g opacity=".8">${figure(villain, 360, -20, 1000)}</g>`,
    place(`box/land-${genre}`, 0, 0, 1000, 1120),
    place("box/fireball", -50, 300, 1240, 1240),
    `<g transform="matrix(-1 0 0 1 300 0)">${figure(left, 150, 680, 560)}</g>`,
    figure(right, 870, 700, 540),
    figure(lead, 500, 430, 880),
    place(`box/weapon-${genre}`, -99, 430, 1199, 957),
    fade("shade", `${DARK}00`, DARK, DARK, DARK),
    fill("M0 1080H1000V1700H0Z", "url(#shade)"),
    place(`box/emblem-${genre}`, 60, 1560, 880, 106),
  ];
  return svg(1000, 1700, art.join(""));
}

export function writeCovers(dist: string): void {
  const folder = freshFolder(dist, "assets", "covers");
  for (const [slug, cover] of Object.entries(COVERS))
    writeFileSync(path.join(folder, `${slug}.svg`), drawCover(dist, cover));
}
