import type { Page } from "@playwright/test";
import { button, SAMPLE_WORLD, sidebar } from "./gestures.ts";
import { expect, type Table, test } from "./table.ts";

const RUN_MACRO = `void game.packs.get("amw-first-blood.macros").getDocuments().then(([macro]) => macro.execute())`;

test.describe.configure({ timeout: 180_000 });

/** The server dates a document at every write, even one that is taken back. */
const withoutDates = (world: object) =>
  JSON.parse(
    JSON.stringify(world, (key, value) => (/^(modifiedTime|lastModifiedBy)$/.test(key) ? undefined : value)),
  );

/** Gives the report, once it has shown that the world and the user's mode are as they were. */
async function selfCheck(table: Table, page: Page): Promise<string> {
  const mode = `game.settings.get("core", "${table.generation === 13 ? "rollMode" : "messageMode"}")`;
  const state = async () => [withoutDates(table.host.world.snapshot()), await page.evaluate(mode)];
  const before = await state();
  if (await page.evaluate("game.user.isGM")) await page.evaluate(RUN_MACRO);
  else {
    await sidebar(page, "settings");
    await button(page, "Run the self-check").click();
  }
  await page.getByRole("button", { name: "Yes" }).click();
  const report = await page.getByLabel("Paste this report").inputValue({ timeout: 150_000 });
  await table.settled();
  expect(await state()).toEqual(before);
  return report;
}

const failuresIn = (report: string) => report.match(/^FAILED .*/gm) ?? [];

test.describe("in a world that is being played", () => {
  test.use({ setup: SAMPLE_WORLD });

  test("every check passes, and nothing is left or changed @both-generations", async ({ table }) => {
    const report = await selfCheck(table, await table.join("Director"));
    expect(failuresIn(report)).toEqual([]);
    expect(report.match(/^ok sheet\./gm)).toHaveLength(11);
    expect(report.match(/^ok roll\./gm)).toHaveLength(table.generation === 13 ? 4 : 5);
  });

  test("broken assumptions are named, and the check still clears up @both-generations", async ({ table }) => {
    const director = await table.join("Director");
    await director.evaluate(`{
      standIn.updateOrder.diffFirst = true;
      ChatMessage["${table.generation === 13 ? "applyRollMode" : "applyMode"}"] = (data) => data;
    }`);
    table.host.scheduler.refuse({ action: "create", type: "Token" });
    table.expectFault(/Error toast/);
    const failed = failuresIn(await selfCheck(table, director)).map((line) => line.split(/[ :]/)[1]);
    const hidden = table.generation === 13 ? ["gmroll", "blindroll", "selfroll"] : ["gm", "blind", "self"];
    expect(failed).toEqual(["update.number", "token.unlinked", ...hidden.map((mode) => `roll.${mode}`)]);
  });

  test("it sees an error at load, a lost upgrade, a wrong level, piled listeners and a strip in the way", async ({
    table,
  }) => {
    const director = await table.join("Director");
    await director.addStyleTag({ content: ".amw-strip-room { inset: 0 !important }" });
    await director.evaluate(`(async () => {
      game.ready = false;
      Hooks.callAll("error", "Actor#prepareData", new Error("No ledger"));
      game.ready = true;
      globalThis._replace = (value) => value;
      Object.defineProperty(Hooks, "events", { value: {} });
      const levels = [{ _id: "roof000000000000", elevation: { bottom: 30 } }];
      await (await Scene.create({ name: "Tower", active: true, levels })).view({ level: levels[0]._id });
      const { getTokenDocument } = Actor.prototype;
      Actor.prototype.getTokenDocument = function (_, context) { return getTokenDocument.call(this, {}, context); };
    })()`);
    const failed = failuresIn(await selfCheck(table, director)).map((line) => line.split(/[ :]/)[1]);
    expect(failed).toEqual(["window.module", "layout.strip", "token.level", "upgrade.stored", "load.errors"]);
  });

  test("a player's short run passes, and leaves nothing @both-generations", async ({ table }) => {
    const report = await selfCheck(table, await table.join("Player 1"));
    expect(failuresIn(report)).toEqual([]);
    expect(report.match(/^ok (player|layout|display|sound)\./gm)).toHaveLength(15);
  });

  test("it finds a broken layout, display, sound and translation, and a right that a player lacks", async ({
    table,
  }) => {
    const player = await table.join("Player 1");
    await player.addStyleTag({ content: "#actors .amw-sidebar { flex: 0 0 100% }" });
    await player.evaluate(`{
      const { prototype } = foundry.applications.api.ApplicationV2;
      const { setPosition } = prototype;
      prototype.setPosition = function (position) { return setPosition.call(this, { ...position, left: undefined }); };
      // The log's scroller is one that the system cannot move.
      const log = document.querySelector("#chat .chat-scroll");
      Object.defineProperty(log, "scrollTop", { get: () => 0, set() {} });
    }`);
    await player.evaluate(`(async () => {
      const { callAll } = Hooks;
      Hooks.callAll = (name, ...args) => name === "clientSettingChanged" || callAll.call(Hooks, name, ...args);
      await game.settings.set("core", "uiConfig", { scale: 1.5 });
      await game.settings.set("core", "photosensitiveMode", true);
      game.audio.play = async () => ({ playing: true, stop() {} });
      game.packs.get("amw-first-blood.scripts").index.contents[0].flags = { babele: { originalName: "A Script" } };
    })()`);
    table.host.scheduler.refuse({ action: "create", type: "Item" });
    table.expectFault(/Error toast/);
    const failed = failuresIn(await selfCheck(table, player)).map((line) => line.split(/[ :]/)[1]);
    expect(failed).toEqual([
      "player.item",
      "layout.buttons",
      "layout.window",
      "layout.card",
      "display.scale",
      "display.calm",
      "display.hook",
      "sound.play",
      "babele.converter",
    ]);
  });

  test("it writes nothing for a Director who says no", async ({ table }) => {
    const director = await table.join("Director");
    table.host.scheduler.clearLog();
    const declined = director.evaluate("game.system.api.selfCheck()");
    await director.getByRole("button", { name: "No", exact: true }).click();
    expect(await declined).toBeNull();
    expect(table.host.scheduler.writes).toEqual([]);
  });
});

test("every check passes at a new Real Thing table", async ({ table }) => {
  table.host.world.seed("Setting", [{ key: "amw-first-blood.game", value: '"real-thing"', user: null }]);
  const director = await table.join("Director");
  await director.getByLabel("Close window").click();
  expect(failuresIn(await selfCheck(table, director))).toEqual([]);
});
