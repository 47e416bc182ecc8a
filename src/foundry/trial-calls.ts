// Calls that only the self-check makes, so they load with it. The types cannot follow its made-up data.
import type { Data } from "./document-calls.ts";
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
