// Worlds that the first release saved in mid-fight. The expected values are what that release reported.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { WorldSnapshot } from "../host/server/world.ts";
import { button, cards, sidebar, strike } from "../play/gestures.ts";
import { expect, test, type Table } from "../play/table.ts";

const fixture = (name: string) =>
  JSON.parse(readFileSync(`tests/fixtures/format-1-mid-fight/${name}.json`, "utf8"));

interface Reported {
  name: string;
  uuid: string;
  numbers: Record<string, number>;
  stats?: Record<string, number>;
  dead?: boolean;
  effects: { source: string }[];
  switchedOn: string[];
  holds: Record<string, { left: number }>;
}

const gist = ({ name, numbers, stats, dead = false, effects, switchedOn, holds }: Reported) => ({
  name,
  numbers,
  stats,
  dead,
  effects: effects.map(({ source }) => source),
  switchedOn,
  holds: Object.fromEntries(Object.entries(holds).map(([slug, { left }]) => [slug, left])),
});

const actorsOn = (page: Page, reported: Reported[]) =>
  page.evaluate(`${JSON.stringify(reported)}.map(({ name, uuid, numbers, stats }) => {
    const { system, snapshot: { state } } = fromUuidSync(uuid);
    const read = (path) => [path, foundry.utils.getProperty(system, path)];
    return {
      name,
      numbers: Object.fromEntries(Object.keys(numbers).map(read)),
      stats: stats && { ...system.stats },
      dead: state.dead,
      effects: state.effects.map(({ source }) => source),
      switchedOn: state.switchedOn,
      holds: Object.fromEntries(
        Object.entries(state.holds).filter(([, { gained }]) => gained).map(([slug, { gained, spent }]) => [slug, gained - spent]),
      ),
    };
  })`);

async function upgraded(table: Table, director: Page): Promise<Page> {
  await expect(director.locator("#notifications")).toContainText("up to date", { timeout: 30_000 });
  await table.settled();
  return director;
}

const open = async (table: Table) => upgraded(table, await table.join("Director"));

async function openDesk(director: Page, name: string | RegExp) {
  await sidebar(director, "actors");
  await button(director.locator("#actors"), name).click();
  const rows = director.locator(".application:not(#sidebar) .amw-waiting > li");
  await rows.first().waitFor();
  return rows;
}

const cardNamed = (page: Page, id: string) => page.locator(`#chat .amw-card[data-message="${id}"]`);

const CHARACTERS = { "Dolph Granite": "Hammer", "Eddie Quip": "Doyle", "Kim Thunder": "Park" };

/** Today's list names the characters and not their stars, and leaves out a hit that comes to nothing. */
const asListedToday = (rows: { who: string; what: string; amount: number; source: string }[]) =>
  rows
    .filter(({ amount }) => amount !== 0)
    .map(({ who, what, source }) => `${who} ${what} ${source}`)
    .map((text) => Object.entries(CHARACTERS).reduce((all, [star, part]) => all.replace(star, part), text));

const GAMES = [
  {
    title: "a movie",
    world: "world",
    expected: fixture("expected"),
    desk: "The Movie",
    // Format 2 spends a bonus when its hit is made, and keeps a dodge with the hit that it answers.
    nowOnHits: ["A Machine Made of Meat", "Duck and Weave"],
    waiting: asListedToday(fixture("expected").waiting),
  },
  {
    title: "a story",
    world: "real-thing",
    expected: fixture("real-thing-expected"),
    desk: /desk/i,
    nowOnHits: [],
    // Ben's guard no longer waits by itself: it is already on the hit that he stepped in front of.
    waiting: asListedToday(fixture("real-thing-expected").applied.slice(1)),
  },
];

for (const { title, world, expected, desk, nowOnHits, waiting } of GAMES) {
  test.describe(`${title} of format 1`, () => {
    test.use({ world: fixture(world) });

    for (const isChatCleared of [false, true]) {
      const ending = isChatCleared ? "with the chat cleared" : "and its cards are readable";
      test(`keeps its numbers, and what waited is applied once, ${ending} @both-generations`, async ({
        table,
      }) => {
        const director = await open(table);
        const before = expected.actors
          .map(gist)
          .map((actor) => ({ ...actor, effects: actor.effects.filter((name) => !nowOnHits.includes(name)) }));
        expect(await actorsOn(director, expected.actors)).toEqual(before);

        if (isChatCleared)
          await director.evaluate("ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))");
        else {
          const unread =
            'game.messages.filter(({ type, system }) => type === "card" && !system.content).length';
          expect(await director.evaluate(unread)).toBe(0);
          await expect(cards(director).filter({ hasText: "upgraded." }).getByRole("button")).toHaveCount(0);
        }
        const rows = await openDesk(director, desk);
        const shown = () =>
          rows.evaluateAll((all) =>
            all.map((row) =>
              ["b", ".amw-due", "small"].map((part) => row.querySelector(part)!.textContent).join(" "),
            ),
          );
        // With no messages to go by, the rows are in the order of their holders.
        const inOrder = (texts: string[]) => (isChatCleared ? texts.toSorted() : texts);
        await expect.poll(async () => inOrder(await shown())).toEqual(inOrder(waiting));

        for (let left = waiting.length; left > 0; left -= 1) {
          await button(rows.first(), "Apply").click();
          await expect(rows).toHaveCount(left - 1);
        }
        table.host.scheduler.clearLog();
        await table.reload(director);
        expect(table.host.scheduler.writes).toEqual([]);
        expect(await actorsOn(director, expected.actors)).toEqual(expected.afterApplying.map(gist));
      });
    }
  });
}

test.describe("the movie's old cards", () => {
  const { cards: ids, actors } = fixture("expected");
  const harmOf = (page: Page, name: string) =>
    page.evaluate(`game.actors.getName("${name}").system.harm.value`);
  const stored = (world: WorldSnapshot) =>
    JSON.parse(JSON.stringify(world.documents, (key, value) => (key === "_stats" ? undefined : value)));
  test.use({ world: fixture("world") });

  test("a player who comes first reads them and writes nothing, and can use them once the Director has come", async ({
    table,
  }) => {
    const player = await table.join("Player 1");
    const hit = cardNamed(player, ids.editedHit);
    await expect(hit).toContainText("once a Gamemaster has opened the world");
    await expect(cardNamed(player, ids.picksNotMade)).toContainText("once a Gamemaster");
    await expect(cards(player).getByRole("button")).toHaveCount(0);
    expect(await actorsOn(player, actors)).toEqual(actors.map(gist));
    expect(table.host.scheduler.writes).toEqual([]);

    const director = await open(table);
    const members =
      "Object.values(game.system.api.movie().system.ledger).flatMap(({ member }) => member ?? [])";
    expect(await director.evaluate(members)).toMatchObject([
      { actor: actors.find(({ name }) => name === "Drug Kingpin").uuid, since: { scene: 0 } },
    ]);
    await button(hit, "Apply").click();
    await expect.poll(() => harmOf(director, "Dolph Granite")).toBe(3);
    await expect(cardNamed(director, ids.picksNotMade).locator(".amw-picks button").first()).toBeEnabled();
    await expect(cardNamed(director, ids.cancelled)).toContainText("Struck.");
    for (const page of [player, director]) {
      await expect(cardNamed(page, ids.forged)).toContainText("changed after it was posted");
      await expect(cardNamed(page, ids.forged).getByRole("button")).toHaveCount(0);
    }

    await strike(cardNamed(director, ids.duckAndWeave));
    await button(cardNamed(director, ids.dodgedHit), "Apply").click();
    await expect.poll(() => harmOf(director, "Kim Thunder")).toBe(2);
  });

  test("an untouched copy of a move is corrected, and an edited one is left alone", async ({ table }) => {
    const guardOf = (name: string) =>
      `game.actors.getName("${name}").items.getName("Duck and Weave").system.content.strong.effects[0].attacks`;
    const world = fixture("world");
    const named = (all, name: string) => all.find((each) => each.name === name);
    const dodge = named(named(world.documents.Actor, "Kim Thunder").items, "Duck and Weave");
    named(world.documents.Actor, "Eddie Quip").items.push({
      ...dodge,
      system: { ...dodge.system, text: "Ours" },
    });
    table.host.world.restore(world);
    const director = await open(table);
    expect(await director.evaluate(guardOf("Kim Thunder"))).toEqual(["ranged"]);
    expect(await director.evaluate(guardOf("Eddie Quip"))).toEqual([]);
  });

  test("an upgrade that is cut off after each write ends as one that ran through @screen", async ({
    table,
  }) => {
    test.slow();
    const { world, scheduler } = table.host;
    const director = await open(table);
    const [whole, count] = [stored(world.snapshot()), scheduler.writes.length];
    expect(count).toBeGreaterThan(10);
    world.restore(fixture("world"));
    for (let landed = 0; landed < count; landed += 1) {
      scheduler.hold();
      await director.goto(`${table.host.url}/?user=Director`);
      await scheduler.waitForHeld(1);
      await director.goto("about:blank");
      scheduler.release();
      await scheduler.idle();
    }
    await director.goto(`${table.host.url}/?user=Director`);
    await table.reload(director);
    expect(stored(world.snapshot())).toEqual(whole);
  });

  test("two tabs with no lock between them save the same world as one @screen", async ({ table }) => {
    const { world, scheduler } = table.host;
    const first = await open(table);
    const whole = stored(world.snapshot());
    await first.context().addInitScript("delete Navigator.prototype.locks");
    world.restore(fixture("world"));
    scheduler.hold();
    await table.reload(first);
    const second = await table.join("Director");
    await scheduler.waitForHeld(2);
    scheduler.release();
    for (const tab of [first, second]) await upgraded(table, tab);
    expect(stored(world.snapshot())).toEqual(whole);
  });
});
