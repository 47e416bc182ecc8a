import type { Page } from "@playwright/test";
import { SAMPLE_WORLD } from "./gestures.ts";
import { expect, type Table, test } from "./table.ts";

const RUN_MACRO = `void game.packs.get("amw-first-blood.macros").getDocuments().then(([macro]) => macro.execute())`;

test.describe.configure({ timeout: 180_000 });

/** Gives the report, once it has shown that the world and the user's mode are as they were. */
async function selfCheck(table: Table, director: Page): Promise<string> {
  const mode = `game.settings.get("core", "${table.generation === 13 ? "rollMode" : "messageMode"}")`;
  const state = async () => [table.host.world.snapshot(), await director.evaluate(mode)];
  const before = await state();
  await director.evaluate(RUN_MACRO);
  await director.getByRole("button", { name: "Yes" }).click();
  const report = await director.getByLabel("Paste this report").inputValue({ timeout: 150_000 });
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

  test("it writes nothing for a player, or for a Director who says no", async ({ table }) => {
    const [director, player] = [await table.join("Director"), await table.join("Player 1")];
    table.host.scheduler.clearLog();
    expect(await player.evaluate("game.system.api.selfCheck()")).toBeNull();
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
