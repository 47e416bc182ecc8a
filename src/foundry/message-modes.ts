// Every message mode by name. Only the self-check needs them, so they load with it.

import { isV13, modeSetting } from "./versions.ts";

export type Audience = "everyone" | "directors" | "blind" | "self";

const V13 = { publicroll: "everyone", gmroll: "directors", blindroll: "blind", selfroll: "self" } as const;
const V14 = { public: "everyone", gm: "directors", blind: "blind", self: "self", ic: "everyone" } as const;

export const messageModes = (): Record<string, Audience> => (isV13() ? V13 : V14);

/** Runs as if the user had chosen this mode under the chat box, and then gives their own choice back. */
export async function inMode<T>(mode: string, run: () => Promise<T>): Promise<T> {
  const key = modeSetting();
  const chosen = game.settings.get("core", key);
  // The cast is needed because the types know only V13's modes.
  await game.settings.set("core", key, mode as never);
  try {
    return await run();
  } finally {
    await game.settings.set("core", key, chosen);
  }
}
