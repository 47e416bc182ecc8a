import { isPlain } from "../../common/changes.ts";
import { randomID } from "../../common/protocol.ts";
import { request } from "../core/connection.js";
import { fault } from "../core/faults.js";
import { Hooks } from "../core/hooks.js";
import { notifications } from "../core/notifications.js";
import { difference, escapeHTML, expandObject, isEmpty } from "../core/objects.js";
import { game, isV14 } from "../core/state.js";
import { ValidationError } from "../data/model.js";
import { fromWire, toWire } from "../data/operators.js";
import { applyWrite } from "./receive.js";

/** Whether invalid data resolves or rejects is unsure in Foundry, so a test can ask for either. */
export const invalidWrites = { reject: false };

/** Foundry documents that `_preUpdate` comes before the diff. A test can ask for the other order. */
export const updateOrder = { diffFirst: false };

/** What `_preUpdate` is handed. V14 has cleaned it by then, and is taken to add keys that change nothing. */
function asHandedOver(document, changes, options) {
  if (!isV14() && !updateOrder.diffFirst) return changes;
  const diff = updateOrder.diffFirst && options.diff;
  const plan = unlessInvalid(() => document._planUpdate(toWire(changes), { ...options, diff }));
  const { _id, type } = document._source;
  const extras = isV14() && options.recursive && { flags: {}, ...(type && { type }) };
  return plan && { ...extras, ...fromWire(plan), _id };
}

/**
 * V14 turns `recursive: false` into a diff against this client's copy, whatever `diff` says. That copy was
 * migrated as it was read, so what the migration changed is never sent. `_merged` names the fields that are diffs.
 */
function asSent(document, plan, { recursive }) {
  if (recursive || !isV14()) return plan;
  const _merged = Object.keys(plan).filter((key) => isPlain(plan[key]) && isPlain(document._source[key]));
  const diffs = _merged.map((key) => [key, difference(document._source[key], plan[key])]);
  return { ...plan, ...Object.fromEntries(diffs), _merged };
}

/** New documents inside their parent's update keep their ids only when asked to. */
function renumberInline(document, changes, { keepEmbeddedIds, recursive }) {
  if (keepEmbeddedIds || !recursive) return;
  for (const [, field] of document.constructor._embedded) {
    for (const child of changes[field] ?? []) if (!document[field].has(child._id)) child._id = randomID();
  }
}

function unlessInvalid(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    notifications.error(escapeHTML(error.message));
    if (invalidWrites.reject) throw error;
  }
}

async function isAllowed(document, step, args, options) {
  if ((await document[`_pre${step}`](...args, game.user)) === false) return false;
  return options.noHook || Hooks.call(`pre${step}${document.documentName}`, document, ...args, game.userId);
}

/** The class hears of the documents that are left after their own checks, and may cancel the whole request. */
const goesAhead = async (step, Class, documents, operation) =>
  documents.length > 0 && (await Class[`_pre${step}Operation`](documents, operation, game.user)) !== false;

async function send(action, Class, data, { parent, pack }, options) {
  if (data.length === 0) return [];
  if (!game.ready) fault(`A ${Class.documentName} was written before the game was ready`);
  const address = {
    type: Class.documentName,
    parentUuid: parent?.uuid,
    pack: pack ?? parent?.pack ?? undefined,
  };
  try {
    return await request("write", { action, ...address, data, options }, applyWrite);
  } catch (error) {
    notifications.error(escapeHTML(error.message));
    throw error;
  }
}

async function find(Class, id, { parent, pack }) {
  const type = Class.documentName;
  let document;
  if (parent)
    document = parent.documentName === "Token" ? parent.actor : parent.getEmbeddedDocument(type, id);
  else document = pack ? await game.packs.get(pack).getDocument(id) : game.collections.get(type).get(id);
  if (!document) throw new Error(`${type} "${id}" does not exist`);
  return document;
}

export async function createDocuments(Class, entries, { parent, pack, ...options }) {
  const documents = [];
  for (const entry of entries) {
    const data = entry.toObject?.() ?? expandObject(entry);
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(() => new Class(data, { parent, pack }));
    // Builds differ in whether `_preCreate` gets its creator's data or every default too: one generation each.
    const handed = isV14() ? document?.toObject() : data;
    if (document && (await isAllowed(document, "Create", [handed, options], options)))
      documents.push(document);
  }
  if (!(await goesAhead("Create", Class, documents, { ...options, parent, pack }))) return [];
  const sources = documents.map(({ _source }) => _source);
  return send("create", Class, sources, { parent, pack }, options);
}

export async function updateDocuments(Class, updates, { parent, pack, ...asked }) {
  const options = { diff: true, recursive: true, ...asked };
  const [plans, documents] = [[], []];
  for (const update of updates) {
    const document = await find(Class, update._id, { parent, pack });
    const given = Class._migrate(expandObject(update), update.type ?? document.type);
    renumberInline(document, given, options);
    const changes = asHandedOver(document, given, options);
    if (!changes || !(await isAllowed(document, "Update", [changes, options], options))) continue;
    const plan = unlessInvalid(() => document._planUpdate(toWire(expandObject(changes)), options));
    if (isEmpty(plan)) continue;
    plans.push({ ...asSent(document, plan, options), _id: document.id });
    documents.push(document);
  }
  if (!(await goesAhead("Update", Class, documents, { ...options, parent, pack }))) return [];
  return send("update", Class, plans, { parent, pack }, options);
}

export async function deleteDocuments(Class, ids, { parent, pack, ...options }) {
  const all = () =>
    (parent?.getEmbeddedCollection(Class.documentName) ?? game.collections.get(Class.documentName)).keys();
  const doomed = [];
  for (const _id of options.deleteAll ? [...all()] : ids) {
    if (await isAllowed(await find(Class, _id, { parent, pack }), "Delete", [options], options))
      doomed.push({ _id });
  }
  return send("delete", Class, doomed, { parent, pack }, options);
}
