import type { Page } from "@playwright/test";
import { FORMAT } from "../../src/engine/format/version.ts";
import type { Source } from "../host/common/protocol.ts";
import { startHost } from "../host/server/host.ts";
import type { WorldSnapshot } from "../host/server/world.ts";
import { fixtureText, fixtureWorld, importScript } from "../play/fixture.ts";
import { camaraderie, cards, SAMPLE_WORLD, valueOf } from "../play/gestures.ts";
import { aged, test, UNREADABLE } from "../play/next-format.ts";
import { expect, test as today, Table } from "../play/table.ts";

const NEXT = FORMAT + 1;
const DOLPH = 'game.actors.getName("Dolph Granite")';

const actorIn = (world: WorldSnapshot, name: string): Source =>
  world.documents.Actor.find((actor) => actor.name === name)!;

let todaysWorld: WorldSnapshot;
let todaysStar: Source;

// The first release's world and star, as today's build saves them.
today.beforeAll(async () => {
  const table = new Table(
    undefined,
    await startHost({ system: "dist", generation: 13, world: fixtureWorld(1) }),
    13,
    "first release",
  );
  const director = await table.join("Director");
  await upgradeEnds(table, director, "This world is up to date");
  todaysWorld = structuredClone(table.host.world.snapshot());
  await director.evaluate(`Actor.implementation.create(${fixtureText(1, "star.json")})`);
  const { _id, ...star } = table.host.world.snapshot().documents.Actor.at(-1)!;
  todaysStar = star;
  await table.finish();
});

/** That world, with a token whose actor is gone, a token with an item of its own, and a star in a pack. */
function played(): WorldSnapshot {
  const world = structuredClone(todaysWorld);
  const { tokens } = world.documents.Scene[0];
  const dolph = actorIn(world, "Dolph Granite");
  tokens.push(
    { ...tokens[0], _id: "orphan".padEnd(16, "0"), name: "Orphan", actorId: "gone".padEnd(16, "0") },
    {
      ...tokens[0],
      _id: "double".padEnd(16, "0"),
      name: "Stunt double",
      actorId: dolph._id,
      delta: { items: [dolph.items[0]] },
    },
  );
  const metadata = { ...world.packs[0].metadata, id: "world.retired", name: "retired", type: "Actor" };
  world.packs.push({ metadata, locked: false, folders: [], documents: [dolph] });
  return JSON.parse(JSON.stringify(world));
}

/** As it should be stored after the step, without the times that the server stamps. */
const stored = (data: object, format?: number) =>
  JSON.parse(JSON.stringify(data), (key, value) => {
    if (key === "_stats") return undefined;
    return format && key === "system" && value?.format ? { ...value, format } : value;
  });

const toasts = async (page: Page) =>
  (await page.evaluate<{ message: string }[]>("standIn.toasts")).map(({ message }) => message).join("\n");

const loadedUpgrade = (page: Page) =>
  page.evaluate<boolean>(
    "performance.getEntriesByType('resource').some(({ name }) => name.includes('upgrade-world'))",
  );

async function upgradeEnds(table: Table, page: Page, message: string): Promise<void> {
  await expect.poll(() => toasts(page), { timeout: 30_000 }).toContain(message);
  await table.settled();
}

async function expectNoUpgrade(table: Table, director: Page): Promise<void> {
  table.host.scheduler.clearLog();
  await table.reload(director);
  expect(table.host.scheduler.writes).toEqual([]);
  expect(await loadedUpgrade(director)).toBe(false);
}

test("D24 an old world is carried over once, and a failed write is named and retried @both-generations @screen", async ({
  table,
}) => {
  const { world, scheduler } = table.host;
  world.restore(aged(played()));
  const eddie = actorIn(played(), "Eddie Quip");
  scheduler.refuse(({ type, data }) => type === "Actor" && data[0]._id === eddie._id);
  table.expectFault(/refused/i);

  const director = await table.join("Director");
  await upgradeEnds(table, director, "Not saved (1 in all): Eddie Quip");
  expect(await toasts(director)).not.toContain("up to date");
  expect(await loadedUpgrade(director)).toBe(true);
  expect(actorIn(world.snapshot(), "Eddie Quip").system).toEqual(aged(eddie).system);

  scheduler.clearLog();
  await table.reload(director);
  await upgradeEnds(table, director, "This world is up to date");
  expect(scheduler.writes.map(({ data }) => data[0]._id)).toEqual([eddie._id]);
  expect(stored(world.snapshot())).toEqual(stored(played(), NEXT));

  await expectNoUpgrade(table, director);
  await expect(cards(director).filter({ hasText: "Killer One Liner" })).toHaveCount(2);
  expect(await camaraderie(director)).toBe(1);

  await director.evaluate(`${DOLPH}.update({ "system.notes": "Edited" })`);
  const edited = played();
  actorIn(edited, "Dolph Granite").system.notes = "Edited";
  expect(stored(world.snapshot())).toEqual(stored(edited, NEXT));
});

test("D24 old exports are upgraded as they are imported @both-generations", async ({ table }) => {
  const { world } = table.host;
  const director = await table.join("Director");
  const star = todaysStar;
  const file = JSON.stringify(aged(star));
  await director.evaluate(`Actor.implementation.create(${file})`);
  await director.evaluate(
    `Actor.implementation.create({ type: "star", name: "Blank" }).then((star) => star.importFromJSON(${JSON.stringify(file)}))`,
  );
  const { system, items } = stored(star, NEXT);
  expect(stored(world.snapshot()).documents.Actor).toMatchObject([
    { system, items },
    { system, items },
  ]);

  const [scene] = played().documents.Scene;
  await director.evaluate(`Scene.create(${JSON.stringify(aged(scene))})`);
  await upgradeEnds(table, director, "This world is up to date");
  expect(stored(world.snapshot()).documents.Scene.at(-1).tokens).toMatchObject(stored(scene, NEXT).tokens);
});

test.describe(() => {
  test.use({ setup: SAMPLE_WORLD });

  test("D24 an old workshop file is upgraded as it is imported", async ({ table }) => {
    const old = fixtureText(1, "script.yaml").replace("script:\n", "script:\n  handle: one-last-job\n");
    await importScript(await table.join("Director"), old);
    expect(table.host.world.snapshot().documents.Item).toMatchObject([
      { name: "The Heist Movie", system: { slug: "one-last-job", format: NEXT, unsaved: 0 } },
    ]);
  });

  test("D24 a world begun in the new format is not upgraded @screen", async ({ table }) => {
    const director = await table.join("Director");
    expect(actorIn(table.host.world.snapshot(), "Dolph Granite").system.format).toBe(NEXT);
    await expectNoUpgrade(table, director);
  });
});

test("players read an old world and wait, and of two Gamemasters and two tabs only one saves it @screen", async ({
  table,
}) => {
  const { world, scheduler } = table.host;
  world.restore(aged(played()));
  table.addUser("Assistant", "ASSISTANT");
  const player = await table.join("Player 1");
  expect(await valueOf(player, "Dolph Granite", "notes")).toBe("<p>Does his own stunts</p>");
  await player.evaluate(`${DOLPH}.adjust("harm", 1, { why: "byHand" })`);
  expect(await toasts(player)).toContain("until a Gamemaster opens the world");
  expect(scheduler.writes).toEqual([]);

  scheduler.hold({ action: "update" });
  const tabs = [await table.join("Director"), await table.join("Director")];
  const assistant = await table.join("Assistant");
  await expect.poll(() => loadedUpgrade(tabs[1])).toBe(true);
  await scheduler.waitForHeld(1);
  await table.settled();
  expect(scheduler.held).toHaveLength(1);
  scheduler.release();
  for (const tab of tabs) await upgradeEnds(table, tab, "This world is up to date");
  expect(await loadedUpgrade(assistant)).toBe(false);
  expect(stored(world.snapshot()).packs).toEqual(stored(played(), NEXT).packs);
  expect(stored(world.snapshot()).documents.Actor).toEqual(stored(played(), NEXT).documents.Actor);

  await player.evaluate(`${DOLPH}.adjust("harm", 1, { why: "byHand" })`);
  await table.settled();
  expect(await valueOf(assistant, "Dolph Granite", "harm.value")).toBe(3);
});

test("a document that a step cannot read is named, and stays as it was stored", async ({ table }) => {
  const old = aged(played());
  Object.assign(actorIn(old, "Sam Ordinary").system, UNREADABLE);
  table.host.world.restore(old);
  table.expectFault(/The step cannot read this/);
  const director = await table.join("Director");
  await upgradeEnds(table, director, "Not saved (1 in all): Sam Ordinary");
  await director.evaluate('game.actors.getName("Sam Ordinary").update({ "system.notes": "Edited" })');
  expect(actorIn(table.host.world.snapshot(), "Sam Ordinary").system).toEqual(
    actorIn(old, "Sam Ordinary").system,
  );
});

today("a world from a newer version says so, and nothing is written to it", async ({ table }) => {
  table.host.world.restore(stored(played(), NEXT));
  for (const page of [await table.join("Director"), await table.join("Player 1")]) {
    expect(await toasts(page)).toContain("It is read-only until you update the system");
    await page.evaluate(`game.system.api.roll(${DOLPH}, "killer-one-liner")`);
    await page.evaluate("game.system.api.movie().adjustCamaraderie(1)");
    await page.evaluate(`${DOLPH}.items.contents[0].delete()`);
    expect(await toasts(page)).toContain("Nothing was saved");
  }
  expect(table.host.scheduler.writes).toEqual([]);
});

today("an export from a newer version is refused, and the world plays on", async ({ table }) => {
  table.host.world.restore(played());
  const director = await table.join("Director");
  const file = JSON.stringify(stored(todaysStar, NEXT));
  await director.evaluate(`Actor.implementation.create(${file})`);
  await director.evaluate(`${DOLPH}.importFromJSON(${JSON.stringify(file)})`);
  expect(await toasts(director)).toContain("Dolph Granite comes from a newer version");
  expect(table.host.scheduler.writes).toEqual([]);
  await director.evaluate("game.system.api.movie().adjustCamaraderie(-1)");
  expect(await camaraderie(director)).toBe(0);
});
