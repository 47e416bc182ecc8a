import { mapValues, range } from "es-toolkit";
import { expect, test } from "vitest";
import { genreOf } from "../../../src/games/amw/box/genre-rules.ts";
import { facesOf, GROUP_SIZES, isFace, unusedFace } from "../../../src/games/amw/faces/rules.ts";
import { formerIconOf, stockFaceOf } from "../../../src/games/amw/upgrade/former-icons-rules.ts";
import { LOOKS } from "../../../tools/art/gallery.ts";
import { iconPath } from "../../../tools/packs/icons.ts";
import { readLibrary } from "../../../tools/packs/library.ts";

test("the build draws every face that can be named, and no two are alike", () => {
  expect(mapValues(LOOKS, (looks) => looks.length)).toEqual(GROUP_SIZES);
  const all = Object.values(LOOKS).flatMap((looks) => looks.map((look) => JSON.stringify(look)));
  expect(new Set(all).size).toBe(all.length);
});

test("nobody shares a face until the gallery has run out, and then they share evenly", () => {
  const taken: string[] = [];
  for (const _ of range(2 * GROUP_SIZES.star)) taken.push(unusedFace("star", taken, "Rex"));
  const gallery = facesOf("star").toSorted();
  expect(taken.slice(0, GROUP_SIZES.star).toSorted()).toEqual(gallery);
  expect(taken.slice(GROUP_SIZES.star).toSorted()).toEqual(gallery);
});

test("names that differ by one letter are spread over the gallery", () => {
  const faces = range(20).map((number) => unusedFace("star", [], `Player ${number}`));
  expect(new Set(faces).size).toBeGreaterThan(10);
});

test("each stock Script has a genre of its own, and a face leaves the icon of older worlds in the build", () => {
  const { scripts, icons } = readLibrary("packs");
  expect(
    scripts
      .map(({ img }) => genreOf(img))
      .toSorted()
      .join(" "),
  ).toBe("barbarian cop ninja sci-fi tournament war");
  expect(genreOf("worlds/ours/heist.png")).toBe("action");
  const kingpin = scripts.flatMap(({ villains }) => villains).find(({ slug }) => slug === "drug-kingpin");
  expect(isFace(kingpin!.img)).toBe(true);
  expect(icons).toContain("pill");
});

test("an upgrade knows the former icon and the face of every stock foe who has one", () => {
  const { scripts, mooks, playbooks, icons } = readLibrary("packs");
  const people = [...scripts.flatMap(({ villains }) => villains), ...mooks].filter(({ img }) => isFace(img));
  expect(people.map(({ slug }) => stockFaceOf(slug))).toEqual(people.map(({ img }) => img));
  expect(people).toHaveLength(GROUP_SIZES.costume);
  expect(playbooks.map(({ slug }) => formerIconOf(slug))).toEqual(playbooks.map(({ img }) => img));
  const shipped = [...icons].map(iconPath);
  expect(people.filter(({ slug }) => !shipped.includes(formerIconOf(slug)!))).toEqual([]);
});
