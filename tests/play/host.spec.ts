import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { Page } from "@playwright/test";
import { test as base, expect } from "./table.ts";

const FIXTURE = "tests/host/fixture-system";
const SHARED = `game.actors.getName("Shared")`;

const test = base.extend<object, { builtFixture: string }>({
  builtFixture: [
    async ({ browserName }, use) => {
      const folder = await mkdtemp(path.join(tmpdir(), `fixture-${browserName}-`));
      await cp(FIXTURE, folder, { recursive: true });
      await compilePack(path.join(folder, "pack-source"), path.join(folder, "packs/heroes"));
      await use(folder);
      await rm(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  systemDir: ({ builtFixture }, use) => use(builtFixture),
  setup: `${FIXTURE}/setup.js`,
});

/** Runs the body of an async function in the page. */
const run = (page: Page, body: string) => page.evaluate(`(async () => { ${body} })()`);

async function openSheet(page: Page, name: string) {
  await page.locator("#sidebar-tabs").getByRole("button", { name: "Actors" }).click();
  await page.locator("#actors").getByRole("link", { name }).click();
  return page.locator(".application.sheet").last();
}

test("of two read-modify-writes one is lost, and the test picks which lands last", async ({ table }) => {
  const { scheduler } = table.host;
  const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
  scheduler.hold();
  for (const page of [one, two]) await (await openSheet(page, "Shared")).getByText("Add a point").click();
  await scheduler.waitForHeld(2);
  await expect(one.getByLabel("Score")).toHaveValue("0");
  scheduler.release();
  await table.settled();
  for (const page of [one, two]) expect(await page.getByLabel("Score").inputValue()).toBe("1");

  scheduler.hold();
  await run(one, `void ${SHARED}.update({ system: { motto: "one", marks: { a: 1 } } })`);
  await run(two, `void ${SHARED}.update({ system: { motto: "two", marks: { b: 2 } } })`);
  const held = await scheduler.waitForHeld(2);
  scheduler.release(held.find(({ user }) => user === "Player 2")!);
  await table.settled();
  expect(await two.evaluate(`${SHARED}.toObject().system`)).toMatchObject({
    motto: "one",
    marks: { a: 1, b: 2 },
  });
});

test("the server refuses what a player may not do, and an observer's controls are disabled", async ({
  table,
}) => {
  table.expectFault(/Error toast: User Player 1 lacks permission/);
  const page = await table.join("Player 1");
  for (const attempt of [
    `game.actors.getName("Watched").update({ name: "Mine" })`,
    `${SHARED}.update({ "ownership.default": 0 })`,
    `${SHARED}.delete()`,
    `Actor.create({ name: "New", type: "hero" })`,
    `game.settings.set("fixture", "hard", true)`,
    `ChatMessage.create({ author: game.users.getName("Player 2").id })`,
  ]) {
    await expect(run(page, `await ${attempt}`)).rejects.toThrow("lacks permission");
  }
  await expect((await openSheet(page, "Watched")).getByText("Add a point")).toBeDisabled();
});

test("a write can be refused, or its sender cut off before or after it lands", async ({ table }) => {
  table.expectFault(/The server refused/);
  const { scheduler } = table.host;
  const page = await table.join("Player 1");
  scheduler.clearLog();
  scheduler.refuse({ type: "Actor" }, 2);
  await run(page, `await ${SHARED}.update({ "system.score": 1 })`);
  await expect(run(page, `await ${SHARED}.update({ "system.score": 2 })`)).rejects.toThrow("refused");
  for (const [when, score] of [
    ["before", 1],
    ["after", 3],
  ] as const) {
    scheduler.drop(when);
    await run(page, `void ${SHARED}.update({ "system.score": 3 })`);
    await expect(page.getByText("Disconnected")).toBeVisible();
    await table.reload(page);
    expect(await page.evaluate(`${SHARED}.system.score`)).toBe(score);
  }
  expect(scheduler.writes.map(({ outcome }) => outcome)).toEqual(["landed", "refused", "lost", "landed"]);
});

test("slips that Foundry would let pass are faults @both-generations", async ({ table }) => {
  const page = await table.join("Player 1");
  const foreignDeletion =
    table.generation === 13 ? "globalThis._del" : `await ${SHARED}.update({ "system.marks.-=a": null })`;
  for (const [slip, fault] of [
    [`await ${SHARED}.update({ "system.scroe": 1 })`, /Dropped key .*system\.scroe/],
    [`game.i18n.localize("FIXTURE.Nothing")`, /Missing i18n key FIXTURE\.Nothing/],
    [`foundry.utils.nothing`, /Unknown API foundry\.utils\.nothing/],
    [`globalThis.renderTemplate`, /renderTemplate is deprecated/],
    [foreignDeletion, /does not exist on V13|deprecated on V14/],
    [`await fetch("systems/fixture/EN.json")`, /404.*EN\.json/],
    [`Hooks.once("x", () => { throw new Error("in a hook") }); Hooks.callAll("x")`, /in a hook/],
    [`void Promise.reject(new Error("unheard"))`, /unheard/],
  ] as const) {
    table.expectFault(fault);
    await run(page, slip);
    await expect.poll(() => table.faults.join("\n")).toMatch(fault);
  }
});

test("data is cleaned, diffed and sanitised, and items are written on their own @both-generations", async ({
  table,
}) => {
  const page = await table.join("Director");
  const html = `<b onclick="x()">b</b>`;
  table.host.scheduler.clearLog();
  await run(
    page,
    `const actor = ${SHARED};
    await actor.update({ system: { score: "40", notes: '${html}', motto: '${html}', marks: { a: 1, b: 2 } } });
    await actor.update({ "system.score": 9 });
    await actor.update(game.release.generation === 13 ? { "system.marks.-=a": null } : { "system.marks.a": _del });
    const [rope] = await actor.createEmbeddedDocuments("Item", [{ name: "Rope", type: "prop" }, { name: "Hat", type: "prop" }]);
    await actor.updateEmbeddedDocuments("Item", [{ _id: rope.id, name: "Whip" }]);`,
  );
  expect(table.host.scheduler.writes).toHaveLength(4);
  const state = `(({ system: { score, notes, motto, marks, load }, items }) =>
    [score, notes, motto, marks, load, items.map(({ name }) => name)])(${SHARED})`;
  const expected = [9, "<b>b</b>", html, { b: 2 }, 2, ["Whip", "Hat"]];
  table.expectFault(/may not hold items/);
  await expect(
    run(page, `await ${SHARED}.update({ items: [{ name: "Map", type: "prop" }] })`),
  ).rejects.toThrow();
  expect(await page.evaluate(state)).toEqual(expected);
  await table.reload(page);
  expect(await page.evaluate(state)).toEqual(expected);
});

test("another user's write loses what was being typed", async ({ table }) => {
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  const name = (await openSheet(player, "Shared")).getByLabel("Name");
  await name.fill("Half a na");
  await run(director, `await ${SHARED}.update({ "system.score": 2 })`);
  await table.settled();
  expect(await name.inputValue()).toBe("Shared");
});

test("a blind roll is drawn for everyone and read only by the GM @both-generations", async ({ table }) => {
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  for (const page of [director, player])
    await page.getByRole("button", { name: "Chat", exact: true }).click();
  await table.dice(player, 5, 4);
  await player.getByLabel("Roll mode").selectOption({ label: "Blind" });
  await player.getByLabel("Chat message").fill("/r 2d6 + -1");
  await player.keyboard.press("Enter");
  await director.getByText("Pop out chat").click();
  await table.settled();
  expect(await director.locator(".dice-total").allTextContents()).toEqual(["8", "8"]);
  expect(await player.locator(".dice-total").allTextContents()).toEqual(["?"]);
});

test("a pack actor dragged to the scene is imported, and its unlinked tokens go their own ways @both-generations", async ({
  table,
}) => {
  table.expectFault(/is locked/);
  const page = await table.join("Director");
  const uuid = "Compendium.fixture.heroes.Actor.packedHero000001";
  await page.getByRole("button", { name: "Packs" }).click();
  await page.locator('li[data-pack="fixture.heroes"]').click();
  await page.locator('[data-entry-id="packedHero000001"]').dragTo(page.locator("#scene"));
  await table.settled();
  await run(page, `await standIn.placeToken(game.actors.getName("Packed Hero"))`);
  await page.getByLabel("Close window").click();
  await page.locator(".token input").nth(1).fill("-2");
  await page.keyboard.press("Enter");
  await table.settled();
  await run(page, `await game.scenes.viewed.tokens.contents[0].actor.items.getName("Rope").delete()`);
  await table.reload(page);

  const actors = `[game.actors.getName("Packed Hero"), ...game.scenes.viewed.tokens.map(({ actor }) => actor)]`;
  expect(await page.evaluate(`${actors}.map(({ system }) => [system.health.value, system.load])`)).toEqual([
    [5, 1],
    [5, 0],
    [3, 1],
  ]);
  expect(await page.evaluate(`new Set(${actors}.map(({ id }) => id)).size`)).toBe(1);
  expect(await page.evaluate(`fromUuidSync("${uuid}")`)).not.toHaveProperty("system");
  await expect(run(page, `await (await fromUuid("${uuid}")).update({ name: "X" })`)).rejects.toThrow(
    "locked",
  );
});

test("a user stays active until their last tab leaves, and only then do queries fail @both-generations", async ({
  table,
}) => {
  const player = await table.join("Player 1");
  const tabs = [await table.join("Director"), await table.join("Director")];
  const ask = `game.users.getName("Director").query("fixture.name", {})`;
  await table.leave(tabs[0]!);
  expect(await player.evaluate(ask)).toBe("Director");
  await table.leave(tabs[1]!);
  expect(await player.evaluate("game.users.activeGM")).toBeNull();
  await expect(player.evaluate(ask)).rejects.toThrow("not active");
});

test("only V14 moves a sheet to a second document, where it still works @both-generations", async ({
  table,
}) => {
  const page = await table.join("Player 1");
  const sheet = await openSheet(page, "Shared");
  await expect(sheet.getByLabel("Score")).toBeVisible();
  await expect(sheet.getByLabel("Detach window")).toHaveCount(table.generation === 14 ? 1 : 0);
  if (table.generation === 13) return;
  const [popup] = await Promise.all([page.waitForEvent("popup"), sheet.getByLabel("Detach window").click()]);
  await popup.getByText("Add a point").click();
  await expect(popup.getByLabel("Score")).toHaveValue("1");
  await expect(popup.getByText("Add a point")).toHaveCSS("height", "40px");
  await expect(page.locator(".application.sheet")).toHaveCount(0);
});

test("an actor made by dialog survives duplication, import and a world pack @both-generations", async ({
  table,
}) => {
  const page = await table.join("Director");
  await page.getByRole("button", { name: "Actors" }).click();
  await page.locator("#actors").getByText("Create Actor").click();
  await page.getByRole("dialog").getByLabel("Name").fill("Fresh");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Hero: Fresh" })).toBeVisible();
  await run(page, `await Item.create({ name: "Hat", type: "prop" })`);
  await page.getByRole("button", { name: "Items" }).click();
  await page.locator("#items .entry").dragTo(page.locator(".sheet .window-content"));
  await page.locator(".sheet .draggable").dragTo(page.locator('#hotbar [data-slot="1"]'));
  await expect(page.locator('#hotbar [data-slot="1"]')).toHaveText("Display Hat");

  await run(
    page,
    `const fresh = game.actors.getName("Fresh");
    const copy = await fresh.clone({ name: "Copy" }, { save: true });
    await copy.update({ "system.marks.a": 1 });
    await copy.createEmbeddedDocuments("Item", [{ name: "Map", type: "prop" }]);
    await copy.importFromJSON(JSON.stringify({ ...fresh.toObject(), name: "Imported" }));
    const { CompendiumCollection } = foundry.documents.collections;
    await (await CompendiumCollection.createCompendium({ name: "mine", type: "Actor" })).importDocument(copy);`,
  );
  await table.reload(page);
  const packed = await run(page, `return (await game.packs.get("world.mine").getDocuments())[0].toObject()`);
  expect(packed).toMatchObject({ name: "Imported", items: [{ name: "Hat" }] });
  expect(packed).toHaveProperty("system.marks", {});
});

test("a closed dialog answers null, and a world setting reaches the other pages", async ({ table }) => {
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  const answer = run(player, `return foundry.applications.api.DialogV2.confirm({ content: "Sure?" })`);
  await player.getByLabel("Close window").click();
  expect(await answer).toBeNull();
  await director.getByRole("button", { name: "Settings" }).click();
  await director.getByLabel("Hard").check();
  await table.settled();
  expect(await player.evaluate(`game.settings.get("fixture", "hard")`)).toBe(true);
  await table.reload(player);
  expect(await player.evaluate(`game.settings.get("fixture", "hard")`)).toBe(true);
});

test("the sidebar starts closed, a card floats beside it for a while, and windows are centred", async ({
  table,
}) => {
  const page = await table.join("Player 1");
  await run(page, `await ChatMessage.create({ content: "Psst" }); ui.sidebar.changeTab("chat", "primary")`);
  await expect(page.locator("#chat-notifications")).toContainText("Psst");
  await expect(page.getByText("Psst").filter({ visible: true })).toHaveCount(0);

  const { x, width } = (await (await openSheet(page, "Shared")).boundingBox())!;
  expect(Math.abs(x + width / 2 - page.viewportSize()!.width / 2)).toBeLessThan(1);
});
