// All that loads at start for sound: whether it is on. The player, and each file, loads when a sting is first due.

import { optional } from "../../foundry/optional.ts";
import { currentGame, registerClientSwitch } from "../../foundry/settings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { isTimeOut } from "../safety/time-out.ts";
import { redrawAll } from "../windows/redraw.ts";

/** Each is a file in `assets/sounds`. */
export type Sting = "action" | "act" | "villain" | "slow" | "death" | "victory" | "cut" | "explosion";

export const isSoundOn = (): boolean => game.settings.get(SYSTEM_ID, "sound");

const isWanted = (): boolean => isSoundOn() && !isTimeOut();

/** Plays it on this page alone. Nothing waits for it. */
export function sting(name: Sting): void {
  if (isWanted())
    void optional("game.audio.play", async () => (await import("./player.ts")).play(name, isWanted));
}

/** Switching it on plays one, so that the user can set the volume. */
export async function toggleSound(): Promise<void> {
  await game.settings.set(SYSTEM_ID, "sound", !isSoundOn());
  sting("cut");
}

export function registerSound(): void {
  registerClientSwitch("sound", {
    name: "AMW.Sound.name",
    hint: "AMW.Sound.hint",
    default: false,
    config: currentGame().id === "amw",
    onChange: () => redrawAll(),
  });
}
