import type { Sighting } from "./rules.ts";

/** Whether a write to a Movie has ended a scene, with more to be shot. Cut! has a sting, and no title card. */
export const isCut = (before: Sighting, now: Sighting, written: readonly string[]): boolean =>
  [before, now].every(({ phase }) => phase === "shooting") &&
  written.some((id) => !(id in before.ledger) && now.ledger[id]?.changes?.some(({ op }) => op === "cut"));
