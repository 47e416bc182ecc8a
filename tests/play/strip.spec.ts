import type { Locator, Page } from "@playwright/test";
import { A, act, action, B, click, expect, join, MOVIE, open, run, setMode, test } from "./faults/field.ts";
import { canBeHit } from "./first-run/sight.ts";
import { endMenu } from "./folds.ts";
import { button, camaraderie, roll, stripOn, thePoint, toggleTray } from "./gestures.ts";
import { LONG_NAME } from "./tour.ts";
import { died } from "./studio.ts";

const VILLAIN = `fromUuidSync(${MOVIE}.system.villain.uuid)`;
const SCREEN = 1366 * 768;

const faceOf = (page: Page, name: string) => button(stripOn(page), new RegExp(`^${name},`));
const boxOf = async (element: Locator) => (await element.boundingBox())!;

/** Of the smallest box around all that it draws. */
const shareOfScreen = (page: Page) =>
  stripOn(page).evaluate((strip, screen) => {
    const boxes = [strip, ...strip.children].map((each) => each.getBoundingClientRect());
    const span = (from: "left" | "top", to: "right" | "bottom") =>
      Math.max(...boxes.map((box) => box[to])) - Math.min(...boxes.map((box) => box[from]));
    return (span("left", "right") * span("top", "bottom")) / screen;
  }, SCREEN);

test("a movie is played from the strip, with no window open @both-generations", async ({ table }) => {
  const [director, hero, buddy] = await join(table, 0, 1, 2);
  const desk = await toggleTray(table, director);
  await click(table, action(desk, "addHorde").first());
  await expect(stripOn(hero).locator(".amw-on-set")).toContainText("× 6");
  await click(table, hero.locator("#amw-stage .is-crowd"));

  // A pick waits on the face, and is made in the tray.
  const tray = await toggleTray(table, hero);
  await roll(table, hero, "killer-one-liner", [6, 6]);
  await expect(faceOf(hero, "Sgt. Rex Hammer")).toHaveAccessibleName(/Waiting for you: 1$/);
  await click(table, thePoint(tray));
  await expect(stripOn(buddy)).toContainText("Camaraderie +1");
  await expect(tray.locator(".amw-tray-picks")).toHaveCount(0);
  await roll(table, hero, "a-machine-made-of-meat", [6, 6]);
  await click(table, tray.getByRole("group", { name: "Rage" }).getByRole("button").first());
  await expect(tray.getByRole("group", { name: "Rage" }).locator("p")).toHaveText("Rage 1");

  // A pick that hurts a friend waits in the friend's tray.
  await roll(table, hero, "violence", [4, 4], "agility");
  await expect(stripOn(buddy)).toContainText("Body count 1");
  await click(table, button(tray, "Det. Mickey Doyle"));
  const theirs = await toggleTray(table, buddy);
  await click(table, button(theirs, "Apply"));
  const harm = await run<number>(buddy, `return ${B}.system.harm.value`);
  expect(harm).toBeGreaterThan(0);
  await expect(faceOf(hero, "Det. Mickey Doyle")).toHaveAccessibleName(
    `Det. Mickey Doyle, Harm ${harm} of 5`,
  );
  await expect(faceOf(hero, "Det. Mickey Doyle").locator(".is-marked")).toHaveCount(harm);

  // The dead lead with their crew job. A pitch is public in any roll mode, and is not a line of the movie.
  await act(table, director, `await ${B}.update({ "system.harm.value": 5 })`);
  await died(table, button(theirs, "Die"));
  await click(table, button(theirs, /^Location Scout/));
  await expect(theirs.locator("button").first()).toHaveText("Pitch");
  await setMode(table, buddy, "Private to GM");
  await theirs.getByLabel("Your idea").fill("<b>Lava</b> under the floor");
  await theirs.getByLabel("Your idea").press("Enter");
  await expect(button(theirs, "Pitch")).toBeDisabled();
  await expect(stripOn(hero).locator(".amw-strip-pitch")).toContainText("<b>Lava</b> under the floor");
  expect(await run(director, `return JSON.stringify(${MOVIE}.system.log)`)).not.toContain("Lava");
  await click(table, button(stripOn(hero).locator(".amw-strip-pitch"), "Take it (+1)"));
  await expect(await roll(table, hero, "emote", [3, 3])).toContainText("+1 forward Location Scout");

  // Cut! takes the line from the tray, lights the job again, and leaves unmade picks to their cards.
  await desk.locator("[data-one-off=nextLine]").fill("EXT. THE DOCKS");
  for (const _ of ["closed", "open"]) await toggleTray(table, director);
  await click(table, button(stripOn(director), "Cut!"));
  await expect(stripOn(hero)).toContainText(/Act 1 · Scene 2\s+EXT\. THE DOCKS/);
  await expect(stripOn(hero).locator(".amw-on-set")).toHaveText("Nobody but the heroes.");
  await expect(button(theirs, "Pitch")).toBeEnabled();
  await expect(tray.locator(".amw-tray-picks")).toHaveCount(0);
  await expect(button(stripOn(hero), "Cut!")).toHaveCount(0);

  const movie = await open(director, MOVIE, "desk");
  await click(table, button(await endMenu(movie), "Wrap the movie"));
  await click(table, button(tray.getByRole("group", { name: "Vote for the MVP" }), "Jade Revolver"));
  await click(table, button(theirs.getByRole("group", { name: "Vote for the MVP" }), "Jade Revolver"));
  await expect(movie).not.toContainText("has not voted");
  for (const page of [hero, buddy]) await expect(page.locator(".application")).toHaveCount(0);
  await expect((await open(buddy, B)).locator(".amw-panel button").first()).toHaveText("Pitch");
  await click(table, button(movie, "That’s a wrap"));
  await expect(stripOn(director)).toContainText("Now on video");
  await expect(desk).toHaveCount(0);
  expect(await camaraderie(hero)).toBe(0);
});

test("the Director hits, changes the act and reaches the wrap from the strip, which counts what waits", async ({
  table,
}) => {
  const [director, hero] = await join(table, 0, 1);
  await act(table, director, `await ${MOVIE}.update({ name: "Maximum Shakedown" })`);
  const title = stripOn(director).locator(".amw-strip-title span");
  await expect(title).toHaveText("Maximum Shakedown");
  expect(await title.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);
  const desk = await toggleTray(table, director);
  await desk.getByLabel("Act", { exact: true }).selectOption("2");
  await expect(stripOn(hero)).toContainText("Act 2");
  await click(table, action(desk, "addHorde").first());
  const horde = (await desk.locator("[data-member] b").first().textContent())!;
  await click(table, hero.locator("#amw-stage .is-crowd"));

  // Each open card has one heading, with its total and its target, and slow motion is in sight under it.
  const tray = await toggleTray(table, hero);
  await roll(table, hero, "violence", [5, 5], "muscles");
  await roll(table, hero, "violence", [6, 6], "muscles");
  await expect(tray.locator(".amw-tray-picks h2")).toContainText([`14 → ${horde}`, `12 → ${horde}`]);
  await expect(tray.locator(".amw-tray-picks h2")).toHaveCount(2);
  await expect(button(tray, /slow motion/).first()).toBeInViewport({ ratio: 0.9 });

  const badge = stripOn(director).locator(".amw-strip-set .amw-strip-due");
  await expect(badge).toHaveCount(0);
  await desk.locator("summary", { hasText: /^\s*Det. Mickey Doyle/ }).click();
  await click(table, button(desk, "Hit"));
  await setMode(table, hero, "Blind");
  await table.dice(hero, 6, 6);
  await click(table, tray.locator("[data-move=violence]").first());
  await expect(badge).toHaveText("2");
  await expect(desk.locator(".amw-waiting li > div > b")).toHaveText(["Det. Mickey Doyle", horde]);
  await expect(desk.locator(".amw-waiting li").last()).toContainText(
    "1 harm; +1 tick for Sgt. Rex Hammer Violence, by Sgt. Rex Hammer",
  );
  await desk.locator(".amw-member [open] > summary").click();
  await expect(desk.locator(".amw-desk-due h2").first()).toHaveText("Waiting to be applied");
  await expect(director.locator(".application")).toHaveCount(0);

  const movie = await open(director, MOVIE, "desk");
  await expect(button(await endMenu(movie), "Wrap the movie")).toBeInViewport({ ratio: 1 });
  await expect(movie.locator(".amw-villain-moves")).toHaveCount(1);
  await expect(movie).not.toContainText("has no Lead");
  const villain = await open(director, VILLAIN);
  await click(table, action(villain, "die"));
  await expect(await open(director, MOVIE, "desk")).toContainText("Kingpin Finished");
  await expect(movie.locator(".amw-set-villain :is(input, .amw-track), .amw-villain-moves")).toHaveCount(0);
  await act(table, director, `await ${MOVIE}.sheet.close()`);
  await click(table, button(desk.locator(".amw-set-villain"), "Wrap the movie"));
  await expect(button(movie, "That’s a wrap")).toBeVisible();
  await expect(tray.getByRole("group", { name: "Vote for the MVP" })).toBeVisible();
  await act(table, director, `void ${A}.delete()`);
  await click(table, button(director.locator("dialog"), "Yes"));
  await expect(desk).toContainText("This movie has no Lead.");
});

test("the strip covers at most a tenth of a laptop's screen, and a quarter with the tray open", async ({
  table,
}) => {
  const pages = await join(table, 0, 1);
  const expectSlim = async (when: string) => {
    for (const page of pages) {
      expect(page.viewportSize()).toEqual({ width: 1366, height: 768 });
      const closed = await shareOfScreen(page);
      await toggleTray(table, page);
      const opened = await shareOfScreen(page);
      await toggleTray(table, page);
      test.info().annotations.push({ type: when, description: `${closed} closed, ${opened} open` });
      expect(closed, when).toBeLessThanOrEqual(0.1);
      expect(opened, when).toBeGreaterThan(closed);
      expect(opened, when).toBeLessThanOrEqual(0.25);
    }
  };
  await expectSlim("four stars");

  await act(
    table,
    pages[0],
    `const name = "${LONG_NAME}";
    const stars = await Actor.implementation.createDocuments([1, 2, 3, 4].map(() => ({ type: "star", name })));
    const cast = Object.fromEntries(stars.map(({ id }, order) => [id, { order: 4 + order }]));
    await ${MOVIE}.update({ name, system: { cast } });
    await game.system.api.cut(name);
    await ${B}.update({ "system.harm.value": 5 });`,
  );
  const sheet = await toggleTray(table, await table.join("Player 2"));
  await died(table, button(sheet, "Die"));
  await click(table, button(sheet, /^Key Grip/));
  await sheet.getByLabel("Your idea").fill(LONG_NAME);
  await click(table, button(sheet, "Pitch"));
  await expect(stripOn(pages[1]).locator(".amw-strip-face")).toHaveCount(8);
  await expect(stripOn(pages[1]).locator(".amw-strip-pitch")).toBeVisible();
  await expectSlim("eight stars, long names and a pitch");
});

test("the strip is moved, hidden and reached by mouse or keys, and keeps clear of everything else", async ({
  table,
}) => {
  // Foundry's controls on the left, which the stand-in does not draw, and a hotbar that a module has made taller.
  const player = await table.join("Player 1");
  const strip = stripOn(player);
  await player.evaluate(`document.querySelector("#interface").insertAdjacentHTML("beforeend",
    '<nav id="scene-navigation" style="position: fixed; inset: 16px auto auto 104px; width: 200px; height: 99px"></nav>');
    document.querySelector("#hotbar").style.height = "120px"`);
  const expectClear = () =>
    expect(async () => {
      const { x, y, width, height } = await boxOf(strip);
      expect(x).toBeGreaterThanOrEqual(304);
      expect(y).toBeGreaterThanOrEqual(0);
      expect(x + width).toBeLessThanOrEqual((await boxOf(player.locator("#sidebar"))).x);
      expect(y + height).toBeLessThanOrEqual((await boxOf(player.locator("#hotbar"))).y);
    }).toPass();
  await expectClear();

  await player.setViewportSize({ width: 1800, height: 900 });
  const grip = button(strip, "Move the strip");
  for (const [x, y] of [
    [1799, 899],
    [0, 0],
  ]) {
    const before = await boxOf(strip);
    await grip.hover();
    await player.mouse.down();
    await player.mouse.move(x, y, { steps: 3 });
    await player.mouse.up();
    expect((await boxOf(strip)).x).not.toBe(before.x);
    await expectClear();
  }
  expect((await boxOf(strip)).y).toBe(8);
  await grip.focus();
  await player.keyboard.press("ArrowDown");
  expect(Math.round((await boxOf(strip)).y)).toBe(48);
  await table.reload(player);
  expect((await boxOf(strip)).y).toBeLessThan(60);
  await grip.click();
  expect((await boxOf(strip)).y).toBeGreaterThan(600);

  await player.setViewportSize({ width: 1366, height: 768 });
  await click(table, button(strip, "Hide the strip"));
  await table.reload(player);
  await expect(strip).toHaveText("Show the strip");

  // Its key brings it back with the tray open. Space is then ours, and Escape closes the tray and no window.
  await player.keyboard.press("m");
  await expect(strip.locator("[data-move=violence]").first()).toBeFocused();
  await table.dice(player, 4, 4);
  await player.keyboard.press("Space");
  await expect(player.locator("#chat .amw-card .amw-total")).toHaveText("10");
  await player.keyboard.press("Tab");
  await expect(strip.locator("[data-move=violence]").last()).toBeFocused();
  const sheet = await open(player, A);
  for (const control of await sheet.locator("section [data-move]").all())
    expect(await canBeHit(control)).toBe(true);
  await player.keyboard.press("m");
  await expect(strip.locator(".amw-tray :focus")).toHaveCount(1);
  await player.keyboard.press("Escape");
  await expect(strip.locator(".amw-tray")).toHaveCount(0);
  await expect(faceOf(player, "Sgt. Rex Hammer")).toBeFocused();
  await expect(sheet).toBeVisible();
});

test("the strip costs nothing at start, and is drawn only for what it shows", async ({ table }) => {
  const director = await table.join("Director");
  table.host.scheduler.clearLog();
  const player = await table.join("Player 2");
  await expect(stripOn(player)).toContainText("Lethal Precinct");
  expect([table.host.scheduler.writes, table.host.scheduler.packReads]).toEqual([[], []]);

  await player.evaluate(`{
    const { handlebars } = foundry.applications, { renderTemplate } = handlebars;
    window.draws = 0;
    handlebars.renderTemplate = (path, view) => ((draws += path.includes("strip/")), renderTemplate(path, view));
  }`);
  await act(table, director, `await ${A}.adjust("xp", 1); await ${B}.adjust("xp", 1)`);
  expect(await player.evaluate("draws")).toBe(0);
  await act(table, director, `await ${A}.adjust("ticks", 1)`);
  expect(await player.evaluate("draws")).toBe(1);
});

test.describe(() => {
  test.use({ game: "real-thing" });

  test("The Real Thing's strip has the scene and the characters, and keeps each one's tracks private", async ({
    table,
  }) => {
    const [narrator, ada, ben] = await join(table, 0, 1, 2);
    const tray = await toggleTray(table, ada);
    await roll(table, ada, "fight", [4, 4]);
    await click(table, button(tray, "Apply"));
    await expect(faceOf(narrator, "Ada")).toHaveAccessibleName(/Wounds 1 of \d/);
    await expect(button(stripOn(ben), "Ada").locator(".amw-strip-track")).toHaveCount(0);
    await expect(button(stripOn(ben), "Ada")).toBeVisible();

    // Ben has chosen nobody, and Mara is the only NPC there.
    await act(table, narrator, 'await game.actors.getName("Mara").update({ "system.damage": 3 })');
    const bens = await toggleTray(table, ben);
    await table.dice(ben, 4, 5);
    await click(table, button(bens, /^Fight/).first());
    await expect(ben.locator("#chat .amw-card").last()).toContainText(/→ Mara.*3 Wounds/s);
    await bens.getByLabel("Facing").selectOption({ label: "Nobody" });
    await expect.poll(() => ben.evaluate("game.user.character.system.usualFoe")).toBe("");
    await toggleTray(table, ben);

    await click(table, button(stripOn(narrator), "Next scene"));
    await expect(stripOn(ben)).toContainText("Scene 2");
    await expect(stripOn(ben).locator(".amw-on-set")).toHaveText("Mara");
    await (await toggleTray(table, narrator)).getByLabel("Mara").uncheck();
    await expect(stripOn(ben)).not.toContainText("Mara");
    await expect(stripOn(ben)).not.toContainText(/Camaraderie|Body count|On set/);
    await expect(ben.locator("#amw-stage")).toHaveCount(0);
  });
});
