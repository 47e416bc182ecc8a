import { uniqBy } from "es-toolkit";
import { CLOSING_ID } from "../../../engine/ledger/story.ts";
import { listed, localize } from "../../../foundry/text.ts";
import type { Movie } from "../documents.ts";
import type { NomineeView } from "./ballot-view.ts";
import type { Credit, SupportingCredit } from "./credits-rules.ts";
import { hasWon, type Award } from "./rules.ts";

/** Someone who died, and is missed. */
interface MournedView {
  readonly name: string;
  readonly img: string;
  readonly epitaph: string;
}

/** Who was in a finished movie, and what they earned. The Movie's credits and those that roll both draw it. */
export interface BillingView {
  readonly winners: readonly (NomineeView & { readonly award: string })[];
  readonly cast: readonly (Credit & { readonly pay: string })[];
  readonly villainName: string;
  readonly supporting: readonly { readonly name: string; readonly part: string }[];
  /** How many more of the supporting cast there were than there is room for. */
  readonly uncredited: number;
  readonly fallen: readonly MournedView[];
  readonly assistants: readonly Credit[];
  readonly bodyCount: number;
  readonly director: string | undefined;
}

export const awardText = ({ why, source, xp }: Award): string =>
  localize("AMW.Wrap.award", { xp, reason: localize(`AMW.Award.${why}`, { source }) });

export const partOf = ({ role, lovedBy }: SupportingCredit): string =>
  lovedBy ? localize("AMW.Credits.loverOf", { name: lovedBy }) : localize(`AMW.Credits.Part.${role}`);

export function winnerOf({ system }: Movie, award: Award["why"]): NomineeView | undefined {
  const credit = system.wrapped?.cast.find((each) => hasWon(each, award));
  if (!credit) return undefined;
  const { uuid, name, character, img = "", line = "" } = credit;
  return { uuid, name, img, character: character === name ? "" : character, line };
}

/** A star who won both awards is shown once. */
function winnersOf(movie: Movie): BillingView["winners"] {
  const wins = (["mvp", "starPower"] as const).flatMap((award) => {
    const winner = winnerOf(movie, award);
    return winner ? [{ ...winner, award: localize(`AMW.Award.${award}`) }] : [];
  });
  return uniqBy(wins, ({ uuid }) => uuid).map((winner) => ({
    ...winner,
    award: listed(wins.flatMap(({ uuid, award }) => (uuid === winner.uuid ? [award] : []))),
  }));
}

/** Nobody mourns a henchman. */
const mournedAmong = (supporting: readonly SupportingCredit[]): MournedView[] =>
  supporting
    .filter(({ dead, role }) => dead && (role === "lover" || role === "ally"))
    .map(({ name, img, role, lovedBy }) => ({
      name,
      img,
      epitaph: localize(`AMW.Credits.Epitaph.${lovedBy ? "beloved" : role}`, { name: lovedBy }),
    }));

/** `mostSupporting` is how many of the supporting cast there is room for. */
export function billingView(movie: Movie, mostSupporting = Infinity): BillingView {
  const { system, snapshot } = movie;
  const cast = (system.wrapped?.cast ?? []).toSorted((a, b) => Number(b.lead) - Number(a.lead));
  const everyone = system.wrapped?.supporting ?? [];
  const supporting = everyone.slice(0, mostSupporting);
  const payOf = ({ awards }: Credit): string =>
    awards.map(awardText).join(", ") || localize("AMW.Credits.nothingEarned");
  const fallenStars = cast.flatMap(({ dead, character, img = "" }) =>
    dead ? [{ name: character, img, epitaph: localize("AMW.Credits.Epitaph.star") }] : [],
  );
  return {
    winners: winnersOf(movie),
    cast: cast.map((credit) => ({ ...credit, pay: payOf(credit) })),
    // The wrap stored the name by which the table knew him.
    villainName: system.villain.name,
    supporting: supporting.map((person) => ({ name: person.name, part: partOf(person) })),
    uncredited: everyone.length - supporting.length,
    fallen: [...fallenStars, ...mournedAmong(supporting)],
    assistants: cast.filter(({ assistant }) => assistant),
    bodyCount: snapshot.ledger[CLOSING_ID]?.bodyCount ?? 0,
    director: system.wrapped?.director ?? game.users.find(({ isGM }) => isGM)?.name,
  };
}
