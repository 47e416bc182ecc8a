import { pick } from "es-toolkit";
import { syntheticSource } from "../../common/delta.ts";
import { fault } from "../core/faults.js";
import { Hooks } from "../core/hooks.js";
import { documentClassOf, game, isV14, ui } from "../core/state.js";
import { hide } from "../data/model.js";
import { Document } from "./document.js";
import { FIRST_LEVEL, tokenKeys } from "./schemas.js";

/** The part of a canvas token that needs no canvas. */
class Token {
  controlled = false;

  constructor(document) {
    this.document = document;
  }

  get id() {
    return this.document.id;
  }

  get name() {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get isTargeted() {
    return game.user.targets.has(this);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    if (releaseOthers) game.user.targets.clear();
    if (targeted) game.user.targets.add(this);
    else game.user.targets.delete(this);
    Hooks.callAll("targetToken", game.user, this, targeted);
    void ui.scene?.render();
  }

  control() {
    for (const token of this.document.parent.tokens) token.object.controlled = token.object === this;
    Hooks.callAll("controlToken", this, true);
    void ui.scene?.render();
  }
}

export class TokenDocument extends Document {
  static documentName = "Token";

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (!this._synthetic) {
      const source = syntheticSource(this.baseActor._source, this._source.delta);
      hide(this, { _synthetic: new (documentClassOf("Actor"))(source, { parent: this, isStored: true }) });
    }
    return this._synthetic;
  }

  get isLinked() {
    return Boolean(this.actorLink);
  }

  /** Only tokens on the viewed scene are drawn. */
  get object() {
    if (!this._object) hide(this, { _object: new Token(this) });
    return this.parent === game.scenes.viewed ? this._object : null;
  }

  get _ownership() {
    return this.actor?._ownership;
  }

  _initialize() {
    super._initialize();
    this._refreshActor();
  }

  _refreshActor() {
    if (!this.baseActor) return undefined;
    this._synthetic?._adopt(syntheticSource(this.baseActor._source, this._source.delta));
    return this._synthetic;
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    game.user.targets.delete(this._object);
    for (const app of Object.values(this._synthetic?.apps ?? {})) void app.close();
  }
}

let viewedLevelId;

/** What the global `canvas` tells without drawing. With the canvas off it has no scene. */
export const describeCanvas = () => ({
  get scene() {
    return game.settings.get("core", "noCanvas") ? null : (game.scenes.viewed ?? null);
  },
  get level() {
    if (!isV14()) fault("The canvas has no level on V13");
    if (!this.scene) return null;
    const level = this.scene.levels.find(({ _id }) => _id === viewedLevelId);
    return level ? { id: level._id, elevation: { base: level.elevation.bottom } } : FIRST_LEVEL;
  },
});

export class Scene extends Document {
  static documentName = "Scene";

  /** A new scene's default size, with its padding. */
  get dimensions() {
    return { width: 6000, height: 4600, size: 100 };
  }

  /** Only one scene is active at a time. */
  async #standOthersDown() {
    const { active } = game.scenes;
    if (active && active !== this) await active.update({ active: false });
  }

  async _preCreate(data, options, user) {
    if (data.active) await this.#standOthersDown();
    return super._preCreate(data, options, user);
  }

  async _preUpdate(changes, options, user) {
    if (changes.active) await this.#standOthersDown();
    return super._preUpdate(changes, options, user);
  }

  async view({ level } = {}) {
    Hooks.callAll("canvasTearDown");
    game.scenes.viewedId = this.id;
    viewedLevelId = level;
    game.user.targets.clear();
    await ui.scene?.render();
    Hooks.callAll("canvasReady");
    return this;
  }
}

/** What dropping an actor on the canvas does. The first drop also makes the scene. */
export async function placeToken(dropped, scene = game.scenes.viewed) {
  const actor = dropped.pack
    ? await game.actors.importFromCompendium(dropped.compendium, dropped.id)
    : dropped;
  const parent = scene ?? (await documentClassOf("Scene").create({ name: "Scene", active: true }));
  const data = { ...pick(actor._source.prototypeToken, tokenKeys()), actorId: actor.id };
  return (await parent.createEmbeddedDocuments("Token", [data]))[0];
}
