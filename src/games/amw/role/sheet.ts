import { AMW_STATS } from "../../../engine/schema/constants.ts";
import { templatePath } from "../../../foundry/system.ts";
import { localize } from "../../../foundry/text.ts";
import { AmwItemSheet } from "../../../ui/sheets/item-sheets.ts";
import { statName } from "../../../ui/views/effects.ts";
import { choices } from "../../../ui/windows/controls.ts";

export class RoleSheet extends AmwItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 440, height: 480 } };

  static override PARTS = { body: { template: templatePath("amw/role/sheet") } };

  view(): object {
    const { system } = this.document as Item.OfType<"role">;
    const fates = ["survived", "died"].map((value) => ({ value, label: localize(`AMW.Fate.${value}`) }));
    return {
      ...this.face,
      system,
      highlights: choices(
        [
          { value: "", label: localize("AMW.Casting.none") },
          ...AMW_STATS.map((value) => ({ value, label: statName(value) })),
        ],
        system.highlight,
      ),
      fates: choices([{ value: "", label: localize("AMW.Fate.shooting") }, ...fates], system.fate),
    };
  }
}
