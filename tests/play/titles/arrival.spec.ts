import type { Page } from "@playwright/test";
import { read } from "../amw/steps.ts";
import { click, MOVIE } from "../faults/field.ts";
import { button, toggleTray } from "../gestures.ts";
import { expect, test } from "../table.ts";

const part = (page: Page) => page.getByRole("complementary", { name: "Your part" });

test("Start shows six boxes, and Quick start tells each player their part, once", async ({ table }) => {
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  const drawn = `new Set([...document.querySelectorAll("#amw-start li img")]
    .filter((img) => img.naturalHeight > img.naturalWidth).map((img) => img.src)).size`;
  await expect.poll(() => director.evaluate(drawn)).toBe(6);
  await click(table, button(director, "The Cop Movie"));
  await button(director, "Quick start").click();

  await expect(part(player)).toBeVisible();
  const [name, playbook, character, moves] = await read<[string, string, string, string[]]>(
    player,
    `((star) => [star.name, star.system.playbook.name, ${MOVIE}.system.cast[star.id].character,
      star.items.filter(({ system }) => system.category === "playbook").map(({ name }) => name)])(game.user.character)`,
  );
  await expect(part(player)).toContainText(`You are ${name}`);
  await expect(part(player)).toContainText(`${playbook}, playing ${character}`);
  expect(moves.map((move) => `Your signature move ${move}`)).toContain(
    await part(player).getByRole("heading", { level: 3 }).textContent(),
  );
  await expect(part(director)).toHaveCount(0);

  await toggleTray(table, player);
  await expect(part(player)).toHaveCount(0, { timeout: 1000 });
  await table.reload(player);
  await table.settled();
  await expect(part(player)).toHaveCount(0);

  await expect(director.locator(".amw-premise")).toBeVisible();
  await click(table, button(director, "Action!").first());
  await expect(director.locator(".amw-premise")).toHaveCount(0);
});
