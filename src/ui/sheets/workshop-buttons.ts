// All of the workshop that is loaded at start.
import { SYSTEM_ID } from "../../foundry/system.ts";
import { localize } from "../../foundry/text.ts";
import type { Holder } from "../../workshop/commands.ts";
import { dataOf, ignoreDoubleClick } from "../windows/controls.ts";

/** An edit to one of our own packs would be lost at the next update. */
export function toolsFor(holder: Holder, isEditable: boolean): { id: string; label: string }[] {
  const ids = [
    ...(isEditable && !holder.pack?.startsWith(`${SYSTEM_ID}.`) ? ["edit"] : []),
    ...(game.user.isGM ? ["copy", "export"] : []),
  ];
  return ids.map((id) => ({ id, label: localize(`AMW.Workshop.Tool.${id}`) }));
}

export async function useTool(holder: Holder, button: Element): Promise<void> {
  const tool = dataOf(button, "tool");
  if (tool === "export") (await import("../../workshop/views/export.ts")).exportFile(holder);
  else await (await import("../../workshop/views/open.ts"))[tool as "edit" | "copy"](holder);
}

export const TOOL_ACTIONS = {
  tool: ignoreDoubleClick(function (this: { document: Holder }, _, target) {
    return useTool(this.document, target);
  }),
};
