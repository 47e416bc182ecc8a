import { A, act, click, expect, harmOf, join, move, test, VILLAIN } from "../../play/faults/field.ts";
import { button, cards, roll, stripOn, toggleTray } from "../../play/gestures.ts";
import { bringOn, personOn } from "../../play/stage.ts";

test("with several foes and no aim, a click asks whom and a macro does not", async ({ table }) => {
  const [director, player, other] = await join(table, 0, 1, 2);
  const desk = await toggleTray(table, director);
  for (const name of ["Vinnie", "Sal", "Moe"]) await bringOn(table, desk, name);
  const expectState = (name: string, state: string) =>
    expect(personOn(other, name)).toHaveAttribute("aria-description", state);
  const question = { name: "Whom?" };

  const tray = await toggleTray(table, player);
  const card = await roll(table, player, "violence", [4, 4], "agility");
  await expect(card.getByRole("group", question).getByRole("button")).toHaveCount(4);
  await expect(cards(other).last()).toContainText("→ Whom?");
  await expect(cards(other).last().getByRole("group", question)).toHaveCount(0);
  await expect(stripOn(other)).toContainText("Body count 0");
  await click(table, button(card, "Sal"));
  await expectState("Sal", "Down");
  await expectState("Vinnie", "Thug, Harm 0 of 2");
  await expect(card).not.toContainText("Whom?");

  // The tray asks too. Whoever is chosen is also who hits back.
  await act(table, director, `await ${VILLAIN}.update({ "system.attack": 4 })`);
  const second = await roll(table, player, "violence", [4, 4], "agility");
  await click(table, button(second, /hurt you right back/));
  await expect(button(second, "Apply")).toHaveCount(0);
  await click(table, button(tray.getByRole("group", question), "Kingpin"));
  await click(table, cards(director).last().locator("[data-action=applyAll]"));
  // An assault rifle's 3 one way, and 4 less a vest's 2 the other.
  expect([await harmOf(director, VILLAIN), await harmOf(director, A)]).toEqual([3, 2]);

  await expect(await roll(table, player, "emote", [4, 4])).not.toContainText("Whom?");
  await move(table, player, A, "violence", [4, 4], "agility");
  await expectState("Vinnie", "Down");
});

test("over a map a player aims on the strip, and a targeted token comes first", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  await bringOn(table, await toggleTray(table, director), "Vinnie");
  await act(
    table,
    director,
    'await standIn.placeToken(await Actor.implementation.create({ type: "extra", name: "Sniper" }))',
  );
  await toggleTray(table, player);
  await click(table, button(stripOn(player), "Kingpin"));
  await expect(await roll(table, player, "violence", [4, 4], "agility")).toContainText("→ Kingpin");

  // A second press lets go of the aim, and then only the token keeps the card from asking.
  await click(table, button(stripOn(player), "Kingpin"));
  await expect(stripOn(player).locator(".amw-on-set [aria-pressed=true]")).toHaveCount(0);
  await click(table, player.locator("#scene [data-token=target]"));
  await expect(await roll(table, player, "violence", [4, 4], "agility")).toContainText("→ Sniper");
});

test("after a Cut!, a card that still asks whom offers the foes of its own scene", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  const desk = await toggleTray(table, director);
  for (const name of ["Vinnie", "Sal"]) await bringOn(table, desk, name);
  await toggleTray(table, player);
  const card = await roll(table, player, "violence", [4, 4], "agility");
  await act(table, director, 'await game.system.api.cut("Morning"); await game.system.api.villainOnSet()');
  await bringOn(table, desk, "Moe");

  const faces = card.getByRole("group", { name: "Whom?" }).getByRole("button");
  await expect(faces).toHaveText(["Kingpin", "Vinnie", "Sal"]);
  await click(table, button(card, "Sal"));
  await expect(stripOn(player)).toContainText("Body count 1");
  await expect(personOn(player, "Moe")).toHaveAttribute("aria-description", "Thug, Harm 0 of 2");
});

test("the tray names a foe only beside a card that harms them", async ({ table }) => {
  const [, player] = await join(table, 0, 1);
  const headings = (await toggleTray(table, player)).locator(".amw-tray-picks h2");
  await roll(table, player, "love-scene", [6, 6]);
  await expect(headings.first()).toContainText("Love Scene");
  await expect(headings.first()).not.toContainText("Kingpin");
  await roll(table, player, "violence", [6, 6], "agility");
  await expect(headings.first()).toContainText("→ Kingpin");
});
