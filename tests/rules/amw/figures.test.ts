import { expect, test } from "vitest";
import { facePath, facesOf } from "../../../src/games/amw/faces/rules.ts";
import { crowdOf, figureArt, figureOf, moodOf, portraitOf } from "../../../src/games/amw/figures/rules.ts";

const icon = (name: string) => `systems/amw-first-blood/icons/${name}.svg`;

test("the supporting cast dress for the genre, and a stock foe keeps his own costume", () => {
  expect(figureOf(facePath("extra-2"), "barbarian").src).toBe(figureArt("extra-2-barbarian"));
  expect(figureOf(facePath("costume-4"), "barbarian").src).toBe(figureArt("costume-4"));
});

test("a dragon has a figure, and an icon that is no creature stays an icon", () => {
  expect(figureOf(icon("dragon-head"), "cop")).toEqual({ src: figureArt("dragon-head"), kind: "cutout" });
  expect(figureOf(icon("pill"), "cop").kind).toBe("icon");
});

test("someone with no picture gets a face that suits the genre and their side", () => {
  const nobody = { img: "", seed: "x7", genre: "ninja", side: "foe" } as const;
  expect(portraitOf(nobody)).toBe(facePath("costume-19"));
  expect(portraitOf({ ...nobody, img: icon("default-extra") })).toBe(facePath("costume-19"));
  expect(facesOf("extra")).toContain(portraitOf({ ...nobody, side: "hero" }));
  expect(portraitOf({ ...nobody, img: "worlds/ours/vic.webp" })).toBe("worlds/ours/vic.webp");
});

test("a face snarls in a fight, and looks battered from 3 harm, in a fight or out of one", () => {
  const mood = (harm: number, isFighting: boolean, isDown = false) => moodOf({ harm, isFighting, isDown });
  expect([mood(2, false), mood(2, true), mood(3, true), mood(3, false), mood(5, true, true)]).toEqual([
    "calm",
    "snarl",
    "hurt",
    "hurt",
    "down",
  ]);
});

test("a crowd thins with its number, and those who are left stay where they stood", () => {
  expect([99, 9, 6, 1, 0].map((count) => crowdOf(count).length)).toEqual([9, 9, 6, 1, 1]);
  expect(crowdOf(6).slice(0, 5)).toEqual(crowdOf(5));
});
