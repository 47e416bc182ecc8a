// Remakes assets/sounds from Sonic Pi's CC0 recordings. Their package is 34 MB, so it is not a dependency, and the
// eight results are committed. To change one, edit its recipe, and then:
//
//   npm install --prefix ../samples supersonic-scsynth-samples@0.84.2 @wasm-audio-decoders/flac@0.2.11
//   npx tsx tools/sound/make-stings.ts ../samples

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { meanBy, sumBy } from "es-toolkit";
import { loudness, peak, SAMPLE_RATE } from "./loudness.ts";
import { toWav } from "./wav.ts";

/** In LUFS. It is the level of EBU R 128, and leaves room for the clapper's sharp peak. */
const TARGET = -23;

/** Long enough that a cut into the middle of a recording does not click. */
const FADE_IN_SECONDS = 0.001;

interface Recipe {
  readonly seconds: number;
  /** The recordings that sound together, each with the second from which it is taken. */
  readonly layers: Readonly<Record<string, number>>;
}

const RECIPES: Readonly<Record<string, Recipe>> = {
  action: { seconds: 1.8, layers: { guit_e_fifths: 0 } },
  act: { seconds: 1.3, layers: { drum_splash_hard: 0, drum_tom_lo_hard: 0 } },
  villain: { seconds: 1.6, layers: { ambi_dark_woosh: 0.5 } },
  slow: { seconds: 1, layers: { vinyl_backspin: 0 } },
  death: { seconds: 1.3, layers: { ambi_choir: 0 } },
  victory: { seconds: 1.2, layers: { guit_e_slide: 0 } },
  cut: { seconds: 0.4, layers: { perc_snap: 0, elec_wood: 0 } },
  explosion: { seconds: 1.6, layers: { perc_impact1: 0, misc_cineboom: 1.6 } },
};

const [folder] = process.argv.slice(2);
assert(folder, "Give the folder in which the recordings and the decoder are installed.");
const packages = path.resolve(folder, "node_modules");
const decoderFile = createRequire(path.join(packages, "any.js")).resolve("@wasm-audio-decoders/flac");
const { FLACDecoder } = await import(pathToFileURL(decoderFile).href);

async function recording(name: string, from: number): Promise<Float32Array[]> {
  const decoder = new FLACDecoder();
  await decoder.ready;
  const file = readFileSync(path.join(packages, "supersonic-scsynth-samples/samples", `${name}.flac`));
  const decoded: { sampleRate: number; channelData: Float32Array[] } = await decoder.decodeFile(file);
  assert.equal(decoded.sampleRate, SAMPLE_RATE, `${name} has another sample rate`);
  return decoded.channelData.map((channel) => channel.subarray(Math.round(from * SAMPLE_RATE)));
}

async function mixed({ seconds, layers }: Recipe): Promise<Float64Array> {
  const sources = await Promise.all(Object.entries(layers).map(([name, from]) => recording(name, from)));
  const length = Math.round(seconds * SAMPLE_RATE);
  return Float64Array.from({ length }, (_, at) => {
    // The second half fades to nothing.
    const fade = Math.min(1, at / (FADE_IN_SECONDS * SAMPLE_RATE), (2 * (length - 1 - at)) / length);
    return fade * sumBy(sources, (channels) => meanBy(channels, (channel) => channel[at] ?? 0));
  });
}

for (const [name, recipe] of Object.entries(RECIPES)) {
  const raw = await mixed(recipe);
  const gain = 10 ** ((TARGET - loudness(raw)) / 20);
  const sting = raw.map((sample) => sample * gain);
  writeFileSync(path.join("assets/sounds", `${name}.wav`), toWav(sting));
  console.log(`${name}: ${loudness(sting).toFixed(1)} LUFS, peak ${peak(sting).toFixed(1)} dBFS`);
}
