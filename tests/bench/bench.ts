import { chromium, type Browser, type Page } from "@playwright/test";
import { once } from "es-toolkit";
import { BROWSER_ARGS, findBrowser } from "../../tools/browser.ts";
import { startHost } from "../host/server/host.ts";
import type { WorldSnapshot } from "../host/server/world.ts";
import { Table } from "../play/table.ts";
import { buildScripts } from "../simulation/client.ts";
import { largeWorld } from "../simulation/large-world.ts";
import { sampleWorld } from "../simulation/worlds.ts";
import { playedMovie } from "./long-play.ts";

export interface Row {
  figure: string;
  value: string | number;
  target?: string;
  met?: boolean;
}

/** What one section prints, and what it adds to `bench.json`. */
export interface Findings {
  rows: Row[];
  data: Record<string, unknown>;
}

export const atMost = (figure: string, value: number, most: number, detail = ""): Row => ({
  figure,
  value: `${value.toLocaleString("en", { maximumFractionDigits: 2 })} ${detail}`.trim(),
  target: most === 0 ? "0" : `≤ ${most.toLocaleString("en")}`,
  met: value <= most,
});

export const scripts = once(buildScripts);

export const worlds = {
  new: once(async () => sampleWorld(await scripts())),
  large: once(async (): Promise<WorldSnapshot> => largeWorld(await scripts(), await worlds.new())),
  movie: once(async (): Promise<WorldSnapshot> => playedMovie(await scripts(), await worlds.new())),
};

export const launch = (): Promise<Browser> =>
  chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });

/** As in the tests, any console error on any page fails the run. */
export async function atTable<T>(
  browser: Browser,
  world: WorldSnapshot | undefined,
  job: (table: Table) => Promise<T>,
): Promise<T> {
  const host = await startHost({ system: process.env.SYSTEM_DIR ?? "dist", generation: 14, world });
  const table = new Table(browser, host, 14);
  try {
    return await job(table);
  } finally {
    await table.finish();
  }
}

const USERS = ["Director", "Player 1", "Player 2", "Player 3", "Player 4"];

/** Joins on a laptop's screen, with the meters of `meters.js` in the page. */
export async function join(table: Table, user: string): Promise<Page> {
  const page = await table.join(user);
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.addScriptTag({ path: "tests/bench/meters.js" });
  return page;
}

export async function joinAll(table: Table, users = USERS): Promise<Page[]> {
  const pages = [];
  for (const user of users) pages.push(await join(table, user));
  return pages;
}

/** Runs the body of an async function in the page. */
export const run = <T = any>(page: Page, body: string): Promise<T> =>
  page.evaluate(`(async () => { ${body} })()`);
