import path from "node:path";
import { isPlainObject, mapValues, xor } from "es-toolkit";
import { version } from "../../package.json";
import manifest from "../../system.json";
import { readDatabase, writeDatabase } from "./database.ts";
import type { PackRecord } from "./documents.ts";
import { freshFolder, ROOT, SourceError } from "./project.ts";

const MANIFEST = path.join(ROOT, "system.json");

const STATS = { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: version };

const isRecord = (value: unknown): value is PackRecord => isPlainObject(value) && "_key" in value;

/** Says which Foundry a record is shaped for, and each record inside it too. Unmarked, it would be migrated. */
function withStats(record: PackRecord): PackRecord {
  const fields = mapValues(record, (field) =>
    Array.isArray(field) && field.every(isRecord) ? field.map(withStats) : field,
  );
  return { ...fields, _id: record._id, _key: record._key, _stats: STATS };
}

export async function compilePacks(packs: Record<string, PackRecord[]>, dist: string): Promise<void> {
  const declared = manifest.packs.map((pack) => pack.name);
  const unmatched = xor(declared, Object.keys(packs));
  if (unmatched.length > 0) {
    throw new SourceError(MANIFEST, `packs: differs from tools/packs/layout.ts in ${unmatched.join(", ")}`);
  }
  freshFolder(dist, "packs");
  await Promise.all(
    manifest.packs.map(async (pack) => {
      const records = packs[pack.name] ?? [];
      if (records.length === 0) throw new SourceError(MANIFEST, `packs: ${pack.name} would be empty`);
      const folder = path.join(dist, pack.path);
      await writeDatabase(folder, records.map(withStats));
      // The pack compiler drops what it does not understand without a word.
      const stored = await readDatabase(folder);
      if (stored.length !== records.length) {
        throw new Error(`The pack ${pack.name} holds ${stored.length} of its ${records.length} records`);
      }
    }),
  );
}
