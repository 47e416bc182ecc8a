import { lastEnding } from "../../engine/ledger/by-hand.ts";
import { TRACKS } from "../../engine/schema/constants.ts";
import { castOf, type ActorSnapshot, type WorldSnapshot } from "../../engine/snapshots.ts";
import { playersWithoutCharacter, start } from "../../foundry/commands/start.ts";
import { currentGame } from "../../foundry/settings.ts";
import { localize } from "../../foundry/text.ts";
import { dataOf, ignoreDoubleClick, type Action } from "../windows/controls.ts";
import { pendingView, trackView } from "./vitals.ts";
import { waitingView } from "./waiting.ts";

export const trackViews = (actor: ActorSnapshot): object[] =>
  TRACKS.flatMap((track) => (actor.tracks[track] ? [trackView(actor, track, actor.tracks[track])] : []));

/** What the Director's desk and the Narrator's have in common. */
export function deskView(
  world: WorldSnapshot,
  production: string,
  more: (actor: ActorSnapshot) => object = () => ({}),
): object {
  const ending = lastEnding(world, production);
  return {
    production,
    members: castOf(production, world).map((actor) => ({
      uuid: actor.uuid,
      name: actor.name,
      tracks: trackViews(actor),
      pending: pendingView(actor, world),
      ...more(actor),
    })),
    waiting: waitingView(world, production),
    ending: ending && {
      id: ending.id,
      label: localize("AMW.Desk.undoEnding", { what: localize(`AMW.Why.${ending.why}`) }),
    },
    latecomers: latecomersView(),
  };
}

export const latecomersView = (): object[] =>
  game.user.isGM
    ? playersWithoutCharacter().map(({ id, name }) => ({ id, label: localize("AMW.Desk.welcome", { name }) }))
    : [];

export const welcome: Action = ignoreDoubleClick((_, target) =>
  start(
    currentGame().id,
    game.users.filter(({ id }) => id === dataOf(target, "user")),
  ),
);
