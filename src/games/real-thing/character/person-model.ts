// What a player's character and an NPC have in common.

import { DEFAULT_HOUSE_RULES } from "../../../engine/house-rules.ts";
import { LIMITS } from "../../../engine/schema/primitives.ts";
import type { Data } from "../../../foundry/document-calls.ts";
import { integer, track } from "../../../foundry/models/fields.ts";
import { ledgerSchema } from "../../../foundry/models/ledger.ts";
import { notesField } from "../../../foundry/notes.ts";
import { houseRules } from "../../../foundry/settings.ts";

// oxlint-disable-next-line typescript/explicit-module-boundary-types -- the schema's type is inferred from here
export const personSchema = () => ({
  ...ledgerSchema(),
  wounds: track(DEFAULT_HOUSE_RULES.trackLength),
  stress: track(DEFAULT_HOUSE_RULES.trackLength),
  damage: integer(1, { min: 0, max: LIMITS.track }),
  notes: notesField(),
});

export function personDefaults(): Data {
  const { trackLength } = houseRules();
  return {
    "prototypeToken.actorLink": true,
    "prototypeToken.bar1.attribute": "wounds",
    "prototypeToken.bar2.attribute": "stress",
    "system.wounds.max": trackLength,
    "system.stress.max": trackLength,
  };
}
