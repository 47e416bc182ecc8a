import { deepClone, updateDocument, writeEmbedded } from "../common/changes.ts";
import { syntheticSource, writeDelta } from "../common/delta.ts";
import { LEVELS, mayWrite, ROLES } from "../common/permissions.ts";
import { EMBEDDED, randomID, type Source, type WriteRequest } from "../common/protocol.ts";
import { sanitise } from "./sanitise.ts";
import type { World } from "./world.ts";

/** The collection that a request addresses. */
interface Place {
  find(id: string): Source | undefined;
  ownershipOf(target: Source): Source | undefined;
  commit(): void;
}

const SUBTYPED = new Set(["Actor", "Item", "ChatMessage"]);

function existing(source: Source | undefined, name: string): Source {
  if (!source) throw new Error(`${name} does not exist`);
  return source;
}

const among = (children: Source[] | undefined, id: string | undefined) =>
  children?.find(({ _id }) => _id === id);

function locate(world: World, request: WriteRequest): Place {
  const { action, type, pack, parentUuid, data, options } = request;
  const roots = (rootType: string) => (pack ? world.pack(pack).documents : world.collection(rootType));
  if (!parentUuid) {
    const stored = roots(type);
    const commitOne = (entry: Source) => {
      if (action === "create") stored.set(entry._id, deepClone(entry));
      else if (action === "delete") stored.delete(entry._id);
      else updateDocument(type, stored.get(entry._id)!, entry, options.recursive);
    };
    return {
      find: (id) => stored.get(id),
      ownershipOf: (target) => target.ownership,
      commit: () => data.forEach(commitOne),
    };
  }

  const [rootType, rootId, , tokenId] = parentUuid.replace(`Compendium.${pack}.`, "").split(".");
  const root = existing(roots(rootType!).get(rootId!), parentUuid);
  const actorOf = (token: Source) => world.collection("Actor").get(token.actorId);
  if (tokenId) {
    const token = existing(among(root.tokens, tokenId), parentUuid);
    const base = existing(actorOf(token), `The actor of ${parentUuid}`);
    const actor = syntheticSource(base, token.delta);
    return {
      find: (id) => (type === "Actor" ? actor : among(actor[EMBEDDED.Actor![type]!], id)),
      ownershipOf: () => actor.ownership,
      commit: () => writeDelta(base, token, request),
    };
  }

  const field = EMBEDDED[rootType!]?.[type];
  if (!field) throw new Error(`A ${rootType} holds no ${type} documents`);
  return {
    find: (id) => among(root[field], id),
    ownershipOf: (target) => (type === "Token" ? actorOf(target) : root)?.ownership,
    commit: () => writeEmbedded(root, field, request),
  };
}

function checkSubtypes(manifest: Source, type: string, entry: Source): void {
  const isCore = type === "ChatMessage" && entry.type === "base";
  if (SUBTYPED.has(type) && "type" in entry && !isCore && !manifest.documentTypes?.[type]?.[entry.type]) {
    throw new Error(`"${entry.type}" is not a declared ${type} type`);
  }
  if (type === "Actor") for (const item of entry.items ?? []) checkSubtypes(manifest, "Item", item);
}

/** Foundry has refused a player's, and mishandled a GM's. Only an import, which replaces the actor, may hold items. */
function refuseInlineItems({ type, options }: WriteRequest, changes: Source): void {
  if (type === "Actor" && "items" in changes && options.recursive !== false)
    throw new Error("An actor's update may not hold items");
}

function assignIds({ type, options }: WriteRequest, entry: Source): void {
  if (!options.keepId || !entry._id) entry._id = randomID();
  for (const field of Object.values(EMBEDDED[type] ?? {})) {
    for (const child of entry[field] ?? []) {
      if (options.keepEmbeddedIds === false || !child._id) child._id = randomID();
    }
  }
}

/** Checks the whole request, then stores it. The request is left as clients should apply it. */
export function performWrite(world: World, coreVersion: string, user: Source, request: WriteRequest): void {
  const { action, type, pack, parentUuid, data, options } = request;
  const { manifest } = world.system;
  if (pack && world.pack(pack).locked) throw new Error(`The pack ${pack} is locked`);
  const place = locate(world, request);
  const grants = world.grants;
  const isEmbedded = Boolean(parentUuid);
  const now = Date.now();
  const stats = { coreVersion, systemId: manifest.id, systemVersion: manifest.version };
  const modified = { ...stats, modifiedTime: now, lastModifiedBy: user._id };
  const created = new Set<string>();

  for (const entry of data) {
    if (action === "create") assignIds(request, entry);
    const target = action === "create" ? entry : existing(place.find(entry._id), `${type} "${entry._id}"`);
    const attempt = {
      action,
      type,
      target,
      changes: entry,
      ownership: place.ownershipOf(target),
      isEmbedded,
    };
    if (!mayWrite(user, attempt, grants) || (pack && user.role < ROLES.ASSISTANT)) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${entry._id}]`);
    }
    if (action === "delete") continue;
    if (action === "update") refuseInlineItems(request, entry);
    checkSubtypes(manifest, type, entry);
    sanitise(manifest, type, entry, target);
    if (action === "update") {
      entry._stats = { ...(options.recursive === false && target._stats), ...entry._stats, ...modified };
      continue;
    }
    // At world level a repeated id overwrites, which is the harsher of the two readings.
    if (isEmbedded && (place.find(entry._id) || created.has(entry._id))) {
      throw new Error(`The _id [${entry._id}] already exists in the parent collection`);
    }
    created.add(entry._id);
    entry._stats = { ...entry._stats, ...modified, createdTime: now };
    if (entry.ownership && !isEmbedded) entry.ownership[user._id] ??= LEVELS.OWNER;
  }
  place.commit();
}
