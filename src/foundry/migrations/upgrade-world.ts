import { chunk } from "es-toolkit";
import { SYSTEM_ID } from "../system.ts";
import { listed, notice, toast } from "../text.ts";
import { needsMigration, packNeedsMigration, tokenNeedsMigration, upgradeDelta } from "./needs-migration.ts";
import * as stored from "./stored-documents.ts";
import type { StoredDocument, StoredPack, StoredToken } from "./stored-documents.ts";

const BATCH_SIZE = 100;
const NAMES_SHOWN = 5;

/** What could not be saved. It stays as it was stored, so the next start finds it again. */
interface Failure {
  readonly name?: string;
  readonly uuid: string;
}

/** A refused write may reject or resolve, so callers judge by what is still behind. */
const tolerate = (work: () => Promise<unknown>): Promise<unknown> =>
  work().catch((error: unknown) => console.error(error));

async function inSequence<T>(all: readonly T[], save: (each: T) => Promise<Failure[]>): Promise<Failure[]> {
  const failures: Failure[] = [];
  for (const each of all) failures.push(...(await save(each)));
  return failures;
}

/** Documents of one collection. They were upgraded as they were read, and only need saving. */
const saveAll = (documents: readonly StoredDocument[]): Promise<Failure[]> =>
  inSequence(chunk(documents.filter(needsMigration), BATCH_SIZE), async (batch) => {
    const unsaved = batch.filter(({ _source }) => _source.system["unsaved"]);
    await tolerate(() =>
      stored.replaceSystems(unsaved, ({ _source }) => ({
        ...structuredClone(_source.system),
        unsaved: false,
      })),
    );
    return batch.filter(needsMigration);
  });

/** The actor goes last, since a pack's index shows its format and not its items'. */
async function saveWithItems(document: StoredDocument): Promise<Failure[]> {
  const failures = await saveAll([...(document.items ?? [])]);
  return failures.length > 0 ? [document] : saveAll([document]);
}

/** Through the token and not its actor, which may be gone. */
async function saveToken(token: StoredToken): Promise<Failure[]> {
  if (!tokenNeedsMigration(token)) return [];
  await tolerate(async () =>
    token.update({ delta: upgradeDelta(token._source.delta ?? {}) }, stored.replacingOptions()),
  );
  return tokenNeedsMigration(token) ? [token] : [];
}

async function savePack(pack: StoredPack): Promise<Failure[]> {
  let failures: Failure[] = [{ name: pack.title, uuid: pack.collection }];
  await tolerate(async () => {
    if (!(await packNeedsMigration(pack))) return void (failures = []);
    const { locked } = pack;
    if (locked) await pack.configure({ locked: false });
    try {
      failures = await inSequence(await pack.getDocuments(), saveWithItems);
    } finally {
      if (locked) await pack.configure({ locked });
    }
  });
  return failures;
}

async function saveWorld(): Promise<void> {
  toast("info", "AMW.Format.begun");
  const failures = [
    ...(await inSequence(stored.worldTokens(), saveToken)),
    ...(await inSequence(stored.worldActors(), saveWithItems)),
    ...(await saveAll(stored.worldItems())),
    ...(await saveAll(stored.worldCards())),
    ...(await inSequence(stored.worldPacks(), savePack)),
  ];
  if (failures.length === 0) return toast("info", "AMW.Format.done");
  console.warn(`${SYSTEM_ID}: not upgraded`, ...failures.map(({ uuid }) => uuid));
  const names = listed(failures.slice(0, NAMES_SHOWN).map(({ name, uuid }) => name || uuid));
  notice("AMW.Format.failed", { count: failures.length, names });
}

/** A second tab waits its turn. Over plain HTTP there are no locks, and both tabs save the same data. */
export async function upgradeWorld(): Promise<void> {
  await ((navigator.locks as LockManager | undefined)?.request(`${SYSTEM_ID}.upgrade`, saveWorld) ??
    saveWorld());
}
