import { refuse } from "../../../engine/refusal.ts";
import { enqueue } from "../../../foundry/commit.ts";
import { placeItems } from "../../../foundry/embedded-items.ts";
import { refusalToChange } from "../../../foundry/world.ts";

/** Takes one of a star's things for the rest of the movie, or gives it back. Says whether that changed anything. */
export async function setGearTaken(
  star: Actor.Implementation,
  id: string,
  isTaken: boolean,
): Promise<boolean> {
  const isChanged = await enqueue(async () => {
    const refusal = game.user.isGM ? refusalToChange(star) : refuse("directorOnly");
    if (refusal) return refusal;
    if (!star.items.has(id)) return refuse("missing");
    const { gear, state } = star.snapshot;
    if (gear.some((each) => each.id === id) !== isTaken) return false;
    await placeItems(star, [{ _id: id, system: { takenIn: isTaken ? state.movieIndex : null } }]);
    return true;
  });
  return isChanged === true;
}
