// What is still stored in an older format. It is worked out and never recorded, so it cannot be wrong.
import { isEqual } from "es-toolkit";
import { FORMAT, formatOf, upgrade } from "../../engine/format/version.ts";
import type { Data } from "../document-calls.ts";
import type { Delta, StoredDocument, StoredPack, StoredToken } from "./stored-documents.ts";

export const withItems = (document: StoredDocument): StoredDocument[] => [
  document,
  ...(document.items ?? []),
];

export const needsMigration = ({ _source: { system } }: StoredDocument): boolean =>
  Boolean(system["unsaved"]) || formatOf(system) < FORMAT;

/** A token's own fields mostly have no format, and then get every step. */
function upgradePart(system: Data): Data {
  if (system["format"] === undefined) return upgrade(system, 1);
  if (formatOf(system) > FORMAT) return system;
  return { ...upgrade(system, formatOf(system)), format: FORMAT, unsaved: 0 };
}

export const upgradeDelta = (delta: Delta): Delta => ({
  ...delta,
  ...(delta.system && { system: upgradePart(delta.system) }),
  ...(delta.items && { items: delta.items.map(upgradeDelta) }),
});

export function tokenNeedsMigration({ _source: { delta } }: StoredToken): boolean {
  try {
    return Boolean(delta && !isEqual(delta, upgradeDelta(delta)));
  } catch {
    // The upgrade meets the same error, and names the token.
    return true;
  }
}

/** The index has what is stored, and costs no load of the pack. */
export async function packNeedsMigration(pack: StoredPack): Promise<boolean> {
  const { contents } = await pack.getIndex({ fields: ["system.format"] });
  return contents.some(({ system = {} }) => formatOf(system) < FORMAT);
}
