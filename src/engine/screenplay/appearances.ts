// Who is there when a scene ends can be read from the set and the cast. Whoever comes or goes before then leaves a
// note in the production's ledger, with their name, so that the scene remembers them whatever becomes of their sheet.

import { rowsWith, type Row, type Write } from "../ledger/entries.ts";
import { appearanceId } from "../ledger/ids.ts";
import { dateIn } from "../ledger/scenes.ts";
import { cardsMadeIn, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { isWithin, scenesOf, type Scene } from "./played.ts";

interface Someone {
  readonly uuid: string;
  readonly name: string;
}

/** How many moves have been made in this production since the ledger's scene `first` began. */
export const movesSince = (production: ActorSnapshot, first: number, world: WorldSnapshot): number =>
  cardsMadeIn(production, world).filter(({ card }) => card.when.scene >= first).length;

const notesIn = (production: ActorSnapshot, scene: Pick<Scene, "first" | "last">): Row[] =>
  rowsWith(production.ledger, "appearance").filter(
    ({ appearance, when }) => appearance && !appearance.isMistake && isWithin(scene, when?.scene ?? 0),
  );

export const appearancesIn = (production: ActorSnapshot, scene: Scene): Someone[] =>
  notesIn(production, scene).flatMap(({ appearance }) => appearance ?? []);

/** Someone's note in the scene that is being played, or else the id for one, and the moves of that scene so far. */
function inThisScene(
  production: ActorSnapshot,
  uuid: string,
  world: WorldSnapshot,
): { id: string; note: Row["appearance"]; moves: number } {
  const first = scenesOf(production).at(-1)?.first ?? 0;
  const row = notesIn(production, { first, last: Infinity }).find(
    ({ appearance }) => appearance?.uuid === uuid,
  );
  const id = row?.id ?? appearanceId(uuid, dateIn(production.uuid, world.find).scene);
  return { id, note: row?.appearance, moves: movesSince(production, first, world) };
}

/** Notes that someone is in the scene that is being played. */
export function appearing(production: ActorSnapshot, { uuid, name }: Someone, world: WorldSnapshot): Write {
  const { id, note, moves } = inThisScene(production, uuid, world);
  const appearance = { uuid, name, ...(!note && { movesBefore: moves, isMistake: false }) };
  return { uuid: production.uuid, id, entry: { appearance } };
}

/**
 * Notes that someone who is being taken out was in this scene. If no move has been made since they came, or since
 * the scene began, they were put there by mistake or are being tidied away, and were never in it.
 */
export function leaving(production: ActorSnapshot, { uuid, name }: Someone, world: WorldSnapshot): Write[] {
  const { id, note, moves } = inThisScene(production, uuid, world);
  const isMistake = moves === (note ? note.movesBefore : 0);
  return isMistake && !note
    ? []
    : [{ uuid: production.uuid, id, entry: { appearance: { uuid, name, isMistake } } }];
}
