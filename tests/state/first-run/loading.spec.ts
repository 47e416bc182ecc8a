// What Foundry does to documents as it loads them, and to the write that stores their upgrade.
import { FORMAT } from "../../../src/engine/format/version.ts";
import { fixtureWorld } from "../../play/fixture.ts";
import { SAMPLE_WORLD } from "../../play/gestures.ts";
import { expect, type Table, test } from "../../play/table.ts";

test.use({ generation: 14 });

/** Foundry loads actors in the order of their random ids. */
function storeMovieLast({ host: { world } }: Table): void {
  const actors = world.collection("Actor");
  const movie = [...actors.values()].find(({ type }) => type === "movie")!;
  actors.delete(movie._id);
  actors.set(movie._id, movie);
}

test.describe("a star who loads before their Movie", () => {
  test.use({ setup: SAMPLE_WORLD });

  test("is prepared with no error, and an effect can read their stats", async ({ table }) => {
    const star = [...table.host.world.collection("Actor").values()].find(
      ({ name }) => name === "Dolph Granite",
    )!;
    const change = { key: "system.stats.drama", type: "add", value: "@muscles", phase: "final" };
    star.effects = [{ _id: "addsMuscles00000", name: "Method", system: { changes: [change] } }];
    storeMovieLast(table);

    const player = await table.join("Player 1");
    expect(table.faults).toEqual([]);
    expect(await player.evaluate(`game.actors.get("${star._id}").getRollData().muscles`)).toBe(2);
  });
});

test.describe("a world of format 1", () => {
  test.use({ world: fixtureWorld(1) });

  test("is stored in today's format, so the next load writes nothing", async ({ table }) => {
    const { world, scheduler } = table.host;
    const director = await table.join("Director");
    await expect(director.locator("#notifications")).toContainText("up to date");

    const { documents, packs } = world.snapshot();
    const actors = documents["Actor"]!;
    const stored = [
      ...actors,
      ...actors.flatMap(({ items }) => items),
      ...documents["Item"]!,
      ...documents["ChatMessage"]!.filter(({ type }) => type === "card"),
      ...packs.flatMap((pack) => pack.documents),
    ];
    expect(new Set(stored.map(({ system }) => system.format))).toEqual(new Set([FORMAT]));

    await table.settled();
    scheduler.clearLog();
    await table.reload(director);
    expect(scheduler.writes).toEqual([]);
  });
});
