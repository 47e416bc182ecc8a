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

async function arrive(table: Table) {
  const { scheduler } = table.host;
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  const work = { writes: scheduler.writes.length, packReads: scheduler.packReads.length };
  // The premise is told only at a first log-in.
  for (const page of [director, player]) await table.reload(page);
  const files = await Promise.all([director, player].map((page) => requested(table, page)));

  return { player, ...work, code: Math.max(...files.map((each) => gzipped(each, CODE))), files: files[1] };
}

export async function startUp(browser: Browser): Promise<Findings> {
  const large = await atTable(browser, await worlds.large(), arrive);
  const empty = await atTable(browser, undefined, arrive);
  const fresh = await atTable(browser, await worlds.new(), async (table) => {
    const arrival = await arrive(table);
    await openStar(arrival.player);
    await table.settled();
    const withSheet = await requested(table, arrival.player);
    await roll(table, arrival.player, "violence", [5, 5]);
    const face = await run<string>(arrival.player, "return game.user.character.img");
    return { ...arrival, face, withSheet, withCard: await requested(table, arrival.player) };
  });
  const all = [empty, fresh, large];
  const data = {
    bytes: fresh.code,
    bytesInEmptyWorld: empty.code,
    bytesWithFullLog: large.code,
    bytesWithSheet: gzipped(fresh.withSheet, CODE),
    bytesWithSheetAndCard: gzipped(fresh.withCard, CODE),
    stringBytes: gzipped(fresh.files, /^lang\//),
    artBytes: artIn(
      fresh.withSheet.filter(({ name }) => !OF_THE_TABLE.test(name) || fresh.face.endsWith(name)),
    ),
    allArtBytes: artIn(fresh.withSheet),
    writes: sumBy(all, ({ writes }) => writes),
    packReads: sumBy(all, ({ packReads }) => packReads),
  };
  const plain = (figure: string, bytes: number) => ({ figure, value: bytes.toLocaleString("en") });
  return {
    rows: [
      atMost("Script, styles and templates at start, gzip bytes", data.bytes, MOST.code),
      plain("  in an empty world, with the Start window open", data.bytesInEmptyWorld),
      plain("  in the large world, with 100 cards drawn", data.bytesWithFullLog),
      plain("  once a star's sheet is open", data.bytesWithSheet),
      plain("  and a card is drawn", data.bytesWithSheetAndCard),
      plain("English strings, gzip bytes", data.stringBytes),
      atMost("Fonts and images of a star's sheet, bytes", data.artBytes, MOST.art),
      plain("  with the stage and the strip's faces", data.allArtBytes),
      atMost("Writes at start, in all three worlds", data.writes, 0),
      atMost("Pack reads at start, in all three worlds", data.packReads, 0),
    ],
    data: { startUp: data },
  };
}
