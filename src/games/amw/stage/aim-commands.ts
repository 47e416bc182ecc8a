import { dateIn } from "../../../engine/ledger/scenes.ts";
import { enqueue } from "../../../foundry/commit.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import type { Movie } from "../documents.ts";
import { aimIn, standingFoes } from "./aim-model.ts";

/** Aims at a foe, or stops aiming at them. It takes this client's turn, so that a roll pressed at once finds it. */
export async function toggleAim(movie: Movie, uuid: string): Promise<void> {
  await enqueue(async ({ find }) => {
    const standing = standingFoes(movie, find);
    if (!standing.includes(uuid)) return;
    const foe = standing.length > 1 && aimIn(movie, find) === uuid ? "" : uuid;
    await game.user.setFlag(SYSTEM_ID, "aim", { foe, ...dateIn(movie.uuid, find) });
  });
}
