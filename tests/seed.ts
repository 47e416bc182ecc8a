/** All that is random in the tests follows from this number, so `SEED=7 npm test` plays the same way every time. */
export const SEED = Number(process.env.SEED ?? 1987);

if (!Number.isSafeInteger(SEED))
  throw new Error(`SEED must be a whole number, and is "${process.env.SEED}".`);

/** The test runners call this once, before any test. */
export default function printSeed(): void {
  console.log(`Random tests use SEED=${SEED}`);
}
