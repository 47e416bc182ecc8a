import { TIERS, type Tier } from "../../engine/schema/constants.ts";
import type { Content, ContentType } from "../../engine/schema/content.ts";
import type { Move } from "../../engine/schema/move.ts";
import { localize } from "../../foundry/text.ts";
import { contentView } from "../../ui/views/content.ts";
import { textAt, type Entry } from "../rules/tree.ts";
import { sampleCard } from "./sample-card.ts";
import { typeName } from "./words.ts";

/** An entry as its own sheet will show it. */
export const sheetView = ({ type, draft }: Entry): object => ({
  ...contentView(type, draft as Content<ContentType>),
  name: textAt(draft, "name"),
  img: textAt(draft, "img"),
  kind: typeName(type),
});

export async function previewOf(entry: Entry, tier: Tier): Promise<object> {
  if (entry.type !== "move") return { sheet: sheetView(entry) };
  const move = entry.draft as Move;
  const tiers = move.rolls.length > 0 ? TIERS : [];
  return {
    ...contentView("move", move),
    card: await sampleCard(move, tier),
    tiers: tiers.map((id) => ({ id, label: localize(`AMW.Tier.${id}`), chosen: id === tier })),
  };
}
