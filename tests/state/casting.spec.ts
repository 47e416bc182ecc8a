import type { Locator, Page } from "@playwright/test";
import { endMenu, openFolds, reopen } from "../play/folds.ts";
import { button, openMovie, openStar, SAMPLE_WORLD, sidebar, valueOf } from "../play/gestures.ts";
import {
  careerOf,
  chooseKit,
  chooseMove,
  closeWindows,
  field,
  lastToast,
  leadButton,
  memberOf,
  openFromPack,
  rowOf,
  seatOf,
  signStar,
  tab,
  type,
} from "../play/studio.ts";
import { expect, test } from "../play/table.ts";

const YELLER = { name: "Bruno", playbook: "The Yeller", array: 1, moves: ["Just Yell", "Sheer Terror"] };

async function startWith(director: Page, script: string): Promise<Locator> {
  await button(director, script).click();
  await button(director, "Start").click();
  const movie = await openFolds(director.locator(".amw-movie"));
  await expect(button(movie, script)).toHaveAttribute("aria-pressed", "true");
  return movie;
}

test("the Director makes and casts an absent player's star, with a borrowed kit", async ({ table }) => {
  const director = await table.join("Director");
  const movie = await startWith(director, "The Sci-Fi Flick");
  await button(seatOf(movie, "Player 1"), "Player 1").click();
  await signStar(director.locator(".amw-star"), YELLER);
  await closeWindows(director);

  await chooseKit(await openMovie(director), "Bruno", "AI-Powered Gear (SWAT)");
  const seat = rowOf(movie, "bonds", "Bruno");
  await type(field(seat, "or write one"), "Cellmates on Titan");
  await expect(field(seat, /^With /).locator(":checked")).toHaveText("Your own words");
  await button(movie, "Action!").click();
  await reopen(movie);
  await tab(movie, "Notes");
  await expect(movie).toContainText("With Player 2: Cellmates on Titan");

  const sheet = await openStar(await table.join("Player 1"));
  const rifle = sheet.getByRole("listitem").filter({ hasText: "Assault Rifle" });
  for (const word of ["3-harm", "alive", "loud"]) await expect(rifle).toContainText(word);

  // Action! came before this player made a star, which is still the first thing they see.
  const unmade = await table.join("Player 2");
  await expect(button(unmade, /The Yeller Taken by Bruno/)).toBeDisabled();
});

test("a player who is there at Start is told of their star, and can drop a playbook on it", async ({
  table,
}) => {
  const player = await table.join("Player 1");
  await openStar(player);
  await expect(lastToast(player)).toContainText("You have no star yet");
  await button(await table.join("Director"), "Start").click();
  await expect(lastToast(player)).toContainText("Your star is ready");
  await table.settled();

  const sheet = await openStar(player);
  const playbook = await openFromPack(player, "playbooks", "The Smooth Operator");
  await playbook.dragTo(sheet, { targetPosition: { x: 700, y: 600 } });
  await expect(button(sheet, /^The Smooth Operator/)).toHaveAttribute("aria-pressed", "true");
  await closeWindows(player);
  await openStar(player);
  // One move comes with the playbook, and one is picked.
  await expect(sheet).toContainText("0 of 1");
  await sheet.getByRole("checkbox", { name: /^Make It Look Good/i }).check();
  await expect(sheet.getByRole("checkbox", { disabled: false })).toHaveCount(1);
  await button(sheet, "Sign the contract").click();
  await expect(sheet.locator("[data-key='own moves'] > li")).toHaveCount(2);
  expect(await valueOf(player, "Player 1", "stats.magnetism")).toBe(2);
});

test("All-Star Cast pays once, and swapping it for another move takes the pay back", async ({ table }) => {
  const director = await table.join("Director");
  const movie = await startWith(director, "The War Movie");
  const seat = seatOf(movie, "Player 2");
  await leadButton(movie, "Player 1").click();
  await chooseMove(movie, "Player 2", "All-Star Cast");
  await button(movie, "Action!").click();
  await reopen(movie);
  await expect(memberOf(movie, "Player 3")).toContainText("Lead");

  const player = await table.join("Player 2");
  await tab(player.locator(".amw-star"), "Call sheet");
  await player.locator("[data-move=all-star-cast]").click();
  await expect(lastToast(player)).toContainText("already been used");
  expect(await careerOf(player, "Player 2")).toMatchObject({ xp: 1 });

  await tab(movie, "Casting");
  await chooseMove(movie, "Player 2", "Die Well");
  await button(seat, "Update this role").click();
  await expect(player.locator("[data-move=all-star-cast]")).toHaveCount(0);
  await table.settled();
  expect(await careerOf(player, "Player 2")).toMatchObject({ xp: 0 });
});

test("the Director fills and advances a tournament's bracket, and players watch", async ({ table }) => {
  const director = await table.join("Director");
  const movie = await startWith(director, "The Fighting Tournament Movie");
  await button(movie, "Action!").click();
  await reopen(movie);
  await tab(movie, "Bracket");
  await field(movie, "Fighters").selectOption("4");
  await expect(movie.getByLabel("Fighter 5")).toHaveCount(0);
  for (const [index, name] of ["Frank", "Ray", "Paco", "Chong"].entries())
    await type(movie.getByLabel(`Fighter ${index + 1}`), name);
  const round = (name: string) => movie.getByRole("group", { name });
  await button(round("Round 1"), "Frank wins").click();
  await button(round("Round 1"), "Chong wins").click();
  await button(round("Final"), "Frank wins").click();

  const player = await table.join("Player 1");
  await closeWindows(player);
  const seen = await openMovie(player);
  await tab(seen, "Bracket");
  await expect(seen).toContainText("Champion: Frank");
  await expect(button(seen, /wins/)).toHaveCount(0);

  await button(round("Round 1"), "Ray wins").click();
  await expect(seen).not.toContainText("Champion");
});

test.describe("in the middle of a movie", () => {
  test.use({ setup: SAMPLE_WORLD });

  test("a late player gets a star in one click, and joins by themselves", async ({ table }) => {
    const director = await table.join("Director");
    table.addUser("Latecomer", "PLAYER");
    await table.reload(director);
    const movie = await openMovie(director);
    await button(movie, "Give Latecomer a star").click();
    await expect(memberOf(movie, "Latecomer")).toBeVisible();

    const player = await table.join("Latecomer");
    await signStar(player.locator(".amw-star"), YELLER);
    await closeWindows(player);
    const board = await openMovie(player);
    await chooseMove(board, "Bruno", "Supercop");
    await type(field(rowOf(board, "gear", "Bruno"), "Character name"), "Rookie Diaz");
    await button(seatOf(board, "Bruno"), "Join the movie").click();
    const sheet = await openStar(player);
    await expect(sheet).toContainText("as Rookie Diaz");
    await expect(sheet).toContainText("Supercop");

    await button(await endMenu(movie), "End the evening (+1 XP)").click();
    await expect(sheet).toContainText("XP 1/5");
  });

  test("a star without a player is cast, leads, is benched and comes back @both-generations", async ({
    table,
  }) => {
    const director = await table.join("Director");
    const movie = await openMovie(director);
    await tab(movie, "Casting");
    await button(movie, "Add a star of your own").click();
    await signStar(director.locator(".amw-star"), YELLER);
    await closeWindows(director);
    await tab(await openMovie(director), "Casting");

    await button(movie, "Take Bruno out of the cast").click();
    await field(movie, "Cast a star who has no player").selectOption({ label: "Bruno" });
    await button(seatOf(movie, "Bruno"), "Join the movie").click();
    await leadButton(movie, "Bruno").click();
    await button(director.locator("dialog"), "Yes").click();
    await tab(movie, "Director’s desk");
    await expect(memberOf(movie, "Bruno")).toContainText("Lead");
    await expect(memberOf(movie, "Dolph Granite")).not.toContainText("Lead");

    await button(await endMenu(movie), "Wrap the movie").click();
    await field(movie, "MVP").selectOption({ label: "Bruno" });
    await button(movie, "That’s a wrap").click();
    await button(movie, "Sequel").click();
    await table.settled();
    await expect(seatOf(await openFolds(movie), "Bruno")).toBeVisible();
    expect(await careerOf(director, "Bruno")).toMatchObject({ xp: 2 });
    await sidebar(director, "actors");
    await expect(director.locator("#actors")).toContainText("Lethal Precinct 2");
  });
});
