import { setTimeout as delay } from "node:timers/promises";
import type { Browser, BrowserContext, Page } from "@playwright/test";
import type { Host } from "../host/server/host.ts";
import { seededRandom } from "./random.ts";
import type { Tabs } from "./tabs.ts";

const LONGEST_LOAD_MS = 5000;

/** Contexts that earlier tables have finished with. A new one costs a good part of a short test. */
const spare = new WeakMap<Browser, BrowserContext[]>();

/** Pages in a real browser. Each user has a context of their own, for as long as the table lasts. */
export class BrowserTabs implements Tabs {
  readonly #browser: Browser;
  readonly #host: Host;
  readonly #report: (user: string, fault: string) => void;
  readonly #seed: string;
  #opened = 0;
  readonly #contexts = new Map<string, BrowserContext>();
  /** A page cannot count its own `import()` calls, so the scripts on their way are watched from outside. */
  readonly loading = new Set<Promise<unknown>>();

  constructor(browser: Browser, host: Host, report: (user: string, fault: string) => void, seed: string) {
    this.#seed = seed;
    this.#browser = browser;
    this.#host = host;
    this.#report = report;
  }

  async open(user: string): Promise<Page> {
    const seed = JSON.stringify(`${this.#seed} ${++this.#opened} `);
    const context = this.#contexts.get(user) ?? (await this.#takeContext(user));
    const page = await context.newPage();
    // Each load draws other numbers, or it would make the same ids again.
    const load = "(sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1)";
    await page.addInitScript(
      `if (origin !== "null") Math.random = (${seededRandom.toString()})(${seed} + ${load});`,
    );
    await page.goto(`${this.#host.url}/?user=${encodeURIComponent(user)}`);
    return page;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#contexts.values()].map((context) => this.#giveBack(context)));
  }

  async #takeContext(user: string): Promise<BrowserContext> {
    const context = spare.get(this.#browser)?.pop() ?? (await this.#browser.newContext());
    const record = (text: string) => this.#report(user, text);
    context.on("weberror", (event) => record(`Uncaught ${event.error().stack || event.error().message}`));
    context.on("console", (message) => {
      if (message.type() !== "error") return;
      const isLoadFailure = message.text().startsWith("Failed to load");
      record(isLoadFailure ? `${message.text()} ${message.location().url}` : message.text());
    });
    context.on("request", (request) => {
      if (request.resourceType() !== "script") return;
      // Nothing more is heard of some requests whose page has gone.
      this.loading.add(
        Promise.race([request.sizes().catch(() => {}), delay(LONGEST_LOAD_MS, null, { ref: false })]),
      );
    });
    this.#contexts.set(user, context);
    return context;
  }

  async #giveBack(context: BrowserContext): Promise<void> {
    for (const event of ["weberror", "console", "request"]) context.removeAllListeners(event);
    await Promise.all(context.pages().map((page) => page.close()));
    await context.unrouteAll({ behavior: "ignoreErrors" });
    spare.set(this.#browser, [...(spare.get(this.#browser) ?? []), context]);
  }
}
