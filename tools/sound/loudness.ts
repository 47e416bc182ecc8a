// Loudness as ITU-R BS.1770 defines it, for one channel. A sting is too short for the gated figure of a whole
// programme, so stings are compared by their loudest 400 ms, which EBU R 128 calls the momentary loudness.

export const SAMPLE_RATE = 44_100;

const WINDOW = 0.4 * SAMPLE_RATE;

type Coefficients = readonly [number, number, number];

function filtered(
  samples: Float64Array,
  [b0, b1, b2]: Coefficients,
  [a0, a1, a2]: Coefficients,
): Float64Array {
  let [x1, x2, y1, y2] = [0, 0, 0, 0];
  return samples.map((x) => {
    const y = (b0 * x + b1 * x1 + b2 * x2 - a1 * y1 - a2 * y2) / a0;
    [x2, x1, y2, y1] = [x1, x, y1, y];
    return y;
  });
}

/** The denominator of a second-order filter, and the warped frequency that its numerator also needs. */
function poles(hertz: number, q: number): { k: number; a: Coefficients } {
  const k = Math.tan((Math.PI * hertz) / SAMPLE_RATE);
  return { k, a: [1 + k / q + k * k, 2 * (k * k - 1), 1 - k / q + k * k] };
}

/** The standard's K weighting: 4 dB more treble, and no rumble. It gives them for 48 kHz, so they are derived here. */
function weighted(samples: Float64Array): Float64Array {
  const [shelfQ, treble] = [0.707175, 10 ** (3.99984 / 20)];
  const { k, a } = poles(1681.97, shelfQ);
  const middle = (Math.sqrt(treble) * k) / shelfQ;
  const shelved = filtered(
    samples,
    [treble + middle + k * k, 2 * (k * k - treble), treble - middle + k * k],
    a,
  );
  const rumble = poles(38.1355, 0.500327).a;
  return filtered(shelved, [rumble[0], -2 * rumble[0], rumble[0]], rumble);
}

/** In LUFS. */
export function loudness(samples: Float64Array): number {
  const squares = weighted(samples).map((sample) => sample * sample);
  let [energy, most] = [0, 0];
  for (const [at, square] of squares.entries()) {
    energy += square - (squares[at - WINDOW] ?? 0);
    most = Math.max(most, energy);
  }
  return -0.691 + 10 * Math.log10(most / WINDOW);
}

/** The largest sample, in decibels below full scale. */
export const peak = (samples: Float64Array): number =>
  20 * Math.log10(samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0));
