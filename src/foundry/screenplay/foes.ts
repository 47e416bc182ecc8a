import { tokenActorsWithEntries } from "../document-calls.ts";

/** The uuids of all the foes whose ledgers could hold a death, on any map or none. */
export const foesWithEntries = (): string[] =>
  [...game.actors, ...tokenActorsWithEntries()].filter(({ side }) => side === "foe").map(({ uuid }) => uuid);
