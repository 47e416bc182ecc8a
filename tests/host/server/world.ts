import { deepClone, getProperty, setProperty } from "../common/changes.ts";
import { type Grants, ROLES } from "../common/permissions.ts";
import { randomID, type Source, WORLD_COLLECTIONS } from "../common/protocol.ts";
import type { StoredPack, System } from "./system.ts";

export interface WorldSnapshot {
  /** By document name: `Actor`, `ChatMessage`, `Setting`... */
  documents: Record<string, Source[]>;
  /** World packs only: a system's own come from its folder. */
  packs: StoredPack[];
}

export interface UserSpec {
  name: string;
  role: keyof typeof ROLES;
}

export type Pack = Omit<StoredPack, "documents"> & { documents: Map<string, Source> };

export const DEFAULT_USERS: UserSpec[] = [
  { name: "Director", role: "GAMEMASTER" },
  ...[1, 2, 3, 4].map((seat) => ({ name: `Player ${seat}`, role: "PLAYER" as const })),
];

/** Foundry gives an empty world this scene, unless its GM has finished the welcome tour. */
const WELCOME_SCENE = { _id: "NUEDEFAULTSCENE0", name: "Welcome", active: true, tokens: [] };

const NEW_WORLD: WorldSnapshot = { documents: { Scene: [WELCOME_SCENE] }, packs: [] };

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

const byId = (documents: Source[]) => new Map(documents.map((source) => [source._id as string, source]));
const withId = (source: Source) => ({ ...deepClone(source), _id: source._id ?? randomID() });

/** Everything that a reload keeps. */
export class World {
  readonly system: System;
  readonly packs = new Map<string, Pack>();
  readonly #collections = new Map<string, Map<string, Source>>();

  constructor(system: System, users: UserSpec[], snapshot: WorldSnapshot = NEW_WORLD) {
    this.system = system;
    this.restore(snapshot);
    const missing = users.filter(({ name }) => !this.userNamed(name));
    this.seed(
      "User",
      missing.map(({ name, role }) => ({ name, role: ROLES[role] })),
    );
  }

  collection(type: string): Map<string, Source> {
    const collection = this.#collections.get(type);
    if (!collection) throw new Error(`The stand-in stores no ${type} documents`);
    return collection;
  }

  pack(id: string): Pack {
    const pack = this.packs.get(id);
    if (!pack) throw new Error(`There is no pack ${id}`);
    return pack;
  }

  userNamed(name: string): Source | undefined {
    return [...this.collection("User").values()].find((user) => user.name === name);
  }

  get grants(): Grants {
    const setting = [...this.collection("Setting").values()].find(({ key }) => key === "core.permissions");
    return JSON.parse(setting?.value ?? "{}");
  }

  /** Stores documents unchecked and unannounced: clients see them when they next load. */
  seed(type: string, documents: Source[]): string[] {
    const stored = documents.map(withId);
    for (const source of stored) this.collection(type).set(source._id, source);
    return stored.map(({ _id }) => _id);
  }

  addPack(declared: Source, documents: Source[] = []): Pack {
    const id = `world.${declared.name}`;
    if (this.packs.has(id)) throw new Error(`The pack ${id} already exists`);
    const metadata = { label: declared.name, ...declared, id, packageType: "world", packageName: "world" };
    this.packs.set(id, { metadata, locked: false, folders: [], documents: byId(documents.map(withId)) });
    return this.pack(id);
  }

  index(pack: Pack, extraFields: string[] = []): Source[] {
    return [...pack.documents.values()].map((source) => {
      const entry = {};
      for (const field of [...INDEX_FIELDS, ...extraFields]) {
        const value = getProperty(source, field);
        if (value !== undefined) setProperty(entry, field, value);
      }
      return entry;
    });
  }

  describePack(pack: Pack): Source {
    return { metadata: pack.metadata, locked: pack.locked, folders: pack.folders, index: this.index(pack) };
  }

  get documents(): WorldSnapshot["documents"] {
    return Object.fromEntries([...this.#collections].map(([type, stored]) => [type, [...stored.values()]]));
  }

  snapshot(): WorldSnapshot {
    const packs = [...this.packs.values()]
      .filter(({ metadata }) => metadata.packageType === "world")
      .map((pack) => ({ ...pack, documents: [...pack.documents.values()] }));
    return deepClone({ documents: this.documents, packs });
  }

  restore(snapshot: WorldSnapshot): void {
    const { documents, packs } = deepClone(snapshot);
    for (const type of ["Setting", ...Object.keys(WORLD_COLLECTIONS)]) {
      this.#collections.set(type, byId(documents[type] ?? []));
    }
    this.packs.clear();
    for (const pack of [...deepClone(this.system.packs), ...packs]) {
      this.packs.set(pack.metadata.id, { ...pack, documents: byId(pack.documents) });
    }
  }
}
