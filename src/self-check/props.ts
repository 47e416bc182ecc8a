// The documents that the checks make. Each is flagged, so that even a run that was cut off can be cleared up.
import { createActors, idOf, type Data } from "../foundry/document-calls.ts";
import { cardOf } from "../foundry/models/card.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { localize } from "../foundry/text.ts";
import { found } from "./check.ts";

const marked = (): Data => ({
  name: localize("AMW.SelfCheck.title"),
  flags: { [SYSTEM_ID]: { selfCheck: true } },
});

const isProp = (document: object): boolean =>
  foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.selfCheck`) === true;

/** A Movie that arrives with a ledger is a copy, and a copy never takes over from the current one. */
const AS_COPY = { system: { log: { copied: { seq: 1 } } } };

export async function anActor<T extends Actor.SubType>(type: T, data: Data = {}): Promise<Actor.OfType<T>> {
  const [actor] = await createActors([{ ...data, ...(type === "movie" && AS_COPY), ...marked(), type }]);
  return found(actor, type) as unknown as Actor.OfType<T>;
}

export async function anItem(type: string): Promise<Item.Implementation> {
  return found(await Item.implementation.create({ ...marked(), type } as never), type);
}

/** On a scene of its own, which nobody is shown. */
export async function anUnlinkedToken(base: Actor.Implementation): Promise<TokenDocument.Implementation> {
  const scene = found(await Scene.implementation.create({ ...marked(), active: false } as never), "scene");
  const data = { name: base.name, actorId: idOf(base), actorLink: false };
  const [token] = (await scene.createEmbeddedDocuments("Token", [data])) ?? [];
  return found(token, "token");
}

export async function deleteFixtures(): Promise<void> {
  const actors = game.actors.filter(isProp);
  const cards = game.messages.filter((message) => actors.some(({ uuid }) => uuid === cardOf(message)?.actor));
  const props: { delete(): Promise<unknown> }[] = [
    ...cards,
    ...game.scenes.filter(isProp),
    ...game.items.filter(isProp),
    ...actors,
  ];
  const errors: unknown[] = [];
  for (const prop of props) await prop.delete().catch((error: unknown) => errors.push(error));
  if (errors.length > 0) throw errors[0];
}
