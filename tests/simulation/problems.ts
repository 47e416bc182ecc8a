import { mapValues } from "es-toolkit";

/** The kinds of difference that the simulation reports. */
export const PROBLEMS = {
  lost: "lost effects",
  doubled: "doubled effects",
  untrue: "hits, reactions, bonuses and copies that go against the story",
  altered: "changes to what was final",
  told: "hidden rolls that gave their result away",
  disagreements: "clients that disagree",
  outOfRange: "numbers out of range",
  faults: "errors",
};

export type Problems = Record<keyof typeof PROBLEMS, string[]>;

export const noProblems = (): Problems => mapValues(PROBLEMS, () => []);
