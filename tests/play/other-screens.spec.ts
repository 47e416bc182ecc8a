import type { Locator, Page } from "@playwright/test";
import { A, act, click, expect, join, MOVIE, open, test } from "./faults/field.ts";
import { canBeHit } from "./first-run/sight.ts";
import { button, roll, stripOn, toggleTray } from "./gestures.ts";
import { stageOn } from "./stage.ts";

const boxOf = async (element: Locator) => (await element.boundingBox())!;
const setCore = (key: string, value: unknown) =>
  `await game.settings.set("core", "${key}", ${JSON.stringify(value)})`;
const focusOn = (page: Page) => page.locator(":focus");

/** Gives these pages a touch screen. Playwright's `hasTouch` is for a whole context, and ours are shared between tests. */
async function touching(...pages: Page[]): Promise<(control: Locator) => Promise<void>> {
  const screens = await Promise.all(pages.map((page) => page.context().newCDPSession(page)));
  for (const screen of screens) await screen.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  return async (control) => {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await boxOf(control);
    const screen = screens[pages.indexOf(control.page())];
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
}

/** These words, in the order in which they stand on the screen from left to right. */
const leftToRight = (within: Locator, words: string[]) =>
  within.evaluate((element, wanted) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const lefts = new Map<string, number>();
    for (let node = walker.nextNode(); node; node = walker.nextNode())
      for (const word of wanted.filter((each) => node.textContent!.includes(each))) {
        const range = new Range();
        range.setStart(node, node.textContent!.indexOf(word));
        range.setEnd(node, range.startOffset + word.length);
        lefts.set(word, range.getBoundingClientRect().left);
      }
    return [...lefts].toSorted(([, one], [, other]) => one - other).map(([word]) => word);
  }, words);

for (const game of ["amw", "real-thing"] as const) {
  test.describe(game, () => {
    test.use({ game });

    test("the strip follows the interface scale, rises for the keyboard, and can leave a shared screen", async ({
      table,
    }) => {
      const [director] = await join(table, 0);
      const strip = stripOn(director);
      const parts = [
        strip.locator(".amw-strip-grip"),
        ...(game === "amw" ? [stageOn(director).locator(".amw-stage-state i").first()] : []),
      ];
      const heights = () => Promise.all(parts.map(async (part) => (await boxOf(part)).height));
      await director.setViewportSize({ width: 1920, height: 1080 });
      const before = await heights();
      await act(table, director, setCore("uiConfig", { uiScale: 1.5 }));
      for (const [index, height] of (await heights()).entries())
        expect(height / before[index]).toBeCloseTo(1.5, 1);
      const { x, y, width, height } = await boxOf(strip);
      expect(x + width).toBeLessThanOrEqual(1920 - 1.5 * 350);
      expect(y + height).toBeLessThanOrEqual((await boxOf(director.locator("#hotbar"))).y);
      await director.setViewportSize({ width: 1366, height: 768 });
      await act(table, director, setCore("uiConfig", { uiScale: 1 }));

      await open(director, game === "amw" ? MOVIE : A);
      expect(await canBeHit(strip.locator("[data-tray=director]"))).toBe(false);
      await director.keyboard.press("m");
      await expect(strip.locator(".amw-tray:focus-within")).toBeVisible();
      for (let presses = 0; presses < 4; presses += 1) {
        expect(await canBeHit(focusOn(director))).toBe(true);
        await director.keyboard.press("Tab");
      }
      await director.keyboard.press("Escape");
      await director.keyboard.press("Escape");

      await click(table, button(strip, "Hide the strip"));
      await click(table, button(strip, "Remove this button"));
      await expect(director.locator("#notifications")).toContainText("press M");
      await table.reload(director);
      await expect(strip.locator("[data-action=toggleStrip], [data-action=removeShowButton]")).toHaveCount(0);
      await director.keyboard.press("m");
      await expect(strip.locator(".amw-strip-bar")).toBeVisible();
    });

    test("a Hebrew line keeps its own order, and turns no word beside it", async ({ table }) => {
      const [director, player] = await join(table, 0, 1);
      for (const line of ["פתיחה", "לפני Rex אחרי!"])
        await act(table, director, `await game.system.api.cut("${line}")`);
      const line = ["!", "אחרי", "Rex", "לפני"];
      const shown = game === "amw" ? stageOn(player).locator(".amw-stage-slate") : stripOn(player);
      expect(await leftToRight(shown, line)).toEqual(line);
      expect(await leftToRight(player.locator("#chat .amw-scene-slate").last(), line)).toEqual(line);

      await act(
        table,
        director,
        `await (${A}.items.find(({ type }) => type === "role") ?? ${A}).update({ name: "דני" }); await ${A}.update({ name: "דני" })`,
      );
      await stripOn(player).locator("[data-tray]").hover();
      const label = ["דני", game === "amw" ? "Harm" : "Wounds"];
      expect(await leftToRight(player.locator("#tooltip"), label)).toEqual(label);
      const name = (await open(player, A)).locator("input[data-field=name]").first();
      await expect(name).toHaveValue("דני");
      await expect(name).toHaveCSS("unicode-bidi", "plaintext");
    });
  });
}

test("a window fades while it covers the focus on the stage", async ({ table }) => {
  const [director] = await join(table, 0);
  await open(director, MOVIE);
  await director.keyboard.press("n");
  await expect(stageOn(director).locator(":focus")).toHaveCount(1);
  await expect(director.locator(".application")).toHaveCSS("opacity", "0.1");
  expect(await canBeHit(focusOn(director))).toBe(true);
  await director.keyboard.press("Escape");
  await expect(director.locator(".application")).toHaveCSS("opacity", "1");
});

test("in photosensitivity mode a title card stands still, and a roll moves nobody", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  await act(table, player, setCore("photosensitiveMode", true));
  await toggleTray(table, player);
  await player.evaluate(`window.moved = 0; const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) { moved += 1; return animate.apply(this, given); }; 0`);
  await roll(table, player, "emote", [6, 6]);
  expect(await player.evaluate("moved")).toBe(0);

  const animationsOn = (page: Page) =>
    page
      .locator(".amw-overlay:has(.amw-title-words)")
      .evaluate((card) => card.getAnimations({ subtree: true }).length);
  const counts = Promise.all([director, player].map(animationsOn));
  await act(table, director, `await ${MOVIE}.update({ "system.act": 2 })`);
  expect((await counts).map(Boolean)).toEqual([true, false]);
});

for (const game of ["amw", "real-thing"] as const) {
  test.describe(game, () => {
    test.use({ game });

    test("a tablet reads and rolls a move, and directs, by touch", async ({ table }) => {
      const [director, player] = await join(table, 0, 1);
      const tap = await touching(director, player);
      const strip = stripOn(player);
      for (const page of [director, player]) await tap(stripOn(page).locator("[data-tray]").first());
      const [tray, desk] = [player, director].map((page) => page.locator(".amw-tray"));
      for (const [rolled, [width, height]] of [
        [1024, 768],
        [768, 1024],
      ].entries()) {
        for (const page of [director, player]) await page.setViewportSize({ width, height });
        await expect(strip).toHaveAttribute("data-narrow");
        await table.settled();
        const move = tray.locator(".amw-tray-moves > li").first();
        await tap(move.locator("summary"));
        await expect(move.locator(".amw-move-text")).toBeVisible();
        await expect(player.locator("#chat .amw-card")).toHaveCount(rolled);
        await tap(move.locator("summary"));
        await tap(move.locator("[data-move]").first());
        await expect(director.locator("#chat .amw-card")).toHaveCount(rolled + 1);
        await table.settled();

        const faces = await Promise.all((await strip.locator(".amw-strip-face").all()).map(boxOf));
        expect(faces.length).toBeGreaterThan(1);
        expect(new Set(faces.map(({ y }) => y)).size).toBe(1);
        for (const each of [tray, desk]) {
          const box = await boxOf(each);
          expect(box.height).toBeGreaterThan(220);
          expect(box.y).toBeGreaterThan(0);
          expect(box.x + box.width).toBeLessThanOrEqual((await boxOf(each.page().locator("#sidebar"))).x);
        }
        for (const person of await stageOn(player).locator("[data-person]").all()) {
          const box = await boxOf(person);
          expect(box.x + box.width).toBeLessThanOrEqual((await boxOf(player.locator("#sidebar"))).x);
        }
        expect(await canBeHit(stripOn(director).locator(".amw-strip-bar [data-duration=scene]"))).toBe(true);
      }
    });
  });
}
