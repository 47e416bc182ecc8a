// What grows in the movie that is being played: its rolls, the cards that are drawn, and a star's items.

import { expect, type Page } from "@playwright/test";
import { range } from "es-toolkit";
import { randomID, type Source } from "../host/common/protocol.ts";
import type { WorldSnapshot } from "../host/server/world.ts";
import { openMovie, openStar, sidebar } from "../play/gestures.ts";
import type { Table } from "../play/table.ts";
import { openHub } from "../simulation/worlds.ts";
import { join, joinAll, run, worlds } from "./bench.ts";
import { repeated, ROLLS_PLAYED } from "./long-play.ts";
import { sectionOf, type Pair } from "./pairs.ts";
import { busyTimes, clicking } from "./timing.ts";

const MOST = 1.25;
const ROUNDS = 6;

/** Player 1 rolls a 10+ from their sheet. Gives the times of the Director's page and of the player's. */
export async function timeRoll(table: Table, [director, player]: Page[], slug: string): Promise<number[]> {
  await table.dice(player, 6, 6);
  return busyTimes(table, [director, player], () => run(player, clicking(`[data-move="${slug}"]`)));
}

const longMovie: Pair = {
  unit: "rolls",
  sizes: [150, 1500],
  world: async (rolls) => repeated(await worlds.movie(), rolls / ROLLS_PLAYED),
  async prepare(table) {
    const pages = await joinAll(table, ["Director", "Player 1"]);
    await openMovie(pages[0]);
    await openStar(pages[1]);
    return async () => {
      const [director, player] = await timeRoll(table, pages, "violence");
      return { "The Director's page on a roll": director, "The roller's page": player };
    };
  },
  rounds: ROUNDS,
  targets: { "The Director's page on a roll": MOST },
};

const longStory: Pair = {
  ...longMovie,
  world: async (rolls) => repeated(await worlds.story(), rolls / ROLLS_PLAYED),
  async prepare(table) {
    const pages = await joinAll(table, ["Director", "Player 1"]);
    await sidebar(pages[0], "actors");
    await pages[0].locator("#actors").getByRole("button", { name: /desk/i }).click();
    await run(pages[1], "await game.user.character.sheet.render(true)");
    for (const page of pages) await sidebar(page, "chat");
    return async () => ({ "The Narrator's page on a roll": (await timeRoll(table, pages, "fight"))[0] });
  },
  targets: { "The Narrator's page on a roll": MOST },
};

const drawnCards: Pair = {
  unit: "cards drawn",
  sizes: [100, 1000],
  world: async () => repeated(await worlds.movie(), 7),
  async prepare(table, count) {
    const page = await join(table, "Director");
    await openMovie(page);
    // Foundry draws older messages as its log is scrolled up.
    await run(
      page,
      `const log = document.querySelector("#chat .chat-log");
      const older = game.messages.contents.slice(-${count}, -log.children.length);
      log.prepend(...(await Promise.all(older.map((message) => message.renderHTML()))));
      await ui.chat.scrollBottom();`,
    );
    await expect(page.locator("#chat .chat-message")).toHaveCount(count);
    let harm = 0;
    return async () => {
      harm = harm === 2 ? 3 : 2;
      const write = `await game.actors.getName("Eddie Quip").update({ "system.harm.value": ${harm} })`;
      return { "One write": (await busyTimes(table, [page], () => run(page, write)))[0] };
    };
  },
  rounds: ROUNDS,
  targets: { "One write": MOST },
};

/** Gives Player 1's star copies of the system's gear and playbook moves, in turn, until they have this many items. */
async function withItems(count: number): Promise<WorldSnapshot> {
  const { world } = await openHub(13, await worlds.new());
  const stock = [...world.packs.values()].flatMap(({ documents }) => [...documents.values()]);
  const shelves = [
    stock.filter(({ type }) => type === "gear"),
    stock.filter(({ type, system }) => type === "move" && system.category === "playbook"),
  ];
  const { items } = world.collection("Actor").get(world.userNamed("Player 1")!.character)!;
  for (const index of range(count - items.length)) {
    const shelf = shelves[index % 2];
    const { name, system, ...rest }: Source = shelf[(index >> 1) % shelf.length];
    const own = { _id: randomID(), name: `${name} ${index}`, folder: null };
    items.push({ ...rest, ...own, system: { ...system, slug: `${system.slug}-${index}` } });
  }
  return world.snapshot();
}

const manyItems: Pair = {
  unit: "items",
  sizes: [20, 200],
  world: withItems,
  async prepare(table, count) {
    const page = await join(table, "Player 1");
    const sheet = "game.user.character.sheet";
    expect(await run(page, "return game.user.character.items.size")).toBe(count);
    return async () => {
      await run(page, `await ${sheet}.close()`);
      const [opening] = await busyTimes(table, [page], () => run(page, `await ${sheet}.render(true)`));
      return { "Opening a sheet": opening };
    };
  },
  rounds: ROUNDS,
  targets: { "Opening a sheet": 3 },
};

export const growth = sectionOf("growth", [longMovie, longStory, drawnCards, manyItems]);
