import { LEVELS } from "../../common/permissions.ts";
import { drawMessage, exportMessage } from "../applications/chat-card.js";
import { Roll } from "../core/dice.js";
import { fault } from "../core/faults.js";
import { game, isV14 } from "../core/state.js";
import { Document } from "./document.js";

export const ROLL_MODES = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };
export const MESSAGE_MODES = { public: "public", gm: "gm", blind: "blind", self: "self", ic: "public" };

/** `applyRollMode` on V13 and `applyMode` on V14. Each knows only its own names. */
export function applyMode(data, mode) {
  const [modes, setting] = isV14() ? [MESSAGE_MODES, "messageMode"] : [ROLL_MODES, "rollMode"];
  const usesCurrent = isV14() ? mode === undefined : mode === "roll";
  const audience = modes[usesCurrent ? game.settings.get("core", setting) : mode];
  if (!audience) fault(`"${mode}" is not a mode on V${game.release.generation}`);
  if (audience === "self") data.whisper = [game.userId];
  else if (audience === "public") data.whisper = [];
  else if (!data.whisper?.length) data.whisper = game.users.filter((user) => user.isGM).map(({ id }) => id);
  data.blind = audience === "blind";
  return data;
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static _admit(data, context) {
    return super._admit({ ...data, author: data.author ?? game.userId }, context);
  }

  static getSpeaker({ actor, token = actor?.token, alias } = {}) {
    const speaking = actor ?? token?.actor ?? game.user.character;
    return {
      scene: token?.parent?.id ?? null,
      token: token?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? token?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor } = {}) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  get author() {
    return game.users.get(this._source.author) ?? null;
  }

  set author(_id) {}

  get alias() {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get isAuthor() {
    return this._source.author === game.userId;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  get visible() {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible() {
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  get _ownership() {
    return { [this._source.author]: LEVELS.OWNER };
  }

  prepareData() {
    this.rolls = this._source.rolls.map((text) => Roll.fromJSON(text));
    super.prepareData();
  }

  async _preCreate(data, options, user) {
    const [own, foreign] = isV14() ? ["messageMode", "rollMode"] : ["rollMode", "messageMode"];
    if (foreign in options) fault(`The option ${foreign} does not belong to V${game.release.generation}`);
    if (options[own]) this.updateSource(applyMode({ whisper: this.whisper }, options[own]));
    return super._preCreate(data, options, user);
  }

  async renderHTML() {
    return drawMessage(this);
  }

  export() {
    return exportMessage(this);
  }
}
