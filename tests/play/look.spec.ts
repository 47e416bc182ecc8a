import { openStar, SAMPLE_WORLD } from "./gestures.ts";
import { expect, test } from "./table.ts";

const MOST_ART_BYTES = 120_000;

test.describe("a star's sheet", () => {
  test.use({ setup: SAMPLE_WORLD });

  test("shows every basic move at once, on little art", async ({ table }) => {
    const player = await table.join("Player 1");
    const moves = (await openStar(player)).getByRole("region", { name: "Basic moves" }).locator(".amw-move");
    await expect(moves).toHaveCount(9);
    for (const move of await moves.all()) await expect(move).toBeInViewport({ ratio: 1 });

    const art = await player.evaluate(async () => {
      await Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
      return (
        (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
          .filter(({ name }) => /systems.*\.(woff2|svg|png|webp|jpg)$/.test(name))
          // The stage and the castmates' faces on the strip are not the sheet's.
          .filter(
            ({ name }) =>
              !/\/(sets|figures|box|faces)\//.test(name) ||
              document.querySelector(`.amw-star [src$="/${name.split("/").at(-1)}"]`),
          )
          .map(({ decodedBodySize }) => decodedBodySize)
      );
    });
    expect(art.length).toBeGreaterThan(11);
    expect(art.reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(MOST_ART_BYTES);
  });
});
