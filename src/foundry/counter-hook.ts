// Foundry's own hook shows a change of harm only as a new ledger entry, which tells a module nothing. So each
// client remembers the totals that it last saw, and announces every difference. See docs/macros.md.

import type { Counter } from "../engine/schema/constants.ts";
import { COUNTER_PATHS } from "./models/ledger.ts";
import { SYSTEM_ID } from "./system.ts";
import { placedTokens } from "./tokens/public-face.ts";

const COUNTER_HOOK = `${SYSTEM_ID}.counterChanged`;

type Totals = Partial<Record<Counter, number>>;

/** By uuid, since Foundry may build a token's actor anew. */
const lastSeen = new Map<string, Totals>();

const totalsOf = ({ model }: Actor.Implementation): Totals =>
  Object.fromEntries(model.counters.map((counter) => [counter, model.state.counters[counter]]));

function remember(actor: Actor.Implementation | null): void {
  if (actor && !actor.pack) lastSeen.set(actor.uuid, totalsOf(actor));
}

function announce(actor: Actor.Implementation, userId: string): void {
  const before = lastSeen.get(actor.uuid);
  remember(actor);
  for (const counter of before ? actor.model.counters : []) {
    const [previous, value] = [before?.[counter], actor.model.state.counters[counter]];
    if (previous === value) continue;
    const change = { counter, path: `system.${COUNTER_PATHS[counter]}`, previous, value };
    // The community types list Foundry's own hooks only.
    (Hooks as { callAll(name: string, ...args: unknown[]): void }).callAll(
      COUNTER_HOOK,
      actor,
      change,
      userId,
    );
  }
}

const ownActor = ({ actor }: TokenDocument.Implementation): Actor.Implementation | null =>
  actor?.isToken ? actor : null;

export function watchCounters(): void {
  Hooks.once("ready", () =>
    [...game.actors, ...game.scenes.contents.flatMap(({ tokens }) => tokens.contents.map(ownActor))].forEach(
      remember,
    ),
  );
  Hooks.on("createActor", remember);
  Hooks.on("createToken", (token) => remember(ownActor(token)));
  Hooks.on("createScene", ({ tokens }) => tokens.contents.map(ownActor).forEach(remember));
  Hooks.on("updateToken", (token, changes) => {
    if ("actorLink" in changes || "actorId" in changes) remember(ownActor(token));
  });
  Hooks.on("deleteActor", ({ uuid }) => void lastSeen.delete(uuid));
  Hooks.on("updateActor", (actor, _changes, _options, userId) => {
    if (actor.pack) return;
    // A mook's token shows its base actor's harm until it has some of its own.
    const heirs = actor.isToken ? [] : placedTokens(actor).flatMap((token) => ownActor(token) ?? []);
    for (const each of [actor, ...heirs]) announce(each, userId);
  });
}
