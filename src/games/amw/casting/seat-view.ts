import { AMW_STATS } from "../../../engine/schema/constants.ts";
import { idOf } from "../../../foundry/document-calls.ts";
import { localize, refusalText } from "../../../foundry/text.ts";
import { statName } from "../../../ui/views/effects.ts";
import { choices, type Choice, type SelectOption } from "../../../ui/windows/controls.ts";
import type { Movie, Star } from "../documents.ts";
import { giveRoleLabel } from "./action-commands.ts";
import { kitName } from "./card-view.ts";
import {
  characterNameOf,
  highlightOf,
  isHighlightWasted,
  isRoleOutOfDate,
  leadOf,
  partnerOf,
  seatOf,
  suggestedLead,
  whyNotMove,
} from "./choice-commands.ts";
import { whyNotLead } from "./lead-commands.ts";
import { choicesIn, type ScriptOptions } from "./rules.ts";

/** One star, as each step of the Casting tab shows them. */
export interface SeatView {
  readonly uuid: string;
  readonly id: string;
  readonly name: string;
  readonly img: string | null;
  readonly playbook: string;
  readonly locked: boolean;
  readonly isLead: boolean;
  /** Blank if they can be made the Lead. */
  readonly whyNotLead: string;
  readonly isSuggested: boolean;
  readonly character: string;
  /** The name of the chosen move, or why there is none. */
  readonly move: string;
  /** The same for the kit. Blank if the Script has none to choose. */
  readonly kit: string;
  readonly bondLabel: string;
  readonly relationship: string;
  readonly relationships: readonly Choice[];
  /** A relationship that is not in the Script's table. */
  readonly ownBond: string;
  readonly primary: string;
  readonly highlight: string;
  readonly highlights: readonly Choice[];
  readonly warnings: readonly string[];
  /** The label of the button that applies the seat, once the movie is shooting. */
  readonly giveRole: string;
  /** The same button stays in sight under this label, for as long as the seat has not reached the star. */
  readonly apply: string;
}

/** The blank choice says what the list is for, or why it is empty. */
const withBlank = (options: readonly SelectOption[], current: string, blank: string): Choice[] =>
  choices([{ value: "", label: localize(`AMW.Casting.${blank}`) }, ...options], current);

function warningsFor(movie: Movie, star: Star, options: ScriptOptions): string[] {
  const { move, isMoveMissing, isKitMissing } = choicesIn(options, seatOf(movie, star));
  const bar = move && whyNotMove(movie, star, move, options);
  const elsewhere = star.system.shooting !== movie && star.system.shooting;
  return [
    ...(isRoleOutOfDate(movie, star) ? [localize("AMW.Casting.notApplied")] : []),
    ...(elsewhere ? [localize("AMW.Casting.elsewhere", { title: elsewhere.name })] : []),
    ...(bar ? [refusalText(bar)] : []),
    ...(options.script && (isMoveMissing || isKitMissing) ? [localize("AMW.Casting.choiceMissing")] : []),
    ...(isHighlightWasted(movie, star)
      ? [localize("AMW.Casting.highlightIsPrimary", { name: star.name })]
      : []),
  ];
}

function applyLabel(movie: Movie, star: Star): string {
  if (star.system.shooting !== movie) return localize("AMW.Casting.bringIn", { name: star.name });
  return isRoleOutOfDate(movie, star) ? localize("AMW.Casting.applyChanges", { name: star.name }) : "";
}

export function seatView(movie: Movie, star: Star, options: ScriptOptions): SeatView {
  const { script } = options;
  const seat = seatOf(movie, star);
  const { move, kit, isMoveMissing, isKitMissing } = choicesIn(options, seat);
  // A choice that cannot be found must never look as if none had been made.
  const whyNone = (isMissing: boolean): string =>
    localize(`AMW.Casting.${isMissing ? "notFound" : script ? "unchosen" : "needsScript"}`);
  const bonds = script?.relationships ?? [];
  const ownBond = bonds.includes(seat.relationship) ? "" : seat.relationship;
  const primary = AMW_STATS.find((stat) => stat === star.system.primaryStat);
  const stats = AMW_STATS.filter((stat) => stat !== primary).map((value) => ({
    value,
    label: statName(value),
  }));
  const barToLeading = whyNotLead(movie, star);
  const canApply = star.isOwner && movie.system.phase === "shooting";
  return {
    uuid: star.uuid,
    id: idOf(star),
    name: star.name,
    img: star.img,
    playbook: star.system.playbook.name || localize("AMW.Casting.noPlaybook"),
    locked: !star.isOwner,
    isLead: leadOf(movie) === star.id,
    whyNotLead: barToLeading ? localize("AMW.Casting.deadLead") : "",
    isSuggested: !barToLeading && suggestedLead(movie) === star.id,
    character: characterNameOf(movie, star),
    move: move?.name ?? whyNone(isMoveMissing),
    kit: kit ? kitName(kit) : options.kits.length > 0 || isKitMissing ? whyNone(isKitMissing) : "",
    bondLabel: localize("AMW.Casting.bond", {
      name: partnerOf(movie, star)?.name ?? localize("AMW.Movie.goneStar"),
    }),
    relationship: seat.relationship,
    relationships: withBlank(
      bonds.map((value) => ({ value, label: value })),
      ownBond ? "" : seat.relationship,
      ownBond ? "ownBond" : script ? "pickBond" : "needsScript",
    ),
    ownBond,
    primary: primary ? statName(primary) : "",
    highlight: stats.find(({ value }) => value === highlightOf(movie, star))?.label ?? "",
    highlights: withBlank(stats, highlightOf(movie, star), "none"),
    warnings: warningsFor(movie, star, options),
    giveRole: canApply ? localize(giveRoleLabel(movie, star)) : "",
    apply: canApply ? applyLabel(movie, star) : "",
  };
}
