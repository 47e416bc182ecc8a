import { update } from "../../../foundry/document-calls.ts";
import { localize } from "../../../foundry/text.ts";
import { choices, dataOf } from "../../../ui/windows/controls.ts";
import { roleIn } from "../casting/action-commands.ts";
import type { Panel } from "../movie/panel.ts";
import { BRACKET_SIZES, roundsOf } from "./rules.ts";

export const bracket: Panel = {
  template: "amw/bracket/panel",

  view({ movie }) {
    const { size, fighters } = movie.system.bracket;
    const nameOf = (place: number | null): string => (place === null ? "" : (fighters[place] ?? ""));
    const rounds = roundsOf(movie.system.bracket);
    return {
      sizes: choices(
        BRACKET_SIZES.map((each) => ({ value: String(each), label: String(each) })),
        String(size),
      ),
      suggestions: [
        ...movie.system.stars.map((star) => roleIn(movie, star)?.name ?? star.name),
        movie.system.villain.name,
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
            entry:
              round === 0 && game.user.isGM && localize("AMW.Bracket.fighter", { number: Number(place) + 1 }),
            won: place !== null && place === winner,
            canWin: game.user.isGM && nameOf(place) !== "",
          })),
        })),
      })),
    };
  },

  actions: {
    /** Pressing the winner again takes the win back. */
    advance(_, target) {
      const [bout, place] = [dataOf(target, "bout"), Number(dataOf(target, "place"))];
      const winner = this.movie.system.bracket.winners[bout] === place ? -1 : place;
      return update(this.movie, { system: { bracket: { winners: { [bout]: winner } } } });
    },
  },

  edits: {
    fighter(control) {
      return update(this.movie, {
        system: { bracket: { fighters: { [dataOf(control, "place")]: control.value } } },
      });
    },
  },
};
