import { actorAt } from "../../foundry/document-calls.ts";
import { findActor } from "../../foundry/world.ts";

/** Someone on set has no sheet, and their figures are the Director's as any foe's are. */
export const isHiddenFromUser = (uuid: string): boolean =>
  actorAt(uuid)
    ? actorAt(uuid)?.testUserPermission(game.user, "OBSERVER") === false
    : !game.user.isGM && Boolean(findActor(uuid)?.storedIn);
