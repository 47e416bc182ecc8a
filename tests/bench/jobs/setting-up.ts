// The jobs that come before the first scene: making stars, and casting them.

import { expect, type Page } from "@playwright/test";
import { button, cards, openMovie, roll } from "../../play/gestures.ts";
import { chooseKit, chooseVillain, field, leadButton, rowOf, type } from "../../play/studio.ts";
import type { Table } from "../../play/table.ts";
import { join, joinAll, run } from "../bench.ts";
import { costOf, MOVIE, ofEachStar, type Cost } from "./cost.ts";

const SEATS = [
  { character: "Rex", move: "supercop", kit: "SWAT", highlight: "drama" },
  { character: "Mickey", move: "crime-doesnt-pay", kit: "Beat Cop", highlight: "agility" },
  { character: "Lin", move: "high-speed-chase", kit: "Riot Squad", highlight: "drama" },
  { character: "Vance", move: "corrupt-is-as-corrupt-does", kit: "Undercover", highlight: "swagger" },
];

/** With an array other than the first, which would save a gesture. */
async function signStar(table: Table, player: Page): Promise<void> {
  const sheet = player.locator(".amw-star");
  await button(sheet, /Pugilist/).click();
  await sheet.getByRole("radio").nth(2).check();
  for (const move of ["duck-and-weave", "fists-of-stone"])
    await sheet.locator(`input[value=${move}]`).check();
  await type(sheet.locator("[data-change=makerName]"), "Brick Steele");
  await sheet.locator("[data-action=sign]").click();
  await table.settled();
  const star = await run(
    player,
    `const { name, system, snapshot } = game.user.character;
    return { name, playbook: system.playbook.slug, moves: snapshot.moves.map(({ slug }) => slug) };`,
  );
  expect(star).toEqual({
    name: "Brick Steele",
    playbook: "the-pugilist",
    moves: expect.arrayContaining(["violence", "stunts", "duck-and-weave", "fists-of-stone"]),
  });
}

/** The Director's one click is counted whole, though it also makes three more stars and the Movie. */
export async function newStar(table: Table): Promise<Cost> {
  const pages = [await join(table, "Director")];
  return costOf(table, pages, async () => {
    await pages[0].locator("[data-action=start]").click();
    await table.settled();
    pages.push(await join(table, "Player 1"));
    await signStar(table, pages[1]);
  });
}

export async function lateStar(table: Table): Promise<Cost> {
  table.addUser("Player 5", "PLAYER");
  const pages = [await join(table, "Director")];
  const movie = await openMovie(pages[0]);
  return costOf(table, pages, async () => {
    await movie.locator("[data-action=welcome]").click();
    await table.settled();
    pages.push(await join(table, "Player 5"));
    await signStar(table, pages[1]);
  });
}

/** Every choice is made by hand, the Lead included, though one is suggested. */
export async function cast(table: Table, pages: Page[], opening?: () => Promise<void>): Promise<Cost> {
  const [movie, ...boards] = pages.map((page) => page.locator(".amw-movie"));
  const names: string[] = await ofEachStar(pages[0], "star.name");
  const cost = await costOf(table, pages, async () => {
    await opening?.();
    await button(movie, "The Cop Movie").click();
    await table.settled();
    await leadButton(movie, names[1]).click();
    for (const [index, { character, move, kit, highlight }] of SEATS.entries()) {
      const [board, name] = [boards[index], names[index]];
      await board.locator(`[data-value="${move}"] button`).click();
      await chooseKit(board, name, kit);
      await type(field(rowOf(board, "gear", name), "Character name"), character);
      await field(rowOf(movie, "highlight", name), "Highlighted stat").selectOption(highlight);
      await field(rowOf(board, "bonds", name), /^With /).selectOption({ index: index + 1 });
      await table.settled();
    }
    await chooseVillain(movie, "Drug Kingpin");
    await movie.locator("[data-action=callAction]").click();
  });
  const roles = await ofEachStar(
    pages[1],
    `({ character: star.system.role.name, ...star.system.role.system, gear: star.snapshot.gear.length,
      moves: star.snapshot.moves.map(({ slug }) => slug) })`,
  );
  expect(roles).toMatchObject(
    SEATS.map(({ character, highlight, move }, index) => ({
      character,
      highlight,
      lead: index === 1,
      relationship: expect.stringMatching(/./),
      gear: 3,
      moves: expect.arrayContaining([move]),
    })),
  );
  expect(await run(pages[0], `return fromUuidSync(${MOVIE}.system.villain.uuid).name`)).toBe("Drug Kingpin");
  return cost;
}

export const openMovieOn = (pages: Page[]) =>
  Promise.all(pages.map((page) => run(page, `await ${MOVIE}.sheet.render(true)`)));

export async function firstCasting(table: Table): Promise<Cost> {
  const director = await join(table, "Director");
  await director.locator("[data-action=start]").click();
  await table.settled();
  await run(
    director,
    `const playbooks = ["the-musclehead", "the-smartass", "the-gunfighter", "the-smooth-operator"];
    for (const star of ${MOVIE}.system.stars) await game.system.api.makeStar(star, playbooks.shift());`,
  );
  const pages = [director, ...(await joinAll(table, ["Player 1", "Player 2", "Player 3", "Player 4"]))];
  await openMovieOn(pages);
  return cast(table, pages);
}

/** Everyone is there from the start, and nothing is opened for them. Choosing the movie is counted, though it can be left out. */
export async function firstRoll(table: Table): Promise<Cost> {
  const pages = await joinAll(table);
  const [director, player] = pages;
  const cost = await costOf(table, pages, async () => {
    await button(director, "The Cop Movie").click();
    await button(director, "Quick start").click();
    await button(director, "Action!").click();
    await table.settled();
    await player.locator("#amw-strip [data-action=toggleTray]").click();
    await roll(table, player, "killer-one-liner", [6, 6]);
  });
  await expect(cards(director).last()).toContainText("10+");
  const hasPlaybookAndLoans = `star.system.playbook.slug !== "" && star.snapshot.gear.length > 0
    && star.snapshot.moves.some(({ category }) => category === "script")`;
  expect(await ofEachStar(director, hasPlaybookAndLoans)).toEqual([true, true, true, true]);
  expect(await run(player, `return ${MOVIE}.system.phase`)).toBe("shooting");
  return cost;
}
