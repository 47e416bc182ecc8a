// Macros are written by hand, so every call meets typing slips.
import type { Page } from "@playwright/test";
import type { Table } from "../../play/table.ts";
import { A, act, B, expect, join, MOVIE, run, test, toastsOn } from "../../play/faults/field.ts";
import { wrapUp } from "../../play/faults/sequences.ts";

async function expectRefusals(table: Table, page: Page, calls: Record<string, string>): Promise<void> {
  for (const [call, words] of Object.entries(calls)) {
    table.host.scheduler.clearLog();
    const earlier = (await toastsOn(page)).length;
    await act(table, page, `const { api } = game.system; await ${call}`);
    expect.soft(table.host.scheduler.writes.length, call).toBe(0);
    expect.soft((await toastsOn(page)).slice(earlier), call).toEqual([expect.stringContaining(words)]);
  }
}

test("a call with bad input says what is wrong, and writes nothing", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(table, director, 'await Actor.implementation.create({ type: "star", name: "Understudy" })');
  const three = '["sticks-and-stones", "smiling-through-the-pain", "better-living-through-wisecracks"]';
  await expectRefusals(table, director, {
    'api.start("nonsense")': "nonsense",
    [`api.makeStar(${B}, "the-smartass", { array: 4 })`]: "array",
    [`api.makeStar(${B}, "the-smartass", { array: NaN })`]: "NaN",
    [`api.makeStar(${B}, "the-smartass", { moves: ${three} })`]: "picks 2",
    [`api.choose(${B}, { move: "dim-mak" })`]: "dim-mak",
    [`api.choose(${B}, { kit: "9" })`]: "9",
    [`api.choose(${B}, { highlight: "charm" })`]: "charm",
    [`api.choose(${B}, { highlight: "swagger" })`]: "swagger",
    [`api.choose(${B}, { gear: "0" })`]: "gear",
    [`api.choose(${B}, { character: 7 })`]: "character",
    'api.choose(game.actors.getName("Understudy"), { character: "Extra" })': "not in the cast",
    'api.movie().adjustCamaraderie("2")': "delta",
    "api.movie().adjustCamaraderie(NaN)": "NaN",
    "api.movie().adjustCamaraderie(null)": "null",
    "api.movie().adjustCamaraderie(1e300)": "delta",
    [`api.makeStar(${MOVIE}, "the-smartass")`]: "star",
    [`api.makeStar(${B}, "the-smartass", { moves: "sticks-and-stones" })`]: "moves",
    [`api.makeStar(${B}, "the-smartass", { name: 7 })`]: "name",
    [`api.makeStar(${B})`]: "undefined",
    'api.makeStar(undefined, "the-smartass")': "star",
    "api.choose(null, {})": "star",
    [`api.choose(${B})`]: "choices",
    "api.chooseScript()": "undefined",
    [`api.roll(${A})`]: "undefined",
    [`api.roll(${A}, "stunts", { stat: 2 })`]: "2",
    'api.roll(game.user, "stunts")': "no longer in the world",
  });
  expect(await run(director, 'return game.settings.get("amw-first-blood", "game")')).toBe("amw");
});

test("no call changes a movie that is wrapped", async ({ table }) => {
  const [director] = await join(table, 0);
  await wrapUp(table, director);
  await expectRefusals(table, director, {
    'api.chooseScript("the-war-movie")': "finished",
    [`api.choose(${B}, { kit: "1" })`]: "finished",
    "api.movie().adjustCamaraderie(1)": "finished",
  });
});
