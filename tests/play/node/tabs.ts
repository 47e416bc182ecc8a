import type { Page } from "@playwright/test";
import type { Host } from "../../host/server/host.ts";
import { seededRandom } from "../random.ts";
import type { Tabs } from "../tabs.ts";
import { NodeTab } from "./tab.ts";

const MAX_ROUNDS = 500;
const UNCAUGHT = ["uncaughtException", "unhandledRejection"] as const;

/** Pages in this process, with no browser. */
export class NodeTabs implements Tabs {
  readonly loading = new Set<Promise<unknown>>();
  readonly #host: Host;
  readonly #report: (user: string, fault: string) => void;
  readonly #seed: string;
  #loads = 0;
  readonly #storages = new Map<string, Map<string, string>>();
  readonly #tabs: NodeTab[] = [];
  readonly #restores: (() => void)[];

  constructor(host: Host, report: (user: string, fault: string) => void, seed: string) {
    this.#seed = seed;
    this.#host = host;
    this.#report = report;
    this.#restores = UNCAUGHT.map((event) => this.#listenFor(event));
  }

  async open(user: string): Promise<Page> {
    if (!this.#storages.has(user)) this.#storages.set(user, new Map());
    const tab = new NodeTab({
      host: this.#host,
      user,
      storage: this.#storages.get(user)!,
      report: (fault) => this.#report(user, fault),
      newRandom: () => seededRandom(`${this.#seed} ${++this.#loads}`),
      catchUp: () => this.#catchUp(),
    });
    this.#tabs.push(tab);
    await tab.reload();
    return tab as unknown as Page;
  }

  async close(): Promise<void> {
    await Promise.all(this.#tabs.map((tab) => tab.close()));
    for (const restore of this.#restores) restore();
  }

  /** In a browser, pages have time to answer one gesture before the next. Here they are given it. */
  async #catchUp(): Promise<void> {
    let previous = "";
    for (let round = 0; round < MAX_ROUNDS; round += 1) {
      const open = this.#tabs.filter((tab) => !tab.isClosed() && tab.window.game?.ready);
      const counts = (await Promise.all(open.map((tab) => tab.window.standIn.quiet()))).join();
      if (counts === previous) return;
      previous = counts;
    }
    throw new Error("The table never settles: something writes or redraws in a loop");
  }

  /** What a page leaves uncaught reaches this process, where it must count as a fault that a test can expect. */
  #listenFor(event: string): () => void {
    const emitter: NodeJS.EventEmitter = process;
    const others = emitter.listeners(event) as (() => void)[];
    const listener = (error: any) => this.#report("Someone", `Uncaught ${error?.stack ?? error}`);
    emitter.removeAllListeners(event).on(event, listener);
    return () => others.reduce((it, other) => it.on(event, other), emitter.off(event, listener));
  }
}
