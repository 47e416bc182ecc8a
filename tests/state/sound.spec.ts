import type { Page } from "@playwright/test";
import { A, act, click, expect, join, move, MOVIE, test } from "../play/faults/field.ts";
import { button, cards, stripOn } from "../play/gestures.ts";

const speaker = (page: Page) => button(stripOn(page), "Sound effects");

/** What the page has played, with a mark on whatever still sounds. */
const heard = (page: Page) =>
  page.evaluate(
    `standIn.speakers.sounds.map(({ src, playing }) => /(\\w+)\\.wav$/.exec(src)[1] + (playing ? "…" : ""))`,
  );

const CUT = `await game.system.api.cut("The docks")`;
const FINISH = "standIn.speakers.finish()";

test("stings are off until the speaker is pressed, and then never sound two at once", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  await expect(speaker(player)).toHaveAttribute("aria-pressed", "false");
  await click(table, stripOn(player).locator("[data-tray]"));
  await act(table, director, CUT);
  expect(await heard(player)).toEqual([]);

  await click(table, speaker(player));
  await expect(speaker(player)).toHaveAttribute("aria-pressed", "true");
  await act(table, director, CUT);
  expect(await player.evaluate("standIn.speakers.sounds")).toEqual([
    expect.objectContaining({ channel: "interface", volume: 1, loop: false, playing: true }),
  ]);

  await act(table, player, FINISH);
  await act(table, director, `${CUT}; await game.system.api.villainOnSet()`);
  expect(await heard(player)).toEqual(["cut", "cut…"]);
  await click(table, speaker(player));
  expect([await heard(player), await heard(director)]).toEqual([["cut", "cut"], []]);
});

test("an explosion and a title card have stings, and Time out silences them", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  await click(table, speaker(player));
  await act(table, player, FINISH);
  await move(table, player, A, "violence", [6, 6], "agility");
  await click(table, button(cards(player).last(), /Something explodes/));
  expect(await heard(player)).toEqual(["cut", "explosion…"]);
  await act(table, player, FINISH);
  await act(table, director, `await ${MOVIE}.update({ "system.act": 2 })`);
  expect(await heard(player)).toEqual(["cut", "explosion", "act…"]);

  await click(table, button(stripOn(director), "Time out"));
  await act(table, director, CUT);
  expect(await heard(player)).toEqual(["cut", "explosion", "act"]);
});

test("what happens before a page's first gesture is not played afterwards", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  await click(table, speaker(player));
  await table.reload(player);
  await act(table, director, CUT);
  await click(table, stripOn(player).locator("[data-tray]"));
  expect(await heard(player)).toEqual([]);
  await act(table, director, CUT);
  expect(await heard(player)).toEqual(["cut…"]);
});

test("Dice So Nice is offered our colors, and they are chosen for nobody", async ({ table }) => {
  const [player] = await join(table, 1);
  await act(table, player, "standIn.diceSoNice.install({ active: true })");
  expect(await player.evaluate("standIn.diceSoNice.colorsets")).toEqual([
    expect.objectContaining({ name: "amw-first-blood", description: "Video store", mode: "default" }),
  ]);
});
