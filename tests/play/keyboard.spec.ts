import type { Locator, Page } from "@playwright/test";
import { endMenu } from "./folds.ts";
import {
  button,
  camaraderie,
  cards,
  openStar,
  roll,
  SAMPLE_WORLD,
  stripOn,
  thePoint,
  valueOf,
} from "./gestures.ts";
import { choiceOf, field, leadButton, stepOf } from "./studio.ts";
import { expect, type Table, test } from "./table.ts";

const MOST_TABS = 300;

/** Tabs to a control, checking that each of our controls on the way shows its focus. */
async function tabTo(control: Locator): Promise<void> {
  for (let presses = 0; presses < MOST_TABS; presses += 1) {
    const { key, unmarked } = await control.evaluate((target) => {
      const at = document.activeElement!;
      const isOurs = at.matches(
        ":is(.amw .window-content, .amw-card, .amw-strip, .amw-sidebar) :not(.form-footer *)",
      );
      const isAhead = at.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
      const { outlineStyle, outlineWidth } = getComputedStyle(at);
      return {
        key: at === target ? "" : isAhead ? "Tab" : "Shift+Tab",
        unmarked: isOurs && (outlineStyle === "none" || parseFloat(outlineWidth) < 2) ? at.outerHTML : "",
      };
    });
    expect(unmarked, "a focused control with no outline").toBe("");
    if (!key) return expect(control).toBeInViewport();
    await control.page().keyboard.press(key);
  }
  throw new Error(`Tab never reaches ${control.toString()}`);
}

const keysAt =
  (table: Table) =>
  async (control: Locator, ...keys: string[]) => {
    await tabTo(control);
    for (const key of keys) await control.page().keyboard.press(key);
    await table.settled();
    await expect(control.page().locator("body :focus"), `focus after ${control.toString()}`).toHaveCount(1);
  };

const announced = (page: Page) => page.locator("[aria-live=polite].amw-announcer");

test("a movie is played from Start to the credits by keyboard alone", async ({ table }) => {
  const use = keysAt(table);
  const director = await table.join("Director");
  await use(button(director, "Play The Real Thing instead"), "Enter");
  await use(button(director, "Play Action Movie World instead"), "Enter");
  await use(button(director, "The War Movie"), "Space");
  await use(button(director.locator("#amw-start"), "Start"), "Enter");
  const movie = director.locator(".amw-movie");

  const player = await table.join("Player 1");
  const star = player.locator(".amw-star");
  await use(button(star, /The Musclehead/), "Enter");
  await use(star.getByRole("radio").first(), "ArrowDown", "ArrowDown");
  await expect(star.getByRole("radio").nth(2)).toBeChecked();
  await use(star.getByRole("checkbox", { name: /Brutal Force/ }), "Space");
  await use(star.getByRole("checkbox", { name: /A Machine Made of Meat/ }), "Space");
  await use(field(star, "Stage name"), "R", "e", "x");
  await use(button(star, "Sign the contract"), "Enter");
  await expect(button(star, "Call sheet")).toBeFocused();

  await use(button(movie, /^Go to the step: Script/), "Enter");
  await use(button(movie, /The Cop Movie/), "Space");
  await use(button(movie, /^Go to the step: Lead/), "Enter");
  await use(leadButton(movie, "Rex"), "Enter");
  await use(button(movie, "Go to the step: Gear"), "Enter");
  await expect(stepOf(movie, "gear").getByRole("heading", { level: 2 })).toBeInViewport();
  await use(button(stepOf(movie, "gear"), "Rex"), "Enter");
  await use(button(movie, "Beat Cop"), "Space");
  await expect(choiceOf(movie, "Rex", "kit")).toHaveText("Beat Cop");
  await use(button(movie, "Drug Kingpin"), "Enter");
  await tabTo(button(movie, "Action!"));
  await director.keyboard.press("Enter");
  await expect(movie).toHaveCount(0);
  await director.keyboard.press("m");
  const strip = stripOn(director);
  await expect(strip.locator(".amw-desk :focus")).toHaveCount(1);

  await use(strip.getByRole("checkbox", { name: /is on set/ }), "Space");
  await table.dice(player, 6, 6, 6, 6);
  await use(star.locator("[data-move=killer-one-liner]"), "Enter");
  await use(thePoint(cards(player).last()), "Enter");
  await expect(cards(player).last().locator(":focus")).toHaveCount(1);
  await use(button(cards(player).last(), "Adjust"), "Space");
  await use(button(cards(player).last(), "Undo").last(), "Enter");
  expect(await camaraderie(director)).toBe(0);
  await use(thePoint(cards(player).last()), "Enter");
  await expect(button(cards(player).last(), "Undo").last()).toBeFocused();
  await use(button(cards(player).last(), "Show the whole card"), "Enter");
  await expect(cards(player).last()).toHaveClass(/is-folded/);
  expect(await camaraderie(director)).toBe(1);

  await use(star.locator("[data-move=violence]").first(), "Space");
  await use(button(strip.locator(".amw-waiting"), "Apply"), "Enter");
  await expect(cards(player).last().locator(".amw-hit")).toHaveAttribute("data-status", "applied");
  await use(button(strip, "Cut!"), "Enter");
  await use(strip.getByText("End…"), "Enter");
  await use(button(strip, "Wrap the movie"), "Enter");
  await use(button(star.getByRole("group", { name: "Vote for the MVP" }), "Player 2"), "Enter");
  await expect(movie).toContainText("The ballot names Player 2.");
  await use(button(movie, "That’s a wrap"), "Enter");
  await expect(button(movie, "Credits")).toBeFocused();
  expect(await valueOf(player, "Rex", "xp")).toBeGreaterThan(0);
});

test.describe(() => {
  test.use({ setup: SAMPLE_WORLD });

  test("the portrait changes by keyboard, and a question or a window hands the focus back", async ({
    table,
  }) => {
    const use = keysAt(table);
    const player = await table.join("Player 1");
    const star = await openStar(player);
    await player.keyboard.press("Tab");
    await tabTo(button(star, "Change the picture"));
    await player.keyboard.press("Enter");
    const gallery = player.locator(".application:has(.amw-faces)");
    await tabTo(button(gallery, "Use a picture of your own"));
    await player.keyboard.press("Enter");
    await player.getByLabel("Image path").fill("icons/svg/skull.svg");
    await player.keyboard.press("Enter");
    await expect.poll(() => player.evaluate("game.user.character.img")).toBe("icons/svg/skull.svg");
    await tabTo(button(gallery, "Stars, face 2"));
    await player.keyboard.press("Enter");
    await expect(gallery).toHaveCount(0);
    expect(await player.evaluate("game.user.character.img")).toMatch(/faces\/star-2\.svg$/);

    await tabTo(button(star, "Remove SWAT Vest"));
    await player.keyboard.press("Enter");
    await use(button(player.locator("dialog"), "Yes"), "Enter");
    await expect(button(star, "SWAT Vest")).toHaveCount(0);
    await expect(star.locator(".amw-gear :focus")).toHaveCount(1);

    await use(star.locator(".amw-ticket"), "Enter");
    await use(button(player.locator(".application:focus-within:has(.amw-movie)"), "Close window"), "Enter");
    await expect(star.locator(".amw-ticket")).toBeFocused();
  });

  test("results are announced, to those who may see them", async ({ table }) => {
    const [director, player, other] = [
      await table.join("Director"),
      await table.join("Player 1"),
      await table.join("Player 2"),
    ];
    await openStar(player);
    await thePoint(await roll(table, player, "killer-one-liner", [5, 6])).click();
    const heard = [/^Sgt. Rex Hammer rolls Killer One Liner: 11, Awesome\./, "Camaraderie is now +1."];
    for (const page of [director, player, other])
      await expect(announced(page).locator("p")).toHaveText(heard);

    await player.locator("#roll-mode").selectOption({ index: 2 });
    await table.dice(player, 1, 2);
    await player.locator("[data-move=emote]").click();
    await expect(announced(director)).toContainText("rolls Emote: 2, Miss.");
    await table.settled();
    for (const page of [player, other]) await expect(announced(page).locator("p")).toHaveText(heard);
  });

  test("the credits roll only for those who do not ask for less motion", async ({ table }) => {
    const director = await table.join("Director");
    await director.evaluate("game.system.api.movie().sheet.render(true).then(() => null)");
    await button(await endMenu(director), "Wrap the movie").click();
    await button(director, "That’s a wrap").click();
    await expect(director.locator(".amw-reel")).toHaveCSS("animation-name", "amw-roll");
    await director.emulateMedia({ reducedMotion: "reduce" });
    await expect(director.locator(".amw-reel")).toHaveCSS("animation-name", "none");
  });
});
