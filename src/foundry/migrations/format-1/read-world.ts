// Reads from Foundry what the pure files of this folder need.

import { mapValues } from "es-toolkit";
import type { ShownCard } from "../../../engine/cards/card.ts";
import { actorAt, type Data } from "../../document-calls.ts";
import { CardModel } from "../../models/card.ts";
import { currentWorld } from "../../world.ts";
import { isInFormat1, storedSystemOf } from "../stored-documents.ts";
import type { LedgerPatch } from "./draft.ts";
import { moveCards } from "./move-cards.ts";

/** Whether this is a format 1 card whose dice, author and seal were in order. A Gamemaster's needed no seal. */
function wasTrusted({ doubt, closedAs, parent: { author } }: CardModel): boolean {
  if (doubt === "altered") return Boolean(author?.isGM);
  return closedAs !== undefined && [null, "notUpgraded", "closed"].includes(doubt);
}

const trustedCards = (): ShownCard[] =>
  game.messages.contents
    .toSorted((a, b) => a.timestamp - b.timestamp)
    .flatMap(({ system }) =>
      system instanceof CardModel && wasTrusted(system) ? (system.content ?? []) : [],
    );

/** A token's own fields name no format, so it counts as unsaved for as long as its base actor does. */
function unsavedActors(): string[] {
  const bases = game.actors.filter(isInFormat1);
  const tokens = game.scenes.contents
    .flatMap((scene) => scene.tokens.contents)
    .filter(({ actorLink, actorId }) => !actorLink && bases.some(({ id }) => id === actorId));
  return [...bases, ...tokens.flatMap(({ actor }) => actor ?? [])].map(({ uuid }) => uuid);
}

function findStored(uuid: string, id: string): unknown {
  const actor = actorAt(uuid);
  return actor && (storedSystemOf(actor)["log"] as Data | undefined)?.[id];
}

/** What each actor's ledger gains from format 1's cards, by uuid. Tokens' own fields must have been upgraded. */
export function ledgerPatches(): ReadonlyMap<string, LedgerPatch> {
  const patches = moveCards({
    world: currentWorld(),
    cards: trustedCards(),
    unsaved: unsavedActors(),
    findStored,
  });
  const onToken = (patch: LedgerPatch): LedgerPatch =>
    mapValues(patch, (entry) => (entry.seq === undefined ? entry : { ...entry, onToken: true as const }));
  return new Map(
    [...patches].map(([uuid, patch]) => [uuid, actorAt(uuid)?.isToken ? onToken(patch) : patch]),
  );
}
