import { mapValues } from "es-toolkit";
import { TRACKS, type Counter } from "../../engine/schema/constants.ts";
import type { Data } from "../document-calls.ts";
import { COUNTER_PATHS } from "../models/ledger.ts";

/** By path. Anyone may read a token's name, but its bars are for those who may read its sheet. */
export function tokenDefaults({ side, img }: Actor.Implementation): Data {
  if (side === "production") return {};
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return {
    "prototypeToken.texture.src": img,
    "prototypeToken.disposition": side === "player" ? FRIENDLY : HOSTILE,
    "prototypeToken.sight.enabled": side === "player",
    "prototypeToken.displayName": CONST.TOKEN_DISPLAY_MODES.HOVER,
    "prototypeToken.displayBars": CONST.TOKEN_DISPLAY_MODES.OWNER,
  };
}

const isTrack = (counter: Counter): boolean => TRACKS.some((track) => track === counter);

/** Left alone, Foundry would offer every number of a model as a token's bar, the format's among them. */
export function offerTokenBars(): void {
  // Each of our actor models is a ledger model, and its counters are the same for every actor.
  const models = CONFIG.Actor.dataModels as unknown as Record<
    string,
    { prototype: { counters?: Counter[] } }
  >;
  CONFIG.Actor.trackableAttributes = mapValues(models, ({ prototype: { counters = [] } }) => ({
    bar: counters.filter(isTrack),
    value: counters.filter((counter) => !isTrack(counter)).map((counter) => COUNTER_PATHS[counter]),
  }));
}
