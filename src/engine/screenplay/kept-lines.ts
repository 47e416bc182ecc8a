// Only the Narrator can write to a story of The Real Thing, so a line that a player keeps is stored on their character.

import { pick } from "es-toolkit";
import type { Row, Write } from "../ledger/entries.ts";
import { castOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { quoteRowsIn, type Scene } from "./played.ts";
import { quotesIn } from "./summary.ts";

function keptByCast(production: ActorSnapshot, scene: Scene, world: WorldSnapshot): Row[] {
  const rows = castOf(production.uuid, world).flatMap((member) => quoteRowsIn(member, scene));
  // Two players who keep one line at once each store it.
  return [...new Map(rows.map((row) => [row.id, row])).values()].filter(
    ({ id, when }) => when?.production === production.uuid && !(id in production.ledger),
  );
}

/** A scene's kept lines and moments, wherever they are stored. */
export const keptLinesIn = (production: ActorSnapshot, scene: Scene, world: WorldSnapshot): Row[] => [
  ...quotesIn(production, scene, world),
  ...keptByCast(production, scene, world),
];

/** Copies them to a story that has ended, before compacting forgets them. */
export const gatheringLines = (
  production: ActorSnapshot,
  scenes: readonly Scene[],
  world: WorldSnapshot,
): Write[] =>
  scenes
    .flatMap((scene) => keptByCast(production, scene, world))
    .map((row) => ({ uuid: production.uuid, id: row.id, entry: pick(row, ["quote", "when"]) }));
