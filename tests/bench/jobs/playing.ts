// The jobs of a movie that is being shot, from a roll to the wrap.

import { expect, type Page } from "@playwright/test";
import {
  button,
  camaraderie,
  cardOn,
  cards,
  openMovie,
  openStar,
  roll,
  stripOn,
  thePoint,
  toggleTray,
} from "../../play/gestures.ts";
import { bringOn, personOn } from "../../play/stage.ts";
import type { Table } from "../../play/table.ts";
import { joinAll, run } from "../bench.ts";
import { costOf, MOVIE, ofEachStar, type Cost } from "./cost.ts";
import { cast, openMovieOn } from "./setting-up.ts";

async function rolls(table: Table, pages: Page[]): Promise<Record<"a" | "b" | "c" | "d", Cost>> {
  const [director, player] = pages;
  const own = (path: string) => run(player, `return game.user.character.${path}`);
  const a = await costOf(table, pages, () => roll(table, player, "getting-what-you-want", [4, 4]));
  await expect(cards(director).last()).toContainText("7–9");

  // 3 + 4 and +2 Muscles make 10 only with the forward.
  await player.locator('[data-action=addBonus][data-by="1"][data-once]').click();
  const b = await costOf(table, pages, () => roll(table, player, "violence", [3, 4], "muscles"));
  await expect(cards(director).last().locator(".amw-total")).toHaveText("10");
  expect([await own("system.ticks"), await own("snapshot.state.effects")]).toEqual([1, []]);

  const c = await costOf(table, pages, async () =>
    thePoint(await roll(table, player, "killer-one-liner", [6, 6])).click(),
  );
  expect(await camaraderie(director)).toBe(1);

  // An assault rifle's 3 less 1 armor one way, and 3 less a vest's 2 the other.
  const villain = `fromUuidSync(${MOVIE}.system.villain.uuid)`;
  await run(
    director,
    `await ${villain}.update({ system: { armor: 1, attack: 3 } }); await game.system.api.villainOnSet()`,
  );
  const card = await roll(table, player, "violence", [4, 4], "agility");
  const d = await costOf(table, pages, async () => {
    await button(card, /They hurt you right back/).click();
    await table.settled();
    await (await cardOn(director, card)).locator("[data-action=applyAll]").click();
  });
  expect([
    await run(director, `return ${villain}.system.harm.value`),
    await own("system.harm.value"),
  ]).toEqual([2, 1]);
  return { a, b, c, d };
}

async function death(table: Table, pages: Page[]): Promise<Cost> {
  const sheet = pages[4].locator(".amw-star");
  const cost = await costOf(table, pages, async () => {
    await sheet.locator("[data-action=die]").click();
    await button(pages[4].locator("dialog.amw-dialog"), "Yes").click();
    await button(sheet, /Key Grip/).click();
  });
  expect(await ofEachStar(pages[0], "star.system.xp")).toEqual([0, 0, 0, 2]);
  expect(await camaraderie(pages[0])).toBe(0);
  expect(await run(pages[4], "return game.user.character.snapshot.moves.map(({ name }) => name)")).toContain(
    "Key Grip",
  );
  for (const page of pages.slice(1, 4))
    await expect(page.locator(".amw-star .amw-pool[data-slug=vengeance] .amw-count")).toHaveText("1");
  return cost;
}

async function wrap(table: Table, pages: Page[]): Promise<Cost> {
  const [director, ...players] = pages;
  await run(
    director,
    `await ${MOVIE}.adjustCamaraderie(3);
    for (const [seat, star] of ${MOVIE}.system.stars.entries())
      await star.update({ system: { ticks: 4 - seat, harm: { value: [4, 3, 2, 5][seat] } } });`,
  );
  const movie = await openMovie(director);
  const cost = await costOf(table, pages, async () => {
    await movie.getByText("End…").click();
    await movie.locator("[data-action=openWrap]").click();
    for (const [seat, page] of players.entries())
      await button(page.locator(".amw-star"), seat === 1 ? "Dolph Granite" : "Eddie Quip").click();
    await table.settled();
    await movie.locator("[data-action=confirmWrap]").click();
  });
  // Nine XP: the evening for four, +3 Camaraderie for the three who live, Star Power and the MVP.
  const after = "[star.system.xp, star.system.starPower, star.system.ticks, star.system.harm.value]";
  expect(await ofEachStar(director, after)).toEqual([
    [3, 1, 0, 0],
    [3, 0, 0, 0],
    [2, 0, 0, 0],
    [2 + 1, 0, 0, 0],
  ]);
  const lent =
    "star.snapshot.gear.length + star.snapshot.moves.filter(({ category }) => ['script', 'assistant'].includes(category)).length";
  expect(await ofEachStar(director, lent)).toEqual([0, 0, 0, 0]);
  return cost;
}

export async function evening(table: Table) {
  const pages = await joinAll(table);
  for (const page of pages.slice(1)) await openStar(page);
  const costs = { ...(await rolls(table, pages)), g: await death(table, pages), h: await wrap(table, pages) };
  for (const page of pages.slice(1)) await run(page, "await game.user.character.sheet.close()");
  const secondCasting = await cast(table, pages, async () => {
    await pages[0].locator("[data-action=nextMovie]:not([data-sequel])").click();
    await table.settled();
    await openMovieOn(pages);
    await expect(pages[0].locator(".amw-movie")).toHaveCount(1);
  });
  return { costs, secondCasting };
}

export async function newScene(table: Table): Promise<Record<"i" | "j", Cost>> {
  const [director, player] = await joinAll(table, ["Director", "Player 1"]);
  const desk = await openMovie(director);
  const i = await costOf(table, [director], async () => {
    await desk.locator(".amw-desk-scene .amw-die-button").first().click();
    await table.settled();
    await button(desk, "Cut!").click();
    for (const action of ["addPerson", "addHorde"]) {
      await table.settled();
      await desk.locator(`[data-action=${action}]`).first().click();
    }
  });
  await expect(director.locator("#chat")).toContainText(/(INT|EXT)\./);
  await expect(desk.locator(".amw-set-list > li:not(.amw-set-villain)")).toHaveCount(2);
  await expect(desk.locator(".amw-set-list").getByRole("spinbutton")).toHaveValue("6");

  // With two foes the card would ask whom, and choosing is job m.
  await desk.locator("[data-action=leaveScene]").first().click();
  await table.leave(director);
  await openStar(player);
  const j = await costOf(table, [player], () => roll(table, player, "violence", [4, 4], "agility"));
  await expect(stripOn(player)).toContainText("Body count 1");
  return { i, j };
}

/** From a fresh log-in, with the tray still closed. */
export async function rollFromStrip(table: Table): Promise<Cost> {
  const [player] = await joinAll(table, ["Player 1"]);
  const cost = await costOf(table, [player], async () => {
    await toggleTray(table, player);
    await roll(table, player, "getting-what-you-want", [4, 4]);
  });
  await expect(cards(player).last()).toContainText("7–9");
  await expect(player.locator(".application")).toHaveCount(0);
  return cost;
}

/** From a fresh log-in, with the tray still closed, at a foe who is not the first. */
export async function aimedAttack(table: Table): Promise<Cost> {
  const [director, player] = await joinAll(table, ["Director", "Player 1"]);
  const tray = await toggleTray(table, director);
  for (const name of ["Vinnie", "Sal", "Moe"]) await bringOn(table, tray, name);
  const cost = await costOf(table, [director, player], async () => {
    await personOn(player, "Sal").click();
    await toggleTray(table, player);
    await roll(table, player, "violence", [4, 4], "agility");
  });
  await expect(player.locator("#amw-stage .is-down")).toHaveAccessibleName("Sal");
  await expect(player.locator(".application")).toHaveCount(0);
  return cost;
}

/** From a fresh log-in, with the tray still closed and a scene under way. */
export async function nextOutlinedScene(table: Table): Promise<Cost> {
  const [director] = await joinAll(table, ["Director"]);
  const movie = await openMovie(director);
  await movie.locator("nav [data-tab=screenplay]").click();
  await movie.locator("[data-one-off=idea]").first().fill("EXT. THE DOCKS, NIGHT");
  await director.keyboard.press("Enter");
  await table.settled();
  await run(director, `await game.system.api.cut("INT. PRECINCT, DAY"); await ${MOVIE}.sheet.close()`);
  const cost = await costOf(table, [director], async () => {
    await button(await toggleTray(table, director), /^Next: /).click();
  });
  await expect(director.locator("#chat .amw-scene-slate").last()).toHaveText("Scene 3 EXT. THE DOCKS, NIGHT");
  await expect(director.locator(".application")).toHaveCount(0);
  return cost;
}
