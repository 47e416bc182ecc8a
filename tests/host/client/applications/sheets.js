import { getProperty } from "../../common/changes.ts";
import { LEVELS } from "../../common/permissions.ts";
import { Hooks } from "../core/hooks.js";
import { i18n } from "../core/i18n.js";
import { notifications } from "../core/notifications.js";
import { expandObject } from "../core/objects.js";
import { documentClassOf, game, isV14 } from "../core/state.js";
import { ApplicationV2 } from "./application.js";
import { getDragEventData, startDrag } from "./dom.js";
import { askForImage } from "./file-picker.js";

/** A text box stands in for the file picker. */
async function editImage(_event, target) {
  if (target.nodeName !== "IMG") throw new Error("The editImage action works only on an img element");
  if (!this.isEditable) return;
  const path = target.dataset.edit;
  const src = await askForImage(getProperty(this.document._source, path));
  if (src === undefined) return;
  // The picker changes the picture on the page, and only a form that submits on change then saves it.
  target.setAttribute("src", src);
  if (this.options.form.submitOnChange) await this.submit();
}

async function submitDocument(event, form, formData) {
  if (!this.isEditable) return;
  for (const image of form.querySelectorAll("img[data-edit]"))
    formData.object[image.dataset.edit] ??= image.getAttribute("src");
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData));
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: LEVELS.LIMITED,
    editPermission: LEVELS.OWNER,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  _initializeApplicationOptions(options) {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return Object.assign(super._initializeApplicationOptions(options), { uniqueId });
  }

  get document() {
    return this.options.document;
  }

  get title() {
    const { documentName, type, name } = this.document;
    const key = `TYPES.${documentName}.${type}`;
    return `${i18n.has(key) ? i18n.localize(key) : documentName}: ${name}`;
  }

  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable() {
    if (this.document.compendium?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender() {
    if (!this.isVisible) notifications.warn("You may not view this sheet.");
    return this.isVisible;
  }

  async _prepareContext(options) {
    const { document, isEditable: editable, id: rootId } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable, rootId };
    return { ...(await super._prepareContext(options)), ...own, user: game.user };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  async _onRender() {
    if (!this.isEditable && !isV14()) this._toggleDisabled(true);
  }

  /** When a viewer's controls are disabled is not known, so each generation tries one order. */
  async _postRender() {
    if (!this.isEditable && isV14()) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled) {
    for (const control of this.form?.elements ?? [])
      if (control.closest(".window-content")) control.disabled = disabled;
  }

  _onClose() {
    delete this.document.apps[this.id];
  }

  _processFormData(_event, _form, formData) {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData) {
    return this._processFormData(event, form, formData);
  }

  async _processSubmitData(_event, _form, data, options) {
    await this.document.update(data, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item() {
    return this.document;
  }

  get actor() {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    const [canDrag, canDrop] = [this._canDragStart(".draggable"), this._canDragDrop()];
    for (const node of this.element.querySelectorAll(".draggable")) {
      node.draggable = canDrag;
      node.ondragstart = canDrag ? (event) => void this._onDragStart(event) : null;
    }
    this.element.ondragover = (event) => {
      event.preventDefault();
      if (canDrop) this._onDragOver(event);
    };
    this.element.ondrop = (event) => {
      event.preventDefault();
      if (canDrop) void this._onDrop(event);
    };
  }

  _canDragStart() {
    return this.isEditable;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  _onDragOver() {}

  async _onDragStart(event) {
    const item = this.actor.items.get(event.currentTarget.dataset.itemId);
    if (item && !("link" in event.target.dataset)) startDrag(event, item.toDragData());
  }

  async _onDrop(event) {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await documentClassOf(data.type)?.fromDropData(data);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event, dropped) {
    const isHandled = ["Item", "Actor", "Folder"].includes(dropped.documentName);
    return isHandled ? this[`_onDrop${dropped.documentName}`](event, dropped) : null;
  }

  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item)) ? item : null;
    const data = item.pack
      ? game.items.fromCompendium(item, { keepId: true, clearFolder: true })
      : item.toObject();
    const options = { parent: this.actor, keepId: !this.actor.items.has(item.id) };
    return (await documentClassOf("Item").create(data, options)) ?? null;
  }

  async _onSortItem(event, item) {
    const target = this.actor.items.get(event.target.closest("[data-item-id]")?.dataset.itemId);
    if (!target || target === item) return undefined;
    const order = this.actor.items.filter((other) => other !== item).toSorted((a, b) => a.sort - b.sort);
    order.splice(order.indexOf(target), 0, item);
    const updates = order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * 100_000 }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }

  async _onDropActor() {
    return null;
  }

  async _onDropFolder() {
    return null;
  }
}
