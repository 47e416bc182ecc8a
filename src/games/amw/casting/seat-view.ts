import { union } from "es-toolkit";
import { AMW_STATS } from "../../../engine/schema/constants.ts";
import type { Move } from "../../../engine/schema/move.ts";
import { idOf } from "../../../foundry/document-calls.ts";
import { listed, localize, refusalText } from "../../../foundry/text.ts";
import { statName } from "../../../ui/views/effects.ts";
import { gearView } from "../../../ui/views/gear.ts";
import { choices, type Choice } from "../../../ui/windows/controls.ts";
import type { Movie, Star } from "../documents.ts";
import { giveRoleLabel } from "./action-commands.ts";
import {
  characterNameOf,
  chosenMovesIn,
  highlightOf,
  isRoleOutOfDate,
  leadOf,
  partnerOf,
  seatOf,
  suggestedLead,
  whyNotMove,
} from "./choice-commands.ts";
import { choicesIn, placesLeft, type KitChoice, type ScriptOptions } from "./rules.ts";

export interface SeatView {
  readonly uuid: string;
  readonly id: string;
  readonly name: string;
  readonly playbook: string;
  readonly locked: boolean;
  readonly isLead: boolean;
  readonly isSuggested: boolean;
  readonly character: string;
  readonly moves: readonly Choice[];
  readonly moveText: string;
  readonly kits: readonly Choice[];
  readonly gear: readonly ReturnType<typeof gearView>[];
  readonly bondLabel: string;
  readonly relationships: readonly Choice[];
  /** A relationship that is not in the Script's table. */
  readonly ownBond: string;
  readonly highlights: readonly Choice[];
  readonly warnings: readonly string[];
  /** The label of the button that applies the seat, once the movie is shooting. */
  readonly giveRole: string;
}

type Option = Omit<Choice, "selected">;

/** The blank choice says what the list is for, or why it is empty. */
export const withBlank = (options: readonly Option[], current: string, blank: string): Choice[] =>
  choices([{ value: "", label: localize(`AMW.Casting.${blank}`) }, ...options], current);

/** A choice that cannot be found stays selected, so that it never looks as if none had been made. */
export const missingOption = (value: string): Option => ({ value, label: localize("AMW.Casting.notFound") });

function moveOptions(movie: Movie, star: Star, options: ScriptOptions, chosen: Move | undefined): Option[] {
  const taken = chosenMovesIn(movie, options);
  return (options.script?.moves ?? []).map((move) => ({
    value: move.slug,
    label: localize("AMW.Casting.places", { name: move.name, count: Math.max(0, placesLeft(move, taken)) }),
    disabled: !game.user.isGM && move !== chosen && whyNotMove(movie, star, move, options) !== undefined,
  }));
}

/** The chosen kit is spelt out below the list, where there is room. */
function kitOptions(kits: readonly KitChoice[], chosen: KitChoice | undefined): Option[] {
  return union(kits, chosen ? [chosen] : []).map((kit) => {
    const words = { name: kit.name, borrowed: kit.borrowed, gear: listed(kit.gear.map(({ name }) => name)) };
    const label = localize(kit.borrowed ? "AMW.Casting.borrowedKit" : "AMW.Casting.kit", words);
    return { value: kit.id, label: kit === chosen ? kit.name : label };
  });
}

function warningsFor(movie: Movie, star: Star, options: ScriptOptions): string[] {
  const { move, isMoveMissing, isKitMissing } = choicesIn(options, seatOf(movie, star));
  const bar = move && whyNotMove(movie, star, move, options);
  const elsewhere = star.system.shooting !== movie && star.system.shooting;
  return [
    ...(isRoleOutOfDate(movie, star) ? [localize("AMW.Casting.notApplied")] : []),
    ...(elsewhere ? [localize("AMW.Casting.elsewhere", { title: elsewhere.name })] : []),
    ...(bar ? [refusalText(bar)] : []),
    ...(options.script && (isMoveMissing || isKitMissing) ? [localize("AMW.Casting.choiceMissing")] : []),
  ];
}

export function seatView(movie: Movie, star: Star, options: ScriptOptions): SeatView {
  const { script } = options;
  const seat = seatOf(movie, star);
  const { move, kit, isMoveMissing, isKitMissing } = choicesIn(options, seat);
  const blank = (words: string): string => (star.isOwner ? words : "unchosen");
  const moves = [
    ...moveOptions(movie, star, options, move),
    ...(isMoveMissing ? [missingOption(seat.move)] : []),
  ];
  const kits = [...kitOptions(options.kits, kit), ...(isKitMissing ? [missingOption(seat.kit)] : [])];
  const bonds = script?.relationships ?? [];
  const ownBond = bonds.includes(seat.relationship) ? "" : seat.relationship;
  const stats = AMW_STATS.filter((stat) => stat !== star.system.primaryStat);
  return {
    uuid: star.uuid,
    id: idOf(star),
    name: star.name,
    playbook: star.system.playbook.name || localize("AMW.Casting.noPlaybook"),
    locked: !star.isOwner,
    isLead: leadOf(movie) === star.id,
    isSuggested: suggestedLead(movie) === star.id,
    character: characterNameOf(movie, star),
    moves: withBlank(moves, move?.slug ?? seat.move, blank(script ? "none" : "needsScript")),
    moveText: move?.text ?? "",
    kits: kits.length > 0 ? withBlank(kits, kit?.id ?? seat.kit, blank("none")) : [],
    gear: kit?.gear.map(gearView) ?? [],
    bondLabel: localize("AMW.Casting.bond", {
      name: partnerOf(movie, star)?.name ?? localize("AMW.Movie.goneStar"),
    }),
    relationships: withBlank(
      bonds.map((value) => ({ value, label: value })),
      ownBond ? "" : seat.relationship,
      ownBond ? "ownBond" : blank(script ? "pickBond" : "needsScript"),
    ),
    ownBond,
    highlights: withBlank(
      stats.map((value) => ({ value, label: statName(value) })),
      highlightOf(movie, star),
      "none",
    ),
    warnings: warningsFor(movie, star, options),
    giveRole: movie.system.phase === "shooting" ? localize(giveRoleLabel(movie, star)) : "",
  };
}
