import type { Browser, CDPSession, Page } from "@playwright/test";
import { atMost, atTable, run, worlds, type Findings, type Row } from "./bench.ts";

const CYCLES = 50;

/** The first openings load code and templates, which stay. */
const WARM_UP = 5;

const SHEETS = {
  "a star's sheet": "game.users.getName('Player 1').character",
  "the Movie": "game.system.api.movie()",
};

const cycle = (page: Page, actor: string, times: number) =>
  run(
    page,
    `for (let done = 0; done < ${times}; done += 1) {
      const sheet = await ${actor}.sheet.render(true);
      if (!sheet.element.isConnected) throw new Error("The sheet did not open");
      await sheet.close();
    }
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));`,
  );

async function weigh(session: CDPSession) {
  for (let pass = 0; pass < 3; pass += 1) await session.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  return { listeners: jsEventListeners, nodes };
}

export async function memory(browser: Browser): Promise<Findings> {
  return atTable(browser, await worlds.new(), async (table) => {
    const page = await table.join("Director");
    const session = await page.context().newCDPSession(page);
    const rows: Row[] = [];
    const data: Record<string, object> = {};
    for (const [name, actor] of Object.entries(SHEETS)) {
      await cycle(page, actor, WARM_UP);
      const before = await weigh(session);
      await cycle(page, actor, CYCLES);
      const after = await weigh(session);
      const growth = (key: keyof typeof after) => after[key] - before[key];
      data[name] = { before, after };
      rows.push(
        atMost(`Opening and closing ${name} ${CYCLES} times: more listeners`, growth("listeners"), 0),
        atMost("  more nodes", growth("nodes"), 0),
      );
    }
    return { rows, data: { memory: data } };
  });
}
