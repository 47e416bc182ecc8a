// Draws the gallery: an Open Peeps head on a body of our own, once as a square face and once as a cut-out figure.

import { writeFileSync } from "node:fs";
import path from "node:path";
import { createAvatar } from "@dicebear/core";
import * as openPeeps from "@dicebear/open-peeps";
import women from "../../packs/women.json" with { type: "json" };
import { GENRES, type Genre } from "../../src/games/amw/box/genre-rules.ts";
import type { Group } from "../../src/games/amw/faces/rules.ts";
import { COSTUMED_GENRES, CREATURES } from "../../src/games/amw/figures/rules.ts";
import { freshFolder } from "../packs/project.ts";
import { drawCreature } from "./creatures.ts";
import { drawExpressions } from "./expressions.ts";
import { CLOTHS, HAIRS, LOOKS, SKINS, type Look } from "./gallery.ts";
import { OUTFITS, PROPS } from "./wardrobe.ts";

/** The top and the bottom of a face's ground. Friend and foe differ at a glance, and black hair shows on all. */
const GROUNDS = {
  star: [
    ["#ff3d6e", "#ffb23d"],
    ["#7a3cff", "#ff6fa5"],
    ["#0e9fc4", "#8ff0d0"],
  ],
  villain: [["#7a0c1c", "#f0401f"]],
  extra: [["#5d6a8c", "#b9c4d8"]],
  costume: [["#7a0c1c", "#f0401f"]],
} as const;

const named = Object.entries(LOOKS).flatMap(([group, looks]) =>
  looks.map((look, index) => {
    const grounds = GROUNDS[group as keyof typeof LOOKS];
    return {
      name: `${group}-${index + 1}`,
      group: group as Group,
      look,
      ground: grounds[index % grounds.length] ?? grounds[0],
    };
  }),
);

export const isFaceName = (name: string): boolean => named.some((face) => face.name === name);

const hex = (color: string): string[] => [color.slice(1)];

/**
 * The library draws a body in a T-shirt and then five layers, each of which has a transform. Our expressions take
 * the place of its face, and go over the beard, so that a snarl shows through one.
 */
function drawHead(
  [head, attitude, skin, , cloth, { beard, eyes, hair = "blond" } = {}]: Look,
  isWoman: boolean,
): string {
  const svg = createAvatar(openPeeps, {
    head: [head],
    facialHair: beard ? [beard] : [],
    facialHairProbability: 100,
    accessories: eyes ? [eyes] : [],
    accessoriesProbability: 100,
    maskProbability: 0,
    skinColor: hex(SKINS[skin]),
    clothingColor: hex(CLOTHS[cloth]),
    headContrastColor: hex(HAIRS[hair]),
  }).toString();
  const layers = /<g transform=.*(?=<\/g><\/svg>$)/s.exec(svg)?.[0] ?? "";
  const [skull, , whiskers, , glasses] = layers.split(
    /(?=<g transform="translate\((?:315 248|279 400|179 343|203 303)\)">)/,
  );
  if (!glasses) throw new Error("Open Peeps no longer draws its heads as it did");
  return `${skull}${whiskers}${inked(drawExpressions(attitude, isWoman))}${glasses}`;
}

const inked = (art: string): string =>
  `<g stroke="#000" stroke-width="14" stroke-linejoin="round" stroke-linecap="round">${art}</g>`;

function drawPerson(look: Look, isWoman: boolean): string {
  const [, , skin, outfit, cloth, { prop, isLean } = {}] = look;
  const colors = { skin: SKINS[skin], cloth: CLOTHS[cloth] };
  const body = inked(OUTFITS[outfit](colors));
  return [
    isLean ? `<g transform="matrix(.82 0 0 1 70 0)">${body}</g>` : body,
    drawHead(look, isWoman),
    prop ? inked(PROPS[prop](colors)) : "",
  ].join("");
}

/** A token's texture needs a width and a height: Firefox draws nothing from a view box alone. */
const drawFace = (person: string, [top, bottom]: readonly [string, string]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="22 20 740 740" fill="none">` +
  `<linearGradient id="a" x2="0" y2="1"><stop stop-color="${top}"/><stop offset=".8" stop-color="${bottom}"/></linearGradient>` +
  `<path d="M22 20h740v740H22Z" fill="url(#a)"/>${person}</svg>`;

/** Lights a flat drawing as a painted cover would: a cold shadow down the back, and fire along the front. */
const LIGHTING = [
  `<filter id="a" x="-160" y="0" width="1104" height="1200" filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB">`,
  `<feGaussianBlur in="SourceAlpha" stdDeviation="14" result="soft"/>`,
  `<feOffset in="soft" dx="135" dy="-10" result="lit"/>`,
  `<feFlood flood-color="#2a1060" flood-opacity=".5"/><feComposite in2="lit" operator="out"/>`,
  `<feComposite in2="SourceGraphic" operator="atop" result="shaded"/>`,
  `<feOffset in="soft" dx="-48" dy="14" result="unlit"/>`,
  `<feFlood flood-color="#ffe9a8" flood-opacity=".9"/><feComposite in2="unlit" operator="out"/>`,
  `<feBlend in2="shaded" mode="overlay"/><feComposite in2="SourceAlpha" operator="in"/></filter>`,
].join("");

const drawFigure = (person: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="1104" height="1200" viewBox="-160 0 1104 1200" fill="none">` +
  `${LIGHTING}<g filter="url(#a)">${person}</g></svg>`;

type Costume = readonly [outfit: keyof typeof OUTFITS, cloth?: keyof typeof CLOTHS];

const COSTUMES: { readonly [G in Group]: Partial<Record<Genre, Costume>> } = {
  star: {
    barbarian: ["fur", "night"],
    tournament: ["gi"],
    ninja: ["robe", "night"],
    "sci-fi": ["armor"],
    war: ["commando", "olive"],
  },
  villain: { barbarian: ["robe"], "sci-fi": ["armor"], war: ["gangster", "olive"] },
  extra: { barbarian: ["fur", "tan"], "sci-fi": ["armor"], war: ["jacket", "olive"] },
  costume: {},
};

/** For someone whose head is a picture of their own. All have sleeves, since their skin is not known. */
const BODIES: Readonly<Record<Genre, Required<Costume>>> = {
  barbarian: ["robe", "tan"],
  cop: ["leather", "denim"],
  tournament: ["robe", "bone"],
  ninja: ["robe", "night"],
  "sci-fi": ["armor", "steel"],
  war: ["jacket", "olive"],
  action: ["leather", "hot"],
};

function inCostume(look: Look, group: Group, genre: Genre): Look {
  const [head, attitude, skin, , ownCloth, extras = {}] = look;
  const costume = COSTUMES[group][genre];
  if (!costume) throw new Error(`The wardrobe has nothing for a ${group} in ${genre}`);
  const [outfit, cloth = ownCloth] = costume;
  // Whoever covers her hair also keeps her sleeves.
  return [head, attitude, skin, head === "hijab" && outfit !== "armor" ? "robe" : outfit, cloth, extras];
}

export function writeFaces(dist: string): void {
  const [faces, figures] = [freshFolder(dist, "assets", "faces"), freshFolder(dist, "assets", "figures")];
  const writeFigure = (name: string, art: string): void =>
    writeFileSync(path.join(figures, `${name}.svg`), drawFigure(art));
  for (const { name, group, look, ground } of named) {
    const isWoman = women.faces.includes(name);
    const person = drawPerson(look, isWoman);
    writeFileSync(path.join(faces, `${name}.svg`), drawFace(person, ground));
    writeFigure(name, person);
    for (const genre of COSTUMED_GENRES[group])
      writeFigure(`${name}-${genre}`, drawPerson(inCostume(look, group, genre), isWoman));
  }
  for (const name of CREATURES) writeFigure(name, inked(drawCreature(name)));
  for (const genre of GENRES) {
    const [outfit, cloth] = BODIES[genre];
    writeFigure(`body-${genre}`, inked(OUTFITS[outfit]({ skin: CLOTHS.night, cloth: CLOTHS[cloth] })));
  }
}
