import { range } from "es-toolkit";

export const BRACKET_SIZES = [4, 8, 16] as const;

export interface Bracket {
  readonly size: number;
  /** Names by their place in the first round. */
  readonly fighters: Readonly<Record<string, string>>;
  /** For each bout, `<round>x<bout>`, the first-round place of its winner. */
  readonly winners: Readonly<Record<string, number>>;
}

export interface Bout {
  readonly id: string;
  /** First-round places; `null` while the bout before is undecided. */
  readonly corners: readonly (number | null)[];
  readonly winner: number | null;
}

export const placesIn = ({ size }: Bracket): number =>
  BRACKET_SIZES.find((each) => each >= size) ?? BRACKET_SIZES[2];

export const hasBegun = (bracket: Bracket): boolean =>
  roundsOf(bracket).some((bouts) => bouts.some(({ winner }) => winner !== null));

/** What a bout holds when its win has been taken back. */
export const NO_WINNER = -1;

/** A win counts only while the winner is still in that bout, so changing an early result clears what hung on it. */
export function roundsOf(bracket: Bracket): Bout[][] {
  const rounds: Bout[][] = [];
  let field: (number | null)[] = range(placesIn(bracket));
  while (field.length > 1) {
    const bouts = range(field.length / 2).map((bout): Bout => {
      const id = `${rounds.length}x${bout}`;
      const corners = field.slice(bout * 2, bout * 2 + 2);
      return { id, corners, winner: corners.find((corner) => corner === bracket.winners[id]) ?? null };
    });
    rounds.push(bouts);
    field = bouts.map(({ winner }) => winner);
  }
  return rounds;
}
