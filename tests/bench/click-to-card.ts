import { expect, type Browser } from "@playwright/test";
import { zipObject } from "es-toolkit";
import { openMovie, openStar } from "../play/gestures.ts";
import { atMost, atTable, joinAll, worlds, type Findings } from "./bench.ts";
import { ratioText } from "./pairs.ts";
import { bookmark, clicking, inTurns, timeToCard } from "./timing.ts";

const SAMPLES = 9;
const MOST = 1.25;

const BARE = `const roll = await new Roll("2d6 + 2").evaluate();
  void ChatMessage.create({ speaker: ChatMessage.getSpeaker({ actor: game.user.character }), rolls: [roll] })`;

/** A plain card, and the largest: a hit, a tick and eight picks. */
const MOVES = { "killer-one-liner": "Killer One Liner", violence: "Violence" };

/** Loopback has no latency, and a table on the internet has. */
const INTERNET_MS = 40;

/** The stage is playing on every page. Every player has their sheet open, and the Director has the Movie. */
export async function clickToCard(browser: Browser): Promise<Findings> {
  const times = await atTable(browser, await worlds.new(), async (table) => {
    const [director, ...players] = await joinAll(table);
    await openMovie(director);
    for (const page of players) await openStar(page);
    const pages = [...players, director];
    for (const page of pages) await expect(page.locator("#amw-stage [data-person]")).toHaveCount(5);
    const rewind = await bookmark(table, director);
    const sampler = (action: string) => async () => {
      await rewind();
      await table.dice(players[0], 6, 6);
      return timeToCard(table, pages, action);
    };
    table.host.scheduler.delay(INTERNET_MS);
    const clicks = Object.keys(MOVES).map((slug) => clicking(`[data-move="${slug}"]`));
    return inTurns(SAMPLES, ...[BARE, ...clicks].map(sampler));
  });
  const [bare, ...ours] = times;
  return {
    rows: Object.values(MOVES).map((name, index) =>
      atMost(
        `Click to card ÷ a bare roll: ${name} 10+`,
        ours[index] / bare,
        MOST,
        ratioText(ours[index], bare),
      ),
    ),
    data: { clickToCard: zipObject(["bare", ...Object.keys(MOVES)], times) },
  };
}
