// Format 1 left a token's name behind when its actor was renamed. Format 2 calls a foe by its token's name, so
// every NPC that was added at the Narrator's desk would be "New NPC" again. Any other name may be a disguise.

import { placedTokens } from "../../tokens/public-face.ts";
import { replaceFields, updateToken } from "../stored-documents.ts";

/** Format 1 had no translations. */
const PLACEHOLDER = "New NPC";

/** It runs before the actors are saved, so an upgrade that is cut off comes back to it. */
export async function nameNpcTokens(actor: Actor.Implementation): Promise<void> {
  const { side, name, prototypeToken } = actor;
  if (side !== "foe" || name === PLACEHOLDER) return;
  for (const token of placedTokens(actor).filter((each) => each.name === PLACEHOLDER))
    await updateToken(token, { name });
  if (prototypeToken.name === PLACEHOLDER)
    await replaceFields(actor, { prototypeToken: { ...actor.toObject().prototypeToken, name } });
}
