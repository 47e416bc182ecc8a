import { range } from "es-toolkit";
import { shownValue } from "../../engine/effects/changes.ts";
import { TRACKS, type Counter } from "../../engine/schema/constants.ts";
import { isPlayedByUser, screenName, type WorldSnapshot } from "../../engine/snapshots.ts";
import { actorAt } from "../../foundry/document-calls.ts";
import { isolated } from "../../foundry/direction.ts";
import { localize } from "../../foundry/text.ts";
import { counterName } from "../views/effects.ts";
import type { WaitingView } from "../views/waiting.ts";
import type { dueViews } from "./due-view.ts";
import type { GameStrip, HeadlineView } from "./game-strip.ts";

/** The tray that a Director opens. A player's goes by the uuid of their character. */
export const DIRECTORS_TRAY = "director";

interface CastFaceView {
  readonly uuid: string;
  readonly name: string;
  readonly img: string | null;
  readonly badge: string;
  readonly isDead: boolean;
  /** This user plays them, so the face opens the tray. */
  readonly isOwn: boolean;
  readonly isOpen: boolean;
  /** For each track, whether each box is marked. */
  readonly tracks: readonly (readonly boolean[])[];
  readonly ticks: number;
  /** How many things wait for this user to act on. */
  readonly due: number;
  /** All that the face shows, in words, and the same as a tooltip, which is markup to Foundry. */
  readonly label: string;
  readonly tip: string;
}

export interface BarView extends HeadlineView {
  readonly faces: readonly CastFaceView[];
  /** The oldest idea that the crew has pitched to this user, who should see it before they roll. */
  readonly pitch: WaitingView | undefined;
  /** Whether there is a second row. It shows the pitch, or else who is on set, beside the Director's buttons. */
  readonly hasRow: boolean;
  readonly director: {
    readonly isOpen: boolean;
    readonly due: number;
    readonly name: string;
    readonly cut: string;
    readonly cutTip: string;
  } | null;
  readonly labels: Readonly<Record<"onSet" | "nobody", string>>;
}

function faceView(
  actor: Actor.Implementation,
  strip: GameStrip,
  world: WorldSnapshot,
  openTray: string,
  dueOnCards: number,
): CastFaceView {
  const { snapshot, uuid } = actor;
  const isOwn = isPlayedByUser(snapshot);
  const isShown = (counter: Counter): boolean =>
    snapshot.game.publicCounters.includes(counter) || actor.testUserPermission(game.user, "OBSERVER");
  const tracks = TRACKS.filter((track) => snapshot.tracks[track] && isShown(track)).map((track) => ({
    track: counterName(track),
    value: shownValue(snapshot, track),
    max: snapshot.tracks[track] ?? 0,
  }));
  const ticks = isShown("ticks") ? shownValue(snapshot, "ticks") : 0;
  const { badge, prompts } = strip.faceNotes(actor, world);
  const due = isOwn ? prompts + dueOnCards : 0;
  const label = [
    isolated(screenName(snapshot)),
    badge,
    ...tracks.map((track) => localize("AMW.Strip.track", track)),
    ticks > 0 && localize("AMW.Strip.ticks", { ticks }),
    due > 0 && localize("AMW.Strip.due", { due }),
  ]
    .filter(Boolean)
    .join(", ");
  return {
    uuid,
    name: screenName(snapshot),
    img: actor.img,
    badge,
    isDead: snapshot.state.dead,
    isOwn,
    isOpen: openTray === uuid,
    tracks: tracks.map(({ value, max }) => range(max).map((box) => box < value)),
    ticks,
    due,
    label,
    tip: foundry.utils.escapeHTML(label),
  };
}

/** The part of the strip that is always there. It holds only what it draws, so most writes leave it unchanged. */
export function barView(
  strip: GameStrip,
  world: WorldSnapshot,
  openTray: string,
  due: typeof dueViews | undefined,
): BarView | undefined {
  const headline = strip.headline(world);
  if (!headline) return undefined;
  const cast = (world.find(headline.production)?.cast ?? [])
    .flatMap((uuid) => actorAt(uuid) ?? [])
    .map((actor) => ({
      actor,
      waiting: isPlayedByUser(actor.snapshot) ? due?.forPlayer(actor.snapshot, world) : undefined,
    }));
  const pitch = cast.map(({ waiting }) => waiting?.pitch).find(Boolean);
  const isDirecting = game.user.isGM && headline.onSet !== null;
  return {
    ...headline,
    faces: cast.map(({ actor, waiting }) => faceView(actor, strip, world, openTray, waiting?.count ?? 0)),
    pitch,
    hasRow: headline.onSet !== null || pitch !== undefined,
    director: isDirecting
      ? {
          isOpen: openTray === DIRECTORS_TRAY,
          due: due?.forDirector(headline.production, world) ?? 0,
          name: localize("AMW.Strip.desk"),
          cut: localize("AMW.Strip.cut"),
          cutTip: localize("AMW.Desk.cutTip"),
        }
      : null,
    labels: { onSet: localize("AMW.Strip.onSet"), nobody: localize("AMW.Strip.nobody") },
  };
}
