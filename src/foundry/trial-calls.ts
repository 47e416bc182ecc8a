// Calls that only the self-check makes, so they load with it. The types cannot follow its made-up data.
import type { Data } from "./document-calls.ts";
import type { StoredDocument } from "./migrations/stored-documents.ts";
import { isV13 } from "./versions.ts";

export const createScene = (data: Data): Promise<Scene.Implementation | undefined> =>
  Scene.implementation.create(data as never);

/** As the sidebar's Duplicate does it. */
export const duplicate = async (actor: Actor.Implementation): Promise<Actor.Implementation | undefined> =>
  actor.clone({} as never, { save: true, addSource: true });

/** The types have no hook for a dialog. */
export const nextDialog = (): Promise<foundry.applications.api.ApplicationV2> =>
  new Promise((resolve) => Hooks.once("renderDialogV2" as never, resolve as never));

/** V13's number for a change that adds. */
const ADD = 2;

/** An Active Effect that adds to a number. V14 keeps an effect's changes elsewhere, and names their kinds. */
export async function addEffect(actor: Actor.Implementation, key: string, amount: number): Promise<void> {
  const change = { key, value: String(amount) };
  const data = isV13()
    ? { changes: [{ ...change, mode: ADD }] }
    : { system: { changes: [{ ...change, type: "add" }] } };
  await actor.createEmbeddedDocuments("ActiveEffect", [{ name: actor.name, ...data } as never]);
}

export interface TrialPack {
  readonly collection: string;
  getIndex(options: { fields: string[] }): Promise<{ contents: object[] }>;
  deleteCompendium(): Promise<unknown>;
}

export const worldPackNamed = (name: string): TrialPack | undefined =>
  game.packs.get(`world.${name}`) as TrialPack | undefined;

export async function createActorPack(name: string, label: string): Promise<void> {
  await foundry.documents.collections.CompendiumCollection.createCompendium({
    name,
    label,
    type: "Actor",
  } as never);
}

export const createInPack = async (pack: TrialPack, data: Data): Promise<Actor.Implementation | undefined> =>
  (await Actor.implementation.createDocuments([data] as never, { pack: pack.collection }))[0];

/** One field of each document. The server is asked, as long as the index does not have that field yet. */
export const storedInPack = async (pack: TrialPack, path: string): Promise<unknown[]> =>
  (await pack.getIndex({ fields: [path] })).contents.map((row) => foundry.utils.getProperty(row, path));

export const asStored = (actor: Actor.Implementation): StoredDocument => actor as unknown as StoredDocument;

/** Listens for an actor's sheet being drawn, as a module does. Gives the function that stops. */
export function onSheetDrawn(listener: (sheet: unknown, element: HTMLElement) => void): () => void {
  const id = Hooks.on("renderActorSheetV2" as never, listener as never);
  return () => Hooks.off("renderActorSheetV2" as never, id);
}
