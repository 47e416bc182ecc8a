// Eight jobs of a table's evening, done through the interface. Gestures are the pages' own input events.

import { expect, type Browser, type Locator, type Page } from "@playwright/test";
import { sum, sumBy } from "es-toolkit";
import { button, camaraderie, cardOn, cards, openMovie, openStar, roll, thePoint } from "../play/gestures.ts";
import type { Table } from "../play/table.ts";
import { atMost, atTable, join, joinAll, run, worlds, type Findings } from "./bench.ts";

interface Cost {
  gestures: number;
  writes: number;
}

const JOBS = {
  a: ["a move with a fixed stat", 1],
  b: ["Violence with +1 forward and a tick", 1],
  c: ["a one liner, +1 Camaraderie", 2],
  d: ["harm both ways, with armor", 2],
  e: ["a new star from a playbook", 7],
  f: ["casting a movie for four", 24],
  g: ["a supporting character dies", 3],
  h: ["wrapping a movie for four", 7],
  i: ["a new scene with a location, a named thug and six mooks", 4],
  j: ["a player drops a mook, with no Director", 1],
} as const;

/** For jobs a to h, which the generic PbtA system was counted on too. */
const MOST_GESTURES = 47;

const MOVIE = "game.system.api.movie()";

const SEATS = [
  { character: "Rex", move: "supercop", kit: "1", highlight: "drama" },
  { character: "Mickey", move: "crime-doesnt-pay", kit: "0", highlight: "agility" },
  { character: "Lin", move: "high-speed-chase", kit: "2", highlight: "drama" },
  { character: "Vance", move: "corrupt-is-as-corrupt-does", kit: "3", highlight: "swagger" },
];

/** `pages` may grow during the job. */
async function costOf(table: Table, pages: Page[], job: () => Promise<unknown>): Promise<Cost> {
  const gestures = async () =>
    sum(await Promise.all(pages.map((page) => run(page, "return meters.gestures"))));
  await table.settled();
  const before = await gestures();
  table.host.scheduler.clearLog();
  await job();
  await table.settled();
  return { gestures: (await gestures()) - before, writes: table.host.scheduler.writes.length };
}

async function type(field: Locator, text: string): Promise<void> {
  await field.fill(text);
  await field.blur();
}

const ofEachStar = (page: Page, expression: string) =>
  run(page, `return ${MOVIE}.system.stars.map((star) => ${expression})`);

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
async function newStar(table: Table): Promise<Cost> {
  const pages = [await join(table, "Director")];
  return costOf(table, pages, async () => {
    await pages[0].locator("[data-action=start]").click();
    await table.settled();
    pages.push(await join(table, "Player 1"));
    await signStar(table, pages[1]);
  });
}

async function lateStar(table: Table): Promise<Cost> {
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

/** Every choice is made by hand, the Lead included, though one is suggested. */
async function cast(table: Table, pages: Page[], opening?: () => Promise<void>): Promise<Cost> {
  const [movie, ...boards] = pages.map((page) => page.locator(".amw-movie"));
  const seat = (board: Locator, index: number) => board.locator(".amw-seats > li").nth(index);
  const cost = await costOf(table, pages, async () => {
    await opening?.();
    await button(movie, /Cop Movie/).click();
    await table.settled();
    await seat(movie, 1).locator("[data-action=chooseLead]").click();
    for (const [index, { character, move, kit, highlight }] of SEATS.entries()) {
      const own = seat(boards[index], index);
      await type(own.locator("[data-field=character]"), character);
      await own.locator("[data-field=move]").selectOption(move);
      await own.locator("[data-field=kit]").selectOption({ index: Number(kit) + 1 });
      await own.locator("select[data-field=relationship]").selectOption({ index: index + 1 });
      await seat(movie, index).locator("[data-change=highlight]").selectOption(highlight);
      await table.settled();
    }
    await movie.locator("[data-change=villain]").selectOption("drug-kingpin");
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

const openMovieOn = (pages: Page[]) =>
  Promise.all(pages.map((page) => run(page, `await ${MOVIE}.sheet.render(true)`)));

async function firstCasting(table: Table): Promise<Cost> {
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

async function evening(table: Table) {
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

async function newScene(table: Table): Promise<Record<"i" | "j", Cost>> {
  const [director, player] = await joinAll(table, ["Director", "Player 1"]);
  const desk = await openMovie(director);
  const i = await costOf(table, [director], async () => {
    await desk.locator(".amw-toolbar .amw-die-button").first().click();
    await table.settled();
    await button(desk, "Cut!").click();
    for (const action of ["rollPerson", "addHorde"]) {
      await table.settled();
      await desk.locator(`[data-action=${action}]`).first().click();
    }
  });
  await expect(director.locator("#chat")).toContainText(/(INT|EXT)\./);
  await expect(desk.locator(".amw-set-list > li:not(.amw-set-villain)")).toHaveCount(2);
  await expect(desk.locator(".amw-set-list").getByRole("spinbutton")).toHaveValue("6");

  await table.leave(director);
  const board = await openMovie(player);
  await openStar(player);
  const j = await costOf(table, [player], () => roll(table, player, "violence", [4, 4], "agility"));
  await expect(board).toContainText("Body count: 1");
  return { i, j };
}

export async function jobs(browser: Browser): Promise<Findings> {
  const { costs, secondCasting } = await atTable(browser, await worlds.new(), evening);
  const e = await atTable(browser, undefined, newStar);
  const f = await atTable(browser, undefined, firstCasting);
  const lateStarCost = await atTable(browser, await worlds.new(), lateStar);
  const { a, b, c, d, g, h } = costs;
  const compared = { a, b, c, d, e, f, g, h };
  const all = { ...compared, ...(await atTable(browser, await worlds.new(), newScene)) };
  const total = (unit: keyof Cost) => sumBy(Object.values(compared), (cost) => cost[unit]);
  const beside = (figure: string, { gestures, writes }: Cost) => ({
    figure: `Gestures, not in the total: ${figure}`,
    value: `${gestures} (writes: ${writes})`,
  });
  return {
    rows: [
      ...Object.entries(JOBS).map(([job, [name, most]]) => {
        const { gestures, writes } = all[job as keyof typeof all];
        return atMost(`Gestures, job ${job}: ${name}`, gestures, most, `(writes: ${writes})`);
      }),
      atMost("Gestures, jobs a to h", total("gestures"), MOST_GESTURES, `(writes: ${total("writes")})`),
      beside("a late player's star", lateStarCost),
      beside("making and casting a second movie", secondCasting),
    ],
    data: { jobs: all, otherJobs: { lateStar: lateStarCost, secondCasting } },
  };
}
