import { toFormat2 } from "./format-2.ts";
import { toFormat3 } from "./format-3.ts";

export type Stored = Readonly<Record<string, unknown>>;

/**
 * Gives a document's `system` in the next format. A token keeps only the fields that it changed, with no type
 * or format, so a step goes by shape: it adds no defaults, and leaves alone what is already in the new shape.
 */
export type FormatStep = (system: Stored) => Stored;

/** The first takes format 1 to 2. Only ever add to the end; see docs/formats.md. */
export const STEPS: readonly FormatStep[] = [toFormat2, toFormat3];
