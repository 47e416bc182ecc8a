import { memoize, uniq } from "es-toolkit";
import type { State } from "../../engine/ledger/replay.ts";
import { endingsOf } from "../../engine/ledger/scenes.ts";
import { BLANK_PROFILE, currentState, type ActorSnapshot } from "../../engine/snapshots.ts";
import { outsideChangesOf } from "../active-effects.ts";
import { actorAt } from "../document-calls.ts";
import { localize } from "../text.ts";
import { publicFace } from "../tokens/public-face.ts";
import { findProduction } from "../world.ts";

type Prepared = Omit<ActorSnapshot, "name" | "owned" | "isAnothersToPlay" | "production" | "cast">;

interface Kept {
  readonly prepared: Prepared;
  /** The productions that its entries are dated in. */
  readonly productions: readonly string[];
  /** What those productions said of their scenes when `state` was worked out. */
  scenes: string;
  state: State;
}

/** Keyed by the model's state, which is made anew each time an actor is prepared. */
const kept = new WeakMap<State, Kept>();

function prepare(actor: Actor.Implementation): Kept {
  // As the world loads, an effect on a star may read a stat before Foundry has prepared the star's Movie.
  if (!actor.model.state) actor.model.prepareBaseData();
  const { ledger, baseline, state, profile } = actor.model;
  const { uuid, game: definition, type: kind, side } = actor;
  const productions = uniq(Object.values(ledger).flatMap(({ when }) => when?.production ?? []));
  const fresh = {
    prepared: { ...BLANK_PROFILE, ...profile, uuid, game: definition, kind, side, ledger, baseline, state },
    productions,
    scenes: "",
    state,
  };
  kept.set(state, fresh);
  return fresh;
}

const keptOf = (actor: Actor.Implementation): Kept => kept.get(actor.model.state) ?? prepare(actor);

/** Changes whenever something could lapse, or come back, because of this production. */
function endingsFingerprint(uuid: string): unknown {
  const actor = actorAt(uuid);
  // Every snapshot asks this, and a Movie's own snapshot would also work out its cast.
  const production = actor?.side === "production" ? keptOf(actor).prepared : findProduction(uuid);
  if (!production) return null;
  const endings = endingsOf(production);
  return [
    production.uuid,
    production.isFinished,
    endings.length,
    endings.filter(({ row }) => row.undone).length,
  ];
}

/** An actor as the rules see it. Its ledger is replayed again only when it, or a scene that it names, has changed. */
export function snapshotOf(actor: Actor.Implementation): ActorSnapshot {
  const { model } = actor;
  const own = keptOf(actor);
  const { production } = model;
  if (actor.side !== "production") {
    const scenes = JSON.stringify([production, ...own.productions].map(endingsFingerprint));
    if (scenes !== own.scenes)
      Object.assign(own, {
        scenes,
        state: currentState({ ...own.prepared, production }, memoize(findProduction)),
      });
  }
  return {
    ...own.prepared,
    state: own.state,
    outsideChanges: outsideChangesOf(actor),
    name: model.isOffstage && !actor.visible ? localize("AMW.Card.someone") : publicFace(actor).name,
    owned: actor.isOwner && !actor.pack,
    isAnothersToPlay: game.user.isGM && actor.hasPlayerOwner && game.user.character !== actor,
    production,
    cast: model.castUuids,
  };
}
