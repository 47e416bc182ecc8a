// Makes every picture in docs/images, in the stand-in. They show only what the system draws, and none of the host.
import { chromium, type Locator, type Page } from "@playwright/test";
import { startHost } from "../tests/host/server/host.ts";
import { endMenu, openFolds, reasonFor } from "../tests/play/folds.ts";
import {
  button,
  cards,
  openMovie,
  openStar,
  roll,
  SAMPLE_WORLD,
  stripOn,
  thePoint,
  toggleTray,
} from "../tests/play/gestures.ts";
import { chooseVillain, died } from "../tests/play/studio.ts";
import { Table } from "../tests/play/table.ts";
import { BROWSER_ARGS, findBrowser } from "./browser.ts";
import { saveBoxes, shootEightMovies } from "./screenshot-boxes.ts";
import { castFaces, saveStage } from "./screenshot-stage.ts";

const GENERATION = 14;

const WITHOUT_HOST = `
  body, #interface { background: #0c0a0f !important; }
  body * { visibility: hidden; }
  .amw .window-content, .amw .window-content *, .amw-card, .amw-card * { visibility: visible; }
  .chat-message:has(+ .chat-message + .chat-message), .message-header, .chat-controls { display: none !important; }`;

const BESIDE_THE_CHAT = `
  .application { inset: 0 auto auto 270px !important; }
  .chat-scroll { position: fixed; inset: 24px 0 0 auto; width: 312px; overflow: hidden !important; }`;

const ONLY_THE_STRIP = `
  #amw-strip, #amw-strip * { visibility: visible; }`;

async function save(
  name: string,
  page: Page,
  style: string,
  clipTo: () => ReturnType<Locator["boundingBox"]>,
) {
  await page.mouse.move(0, 0);
  await page.evaluate("document.activeElement.blur(), document.fonts.ready");
  const sheet = await page.addStyleTag({ content: WITHOUT_HOST + style });
  await page.screenshot({ path: `docs/images/${name}.png`, clip: (await clipTo())!, animations: "disabled" });
  await sheet.evaluate((element) => element.parentNode?.removeChild(element));
}

const host = await startHost({ system: "dist", generation: GENERATION, setup: SAMPLE_WORLD });
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });
const table = new Table(browser, host, GENERATION);

/** The first thing that the Director of an empty world sees. */
async function saveStart(): Promise<void> {
  const empty = new Table(browser, await startHost({ system: "dist", generation: GENERATION }), GENERATION);
  try {
    const director = await empty.join("Director");
    await director.setViewportSize({ width: 1366, height: 768 });
    await button(director, "The Cop Movie").click();
    await empty.settled();
    await save("start", director, "", () => director.locator(".amw-start").boundingBox());
  } finally {
    await empty.finish();
  }
}

try {
  await saveStart();
  await saveStage(browser, "docs/images/stage.png");
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  for (const page of [director, player]) await page.setViewportSize({ width: 1366, height: 768 });
  await castFaces(table, director);
  await player.evaluate("standIn.setTheme('light')");
  const movie = await openMovie(director);
  const saveMovie = async (name: string) => {
    await table.settled();
    await save(name, director, "", () => movie.boundingBox());
  };

  await button(movie, "Casting").click();
  await chooseVillain(movie, "Mafia Boss");
  await button(movie, "Director’s desk").click();
  await movie.getByRole("checkbox", { name: /is on set/ }).check();
  // The strip lies under every window, so it is pictured before the player opens one.
  await toggleTray(table, player);
  await save("strip", player, ONLY_THE_STRIP, () => stripOn(player).boundingBox());
  await toggleTray(table, player);
  const star = await openStar(player);
  await roll(table, player, "violence", [4, 3], "agility");
  await button(cards(director).last(), "Apply").click();
  await thePoint(await roll(table, player, "killer-one-liner", [5, 6])).click();
  await table.settled();
  await save("star", player, BESIDE_THE_CHAT, async () => ({ ...(await star.boundingBox())!, width: 1095 }));
  await movie.locator("[data-action=addHorde]").first().click();
  await movie.locator("[data-action=addPerson]").click();
  await movie.locator(".amw-set-people > summary").click();
  await saveMovie("desk");
  await openFolds(movie);

  await (await reasonFor(movie, "+1 Saved from death")).click();
  await died(table, button(movie.locator(".amw-member", { hasText: "Eddie Quip" }), "Kill off"));
  await table.settled();
  for (const trigger of ["+1 Villain set back", "+1 Saved from death"])
    await (await reasonFor(movie, trigger)).click();
  await button(await endMenu(movie), "Wrap the movie").click();
  await button(star, "Eddie Quip").click();
  await table.settled();
  await button(movie, "That’s a wrap").click();
  await saveMovie("credits");

  await button(movie, "New movie").click();
  await button(movie, /The Ninja Movie/).click();
  await director.evaluate("standIn.setTheme('light')");
  await movie.getByLabel("Title", { exact: true }).fill("Shadow of the Cobra");
  await button(movie, "Quick start").click();
  await button(movie, "Go to the step: Lead (done)").click();
  await table.settled();
  await saveMovie("casting");
} finally {
  await table.finish().finally(() => browser.close());
}

// The boxes need a world of their own.
const studio = await startHost({ system: "dist", generation: GENERATION, setup: SAMPLE_WORLD });
const viewer = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });
const store = new Table(viewer, studio, GENERATION);
try {
  const director = await store.join("Director");
  await shootEightMovies(store, director);
  // No title card is replayed after a reload.
  await store.reload(director);
  await saveBoxes(director, "docs/images/boxes.png");
} finally {
  await store.finish().finally(() => viewer.close());
}
