import { FORMAT, formatOf } from "../../engine/format/version.ts";
import type { Data } from "../document-calls.ts";
import { lockWorld } from "../models/stored.ts";
import { notice } from "../text.ts";
import { needsMigration, packNeedsMigration, tokenNeedsMigration, withItems } from "./needs-migration.ts";
import {
  worldActors,
  worldCards,
  worldItems,
  worldPacks,
  worldTokens,
  type StoredDocument,
} from "./stored-documents.ts";
import { wasLeftUnlocked } from "./unlocked-packs.ts";

const actorsAndItems = (): StoredDocument[] => [...worldActors().flatMap(withItems), ...worldItems()];

async function upgradeIfNeeded(): Promise<void> {
  if (!game.users.activeGM?.isSelf) return;
  const isNeeded =
    [...actorsAndItems(), ...worldCards()].some(needsMigration) ||
    worldTokens().some(tokenNeedsMigration) ||
    worldPacks().some(wasLeftUnlocked) ||
    (await Promise.all(worldPacks().map(packNeedsMigration))).includes(true);
  if (isNeeded) await (await import("./upgrade-world.ts")).upgradeWorld();
}

/** Says whether this version may write to the world. One that is up to date is only read. */
export async function checkVersion(): Promise<boolean> {
  // Cards do not count, since any player can post one.
  const newer = actorsAndItems().find(({ _source }) => formatOf(_source.system) > FORMAT);
  if (newer) {
    lockWorld();
    notice("AMW.Format.newerWorld", { name: newer.name ?? "", version: game.system.version });
    return false;
  }
  // An imported scene brings its tokens, which no model sees on their way in.
  Hooks.on("createScene", () => void upgradeIfNeeded());
  Hooks.on("updateScene", (_: unknown, changed: Data) => void ("tokens" in changed && upgradeIfNeeded()));
  await upgradeIfNeeded();
  return true;
}
