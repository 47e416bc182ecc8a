import type { Locator, Page } from "@playwright/test";
import { difference, groupBy, uniqBy } from "es-toolkit";
import { button, cardOn, cards, openMovie, SAMPLE_WORLD, strike } from "../play/gestures.ts";
import { died, openSheet, posted, tab } from "../play/studio.ts";
import { expect, test, type Table } from "../play/table.ts";

interface Entry {
  uuid: string;
  name: string;
  slug: string;
  folder: string;
  /** What decides the controls of its row and its card. */
  shape: string;
}

const THROWS = [
  [6, 6],
  [4, 3],
  [1, 1],
];

/** Runs in the page. The rule tests play every move, so one of each shape is enough here. */
const shapeOf = (move: any) =>
  JSON.stringify([
    Math.min(move.rolls.length, 2),
    ...[move.lists, move.hold.options].map((part) => part.length > 0),
    move.rolls.length === 0 && move.always.effects.length === 0,
    move.takesLine || move.asksWhom !== "",
    move.offeredOn !== "none",
  ]);

const oneOfEachShape = (moves: Entry[]) => uniqBy(moves, ({ shape }) => shape);

const movesIn = (page: Page, pack: string) =>
  page.evaluate<Entry[]>(`game.packs.get("amw-first-blood.${pack}").getDocuments().then((moves) =>
    moves.map((move) => ({ uuid: move.uuid, name: move.name, slug: move.system.slug, folder: move._source.folder,
      shape: (${shapeOf.toString()})(move.system.content) })))`);

/** Rolls or uses a move, takes a pick and strikes the card. A move that only changes other moves is shown. */
async function use(table: Table, sheet: Locator, { name, slug }: Entry, turn: number): Promise<void> {
  const page = sheet.page();
  const row = sheet.locator(`li[data-slug="${slug}"]`);
  await expect(row).toHaveCount(1);
  const ways = row.locator("[data-move]");
  const isPassive = (await ways.count()) === 0;
  if (isPassive) await row.getByLabel(`Read ${name}`).click();
  else if ((await row.locator("[data-stat]").count()) > 0)
    await table.dice(page, ...THROWS[turn % THROWS.length]);
  const card = await posted(table, isPassive ? button(row, "Show in chat") : ways.last());
  await expect(card.getByRole("heading").first()).toHaveText(name);
  await expect(card).not.toContainText(/undefined|NaN|\[object|\{\w+\}/);
  if (!isPassive) {
    const picks = card.locator("[data-action=takeStep]");
    if ((await picks.count()) > 0) await picks.first().click();
    await strike(card);
    await expect(card).toContainText("Struck.");
  }
  await page.evaluate("game.messages.contents.at(-1).delete().then(() => {})");
}

test.describe("Action Movie World", () => {
  test.use({ setup: SAMPLE_WORLD });

  test("one move of each shape is used from a sheet", async ({ table }) => {
    const player = await table.join("Player 2");
    const sheet = await openSheet(player, "Eddie Quip");
    const director = await table.join("Director");
    const [basic, own] = [await movesIn(director, "basic-moves"), await movesIn(director, "moves")];
    await table.leave(director);
    expect([basic.length, own.length]).toEqual([11, 68]);

    const unlisted = basic.filter(({ slug }) => ["slow-motion", "vengeance"].includes(slug));
    for (const [turn, move] of oneOfEachShape(difference(basic, unlisted)).entries())
      await use(table, sheet, move, turn);
    for (const { slug } of unlisted) await expect(sheet.locator(`li[data-slug="${slug}"]`)).toHaveCount(0);
    await tab(sheet, "Career");
    for (const move of unlisted) await use(table, sheet, move, 0);
    await tab(sheet, "Call sheet");
    for (const moves of Object.values(groupBy(oneOfEachShape(own), ({ folder }) => folder))) {
      await player.evaluate(`(async () => {
        const subject = game.user.character;
        const earlier = subject.items.filter((item) => item.type === "move" && item.system.category !== "basic");
        await subject.deleteEmbeddedDocuments("Item", earlier.map(({ id }) => id));
        const moves = await Promise.all(${JSON.stringify(moves.map(({ uuid }) => uuid))}.map((uuid) => fromUuid(uuid)));
        await subject.createEmbeddedDocuments("Item", moves.map((move) => move.toObject()));
      })()`);
      for (const [turn, move] of moves.entries()) await use(table, sheet, move, turn);
    }
  });

  test("every Assistant Director makes a suggestion from a sheet", async ({ table }) => {
    const director = await table.join("Director");
    const roles = await movesIn(director, "assistant-directors");
    expect(roles).toHaveLength(7);
    const sheet = await openSheet(director, "Eddie Quip");
    await died(table, button(sheet, "Die"));
    for (const role of roles) {
      await button(sheet, new RegExp(`^${role.name}`)).click();
      await use(table, sheet, role, 0);
      await tab(sheet, "History");
      await button(
        sheet.getByRole("listitem").filter({ hasText: role.name }).filter({ hasText: "Assistant Director" }),
        "Undo",
      ).click();
      await tab(sheet, "Call sheet");
    }
  });

  test("every Director move is a prompt, or is made from the desk or from a miss", async ({ table }) => {
    const director = await table.join("Director");
    const moves = await movesIn(director, "director-moves");
    expect(moves).toHaveLength(13);
    const movie = await openMovie(director);
    await expect(button(movie, "They succeed but...")).toHaveCount(0);
    await button(movie, "Raise Ticks").first().click();
    await table.dice(director, 1, 1);
    await director.evaluate(
      `game.system.api.roll(game.actors.getName("Dolph Granite"), "stunts").then(() => {})`,
    );
    const miss = await cardOn(director, cards(director).last());
    await miss.getByText("Director moves").click();
    await expect(button(miss, "Change scenes")).toBeVisible();
    const row = movie.locator(".amw-member").first();
    await row.getByText("Take away their stuff").click();
    const pressed = {
      "Inflict harm": button(row, "Inflict harm"),
      "Trade harm for harm": button(row, "Trade harm for harm"),
      "Take away their stuff": button(row, "Assault Rifle"),
      "They succeed but...": button(miss, "They succeed but..."),
      "Change scenes": button(miss, "Change scenes"),
    };
    const prompts = await miss.getByRole("list", { name: "Director moves" }).locator("li").allTextContents();
    expect([...prompts, ...Object.keys(pressed)].toSorted()).toEqual(
      moves.map(({ name }) => name).toSorted(),
    );
    for (const [name, control] of Object.entries(pressed))
      await expect((await posted(table, control)).getByRole("heading")).toHaveText(name);
    await expect(button(miss, "They succeed but...")).toBeDisabled();
  });
});

test("in The Real Thing, one move of each shape is used from a sheet", async ({ table }) => {
  const narrator = await table.join("Director");
  await narrator.evaluate("game.system.api.start('real-thing')");
  const moves = await movesIn(narrator, "real-thing-moves");
  expect(moves).toHaveLength(15);
  await table.leave(narrator);
  const sheet = await openSheet(await table.join("Player 1"), "Player 1");
  for (const [turn, move] of oneOfEachShape(moves).entries()) await use(table, sheet, move, turn);
});
