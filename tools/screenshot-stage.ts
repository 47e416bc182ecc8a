// The README's first picture: a fight on the stage, as a player sees it, without the stand-in's own controls.

import type { Browser, Page } from "@playwright/test";
import { startHost } from "../tests/host/server/host.ts";
import { act, drop, fromPack, MOVIE } from "../tests/play/faults/field.ts";
import { SAMPLE_WORLD, toggleTray } from "../tests/play/gestures.ts";
import { bringOn, personOn, stageOn } from "../tests/play/stage.ts";
import { Table } from "../tests/play/table.ts";

const GENERATION = 14;

const WITHOUT_HOST = `
  body * { visibility: hidden; }
  :is(#amw-stage, #amw-strip), :is(#amw-stage, #amw-strip) * { visibility: visible; }`;

/** A star's face is dealt at random, and the pictures should all show the same cast. */
export const castFaces = (table: Table, director: Page): Promise<void> =>
  act(
    table,
    director,
    `for (const [place, star] of ${MOVIE}.system.stars.entries())
      await star.update({ img: star.img.replace(/\\d+\\.svg$/, [1, 8, 12, 11][place] + ".svg") });`,
  );

export async function saveStage(browser: Browser, path: string): Promise<void> {
  const host = await startHost({ system: "dist", generation: GENERATION, setup: SAMPLE_WORLD });
  const table = new Table(browser, host, GENERATION);
  try {
    const director = await table.join("Director");
    await castFaces(table, director);
    await act(
      table,
      director,
      `await game.system.api.cut("EXT. ROOFTOP WITH THE NEWS HELICOPTER, DUSK");
      await ${MOVIE}.system.stars[1].update({ "system.harm.value": 3 });
      await ${MOVIE}.system.stars[2].update({ "system.harm.value": 1 });`,
    );
    const tray = await toggleTray(table, director);
    await bringOn(table, tray, "Knuckles Malone", "henchman");
    await bringOn(table, tray, "Street Punks", "horde");
    await drop(table, stageOn(director), fromPack("villains", "Mafia Boss"));
    await table.leave(director);

    const player = await table.join("Player 1");
    await player.setViewportSize({ width: 1440, height: 680 });
    await personOn(player, "Knuckles Malone").dispatchEvent("click");
    await table.settled();
    await player.addStyleTag({ content: WITHOUT_HOST });
    await player.evaluate(
      "Promise.all([document.fonts.ready, ...[...document.images].map((img) => img.decode())])",
    );
    await player.screenshot({ path, clip: { x: 40, y: 0, width: 1100, height: 632 } });
  } finally {
    await table.finish();
  }
}
