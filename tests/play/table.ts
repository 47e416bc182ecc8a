import { randomUUID } from "node:crypto";
import { type Browser, test as base, expect as baseExpect, type Page } from "@playwright/test";
import { type Host, startHost } from "../host/server/host.ts";
import { seededRandom } from "./random.ts";
import type { WorldSnapshot } from "../host/server/world.ts";
import { ROLES } from "../host/common/permissions.ts";
import type { Generation } from "../host/common/protocol.ts";
import { SEED } from "../seed.ts";
import { BrowserTabs } from "./browser-tabs.ts";
import { NodeLocator } from "./node/locator.ts";
import { expectOfLocator } from "./node/matchers.ts";
import type { NodeTab } from "./node/tab.ts";
import { NodeTabs } from "./node/tabs.ts";
import type { Tabs } from "./tabs.ts";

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
  /** Runs the pages in this process, on a DOM with no layout, unless the test is tagged `@screen`. */
  inNode: boolean;
}

const BUILD = process.env.SYSTEM_DIR ?? "dist";
const MAX_SETTLE_ROUNDS = 500;

/** Playwright's `expect`, which also knows the locators of a page in Node. */
const withNodeLocators = <T extends object>(original: T): T =>
  new Proxy(original, {
    apply: (target: any, _, [subject, message]) =>
      subject instanceof NodeLocator ? expectOfLocator(subject, message) : target(subject, message),
    get: (target: any, key) => (key === "soft" ? withNodeLocators(target.soft) : target[key]),
  });

export const expect = withNodeLocators(baseExpect);

/** One host and its users' pages. With no browser, the pages are in Node. */
export class Table {
  readonly host: Host;
  readonly generation: Generation;
  /** Everything that went wrong on any page, expected or not. */
  readonly faults: string[] = [];
  readonly #tabs: Tabs;
  readonly #pages = new Set<Page>();
  readonly #expected: RegExp[] = [];

  /** Tables with the same `name` draw the same random numbers, so two that share a world need different ones. */
  constructor(browser: Browser | undefined, host: Host, generation: Generation, name: string = randomUUID()) {
    const seed = `${SEED} ${name}`;
    const report = (user: string, fault: string) => void this.faults.push(`${user}: ${fault}`);
    this.#tabs = browser ? new BrowserTabs(browser, host, report, seed) : new NodeTabs(host, report, seed);
    this.host = host;
    this.generation = generation;
  }

  /** Joining twice under one name opens a second tab of the same browser. */
  async join(userName: string): Promise<Page> {
    if (!this.host.world.userNamed(userName)) throw new Error(`There is no user named ${userName}`);
    const page = await this.#tabs.open(userName);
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
      await Promise.all([this.host.scheduler.idle(), ...this.#tabs.loading]);
      const pages = [...this.#pages].filter((page) => !page.isClosed());
      const counts = await Promise.all(pages.map((page) => page.evaluate<number>("standIn.quiet()")));
      const current = `${this.host.scheduler.isIdle} ${counts.join()} ${this.#tabs.loading.size}`;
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
      await this.#tabs.close();
      await this.host.close();
    }
  }

  async #ready(page: Page): Promise<void> {
    await page.evaluate("standIn.ready");
    this.#pages.add(page);
    await this.settled();
  }
}

/** The server runs in this process, and the ids that it draws decide what Quick start deals. */
export async function withSeededServer<T>(name: string, job: () => Promise<T>): Promise<T> {
  const { random } = Math;
  Math.random = seededRandom(`server ${SEED} ${name}`);
  return job().finally(() => (Math.random = random));
}

/** What a table holds after its Director has done something. */
export async function worldAfter(table: Table, prepare: (director: Page) => Promise<unknown>) {
  await table
    .join("Director")
    .then(prepare)
    .finally(() => table.finish());
  return table.host.world.snapshot();
}

/** A browser runs the setup module by itself, and a page in Node is told to. */
const runModule = (page: Page, file: string) => (page as unknown as NodeTab).runModule(file);

const builtWorlds = new Map<string, WorldSnapshot>();

/** What a setup module leaves behind. It runs once a worker, and each test starts from a copy. */
export async function builtWorld(browser: Browser | undefined, generation: Generation, setup: string) {
  const key = `${setup} ${generation}`;
  const build = async () => {
    const host = await startHost({ system: BUILD, generation, setup: browser && setup });
    const runSetup = async (director: Page) => browser ?? runModule(director, setup);
    return worldAfter(new Table(browser, host, generation, key), runSetup);
  };
  // With a seed of its own, so that it is the same whichever test comes first.
  if (!builtWorlds.has(key)) builtWorlds.set(key, await withSeededServer(key, build));
  return builtWorlds.get(key)!;
}

export const test = base.extend<TableOptions & { table: Table; seededServer: void }>({
  seededServer: [
    ({ generation }, use, { titlePath, repeatEachIndex }) =>
      withSeededServer(`${generation} ${titlePath.join()} ${repeatEachIndex}`, use),
    { auto: true },
  ],
  generation: [13, { option: true }],
  systemDir: [BUILD, { option: true }],
  setup: [undefined, { option: true }],
  world: [undefined, { option: true }],
  profile: [undefined, { option: true }],
  routePrefix: [undefined, { option: true }],
  inNode: [false, { option: true }],
  table: async (
    { browser, inNode, generation, systemDir, setup, world, profile, routePrefix },
    use,
    { titlePath, tags, repeatEachIndex },
  ) => {
    const screen = inNode && !tags.includes("@screen") ? undefined : browser;
    const isUsual = setup && !world && !profile && systemDir === BUILD;
    const start = isUsual ? { world: await builtWorld(screen, generation, setup) } : { setup, world };
    const host = await startHost({ system: systemDir, generation, profile, routePrefix, ...start });
    const table = new Table(screen, host, generation, `${titlePath.join()} ${repeatEachIndex}`);
    if (!screen && setup && !isUsual) {
      const director = await table.join("Director");
      await runModule(director, setup);
      await table.leave(director);
    }
    await use(table);
    await table.finish();
  },
});
