import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { expect } from "./table.ts";
import { FORMAT } from "../../src/engine/format/version.ts";
import type { WorldSnapshot } from "../host/server/world.ts";
import { button, sidebar } from "./gestures.ts";
import type { Table } from "./table.ts";

export const fixturePath = (format: number, file = ""): string =>
  fileURLToPath(new URL(`../fixtures/format-${format}/${file}`, import.meta.url));

export const fixtureText = (format: number, file: string): string =>
  readFileSync(fixturePath(format, file), "utf8");

export const fixtureWorld = (format: number): WorldSnapshot => JSON.parse(fixtureText(format, "world.json"));

export async function importScript(director: Page, text: string): Promise<void> {
  await sidebar(director, "items");
  await button(director.locator("#items"), "Workshop").click();
  const file = { name: "script.yaml", mimeType: "text/plain", buffer: Buffer.from(text) };
  await director.locator("#amw-workshop input[type=file]").setInputFiles(file);
  await director.locator(".amw-import [data-how=add]").click();
  await director.locator(".amw-import").waitFor({ state: "detached" });
}

export const named = (name: string) => `game.actors.getName("${name}")`;

/** The prepared values at these paths of a document's `system`. */
const read = (page: Page, document: string, expected: Record<string, unknown>) =>
  page.evaluate(`(async () => {
    const { system } = await (${document});
    const paths = ${JSON.stringify(Object.keys(expected))};
    return Object.fromEntries(paths.map((path) => [path, foundry.utils.getProperty(system, path)]));
  })()`);

export async function expectValues(page: Page, document: string, expected: Record<string, unknown>) {
  expect(await read(page, document, expected), document).toEqual(expected);
}

/** Joins as the Director. A world of today's format needs no write, and an older one is upgraded. */
export async function openWorld(table: Table, format: number): Promise<Page> {
  const director = await table.join("Director");
  if (FORMAT === format) expect(table.host.scheduler.writes).toEqual([]);
  else await expect(director.locator("#notifications")).toContainText("up to date", { timeout: 30_000 });
  return director;
}
