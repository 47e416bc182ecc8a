import { deepClone, mergeChanges } from "../../common/changes.ts";
import { isV14 } from "../core/state.js";
import {
  ArrayField,
  BooleanField,
  DataField,
  NumberField,
  ObjectField,
  StringField,
} from "../data/fields.js";

/** A core object whose inner keys the stand-in fills in but does not police. */
class LooseField extends ObjectField {
  _clean(value) {
    return mergeChanges(deepClone(this.filled ?? {}), super._clean(value));
  }
}

class IdField extends StringField {
  static defaults = { required: true, nullable: true };

  _clean(value) {
    return value.id ?? (value || null);
  }

  _check(value) {
    return !/^[A-Za-z0-9]{16}$/.test(value) && "must be an id of 16 letters and digits";
  }
}

class RollField extends StringField {
  _clean(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  _check(value) {
    return !JSON.parse(value).evaluated && "must be an evaluated roll";
  }
}

/** Cleaned by the document, which knows the model or class of what is inside. */
class DeferredField extends DataField {
  _clean(value) {
    return value;
  }
}

const id = () => new IdField();
const loose = (filled) => new LooseField({ filled });
const text = (initial = "") => new StringField({ required: true, initial });
const name = () => new StringField({ required: true, blank: false });
const optional = () => new StringField({ required: true, nullable: true });
const number = (initial = 0) => new NumberField({ required: true, nullable: false, initial });
const list = (element = new DataField()) => new ArrayField(element);
const deferred = () => new DeferredField();

/** On V14 every scene has this level, and a token that is given no other is put on it. */
export const FIRST_LEVEL = { id: "defaultLevel0000", elevation: { base: 0 } };

const STATS = { compendiumSource: null, duplicateSource: null, createdTime: null, modifiedTime: null };
const TOKEN_LOOKS = () => ({
  actorLink: false,
  disposition: -1,
  displayName: 0,
  displayBars: 0,
  texture: { src: null },
  bar1: { attribute: null },
  bar2: { attribute: null },
  sight: { enabled: false },
});

const common = () => ({ _id: id(), flags: loose(), _stats: loose(STATS) });
const listed = () => ({
  ...common(),
  name: name(),
  folder: id(),
  sort: number(),
  ownership: loose({ default: 0 }),
});
const subtyped = () => ({ ...listed(), type: name(), img: optional(), system: deferred(), effects: list() });
const extras = (...keys) => Object.fromEntries(keys.map((key) => [key, new DataField({ nullable: true })]));

export const SCHEMAS = {
  Actor: () => ({
    ...subtyped(),
    items: deferred(),
    effects: deferred(),
    prototypeToken: loose(TOKEN_LOOKS()),
  }),
  ActiveEffect: () => ({
    ...common(),
    name: name(),
    img: optional(),
    disabled: new BooleanField(),
    statuses: list(),
    system: loose(),
    ...(!isV14() && { changes: list() }),
  }),
  Item: subtyped,
  ChatMessage: () => ({
    ...common(),
    type: text("base"),
    system: deferred(),
    style: number(),
    author: id(),
    timestamp: new NumberField({ required: true, initial: () => Date.now() }),
    title: text(),
    flavor: text(),
    content: text(),
    speaker: loose({ scene: null, actor: null, token: null }),
    whisper: list(id()),
    blind: new BooleanField(),
    rolls: list(new RollField()),
    sound: optional(),
    emote: new BooleanField(),
  }),
  User: () => ({
    ...common(),
    name: name(),
    role: number(1),
    password: text(),
    avatar: optional(),
    color: text("#888888"),
    character: id(),
    hotbar: loose(),
  }),
  Folder: () => ({ ...listed(), type: name(), sorting: text("a"), color: optional(), description: text() }),
  Macro: () => ({
    ...listed(),
    type: text("chat"),
    author: id(),
    img: optional(),
    scope: text("global"),
    command: text(),
  }),
  JournalEntry: () => ({ ...listed(), pages: deferred(), categories: list() }),
  JournalEntryPage: () => ({
    ...common(),
    name: name(),
    type: text("text"),
    sort: number(),
    ownership: loose({ default: -1 }),
    title: loose({ show: true, level: 1 }),
    text: loose({ format: 1 }),
    ...extras("system", "image", "video", "src", "category"),
  }),
  RollTable: () => ({
    ...listed(),
    img: optional(),
    description: text(),
    formula: text(),
    results: deferred(),
    ...extras("replacement", "displayRoll"),
  }),
  TableResult: () => ({
    ...common(),
    type: text("text"),
    name: text(),
    description: text(),
    range: list(),
    ...extras("img", "weight", "drawn", "documentUuid"),
  }),
  Scene: () => ({
    ...listed(),
    active: new BooleanField(),
    tokens: deferred(),
    ...(isV14() && { levels: list() }),
  }),
  Token: () => ({
    ...common(),
    ...extras(...Object.keys(TOKEN_LOOKS()), "x", "y", "width", "height", "hidden", "lockRotation"),
    elevation: number(),
    ...(isV14() && { level: text(FIRST_LEVEL.id) }),
    name: text(),
    texture: loose({ src: null }),
    actorId: id(),
    delta: loose(),
  }),
  Setting: () => ({ ...common(), key: name(), value: optional(), user: id() }),
};

export const tokenKeys = () => Object.keys(SCHEMAS.Token());
