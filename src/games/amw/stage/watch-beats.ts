import type { Ledger } from "../../../engine/ledger/entries.ts";
import { whenAllDiceStop } from "../../../foundry/dice-so-nice.ts";
import { cardOf } from "../../../foundry/models/card.ts";
import { optional } from "../../../foundry/optional.ts";
import { findActor } from "../../../foundry/world.ts";
import { isHiddenFromUser } from "../../../ui/cards/hidden.ts";
import { wantsCalm } from "../../../ui/chrome/display.ts";
import { isTimeOut } from "../../../ui/safety/time-out.ts";
import { sting } from "../../../ui/sound/switch.ts";
import type { Movie } from "../documents.ts";
import { presentIn } from "../set/model.ts";
import { beatsSince, type Beat } from "./beat-rules.ts";

/** The ledger of each person who was on stage at the last draw. Someone who has just come on has no past to play. */
let lastSeen = new Map<string, Ledger>();

/** Nothing waits for this, so it delays no card and no click. */
function play(stage: HTMLElement, beats: readonly Beat[]): void {
  if (beats.length === 0) return;
  void optional("game.settings.get", async () => {
    const moves = wantsCalm() ? undefined : await import("./animate.ts");
    await whenAllDiceStop();
    if (beats.some(({ kind }) => kind === "explosion")) sting("explosion");
    if (!isTimeOut()) moves?.animate(stage, beats);
  });
}

/** Call it after each draw, with the movie whose scene is on stage. */
export function noticeBeats(stage: HTMLElement, movie: Movie | undefined): void {
  const cast = movie?.snapshot.cast.flatMap((uuid) => findActor(uuid) ?? []) ?? [];
  const people = [...cast, ...(movie ? presentIn(movie) : []).map(({ actor }) => actor)];
  const beats = people.flatMap((actor) => {
    const isArmorKnown = actor.side === "player" || !isHiddenFromUser(actor.uuid);
    return beatsSince(lastSeen.get(actor.uuid) ?? actor.ledger, actor, isArmorKnown);
  });
  lastSeen = new Map(people.map(({ uuid, ledger }) => [uuid, ledger]));
  play(stage, beats);
}

/** A roll is read from its message, since one that changes nothing leaves no entry. */
export function watchRolls(stage: HTMLElement): void {
  Hooks.on("createChatMessage", (message: ChatMessage.Implementation) => {
    const card = cardOf(message);
    if (card?.roll && card.seenBy.length === 0 && lastSeen.has(card.actor))
      play(stage, [{ kind: "roll", uuid: card.actor }]);
  });
}
