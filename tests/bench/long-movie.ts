// A movie that has gone on for ten times as long: a roll, Cut! and the screenplay, on the Director's page.

import { expect } from "@playwright/test";
import { openMovie, openStar } from "../play/gestures.ts";
import { joinAll, run, worlds } from "./bench.ts";
import { repeated, SCENES_PLAYED } from "./long-play.ts";
import { sectionOf, type Pair } from "./pairs.ts";
import { busyTimes, clicking } from "./timing.ts";

const ROLL = "A roll on the Director's page";
const CUT = "Cut!";
const SCREENPLAY = "Opening the screenplay";

const pair: Pair = {
  unit: "scenes",
  sizes: [SCENES_PLAYED, 10 * SCENES_PLAYED],
  world: async (scenes) => repeated(await worlds.movie(), scenes / SCENES_PLAYED),
  async prepare(table, scenes) {
    const [director, player] = await joinAll(table, ["Director", "Player 1"]);
    await openMovie(director);
    await openStar(player);
    const time = async (page, selector: string) =>
      (await busyTimes(table, [director, player], () => run(page, clicking(selector))))[0];
    return async () => {
      await run(director, clicking(".amw-movie [data-action=tab][data-tab=desk]"));
      await table.dice(player, 6, 6);
      const times = {
        [ROLL]: await time(player, '[data-move="violence"]'),
        [CUT]: await time(director, ".amw-strip-bar [data-action=endDuration][data-duration=scene]"),
        [SCREENPLAY]: await time(director, ".amw-movie [data-action=tab][data-tab=screenplay]"),
      };
      const last = await director.locator(".amw-movie .amw-scene-head b").last().textContent();
      expect(Number(/\d+/.exec(last!)![0])).toBeGreaterThan(scenes);
      return times;
    };
  },
  rounds: 8,
  targets: { [ROLL]: 1.25, [CUT]: 1.25, [SCREENPLAY]: 1.5 },
};

export const longMovie = sectionOf("longMovie", pair);
