import type { Page } from "@playwright/test";
import { endMenu, openFolds } from "../play/folds.ts";
import {
  adjust,
  baseAmount,
  button,
  cardOn,
  cards,
  doneMarks,
  openMovie,
  openStar,
  roll,
  SAMPLE_WORLD,
  sidebar,
  thePoint,
} from "../play/gestures.ts";
import {
  callVillain,
  careerOf,
  chooseVillain,
  closeWindows,
  died,
  field,
  lastToast,
  memberOf,
  openSheet,
  posted,
  type,
} from "../play/studio.ts";
import { expect, test } from "../play/table.ts";

test.use({ setup: SAMPLE_WORLD });

const token = (page: Page, name: string) => page.locator("#scene .token").filter({ hasText: name });

/** Two unlinked tokens of one mook from the pack, and Dolph's own. */
const STAGE_A_BRAWL = `(async () => {
  const pack = game.packs.get("amw-first-blood.villains");
  const punk = await game.actors.importFromCompendium(pack, pack.index.find(({ name }) => name === "Street Punk")._id);
  for (const name of ["Spike", "Razor"]) await (await standIn.placeToken(punk)).update({ name });
  await standIn.placeToken(game.actors.getName("Dolph Granite"));
})()`;

const harmOfPunks = (page: Page) =>
  page.evaluate(`[...["Spike", "Razor"].map((name) => game.scenes.viewed.tokens.getName(name).actor), game.actors.getName("Street Punk")]
    .map(({ system }) => system.harm.value)`);

test("a hit lands on one unlinked token, targeted or chosen on the card", async ({ table }) => {
  const director = await table.join("Director");
  await director.evaluate(STAGE_A_BRAWL);
  const player = await table.join("Player 2");
  const sheet = await openStar(player);

  await button(token(player, "Spike"), "Target").click();
  const shot = await roll(table, player, "violence", [4, 4], "agility");
  await expect(button(shot, "Apply")).toHaveCount(0);
  const seen = await cardOn(director, shot);
  await expect(field(await adjust(seen), "Target").locator(":checked")).toHaveText("Spike");
  await button(seen, "Apply").click();
  await expect(seen).toContainText("The mook drops.");
  expect(await harmOfPunks(director)).toEqual([2, 0, 0]);

  await button(token(player, "Spike"), "Target").click();
  const swing = await posted(table, button(sheet, "Hit with Nightstick"));
  await expect(swing).toContainText("The mook drops.");
  await field(await adjust(swing), "Target").selectOption({ label: "Razor" });
  await type(await baseAmount(swing), "1");
  const waiting = (await openMovie(director)).getByRole("listitem").filter({ hasText: "Razor 1 harm" });
  await button(waiting, "Apply").click();
  await expect.poll(() => harmOfPunks(player)).toEqual([2, 1, 0]);
});

test("a Smooth Point's forward keeps its size when the Director corrects the hit, on the sheet, in the History and on the roll", async ({
  table,
}) => {
  const [director, player] = [await table.join("Director"), await table.join("Player 4")];
  const sheet = await openStar(player);
  const hit = await posted(table, button(memberOf(await openMovie(director), "Sterling Fox"), "Hit"));
  await button(await cardOn(player, hit), /Smooth Point/)
    .first()
    .click();
  const forward = sheet.locator(".amw-ongoing li").filter({ hasText: "You Only Live Twice" });
  await expect(forward).toContainText("+2 forward");

  await type(await baseAmount(hit), "4");
  await expect(hit).toContainText("−4");
  await expect(forward).toContainText("+2 forward");
  // Two dice of 1, Magnetism +2 and the forward.
  await expect((await roll(table, player, "love-scene", [1, 1])).locator(".amw-total")).toHaveText("6");
  await expect(forward).toHaveCount(0);

  await sheet.getByText("History", { exact: true }).click();
  const history = sheet.locator(".amw-history");
  await expect(history).toContainText("spent +2 forward");
});

test("a token bar follows the Lead's rule, whether it is set or stepped", async ({ table }) => {
  const director = await table.join("Director");
  await director.evaluate(STAGE_A_BRAWL);
  for (const entry of ["5", "+3"]) {
    await director.evaluate(
      "game.actors.getName('Dolph Granite').update({ 'system.ticks': 2 }).then(() => {})",
    );
    await table.settled();
    await type(director.getByLabel("Bar of Dolph Granite"), entry);
    await expect.poll(() => careerOf(director, "Dolph Granite")).toMatchObject({ harm: 4, ticks: 0 });
  }
  await table.settled();
  await type(director.getByLabel("Bar of Razor"), "+9");
  await expect.poll(() => harmOfPunks(director)).toEqual([0, 2, 0]);
});

test("only a Lead opens the Villain's end, and s-harm on the Villain lasts until Cut!", async ({ table }) => {
  const director = await table.join("Director");
  const movie = await openMovie(director);
  await button(movie, "Casting").click();
  await chooseVillain(movie, "Drug Kingpin");
  await button(movie, "Director’s desk").click();
  await callVillain(movie);
  const byHand = await posted(table, button(await openFolds(movie), "Hit").last());
  await type(await baseAmount(byHand), "4");
  await expect(byHand).toContainText("4 harm");
  await button(byHand, "Apply").click();

  const hitWith = async (user: string, weapon: string) => {
    const page = await table.join(user);
    const card = await cardOn(
      director,
      await posted(table, button(await openStar(page), `Hit with ${weapon}`)),
    );
    await button(card, "Apply").click();
    await expect(doneMarks(card)).toHaveCount(1);
  };
  await hitWith("Player 2", "9mm Pistol");
  await expect(movie).toContainText("Harm 5/5");
  await expect(button(movie, "Finish the Villain")).toHaveCount(0);

  await hitWith("Player 3", "Tear Gas Grenades");
  await expect(movie).toContainText("Disabled");
  await button(movie, "Cut!").click();
  await expect(movie).not.toContainText("Disabled");
  await button(movie, "Undo: Cut!").click();
  await expect(movie).toContainText("Disabled");

  await hitWith("Player 1", "Assault Rifle");
  await button(movie, "Finish the Villain").click();
  await closeWindows(director);
  await expect(await openSheet(director, "Drug Kingpin")).toContainText("Finished");
});

test("a move dragged to the hotbar rolls with the sheet closed", async ({ table }) => {
  const player = await table.join("Player 2");
  const sheet = await openStar(player);
  // A redraw must leave the rows draggable.
  await button(sheet, "+1 forward").click();
  await table.settled();
  const slot = player.locator("#hotbar [data-slot='1']");
  await sheet.locator("li[data-slug=killer-one-liner]").dragTo(slot, { sourcePosition: { x: 12, y: 12 } });
  await expect(slot).toHaveText("Killer One Liner");
  await closeWindows(player);
  await table.dice(player, 3, 3);
  await expect((await posted(table, slot)).locator(".amw-total")).toHaveText("9");
});

test("a limit stops a player, and the Director can overrule it", async ({ table }) => {
  const [director, player] = [await table.join("Director"), await table.join("Player 2")];
  const sheet = await openStar(player);
  await roll(table, player, "camaraderie-move", [4, 4]);
  await sheet.locator("[data-move=camaraderie-move]").click();
  await expect(lastToast(player)).toContainText("Camaraderie Move has already been used");

  const again = (await openSheet(director, "Eddie Quip")).locator("[data-move=camaraderie-move]");
  await again.click();
  await button(director.getByRole("dialog"), "No").click();
  await table.settled();
  await expect(cards(player)).toHaveCount(1);
  await again.click();
  await button(director.getByRole("dialog"), "Yes").click();
  await expect(cards(player)).toHaveCount(2);
});

test("each house rule changes play as soon as it is set", async ({ table }) => {
  const [director, player] = [await table.join("Director"), await table.join("Player 4")];
  await sidebar(director, "settings");
  await type(director.getByLabel("Bare-handed harm"), "3");
  for (const rule of [/cancels a whole hit/, /one liner can raise/, /automatic 10\+ earns/, /carries over/])
    await director.getByLabel(rule).uncheck();
  await director.getByLabel(/The dead share/).check();
  const movie = await openMovie(director);
  const sheet = await openStar(player);

  await expect(
    (await roll(table, player, "violence", [4, 4], "muscles")).locator(".amw-hit-total"),
  ).toHaveText("3 harm");
  const quip = await roll(table, player, "killer-one-liner", [3, 3]);
  await expect(button(quip, /\+1 forward/)).toBeVisible();
  await expect(thePoint(quip)).toHaveCount(0);

  const hit = await posted(table, button(sheet, "Take a hit"));
  await posted(table, button(hit, /Smooth Point/).first());
  await expect(hit.locator(".amw-hit-total")).toHaveText("1 harm");

  // Jade's 4 XP and 2 for dying bank an improvement, and the sixth point is lost.
  await director.evaluate("game.actors.getName('Jade Revolver').update({ 'system.xp': 4 }).then(() => {})");
  await died(table, button(memberOf(movie, "Jade Revolver"), "Kill off"));
  expect(await careerOf(player, "Jade Revolver")).toMatchObject({ xp: 0, improvements: 1 });

  await closeWindows(director);
  await posted(table, button(await openSheet(director, "Dolph Granite"), /automatic 10\+/));
  await expect(await roll(table, director, "violence", [], "muscles")).toContainText("No dice: Vengeance");
  expect(await careerOf(director, "Dolph Granite")).toMatchObject({ ticks: 0 });

  await director.evaluate("game.system.api.movie().adjustCamaraderie(6)");
  await closeWindows(director);
  await button(await endMenu(await openMovie(director)), "Wrap the movie").click();
  await movie.getByText("Who earns what").click();
  await expect(movie.getByRole("row", { name: /Jade Revolver/ })).toContainText("Camaraderie at +3");
});
