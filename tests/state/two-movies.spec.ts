import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { endMenu, openFolds, reasonFor, reopen } from "../play/folds.ts";
import {
  baseAmount,
  button,
  camaraderie,
  cardOn,
  openMovie,
  openStar,
  roll,
  thePoint,
  valueOf,
} from "../play/gestures.ts";
import {
  ballotOn,
  cardOf,
  careerOf,
  chooseKit,
  chooseMove,
  chooseVillain,
  closeWindows,
  died,
  field,
  leadButton,
  memberOf,
  nextToLead,
  posted,
  rowOf,
  signStar,
  tab,
  type,
  type Contract,
} from "../play/studio.ts";
import { expect, test, type Table } from "../play/table.ts";

const CONTRACTS: Contract[] = [
  // Muscles +2 (primary), Agility +1, Magnetism +1, Drama -1, Swagger 0.
  { name: "Dolph", playbook: "The Musclehead", array: 2, moves: ["Brutal Force", "BFG"] },
  // Muscles +1, Agility +1, Magnetism 0, Drama -1, Swagger +2 (primary).
  { name: "Eddie", playbook: "The Smartass", array: 0, moves: ["Sticks and Stones", "Smiling Through"] },
  // Muscles -1, Agility +2 (primary), Magnetism +1, Drama +1, Swagger 0.
  { name: "Jade", playbook: "The Gunfighter", array: 0, moves: ["Time to Reload", "Gun Ballet"] },
  // Muscles 0, Agility -1, Magnetism +1, Drama +2 (primary), Swagger +1.
  { name: "Meryl", playbook: "The Thespian", array: 0, moves: ["Soliloquy", "The Wrap-Up"] },
];

interface Seat {
  name: string;
  page: Page;
  sheet: Locator;
}

interface Crew {
  table: Table;
  director: Page;
  movie: Locator;
  seats: Seat[];
}

async function startAndSign(table: Table): Promise<Crew> {
  const director = await table.join("Director");
  await button(director, "Start").click();
  const movie = director.locator(".amw-movie");
  await expect(button(movie, "Action!")).toBeVisible();
  const seats: Seat[] = [];
  for (const [index, contract] of CONTRACTS.entries()) {
    const page = await table.join(`Player ${index + 1}`);
    const sheet = page.locator(".amw-star");
    if (index > 0) await expect(button(sheet, /Musclehead Taken by Dolph/)).toBeDisabled();
    await signStar(sheet, contract);
    seats.push({ name: contract.name, page, sheet });
  }
  return { table, director, movie, seats };
}

async function takePart(
  { table }: Crew,
  { name, page }: Seat,
  move: string,
  more?: (board: Locator) => Promise<void>,
) {
  await closeWindows(page);
  const board = await openMovie(page);
  await chooseMove(board, name, move);
  await more?.(board);
  await table.settled();
  await closeWindows(page);
  await openStar(page);
}

async function castFirstMovie(crew: Crew): Promise<void> {
  const { table, movie, seats } = crew;
  await button(movie, "The Cop Movie").click();
  const parts = [
    ["Supercop", "Hammer", "SWAT", "Drama"],
    ["High Speed Chase", "Doyle", "Beat Cop", "Agility"],
    ["Supercop", "Lin", "Undercover", "Drama"],
    ["Crime Doesn't Pay", "Vance", "Riot Squad", "Swagger"],
  ];
  for (const [index, [move, character, kit, highlight]] of parts.entries()) {
    const { name, page } = seats[index];
    await takePart(crew, seats[index], move, async (board) => {
      await type(field(rowOf(board, "gear", name), "Character name"), character);
      await chooseKit(board, name, kit);
      await table.dice(page, 3, 4);
      const seat = rowOf(board, "bonds", name);
      await button(seat, "Roll").click();
      await expect(field(seat, /^With /)).toHaveValue("Pals from the station house");
    });
    await field(rowOf(movie, "highlight", name), "Highlighted stat").selectOption({ label: highlight });
  }
  await expect(cardOf(movie, "move", "Supercop")).toContainText("0 left");
  await leadButton(movie, "Dolph").click();
  await chooseVillain(movie, "Drug Kingpin");
  await button(movie, "Suggest a title").click();
  await expect(field(movie, "Title")).not.toHaveValue("Untitled Picture");
  await table.settled();
  await type(field(movie, "Title"), "Hard Badge");
  await button(movie, "Action!").click();
  await reopen(movie);
  await expect(button(movie, "Cut!")).toBeVisible();
}

async function shootFirstMovie({ table, director, movie, seats }: Crew): Promise<void> {
  const [dolph, eddie, jade, meryl] = seats;
  // Eddie: two 10+ one liners in his primary stat are two ticks, and Camaraderie +2.
  for (const _ of [1, 2]) await thePoint(await roll(table, eddie.page, "killer-one-liner", [5, 6])).click();
  // Jade: Drama is her highlight, so one tick.
  await roll(table, jade.page, "read-a-person", [5, 5]);

  // Dolph's tick goes when he takes a fifth harm as the Lead.
  await roll(table, dolph.page, "violence", [6, 6], "muscles");
  expect(await careerOf(director, "Dolph")).toMatchObject({ ticks: 1 });
  const blast = await posted(table, button(memberOf(movie, "Dolph"), "Hit"));
  await (await baseAmount(blast)).fill("7");
  await director.keyboard.press("Tab");
  await expect(blast).toContainText("5 harm"); // Less his vest's 2.
  await button(await cardOn(dolph.page, blast), "Apply").click();
  await table.settled();
  expect(await careerOf(director, "Dolph")).toMatchObject({ harm: 4, ticks: 0 });

  // Jade's fifth harm only opens the option. She takes it: 2 XP, and Camaraderie falls to +1.
  await button(jade.sheet, "Harm 5").click();
  await expect(jade.sheet).toContainText("At death’s door");
  const death = await died(table, button(jade.sheet, "Die"));
  await button(death, /^Stunt Coordinator/).click();
  await table.settled();
  expect(await careerOf(director, "Jade")).toMatchObject({ xp: 2 });
  expect(await camaraderie(director)).toBe(1);

  // Her suggestion is good once a scene, and Cut! brings it back.
  const tip = await posted(table, jade.sheet.locator("[data-move=stunt-coordinator]"));
  await button(tip, /Meryl/).click();
  await button(await cardOn(meryl.page, tip), "Take it (+1)").click();
  await expect(await roll(table, meryl.page, "stunts", [3, 3], "muscles")).toContainText(
    "+1 forward Stunt Coordinator",
  );
  await expect(jade.sheet).toContainText("Stunt Coordinator has already been used");
  await button(movie, "Cut!").click();
  await expect(jade.sheet).not.toContainText("has already been used");

  // Vengeance is a 10+ without dice, once. It ticks Dolph's Muscles.
  await posted(table, button(dolph.sheet.getByRole("group", { name: "Vengeance" }), /automatic 10\+/));
  await expect(await roll(table, dolph.page, "violence", [], "muscles")).toContainText("No dice: Vengeance");
  await expect(dolph.sheet.getByRole("group", { name: "Vengeance" })).toHaveCount(0);
  await expect(eddie.sheet.getByRole("group", { name: "Vengeance" })).toBeVisible();

  await button(await endMenu(movie), "End the evening (+1 XP)").click();
  await (await reasonFor(movie, "+1 Saved from death")).click();
  await (await reasonFor(movie, "+1 Villain set back")).click();
  await expect(movie.locator("output")).toHaveText("+3");
}

async function voteAndWrap({ table, movie, seats }: Crew, votes: string[], mvp: string): Promise<void> {
  for (const [index, { sheet }] of seats.entries()) await button(ballotOn(sheet), votes[index]).click();
  await expect(movie).toContainText(`The ballot names ${mvp}.`);
  await table.settled();
  await button(movie, "That’s a wrap").click();
  await expect(button(movie, "Sequel")).toBeVisible();
  await table.settled();
}

/** XP, banked improvements and Star Power, by seat. Harm and ticks are gone after a wrap. */
async function expectCareers({ director, seats }: Crew, rows: number[][]): Promise<void> {
  const expected = rows.map(([xp, improvements, starPower]) => ({
    xp,
    improvements,
    starPower,
    ticks: 0,
    harm: 0,
  }));
  expect(await Promise.all(seats.map(({ name }) => careerOf(director, name)))).toEqual(expected);
  expect(await Promise.all(seats.map(({ name, page }) => careerOf(page, name)))).toEqual(expected);
}

async function buy({ sheet }: Seat, kind: string, name: RegExp): Promise<void> {
  await button(sheet, "You have an improvement to spend").click();
  await button(sheet.getByRole("group", { name: kind }), name).click();
  await expect(sheet.getByRole("group", { name: kind })).toHaveCount(0);
  await tab(sheet, "Call sheet");
}

async function savePoster(movie: Locator): Promise<void> {
  const saved = movie.page().waitForEvent("download");
  const box = movie.page().locator("#amw-box");
  await button(movie, "The box").click();
  await button(box, "Save the front").click();
  const download = await saved;
  await button(box, "Close window").click();
  expect(download.suggestedFilename()).toBe("hard-badge.png");
  await download.saveAs(test.info().outputPath("poster.png"));
  const png = await readFile(test.info().outputPath("poster.png"));
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  expect(width).toBeGreaterThan(600);
  expect(height).toBeGreaterThan(width);
  // A blank image of this size packs into about 10 kB.
  expect(png.length).toBeGreaterThan(40_000);
}

const ownMoves = ({ sheet }: Seat) =>
  sheet
    .locator("[data-key='own moves'] > li")
    .evaluateAll((rows) => rows.map((row) => row.dataset.slug ?? "").sort());

test("a Director and four players make a movie and its sequel, from an empty world @screen", async ({
  table,
}) => {
  const crew = await startAndSign(table);
  const { director, movie, seats } = crew;
  const [dolph, eddie, jade, meryl] = seats;
  await castFirstMovie(crew);
  await shootFirstMovie(crew);

  // Meryl's closing speech is a 10+: her first tick, and 1 XP for everyone, which the wrap delivers.
  await button(await endMenu(movie), "Wrap the movie").click();
  await table.dice(meryl.page, 5, 5);
  await posted(table, button(meryl.sheet, /^The Wrap-Up: Drama/));
  await voteAndWrap(crew, ["Jade", "Jade", "Eddie", "Jade"], "Jade");
  // Everyone has 3: two evenings and the speech. Survivors add 1 for Camaraderie at +3.
  // Eddie's two ticks win Star Power and 1 XP: 5. Jade has 2 for dying and 1 as MVP: 6.
  await expectCareers(crew, [
    [4, 0, 0],
    [0, 1, 1],
    [1, 1, 0],
    [4, 0, 0],
  ]);

  await expect(movie).toContainText(/In loving memory of\s*Lin/);
  await expect(movie).toContainText(/Stunt Coordinator\s*Jade/);
  await expect(movie).toContainText(/MVP\s*Jade/);
  await expect(movie.locator(".amw-scene-action").first()).toContainText("Hammer");
  await expect(movie.getByRole("img", { name: / 0, \+1, \+2, \+1, \+2, \+3$/ })).toBeVisible();
  await savePoster(movie);

  await buy(jade, "Keep a Script move for good", /^Supercop/);
  await buy(eddie, "Raise a stat", /^\+1 Swagger/);

  await button(movie, "Sequel").click();
  await expect.poll(() => camaraderie(director)).toBe(0);
  await table.settled();
  await openFolds(movie);
  await expect(field(movie, "Title")).toHaveValue("Hard Badge 2");
  // Dolph has had his turn, and Eddie has the most Star Power of the rest.
  await expect(nextToLead(movie)).toHaveText("Eddie");
  await expect(nextToLead(movie)).toHaveAttribute("aria-pressed", "true");
  // Jade's own Supercop takes up neither of its two places, nor her one pick.
  await takePart(crew, dolph, "Buddy");
  await takePart(crew, eddie, "Supercop");
  await takePart(crew, jade, "Crime", async (board) => {
    await expect(cardOf(board, "move", "Supercop")).toContainText("1 left");
    await expect(button(board, "Supercop")).toBeDisabled();
  });
  await takePart(crew, meryl, "Supercop");
  await button(movie, "Action!").click();
  await reopen(movie);
  await expect(memberOf(movie, "Dolph")).toContainText("Lead");
  await expect(memberOf(movie, "Eddie")).toContainText("Lead");
  await expect(movie.locator("output")).toHaveText("0");
  await table.settled();
  expect(await Promise.all(seats.map(ownMoves))).toEqual([
    ["bfg", "brutal-force", "buddy-movie"],
    ["smiling-through-the-pain", "sticks-and-stones", "supercop"],
    ["crime-doesnt-pay", "gun-ballet", "supercop", "time-to-reload"],
    ["soliloquy", "supercop", "the-wrap-up"],
  ]);

  // 3 + 3, Agility +2 and Supercop +1 is 9. Last movie's highlight is gone, so Drama ticks no more.
  await expect((await roll(table, jade.page, "stunts", [3, 3], "agility")).locator(".amw-total")).toHaveText(
    "9",
  );
  await roll(table, jade.page, "read-a-person", [6, 6]);
  await roll(table, meryl.page, "read-a-person", [4, 4]);
  await button(await endMenu(movie), "Wrap the movie").click();
  await voteAndWrap(crew, ["Eddie", "Dolph", "Dolph", "Dolph"], "Dolph");
  // 1 each for the evening. Dolph is the MVP: 6. Meryl's one tick wins Star Power: 6.
  await expectCareers(crew, [
    [1, 1, 0],
    [1, 0, 1],
    [2, 0, 0],
    [1, 1, 1],
  ]);
  expect(await valueOf(director, "Eddie", "stats.swagger")).toBe(3);
  expect(await Promise.all(seats.map(ownMoves))).toEqual([
    ["bfg", "brutal-force"],
    ["smiling-through-the-pain", "sticks-and-stones"],
    ["gun-ballet", "supercop", "time-to-reload"],
    ["soliloquy", "the-wrap-up"],
  ]);

  const filmographies = [
    ["Hammer", "Survived MVP", "Lead Survived"],
    ["Doyle", "Lead Survived", "Survived Star Power"],
    ["Lin", "Survived", "Died Stunt Coordinator MVP"],
    ["Vance", "Survived Star Power", "Survived"],
  ];
  for (const [index, [character, ...honors]] of filmographies.entries()) {
    const { sheet } = seats[index];
    await tab(sheet, "Career");
    const roles = sheet.getByRole("region", { name: "Filmography" }).getByRole("listitem");
    await expect(roles).toContainText([
      new RegExp(`Hard Badge 2\\s+as ${character}`),
      new RegExp(`Hard Badge\\s+as ${character}`),
    ]);
    const badges = await Promise.all(
      [0, 1].map((row) => roles.nth(row).locator(".amw-badge").allTextContents()),
    );
    expect(badges.map((words) => words.join(" "))).toEqual(honors);
  }

  // Buddy movie used no turn, but Dolph and Eddie have each had theirs. Meryl outranks Jade.
  await button(movie, "New movie").click();
  await expect(nextToLead(movie)).toHaveText("Meryl");

  await closeWindows(jade.page);
  await jade.page.locator("#sidebar-tabs [data-tab=actors]").click();
  await jade.page.locator("#actors").getByText("Hard Badge", { exact: true }).click();
  await expect(jade.page.locator(".amw-movie")).toContainText(/In loving memory of\s*Lin/);
  await expect(jade.page.locator(".amw-movie output")).toHaveText("+3");
});
