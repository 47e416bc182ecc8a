import { isEqual, isPlainObject, sumBy, union } from "es-toolkit";
import { ongoingEffectsOf } from "../../../src/engine/effects/ongoing.ts";
import { aMove } from "../../../src/engine/schema/move.ts";
import { Actor } from "./actor.ts";
import type { Movie, Story } from "./game.ts";

/** How a modifier behaves, as found by rolling twice in this scene and twice in the next. */
export interface Modifiers {
  /** On one roll, however many scenes later. */
  readonly forward?: number;
  /** On one roll, in this scene only. */
  readonly forwardThisScene?: number;
  readonly forTheScene?: number;
  readonly ongoing?: number;
}

type Facts = Record<string, unknown>;

const PLAIN_ROLLS = {
  star: aMove({ name: "Anything", slug: "anything", rolls: [{ stat: "drama" }] }),
  character: aMove({ name: "Anything", slug: "anything", rolls: [{ stat: "might" }] }),
};

export function modifiersOn(game: Movie | Story, actor: Actor, sayingYes = false): Modifiers {
  const { character } = actor;
  if (!ongoingEffectsOf(character, game.table).some(({ effect }) => effect.kind === "bonus")) return {};
  const move = PLAIN_ROLLS[character.kind === "star" ? "star" : "character"];
  const next = (): number => {
    const terms = actor.roll(move, [1, 1]).card.roll?.terms ?? [];
    return sumBy(terms, ({ label, amount }) => (label ? amount : 0));
  };
  const twice = (afterCut: boolean): [number, number] =>
    game.suppose(() => {
      if (sayingYes) actor.switchOn();
      if (afterCut) game.end("scene");
      if (sayingYes) actor.switchOn();
      return [next(), next()];
    });
  const [first, second] = twice(false);
  const [later, ongoing] = twice(true);
  const forward = later - ongoing;
  return difference(
    {},
    { forward, forwardThisScene: first - second - forward, forTheScene: second - ongoing, ongoing },
  );
}

/** What differs, with numbers as the step between them. */
function difference(before: object, after: object): Facts {
  const entries = union(Object.keys(before), Object.keys(after)).flatMap((key): [string, unknown][] => {
    const [was, is] = [(before as Facts)[key], (after as Facts)[key]];
    if (isPlainObject(was) || isPlainObject(is)) {
      const inner = difference(was ?? {}, is ?? {});
      return Object.keys(inner).length > 0 ? [[key, inner]] : [];
    }
    if (typeof (was ?? is) !== "number") return isEqual(was, is) ? [] : [[key, is]];
    const step = Number(is ?? 0) - Number(was ?? 0);
    return step === 0 ? [] : [[key, step]];
  });
  return Object.fromEntries(entries);
}

/** All that a player could find out about each actor. `ifAsked` is what saying yes to its questions adds. */
export function observe(game: Movie | Story): Facts {
  const facts = [...game.sheets.keys()].map((uuid) => {
    const actor = new Actor(game, uuid, ["foe" in game ? game.foe : game.villain]);
    const { now, stats, statuses, holds, character } = actor;
    const modifiers = modifiersOn(game, actor);
    const ifAsked = difference(modifiers, modifiersOn(game, actor, true));
    return [uuid, { ...now, ...stats, ...modifiers, ifAsked, statuses, holds, gear: character.gear.length }];
  });
  return Object.fromEntries(facts);
}

/** Everything that this did to anyone. */
export function changesFrom(game: Movie | Story, act: () => unknown): Facts {
  const before = observe(game);
  act();
  return difference(before, observe(game));
}
