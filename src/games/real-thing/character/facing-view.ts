import { localize } from "../../../foundry/text.ts";
import { toldApart } from "../../../ui/views/names.ts";
import { choices, type Choice } from "../../../ui/windows/controls.ts";
import { presentNpcs } from "../npc/model.ts";
import { NOBODY } from "./facing-rules.ts";

/** The options of Facing, on the sheet and in the tray. */
export function facingChoices(character: Actor.Implementation): Choice[] {
  const npcs = presentNpcs().map(({ uuid, snapshot: { name } }) => ({ value: uuid, label: name }));
  const order = npcs.map(({ value }) => value);
  return choices(
    [{ value: NOBODY, label: localize("REAL_THING.Character.nobody") }, ...toldApart(npcs, order)],
    character.model.usualFoe || NOBODY,
  );
}
