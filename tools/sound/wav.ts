// WAV with one channel of 16-bit samples, which every browser plays and a test can read with no decoder.

import { SAMPLE_RATE } from "./loudness.ts";

const HEADER_BYTES = 44;
const FULL_SCALE = 32_767;

export function toWav(samples: Float64Array): Buffer {
  const file = Buffer.alloc(HEADER_BYTES + samples.length * 2);
  file.write("RIFF", 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write("WAVEfmt ", 8);
  // The format chunk: its size, PCM, one channel, samples and bytes a second, and bytes and bits a sample.
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(1, 20);
  file.writeUInt16LE(1, 22);
  file.writeUInt32LE(SAMPLE_RATE, 24);
  file.writeUInt32LE(SAMPLE_RATE * 2, 28);
  file.writeUInt16LE(2, 32);
  file.writeUInt16LE(16, 34);
  file.write("data", 36);
  file.writeUInt32LE(samples.length * 2, 40);
  for (const [at, sample] of samples.entries())
    file.writeInt16LE(Math.round(sample * FULL_SCALE), HEADER_BYTES + at * 2);
  return file;
}

/** Reads only what `toWav` writes. */
export const fromWav = (file: Buffer): Float64Array =>
  Float64Array.from(
    { length: (file.length - HEADER_BYTES) / 2 },
    (_, at) => file.readInt16LE(HEADER_BYTES + at * 2) / FULL_SCALE,
  );
