import { A, act, action, B, click, expect, inLog, join, move, open, test } from "./faults/field.ts";
import { button, unfold } from "./gestures.ts";
import { died } from "./studio.ts";

test("a card and the list of moves say each thing once", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  const sheet = await open(player, A);
  const row = (slug: string) => sheet.locator(`li[data-slug="${slug}"]`);

  await test.step("a hover gives the trigger, and then the odds", async () => {
    await row("violence").locator("[data-stat=muscles]").hover();
    await expect(player.locator("#tooltip p")).toHaveText([/^When you set out to hurt/, /^10\+: 42%/]);
    await row("violence").locator(".amw-move-name").hover();
    await expect(player.locator("#tooltip p")).toHaveText([/^When you/, /^With Muscles/, /^With Agility/]);
  });

  await test.step("a folded card keeps its total, its tier, its picks and its hit", async () => {
    const card = inLog(player, await move(table, player, A, "violence", [6, 5], "agility"));
    expect((await card.innerText()).match(/Rex Hammer|Dolph/g)).toEqual(["Rex Hammer"]);
    await expect(card.locator(".amw-effect, select, input")).toHaveCount(0);
    for (const words of [/terrible/, /floor/, /loud/]) await click(table, button(card, words));
    await expect(card.locator(".amw-step-words")).toHaveText([/Kingpin/, /terrible/, /floor/, /loud/]);
    await expect(card.locator(".amw-total, .amw-tier, .amw-hit-total")).toHaveText(["12", "10+", "4 harm"]);
    await expect(card).not.toContainText(/Done|Undo|glorious/);
    await expect(button(card, /slow motion/)).toBeVisible();
    await move(table, player, A, "emote");
    await expect(button(card, /slow motion/)).toHaveCount(0);
    await expect(await unfold(card)).toContainText("glorious");
    await expect(button(card, /slow motion/)).toBeVisible();
  });

  await test.step("a chip says what its option does not", async () => {
    const card = inLog(player, await move(table, player, A, "camaraderie-move", [6, 6]));
    await expect(card.locator(".amw-effect")).toHaveText([/^New gear: .*\(2 harm\)$/]);
  });

  await test.step("Vengeance is listed once it is earned, and Slow Motion never", async () => {
    await expect(row("vengeance").or(row("slow-motion"))).toHaveCount(0);
    await act(table, director, `await ${B}.update({ "system.harm.value": 5 })`);
    await died(table, action(await open(director, B), "die"));
    await expect(row("vengeance")).toBeVisible();
    await expect(row("slow-motion")).toHaveCount(0);
  });
});
