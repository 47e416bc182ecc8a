// The community types cannot follow data that is built at run time, so those writes are cast here, once.

import { partition } from "es-toolkit";
import { ALL_OF, lacks, sendOrStop } from "./declined.ts";

export type Data = Record<string, unknown>;

export interface ActorUpdate extends Data {
  system?: Data;
  /** Foundry may refuse items inside an update, or give them no defaults. See `embedded-items.ts`. */
  items?: never;
}

type Updates = readonly (readonly [Actor.Implementation, ActorUpdate])[];

const stillToChange = (updates: Updates): Actor.Implementation[] =>
  updates.flatMap(([actor, data]) => (lacks(actor._source, data) ? [actor] : []));

/** One request, which is cancelled if a module vetoes any of it. See `declined.ts`. */
async function updateTogether(updates: Updates): Promise<void> {
  const batch = updates.map(([actor, data]) => ({ ...data, _id: actor.id }));
  const options = { [ALL_OF]: stillToChange(updates).map(idOf) };
  await sendOrStop(
    () => Actor.implementation.updateDocuments(batch as never, options as never),
    (saved) =>
      stillToChange(updates).flatMap(({ id, name }) => (saved.some((each) => each.id === id) ? [] : name)),
  );
}

/** For a step of a job, which must stop if the write is vetoed. `data` has no dotted keys. */
export async function updateActor(actor: Actor.Implementation, data: ActorUpdate): Promise<void> {
  await sendOrStop(
    () => actor.update(data as never),
    (saved) => (!saved && lacks(actor._source, data) ? [actor.name] : []),
  );
}

/** World actors go in one request, the largest unit that Foundry has. Each token's actor needs its own, and those go together. */
export async function updateActors(updates: ReadonlyMap<Actor.Implementation, ActorUpdate>): Promise<void> {
  const [apart, inWorld] = partition([...updates], ([actor]) => actor.isToken || Boolean(actor.pack));
  if (inWorld.length > 0) await updateTogether(inWorld);
  const requests = apart.map(([actor, data]) => updateActor(actor, data));
  // If one is refused, the caller must not go on while the rest are still on their way.
  await Promise.allSettled(requests);
  await Promise.all(requests);
}

export async function update(
  document: Actor.Implementation | Item.Implementation,
  data: Data,
): Promise<void> {
  await (document as Actor.Implementation).update(data as never);
}

/** An actor that is there afterwards counts as made, though Foundry may have refused it as a second of that id. */
export async function createActors(data: readonly Data[], keepId = false): Promise<Actor.Implementation[]> {
  if (data.length === 0) return [];
  const there = (): Actor.Implementation[] =>
    keepId ? data.flatMap(({ _id }) => game.actors.get(String(_id)) ?? []) : [];
  const options = { keepId, ...(keepId && { [ALL_OF]: data.map(({ _id }) => _id) }) };
  const create = (): Promise<Actor.Implementation[]> =>
    Actor.implementation.createDocuments(data as never, options as never).catch((error: unknown) => {
      if (there().length < data.length) throw error;
      return there();
    });
  return sendOrStop(create, (made) =>
    made.length < data.length
      ? data.filter(({ _id }) => !made.some(({ id }) => id === _id)).map(({ name }) => String(name))
      : [],
  );
}

/** On an actor, or else in the world. It gives nothing if Foundry or a module declined. */
export async function createItem(
  data: Data,
  owner?: Actor.Implementation,
): Promise<Item.Implementation | undefined> {
  const request = owner
    ? owner.createEmbeddedDocuments("Item", [data as never])
    : Item.implementation.createDocuments([data as never], { keepId: true });
  return (await request)[0];
}

export async function documentAt(
  uuid: string,
): Promise<Actor.Implementation | Item.Implementation | undefined> {
  const found: unknown = await fromUuid(uuid as never);
  return found instanceof Actor || found instanceof Item ? (found as never) : undefined;
}

export function updateSource(document: Actor.Implementation | Item.Implementation, data: Data): void {
  (document as Actor.Implementation).updateSource(data as never);
}

export const idOf = (document: { id: string | null }): string => document.id ?? "";

export const isActor = (given: unknown): given is Actor.Implementation => given instanceof Actor;

export const isItem = (given: unknown): given is Item.Implementation => given instanceof Item;

/** An actor of the world or of a token. A pack's index row is not one. */
export function actorAt(uuid: string | undefined): Actor.Implementation | undefined {
  const found: unknown =
    uuid && /^(Scene\.\w+\.Token\.\w+\.)?Actor\.\w+$/.test(uuid)
      ? fromUuidSync(uuid as never, { strict: false })
      : null;
  return isActor(found) ? found : undefined;
}

export async function itemAt(uuid: string): Promise<Item.Implementation | undefined> {
  const found = uuid ? await documentAt(uuid) : undefined;
  return isItem(found) ? found : undefined;
}

/** The actors of the unlinked tokens, on any scene, that have ledger entries of their own. No other token's actor is built. */
export const tokenActorsWithEntries = (): Actor.Implementation[] =>
  game.scenes.contents
    .flatMap(({ tokens }) => tokens.contents)
    .filter(({ _source }) => foundry.utils.hasProperty(_source, "delta.system.log"))
    .flatMap(({ actor }) => (actor?.isToken ? [actor] : []));

/** The tokens of the scene in view, or of the active one if the canvas is off, less those hidden from them. */
export const tokensInView = (): TokenDocument.Implementation[] =>
  game.scenes.current?.tokens.filter(({ hidden }) => game.user.isGM || !hidden) ?? [];

/** An item of a world actor or of a token, which can be had without waiting. */
export const carriedItemAt = (uuid: string): Item.Implementation | undefined =>
  // The types want a uuid that is known at compile time.
  /^(Actor|Scene)\./.test(uuid)
    ? ((fromUuidSync(uuid as never) as Item.Implementation | null) ?? undefined)
    : undefined;

/** The ids of the ledger entries that an update to an actor touches. */
export const entryIdsIn = (changes: object): string[] =>
  Object.keys(foundry.utils.getProperty(changes, "system.log") ?? {});
