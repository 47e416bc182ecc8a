import type { Page } from "@playwright/test";
import { sum } from "es-toolkit";
import type { Table } from "../../play/table.ts";
import { run } from "../bench.ts";

export interface Cost {
  gestures: number;
  writes: number;
}

export const MOVIE = "game.system.api.movie()";

/** `pages` may grow during the job. */
export async function costOf(table: Table, pages: Page[], job: () => Promise<unknown>): Promise<Cost> {
  const gestures = async () =>
    sum(await Promise.all(pages.map((page) => run(page, "return meters.gestures"))));
  await table.settled();
  const before = await gestures();
  table.host.scheduler.clearLog();
  await job();
  await table.settled();
  return { gestures: (await gestures()) - before, writes: table.host.scheduler.writes.length };
}

export const ofEachStar = (page: Page, expression: string) =>
  run(page, `return ${MOVIE}.system.stars.map((star) => ${expression})`);
