import { hasTried } from "../../../engine/hits/answers.ts";
import { refusalFor } from "../../../engine/rolls/availability.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";
import { systemMoves } from "../../../foundry/system-packs.ts";
import { moveButton, type MoveButtonView } from "../../../ui/views/moves.ts";

export interface DirectorMoveView extends MoveButtonView {
  readonly barred: boolean;
}

/** `miss` is the key of the card that they stand under. Without one, a move that only answers a miss is left out. */
export async function directorMoveViews(
  against: ActorSnapshot,
  world: WorldSnapshot,
  miss = "",
): Promise<DirectorMoveView[]> {
  const link = { holder: against.uuid, key: miss, victim: against.uuid };
  return (await systemMoves("director-moves"))
    .filter(({ offeredOn }) => miss || offeredOn !== "miss")
    .map((move) => ({
      ...moveButton(move),
      barred: refusalFor(against, world, move) !== null || hasTried(against, link, move.slug),
    }));
}
