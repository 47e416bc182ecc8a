// Calls that only the self-check makes, so they load with it. The types cannot follow its made-up data.
import type { Data } from "./document-calls.ts";

export const createScene = (data: Data): Promise<Scene.Implementation | undefined> =>
  Scene.implementation.create(data as never);

/** As the sidebar's Duplicate does it. */
export const duplicate = async (actor: Actor.Implementation): Promise<Actor.Implementation | undefined> =>
  actor.clone({} as never, { save: true, addSource: true });

/** The types have no hook for a dialog. */
export const nextDialog = (): Promise<foundry.applications.api.ApplicationV2> =>
  new Promise((resolve) => Hooks.once("renderDialogV2" as never, resolve as never));
