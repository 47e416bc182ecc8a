import { pick } from "es-toolkit";
import { getProperty } from "../../common/changes.ts";
import { Hooks } from "../core/hooks.js";
import { documentClassOf, game, isV14 } from "../core/state.js";
import { STATUSES } from "./active-effect.js";
import { Document } from "./document.js";
import { tokenKeys } from "./schemas.js";

function bySubtype(documents) {
  return Object.fromEntries(
    game.documentTypes.Item.map((type) => [type, documents.filter((item) => item.type === type)]),
  );
}

export class Actor extends Document {
  static documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  static _admit(data, context) {
    const source = super._admit(data, context);
    const { img, texture } = this.implementation.getDefaultArtwork(source);
    source.img ??= img;
    source.prototypeToken.name ??= source.name;
    source.prototypeToken.texture.src ??= texture?.src ?? null;
    source.prototypeToken.bar1.attribute ??= game.system.primaryTokenAttribute ?? null;
    return source;
  }

  get isToken() {
    return this.parent !== null;
  }

  get token() {
    return this.parent;
  }

  /** An unsaved token for a scene, made from the prototype token. */
  async getTokenDocument(data, { parent }) {
    const looks = pick(this._source.prototypeToken, tokenKeys());
    return new (documentClassOf("Token"))({ ...looks, actorId: this.id, ...data }, { parent });
  }

  get itemTypes() {
    return bySubtype(this.items);
  }

  get _ownership() {
    return this._source.ownership;
  }

  /** The model itself, so a system that adds to it spoils its own data. */
  getRollData() {
    return this.system;
  }

  get appliedEffects() {
    return this.effects.filter(({ active }) => active);
  }

  prepareData() {
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.statuses = new Set(this.appliedEffects.flatMap(({ statuses }) => [...statuses]));
    this.applyActiveEffects(...(isV14() ? ["initial"] : []));
  }

  /** V14 asks for the roll data in each phase, and is taken to do so even for an actor with no effects. */
  applyActiveEffects(phase = "initial") {
    const rollData = isV14() ? this.getRollData() : {};
    for (const effect of this.appliedEffects) effect._applyTo(this, phase, rollData);
  }

  /** It judges by this client's copy, so two calls at once make two effects. */
  async toggleStatusEffect(id, { active, overlay = false } = {}) {
    if (!STATUSES[id]) throw new Error(`There is no status "${id}"`);
    const marks = this.effects.filter(({ statuses }) => statuses.has(id)).map((effect) => effect.id);
    const isWanted = active ?? marks.length === 0;
    if (isWanted === marks.length > 0) return;
    const mark = { name: STATUSES[id], statuses: [id], flags: { core: { overlay } } };
    if (isWanted) await this.createEmbeddedDocuments("ActiveEffect", [mark]);
    else await this.deleteEmbeddedDocuments("ActiveEffect", marks);
  }

  getDependentTokens() {
    if (this.isToken) return [this.token];
    return game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => token.actorId === this.id));
  }

  _refreshTokens() {
    if (this.isToken || this.pack) return;
    for (const token of this.getDependentTokens()) token._refreshActor()?.render();
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const current = getProperty(this.system, attribute);
    const wanted = isDelta ? (isBar ? current.value : current) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), current.max) }
      : { [`system.${attribute}`]: wanted };
    const isAllowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return isAllowed ? this.update(updates) : this;
  }
}

export class Item extends Document {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  static _admit(data, context) {
    const source = super._admit(data, context);
    source.img ??= this.implementation.getDefaultArtwork(source).img;
    return source;
  }

  get actor() {
    return this.parent;
  }

  get isOwned() {
    return this.isEmbedded;
  }

  getRollData() {
    return this.system;
  }
}
