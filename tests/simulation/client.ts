import { readFileSync } from "node:fs";
import path from "node:path";
import { compileFunction } from "node:vm";
import { memoize } from "es-toolkit";
import type { Source } from "../host/common/protocol.ts";
import { bundle, bundleWith } from "../host/server/bundle.ts";
import type { Hub } from "../host/server/hub.ts";
import type * as productExports from "./product.ts";
import { seamsFor, type Break } from "./seams.ts";

export interface Scripts {
  host: string;
  product: string;
  sampleWorld: string;
  /** One of the breaks that the product was bundled for. Without it, the system works as it is. */
  broken?: Break;
}

export async function buildScripts(breaks: Break[] = []): Promise<Scripts> {
  const [host, product, sampleWorld] = await Promise.all([
    bundle(path.resolve("tests/host/client/boot.js")),
    bundleWith(path.resolve("tests/simulation/product.ts"), breaks.length > 0 ? [seamsFor(breaks)] : []),
    bundle(path.resolve("tools/sample-world.js")),
  ]);
  return { host, product, sampleWorld };
}

const compilerFor = memoize((script: string) =>
  memoize((names: string) => compileFunction(`${script}\nreturn standInBundle;`, names.split(" "))),
);

/** Globals are passed as arguments: in a `vm` context of its own, each client would start on cold code. */
const run = (script: string, globals: Source): any =>
  compilerFor(script)(Object.keys(globals).join(" "))(...Object.values(globals));

const readText = memoize((file: string) => readFileSync(file, "utf8"));

/** Enough for a library to probe as it loads. */
const NO_PAGE = { createElement: () => ({}) };

/** One tab of the stand-in, with no page. It hears the server at once, until it is told to lag. */
export class Client {
  readonly user: string;
  readonly faults: string[] = [];
  readonly inbox: string[] = [];
  readonly ready: Promise<void>;
  readonly disconnect: () => void;
  readonly globals: Source = {};
  readonly #host: Source;
  product!: typeof productExports;
  lags = false;
  #agrees = false;

  constructor(hub: Hub, scripts: Scripts, user: string) {
    this.user = user;
    const log = { ...console, error: (...problem: unknown[]) => this.faults.push(problem.join(" ")) };
    this.#host = run(scripts.host, { globalThis: this.globals, console: log });
    const hear = (text: string) => (this.lags ? this.inbox.push(text) : this.#host.receive(text));
    const link = hub.connect({ send: hear, close() {} });
    this.disconnect = link.disconnect;
    const stored = new Map<string, string>();
    this.ready = this.#host.boot({
      user,
      line: { send: link.receive, closed: new Promise(() => {}) },
      storage: { get: (key: string) => stored.get(key) ?? null, set: stored.set.bind(stored) },
      readText: async (file: string) =>
        readText(path.join(hub.world.system.folder, ...file.split("/").slice(2))),
      importModule: () => {
        // Nothing is drawn, and a user who is asked a question, such as whether to overrule a limit, says no.
        const { ApplicationV2, DialogV2 } = this.globals.foundry.applications.api;
        ApplicationV2.prototype.render = async () => {};
        DialogV2.confirm = async ({ content }: Source) =>
          this.#agrees || void this.toasts.push({ type: "warning", message: `Said no to ${content}` });
        // What the system does once it is ready is for a page: greeting the user, and speaking to screen readers.
        const { Hooks } = this.globals;
        const once = (name: string, listener: unknown) => name !== "ready" && Hooks.once(name, listener);
        this.product = run(scripts.product, {
          ...this.globals,
          Hooks: { ...Hooks, once },
          document: NO_PAGE,
          console: log,
          seam: (name: string, real: () => unknown) =>
            scripts.broken?.name === name ? scripts.broken.wrap(real, this) : real,
        });
      },
    });
  }

  get game(): Source {
    return this.globals.game;
  }

  get toasts(): { type: string; message: string }[] {
    return this.#host.controls.toasts;
  }

  /** Each actor's stored data, as this tab last heard it. */
  get storedActors(): Source[] {
    return this.game.actors.contents.map(({ _source }: Source) => _source);
  }

  /** Does something, and says yes to whatever it asks. */
  async agreeing(act: () => Promise<unknown>): Promise<void> {
    this.#agrees = true;
    await act().finally(() => (this.#agrees = false));
  }

  run(script: string): any {
    return run(script, this.globals);
  }

  hearNext(): void {
    this.#host.receive(this.inbox.shift());
  }

  /** Calls a button's handler, with an element that has these `data-` attributes. */
  press(action: string, data: Source): unknown {
    const { CARD_ACTIONS, CARD_EDITS, PLAY_ACTIONS, PLAY_EDITS } = this.product;
    const element: any = {
      dataset: data,
      value: data.value,
      checked: data.checked,
      closest: () => element,
      querySelector: () => null,
      hasAttribute: () => false,
      getAttribute: (name: string) => data[name.replace("data-", "")]?.toString(),
    };
    const edit = CARD_EDITS[action] ?? PLAY_EDITS[action];
    if (edit) return edit(element);
    return (CARD_ACTIONS[action] ?? PLAY_ACTIONS[action])({ detail: 1 } as MouseEvent, element);
  }
}
