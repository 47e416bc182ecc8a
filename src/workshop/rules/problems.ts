import type { FieldPath } from "./shape.ts";

/** Keys under `AMW.Workshop.Problem`. */
export const PROBLEMS = [
  // One value, or one list.
  "missing",
  "tooLong",
  "tooMany",
  "notText",
  "notNumber",
  "notFlag",
  "notChoice",
  "notList",
  "notGroup",
  "invalid",
  "unknownField",
  "repeatedField",
  // Content that is well formed, but that the rules would not use.
  "unknownList",
  "unknownMove",
  "duplicate",
  "sharedStat",
  "traitOnOther",
  "otherGame",
  "emptyList",
  "noHold",
  "notRollable",
  "noAmount",
  "noRoll",
  "tooFew",
  "notWeapon",
  // A file.
  "tooBig",
  "tooDense",
  "notUnicode",
  "syntax",
  "openQuote",
  "openBracket",
  "backslash",
  "tab",
  "indent",
  "colon",
  "twoFiles",
  "markup",
  "hash",
  "notIndented",
  "unknownType",
  "notOurs",
  "newer",
] as const;

export interface Problem {
  readonly code: (typeof PROBLEMS)[number];
  readonly path: FieldPath;
  readonly slots?: Readonly<Record<string, string | number>>;
  /** In the file, if it came from one. */
  readonly line?: number;
}

export type Report = (code: Problem["code"], path: FieldPath, slots?: Problem["slots"]) => void;

/** As much of a wrong value as a message quotes. */
export const excerpt = (text: string): string => text.trim().slice(0, 40);
