import { act, MOVIE } from "../../play/faults/field.ts";
import { wrapUp } from "../../play/faults/sequences.ts";
import { fixtureWorld } from "../../play/fixture.ts";
import { button, openMovie, SAMPLE_WORLD, sidebar, stripOn } from "../../play/gestures.ts";
import { closeWindows } from "../../play/studio.ts";
import { expect, test } from "../../play/table.ts";

test.describe(() => {
  test.use({ setup: SAMPLE_WORLD });

  test("the wrap stores the box's composition", async ({ table }) => {
    const director = await table.join("Director");
    await act(table, director, `await ${MOVIE}.update({ "system.number": 4 })`);
    await wrapUp(table, director);
    expect(await director.evaluate(`${MOVIE}.system.box`)).toBe("sunset");
    await closeWindows(director);
    const front = (await openMovie(director)).locator(".amw-box-front");
    await expect(front).toHaveAttribute("data-composition", "sunset");
  });

  test("faces that a host has stored as full addresses are still our drawings", async ({ table }) => {
    const director = await table.join("Director");
    await act(
      table,
      director,
      `for (const star of ${MOVIE}.system.stars)
        await star.update({ img: star.img.replace(/^systems.[^/]+/, "https://assets.example.com/bazaar/$&/assets") })`,
    );
    await expect(stripOn(director).locator("img[src*='/faces/star-']")).toHaveCount(4);
    await expect(director.locator("#amw-stage img[src*='/figures/star-']")).toHaveCount(4);
    await expect((await openMovie(director)).locator(".amw-box-star[data-kind=cutout]")).toHaveCount(4);
  });
});

for (const format of [1, 2] as const)
  test.describe(() => {
    const world = fixtureWorld(format);
    // A first movie has the first composition in any case.
    for (const { type, system } of world.documents.Actor) if (type === "movie") system.number += 1;
    test.use({ world });

    test(`a finished movie of format ${format} keeps the box that it had`, async ({ table }) => {
      const director = await table.join("Director");
      await expect(director.locator("#notifications")).toContainText("up to date", { timeout: 30_000 });
      await sidebar(director, "actors");
      await button(director.locator("#actors"), "Video Store").click();
      const fronts = director.locator("#amw-store .amw-box-front");
      await expect(fronts.first()).toHaveAttribute("data-composition", "inferno");
    });
  });
