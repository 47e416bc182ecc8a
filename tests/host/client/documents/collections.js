import { deepClone, mergeChanges } from "../../common/changes.ts";
import { LEVELS, ROLES } from "../../common/permissions.ts";
import { track } from "../core/activity.js";
import { Collection } from "../core/collection.js";
import { request, serverEvents } from "../core/connection.js";
import { mergeObject } from "../core/objects.js";
import { documentClassOf, game, isV14, ui } from "../core/state.js";
import { DocumentCollection } from "./stored-document.js";

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];
const DEFAULT_PACK_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

export class WorldCollection extends DocumentCollection {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  get documentClass() {
    return documentClassOf(this.documentName);
  }

  fromCompendium(
    document,
    { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = {},
  ) {
    const data = document.toObject?.() ?? deepClone(document);
    if (document.pack) data._stats.compendiumSource = document.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership) data.ownership = { default: LEVELS.NONE, [game.userId]: LEVELS.OWNER };
    return data;
  }

  /** V14 keeps the pack's id where it is free. */
  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const keepId = options.keepId ?? (isV14() && !this.has(id));
    const data = this.fromCompendium(await pack.getDocument(id), { clearFolder: true, ...options, keepId });
    return this.documentClass.create(mergeObject(data, changes), {
      ...options,
      keepId,
      fromCompendium: true,
    });
  }
}

export class Users extends WorldCollection {
  get current() {
    return game.user;
  }

  get players() {
    return this.filter((user) => !user.isGM);
  }

  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(test) {
    return this.filter(test).toSorted((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection {
  viewedId = null;

  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return this.get(this.viewedId) ?? this.active;
  }

  get current() {
    return this.viewed;
  }
}

/** A module may set `apply(pack, rows)`, to change what is read from a pack. */
export const packOverlay = {};

/** The collection itself is the cache of loaded documents. */
export class CompendiumCollection extends DocumentCollection {
  index = new Collection();
  folders = new DocumentCollection();
  #indexedFields = new Set(INDEX_FIELDS);

  static async createCompendium(metadata) {
    return request("savePack", { metadata }, receivePack);
  }

  get collection() {
    return this.metadata.id;
  }

  get documentName() {
    return this.metadata.type;
  }

  get documentClass() {
    return documentClassOf(this.documentName);
  }

  get title() {
    return this.metadata.label;
  }

  get visible() {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  getUserLevel(user = game.user) {
    if (user.role === ROLES.GAMEMASTER) return LEVELS.OWNER;
    const granted = Object.entries(this.metadata.ownership ?? DEFAULT_PACK_OWNERSHIP);
    return Math.max(
      LEVELS.NONE,
      ...granted.filter(([role]) => user.role >= ROLES[role]).map(([, level]) => LEVELS[level]),
    );
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] } = {}) {
    if (fields.every((field) => this.#indexedFields.has(field))) return this.index;
    for (const entry of await this.#read({ kind: "index", fields })) this._index(entry);
    for (const field of fields) this.#indexedFields.add(field);
    return this.index;
  }

  async getDocument(id) {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  /** In reverse, since no order is promised. A system's own entries must fit its schema exactly. */
  async getDocuments(query = {}) {
    const context = { pack: this.collection, isStored: this.metadata.packageType === "world" };
    const sources = await this.#read({ kind: "documents", query });
    return sources
      .toReversed()
      .flatMap((source) => this.get(source._id) ?? this._load(this.documentName, source, context) ?? []);
  }

  importDocument(document, options = {}) {
    return this.documentClass.create(
      { ...document.toObject(), folder: null },
      { ...options, pack: this.collection },
    );
  }

  async configure({ locked, ownership }) {
    await request("savePack", { pack: this.collection, locked, ownership }, receivePack);
  }

  async deleteCompendium() {
    await request("deletePack", { pack: this.collection }, forgetPack);
  }

  render() {
    ui.compendium?.openPack(this);
  }

  #read(what) {
    const read = request("readPack", { pack: this.collection, ...what });
    return track(packOverlay.apply ? read.then((rows) => packOverlay.apply(this, rows)) : read);
  }

  _index(entry) {
    this.index.set(
      entry._id,
      mergeChanges(this.index.get(entry._id) ?? { uuid: this.getUuid(entry._id) }, entry),
    );
  }

  _reindex({ action, data }) {
    this.#indexedFields = new Set(INDEX_FIELDS);
    for (const entry of data) {
      if (action === "delete") this.index.delete(entry._id);
      else this._index(Object.fromEntries(INDEX_FIELDS.map((field) => [field, entry[field]])));
    }
  }
}

export function receivePack({ metadata, locked, folders, index }) {
  const pack = Object.assign(game.packs.get(metadata.id) ?? new CompendiumCollection(), { metadata, locked });
  game.packs.set(metadata.id, pack);
  for (const entry of index) pack._index(entry);
  for (const folder of folders) pack.folders._load("Folder", folder, { pack: metadata.id });
  void ui.compendium?.render();
  return pack;
}

function forgetPack(id) {
  game.packs.delete(id);
  void ui.compendium?.render();
}

Object.assign(serverEvents, { pack: receivePack, packDeleted: forgetPack });
