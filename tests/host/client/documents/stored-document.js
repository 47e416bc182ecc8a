import { deepClone, isPlain, mergeChanges, updateDocument } from "../../common/changes.ts";
import { EMBEDDED, randomID } from "../../common/protocol.ts";
import { Collection } from "../core/collection.js";
import { fault, guarded } from "../core/faults.js";
import { Hooks } from "../core/hooks.js";
import { difference, expandObject, isEmpty } from "../core/objects.js";
import { CONFIG, documentClassOf, game, isV14 } from "../core/state.js";
import { conform, DataModel, hide, migrate, ValidationError } from "../data/model.js";
import { fromWire, toWire } from "../data/operators.js";
import { SCHEMAS } from "./schemas.js";

/** As a world loads, Foundry builds every document before it prepares any. */
export const loading = { isBuilding: false };

/** Documents, with the stored ones that fail validation set aside. */
export class DocumentCollection extends Collection {
  invalidDocumentIds = new Set();

  /** Gives nothing if the source is invalid. */
  _load(type, source, context) {
    try {
      const document = new (documentClassOf(type))(source, context);
      this.invalidDocumentIds.delete(source._id);
      return this.set(source._id, document).get(source._id);
    } catch (error) {
      this.invalidDocumentIds.add(source._id);
      fault(`Invalid ${type} [${source._id}]: ${error.stack}`);
    }
  }

  toObject(source = true) {
    return this.map((document) => document.toObject(source));
  }
}

/** The cleaned values at every path that `changes` names, whether or not they differ. */
function restate(changes, cleaned) {
  const restated = {};
  for (const key in changes) {
    const [change, value] = [changes[key], cleaned[key.replace(/^==/, "")]];
    if (key.startsWith("-=")) restated[key] = null;
    else if (key in cleaned && isPlain(change) && isPlain(value)) restated[key] = restate(change, value);
    else if (change !== undefined) restated[key] = value;
  }
  return restated;
}

/** V14 cleans an update as partial data, so a new document inside one is taken to get no defaults. */
function admitInline(type, data) {
  const source = documentClassOf(type)._admit({ ...data, _id: data._id ?? randomID() }, {});
  const missing = Object.keys(source.system ?? {}).filter((key) => data.system?.[key] === undefined);
  if (isV14() && missing.length > 0) fault(`A new ${type} inside an update lacks ${missing.join(", ")}`);
  return source;
}

function overlay(target, other) {
  for (const key in other) {
    if (`==${key}` in target) continue;
    target[key] = isPlain(target[key]) && isPlain(other[key]) ? overlay(target[key], other[key]) : other[key];
  }
  return target;
}

/** The data half of a document: its source, subtype model, embedded collections and preparation. */
export class StoredDocument extends DataModel {
  static defineSchema() {
    return SCHEMAS[this.documentName]();
  }

  static get implementation() {
    return documentClassOf(this.documentName);
  }

  static get TYPES() {
    return game.documentTypes[this.documentName] ?? [];
  }

  static get _embedded() {
    return Object.entries(EMBEDDED[this.documentName] ?? {});
  }

  static _modelFor(type) {
    return CONFIG[this.documentName].dataModels?.[type];
  }

  /** Whole or partial data, in place. */
  static _migrate(data, type = data.type) {
    const Model = this._modelFor(type);
    if (Model && isPlain(data.system)) data.system = migrate(Model, data.system);
    return migrate(this, data);
  }

  /** Cleans everything but the embedded documents. */
  static _conform(data, context) {
    const source = conform(this.schema, data, this.documentName, context);
    if (!(this.documentName in game.documentTypes)) return source;
    if (!this.TYPES.includes(source.type)) {
      throw new ValidationError(`"${source.type}" is not a declared ${this.documentName} type`);
    }
    const Model = this._modelFor(source.type);
    const system = source.system?.toObject?.() ?? source.system ?? {};
    source.system = Model
      ? conform(Model.schema, system, `${this.documentName}(${source.type}).system`, context)
      : system;
    return source;
  }

  static _admit(data, context) {
    const source = this._conform(this._migrate(deepClone(data)), context);
    for (const [type, field] of this._embedded) {
      source[field] = [...(source[field] ?? [])].map((child) => {
        const given = child.toObject?.() ?? child;
        // A stored child is admitted when it is loaded, where failing does not take the parent with it.
        return context.isStored
          ? given
          : documentClassOf(type)._admit({ ...given, _id: given._id ?? randomID() }, context);
      });
    }
    return source;
  }

  _configure({ pack = this.parent?.pack ?? null }) {
    hide(this, { pack, apps: {} });
    for (const [, field] of this.constructor._embedded) hide(this, { [field]: new DocumentCollection() });
  }

  /** Rebuilds every prepared value from the source. An embedded document is prepared by its parent. */
  _initialize() {
    const { fields } = this.schema;
    const embedded = this.constructor._embedded;
    for (const key in fields) {
      if (key !== "system" && !embedded.some(([, field]) => field === key)) {
        this[key] = fields[key].initialize(this._source[key]);
      }
    }
    const Model = this.constructor._modelFor(this.type);
    if (Model) this.system = new Model(this._source.system, { parent: this, isClean: true });
    else if ("system" in fields) this.system = deepClone(this._source.system);
    for (const [type, field] of embedded) this._syncEmbedded(type, field);
    if (!this.parent?._isSyncing && !loading.isBuilding) this._prepare();
  }

  /** Foundry logs a failed preparation, tells the hook `error`, and carries on. */
  _prepare() {
    try {
      this.prepareData();
    } catch (error) {
      fault(error);
      Hooks.callAll("error", `${this.documentName}#prepareData`, error, { uuid: this.uuid });
    }
  }

  /** Keeps the same instances across changes, each sharing its source with the parent's. */
  _syncEmbedded(type, field) {
    const collection = this[field];
    const previous = new Map(collection.entries());
    collection.clear();
    hide(this, { _isSyncing: true });
    this._source[field] = this._source[field].map((source) => {
      const child = previous.get(source._id);
      if (!child) return collection._load(type, source, { parent: this, isStored: true })?._source ?? source;
      collection.set(child.id, child);
      if (child._source === source && !this._isRecleaning) child._initialize();
      else child._adopt(source);
      return child._source;
    });
    this._isSyncing = false;
  }

  /** Takes a source that the server has changed. `deep` is for when its embedded sources changed too. */
  _adopt(source, { deep = false } = {}) {
    const Class = this.constructor;
    const migrated = source === this._source ? source : Class._migrate(source);
    this._source = guarded(() => Class._conform(migrated, { isStored: true })) ?? migrated;
    for (const [, field] of Class._embedded) this._source[field] ??= [];
    hide(this, { _isRecleaning: deep });
    this._initialize();
    this._isRecleaning = false;
  }

  /** What to send for these changes, judged against this client's own copy. Throws if they are invalid. */
  _planUpdate(wire, { diff = true, recursive = true } = {}) {
    const Class = this.constructor;
    const [before, own] = [{ ...this._source }, { ...wire }];
    for (const [, field] of Class._embedded) {
      delete before[field];
      delete own[field];
    }
    const after = Class._conform(recursive ? mergeChanges(deepClone(before), own) : { ...before, ...own });
    let plan = difference(before, after);
    if (!recursive) {
      const keys = Object.keys(own).filter((key) => !diff || key in plan);
      plan = Object.fromEntries(keys.map((key) => [key, after[key]]));
    } else if (!diff) plan = overlay(restate(own, after), plan);

    for (const [type, field] of Class._embedded) {
      if (!wire[field]) continue;
      const children = [...wire[field]].flatMap((given) => {
        const data = given.toObject?.() ?? given;
        const child = recursive && this[field].get(data._id);
        if (!child) return admitInline(type, data);
        const inner = child._planUpdate(toWire(child.constructor._migrate(data, child.type)), { diff });
        return isEmpty(inner) ? [] : { ...inner, _id: child.id };
      });
      if (!recursive || children.length > 0) plan[field] = children;
    }
    return plan;
  }

  updateSource(changes = {}, options = {}) {
    const plan = this._planUpdate(toWire(expandObject(changes)), options);
    if (!options.dryRun) {
      updateDocument(this.constructor.documentName, this._source, plan, options.recursive);
      this._initialize();
    }
    return fromWire(plan);
  }

  prepareData() {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }

  prepareBaseData() {}

  prepareEmbeddedDocuments() {
    for (const [, field] of this.constructor._embedded) {
      for (const child of this[field]) child._prepare();
    }
  }

  prepareDerivedData() {}
}
