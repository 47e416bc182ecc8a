import { update } from "../../../foundry/document-calls.ts";
import { withActor, type Edit } from "../../../ui/windows/controls.ts";

/** The "In the scene" box beside an NPC's name, on the desk and in the Narrator's tray. */
export const setPresent: Edit = (control) =>
  withActor(control, (npc) => update(npc, { system: { present: control.checked } }));
