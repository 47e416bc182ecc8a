import { actorAt } from "../../../foundry/document-calls.ts";
import type { Movie } from "../documents.ts";

export interface VillainMovesView {
  readonly uuid: string;
  readonly name: string;
  readonly moves: readonly string[];
}

export function villainMovesView(movie: Movie | undefined): VillainMovesView | undefined {
  const villain = actorAt(movie?.system.villain.uuid);
  return villain?.isType("villain") && !villain.snapshot.state.dead
    ? { uuid: villain.uuid, name: villain.snapshot.name, moves: villain.system.content.moves }
    : undefined;
}
