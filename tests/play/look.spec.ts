import { AxeBuilder } from "@axe-core/playwright";
import { openStar, SAMPLE_WORLD } from "./gestures.ts";
import { clippedControls } from "./inspect.ts";
import { expect, test } from "./table.ts";
import { Guide, LEGS, LONG_NAME, type Stop } from "./tour.ts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const MOST_ART_BYTES = 120_000;

async function expectNoViolation({ name, page, root }: Stop): Promise<void> {
  const isCard = await root.evaluate((element) => {
    document.querySelector("[data-scanned]")?.removeAttribute("data-scanned");
    (element.querySelector(".window-content") ?? element).setAttribute("data-scanned", "");
    return element.matches(".amw-card");
  });
  // D20 shows that a card is the same in both themes.
  for (const theme of isCard ? ["dark"] : ["light", "dark"]) {
    await page.evaluate(`standIn.setTheme("${theme}")`);
    // The builder sends axe's whole source before every scan, unless it is handed some other script.
    const axeSource = (await page.evaluate("'axe' in window")) ? ";" : undefined;
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().include("[data-scanned]");
    const { violations } = await axe
      .options({ resultTypes: ["violations"] })
      .withTags(WCAG_22_AA)
      .analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${name}, ${theme}`).toEqual([]);
  }
}

async function expectToFit({ name, page, root }: Stop, words: boolean): Promise<void> {
  expect.soft(await root.evaluate(clippedControls, words), name).toEqual([]);
  if (!(await root.evaluate((element) => element.matches(".application")))) return;
  const [window, chat] = [(await root.boundingBox())!, (await page.locator("#sidebar").boundingBox())!];
  expect.soft(window.width, name).toBeLessThanOrEqual(chat.x);
  // The host would squeeze a taller window to the screen's own height.
  expect.soft(window.height, name).toBeLessThan(chat.height);
}

/** With nothing scrolled or opened, the column of basic moves holds them all. */
async function expectBasicMovesInSight({ name, root }: Stop): Promise<void> {
  const column = root.locator("section:has(> .amw-moves):not(:has([open]))");
  for (const each of await column.all())
    expect.soft(await each.evaluate((it) => it.scrollHeight - it.clientHeight), name).toBe(0);
}

for (const { name, setup, walk } of LEGS) {
  test.describe(name, () => {
    test.use({ setup });

    test("every screen passes axe in both themes, and fits beside the chat", async ({ table }) => {
      await walk(
        new Guide(table, async (stop) => {
          await expectToFit(stop, true);
          await expectBasicMovesInSight(stop);
          await expectNoViolation(stop);
        }),
      );
    });

    test("names of 200 letters push no control out of reach", async ({ table }) => {
      const check = async (stop: Stop) => {
        await expectToFit(stop, false);
        await expectBasicMovesInSight(stop);
      };
      await walk(new Guide(table, check, LONG_NAME));
    });
  });
}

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
          // The backdrop and the castmates' faces on the strip are not the sheet's.
          .filter(
            ({ name }) =>
              !/skyline|faces/.test(name) ||
              document.querySelector(`.amw-star [src$="/${name.split("/").at(-1)}"]`),
          )
          .map(({ decodedBodySize }) => decodedBodySize)
      );
    });
    expect(art.length).toBeGreaterThan(11);
    expect(art.reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(MOST_ART_BYTES);
  });
});
