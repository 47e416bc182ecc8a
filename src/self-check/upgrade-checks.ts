// This client's copy of a document shows only what it meant to store. A pack's index comes from the server.
import { replaceSystems } from "../foundry/migrations/stored-documents.ts";
import { updateSource } from "../foundry/document-calls.ts";
import { asStored, createInPack, storedInPack } from "../foundry/trial-calls.ts";
import { deleting } from "../foundry/versions.ts";
import { found, same, type Checks } from "./check.ts";
import { aPack, marked } from "./trial-documents.ts";

export const UPGRADE_CHECKS: Checks = {
  /** As in an upgrade, this client's copy is changed with no write, and then sent to replace what is stored. */
  async "upgrade.stored"() {
    const pack = await aPack();
    const data = { ...marked(), type: "extra", system: { log: { old: { seq: 1 } } } };
    const actor = found(await createInPack(pack, data), "actor");
    updateSource(actor, { system: { log: { ...deleting(["old"]), upgraded: { seq: 2 } }, unsaved: 1 } });
    await replaceSystems([asStored(actor)], ({ _source }) => ({
      ...structuredClone(_source.system),
      unsaved: 0,
    }));
    same(await storedInPack(pack, "system.log"), [{ upgraded: { seq: 2 } }]);
  },
};
