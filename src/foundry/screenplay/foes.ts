import { tokenActorsWithEntries } from "../document-calls.ts";

/** The uuids of all the foes whose ledgers could hold a death, on any map or none. */
export const foesWithEntries = (): string[] =>
  [...game.actors, ...tokenActorsWithEntries()]
    // Most of a large world's foes have never been touched, and reading each would slow every redraw.
    .filter(({ side, model }) => side === "foe" && Object.keys(model.ledger).length > 0)
    .map(({ uuid }) => uuid);
