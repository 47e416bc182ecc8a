import { refusalFor } from "../../../engine/rolls/availability.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";
import { systemMoves } from "../../../foundry/system-packs.ts";
import { moveButton } from "../../../ui/views/moves.ts";

export async function directorMoveViews(against: ActorSnapshot, world: WorldSnapshot): Promise<object[]> {
  return (await systemMoves("director-moves")).map((move) => ({
    ...moveButton(move),
    barred: refusalFor(against, world, move) !== null,
  }));
}
