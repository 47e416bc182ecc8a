import { expect, test } from "vitest";
import { HOME, isLow, placeOf, validPlace } from "../../../src/ui/strip/place-rules.ts";

const ROOM = { left: 200, top: 10, width: 1000, height: 800 };
const barAt = (left: number, top: number) => ({ left, top, width: 600, height: 100 });

test("a strip that is dragged past the room's edge stops at it", () => {
  expect(placeOf(barAt(-500, -500), ROOM)).toEqual({ x: 0, y: 0 });
  expect(placeOf(barAt(5000, 5000), ROOM)).toEqual({ x: 1, y: 1 });
  expect(placeOf(barAt(400, 710), ROOM)).toEqual(HOME);
});

test("the edge away from the middle stays put, so that the tray opens into the larger space", () => {
  const [high, low] = [placeOf(barAt(300, 210), ROOM), placeOf(barAt(300, 510), ROOM)];
  expect([high, isLow(high)]).toEqual([{ x: 0.25, y: 0.25 }, false]);
  expect([low, isLow(low)]).toEqual([{ x: 0.25, y: 0.75 }, true]);
});

test("a strip as wide as its room is centred when the room grows", () => {
  expect(placeOf(barAt(0, 0), { ...ROOM, width: 600 }).x).toBe(0.5);
});

test("a stored place that makes no sense leaves the strip on the screen", () => {
  expect([null, {}, { x: "left", y: Number.NaN }].map(validPlace)).toEqual([HOME, HOME, HOME]);
  expect(validPlace({ x: -3, y: 40 })).toEqual({ x: 0, y: 1 });
});
