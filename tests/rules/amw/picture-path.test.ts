import { expect, test } from "vitest";
import { plainPath } from "../../../src/engine/picture-path.ts";
import { someGear } from "../../../src/engine/schema/content.ts";
import { genreOf } from "../../../src/games/amw/box/genre-rules.ts";
import { suitsFace } from "../../../src/games/amw/faces/name-rules.ts";
import { facePath, facesOf, unusedFace } from "../../../src/games/amw/faces/rules.ts";
import { figureOf, isOurIcon, portraitOf } from "../../../src/games/amw/figures/rules.ts";
import { withLocalPictures } from "../../../src/workshop/rules/pictures.ts";

const OURS = "systems/amw-first-blood/";

test.for([
  [`https://assets.example.com/bazaar/${OURS}assets/`, ""],
  [`https://assets.example.com/bazaar/${OURS}1.2.0/`, ""],
  [`https://example.com/vtt/${OURS}`, "?v=3"],
  [`/${OURS}`, ""],
])("our art is known at %s", ([before, after]) => {
  const hosted = (path: string) => path.replace(OURS, before!) + after;
  const icon = (name: string) => hosted(`${OURS}icons/${name}.svg`);
  for (const path of [facePath("star-3"), `${OURS}icons/dragon-head.svg`])
    expect(figureOf(hosted(path), "war")).toEqual({ ...figureOf(path, "war"), kind: "cutout" });
  expect([isOurIcon(icon("ufo")), genreOf(icon("ufo"))]).toEqual([true, "sci-fi"]);
  expect(portraitOf({ img: icon("default-extra"), seed: "a", genre: "cop", side: "foe" })).toContain(
    "/faces/",
  );
  expect(unusedFace("villain", facesOf("villain").slice(1).map(hosted), "a")).toBe(facePath("villain-1"));
  expect(suitsFace("Lorna DeVille", hosted(facePath("star-8")))).toBe(false);
  const imported = withLocalPictures(
    { type: "gear", data: someGear({ name: "Ray", slug: "ray", img: icon("ufo") }) },
    () => "usual.svg",
  );
  expect(imported.content.data["img"]).toMatch(/^\/?systems\/amw-first-blood\/icons\/ufo\.svg$/);
  expect(imported.dropped).toEqual([]);
});

test.for([
  "worlds/ours/assets/faces/star-3.svg",
  "https://example.com/systems/another/icons/ufo.svg",
  `https://example.com/${OURS}icons/ufo.svg.png`,
  `https://example.com/${OURS}portraits/me.svg`,
])("%s is not ours", (path) => {
  expect(plainPath(path)).toBe(path);
});
