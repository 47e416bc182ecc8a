import { STEPS, type Stored } from "./steps.ts";

/** The version of everything that the system stores or exports. */
export const FORMAT = STEPS.length + 1;

/** Data that names no format is new, and so in today's. */
export const formatOf = ({ format }: Stored): number =>
  typeof format === "number" && format >= 1 ? Math.floor(format) : FORMAT;

/** The data in today's shape. Recording the new format is the caller's job. */
export const upgrade = (data: Stored, from: number): Stored =>
  STEPS.slice(from - 1).reduce((older, step) => step(older), data);
