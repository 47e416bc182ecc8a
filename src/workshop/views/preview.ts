import { TIERS, type Tier } from "../../engine/schema/constants.ts";
import type { Content, ContentType } from "../../engine/schema/content.ts";
import type { Move } from "../../engine/schema/move.ts";
import { localize } from "../../foundry/text.ts";
import { contentView, type ContentView } from "../../ui/views/content.ts";
import { textAt, type ContentData } from "../rules/tree.ts";
import { sampleCard } from "./sample-card.ts";
import { typeName } from "./wording.ts";

export interface SheetPreview extends ContentView {
  readonly name: string;
  readonly img: string;
  readonly kind: string;
}

/** A move is shown as its card as well. */
export interface PreviewView {
  readonly sheet: SheetPreview;
  readonly card?: Awaited<ReturnType<typeof sampleCard>>;
  readonly tiers?: readonly { readonly id: Tier; readonly label: string; readonly chosen: boolean }[];
}

/** Content as its own sheet will show it. */
export const sheetView = ({ type, data }: ContentData): SheetPreview => ({
  ...contentView(type, data as Content<ContentType>),
  name: textAt(data, "name"),
  img: textAt(data, "img"),
  kind: typeName(type),
});

export async function previewOf(content: ContentData, tier: Tier): Promise<PreviewView> {
  if (content.type !== "move") return { sheet: sheetView(content) };
  const move = content.data as Move;
  const tiers = move.rolls.length > 0 ? TIERS : [];
  return {
    sheet: sheetView(content),
    card: await sampleCard(move, tier),
    tiers: tiers.map((id) => ({ id, label: localize(`AMW.Tier.${id}`), chosen: id === tier })),
  };
}
