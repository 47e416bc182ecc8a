// The upgrade has to unlock a pack to save it. It notes the pack in the world first, so that the next start can lock
// it again if this page is closed half way.

import { without } from "es-toolkit";
import { SYSTEM_ID } from "../system.ts";

declare global {
  interface SettingConfig {
    "amw-first-blood.unlocked": { packs?: string[] };
  }
}

export function registerUnlockedPacks(): void {
  game.settings.register(SYSTEM_ID, "unlocked", { scope: "world", config: false, type: Object, default: {} });
}

const unlockedPacks = (): string[] => game.settings.get(SYSTEM_ID, "unlocked").packs ?? [];

export const wasLeftUnlocked = ({ collection }: { collection: string }): boolean =>
  unlockedPacks().includes(collection);

export async function noteUnlocked(
  { collection }: { collection: string },
  isUnlocked: boolean,
): Promise<void> {
  const others = without(unlockedPacks(), collection);
  await game.settings.set(SYSTEM_ID, "unlocked", { packs: isUnlocked ? [...others, collection] : others });
}
