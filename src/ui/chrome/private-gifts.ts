import { uniq } from "es-toolkit";
import { entryIdsIn } from "../../foundry/document-calls.ts";
import { loadPlay } from "../load-play.ts";

/** A private roll posts no card that its recipient can see, so they are told that something waits on their sheet. */
export function announcePrivateGifts(): void {
  Hooks.on("updateActor", (actor: Actor.Implementation, changes: object) => {
    const { ledger } = actor.model;
    const written = entryIdsIn(changes);
    const keys = uniq(written.map((id) => ledger[id]?.card ?? id)).filter(
      (key) => ledger[key]?.posted?.seenBy.length,
    );
    if (keys.length > 0) void loadPlay().then(({ announceGifts }) => announceGifts(actor, keys));
  });
}
