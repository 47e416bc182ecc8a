import { TIERS, type Tier } from "../../engine/schema/constants.ts";
import type { Content, ContentType } from "../../engine/schema/content.ts";
import type { Move } from "../../engine/schema/move.ts";
import { localize } from "../../foundry/text.ts";
import { contentView } from "../../ui/views/content.ts";
import { textAt, type ContentData } from "../rules/tree.ts";
import { sampleCard } from "./sample-card.ts";
import { typeName } from "./wording.ts";

/** An entry as its own sheet will show it. */
export const sheetView = ({ type, data }: ContentData): object => ({
  ...contentView(type, data as Content<ContentType>),
  name: textAt(data, "name"),
  img: textAt(data, "img"),
  kind: typeName(type),
});

export async function previewOf(content: ContentData, tier: Tier): Promise<object> {
  if (content.type !== "move") return { sheet: sheetView(content) };
  const move = content.data as Move;
  const tiers = move.rolls.length > 0 ? TIERS : [];
  return {
    ...contentView("move", move),
    card: await sampleCard(move, tier),
    tiers: tiers.map((id) => ({ id, label: localize(`AMW.Tier.${id}`), chosen: id === tier })),
  };
}
