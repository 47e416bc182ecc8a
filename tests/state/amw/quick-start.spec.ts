import type { Page } from "@playwright/test";
import { suitsFace } from "../../../src/games/amw/faces/name-rules.ts";
import { openFolds } from "../../play/folds.ts";
import { act, click, MOVIE, toastsOn } from "../../play/faults/field.ts";
import { button, openMovie } from "../../play/gestures.ts";
import { cardOf, choiceOf, chooseMove, field, rowOf, seatOf, stepOf, type } from "../../play/studio.ts";
import { expect, test, type Table } from "../../play/table.ts";
import { answer, question, read } from "../../play/amw/steps.ts";

const READY = "Everything is filled in";

interface Cast {
  name: string;
  img: string;
  playbook: string;
  picks: number;
  character: string;
  move: string;
  kit: string;
  relationship: string;
}

const castOf = (page: Page) =>
  read<Cast[]>(
    page,
    `${MOVIE}.system.stars.map(({ id, name, img, system, items }) => ({
      name, img, playbook: system.playbook.slug, ...${MOVIE}.system.cast[id],
      picks: items.filter(({ system }) => system.category === "playbook").length,
    }))`,
  );

/** Four different stars with two playbook moves each, and nothing blank or shared among their seats. */
async function expectReadyCast(director: Page): Promise<void> {
  await expect(director.locator(".amw-casting")).toContainText(READY);
  const cast = await castOf(director);
  for (const key of ["name", "img", "playbook", "character", "move", "kit", "relationship"] as const)
    expect(new Set(cast.map((star) => star[key]).filter(Boolean)).size, key).toBe(4);
  expect(
    cast.filter(({ name, character, img }) => !suitsFace(name, img) || !suitsFace(character, img)),
  ).toEqual([]);
  expect(cast.map(({ picks }) => picks)).toEqual([2, 2, 2, 2]);
  expect(cast.filter(({ name }) => name.startsWith("Player"))).toEqual([]);
  expect(await read(director, `[game.actors.size, ${MOVIE}.system.script.name]`)).toEqual([
    5,
    "The Cop Movie",
  ]);
}

async function quickStartCops(table: Table, director: Page): Promise<void> {
  await click(table, button(director, "The Cop Movie"));
  table.host.scheduler.clearLog();
  await button(director, "Quick start").click();
}

test("Quick start makes, casts and pitches a movie, all of which can be changed @both-generations", async ({
  table,
}) => {
  const director = await table.join("Director");
  await expect(director.locator(".amw-script-cards p")).toHaveText(Array(6).fill(/\w/));
  await quickStartCops(table, director);
  await expectReadyCast(director);
  await table.settled();
  const movie = await openFolds(director.locator(".amw-movie"));
  await expect(movie.locator("[data-casting-step] > summary")).toContainText([
    "stars",
    "Script",
    "Lead",
    "Script move",
    "Gear",
    "Highlight",
    "Villain",
    "cast together",
    "opening",
    "Name the movie",
    "length",
  ]);
  await expect(movie.locator(".amw-versus")).toContainText("Chosen, and secret until Action!");
  await expect(movie.locator("[data-casting-step] q")).toHaveCount(11);
  await expect(cardOf(movie, "move", "High Speed Chase")).toContainText(/10\+.*Hubcaps fly.*record time/s);
  await expect(cardOf(movie, "gear", "SWAT")).toContainText(/2-armor.*3-harm/s);

  // Pressed again, it finds nothing blank.
  const before = table.host.world.snapshot().documents;
  await click(table, button(movie, "Quick start"));
  expect(table.host.world.snapshot().documents).toEqual(before);
  await openFolds(movie);

  const player = await table.join("Player 1");
  const seen = await openMovie(player);
  await expect(stepOf(seen, "villain")).toContainText("the Director’s secret");
  const villains = await stepOf(movie, "villain").locator(".amw-card-name").allTextContents();
  expect(villains).toHaveLength(6);
  for (const villain of villains) expect(await player.content()).not.toContain(villain);

  // A press on a card's text chooses it, and a second puts it back.
  const [{ name, img }, ...others] = await castOf(player);
  const pressed = stepOf(seen, "gear").locator(".is-chosen .amw-card-gear b").first();
  await click(table, pressed);
  await expect(choiceOf(movie, name, "kit")).toHaveText("Not chosen");
  await click(table, cardOf(seen, "gear", "SWAT").getByText("Assault Rifle"));
  await expect(choiceOf(movie, name, "kit")).toHaveText("SWAT");

  await click(table, button(seen, `A face for ${name}`));
  await expect(button(player, /, face \d+$/).first()).toBeVisible();
  await button(player, "Close window").last().dispatchEvent("click");
  await button(seatOf(seen, name), name).click();
  const sheet = player.locator(".amw-star");
  await button(sheet, "Change playbook").click();
  await sheet.locator("[data-action=pickPlaybook][aria-pressed=false]:enabled").first().click();
  await table.settled();
  await sheet.getByRole("radio").nth(1).check();
  const open = sheet.locator("[data-change=makerMove]:enabled:not(:checked)");
  while ((await open.count()) > 0) await click(table, open.first());
  await click(table, button(sheet, "Sign the contract"));
  const [changed] = await castOf(director);
  expect(changed).toMatchObject({ name, img, picks: 2 });
  const playbooks = (before as { Actor: { system: { playbook?: { slug: string } } }[] }).Actor;
  expect(playbooks.map(({ system }) => system.playbook?.slug)).not.toContain(changed.playbook);

  // A new playbook may make a primary stat of the highlighted one. Quick start then picks another.
  const [star, highlight] = [
    `${MOVIE}.system.stars[1]`,
    field(rowOf(movie, "highlight", others[0].name), "Highlighted stat"),
  ];
  await act(
    table,
    director,
    `await ${star}.update({ "system.primaryStat": "${await highlight.inputValue()}" })`,
  );
  await click(table, button(movie, "Action!"));
  await expect(question(director)).toContainText(`${others[0].name} is now their primary`);
  await answer(table, director, "No");
  await click(table, button(movie, "Quick start"));
  await expect(movie).toContainText(READY);

  await click(table, button(movie, "Action!"));
  expect(await read(player, `${MOVIE}.system.stars.map(({ system }) => system.role.name)`)).toEqual(
    [changed, ...others].map(({ character }) => character),
  );
  expect(await read(director, `fromUuidSync(${MOVIE}.system.villain.uuid).system.scheme`)).toMatch(/\w/);
});

test("Quick start keeps what people made, asks before it replaces a choice, and repeats no playbook", async ({
  table,
}) => {
  for (const number of [5, 6, 7, 8]) table.addUser(`Player ${number}`, "PLAYER");
  const director = await table.join("Director");
  await button(director, "The War Movie").click();
  await click(table, button(director, "Start"));
  const movie = director.locator(".amw-movie");
  await expect(seatOf(movie, "Player 8")).toBeVisible();
  await act(
    table,
    director,
    `await game.system.api.makeStar(game.actors.getName("Player 1"), "the-yeller", { name: "Bruno", moves: ["just-yell"] });
    await game.actors.getName("Player 3").update({ name: "Ada", img: "icons/svg/d20.svg" });`,
  );
  await chooseMove(movie, "Ada", "Die Well");
  await click(table, button(await openFolds(movie), "The Cop Movie"));
  await chooseMove(movie, "Bruno", "Supercop");
  await type(field(rowOf(movie, "gear", "Bruno"), "Character name"), "Mulligan");
  await type(field(movie, "Title"), "Hard Badge");
  const player = await table.join("Player 2");
  await click(table, button(player, /^The Pugilist/));

  await click(table, button(movie, "Quick start"));
  await expect(question(director)).toContainText("Ada chose a move or gear from another Script");
  await answer(table, director, "No");
  expect((await castOf(director))[2]).toMatchObject({ playbook: "", move: "die-well" });
  await click(table, button(movie, "Quick start"));
  await answer(table, director, "Yes");
  await expect(movie.locator(".amw-box-tagline")).toHaveText(/\w/);

  const cast = await castOf(director);
  expect(cast[0]).toMatchObject({
    name: "Bruno",
    playbook: "the-yeller",
    picks: 1,
    character: "Mulligan",
    move: "supercop",
  });
  expect(cast[2]).toMatchObject({ name: "Ada", img: "icons/svg/d20.svg", picks: 2 });
  expect(
    new Set(
      cast
        .slice(0, 7)
        .map(({ playbook }) => playbook)
        .filter(Boolean),
    ).size,
  ).toBe(7);
  expect(cast[7]).toMatchObject({ name: "Player 8", playbook: "" });
  expect((await toastsOn(director)).at(-1)).toContain("Every playbook is taken, so Player 8");
  await expect(field(await openFolds(movie), "Title")).toHaveValue("Hard Badge");
  // The contract that a player was in the middle of is still open, as they left it.
  await expect(button(player, /^The Pugilist/)).toHaveAttribute("aria-pressed", "true");
});

test("a Quick start that was cut off says so after a reload", async ({ table }) => {
  const director = await table.join("Director");
  const { scheduler } = table.host;
  scheduler.drop("after", { type: "Item" });
  await quickStartCops(table, director);
  await expect(director.locator("#stand-in-banner")).toContainText("Disconnected");
  await table.reload(director);
  await expect(await openMovie(director)).toContainText("“Quick start” did not finish");
  await button(director, "Quick start").click();
  await expectReadyCast(director);
});

test("what Quick start picked and rolled follows the Script, and what a person chose is kept", async ({
  table,
}) => {
  const director = await table.join("Director");
  await quickStartCops(table, director);
  await expectReadyCast(director);
  await table.settled();
  const movie = await openFolds(director.locator(".amw-movie"));
  const cops = await castOf(director);
  const { name } = cops[0];
  const poster = () => read<string[]>(director, `[${MOVIE}.name, ${MOVIE}.system.tagline]`);
  await table.settled();
  const [, tagline] = await poster();
  await type(field(movie, "Title"), "Hard Badge");
  await type(field(rowOf(movie, "gear", name), "Character name"), "Mulligan");

  await act(table, director, `await game.system.api.chooseScript("the-fighting-tournament-movie")`);
  await expect(movie).toContainText(READY);
  await expect(movie).not.toContainText("not found");
  expect(await poster()).toEqual(["Hard Badge", expect.stringMatching(/\w/)]);
  expect(await poster()).not.toContain(tagline);
  const fighters = await castOf(director);
  expect(fighters.map(({ character }, seat) => character === cops[seat].character)).not.toContain(true);
  expect(fighters[0].character).toBe("Mulligan");
  await click(table, button(movie, "Quick start"));
  await expect(question(director)).toHaveCount(0);

  // One move is now a person's choice, and only that star is asked about.
  await act(table, director, `await game.system.api.chooseScript("the-cop-movie")`);
  const move = cops[0].move === "supercop" ? "high-speed-chase" : "supercop";
  await act(
    table,
    director,
    `await ${MOVIE}.update({ ["system.cast." + ${MOVIE}.system.stars[0].id + ".move"]: "${move}" })`,
  );
  await act(table, director, `await game.system.api.chooseScript("the-war-movie")`);
  await click(table, button(movie, "Quick start"));
  await expect(question(director)).toContainText(`${name} chose`);
  await expect(question(director)).not.toContainText(cops[1].name);
  await answer(table, director, "No");
  await act(table, director, `await game.system.api.chooseScript("the-cop-movie")`);
  expect((await castOf(director))[0]).toMatchObject({ move, character: "Mulligan" });
});
