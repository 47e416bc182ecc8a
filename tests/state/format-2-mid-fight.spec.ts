// Worlds that a release with format 2 saved in mid-fight. The expected values are what that release showed.
import { readFileSync } from "node:fs";
import { named, read } from "../play/amw/steps.ts";
import { wrapUp } from "../play/faults/sequences.ts";
import { act, MOVIE } from "../play/faults/field.ts";
import { openWorld } from "../play/fixture.ts";
import { actorsShown, applyFromTheTop, waitingRows, waitingShown } from "../play/table-state.ts";
import { expect, test } from "../play/table.ts";

const fixture = (name: string) =>
  JSON.parse(readFileSync(`tests/fixtures/format-2-mid-fight/${name}.json`, "utf8"));

/** Who takes how much. The rest of a row names the card that it comes from, which is wording. */
const gist = (row: string) => row.split(" | ").slice(0, 2).join(" | ");

for (const [title, world, expected] of [
  ["a movie", fixture("world"), fixture("expected")],
  ["a story", fixture("real-thing"), fixture("real-thing-expected")],
]) {
  test.describe(`${title} of format 2`, () => {
    test.use({ world });

    test("opens with the same totals, holds and waiting hits, and each hit lands once", async ({ table }) => {
      const director = await openWorld(table, 2);
      expect(await director.evaluate(`${MOVIE}?.name ?? null`)).toBe(expected.movie);
      expect(await actorsShown(director)).toEqual(expected.actors);

      const rows = await waitingRows(director);
      await expect.poll(async () => (await waitingShown(rows)).map(gist)).toEqual(expected.waiting.map(gist));
      await applyFromTheTop(table, rows);
      table.host.scheduler.clearLog();
      await table.reload(director);
      expect(table.host.scheduler.writes).toEqual([]);
      expect(await actorsShown(director)).toEqual(expected.afterApplying);
    });
  });
}

test.describe("the movie of format 2", () => {
  const world = fixture("world");
  test.use({ world });

  test("goes on in the copy that took over, and no stray copy has a cast @both-generations", async ({
    table,
  }) => {
    const director = await openWorld(table, 2);
    const movies = 'game.actors.filter(({ type }) => type === "movie")';
    expect(
      await read(
        director,
        `${movies}.map(({ name, system }) => [name, system.number, system.phase, system.stars.length])`,
      ),
    ).toEqual([
      ["Lethal Precinct", 1, "wrapped", 4],
      ["Stray copy of the first movie", 0, "casting", 0],
      ["Stray copy from casting", 0, "casting", 0],
      ["The copy that took over", 2, "shooting", 4],
      ["Stray copy of the sequel", 0, "casting", 0],
    ]);
    await wrapUp(table, director);
    const player = await table.join("Player 1");
    expect(await read(player, `[${MOVIE}.name, ${MOVIE}.system.phase]`)).toEqual([
      "The copy that took over",
      "wrapped",
    ]);
  });

  test("gives an export whose corrected forward is imported as it was shown @both-generations", async ({
    table,
  }) => {
    const director = await openWorld(table, 2);
    const file = JSON.stringify(world.documents.Actor.find(({ name }) => name === "Sterling Fox"));
    await act(table, director, `await ${named("Sterling Fox")}.importFromJSON(${JSON.stringify(file)})`);
    expect(await actorsShown(director)).toEqual(fixture("expected").actors);
  });
});
