// The documents that the checks make. Each is flagged, so that even a run that was cut off can be cleared up.
import { createActors, createItem, idOf, type Data } from "../foundry/document-calls.ts";
import { cardOf } from "../foundry/models/card.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { localize } from "../foundry/text.ts";
import { createActorPack, createScene, worldPackNamed, type TrialPack } from "../foundry/trial-calls.ts";
import { characterOf, playerType } from "../foundry/world.ts";
import { found } from "./check.ts";

interface Deletable {
  delete(): Promise<unknown>;
}

/** The name and the flag that every trial document has. */
export const marked = (): Data => ({
  name: localize("AMW.SelfCheck.title"),
  flags: { [SYSTEM_ID]: { selfCheck: true } },
});

const isTrial = (document: object): boolean =>
  foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.selfCheck`) === true;

/** A Movie that arrives with a ledger is a copy, and a copy never takes over from the current one. */
const AS_COPY = { system: { log: { copied: { seq: 1 } } } };

export async function anActor<T extends Actor.SubType>(type: T, data: Data = {}): Promise<Actor.OfType<T>> {
  const [actor] = await createActors([{ ...data, ...(type === "movie" && AS_COPY), ...marked(), type }]);
  return found(actor, type) as unknown as Actor.OfType<T>;
}

/** One that this user owns. A player cannot make an actor, and so uses their own. */
export const aCharacter = async (): Promise<Actor.Implementation> =>
  game.user.isGM ? anActor(playerType()) : found(characterOf(game.user), "character");

export async function anItem(type: string): Promise<Item.Implementation> {
  return found(await createItem({ ...marked(), type }), type);
}

const PACK_NAME = "amw-self-check";

/** An empty pack of actors, in this world. */
export async function aPack(): Promise<TrialPack> {
  await worldPackNamed(PACK_NAME)?.deleteCompendium();
  await createActorPack(PACK_NAME, localize("AMW.SelfCheck.title"));
  return found(worldPackNamed(PACK_NAME), "pack");
}

/** On a scene of its own, which nobody is shown. */
export async function aToken(
  base: Actor.Implementation,
  { isLinked = false } = {},
): Promise<TokenDocument.Implementation> {
  const scene = found(await createScene({ ...marked(), active: false }), "scene");
  const data = { name: base.name, actorId: idOf(base), actorLink: isLinked, texture: { src: base.img } };
  const [token] = (await scene.createEmbeddedDocuments("Token", [data])) ?? [];
  return found(token, "token");
}

export async function deleteTrials(): Promise<void> {
  const actors = game.actors.filter(isTrial);
  const cards = game.messages.filter((message) => actors.some(({ uuid }) => uuid === cardOf(message)?.actor));
  const documents: Deletable[] = [
    ...cards,
    ...game.scenes.filter(isTrial),
    ...game.items.filter(isTrial),
    ...actors,
  ];
  await deleteAll(documents).finally(() => worldPackNamed(PACK_NAME)?.deleteCompendium());
}

/** What a player's run leaves if it is cut off. */
export const deleteOwnTrials = (): Promise<void> =>
  deleteAll(characterOf(game.user)?.items.filter(isTrial) ?? []);

async function deleteAll(documents: readonly Deletable[]): Promise<void> {
  const errors: unknown[] = [];
  for (const each of documents) await each.delete().catch((error: unknown) => errors.push(error));
  if (errors.length > 0) throw errors[0];
}
