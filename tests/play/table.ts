import { setTimeout as delay } from "node:timers/promises";
import { type Browser, type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { type Host, startHost } from "../host/server/host.ts";
import type { WorldSnapshot } from "../host/server/world.ts";
import { ROLES } from "../host/common/permissions.ts";
import type { Generation } from "../host/common/protocol.ts";

export interface TableOptions {
  generation: Generation;
  systemDir: string;
  /**
   * A browser module that builds the world. Tests share one run of it, unless they also give a `world` or a
   * `systemDir`: then it runs when the first user joins.
   */
  setup: string | undefined;
  world: WorldSnapshot | undefined;
  profile: string | undefined;
  routePrefix: string | undefined;
}

const BUILD = process.env.SYSTEM_DIR ?? "dist";
const MAX_SETTLE_ROUNDS = 500;
const LONGEST_LOAD_MS = 5000;

/** One host and the browsers around it. */
export class Table {
  readonly host: Host;
  readonly generation: Generation;
  /** Everything that went wrong on any page, expected or not. */
  readonly faults: string[] = [];
  readonly #browser: Browser;
  readonly #contexts = new Map<string, BrowserContext>();
  readonly #pages = new Set<Page>();
  readonly #expected: RegExp[] = [];
  /** A page cannot count its own `import()` calls, so the scripts on their way are watched from outside. */
  readonly #scripts = new Set<Promise<unknown>>();

  constructor(browser: Browser, host: Host, generation: Generation) {
    this.#browser = browser;
    this.host = host;
    this.generation = generation;
  }

  /** Joining twice under one name opens a second tab of the same browser. */
  async join(userName: string): Promise<Page> {
    if (!this.host.world.userNamed(userName)) throw new Error(`There is no user named ${userName}`);
    const context = this.#contexts.get(userName) ?? (await this.#openBrowser(userName));
    const page = await context.newPage();
    await page.goto(`${this.host.url}/?user=${encodeURIComponent(userName)}`);
    await this.#ready(page);
    return page;
  }

  /** Pages that are already open learn of the user when they reload. */
  addUser(name: string, role: keyof typeof ROLES): void {
    this.host.world.seed("User", [{ name, role: ROLES[role] }]);
  }

  async reload(page: Page): Promise<void> {
    this.#pages.delete(page);
    await page.reload();
    await this.#ready(page);
  }

  /** Resolves once the other pages know. */
  async leave(page: Page): Promise<void> {
    this.#pages.delete(page);
    await page.evaluate("standIn.leave()");
    await page.close();
    await this.settled();
  }

  /** Queues the faces of this page's next six-sided dice. */
  async dice(page: Page, ...faces: number[]): Promise<void> {
    await page.evaluate(`standIn.queueDice(${JSON.stringify(faces)})`);
  }

  /** Waits for a round in which no write is in flight and no page has done anything. Held writes stay held. */
  async settled(): Promise<void> {
    let previous = "";
    for (let round = 0; round < MAX_SETTLE_ROUNDS; round += 1) {
      await Promise.all([this.host.scheduler.idle(), ...this.#scripts]);
      const pages = [...this.#pages].filter((page) => !page.isClosed());
      const counts = await Promise.all(pages.map((page) => page.evaluate<number>("standIn.quiet()")));
      const current = `${this.host.scheduler.isIdle} ${counts.join()} ${this.#scripts.size}`;
      if (current === previous && this.host.scheduler.isIdle) return;
      previous = current;
    }
    throw new Error("The table never settles: something writes or redraws in a loop");
  }

  /** Excuses the faults that match, and fails the test if there are none. */
  expectFault(pattern: RegExp): void {
    this.#expected.push(pattern);
  }

  async finish(): Promise<void> {
    try {
      await this.settled();
      const unexpected = this.faults.filter(
        (fault) => !this.#expected.some((pattern) => pattern.test(fault)),
      );
      const unmet = this.#expected.filter((pattern) => !this.faults.some((fault) => pattern.test(fault)));
      expect(unexpected, "faults on the table").toEqual([]);
      expect(unmet, "faults that were expected and did not happen").toEqual([]);
    } finally {
      await Promise.all([...this.#contexts.values()].map((context) => context.close()));
      await this.host.close();
    }
  }

  async #openBrowser(userName: string): Promise<BrowserContext> {
    const context = await this.#browser.newContext();
    const record = (text: string) => this.faults.push(`${userName}: ${text}`);
    context.on("weberror", (event) => record(`Uncaught ${event.error().stack || event.error().message}`));
    context.on("console", (message) => {
      if (message.type() !== "error") return;
      const isLoadFailure = message.text().startsWith("Failed to load");
      record(isLoadFailure ? `${message.text()} ${message.location().url}` : message.text());
    });
    context.on("request", (request) => {
      if (request.resourceType() !== "script") return;
      // Nothing more is heard of some requests whose page has gone.
      this.#scripts.add(
        Promise.race([request.sizes().catch(() => {}), delay(LONGEST_LOAD_MS, null, { ref: false })]),
      );
    });
    this.#contexts.set(userName, context);
    return context;
  }

  async #ready(page: Page): Promise<void> {
    await page.evaluate("standIn.ready");
    this.#pages.add(page);
    await this.settled();
  }
}

const builtWorlds = new Map<string, WorldSnapshot>();

/** What a setup module leaves behind. It runs once a worker, and each test starts from a copy. */
async function builtWorld(browser: Browser, generation: Generation, setup: string): Promise<WorldSnapshot> {
  const key = `${setup} ${generation}`;
  if (!builtWorlds.has(key)) {
    const table = new Table(browser, await startHost({ system: BUILD, generation, setup }), generation);
    await table.join("Director").finally(() => table.finish());
    builtWorlds.set(key, table.host.world.snapshot());
  }
  return builtWorlds.get(key)!;
}

export const test = base.extend<TableOptions & { table: Table }>({
  generation: [13, { option: true }],
  systemDir: [BUILD, { option: true }],
  setup: [undefined, { option: true }],
  world: [undefined, { option: true }],
  profile: [undefined, { option: true }],
  routePrefix: [undefined, { option: true }],
  table: async ({ browser, generation, systemDir, setup, world, profile, routePrefix }, use) => {
    const isUsual = setup && !world && !profile && systemDir === BUILD;
    const start = isUsual ? { world: await builtWorld(browser, generation, setup) } : { setup, world };
    const host = await startHost({ system: systemDir, generation, profile, routePrefix, ...start });
    const table = new Table(browser, host, generation);
    await use(table);
    await table.finish();
  },
});

export { expect };
