import { idOf } from "../../../foundry/document-calls.ts";
import { listed, localize } from "../../../foundry/text.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { frontView, type FrontView } from "../box/front-view.ts";
import { suggestedLead } from "../casting/choice-commands.ts";
import { nextInLine } from "../casting/rules.ts";
import type { Movie, Star } from "../documents.ts";
import { allMovies, currentMovie } from "../movie/current-model.ts";
import { bayOf, matchesSearch, ranked, TAPES_PER_BAY } from "./rules.ts";

interface RankedStarView {
  readonly name: string;
  readonly img: string | null;
  readonly place: number;
  readonly starPower: number;
  readonly record: string;
}

export interface StoreView {
  readonly tapes: readonly { readonly uuid: string; readonly label: string; readonly front: FrontView }[];
  /** What stands on the shelf in place of tapes. */
  readonly notice: string;
  readonly search: string;
  readonly isLarge: boolean;
  readonly bay: number;
  readonly range: string;
  readonly hasNewer: boolean;
  readonly hasOlder: boolean;
  readonly ranking: readonly RankedStarView[];
  readonly turn: string;
}

const wordsOn = ({ name, system }: Movie): string[] => [
  name,
  system.script.name,
  system.villain.name,
  ...(system.wrapped?.cast ?? []).flatMap((credit) => [credit.name, credit.character]),
];

const moviesLedBy = ({ system }: Star): number[] =>
  system.roles.filter((role) => role.system.lead).map((role) => role.system.number);

/** Among the cast of this user's Movie, since another group takes its own turns. */
function whoseTurn(): string {
  const movie = currentMovie();
  if (!movie) return "";
  const { phase, stars } = movie.system;
  const candidates = stars.map((star) => ({
    id: idOf(star),
    starPower: star.system.starPower,
    led: moviesLedBy(star),
  }));
  // A tie is rolled off by the Movie that is being cast, so until there is one it stays a tie.
  const ids = phase === "casting" ? [suggestedLead(movie)] : nextInLine(candidates);
  const names = stars.filter((star) => ids.includes(idOf(star))).map(({ name }) => name);
  return names.length > 1
    ? localize("AMW.Store.tie", { names: listed(names, "disjunction") })
    : (names[0] ?? "");
}

const rankedStarOf = (star: Star): Omit<RankedStarView, "place"> => ({
  name: star.name,
  img: star.img,
  starPower: star.system.starPower,
  record: localize("AMW.Store.record", { movies: star.system.roles.length, led: moviesLedBy(star).length }),
});

export function storeView(search: string, wantedBay: number): StoreView {
  const stock = allMovies().filter((movie) => movie.system.isFinished && movie.visible);
  const found = search.trim() ? stock.filter((movie) => matchesSearch(search, wordsOn(movie))) : stock;
  const { tapes, index, hasNewer, hasOlder } = bayOf(found, wantedBay);
  const first = index * TAPES_PER_BAY;
  const range = { first: first + 1, last: first + tapes.length, count: found.length };
  return {
    tapes: tapes.map((movie) => ({
      uuid: movie.uuid,
      label: localize("AMW.Store.tape", { number: movie.system.number, title: movie.name }),
      front: frontView(movie, "store"),
    })),
    notice: found.length > 0 ? "" : localize(stock.length > 0 ? "AMW.Store.noMatch" : "AMW.Store.empty"),
    search,
    isLarge: stock.length > TAPES_PER_BAY || search !== "",
    bay: index,
    range: found.length > 0 ? localize("AMW.Store.tapes", range) : "",
    hasNewer,
    hasOlder,
    ranking: ranked(
      actorsOfType("star")
        .filter(({ visible }) => visible)
        .map(rankedStarOf),
    ),
    turn: whoseTurn(),
  };
}
