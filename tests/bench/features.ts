// Each of the larger features, through each way of reaching it, at sizes that nothing else in the bench uses.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { range } from "es-toolkit";
import { randomID } from "../host/common/protocol.ts";
import type { WorldSnapshot } from "../host/server/world.ts";
import { fixturePath } from "../play/fixture.ts";
import { button, openMovie, sidebar } from "../play/gestures.ts";
import { tab } from "../play/studio.ts";
import type { Table } from "../play/table.ts";
import { direct } from "../simulation/worlds.ts";
import { join, joinAll, run, scripts, worlds } from "./bench.ts";
import { repeated, ROLLS_PLAYED } from "./long-play.ts";
import { sectionOf, type Pair, type Times } from "./pairs.ts";
import { busySoFar, busyTimes, clicking } from "./timing.ts";

const CUT = "[data-action=endDuration][data-duration=scene]";
const DIRECTORS_TRAY = "#amw-strip [data-tray=director]";
const OWN_TRAY = "#amw-strip [data-tray]";
const MOVIE = "game.system.api.movie()";

/** The table looks quiet while code is being fetched, so this waits for what the click opens. */
const opening = (control: string, shown: string): string =>
  `${clicking(control)};
  for (let waited = 0; !document.querySelector("${shown}"); waited += 1) {
    if (waited > 2000) throw new Error("No ${shown} opened");
    await new Promise((resolve) => setTimeout(resolve, 5));
  }`;

/** Gives a function that runs a script in a page, and notes under `name` how long that page is busy. */
function stopwatch(table: Table, times: Times) {
  return async (name: string, page: Page, script: string): Promise<void> => {
    [times[name]] = await busyTimes(table, [page], () => run(page, script));
  };
}

/** From a reload until `shown` is there and the page is quiet. */
async function timeArrival(table: Table, page: Page, shown: string): Promise<number> {
  // This starts the count, and the reload sets it back to zero.
  await busySoFar(page);
  await table.reload(page);
  await page.locator(shown).waitFor({ timeout: 120_000 });
  await table.settled();
  return busySoFar(page);
}

const longMovie = async (rolls: number) => repeated(await worlds.movie(), rolls / ROLLS_PLAYED);

const inPlay: Pair = {
  unit: "rolls",
  sizes: [300, 2400],
  world: longMovie,
  async prepare(table) {
    const [director, player] = await joinAll(table, ["Director", "Player 1"]);
    for (const page of [director, player]) await sidebar(page, "chat");
    return async () => {
      const times: Times = {};
      const time = stopwatch(table, times);
      const harm = (value: number) => `await game.user.character.update({ "system.harm.value": ${value} })`;
      await run(player, harm(0));
      await time("The strip, on a point of harm", player, harm(1));
      await time("Opening a player's tray", player, opening(OWN_TRAY, ".amw-tray"));
      await table.dice(player, 6, 6);
      await time("A roll from the tray", player, clicking('#amw-strip [data-move="killer-one-liner"]'));
      await run(player, clicking(OWN_TRAY));
      await time("Opening the Director's tray", director, opening(DIRECTORS_TRAY, ".amw-tray"));
      await run(director, clicking(DIRECTORS_TRAY));
      await time("Cut! from the strip", director, clicking(`.amw-strip-bar ${CUT}`));
      await time("Cut! by the macro API", director, "await game.system.api.cut()");
      const movie = await openMovie(director);
      await tab(movie, "Director’s desk");
      await time("Cut! from the desk", director, clicking(`.amw-movie ${CUT}`));
      await time("Opening the screenplay", director, clicking(".amw-movie [data-tab=screenplay]"));
      await time(
        "Opening the box from the Movie",
        director,
        opening(".amw-movie [data-action=openBox]", "#amw-box"),
      );
      await run(director, `${clicking("#amw-box [data-action=close]")}; await ${MOVIE}.sheet.close()`);
      return times;
    };
  },
  rounds: 4,
};

const recap: Pair = {
  ...inPlay,
  world: async (rolls) =>
    direct(await scripts(), await longMovie(rolls), async (director) =>
      director.press("endDuration", {
        duration: "session",
        production: director.game.system.api.movie().uuid,
      }),
    ),
  async prepare(table) {
    const page = await table.join("Player 1");
    return async () => {
      await run(page, `await game.settings.set(game.system.id, "recapsSeen", {})`);
      return { "Logging in, to the recap": await timeArrival(table, page, ".amw-recap") };
    };
  },
  rounds: 2,
};

/** Copies of one finished movie, and its sequel, which is being cast. */
const withTapes = async (count: number): Promise<WorldSnapshot> =>
  direct(await scripts(), await worlds.movie(), async ({ game, product }, { world }) => {
    const movie = game.system.api.movie();
    const { uuid } = movie.system.stars[0];
    await product.wrap(movie, { starPower: uuid, mvp: uuid, endsSession: false });
    await product.nextMovie(movie, true);
    await game.system.api.movie().update({ "system.number": count + 1 });
    const copies = range(2, count + 1).map((number) => ({
      ...movie._source,
      _id: randomID(),
      name: `Hard Case ${number}`,
      system: { ...movie._source.system, number, originalId: "" },
    }));
    world.seed("Actor", copies);
  });

const betweenMovies: Pair = {
  unit: "movies",
  sizes: [12, 120],
  world: withTapes,
  async prepare(table) {
    const page = await join(table, "Director");
    return async () => {
      const times: Times = {};
      const time = stopwatch(table, times);
      await tab(await openMovie(page), "Pitch");
      await time("A pitch", page, clicking(".amw-movie [data-action=pitchMovie]"));
      await run(page, `await ${MOVIE}.sheet.close()`);
      await sidebar(page, "actors");
      await button(page.locator("#actors"), /Video Store/).evaluate((store) => (store.id = "to-store"));
      await time("Opening the shelf", page, opening("#to-store", "#amw-store"));
      await time("Opening a box from the shelf", page, clicking("#amw-store [data-action=openBox]"));
      await run(page, clicking("#amw-box [data-action=close]"));
      await run(page, clicking("#amw-store [data-action=close]"));
      return times;
    };
  },
  rounds: 4,
};

const MID_FIGHT: WorldSnapshot = JSON.parse(
  readFileSync(fixturePath(1, "../format-1-mid-fight/world.json"), "utf8"),
);
const UPGRADED = "#notifications :text('up to date')";
const OLD_MESSAGES = MID_FIGHT.documents.ChatMessage.length;

/** A copied card has lost its seal, and format 1 trusted such a card only from a Director. */
function oldWorld(messages: number): WorldSnapshot {
  const world = repeated(MID_FIGHT, messages / OLD_MESSAGES);
  const director = world.documents.User.find(({ name }) => name === "Director")!;
  for (const message of world.documents.ChatMessage) message.author = director._id;
  return world;
}

const upgrade: Pair = {
  unit: "old cards",
  sizes: [2 * OLD_MESSAGES, 20 * OLD_MESSAGES],
  // The Director joins this, and then reloads into the larger one.
  world: async () => MID_FIGHT,
  async prepare(table, messages) {
    const { world } = table.host;
    const page = await table.join("Director");
    await page.locator(UPGRADED).waitFor();
    return async () => {
      world.restore(oldWorld(messages));
      const busy = await timeArrival(table, page, UPGRADED);
      expect(world.documents.ChatMessage.filter(({ system }) => system?.format === 1)).toEqual([]);
      return { "Logging in, and the upgrade from format 1": busy };
    };
  },
  rounds: 2,
};

export const features = sectionOf("features", [inPlay, recap, betweenMovies, upgrade]);
