// Watches each write for cues. The code that draws a title card loads at the first one.

import { entryIdsIn } from "../../../foundry/document-calls.ts";
import { LedgerModel } from "../../../foundry/models/ledger.ts";
import { optional } from "../../../foundry/optional.ts";
import { currentGame, registerClientSwitch, registerHiddenSetting } from "../../../foundry/settings.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { isWholeWrite } from "../../../foundry/versions.ts";
import { sting } from "../../../ui/sound/switch.ts";
import { currentMovie } from "../movie/current-model.ts";
import { cuesBetween, isCut, NEVER_SEEN, type Sighting } from "./rules.ts";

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

export function registerTitleSettings(): void {
  registerClientSwitch("titleCards", {
    name: "AMW.Setting.titleCards.name",
    hint: "AMW.Setting.titleCards.hint",
    config: currentGame().id === "amw",
  });
  registerHiddenSetting("premiseSeen", "client");
}

export function watchForCues(): void {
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
    void optional("foundry.applications.handlebars.renderTemplate", async () =>
      (await import("./show.ts")).showCues(actor, cues, userId),
    );
  });
}
