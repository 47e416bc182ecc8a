// Format 1 left a token's name behind when its actor was renamed. Format 2 calls a foe by its token's name, so
// every NPC that was added at the Narrator's desk would be "New NPC" again. Any other name may be a disguise.

import { placedTokens } from "../../tokens/public-face.ts";
import { isUnsaved, replaceFields } from "../stored-documents.ts";

/** Format 1 had no translations. */
const PLACEHOLDER = "New NPC";

/** It runs before the actors are saved, so an upgrade that is cut off comes back to it. */
export async function nameNpcTokens(): Promise<void> {
  const renamed = game.actors.filter(
    (actor) => actor.side === "foe" && actor.name !== PLACEHOLDER && isUnsaved(actor),
  );
  for (const actor of renamed) {
    const { name, prototypeToken } = actor;
    for (const token of placedTokens(actor).filter((each) => each.name === PLACEHOLDER))
      await token.update({ name });
    if (prototypeToken.name === PLACEHOLDER)
      await replaceFields(actor, { prototypeToken: { ...actor.toObject().prototypeToken, name } });
  }
}
