import type { Locator, Page } from "@playwright/test";
import {
  baseAmount,
  button,
  camaraderie,
  cardOn,
  cards,
  openStar,
  roll,
  SAMPLE_WORLD,
  sidebar,
  stripOn,
  thePoint,
} from "../play/gestures.ts";
import { closeWindows, field, memberOf, openSheet, posted, tab, type } from "../play/studio.ts";
import { expect, type Table, test } from "../play/table.ts";

const totalOf = (card: Locator) => card.locator(".amw-total");

async function openCharacter(page: Page, name: string, stats: Record<string, number>): Promise<Locator> {
  await sidebar(page, "actors");
  await button(page, "My character").click();
  await sidebar(page, "chat");
  const sheet = page.locator(".amw-sheet");
  await type(field(sheet, "Name"), name);
  await tab(sheet, "Details");
  for (const [label, score] of Object.entries(stats))
    await type(sheet.getByRole("spinbutton", { name: label }), String(score));
  await tab(sheet, "Moves");
  await expect(field(sheet, "Facing").locator(":checked")).toHaveText("The Bouncer");
  return sheet;
}

test("a Narrator and two players play a scene, and end the story", async ({ table }) => {
  const narrator = await table.join("Director");
  await button(narrator, "Play The Real Thing instead").click();
  await button(narrator, "Start").click();
  const desk = narrator.locator("#amw-narrator-desk");
  await button(desk, "Add an NPC").click();
  const npc = narrator.locator(".amw-sheet[data-actor]");
  await type(field(npc, "Name"), "The Bouncer");
  await type(npc.getByRole("spinbutton", { name: "Damage rating" }), "2");
  // He is off stage, where players learn nothing of him, until the Narrator brings him on.
  await expect(npc.getByRole("checkbox")).not.toBeChecked();
  await npc.getByRole("checkbox").check();
  await table.settled();
  await button(narrator, "Close window").last().click();

  const [ada, ben] = [await table.join("Player 1"), await table.join("Player 2")];
  const adas = await openCharacter(ada, "Ada", { Might: 1, "Most Wounds": 3 });
  const bens = await openCharacter(ben, "Ben", { Reflexes: 1 });
  const help = async (slug: string, dice: number[]): Promise<void> => {
    const card = await roll(table, ben, slug, dice);
    await button(card, "Ada").click();
    await button(await cardOn(ada, card), "Apply").click();
    await table.settled();
  };

  await test.step("Assist, Fight and Advantage", async () => {
    await help("assist-pc", [5, 5]);
    const fight = await roll(table, ada, "fight", [4, 4]);
    await expect(totalOf(fight)).toHaveText("10");
    await button(fight, /^Advantage/).click();
    await button(await cardOn(narrator, fight), "Apply").click();
    await expect(memberOf(desk, "The Bouncer")).toContainText("Wounds 1/5");

    const bluff = await roll(table, ada, "trick-or-mislead-npc", [1, 5]);
    await expect(bluff).toContainText("Failure");
    await table.dice(ada, 6);
    const second = await posted(table, button(bluff, "Reroll the 1"));
    await expect(totalOf(second)).toHaveText("11");
    await expect(bluff).toContainText("Struck.");
    await expect(button(second, /Reroll/)).toHaveCount(0);
  });

  await test.step("a forward tied to an NPC waits for that NPC, and Hinder bites", async () => {
    await field(adas, "Facing").selectOption({ label: "Nobody" });
    await help("hinder-pc", [5, 5]);
    await expect(totalOf(await roll(table, ada, "know-or-recall", [6, 6]))).toHaveText("10");
    await field(adas, "Facing").selectOption({ label: "The Bouncer" });
    await table.settled();
  });

  await test.step("Defend takes the Wounds instead", async () => {
    const fight = await roll(table, ada, "fight", [2, 3]);
    await expect(totalOf(fight)).toHaveText("7");
    await table.dice(ben, 5, 5);
    const defend = await posted(table, button(await cardOn(ben, fight), /^Defend PC/));
    await button(defend, "Apply").click();
    await expect(bens).toContainText("Wounds 2/5");

    await expect(fight).toContainText(/2 Wounds\s*→ Ben/);
    await expect(button(fight, "Apply")).toHaveCount(0);
    await expect(adas).toContainText("Wounds 0/3");
  });

  await test.step("a full track offers Second Wind, and its Injury reaches the roll by name", async () => {
    const blow = await posted(table, button(memberOf(desk, "Ada"), "Hit"));
    await type(await baseAmount(blow), "4");
    await expect(blow).toContainText("4 Wounds");
    await button(blow, "Apply").click();
    await expect(adas).toContainText("A track is full");
    await table.dice(ada, 3, 4);
    const wind = await posted(table, button(adas, /^Second Wind: /));
    await button(wind, /^Broken Arm/).click();
    await expect(adas).toContainText("Wounds 1/3");
    const shove = await roll(table, ada, "overcome", [5, 5]);
    await expect(shove).toContainText("−1 Broken Arm");
    await expect(totalOf(shove)).toHaveText("10");
  });

  await expect(bens).toContainText("against that foe");
  await button(desk, "End the scene").click();
  await expect(bens).not.toContainText("against that foe");
  await expect(adas.getByRole("checkbox", { name: "Broken Arm", exact: true })).toBeChecked();
  await button(desk, "End the story").click();
  await expect(adas.getByRole("checkbox", { name: "Broken Arm", exact: true })).not.toBeChecked();
  await expect(adas).toContainText("Wounds 0/3");
  await expect(cards(ada).last()).toContainText("From a finished story.");

  for (const part of [desk, adas, bens, ada.locator("#chat")]) {
    await expect(part).not.toContainText(/\b(movie|stars?|Camaraderie|mook|Villain|XP|harm)\b/i);
  }
});

test.describe("with the Bouncer in the scene", () => {
  async function started(table: Table): Promise<[Page, Page]> {
    const narrator = await table.join("Director");
    await button(narrator, "Play The Real Thing instead").click();
    await button(narrator, "Start").click();
    await table.settled();
    await narrator.evaluate(
      `Actor.implementation.create({ type: "npc", name: "The Bouncer", system: { present: true } }).then(() => {})`,
    );
    return [narrator, await table.join("Player 1")];
  }

  const bringCopy = (narrator: Page, name: string) =>
    narrator.evaluate(`game.actors.getName("The Bouncer")
      .clone({ name: "The Bouncer (Copy)" }, { save: true, addSource: true })
      .then((copy) => copy.update({ name: "${name}", "system.present": true }))
      .then(() => {})`);

  const facingOptions = async (player: Page) =>
    field(await openSheet(player, "Player 1"), "Facing").locator("option");

  test("players know his duplicate by its new name @both-generations", async ({ table }) => {
    const [narrator, player] = await started(table);
    await bringCopy(narrator, "The Barman");
    await expect(await facingOptions(player)).toHaveText(["Nobody", "The Bouncer", "The Barman"]);
  });

  test("his duplicate keeps his disguise, and Facing tells the two apart", async ({ table }) => {
    const [narrator, player] = await started(table);
    await narrator.evaluate(
      `game.actors.getName("The Bouncer").update({ "prototypeToken.name": "Guard" }).then(() => {})`,
    );
    await bringCopy(narrator, "The Mole");
    await expect(await facingOptions(player)).toHaveText(["Nobody", "Guard (1)", "Guard (2)"]);
  });

  test("lines and veils speak of the Narrator", async ({ table }) => {
    const [narrator, player] = await started(table);
    await button(stripOn(player), /Time out/).click();
    await expect(player.locator("#amw-stand-by")).toContainText("until the Narrator removes them");
    await table.leave(narrator);
    await expect(player.locator("#amw-stand-by")).toContainText("No Narrator is here");
  });
});

test.describe("in a world that has a movie", () => {
  test.use({ setup: SAMPLE_WORLD });

  async function onOffer(page: Page): Promise<{ types: string[]; packs: number; rules: number }> {
    await sidebar(page, "actors");
    await page.locator("#actors .create-entry").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    const types = await page.getByRole("dialog").getByRole("option").allTextContents();
    await button(page.getByRole("dialog"), "Close window").click();
    await page.evaluate("ui.settings.render().then(() => {})");
    const rules = await page
      .locator("#settings [name^='amw-first-blood.']:not([name*='.show'], [name$=titleCards], [name$=sound])")
      .count();
    return { types, packs: await page.locator("li[data-pack^=amw-first-blood]").count(), rules: rules - 1 };
  }

  test("a table sees only its own game, and switching loses nothing", async ({ table }) => {
    const [director, player] = [await table.join("Director"), await table.join("Player 2")];
    await openStar(player);
    await thePoint(await roll(table, player, "killer-one-liner", [6, 6])).click();
    const switchTo = async (label: string): Promise<void> => {
      await sidebar(director, "settings");
      await director.locator("[name='amw-first-blood.game']").selectOption({ label });
      await table.settled();
    };
    const actors = () => table.host.world.snapshot().documents.Actor;
    await table.settled();
    const before = actors();
    const movieWorld = { types: ["Star", "Villain", "Extra", "Movie"], packs: 12, rules: 6 };
    expect(await onOffer(director)).toEqual(movieWorld);

    await switchTo("The Real Thing");
    expect(await onOffer(director)).toEqual({ types: ["Character", "NPC"], packs: 3, rules: 1 });
    await button(director, "Narrator’s desk").click();
    await button(director, "Start").click();
    await expect(button(director, "End the story")).toBeVisible();
    await closeWindows(player);
    await button(await openSheet(player, "Player 2"), "Stress 2").click();
    await button(director, "End the scene").click();
    await closeWindows(director);
    await closeWindows(player);

    await switchTo("Action Movie World");
    expect(await onOffer(director)).toEqual(movieWorld);
    expect(actors().slice(0, before.length)).toEqual(before);
    expect(await camaraderie(player)).toBe(1);
    await expect(field(await openStar(player), "Name")).toHaveValue("Eddie Quip");
    expect(await player.evaluate("game.user.character.name")).toBe("Eddie Quip");
    expect(await player.evaluate("game.actors.getName('Player 2').system.stress.value")).toBe(2);
  });
});
