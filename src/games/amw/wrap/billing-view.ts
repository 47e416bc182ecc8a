import { CLOSING_ID } from "../../../engine/ledger/story.ts";
import { listed, localize } from "../../../foundry/text.ts";
import type { Movie } from "../documents.ts";
import type { Credit } from "./credits-rules.ts";
import { hasWon, type Award } from "./rules.ts";

/** Who was in a finished movie, and what they earned. The Movie's credits and those that roll both draw it. */
export interface BillingView {
  readonly cast: readonly (Credit & { readonly pay: string })[];
  readonly villainName: string;
  readonly fallen: readonly Credit[];
  readonly assistants: readonly Credit[];
  readonly mvp: string;
  readonly starPower: string;
  readonly bodyCount: number;
  readonly director: string | undefined;
}

export const awardText = ({ why, source, xp }: Award): string =>
  localize("AMW.Wrap.award", { xp, reason: localize(`AMW.Award.${why}`, { source }) });

export function billingView({ system, snapshot }: Movie): BillingView {
  const cast = (system.wrapped?.cast ?? []).toSorted((a, b) => Number(b.lead) - Number(a.lead));
  const winners = (award: Award["why"]): string =>
    listed(cast.filter((credit) => hasWon(credit, award)).map(({ name }) => name));
  const payOf = ({ awards }: Credit): string =>
    awards.map(awardText).join(", ") || localize("AMW.Credits.nothingEarned");
  return {
    cast: cast.map((credit) => ({ ...credit, pay: payOf(credit) })),
    // The wrap stored the name by which the table knew him.
    villainName: system.villain.name,
    fallen: cast.filter(({ dead }) => dead),
    assistants: cast.filter(({ assistant }) => assistant),
    mvp: winners("mvp"),
    starPower: winners("starPower"),
    bodyCount: snapshot.ledger[CLOSING_ID]?.bodyCount ?? 0,
    director: system.wrapped?.director ?? game.users.find(({ isGM }) => isGM)?.name,
  };
}
