import type { Browser } from "@playwright/test";
import { zipObject } from "es-toolkit";
import { openMovie, openStar } from "../play/gestures.ts";
import { atMost, atTable, joinAll, worlds, type Findings } from "./bench.ts";
import { bookmark, clicking, inTurns, timeToCard } from "./timing.ts";

const SAMPLES = 9;
const MOST = 1.5;
const MOST_BYTES = 2;

const BARE = `const roll = await new Roll("2d6 + 2").evaluate();
  void ChatMessage.create({ speaker: ChatMessage.getSpeaker({ actor: game.user.character }), rolls: [roll] })`;

/** A plain card, and the largest: a hit, a tick and eight picks. */
const MOVES = { "killer-one-liner": "Killer One Liner", violence: "Violence" };

/** Loopback has no latency, and a table on the internet has. */
const INTERNET_MS = 40;

/** Every player has their sheet open, and the Director has the Movie. */
export async function clickToCard(browser: Browser): Promise<Findings> {
  const [loopback, internet, bytes] = await atTable(browser, await worlds.new(), async (table) => {
    const [director, ...players] = await joinAll(table);
    await openMovie(director);
    for (const page of players) await openStar(page);
    const rewind = await bookmark(table, director);
    const stored: number[] = [];
    const sampler = (action: string, index: number) => async () => {
      await rewind();
      await table.dice(players[0], 6, 6);
      const elapsed = await timeToCard(table, [...players, director], action);
      stored[index] = Buffer.byteLength(JSON.stringify(table.host.world.documents.ChatMessage.at(-1)));
      return elapsed;
    };
    const clicks = Object.keys(MOVES).map((slug) => clicking(`[data-move="${slug}"]`));
    const measure = () => inTurns(SAMPLES, ...[BARE, ...clicks].map(sampler));
    const direct = await measure();
    table.host.scheduler.delay(INTERNET_MS);
    return [direct, await measure(), stored];
  });
  const rowsOf = (label: string, [bare, ...ours]: number[]) =>
    Object.values(MOVES).map((name, index) =>
      atMost(
        `${label}: ${name} 10+`,
        ours[index] / bare,
        MOST,
        `(${ours[index].toFixed(1)} ÷ ${bare.toFixed(1)} ms)`,
      ),
    );
  const named = (times: number[]) => zipObject(["bare", ...Object.keys(MOVES)], times);
  return {
    rows: [
      ...rowsOf("Click to card on five clients ÷ a bare roll", loopback),
      ...rowsOf(`  with each write delayed ${INTERNET_MS} ms`, internet).map(({ figure, value }) => ({
        figure,
        value,
      })),
      ...Object.values(MOVES).map((name, index) =>
        atMost(
          `A stored message ÷ a bare roll's: ${name} 10+`,
          bytes[index + 1] / bytes[0],
          MOST_BYTES,
          `(${bytes[index + 1]} ÷ ${bytes[0]} bytes)`,
        ),
      ),
    ],
    data: { clickToCard: named(loopback), clickToCardDelayed: named(internet), cardBytes: named(bytes) },
  };
}
