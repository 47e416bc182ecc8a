// Who is there when a scene ends can be read from the set and the cast. Whoever comes or goes before then leaves a
// note in the production's ledger, with their name, so that the scene remembers them whatever becomes of their sheet.

import { cardsIn } from "../ledger/card-entries.ts";
import { rowsOf, type Write } from "../ledger/entries.ts";
import { appearanceId } from "../ledger/ids.ts";
import { dateIn } from "../ledger/scenes.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { isWithin, scenesOf, type Scene } from "./played.ts";

interface Someone {
  readonly uuid: string;
  readonly name: string;
}

/** Notes that someone is in the scene that is being played. */
export function appearing(production: ActorSnapshot, { uuid, name }: Someone, world: WorldSnapshot): Write {
  const when = dateIn(production.uuid, world.find);
  return {
    uuid: production.uuid,
    id: appearanceId(uuid, when.scene),
    entry: { when, appearance: { uuid, name } },
  };
}

/** Whether anyone has made a move in this production since the ledger's scene `first` began. */
export function hasPlayedSince(production: ActorSnapshot, first: number, world: WorldSnapshot): boolean {
  return world
    .cardHolders()
    .flatMap((uuid) => world.find(uuid) ?? [])
    .flatMap((holder) => [...cardsIn(holder).values()])
    .some(({ when }) => when.scene >= first && world.find(when.production)?.uuid === production.uuid);
}

/**
 * Notes that a star or an NPC who is being taken out was in this scene. If no move has been made since the last
 * Cut!, the Director is only tidying up after that scene, and nothing is noted.
 */
export function leaving(production: ActorSnapshot, someone: Someone, world: WorldSnapshot): Write[] {
  const first = scenesOf(production).at(-1)?.first ?? 0;
  const wasThere = first === 0 || hasPlayedSince(production, first, world);
  return wasThere ? [appearing(production, someone, world)] : [];
}

export const appearancesIn = (production: ActorSnapshot, scene: Scene): Someone[] =>
  rowsOf(production.ledger).flatMap(({ appearance, when }) =>
    appearance && isWithin(scene, when?.scene ?? 0) ? [appearance] : [],
  );
