// The buttons that lead to the workshop. Its own code loads when one is first pressed.
import type { ContentDocument } from "../../foundry/content-slugs.ts";
import { isSystemPack } from "../../foundry/system.ts";
import { localize } from "../../foundry/text.ts";
import type { workshop } from "../../workshop/workshop.ts";
import { dataOf, ignoreDoubleClick } from "../windows/controls.ts";

export const loadWorkshop = async (): Promise<typeof workshop> =>
  (await import("../../workshop/workshop.ts")).workshop;

export interface ToolView {
  readonly id: "edit" | "copy" | "export";
  readonly label: string;
}

/** An edit to one of our own packs would be lost at the next update. */
export function toolsFor(document: ContentDocument, isEditable: boolean): ToolView[] {
  const ids: ToolView["id"][] = [
    ...(isEditable && !isSystemPack(document.pack ?? "") ? (["edit"] as const) : []),
    ...(game.user.isGM ? (["copy", "export"] as const) : []),
  ];
  return ids.map((id) => ({ id, label: localize(`AMW.Workshop.Tool.${id}`) }));
}

export async function useTool(document: ContentDocument, button: Element): Promise<void> {
  await (await loadWorkshop())[dataOf(button, "tool") as ToolView["id"]](document);
}

export const TOOL_ACTIONS = {
  tool: ignoreDoubleClick(function (this: { document: ContentDocument }, _, target) {
    return useTool(this.document, target);
  }),
};
