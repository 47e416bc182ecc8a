import { announceSetting } from "../core/settings.js";
import { documentClassOf, game } from "../core/state.js";
import { Document } from "./document.js";

export class Folder extends Document {
  static documentName = "Folder";

  /** Index rows, for a folder in a pack. */
  get contents() {
    if (this.pack) return this.compendium.index.filter(({ folder }) => folder === this.id);
    return game.collections.get(this.type).filter(({ _source }) => _source.folder === this.id);
  }
}

export class Macro extends Document {
  static documentName = "Macro";

  static _admit(data, context) {
    return super._admit({ ...data, author: data.author ?? game.userId }, context);
  }

  get author() {
    return game.users.get(this._source.author) ?? null;
  }

  set author(_id) {}

  get isAuthor() {
    return this._source.author === game.userId;
  }

  async execute(scope = {}) {
    const ChatMessage = documentClassOf("ChatMessage");
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    if (!game.user.can("MACRO_SCRIPT")) throw new Error("You may not run script macros");
    const { character } = game.user;
    const names = { speaker, actor: character, token: null, character, scope, ...scope };
    const script = `return async function (${Object.keys(names).join()}) {{${this.command}\n}}`;
    // oxlint-disable-next-line typescript/no-implied-eval -- A macro is a script that a user wrote.
    return new Function(script)().apply(this, Object.values(names));
  }
}

export class Setting extends Document {
  static documentName = "Setting";

  prepareBaseData() {
    this.value = JSON.parse(this._source.value);
  }

  _onCreate() {
    this._onUpdate();
  }

  _onUpdate() {
    if (this.user === null || this.user === game.userId) announceSetting(this.key);
  }
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
}

export class RollTable extends Document {
  static documentName = "RollTable";
}

export class TableResult extends Document {
  static documentName = "TableResult";
}
