// The cards from which moves, kits and Villains are chosen. The partial `amw/casting/cards` draws any list of them.

import { difference, groupBy, partition, sortBy, union } from "es-toolkit";
import type { Script, Villain } from "../../../engine/schema/content.ts";
import { listed, localize, refusalText } from "../../../foundry/text.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { moveBlurb, villainView } from "../../../ui/views/content.ts";
import { qualityView } from "../../../ui/views/effects.ts";
import { gearView, type GearView } from "../../../ui/views/gear.ts";
import type { MoveTextView } from "../../../ui/views/moves.ts";
import type { Movie, Star } from "../documents.ts";
import { movieOfVillain } from "../movie/current-model.ts";
import { chosenMovesIn, seatOf, whyNotMove } from "./choice-commands.ts";
import { choicesIn, placesLeft, type KitChoice, type ScriptOptions } from "./rules.ts";
import { draftedVillain, villainDraftOf } from "./villain-commands.ts";

export interface ChoiceCard {
  /** What its action is given: a move's slug, a kit's id, or a villain's slug or uuid. */
  readonly value: string;
  readonly name: string;
  readonly img?: string;
  readonly note?: string;
  /** False while this user is only looking on. */
  readonly isButton: boolean;
  /** Blank if it cannot be pressed. */
  readonly action: "" | "chooseMove" | "chooseKit" | "chooseVillain";
  readonly isChosen: boolean;
  readonly whyNot?: string;
  readonly takers?: readonly Pick<Star, "name" | "img">[];
  readonly move?: MoveTextView;
  readonly gear?: readonly GearView[];
  readonly villain?: ReturnType<typeof villainView>;
}

const facesOf = (stars: readonly Star[]): Pick<Star, "name" | "img">[] =>
  stars.map(({ name, img }) => ({ name, img }));

/** `chooser` is the star for whom this user is choosing. A Director may press a barred card, and is then asked. */
export function moveCards(movie: Movie, options: ScriptOptions, chooser: Star | undefined): ChoiceCard[] {
  const chosen = chosenMovesIn(movie, options);
  // The cards of a row are all as tall as its longest, so the moves that have results go together.
  const moves = sortBy(options.script?.moves ?? [], [(move) => Number(moveBlurb(move).outcomes.length > 0)]);
  return moves.map((move) => {
    const takers = movie.system.stars.filter((star) => choicesIn(options, seatOf(movie, star)).move === move);
    const isChosen = takers.some((star) => star === chooser);
    const bar = chooser && whyNotMove(movie, chooser, move, options);
    return {
      value: move.slug,
      name: move.name,
      img: move.img,
      note: localize("AMW.Casting.places", { count: Math.max(0, placesLeft(move, chosen)) }),
      isButton: chooser !== undefined,
      action: chooser && (!bar || isChosen || game.user.isGM) ? "chooseMove" : "",
      isChosen,
      whyNot: bar ? refusalText(bar) : "",
      takers: facesOf(takers),
      move: moveBlurb(move),
    };
  });
}

export const kitName = ({ name, borrowed }: KitChoice): string =>
  borrowed ? localize("AMW.Casting.borrowedKit", { name, borrowed }) : name;

export interface KitCards {
  readonly kitCards: readonly ChoiceCard[];
  /** A kit that borrows from every other Script would crowd out the rest, so its cards are behind a fold. */
  readonly borrowedKits: readonly { readonly label: string; readonly cards: readonly ChoiceCard[] }[];
  /** A sentence on what everyone carries, whatever their kit. */
  readonly commonGear: string;
}

export function kitCards(movie: Movie, options: ScriptOptions, chooser: Star | undefined): KitCards {
  const kitOf = (star: Star): KitChoice | undefined => choicesIn(options, seatOf(movie, star)).kit;
  const cardOf = (kit: KitChoice): ChoiceCard => ({
    value: kit.id,
    name: kitName(kit),
    isButton: chooser !== undefined,
    action: chooser ? "chooseKit" : "",
    isChosen: chooser !== undefined && kitOf(chooser) === kit,
    takers: facesOf(movie.system.stars.filter((star) => kitOf(star) === kit)),
    gear: kit.gear.map(gearView),
  });
  const labelOf = (name: string): string => {
    const qualities = options.script?.kits.find((kit) => kit.name === name)?.borrowedWith ?? [];
    return localize("AMW.Casting.borrows", {
      name,
      qualities: listed(qualities.map((quality) => qualityView(quality).label)),
    });
  };
  // A kit that was borrowed from a Script which has since been hidden still has its card.
  const taken = movie.system.stars.flatMap((star) => kitOf(star) ?? []);
  const [borrowed, own] = partition(union(options.kits, taken), (kit) => kit.borrowed !== "");
  const common = options.script?.commonGear.map(({ name }) => name) ?? [];
  return {
    kitCards: own.map(cardOf),
    borrowedKits: Object.entries(groupBy(borrowed, ({ name }) => name)).map(([name, kits]) => ({
      label: labelOf(name),
      cards: kits.map(cardOf),
    })),
    commonGear: common.length > 0 ? localize("AMW.Casting.everyoneHas", { gear: listed(common) }) : "",
  };
}

export interface VillainCards {
  readonly cards: readonly ChoiceCard[];
  /** The name on the chosen card, or words for there being none. */
  readonly chosenName: string;
  /** The chosen one has been deleted from the Script. */
  readonly isMissing: boolean;
}

/** The Script's villains and then the world's, for a Director alone. One that this movie has made keeps its place. */
export function villainCards(movie: Movie, script: Script | undefined): VillainCards {
  if (!game.user.isGM) return { cards: [], chosenName: "", isMissing: false };
  const { lastingId, phase, villain: current } = movie.system;
  const drafted = phase === "casting" ? draftedVillain(movie, script) : undefined;
  const cardOf = (villain: Villain, value: string, note = ""): ChoiceCard => ({
    value,
    name: villain.name,
    img: villain.img,
    note,
    isButton: true,
    action: "chooseVillain",
    isChosen: value === (drafted?.slug ?? current.uuid),
    villain: villainView(villain),
  });
  const actorCard = ({ system, uuid }: Actor.OfType<"villain">): ChoiceCard =>
    cardOf(system.content, uuid, localize("AMW.Casting.inWorld"));
  const inWorld = actorsOfType("villain").filter((villain) => (movieOfVillain(villain) ?? movie) === movie);
  const kinds = script?.villains ?? [];
  const made = kinds.map((kind) =>
    kind === drafted
      ? undefined
      : inWorld.find(({ system }) => system.movie === lastingId && system.content.slug === kind.slug),
  );
  const cards = [
    ...kinds.map((kind, index) => (made[index] ? actorCard(made[index]) : cardOf(kind, kind.slug))),
    ...difference(
      inWorld,
      made.flatMap((actor) => actor ?? []),
    ).map(actorCard),
  ];
  const isMissing = phase === "casting" && villainDraftOf(movie) !== "" && !drafted;
  const blank = localize(isMissing ? "AMW.Casting.notFound" : "AMW.Casting.none");
  return { cards, chosenName: cards.find(({ isChosen }) => isChosen)?.name ?? blank, isMissing };
}
