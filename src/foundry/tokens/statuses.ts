// A token shows a skull for death and an icon for a stun. The ledger is the truth and these only mirror it: the
// tab that makes a write compares the state before and after, and changes just the icons that differ. So an
// icon that someone set by hand stays until the rules have something to say about it.

import { compact, memoize, Mutex, uniq, xor } from "es-toolkit";
import { ofKind, statusesOf } from "../../engine/effects/ongoing.ts";
import { hasFallen } from "../../engine/set/tally.ts";
import { actorAt, tokenActorsWithEntries, type Data } from "../document-calls.ts";
import { exclusively } from "../exclusively.ts";
import { optional } from "../optional.ts";
import { currentWorld } from "../world.ts";
import { placedTokens } from "./public-face.ts";

/** Foundry's own ids. */
type TokenStatus = "dead" | "stun" | "unconscious";

/** Two writes to one actor in quick succession must not both find an icon missing. By uuid, since Foundry may build a token's actor anew. */
const turnOf = memoize((_uuid: string) => new Mutex());

function tokenStatusesOf({ snapshot }: Actor.Implementation): TokenStatus[] {
  const isDead = snapshot.side === "foe" ? hasFallen(snapshot) : snapshot.state.dead;
  const statuses = statusesOf(snapshot, currentWorld());
  return compact([
    isDead && "dead",
    statuses.has("disabled") && "stun",
    statuses.has("incapacitated") && "unconscious",
  ] as const);
}

/** A table that plays without a map is spared these writes. */
const canShow = (actor: Actor.Implementation): boolean =>
  actor.side !== "production" &&
  !actor.pack &&
  actor.isOwner &&
  (actor.statuses.size > 0 || actor.isToken || placedTokens(actor).some(({ actorLink }) => actorLink));

async function mirror(actor: Actor.Implementation, before: readonly TokenStatus[]): Promise<void> {
  await exclusively(turnOf(actor.uuid), async () => {
    const now = actorAt(actor.uuid) ? tokenStatusesOf(actor) : before;
    for (const status of xor(before, now)) {
      const options = { active: now.includes(status), overlay: status === "dead" };
      await optional("Actor#toggleStatusEffect", () => actor.toggleStatusEffect(status, options));
    }
  });
}

/** Makes a write, and then brings these actors' tokens up to date. Nothing waits for the tokens. */
export async function showingOnTokens<T>(
  actors: readonly Actor.Implementation[],
  write: () => Promise<T>,
): Promise<T> {
  const before = uniq(actors)
    .filter(canShow)
    .map((actor) => [actor, tokenStatusesOf(actor)] as const);
  try {
    return await write();
  } finally {
    for (const [actor, statuses] of before) void mirror(actor, statuses);
  }
}

/** Those whose icons the end of a scene could change, though nothing is written to them. */
export const statusHolders = (): Actor.Implementation[] =>
  [...game.actors, ...tokenActorsWithEntries()].filter(
    ({ model }) => ofKind(model.state.effects, "status").length > 0,
  );

/** The world's actors whose icons these updates could change. A Movie's ledger holds the ends of its scenes. */
export function touchedBy(updates: readonly Data[]): Actor.Implementation[] {
  const actors = updates.flatMap(({ _id }) => game.actors.get(String(_id)) ?? []);
  return actors.some(({ side }) => side === "production") ? [...actors, ...statusHolders()] : actors;
}

/** Someone who died before they had a token shows it once they have one. */
export function showStatusesOnNewTokens(): void {
  Hooks.on("createToken", ({ actor }, _, userId) => {
    if (userId === game.user.id && actor && canShow(actor)) void mirror(actor, []);
  });
}
