import { castOf, type ActorSnapshot, type WorldSnapshot } from "../../engine/snapshots.ts";
import { playersToWelcome, start } from "../../foundry/commands/start.ts";
import { currentGame } from "../../foundry/settings.ts";
import { localize } from "../../foundry/text.ts";
import { dataOf, ignoreDoubleClick, type Action } from "../windows/controls.ts";
import { nameView, type NameView } from "./names.ts";
import { pendingView, type PendingView } from "./pending.ts";
import { trackViews, type TrackView } from "./vitals.ts";
import { waitingView, type WaitingView } from "./waiting.ts";

export interface MemberView extends NameView {
  readonly uuid: string;
  readonly tracks: readonly TrackView[];
  readonly pending: PendingView;
}

export interface LatecomerView {
  readonly id: string | null;
  readonly label: string;
}

/** What the Director's desk and the Narrator's have in common. */
export interface DeskView<Member extends MemberView = MemberView> {
  readonly production: string;
  readonly members: readonly Member[];
  readonly waiting: readonly WaitingView[];

  readonly latecomers: readonly LatecomerView[];
}

/** `more` gives what one game adds to each member of the cast. */
export function deskView<More>(
  world: WorldSnapshot,
  production: string,
  more: (actor: ActorSnapshot) => More,
): DeskView<MemberView & More> {
  return {
    production,
    members: castOf(production, world).map((actor) => ({
      uuid: actor.uuid,
      ...nameView(actor),
      tracks: trackViews(actor),
      pending: pendingView(actor, world),
      ...more(actor),
    })),
    waiting: waitingView(world, production),

    latecomers: latecomersView(),
  };
}

export const latecomersView = (): LatecomerView[] =>
  game.user.isGM
    ? playersToWelcome().map(({ id, name }) => ({ id, label: localize("AMW.Desk.welcome", { name }) }))
    : [];

export const welcome: Action = ignoreDoubleClick((_, target) =>
  start(currentGame().id, { users: game.users.filter(({ id }) => id === dataOf(target, "user")) }),
);
