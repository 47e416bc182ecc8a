/** A stored document. The server never runs system code, so it knows no shape beyond `_id`. */
export type Source = Record<string, any>;

export type Generation = 13 | 14;

export interface WriteRequest {
  action: "create" | "update" | "delete";
  type: string;
  parentUuid?: string;
  pack?: string;
  /** Whole documents, diffs with an `_id`, or bare `{_id}`. A deleted key travels as `-=key`. */
  data: Source[];
  options: Source;
}

export const VERSIONS = { 13: "13.351", 14: "14.366" };

/** In the order that a client builds them. */
export const WORLD_COLLECTIONS: Record<string, string> = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  JournalEntry: "journal",
  RollTable: "tables",
  Macro: "macros",
  ChatMessage: "messages",
};

/** Parent type, then child type, then the field that holds the children. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
  Scene: { Token: "tokens" },
};

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  let id = "";
  while (id.length < length) id += ID_LETTERS[Math.floor(Math.random() * ID_LETTERS.length)];
  return id;
}
