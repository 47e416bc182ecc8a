import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { sumBy } from "es-toolkit";
import { openStar, roll } from "../play/gestures.ts";
import type { Table } from "../play/table.ts";
import { atMost, atTable, run, worlds, type Findings } from "./bench.ts";

const CODE = /\.(js|css|hbs)$/;
const ART = /\.(woff2?|svg|png|webp|jpg)$/;

/** The stage, and the faces on the strip. */
const OF_THE_TABLE = /\/(sets|figures|box|faces)\//;

const MOST = { code: 104_000, art: 120_000 };

/** The system's files that the page has asked for so far. */
async function requested({ host }: Table, page: Page): Promise<{ name: string; bytes: Buffer }[]> {
  const { folder, manifest } = host.world.system;
  const urls = await run<string[]>(
    page,
    `await document.fonts.ready;
    await Promise.all([...document.images].map((image) => image.decode().catch(() => {})));
    return performance.getEntriesByType("resource").map(({ name }) => name);`,
  );
  const names = urls.flatMap((url) =>
    decodeURI(new URL(url).pathname).split(`/systems/${manifest.id}/`).slice(1),
  );
  return [...new Set(names)].map((name) => ({ name, bytes: readFileSync(path.join(folder, name)) }));
}

type Files = Awaited<ReturnType<typeof requested>>;

const gzipped = (files: Files, kind: RegExp): number =>
  sumBy(files, ({ name, bytes }) => (kind.test(name) ? gzipSync(bytes, { level: 9 }).length : 0));

const artIn = (files: Files): number =>
  sumBy(files, ({ name, bytes }) => (ART.test(name) ? bytes.length : 0));

/** The larger of the Director's and a player's. Both reload first, since the premise is told only at a first log-in. */
async function codeAtStart(table: Table, pages: Page[]): Promise<number> {
  for (const page of pages) await table.reload(page);
  const files = await Promise.all(pages.map((page) => requested(table, page)));
  return Math.max(...files.map((each) => gzipped(each, CODE)));
}

export async function startUp(browser: Browser): Promise<Findings> {
  const data = await atTable(browser, await worlds.new(), async (table) => {
    const pages = [await table.join("Director"), await table.join("Player 1")];
    const [, player] = pages;
    const bytes = await codeAtStart(table, pages);
    await openStar(player);
    await table.settled();
    const withSheet = await requested(table, player);
    const face = await run<string>(player, "return game.user.character.img");
    await roll(table, player, "violence", [5, 5]);
    return {
      bytes,
      bytesWithCard: await codeAtStart(table, pages),
      bytesWithSheet: gzipped(withSheet, CODE),
      artBytes: artIn(withSheet.filter(({ name }) => !OF_THE_TABLE.test(name) || face.endsWith(name))),
    };
  });
  const plain = (figure: string, bytes: number) => ({ figure, value: bytes.toLocaleString("en") });
  return {
    rows: [
      atMost("Script, styles and templates at start, gzip bytes", data.bytes, MOST.code),
      plain("  with a card in the chat log", data.bytesWithCard),
      plain("  with a star's sheet open", data.bytesWithSheet),
      atMost("Fonts and images of a star's sheet, bytes", data.artBytes, MOST.art),
    ],
    data: { startUp: data },
  };
}
