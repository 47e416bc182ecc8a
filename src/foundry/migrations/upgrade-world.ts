import { chunk, isEqual, sortBy } from "es-toolkit";
import { merged } from "../../engine/ledger/patch.ts";
import type { Data } from "../document-calls.ts";
import { allGameData } from "../game-data.ts";
import { SYSTEM_ID } from "../system.ts";
import { listed, notice, toast } from "../text.ts";
import { replacing, replacingOptions } from "../versions.ts";
import { finisher, type Finish } from "./finish.ts";
import type { LedgerPatch } from "./format-1/draft.ts";
import { nameNpcTokens } from "./format-1/npc-names.ts";
import { ledgerPatches } from "./format-1/read-world.ts";
import { needsMigration, packNeedsMigration, tokenNeedsMigration, upgradeDelta } from "./needs-migration.ts";
import * as stored from "./stored-documents.ts";
import type { Delta, StoredDocument, StoredPack, StoredToken } from "./stored-documents.ts";
import { noteUnlocked, wasLeftUnlocked } from "./unlocked-packs.ts";

const BATCH_SIZE = 100;
const NAMES_SHOWN = 5;

/** What could not be saved. It stays as it was stored, so the next start finds it again. */
interface Failure {
  readonly name?: string;
  readonly uuid: string;
}

/** A refused write may reject or resolve, so callers judge by what is still stored in an older format. */
const tolerate = (work: () => Promise<unknown>): Promise<unknown> =>
  work().catch((error: unknown) => console.error(error));

async function inSequence<T>(all: readonly T[], save: (each: T) => Promise<Failure[]>): Promise<Failure[]> {
  const failures: Failure[] = [];
  for (const each of all) failures.push(...(await save(each)));
  return failures;
}

/** Gives the `system` to store for a document. */
type SystemOf = (document: StoredDocument) => Data;

const withPatch = (system: Data, log: LedgerPatch | undefined): Data =>
  log ? merged(system, { log }) : system;

/** Documents of one collection. */
const saveAll = (documents: readonly StoredDocument[], systemOf: SystemOf): Promise<Failure[]> =>
  inSequence(chunk(documents.filter(needsMigration), BATCH_SIZE), async (batch) => {
    const unsaved = batch.filter(({ _source }) => _source.system["unsaved"]);
    await tolerate(() => stored.replaceSystems(unsaved, (document) => structuredClone(systemOf(document))));
    return batch.filter(needsMigration);
  });

/** The actor goes last, since a pack's index shows its format and not its items'. */
async function saveWithItems(document: StoredDocument, systemOf: SystemOf): Promise<Failure[]> {
  const failures = await saveAll([...(document.items ?? [])], systemOf);
  return failures.length > 0 ? [document] : saveAll([document], systemOf);
}

/** Through the token and not its actor, which may be gone. */
async function saveToken(token: StoredToken, patch?: LedgerPatch): Promise<Failure[]> {
  const wanted = (): Delta => {
    const delta = upgradeDelta(token._source.delta ?? {});
    return patch ? { ...delta, system: withPatch(delta.system ?? {}, patch) } : delta;
  };
  const needsSaving = (): boolean =>
    tokenNeedsMigration(token) || !isEqual(token._source.delta ?? {}, wanted());
  if (!needsSaving()) return [];
  await tolerate(async () => token.update(replacing({ delta: wanted() }), replacingOptions()));
  return needsSaving() ? [token] : [];
}

interface Preparation {
  /** By uuid: fields to save in an actor's `system`. */
  readonly added: Record<string, Data>;
  readonly unprepared: Actor.Implementation[];
}

/** Names and faces are given only to an unsaved actor, so one who could not be given theirs must stay unsaved. */
async function prepareActors(): Promise<Preparation> {
  const { added, unprepared }: Preparation = { added: {}, unprepared: [] };
  // A Movie goes last, since it copies the faces of its cast.
  for (const actor of sortBy(game.actors.filter(stored.isUnsaved), [({ side }) => side === "production"])) {
    try {
      if (stored.isInFormat1(actor)) await nameNpcTokens(actor);
      for (const data of allGameData()) Object.assign(added, await data.prepareUpgrade?.([actor]));
    } catch (error) {
      console.error(error);
      unprepared.push(actor);
    }
  }
  return { added, unprepared };
}

/** Tokens, and then the world's actors, each with their share of what waited on format 1's cards. */
async function saveActors(finish: Finish): Promise<Failure[]> {
  const tokens = stored.worldTokens();
  const unread = await inSequence(tokens, saveToken);
  const { added, unprepared } = await prepareActors();
  const patches = ledgerPatches();
  const unpatched = await inSequence(tokens, async (token) => {
    const patch = token.actor?.isToken && !unread.includes(token) && patches.get(token.actor.uuid);
    return patch ? saveToken(token, patch) : [];
  });
  // A token is given its share only while its base actor is unsaved, so that actor has to wait for it.
  const failed = [...unread, ...unpatched];
  const waitingIds = [
    ...tokens.filter((token) => failed.includes(token)).map(({ actorId }) => actorId),
    ...unprepared.map(({ id }) => id),
  ];
  const actors = stored.worldActors().filter(({ id }) => !waitingIds.includes(id));
  const withShare: SystemOf = ({ uuid, _source }) =>
    finish({ ...withPatch(_source.system, patches.get(uuid)), ...added[uuid] }, patches);
  return [
    ...unprepared,
    ...failed,
    ...(await inSequence(actors, (actor) => saveWithItems(actor, withShare))),
  ];
}

async function savePack(pack: StoredPack, systemOf: SystemOf): Promise<Failure[]> {
  const whole = [{ name: pack.title, uuid: pack.collection }];
  let failures: Failure[] = whole;
  await tolerate(async () => {
    if (!(await packNeedsMigration(pack))) return void (failures = []);
    if (pack.locked) {
      await noteUnlocked(pack, true);
      if (!wasLeftUnlocked(pack)) return;
      await pack.configure({ locked: false });
    }
    failures = await inSequence(await pack.getDocuments(), (document) => saveWithItems(document, systemOf));
  });
  await tolerate(async () => {
    if (!wasLeftUnlocked(pack)) return;
    if (!pack.locked) await pack.configure({ locked: true });
    if (pack.locked) await noteUnlocked(pack, false);
  });
  return failures.length === 0 && wasLeftUnlocked(pack) ? whole : failures;
}

async function saveWorld(): Promise<void> {
  toast("info", "AMW.Format.begun");
  const finish = await finisher();
  const finished: SystemOf = ({ _source }) => finish(_source.system);

  const failures = [
    ...(await saveActors(finish)),
    ...(await saveAll(stored.worldItems(), finished)),
    ...(await saveAll(stored.worldCards(), ({ _source }) => ({ ..._source.system, unsaved: 0 }))),
    ...(await inSequence(stored.worldPacks(), (pack) => savePack(pack, finished))),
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
