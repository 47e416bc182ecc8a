import { camaraderie, openStar, roll, SAMPLE_WORLD, valueOf } from "./gestures.ts";
import { expect, test } from "./table.ts";
import { accented, translatePacks } from "./tour-checks/language.ts";
import { press } from "./tour.ts";

test.describe(() => {
  // With a world of its own the setup runs at the first join, after the packs are translated.
  test.use({ setup: SAMPLE_WORLD, world: { documents: {}, packs: [] } });

  test("with every pack entry renamed, moves still find each other and their effects", async ({ table }) => {
    translatePacks(table);
    const player = await table.join("Player 1");
    const sheet = await openStar(player);
    await expect(sheet.locator("[data-move=killer-one-liner]")).toContainText(accented("Killer One Liner"));

    // Supercop names Stunts, and adds 1 to the Musclehead's +2.
    const stunt = await roll(table, player, "stunts", [3, 3], "muscles");
    await expect(stunt.locator(".amw-total")).toHaveText("9");
    await expect(stunt).toContainText(accented("Supercop"));

    const line = await roll(table, player, "killer-one-liner", [6, 6]);
    await press(line, "takeStep", " >> nth=1");
    await expect.poll(() => camaraderie(player)).toBe(1);

    await roll(table, player, "a-machine-made-of-meat", [6, 6]);
    await expect(sheet.getByRole("group", { name: accented("Rage") }).locator(".amw-count")).toHaveText("2");
    expect(await valueOf(player, "Dolph Granite", "ticks")).toBe(1);
  });
});
