// What the stage costs when it is crowded, and while nothing happens on it.

import { setTimeout } from "node:timers/promises";
import { expect, type Browser, type Page } from "@playwright/test";
import { memoize, range } from "es-toolkit";
import type { WorldSnapshot } from "../host/server/world.ts";
import { openStar } from "../play/gestures.ts";
import { direct } from "../simulation/worlds.ts";
import { atMost, atTable, join, run, scripts, worlds, type Findings } from "./bench.ts";
import { ratioText, sectionOf, type Pair } from "./pairs.ts";
import { busySoFar, busyTimes, clicking, inTurns } from "./timing.ts";

const HORDES = { 4: 2, 12: 20 };
const PEOPLE = "#amw-stage [data-person]";

/** The sample movie with this many stars, and their hordes of six in place of its Villain. */
const crowd = memoize(async (stars: number): Promise<WorldSnapshot> =>
  direct(await scripts(), await worlds.new(), async ({ game, globals, product }) => {
    const { api } = game.system;
    const movie = api.movie();
    await api.villainOnSet(false);
    for (const index of range(stars - movie.system.stars.length)) {
      const name = `Guest ${index}`;
      const star = await globals.Actor.implementation.create({ type: "star", name });
      await api.makeStar(star, "the-pugilist", { name, moves: ["duck-and-weave", "fists-of-stone"] });
      await product.seatStar(movie, star);
    }
    for (const index of range(HORDES[stars]))
      await product.addToSet(movie, { name: `Gang ${index}`, role: "horde", count: 6 });
  }),
);

const showStage = (isOn: boolean) => `await game.settings.set(game.system.id, "showStage", ${isOn})`;

/** The stage's animations are part of its cost. */
const STILL = "await Promise.allSettled(document.getAnimations().map(({ finished }) => finished))";

const ATTACK = "An attack and its animation, on a player's page";
const DRAW = "Drawing the stage";

const crowded: Pair = {
  unit: "stars, with 20 ÷ 2 hordes",
  sizes: [4, 12],
  world: crowd,
  async prepare(table, stars) {
    const page = await join(table, "Player 1");
    await expect(page.locator(PEOPLE)).toHaveCount(stars + HORDES[stars]);
    await run(page, clicking(`${PEOPLE}[data-action=aim]`));
    await openStar(page);
    const time = async (script: string) =>
      (
        await busyTimes(table, [page], async () => {
          await run(page, script);
          await table.settled();
          await run(page, STILL);
        })
      )[0];
    return async () => {
      await table.dice(page, 6, 6);
      const attack = await time(clicking('[data-move="violence"]'));
      await time(showStage(false));
      return { [ATTACK]: attack, [DRAW]: await time(showStage(true)) };
    };
  },
  rounds: 6,
  targets: { [ATTACK]: 2, [DRAW]: 2 },
};

const IDLE_MS = 2000;

/** Each read of the meter is itself work for the page, and varies by about this much. */
const METER_NOISE_MS = 1;

/** The frames that Chromium's compositor draws in `IDLE_MS`, by its own trace. */
async function framesDrawn(browser: Browser, page: Page): Promise<number> {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame"] });
  await setTimeout(IDLE_MS);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  return traceEvents.filter(({ name }) => name === "DrawFrame").length;
}

async function idle(browser: Browser): Promise<Findings> {
  return atTable(browser, await crowd(4), async (table) => {
    const page = await join(table, "Player 1");
    const rest = async (isOn: boolean) => {
      await run(page, showStage(isOn));
      await expect(page.locator(PEOPLE)).toHaveCount(isOn ? 4 + HORDES[4] : 0);
      await run(page, STILL);
      // Pictures are decoded and drawn for a while after they are put on the page.
      await setTimeout(IDLE_MS / 2);
    };
    const busyWith = (isOn: boolean) => async () => {
      await rest(isOn);
      const before = await busySoFar(page);
      await setTimeout(IDLE_MS / 2);
      return (await busySoFar(page)) - before;
    };
    const [on, off] = await inTurns(3, busyWith(true), busyWith(false));
    await rest(true);
    await setTimeout(IDLE_MS);
    const frames = await framesDrawn(browser, page);
    await run(page, `document.querySelector("${PEOPLE}").animate({ opacity: 0 }, ${4 * IDLE_MS})`);
    expect(await framesDrawn(browser, page), "the meter sees the frames of an animation").toBeGreaterThan(0);
    return {
      rows: [
        atMost("An idle second, ms more than with no stage", on - off, METER_NOISE_MS, ratioText(on, off)),
        atMost("Frames drawn while nothing happens", frames, 0),
      ],
      data: { idleStage: { on, off, frames } },
    };
  });
}

export async function stage(browser: Browser): Promise<Findings> {
  const parts = [await sectionOf("crowdedStage", crowded)(browser), await idle(browser)];
  return {
    rows: parts.flatMap(({ rows }) => rows),
    data: Object.assign({}, ...parts.map(({ data }) => data)),
  };
}
