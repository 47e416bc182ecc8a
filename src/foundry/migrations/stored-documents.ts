// Documents of any kind, as they are stored. The community types cannot follow that, so it is cast here.
import type { Data } from "../document-calls.ts";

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

export interface StoredToken {
  readonly uuid: string;
  readonly name: string;
  readonly _source: { readonly delta?: Delta | null };
  update(data: Data, options: object): Promise<unknown>;
}

export interface StoredPack {
  readonly title: string;
  readonly collection: string;
  readonly locked: boolean;
  configure(settings: { locked: boolean }): Promise<unknown>;
  getIndex(options: { fields: string[] }): Promise<{ contents: { system?: Data }[] }>;
  getDocuments(): Promise<StoredDocument[]>;
}

/** Replaces instead of merging, and sends even what this client's upgraded copy already has. */
export const replacingOptions = (): object => ({ diff: false, recursive: false, noHook: true });

export const worldActors = (): StoredDocument[] => game.actors.contents as never;

export const worldItems = (): StoredDocument[] => game.items.contents as never;

export const worldCards = (): StoredDocument[] =>
  game.messages.filter(({ type }) => (type as string) === "card") as never;

export const worldTokens = (): StoredToken[] =>
  game.scenes.contents.flatMap((scene) => scene.tokens.contents) as never;

export const worldPacks = (): StoredPack[] =>
  game.packs.filter(
    ({ metadata, documentName }) =>
      metadata.packageType === "world" && ["Actor", "Item"].includes(documentName),
  ) as never;

/** One request, for documents of one collection. */
export async function replaceSystems(
  documents: readonly StoredDocument[],
  systemOf: (document: StoredDocument) => Data,
): Promise<void> {
  const [first] = documents as unknown as Item.Implementation[];
  if (!first) return;
  const updates = documents.map((document) => ({ _id: document.id, system: systemOf(document) }));
  const operation = { ...replacingOptions(), parent: first.parent, pack: first.pack };
  await (first.constructor as typeof Item).updateDocuments(updates as never, operation as never);
}
