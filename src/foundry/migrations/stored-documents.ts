// Documents of any kind, as they are stored. The community types describe only today's format, and one kind of
// document at a time. So every cast in this file gives Foundry's documents the few members that an upgrade uses.
import { lacks } from "../declined.ts";
import type { Data } from "../document-calls.ts";
import { replacing, replacingOptions } from "../versions.ts";

export interface StoredDocument {
  readonly id: string;
  readonly uuid: string;
  readonly name?: string;
  readonly _source: { readonly system: Data };
  readonly items?: Iterable<StoredDocument>;
}

export interface Delta {
  readonly system?: Data | null;
  readonly items?: readonly Delta[];
}

interface Updatable {
  update(data: Data, options: Data): Promise<unknown>;
}

export interface StoredToken extends Updatable {
  readonly uuid: string;
  readonly name: string;
  readonly actorId: string | null;
  readonly actor: { readonly uuid: string; readonly isToken: boolean } | null;
  readonly _source: { readonly delta?: Delta | null };
}

export interface StoredPack {
  readonly title: string;
  readonly collection: string;
  readonly locked: boolean;
  configure(settings: { locked: boolean }): Promise<unknown>;
  getIndex(options: { fields: string[] }): Promise<{ contents: { system?: Data }[] }>;
  getDocuments(): Promise<StoredDocument[]>;
}

export const storedSystemOf = (actor: Actor.Implementation): Data =>
  (actor as unknown as StoredDocument)._source.system;

/** It was upgraded as it was read, and is still stored in an older format. */
export const isUnsaved = (actor: Actor.Implementation): boolean => Boolean(storedSystemOf(actor)["unsaved"]);

export const isInFormat1 = (actor: Actor.Implementation): boolean => storedSystemOf(actor)["unsaved"] === 1;

export const worldActors = (): StoredDocument[] => game.actors.contents as unknown as StoredDocument[];

export const worldItems = (): StoredDocument[] => game.items.contents as unknown as StoredDocument[];

export const worldCards = (): StoredDocument[] =>
  game.messages.filter(({ type }) => (type as string) === "card") as unknown as StoredDocument[];

export const worldTokens = (): StoredToken[] =>
  game.scenes.contents.flatMap((scene) => scene.tokens.contents) as unknown as StoredToken[];

export const worldPacks = (): StoredPack[] =>
  game.packs.filter(
    ({ metadata, documentName }) =>
      metadata.packageType === "world" && ["Actor", "Item"].includes(documentName),
  ) as unknown as StoredPack[];

type SavedThroughClass = StoredDocument & {
  readonly parent: unknown;
  readonly pack: string | null;
  readonly constructor: { updateDocuments(updates: Data[], operation: Data): Promise<unknown> };
};

/** One request, for documents of one collection. */
export async function replaceSystems(
  documents: readonly StoredDocument[],
  systemOf: (document: StoredDocument) => Data,
): Promise<void> {
  const [first] = documents as readonly SavedThroughClass[];
  if (!first) return;
  const updates = documents.map((document) => ({
    _id: document.id,
    ...replacing({ system: systemOf(document) }),
  }));
  const operation = { ...replacingOptions(), parent: first.parent, pack: first.pack };
  await first.constructor.updateDocuments(updates, operation);
}

/** Only a replacing write is let through to an unsaved actor. Each field must be given whole. */
export async function replaceFields(actor: Actor.Implementation, fields: Data): Promise<void> {
  await (actor as unknown as Updatable).update(replacing(fields), replacingOptions());
}

/** For a change that the upgrade must not go on without. A module's veto would otherwise pass unnoticed. */
export async function updateToken(token: TokenDocument.Implementation, data: Data): Promise<void> {
  await (token as unknown as Updatable).update(data, {});
  if (lacks(token._source, data)) throw new Error(`The token ${token.uuid} was not changed`);
}
