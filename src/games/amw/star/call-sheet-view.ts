import { BARE_HANDS, emptySwitch, weaponsOf } from "../../../engine/hits/weapons.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { idOf } from "../../../foundry/document-calls.ts";
import { activeGearItems, sortedItems } from "../../../foundry/models/inventory.ts";
import { localize } from "../../../foundry/text.ts";
import { gearView, type GearView } from "../../../ui/views/gear.ts";
import { choices, type Choice } from "../../../ui/windows/controls.ts";
import type { Star } from "../documents.ts";
import { promptsView, type PromptsView } from "./prompts-view.ts";

const RUNS_DRY = ["autofire", "reload", "refill"];

type GearRow = GearView & {
  readonly itemId: string;
  readonly isWeapon: boolean;
  /** The id of its Empty switch, if it can run dry. */
  readonly dry: string | false;
  readonly isDry: boolean;
};

/** What the Call sheet tab adds to the moves that every player's sheet has. */
export interface CallSheetView extends PromptsView {
  readonly hasImprovement: boolean;
  /** What the star can have in hand, if they have a weapon. */
  readonly hands: readonly Choice[];
  readonly gear: readonly GearRow[];
}

function gearRows(star: Star): GearRow[] {
  const { state } = star.snapshot;
  return activeGearItems(sortedItems(star), state).map((item) => {
    const { content } = item.system;
    const dry = content.qualities.some((quality) => RUNS_DRY.includes(quality)) && emptySwitch(idOf(item));
    return {
      ...gearView(content),
      itemId: idOf(item),
      isWeapon: content.weapon !== "none",
      dry,
      isDry: dry !== false && state.switchedOn.includes(dry),
    };
  });
}

export async function callSheetView(star: Star, world: WorldSnapshot): Promise<CallSheetView> {
  const { snapshot, system } = star;
  const weapons = weaponsOf(snapshot).map(({ id, name }) => ({ value: id, label: name }));
  const hands = [
    { value: "", label: localize("AMW.Gear.best") },
    ...weapons,
    { value: BARE_HANDS, label: localize("AMW.Term.unarmed") },
  ];
  return {
    ...(await promptsView(star, world)),
    hasImprovement: system.improvements > 0,
    hands: weapons.length > 0 ? choices(hands, system.inHand) : [],
    gear: gearRows(star),
  };
}
