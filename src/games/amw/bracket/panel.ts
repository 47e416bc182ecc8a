import { update } from "../../../foundry/document-calls.ts";
import { localize } from "../../../foundry/text.ts";
import { choices, dataOf, ignoreDoubleClick, type Choice } from "../../../ui/windows/controls.ts";
import { billedVillain } from "../box/model.ts";
import type { MovieWindow, Panel } from "../movie/panel.ts";
import { characterName } from "../movie/names-model.ts";
import { diceFor, type DiceView } from "../writers-room/die-view.ts";
import { enterFighter, resizeBracket, seedBracket } from "./commands.ts";
import { BRACKET_SIZES, NO_WINNER, roundsOf } from "./rules.ts";

interface CornerView {
  readonly place: number | null;
  readonly name: string;
  /** The label of its text field, if it has one. */
  readonly entry: string | false;
  readonly won: boolean;
  readonly canWin: boolean;
}

interface BracketView {
  readonly canEdit: boolean;
  readonly dice: DiceView;
  readonly sizes: readonly Choice[];
  readonly suggestions: readonly string[];
  readonly champion: string;
  readonly rounds: readonly {
    readonly label: string;
    readonly bouts: readonly { readonly id: string; readonly corners: readonly CornerView[] }[];
  }[];
}

export const bracket: Panel<BracketView> = {
  template: "amw/bracket/panel",

  async view({ movie }) {
    const { size, fighters } = movie.system.bracket;
    const nameOf = (place: number | null): string => (place === null ? "" : (fighters[place] ?? ""));
    const rounds = roundsOf(movie.system.bracket);
    const canEdit = game.user.isGM && !movie.system.isFinished;
    return {
      canEdit,
      dice: canEdit ? await diceFor(movie) : {},
      sizes: choices(
        BRACKET_SIZES.map((each) => ({ value: String(each), label: String(each) })),
        String(size),
      ),
      suggestions: [
        ...movie.system.stars.map((star) => characterName(movie, star)),
        billedVillain(movie)?.name ?? "",
      ].filter(Boolean),
      champion: nameOf(rounds.at(-1)?.[0]?.winner ?? null),
      rounds: rounds.map((bouts, round) => ({
        label:
          round === rounds.length - 1
            ? localize("AMW.Bracket.final")
            : localize("AMW.Bracket.round", { number: round + 1 }),
        bouts: bouts.map(({ id, corners, winner }) => ({
          id,
          corners: corners.map((place) => ({
            place,
            name: nameOf(place),
            entry: round === 0 && canEdit && localize("AMW.Bracket.fighter", { number: Number(place) + 1 }),
            won: place !== null && place === winner,
            canWin: canEdit && nameOf(place) !== "",
          })),
        })),
      })),
    };
  },

  actions: {
    seedBracket() {
      return seedBracket(this.movie);
    },
    /** Pressing the winner again takes the win back. */
    advance: ignoreDoubleClick(function (this: MovieWindow, _, target) {
      const [bout, place] = [dataOf(target, "bout"), Number(dataOf(target, "place"))];
      const winner = this.movie.system.bracket.winners[bout] === place ? NO_WINNER : place;
      return update(this.movie, { system: { bracket: { winners: { [bout]: winner } } } });
    }),
  },

  edits: {
    bracketSize({ value }) {
      return resizeBracket(this.movie, Number(value));
    },
    fighter(control) {
      return enterFighter(this.movie, dataOf(control, "place"), control.value);
    },
  },
};
