import { getProperty } from "../../common/changes.ts";
import { levelOf, LEVELS, mayWrite } from "../../common/permissions.ts";
import { EMBEDDED } from "../../common/protocol.ts";
import { promptToCreate } from "../applications/create-dialog.js";
import { sheetClassFor } from "../applications/sheet-registry.js";
import { fault } from "../core/faults.js";
import { notifications } from "../core/notifications.js";
import { saveDataToFile } from "../core/objects.js";
import { documentClassOf, game } from "../core/state.js";
import { hide } from "../data/model.js";
import { createDocuments, deleteDocuments, updateDocuments } from "./send.js";
import { StoredDocument } from "./stored-document.js";
import { fromUuid } from "./uuid.js";

const grants = () => game.settings.get("core", "permissions");

const spent = new WeakSet();

/** Foundry is taken to keep a request's state in the options it is given, so they serve only once. */
function spend(options) {
  if (spent.has(options)) fault("The options of one write were used for another");
  spent.add(options);
  return options;
}

/** The behaviour that every kind of document shares: identity, rights, writes and callbacks. */
export class Document extends StoredDocument {
  static async create(data, options) {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data = [], options = {}) {
    return createDocuments(this.implementation, data, spend(options));
  }

  static updateDocuments(updates = [], options = {}) {
    return updateDocuments(this.implementation, updates, spend(options));
  }

  static deleteDocuments(ids = [], options = {}) {
    return deleteDocuments(this.implementation, ids, spend(options));
  }

  static createDialog(data = {}, createOptions = {}, { types } = {}) {
    return promptToCreate(this.implementation, data, createOptions, types);
  }

  static canUserCreate(user) {
    const attempt = { action: "create", type: this.documentName, target: { author: user.id }, changes: {} };
    return mayWrite(user._source, attempt, grants());
  }

  static async fromDropData({ uuid, data }) {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!document) throw new Error(`The dropped ${this.documentName} ${uuid} does not exist`);
    return document;
  }

  get id() {
    return this._source._id;
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get uuid() {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }

  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded() {
    return this.parent !== null;
  }

  get compendium() {
    return game.packs.get(this.pack);
  }

  get collection() {
    if (this.parent) return this.parent.getEmbeddedCollection(this.documentName);
    return this.compendium ?? game.collections.get(this.documentName);
  }

  get folder() {
    return (this.compendium ?? game).folders.get(this._source.folder) ?? null;
  }

  // References resolve when read, so initialising them has nothing to store.
  set folder(_id) {}

  get sheet() {
    if (!this._sheet) hide(this, { _sheet: new (sheetClassFor(this))({ document: this }) });
    return this._sheet;
  }

  /** Whose ownership decides what a user may do with this. */
  get _ownership() {
    return this.parent ? this.parent._ownership : this._source.ownership;
  }

  getUserLevel(user = game.user) {
    return this.pack ? this.compendium.getUserLevel(user) : levelOf(user._source, this._ownership);
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const [level, wanted] = [this.getUserLevel(user), LEVELS[permission] ?? permission];
    return exact ? level === wanted : level >= wanted;
  }

  get permission() {
    return this.getUserLevel(game.user);
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  async update(changes = {}, options = {}) {
    const context = Object.assign(options, { parent: this.parent, pack: this.pack });
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], context))[0];
  }

  async delete(options = {}) {
    return (
      await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack })
    )[0];
  }

  clone(changes = {}, { save = false, keepId = false, ...options } = {}) {
    const context = { parent: this.parent, pack: this.pack, ...options };
    const copy = new this.constructor({ ...this.toObject(), _id: keepId ? this.id : null }, context);
    copy.updateSource(changes);
    if (!save) return copy;
    copy.updateSource({ "_stats.duplicateSource": this.uuid });
    return this.constructor.create(copy, { ...context, keepId });
  }

  getEmbeddedCollection(type) {
    return this[EMBEDDED[this.documentName]?.[type] ?? type];
  }

  getEmbeddedDocument(type, id, options) {
    return this.getEmbeddedCollection(type).get(id, options);
  }

  createEmbeddedDocuments(type, data, options) {
    return documentClassOf(type).createDocuments(data, { ...options, parent: this, pack: this.pack });
  }

  updateEmbeddedDocuments(type, updates, options) {
    return documentClassOf(type).updateDocuments(updates, { ...options, parent: this, pack: this.pack });
  }

  deleteEmbeddedDocuments(type, ids, options) {
    return documentClassOf(type).deleteDocuments(ids, { ...options, parent: this, pack: this.pack });
  }

  getFlag(scope, key) {
    if (!["core", "world", game.system.id].includes(scope))
      throw new Error(`Flag scope "${scope}" is not valid`);
    return getProperty(this.flags[scope], key);
  }

  setFlag(scope, key, value) {
    return this.update({ [`flags.${scope}.${key}`]: value });
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  exportToJSON() {
    const { _id, folder: _folder, sort: _sort, ownership: _ownership, ...data } = this.toObject();
    saveDataToFile(JSON.stringify(data, null, 2), "text/json", `${this.documentName}-${this.id}.json`);
  }

  /** Replaces everything but where the document sits and who owns it. */
  async importFromJSON(json) {
    const { _id, folder, sort, ownership } = this._source;
    const imported = new this.constructor(JSON.parse(json)).toObject();
    await this.update(
      { ...imported, _id, folder, sort, ownership },
      { diff: false, recursive: false, noHook: true },
    );
    notifications.info("Imported.");
    return this;
  }

  render(force = false, context = {}) {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  async _preCreate(data, options, user) {
    return this.system?._preCreate?.(data, options, user);
  }

  async _preUpdate(changes, options, user) {
    return this.system?._preUpdate?.(changes, options, user);
  }

  static async _preCreateOperation(_documents, _operation, _user) {}

  static async _preUpdateOperation(_documents, _operation, _user) {}

  async _preDelete(options, user) {
    return this.system?._preDelete?.(options, user);
  }

  _onCreate(data, options, userId) {
    if (options.renderSheet && userId === game.userId) void this.sheet.render({ force: true });
    this.system?._onCreate?.(data, options, userId);
  }

  _onUpdate(changed, options, userId) {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    this.system?._onUpdate?.(changed, options, userId);
  }

  _onDelete(options, userId) {
    for (const app of Object.values(this.apps)) void app.close();
    this.system?._onDelete?.(options, userId);
  }

  _onCreateDescendantDocuments() {}
  _onUpdateDescendantDocuments() {}
  _onDeleteDescendantDocuments() {}
}
