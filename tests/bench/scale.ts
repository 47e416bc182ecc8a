import { readFileSync } from "node:fs";
import { expect, type Browser, type Page } from "@playwright/test";
import { parse, stringify } from "yaml";
import { FORMAT } from "../../src/engine/format/version.ts";
import { openMovie, openStar, roll, sidebar } from "../play/gestures.ts";
import type { Table } from "../play/table.ts";
import { atMost, atTable, joinAll, run, worlds, type Findings } from "./bench.ts";
import { bookmark, clicking, inTurns, time } from "./timing.ts";

const SAMPLES = 11;
const MOST = 1.25;

const OWN = "game.user.character";

interface Scene {
  table: Table;
  director: Page;
  player: Page;
  rewind: () => Promise<void>;
}

/** Until neither page has anything left to redraw. */
const untilDrawn = ({ table }: Scene, pages: Page[], action: string) =>
  time(table, pages, action, "changedAt");

const rolling = (action: string) => async (scene: Scene) => {
  await scene.table.dice(scene.player, 6, 6);
  return untilDrawn(scene, [scene.player, scene.director], action);
};

const opening = (who: "player" | "director", actor: string) => async (scene: Scene) => {
  await run(scene[who], `await ${actor}.sheet.close()`);
  return untilDrawn(scene, [scene[who]], `void ${actor}.sheet.render(true)`);
};

const { titleStarts, titleEnds, relationships, text } = parse(
  readFileSync("packs/scripts/the-cop-movie.yml", "utf8"),
);
const MOVE = {
  name: "Night Shift",
  text: "Roll +Drama.",
  rolls: [{ stat: "drama" }],
  strong: { text: "Yes." },
  weak: { text: "Maybe." },
  miss: { text: "No." },
};
const SCRIPT = stringify({
  format: FORMAT,
  script: { name: "The Precinct Movie", text, titleStarts, titleEnds, relationships, moves: [MOVE] },
});

/** From choosing the file to its preview, and from the click on Import to the Script in the world. */
async function importing(scene: Scene): Promise<number> {
  const { director } = scene;
  if ((await director.locator("[data-change=file]").count()) === 0) {
    await sidebar(director, "items");
    await director.locator("#items .amw-sidebar button").click();
    await director.locator("[data-change=file]").waitFor({ state: "attached" });
  }
  const preview = await untilDrawn(
    scene,
    [director],
    `const input = document.querySelector("[data-change=file]");
    const transfer = new DataTransfer();
    transfer.items.add(new File([${JSON.stringify(SCRIPT)}], "precinct.yaml"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
    while (!document.querySelector(".amw-import")) await new Promise((resolve) => setTimeout(resolve, 5))`,
  );
  const write = await untilDrawn(scene, [director], clicking(".amw-import [data-action=accept]"));
  expect(
    await run(director, `return game.items.getName("The Precinct Movie").system.content.moves.length`),
  ).toBe(1);
  return preview + write;
}

const FEATURES: Record<string, (scene: Scene) => Promise<number>> = {
  "Roll from the sheet": rolling(clicking('[data-move="violence"]')),
  "Roll from the hotbar": rolling(clicking('#hotbar [data-slot="1"]')),
  "Roll by the macro API": rolling(`void game.system.api.roll(${OWN}, "violence")`),
  "Opening a star's sheet": opening("player", OWN),
  "Opening the Movie": opening("director", "game.system.api.movie()"),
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
  "Importing a Script": importing,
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

export async function scale(browser: Browser): Promise<Findings> {
  const [fresh, large] = [await worlds.new(), await worlds.large()];
  const data: Record<string, { new: number; large: number }> = {};
  await atTable(browser, fresh, (one) =>
    atTable(browser, large, async (other) => {
      const scenes = [await setScene(one), await setScene(other)];
      for (const [name, measure] of Object.entries(FEATURES)) {
        const samplers = scenes.map((scene) => () => scene.rewind().then(() => measure(scene)));
        const [inNew, inLarge] = await inTurns(SAMPLES, ...samplers);
        data[name] = { new: inNew, large: inLarge };
      }
    }),
  );
  return {
    rows: Object.entries(data).map(([name, ms]) =>
      atMost(
        `Large world ÷ new: ${name}`,
        ms.large / ms.new,
        MOST,
        `(${ms.large.toFixed(1)} ÷ ${ms.new.toFixed(1)} ms)`,
      ),
    ),
    data: { scale: data },
  };
}
