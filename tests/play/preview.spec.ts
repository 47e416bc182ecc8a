import { startingWorld } from "../../tools/preview-world.ts";
import { button, cardOn, openMovie, openStar, roll, valueOf } from "./gestures.ts";
import { expect, test } from "./table.ts";

test.describe(() => {
  test.use(startingWorld(undefined, "."));

  test("the preview's movie has a Villain, whom the first Violence roll hits", async ({ table }) => {
    const [director, player] = [await table.join("Director"), await table.join("Player 1")];
    await expect((await openMovie(director)).locator(".amw-versus")).toContainText("Drug Kingpin");
    await openStar(player);
    const card = await roll(table, player, "violence", [6, 6], "agility");
    await button(await cardOn(director, card), "Apply").click();
    await expect.poll(() => valueOf(director, "Drug Kingpin", "harm.value")).toBe(3);
  });
});
