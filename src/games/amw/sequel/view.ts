// What a sequel adds at the top of the Casting tab.

import { isSameName } from "../../../engine/identity.ts";
import { dataOf, ignoreDoubleClick, withActor } from "../../../ui/windows/controls.ts";
import { seatOf } from "../casting/choice-commands.ts";
import { entryAfter } from "../casting/shuffle-rules.ts";
import { chooseVillain, setVillain } from "../casting/villain-commands.ts";
import type { Movie, Star } from "../documents.ts";
import { villainOf } from "../movie/links-model.ts";
import { characterName } from "../movie/names-model.ts";
import type { MovieWindow, Panel } from "../movie/panel.ts";
import { partOf } from "../wrap/billing-view.ts";
import { fillField } from "../writers-room/die-view.ts";
import {
  isWanted,
  leftoversFor,
  listIn,
  nextTitle,
  playOldPart,
  playSomeoneNew,
  rollSubtitle,
  setWanted,
} from "./commands.ts";
import { lastAppearance, prequelOf } from "./model.ts";

/** A star whose character died when they were last in the series. */
interface ComebackView {
  readonly uuid: string;
  readonly name: string;
  readonly img: string | null;
  /** The character who died, and the title of the movie in which they did. */
  readonly dead: string;
  readonly title: string;
  readonly isBack: boolean;
  readonly answer: string;
  readonly locked: boolean;
}

interface OfferView {
  readonly id: string;
  readonly words: string;
  readonly part?: string;
  readonly isWanted: boolean;
}

/** For the Director alone, until Action! */
interface OffersView {
  readonly title: string;
  readonly villain: { readonly name: string; readonly isBack: boolean } | undefined;
  readonly people: readonly OfferView[];
  readonly promises: readonly OfferView[];
}

export interface SequelView {
  readonly comebacks: readonly ComebackView[];
  readonly offers: OffersView | undefined;
}

function comebackView(movie: Movie, star: Star): ComebackView[] {
  const last = lastAppearance(prequelOf(movie), star);
  const credit = last?.system.wrapped?.cast.find(({ uuid }) => uuid === star.uuid);
  if (!last || !credit?.dead) return [];
  const { uuid, name, img, isOwner } = star;
  const seat = seatOf(movie, star);
  // A character with no name of their own went by the star's, which may have changed since.
  const isBack = seat.character
    ? isSameName(seat.character, credit.character)
    : credit.character === credit.name || characterName(movie, star) === credit.character;
  return [
    {
      uuid,
      name,
      img,
      dead: credit.character,
      title: last.name,
      isBack,
      answer: seat.comeback,
      locked: !isOwner,
    },
  ];
}

function offersView(movie: Movie, last: Movie): OffersView {
  const villain = villainOf(last);
  const leftovers = leftoversFor(movie).map((each) => ({ ...each, isWanted: isWanted(movie, each.id) }));
  return {
    title: nextTitle(movie),
    villain: villain && { name: last.system.villain.name, isBack: villain === villainOf(movie) },
    people: leftovers.flatMap((each) =>
      "person" in each
        ? [{ id: each.id, isWanted: each.isWanted, words: each.person.name, part: partOf(each.person) }]
        : [],
    ),
    promises: leftovers.flatMap((each) =>
      "promise" in each ? [{ id: each.id, isWanted: each.isWanted, words: each.promise }] : [],
    ),
  };
}

/** Nothing, unless there is something to ask this user. */
export function sequelView(movie: Movie): SequelView | undefined {
  const last = prequelOf(movie);
  if (!last) return undefined;
  const comebacks = movie.system.stars.flatMap((star) => comebackView(movie, star));
  const offers = game.user.isGM && movie.system.phase === "casting" ? offersView(movie, last) : undefined;
  return offers || comebacks.length > 0 ? { comebacks, offers } : undefined;
}

export const SEQUEL_CONTROLS: Required<Pick<Panel, "actions" | "edits">> = {
  actions: {
    rollSubtitle() {
      return rollSubtitle(this.movie);
    },
    async rollComeback(_, die) {
      const entries = listIn("AMW.Sequel.comebacks");
      const current = die.parentElement?.querySelector("input")?.value ?? "";
      const seed = `${this.movie.id} ${dataOf(die, "actor")}`;
      await fillField(die, () => entryAfter(entries, current, seed), entries);
    },
    recastPart: ignoreDoubleClick(function (this: MovieWindow, _, target) {
      const recast = target.hasAttribute("data-new") ? playSomeoneNew : playOldPart;
      return withActor(target, (star) => star.isType("star") && recast(this.movie, star));
    }),
  },
  edits: {
    leftover(control) {
      return setWanted(this.movie, dataOf(control, "leftover"), control.checked);
    },
    villainReturns({ checked }) {
      const last = prequelOf(this.movie);
      const villain = last && villainOf(last);
      return checked && villain ? setVillain(this.movie, villain) : chooseVillain(this.movie, "");
    },
  },
};
