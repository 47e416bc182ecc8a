// Watches each write for cues. Only this file and rules.ts load at start; the code that draws loads at the first cue.

import { entryIdsIn, idOf } from "../../../foundry/document-calls.ts";
import { LedgerModel } from "../../../foundry/models/ledger.ts";
import { optional } from "../../../foundry/optional.ts";
import { currentGame, registerClientSwitch, registerHiddenSetting } from "../../../foundry/settings.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { isWholeWrite } from "../../../foundry/versions.ts";
import { sting } from "../../../ui/sound/switch.ts";
import { currentMovie } from "../movie/current-model.ts";
import { isCut } from "./cut-rules.ts";
import { cuesBetween, NEVER_SEEN, type Sighting } from "./rules.ts";

const lastSeen = new WeakMap<Actor.Implementation, Sighting>();

function remember(actor: Actor.Implementation): Sighting {
  // A module may add a type of actor that has no ledger.
  if (!(actor.model instanceof LedgerModel)) return NEVER_SEEN;
  const { ledger, state } = actor.model;
  const stage = actor.isType("movie") && { phase: actor.system.phase, act: actor.system.act };
  const sighting = { ledger, isDead: state.dead, ...stage };
  lastSeen.set(actor, sighting);
  return sighting;
}

const drawOrSkip = (draw: () => Promise<void>): Promise<void> =>
  optional("foundry.applications.handlebars.renderTemplate", draw);

export function registerTitleSettings(): void {
  registerClientSwitch("titleCards", {
    name: "AMW.Setting.titleCards.name",
    hint: "AMW.Setting.titleCards.hint",
    config: currentGame().id === "amw",
  });
  registerHiddenSetting("premiseSeen", "client");
}

/** Tells a player their part once in each movie, as soon as their star is made and has a character's name. */
function showArrivalOnce(): void {
  const star = game.user.character;
  const movie = !game.user.isGM && star?.isType("star") && star.system.playbook.name && star.system.movie;
  const character = movie && !movie.system.isFinished && movie.system.cast[idOf(star)]?.character;
  if (!character) return;
  void showOnce(`${idOf(game.user)} ${idOf(movie)}`, async () =>
    (await import("./arrival.ts")).showArrival(star, movie, character),
  );
}

export function watchForCues(): void {
  showArrivalOnce();
  Hooks.on("updateActor", showArrivalOnce);
  for (const actor of game.actors) remember(actor);
  Hooks.on("createActor", (actor) => void remember(actor));
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    const before = lastSeen.get(actor) ?? NEVER_SEEN;
    const written = entryIdsIn(changes);
    const now = remember(actor);
    // An import or an upgrade replaces an actor whole, and all that it brings happened long ago.
    if (currentGame().id !== "amw" || actor.pack || isWholeWrite(options)) return;
    if (isCut(before, now, written) && actor === currentMovie()) sting("cut");
    const cues = cuesBetween(before, now, written);
    if (cues.length === 0 || !game.settings.get(SYSTEM_ID, "titleCards")) return;
    void drawOrSkip(async () => (await import("./show.ts")).showCues(actor, cues, userId));
  });
}

/** What this page has shown. Several writes may ask at once, before the setting has been saved. */
const shown: Record<string, boolean> = {};

/** Runs `show` once in this browser for each `key`. */
function showOnce(key: string, show: () => Promise<void>): Promise<void> {
  const seen = game.settings.get(SYSTEM_ID, "premiseSeen");
  if (currentGame().id !== "amw" || seen[key] || shown[key]) return Promise.resolve();
  shown[key] = true;
  return drawOrSkip(async () => {
    await show();
    await game.settings.set(SYSTEM_ID, "premiseSeen", { ...seen, ...shown });
  });
}

/** Tells the premise to a user who has not seen it in this browser. By user, since two may share one. */
export const showPremiseOnce = (): Promise<void> =>
  showOnce(idOf(game.user), async () => (await import("./premise.ts")).showPremise());
