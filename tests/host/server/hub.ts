import { getProperty } from "../common/changes.ts";
import { holds, ROLES } from "../common/permissions.ts";
import { type Generation, type Source, VERSIONS, type WriteRequest } from "../common/protocol.ts";
import { Scheduler } from "./scheduler.ts";
import type { World } from "./world.ts";
import { performWrite } from "./writes.ts";

/** A two-way channel of JSON text: a socket for a browser, or two functions for a simulation. */
export interface Line {
  send(text: string): void;
  close(): void;
}

interface Client {
  id: number;
  line: Line;
  userId: string;
}

type Reply = (answer: { result?: unknown; error?: string }) => void;

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

function satisfies(source: Source, query: Source): boolean {
  return Object.entries(query).every(([key, wanted]) =>
    key.endsWith("__in")
      ? wanted.includes(getProperty(source, key.slice(0, -4)))
      : getProperty(source, key) === wanted,
  );
}

/** The game server, with no network in it. */
export class Hub {
  readonly scheduler = new Scheduler();
  readonly world: World;
  readonly generation: Generation;
  readonly #clients = new Set<Client>();
  readonly #queries = new Map<number, { userId: string; reply: Reply }>();
  #serial = 0;

  constructor(world: World, generation: Generation) {
    this.world = world;
    this.generation = generation;
  }

  connect(line: Line): { receive(text: string): void; disconnect(): void } {
    const client: Client = { id: ++this.#serial, line, userId: "" };
    const receive = (text: string) => {
      const { id, name, payload } = JSON.parse(text);
      if (client.userId && !this.#clients.has(client)) return;
      const reply: Reply = (answer) => {
        if (!client.userId || this.#clients.has(client)) line.send(JSON.stringify({ id, ...answer }));
      };
      try {
        if (name === "write") this.#write(client, payload, reply);
        else if (name === "query") this.#query(client, payload, reply);
        else reply({ result: this.#answer(client, name, payload) });
      } catch (error) {
        reply({ error: messageOf(error) });
      }
    };
    return { receive, disconnect: () => this.#leave(client) };
  }

  /** Cuts off every tab of one user. */
  disconnect(userName: string): void {
    for (const client of this.#tabsOf(this.world.userNamed(userName)?._id)) this.#cutOff(client);
  }

  isConnected(userId: string): boolean {
    return this.#tabsOf(userId).length > 0;
  }

  #tabsOf(userId: string): Client[] {
    return [...this.#clients].filter((client) => client.userId === userId);
  }

  #userOf(client: Client): Source {
    const user = this.world.collection("User").get(client.userId);
    if (!user) throw new Error("Your user no longer exists");
    return user;
  }

  #broadcast(sender: Client, event: string, payload: unknown): void {
    const text = JSON.stringify({ event, payload });
    for (const client of this.#clients) if (client !== sender) client.line.send(text);
  }

  #cutOff(client: Client): void {
    this.#leave(client);
    client.line.close();
  }

  #leave(client: Client): void {
    if (!this.#clients.delete(client) || this.#tabsOf(client.userId).length > 0) return;
    this.#broadcast(client, "presence", { userId: client.userId, active: false });
    for (const [id, { userId }] of this.#queries) {
      if (userId === client.userId) this.#finishQuery(id, { error: "The queried user has disconnected" });
    }
  }

  #join(client: Client, userName: string): Source {
    const user = this.world.userNamed(userName);
    if (!user) throw new Error(`There is no user named ${userName}`);
    client.userId = user._id;
    if (this.#tabsOf(user._id).length === 0)
      this.#broadcast(client, "presence", { userId: user._id, active: true });
    this.#clients.add(client);
    return {
      userId: user._id,
      generation: this.generation,
      manifest: this.world.system.manifest,
      activeUserIds: [...this.#clients].map(({ userId }) => userId),
      documents: this.world.documents,
      packs: [...this.world.packs.values()].map((pack) => this.world.describePack(pack)),
    };
  }

  #answer(client: Client, name: string, payload: Source): unknown {
    switch (name) {
      case "join":
        return this.#join(client, payload.user);
      case "ping":
        return null;
      case "queryAnswer":
        return this.#finishQuery(payload.queryId, payload.answer);
      case "emit": {
        const { socket, id } = this.world.system.manifest;
        if (!socket || payload.channel !== `system.${id}`) return null;
        return this.#broadcast(client, "emit", { ...payload, senderId: client.userId });
      }
      case "readPack":
        return this.#readPack(client, payload);
      case "savePack":
        return this.#savePack(client, payload);
      case "deletePack":
        return this.#deletePack(client, payload.pack);
      default:
        throw new Error(`Unknown request ${name}`);
    }
  }

  #readPack(client: Client, { pack: id, kind, fields, query }: Source): Source[] {
    const pack = this.world.pack(id);
    const found =
      kind === "index"
        ? this.world.index(pack, fields)
        : [...pack.documents.values()].filter((source) => satisfies(source, query));
    this.scheduler.packReads.push({ user: this.#userOf(client).name, pack: id, kind, count: found.length });
    return found;
  }

  #savePack(client: Client, { pack: id, metadata, locked, ownership }: Source): Source {
    if (this.#userOf(client).role < ROLES.ASSISTANT)
      throw new Error("Only a GM may create or configure a pack");
    const pack = id ? this.world.pack(id) : this.world.addPack(metadata);
    pack.locked = locked ?? pack.locked;
    if (ownership) pack.metadata.ownership = ownership;
    const description = this.world.describePack(pack);
    this.#broadcast(client, "pack", description);
    return description;
  }

  #deletePack(client: Client, id: string): string {
    if (this.#userOf(client).role < ROLES.ASSISTANT || this.world.pack(id).metadata.packageType !== "world")
      throw new Error("Only a GM may delete a pack, and only one of the world's");
    this.world.packs.delete(id);
    this.#broadcast(client, "packDeleted", id);
    return id;
  }

  #write(client: Client, request: WriteRequest, reply: Reply): void {
    const user = this.#userOf(client);
    const land = () => {
      try {
        performWrite(this.world, VERSIONS[this.generation], this.#userOf(client), request);
      } catch (error) {
        reply({ error: messageOf(error) });
        return false;
      }
      const result = { ...request, userId: user._id };
      reply({ result });
      this.#broadcast(client, "write", result);
      return true;
    };
    void this.scheduler.submit(
      { ...request, user: user.name, client: client.id, outcome: "waiting" },
      { land, refuse: (error) => reply({ error }), disconnect: () => this.#cutOff(client) },
    );
  }

  /** Every tab of the user runs the handler, and the first answer wins. */
  #query(client: Client, { userId, ...query }: Source, reply: Reply): void {
    if (!holds(this.#userOf(client), "QUERY_USER", this.world.grants))
      throw new Error("You may not query users");
    const tabs = this.#tabsOf(userId);
    if (tabs.length === 0) throw new Error(`User [${userId}] is not active`);
    const queryId = ++this.#serial;
    this.#queries.set(queryId, { userId, reply });
    const text = JSON.stringify({ event: "query", payload: { ...query, queryId, senderId: client.userId } });
    for (const tab of tabs) tab.line.send(text);
  }

  #finishQuery(queryId: number, answer: Parameters<Reply>[0]): void {
    this.#queries.get(queryId)?.reply(answer);
    this.#queries.delete(queryId);
  }
}
