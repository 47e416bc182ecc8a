import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { Host } from "../../host/server/host.ts";
import { openWindow } from "./dom.ts";
import { chooserOf, downloadOf } from "./files.ts";
import * as input from "./input.ts";
import { Finder, NodeLocator } from "./locator.ts";
import type { Query } from "./queries.ts";
import { evaluateIn, functionsOf, moduleAt, readText, shareTemplates } from "./scripts.ts";

const CLIENT = fileURLToPath(new URL("../../host/client/node-tab.js", import.meta.url));

/** A gesture or an assertion fails after this many looks, so a busy machine only makes it slower. */
const LOOKS = 100;
const PAUSE_MS = 20;

/** What a tab needs from the table around it. */
export interface Surroundings {
  host: Host;
  user: string;
  /** The user's browser storage, which their tabs share. */
  storage: Map<string, string>;
  report(fault: string): void;
  /** Each load draws other numbers, or it would make the same ids again. */
  newRandom(): () => number;
  /** Waits until every tab has done all that it can without waiting for the server's scheduler. */
  catchUp(): Promise<void>;
}

/** The built system in the stand-in, on a DOM with no layout. It has the calls of Playwright's `Page` that need none. */
export class NodeTab extends Finder {
  window: any;
  readonly #around: Surroundings;
  readonly #pressed: Element[] = [];
  #close: (() => void) | undefined;

  constructor(around: Surroundings) {
    super();
    this.#around = around;
  }

  protected within(query: Query, description: string): NodeLocator {
    return new NodeLocator(this, query, description);
  }

  readonly keyboard = {
    press: async (key: string) => {
      input.press(this.window.document.activeElement, key);
      await this.catchUp();
    },
  };

  content = async (): Promise<string> => this.window.document.documentElement.outerHTML;
  isClosed = () => !this.#close;
  catchUp = () => this.#around.catchUp();

  async close(): Promise<void> {
    this.#close?.();
    this.#close = undefined;
  }

  /** Loads the world, as a browser does at first and at each reload. */
  async reload(): Promise<void> {
    await this.close();
    const { host, user, storage, report } = this.#around;
    const { folder, manifest } = host.world.system;
    const fileOf = (address: string) => path.join(folder, ...address.split("/").slice(2));
    const startClient = await moduleAt(CLIENT);
    const { window, close } = openWindow(`${host.url}/`, (element) => this.#pressed.push(element));
    this.window = window;
    window.console = { ...console, warn() {}, error: (...problem: unknown[]) => report(problem.join(" ")) };
    window.Math = Object.assign(Object.create(Math), { random: this.#around.newRandom() });
    window.Function = functionsOf(window);
    window.document.body.className = `vtt game system-${manifest.id} theme-dark`;

    const banner = Object.assign(window.document.createElement("p"), { id: "stand-in-banner" });
    window.document.body.append(banner);

    const client = startClient(window);
    const { promise: closed, resolve: hangUp } = withResolvers();
    let isOpen = true;
    const hear = (text: string) => void setImmediate(() => isOpen && client.receive(text));
    const link = host.hub.connect({ send: hear, close: hangUp });
    void closed.then(() => (banner.textContent = "Disconnected: reload the page."));
    const leave = () => [link.disconnect(), hangUp()];
    this.#close = () => [(isOpen = false), leave(), close()];
    client.openTab({
      user,
      profile: host.profile,
      line: { send: (text: string) => void setImmediate(() => link.receive(text)), closed },
      storage: { get: (key: string) => storage.get(key) ?? null, set: storage.set.bind(storage) },
      readText: async (address: string) => readText(fileOf(address)),
      importModule: async (address: string) => {
        shareTemplates(window.Handlebars);
        (await moduleAt(fileOf(address)))(window);
      },
      leave,
    });
  }

  /** The next file that the page saves, or asks for. */
  async waitForEvent(event: string) {
    if (event === "download") return downloadOf(await this.#next("a[download]"));
    if (event === "filechooser") return chooserOf(await this.#next("input[type=file]"), this.catchUp);
    throw new Error(`The event ${event} needs a browser`);
  }

  /** The next such element that the page presses for itself. */
  #next(selector: string): Promise<any> {
    const before = this.#pressed.length;
    const find = () => this.#pressed.slice(before).find((element) => element.matches(selector));
    return this.until(find, () => `nothing pressed ${selector}`, 5 * LOOKS);
  }

  /** Runs a module's default export in this tab. */
  async runModule(file: string): Promise<void> {
    await (await moduleAt(path.resolve(file)))(this.window).default();
  }

  async evaluate(script: string | Function, argument?: unknown): Promise<any> {
    if (typeof script !== "string") return this.call(script, argument);
    return copied(await this.#unlessAsking(evaluateIn(this.window, script)));
  }

  async call(script: Function, ...given: unknown[]): Promise<any> {
    return copied(await this.#unlessAsking(evaluateIn(this.window, `(${script.toString()})`)(...given)));
  }

  /** A script that waits for an answer which the test never gives would otherwise hold the run up for minutes. */
  #unlessAsking(work: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      let [looks, last] = [0, null];
      const watch = setInterval(() => {
        const question = this.window.document.querySelector("dialog");
        [looks, last] = [question && question === last ? looks + 1 : 0, question];
        if (looks < LOOKS && !this.isClosed()) return;
        clearInterval(watch);
        if (question && looks >= LOOKS) reject(new Error(`Nobody answered: ${question.textContent}`));
      }, 2 * PAUSE_MS);
      void Promise.resolve(work)
        .then(resolve, reject)
        .finally(() => clearInterval(watch));
    });
  }

  /** The first truthy result of `attempt`. */
  async until<T>(attempt: () => T, describe: () => string, looks = LOOKS): Promise<T> {
    for (let look = 0; look < looks; look += 1) {
      const result = attempt();
      if (result) return result;
      await (look === 0 ? this.catchUp() : delay(PAUSE_MS));
    }
    throw new Error(`${this.#around.user}: ${describe()}`);
  }
}

function withResolvers(): { promise: Promise<void>; resolve: () => void } {
  let resolve!: () => void;
  return { promise: new Promise<void>((done) => (resolve = done)), resolve };
}

/** A result leaves a page as plain data, so that a test cannot hold on to what the system later changes. */
function copied(value: any, seen = new Map<object, unknown>()): any {
  if (typeof value === "function") return undefined;
  if (typeof value !== "object" || value === null) return value;
  if (seen.has(value)) return seen.get(value);
  const copy: any = Array.isArray(value) ? [] : {};
  seen.set(value, copy);
  if (!("nodeType" in value)) for (const key of Object.keys(value)) copy[key] = copied(value[key], seen);
  return copy;
}
