import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loudness, peak, SAMPLE_RATE } from "../../tools/sound/loudness.ts";
import { fromWav } from "../../tools/sound/wav.ts";

const FOLDER = "dist/assets/sounds";
const FILES = readdirSync(FOLDER);

const tone = (hertz: number) =>
  Float64Array.from({ length: SAMPLE_RATE }, (_, at) => Math.sin((2 * Math.PI * hertz * at) / SAMPLE_RATE));

test("the meter reads a full-scale 997 Hz tone as the standard says, and favors treble over rumble", () => {
  expect(loudness(tone(997))).toBeCloseTo(-3.01, 1);
  expect(loudness(tone(10_000))).toBeGreaterThan(0);
  expect(loudness(tone(20))).toBeLessThan(-13);
});

test("there is a file for each sting that the code names, and there are at most eight", () => {
  const named = /type Sting =([^;]+)/.exec(readFileSync("src/ui/sound/switch.ts", "utf8"))![1].match(/\w+/g)!;
  expect(FILES.toSorted()).toEqual(named.map((name) => `${name}.wav`).toSorted());
  expect(FILES.length).toBeLessThanOrEqual(8);
});

test.each(FILES)("%s is short, as loud as the others, and neither clips nor clicks", (file) => {
  const samples = fromWav(readFileSync(`${FOLDER}/${file}`));
  expect(samples.length / SAMPLE_RATE).toBeLessThanOrEqual(2);
  expect(loudness(samples)).toBeCloseTo(-23, 1);
  expect(peak(samples)).toBeLessThan(-1);
  expect([samples[0], samples.at(-1)]).toEqual([0, 0]);
});
