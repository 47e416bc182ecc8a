import { itemAt } from "../foundry/document-calls.ts";
import { listingsOf } from "../foundry/library.ts";
import { isSystemPack, SYSTEM_ID } from "../foundry/system.ts";
import { found, same, type Checks } from "./check.ts";
import { anActor } from "./trial-documents.ts";
import { onSheet } from "./window-checks.ts";

async function firstIn(name: string): Promise<unknown> {
  return found((await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments())?.[0], name);
}

export const PACK_CHECKS: Checks = {
  /** This comes before `pack.load`, since loading a pack fills in its index and would hide a gap. */
  async "pack.index"() {
    const { uuid, name } = found(listingsOf("script")[0], "script");
    const script = found(await itemAt(uuid), uuid) as Item.OfType<"script">;
    same([script.name, script.system.content.moves.length > 0], [name, true]);
  },

  async "pack.load"() {
    const packs = game.packs.filter(({ collection }) => isSystemPack(collection));
    same(packs.length > 0, true);
    for (const pack of packs) {
      const { length } = await pack.getDocuments();
      same([pack.collection, length, length > 0], [pack.collection, pack.index.size, true]);
    }
  },

  async "pack.sheets"() {
    for (const name of ["villains", "playbooks", "rules"])
      await onSheet((await firstIn(name)) as { sheet: unknown });
  },

  async "pack.import"() {
    const original = (await firstIn("villains")) as Actor.OfType<"villain">;
    const copy = await anActor(original.type, { ...game.actors.fromCompendium(original) });
    same(
      [copy.system.content.text, copy.prototypeToken.actorLink, copy._stats.compendiumSource],
      [original.system.content.text, original.prototypeToken.actorLink, original.uuid],
    );
  },
};
