// A translated build lists two things under `AMW_STOCK` in its language file (tools/translation/stock-words.ts).
// English has neither, so each of these gives back what it was given.

import { stableId } from "../engine/stable-id.ts";

function lookUp(list: "stageNames" | "places", text: string): string {
  const key = `AMW_STOCK.${list}.${stableId(text.toUpperCase())}`;
  return game.i18n.has(key) ? game.i18n.localize(key) : text;
}

/** In the user's language. They are in no Script, so Babele never sees them. */
export async function stockStageNames(): Promise<string[]> {
  const { default: names } = await import("../../packs/stage-names.json");
  return names.map((name) => lookUp("stageNames", name));
}

/** The English of a translated stock location. Any other line comes back as it is. */
export const stockPlaceBehind = (line: string): string => lookUp("places", line);
