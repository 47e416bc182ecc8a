import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import stockPlaces from "../../../packs/sets.json" with { type: "json" };
import { GENRES } from "../../../src/games/amw/box/genre-rules.ts";
import {
  isSceneryId,
  SCENERY_IDS,
  sceneryChoices,
  sceneryFor,
  timeOf,
} from "../../../src/games/amw/scenery/rules.ts";
import { ALL_SCENE_KINDS, placesFor } from "../../../src/games/amw/writers-room/rules.ts";

const LOCATIONS: string[] = readdirSync("packs/scripts").flatMap((file) =>
  placesFor(parse(readFileSync(`packs/scripts/${file}`, "utf8")), ALL_SCENE_KINDS),
);

test("every stock location names one set, and the list of sets has no other place", () => {
  const places = LOCATIONS.map((line) => line.slice(0, line.lastIndexOf(",")));
  expect(Object.values(stockPlaces).flat().toSorted()).toEqual(places.toSorted());
  expect(Object.keys(stockPlaces).filter((id) => !isSceneryId(id))).toEqual([]);
  for (const [set, own] of Object.entries(stockPlaces))
    for (const place of own) expect(sceneryFor(place, "action"), place).toBe(set);
});

test("a stock location keeps its set in any genre, in any letter case and at another time of day", () => {
  expect(sceneryFor("INT. DRUG LAB FULL OF ETHER DRUMS, NIGHT", "cop")).toBe("lab");
  expect(sceneryFor("Ext. Marina fuel dock, noon", "action")).toBe("docks");
});

test("a typed line gets the genre's interior if it says INT., and otherwise its skyline", () => {
  expect(sceneryFor("int. Vic's kitchen", "ninja")).toBe("dojo");
  expect(sceneryFor("Later. INT. A SHED", "action")).toBe("warehouse");
  expect(sceneryFor("EXT. THE CHECKPOINT.", "war")).toBe("skyline-war");
  expect(sceneryFor("", "cop")).toBe("skyline-cop");
});

test.each([
  ["EXT. USED CAR LOT, NIGHT", "night"],
  ["ext. the pier, 3 a.m.", "night"],
  ["EXT. THE PIER, 11 A.M.", "day"],
  ["EXT. NIGHT MARKET, NOON", "day"],
  ["INT. NIGHTCLUB", "day"],
  ["EXT. ROOFTOP, Sunset", "dusk"],
])("%s is by %s", (line, time) => {
  expect(timeOf(line)).toBe(time);
});

test("the Director is offered every set once, with the genre's own first", () => {
  for (const genre of GENRES) expect(sceneryChoices(genre).toSorted()).toEqual(SCENERY_IDS.toSorted());
  expect(sceneryChoices("war").slice(0, 2)).toEqual(["skyline-war", "bunker"]);
});
