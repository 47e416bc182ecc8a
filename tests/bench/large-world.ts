// A roll and Camaraderie through each interface, in a new world and in one with years of play behind it.

import type { Page } from "@playwright/test";
import { mapValues, sum } from "es-toolkit";
import { openMovie, openStar, roll } from "../play/gestures.ts";
import type { Table } from "../play/table.ts";
import { LARGE } from "../simulation/large-world.ts";
import { joinAll, run, worlds } from "./bench.ts";
import { sectionOf, type Pair, type Times } from "./pairs.ts";
import { bookmark, busyTimes, clicking } from "./timing.ts";

const MOST = 1.25;

const OWN = "game.user.character";

interface Scene {
  table: Table;
  director: Page;
  player: Page;
  rewind: () => Promise<void>;
}

/** The CPU time of all these pages, from running `action` in the first until none has anything left to redraw. */
const untilDrawn = async ({ table }: Scene, pages: Page[], action: string) =>
  sum(await busyTimes(table, pages, () => run(pages[0], action)));

const rolling = (action: string) => async (scene: Scene) => {
  await scene.table.dice(scene.player, 6, 6);
  return untilDrawn(scene, [scene.player, scene.director], action);
};

const FEATURES: Record<string, (scene: Scene) => Promise<number>> = {
  "Roll from the sheet": rolling(clicking('[data-move="violence"]')),
  "Roll from the hotbar": rolling(clicking('#hotbar [data-slot="1"]')),
  "Roll by the macro API": rolling(`void game.system.api.roll(${OWN}, "violence")`),
  "Camaraderie from a card": async (scene) => {
    await roll(scene.table, scene.player, "killer-one-liner", [6, 6]);
    const point = clicking('#chat .chat-message:last-child [data-step$="p0x1"] [data-action=takeStep]');
    return untilDrawn(scene, [scene.player, scene.director], point);
  },
  "Camaraderie from the Movie": (scene) =>
    untilDrawn(scene, [scene.director, scene.player], clicking('.amw-camaraderie [data-by="1"]')),
  "Camaraderie by the macro API": (scene) =>
    untilDrawn(
      scene,
      [scene.player, scene.director],
      "void game.system.api.movie().adjustCamaraderie(1, 'A macro')",
    ),
};

async function setScene(table: Table): Promise<Scene> {
  const [director, player] = await joinAll(table, ["Director", "Player 1"]);
  await run(director, `await game.system.api.movie().update({ "system.camaraderie.value": 0 })`);
  await openMovie(director);
  const sheet = await openStar(player);
  await sheet
    .locator('li[data-slug="violence"]')
    .dragTo(player.locator('#hotbar [data-slot="1"]'), { sourcePosition: { x: 8, y: 8 } });
  await table.settled();
  return { table, director, player, rewind: await bookmark(table, director) };
}

const pair: Pair = {
  unit: "movies",
  sizes: [1, LARGE.movies],
  world: (movies) => (movies === 1 ? worlds.new() : worlds.large()),
  async prepare(table) {
    const scene = await setScene(table);
    return async () => {
      const times: Times = {};
      for (const [name, measure] of Object.entries(FEATURES)) times[name] = await measure(scene);
      await scene.rewind();
      return times;
    };
  },
  rounds: 6,
  targets: mapValues(FEATURES, () => MOST),
};

export const largeWorld = sectionOf("largeWorld", pair);
