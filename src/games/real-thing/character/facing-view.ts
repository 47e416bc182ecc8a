import { localize } from "../../../foundry/text.ts";
import { choices, type Choice } from "../../../ui/windows/controls.ts";
import { presentNpcs } from "../npc/model.ts";
import { NOBODY } from "./facing-rules.ts";

/** The options of Facing, on the sheet and in the tray. */
export const facingChoices = (character: Actor.Implementation): Choice[] =>
  choices(
    [
      { value: NOBODY, label: localize("REAL_THING.Character.nobody") },
      ...presentNpcs().map(({ uuid, snapshot: { name } }) => ({ value: uuid, label: name })),
    ],
    character.model.usualFoe || NOBODY,
  );
