// Plays eight short movies in the sample world, so that the Video Store has a tape of each composition to photograph.
import type { Page } from "@playwright/test";
import { endMenu } from "../tests/play/folds.ts";
import { button, openMovie, sidebar } from "../tests/play/gestures.ts";
import { chooseVillain } from "../tests/play/studio.ts";
import type { Table } from "../tests/play/table.ts";

/** The sample world is already shooting the first. `faces` are the stars' for that movie, the Lead's first. */
const MOVIES = [
  ["the-cop-movie", "Lethal Precinct", "The paperwork will be murder.", "Drug Kingpin", [8, 3, 7, 26]],
  ["the-war-movie", "Last Chopper Out", "The war is over. Nobody told him.", "Enemy Army", [6, 5, 4, 18]],
  ["the-ninja-movie", "Shadow of the Cobra", "You won’t hear her coming.", "Master Ninja", [14, 9, 16, 12]],
  ["the-barbarian-movie", "Kragg the Unwashed", "A kingdom fell. He pushed it.", "King", [19, 27, 13, 10]],
  ["the-sci-fi-flick", "Star Hammer 3000", "In space, everything explodes.", "Alien Army", [2, 1, 29, 22]],
  [
    "the-fighting-tournament-movie",
    "Blood Fist II",
    "No rules. No ref. No teeth.",
    "Mister Big",
    [9, 31, 30, 17],
  ],
  ["the-cop-movie", "Double Overtime", "To protect and swerve.", "Mafia Boss", [3, 7, 8, 26]],
  ["the-war-movie", "Raid on Mongoose", "They were told to keep it quiet.", "Enemy Army", [18, 4, 5, 6]],
] as const;

export async function shootEightMovies(table: Table, director: Page): Promise<void> {
  await openMovie(director);
  const movie = director.locator(".amw-movie");
  for (const [index, [script, name, tagline, villain, faces]] of MOVIES.entries()) {
    if (index > 0) await button(movie, "New movie").click();
    await table.settled();
    await director.evaluate(`(async ({ index, script, name, tagline, faces }) => {
      const { api } = game.system;
      if (index > 0) await api.chooseScript(script);
      const { stars } = api.movie().system;
      const inTurn = stars.map((_, place) => stars[(place + index) % stars.length]);
      for (const [place, star] of inTurn.entries())
        await star.update({ img: star.img.replace(/\\d+\\.svg$/, faces[place] + ".svg") });
      await api.movie().update({ name, "system.tagline": tagline, "system.lead": inTurn[0].id });
    })(${JSON.stringify({ index, script, name, tagline, faces })})`);
    await movie.locator("nav [data-tab=casting]").click();
    await chooseVillain(movie, villain);
    if (index > 0) await director.evaluate("game.system.api.cast().then(() => {})");
    await movie.locator("nav [data-tab=desk]").click();
    for (const action of ["openWrap", "confirmWrap"])
      await (await endMenu(movie)).locator(`[data-action=${action}]`).click();
    await table.settled();
  }
}

const SIDE_BY_SIDE = `
  #amw-store { inset: 0 auto auto 0 !important; width: 1240px !important; height: 1500px !important; max-height: none !important; max-width: none !important; }
  .amw-store-sign, .amw-store-chart, .amw-store-shelves > li > p, .amw-store-shelves > li::after { display: none !important; }
  .amw-store-shelves { flex: none !important; grid-template-columns: repeat(4, 1fr) !important; padding: 6px 6px 20px !important; background: #0c0a0f !important; }`;

export async function saveBoxes(director: Page, file: string): Promise<void> {
  await director.setViewportSize({ width: 1800, height: 1550 });
  await sidebar(director, "actors");
  await button(director.locator("#actors"), "Video Store").click();
  await director.addStyleTag({ content: SIDE_BY_SIDE });
  await director.locator(".amw-store-shelves").waitFor();
  await director.evaluate(`Promise.all([document.fonts.ready,
    ...[...document.querySelectorAll("#amw-store .amw-tape img")].map((image) => image.decode())]).then(() => {})`);
  await director.locator(".amw-store-shelves").screenshot({ path: file });
}
