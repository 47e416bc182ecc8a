import type { Stat, Status } from "../../../engine/schema/constants.ts";
import { anEffect, type LastingEffect } from "../../../engine/schema/effect.ts";

const PENALTY = -1;

const penaltyOn = (stat: Stat): LastingEffect => anEffect({ kind: "bonus", amount: PENALTY, stats: [stat] });

/** Each Injury and Complication drags on one stat. */
export const CONDITION_PENALTIES: Partial<Record<Status, LastingEffect>> = {
  "broken-arm": penaltyOn("might"),
  "broken-ribs": penaltyOn("reflexes"),
  concussion: penaltyOn("intellect"),
  phobia: penaltyOn("rapport"),
  hallucinations: penaltyOn("awareness"),
  paranoia: penaltyOn("subtlety"),
};
