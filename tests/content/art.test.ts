import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GENRES } from "../../src/games/amw/box/genre-rules.ts";
import { facesOf } from "../../src/games/amw/faces/rules.ts";
import { CREATURES, figureOf } from "../../src/games/amw/figures/rules.ts";
import { figureView } from "../../src/games/amw/figures/view.ts";
import { SCENERY_IDS, TIMES_OF_DAY } from "../../src/games/amw/scenery/rules.ts";
import { sceneryNameKey, sceneryView } from "../../src/games/amw/scenery/view.ts";

const built = (src: string) => src.replace("systems/amw-first-blood", "dist").replace(/#.*/, "");
const isMissing = (src: string) => !existsSync(built(src));

const PEOPLE = [
  ...(["star", "villain", "extra", "costume"] as const).flatMap(facesOf),
  ...CREATURES.map((name) => `systems/amw-first-blood/icons/${name}.svg`),
];

test("every set is drawn for every time of day", () => {
  const views = TIMES_OF_DAY.flatMap((time) => [
    ...SCENERY_IDS.flatMap((id) => Object.values(sceneryView(id, time))),
    sceneryView("bar", time, "worlds/ours/pier.webp").front,
  ]);
  expect(views.filter(isMissing)).toEqual([]);
});

test("everyone has a figure in every genre, with or without a picture", () => {
  const drawings = GENRES.flatMap((genre) =>
    [...PEOPLE, "", "worlds/ours/vic.webp"].flatMap(
      (img) =>
        figureView({ img, seed: "x", genre, side: "foe", mood: "snarl", faces: "left", count: 9 }).people,
    ),
  );
  expect([...PEOPLE, ...drawings.map(({ src }) => src)].filter(isMissing)).toEqual([]);
});

test("every figure holds each mood", () => {
  const lacksMood = (img: string) => {
    const art = readFileSync(built(figureOf(img, "war").src), "utf8");
    return ["snarl", "hurt", "down"].some((mood) => !art.includes(`id="${mood}"`));
  };
  expect(PEOPLE.filter(lacksMood)).toEqual([]);
});

test("every set has a name of its own", () => {
  const english = JSON.parse(readFileSync("lang/en/scenery.json", "utf8"));
  const localize = (key: string) => key.split(".").reduce((part, name) => part[name], english);
  expect(new Set(SCENERY_IDS.map(sceneryNameKey).map(localize).filter(Boolean)).size).toBe(
    SCENERY_IDS.length,
  );
});
