import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { parse } from "yaml";
import { act, click, MOVIE } from "../../play/faults/field.ts";
import { reopen } from "../../play/folds.ts";
import { button, openMovie } from "../../play/gestures.ts";
import { chooseVillain, closeWindows, field, pick, rowOf, tab, type } from "../../play/studio.ts";
import { expect, test, type Table } from "../../play/table.ts";
import { answer, question, read } from "../../play/amw/steps.ts";

const SECRETS = [
  "Villain’s name",
  "Scheme",
  "Opening scene",
  "Act 1 location",
  "Act 2 location",
  "Act 3 location",
];

const valuesOf = (movie: Locator, names: string[]) =>
  Promise.all(names.map((name) => field(movie, name).inputValue()));

async function startCasting(table: Table, script?: string) {
  const director = await table.join("Director");
  await click(table, button(director, "Start"));
  const movie = director.locator(".amw-movie");
  if (script) await click(table, button(movie, script));
  return { director, movie };
}

test("a pitch fills what is blank, spares what is typed or kept, and stays secret", async ({ table }) => {
  const { director, movie } = await startCasting(table, "The Cop Movie");
  // The press itself takes the focus from the title.
  await field(movie, "Title").fill("Hard Badge");
  await click(table, button(movie, "Pitch me a movie"));
  await expect(field(movie, "Act 3 location")).not.toHaveValue("");
  await expect(field(movie, "Title")).toHaveValue("Hard Badge");
  await expect(button(movie, "Roll again: Title")).toBeDisabled();
  const first = await valuesOf(movie, SECRETS);
  expect(new Set(first.filter(Boolean)).size).toBe(SECRETS.length);

  await movie.getByRole("checkbox", { name: "Keep: Villain’s name" }).check();
  await field(movie, "Opening scene").fill("{lead} meets {villain} at the zoo.");
  await click(table, button(movie, "Pitch me a movie"));
  await expect(field(movie, "Act 3 location")).not.toHaveValue(first[5]);
  await click(table, button(movie, "Roll again: Scheme"));
  const [name, scheme, ...scenes] = await valuesOf(movie, SECRETS);
  expect([name, scheme === first[1]]).toEqual([first[0], false]);
  expect(scenes[0]).toMatch(new RegExp(`^Player . meets ${name} at the zoo`));

  const player = await table.join("Player 1");
  await closeWindows(player);
  const seen = await openMovie(player);
  await expect(seen.locator(".amw-box-tagline")).toHaveText(await field(movie, "Tagline").inputValue());
  await expect(button(seen, /Pitch/)).toHaveCount(0);
  const world = await read<string>(player, "JSON.stringify(game.actors.map((actor) => actor.toObject()))");
  for (const secret of [name, scheme, ...scenes])
    expect(world).not.toContain(JSON.stringify(secret).slice(1, -1));

  await table.reload(director);
  await tab(await openMovie(director), "Pitch");
  await click(table, button(movie, "Action!"));
  await reopen(movie);
  await expect(movie).toContainText(scheme);
  await expect(button(movie, "Pitch")).toHaveCount(0);
  await tab(movie, "Screenplay");
  const ideas = () =>
    movie
      .locator("input, textarea")
      .evaluateAll((all) => all.map((each) => (each as HTMLInputElement).value));
  await expect.poll(ideas).toEqual(expect.arrayContaining(scenes));
  await expect(seen.locator(".amw-versus")).toContainText(name);
  for (const each of ["Notes", "Screenplay", "Casting"]) {
    await tab(seen, each);
    await table.settled();
    const page = await player.content();
    // The opening is the line of scene 1, and so no secret once the movie has begun.
    for (const secret of [scheme, ...scenes.slice(1)]) expect(page).not.toContain(secret);
  }
});

test("a new log-in repeats nothing of the pitches before it, and a title repeats no word", async ({
  table,
}) => {
  const { director, movie } = await startCasting(table, "The Cop Movie");
  const rolled: string[] = [];
  for (let count = 0; count < 8; count += 1) {
    if (count === 4) {
      await table.reload(director);
      await tab(await openMovie(director), "Pitch");
    }
    await click(table, button(movie, "Pitch me a movie"));
    const [title, ...parts] = await valuesOf(movie, ["Title", "Tagline", ...SECRETS.slice(1)]);
    rolled.push(...title.split(" "), ...parts);
  }
  expect(rolled.filter((each, place) => rolled.indexOf(each) !== place)).toEqual([]);
});

test("the Director asks for a kind of scene, and gets each such place once, across a log-in", async ({
  table,
}) => {
  const { director, movie } = await startCasting(table, "The Cop Movie");
  await click(table, button(movie, "Action!"));
  const { griefLocations } = parse(readFileSync("packs/scripts/the-cop-movie.yml", "utf8"));
  const rolled: string[] = [];
  for (const _ of ["first evening", "second evening"]) {
    await table.reload(director);
    await openMovie(director);
    await field(movie, "Kind of scene to roll").selectOption("grief");
    for (let count = 0; count < griefLocations.length / 2; count += 1) {
      await click(table, button(movie, "Roll a location"));
      rolled.push(await movie.locator("[data-one-off=nextLine]").inputValue());
    }
  }
  expect(rolled.toSorted()).toEqual(griefLocations.toSorted());
});

test("a pitch picks a Script if there is none, and leaves a Villain his own name and scheme", async ({
  table,
}) => {
  const { director, movie } = await startCasting(table);
  await act(
    table,
    director,
    `await Actor.implementation.create({ type: "villain", name: "The Mole", system: { scheme: "digs." } })`,
  );
  await chooseVillain(movie, "The Mole");
  await click(table, button(movie, "Pitch me a movie"));
  await expect(field(movie, "Act 3 location")).not.toHaveValue("");
  await expect(field(movie, "Title")).not.toHaveValue("");
  expect(await valuesOf(movie, ["Villain’s name", "Scheme"])).toEqual(["The Mole", "digs."]);
  await click(table, button(movie, "Action!"));
  expect(await read(director, `${MOVIE}.system.villain.name`)).toBe("The Mole");
});

test("the dice for a stage name and a character's name suit the star's face", async ({ table }) => {
  const women: string[] = JSON.parse(readFileSync("packs/women.json", "utf8")).names;
  await startCasting(table, "The Cop Movie");
  const player = await table.join("Player 1");
  await act(
    table,
    player,
    `await game.user.character.update({ img: "systems/amw-first-blood/assets/faces/star-2.svg" })`,
  );
  async function expectWomensNames(die: Locator, name: Locator): Promise<void> {
    for (let roll = 0; roll < 6; roll += 1) {
      await click(table, die);
      const rolled = await name.inputValue();
      expect(
        rolled.split(/[\s",]+/).some((word) => women.includes(word)),
        rolled,
      ).toBe(true);
    }
  }
  const star = player.locator(".amw-star");
  await button(star, /^The Yeller/).click();
  await expectWomensNames(button(star, "Roll a stage name"), star.locator("[data-change=makerName]"));
  await closeWindows(player);
  const seat = rowOf(await openMovie(player), "gear", "Player 1");
  await expectWomensNames(button(seat, "Roll a hero’s name"), field(seat, "Character name"));
});

test("a player's dice name a star and a character, and ask before replacing typed words", async ({
  table,
}) => {
  const { director } = await startCasting(table, "The Cop Movie");
  const player = await table.join("Player 1");
  const star = player.locator(".amw-star");
  await button(star, /^The Yeller/).click();
  await click(table, button(star, "Roll a stage name"));
  await expect(star.locator("[data-change=makerName]")).not.toHaveValue("");
  await closeWindows(player);

  const seen = await openMovie(player);
  const [seat, bond] = [rowOf(seen, "gear", "Player 1"), rowOf(seen, "bonds", "Player 1")];
  const stored = `${MOVIE}.system.cast[game.users.getName("Player 1").character.id]`;
  const [name, die] = [field(seat, "Character name"), button(seat, "Roll a hero’s name")];
  await click(table, die);
  await expect(name).not.toHaveValue("");
  expect(await read(director, `${stored}.character`)).toBe(await name.inputValue());
  await type(name, "Mulligan");
  await die.click();
  await expect(question(player)).toContainText("Mulligan");
  await answer(table, player, "No");
  await expect(name).toHaveValue("Mulligan");

  await pick(field(bond, /^With /), "Partners on the job");
  await type(field(bond, /^Who drives/), "Neither, by court order");
  await click(table, button(player, "Roll a tagline"));
  expect(await read(director, `${stored}.answer`)).toBe("Neither, by court order");
  await expect(director.locator(".amw-box-tagline")).toHaveText(/\w/);
  await tab(director.locator(".amw-movie"), "Notes");
  await expect(director.locator(".amw-cast")).toContainText("Neither, by court order");
});

test("a tournament seeds itself at Action!, and again around a typed name when it grows", async ({
  table,
}) => {
  const { director, movie } = await startCasting(table, "The Fighting Tournament Movie");
  await click(table, button(movie, "Action!"));
  await reopen(movie);
  await tab(movie, "Bracket");
  await type(field(movie, "Fighter 2"), "Chong");
  await field(movie, "Fighters").selectOption("16");
  await expect(field(movie, "Fighter 16")).not.toHaveValue("");
  const names = await read<string[]>(director, `Object.values(${MOVIE}.system.bracket.fighters)`);
  expect(new Set(names.filter(Boolean)).size).toBe(16);
  expect(names[1]).toBe("Chong");
  expect(names.filter((name) => name.startsWith("Player"))).toHaveLength(4);
});

test("a Script without tables has no dice, and a typed pitch still makes its Villain", async ({ table }) => {
  const { director, movie } = await startCasting(table);
  await act(table, director, `await Item.implementation.create({ type: "script", name: "The Heist Movie" })`);
  await closeWindows(director);
  await click(table, button(await openMovie(director), "The Heist Movie"));
  await expect(movie.locator(".amw-die-button")).toHaveCount(0);
  await click(table, button(movie, "Pitch me a movie"));
  await expect(movie).toContainText("The Heist Movie has no table");
  await type(field(movie, "Villain’s name"), "The Banker");
  await click(table, button(movie, "Action!"));
  await reopen(movie);
  await expect(movie.locator(".amw-versus")).toContainText("The Banker");
});
