import type { Page } from "@playwright/test";
import { answer, C, D, makeSecondMovie, SECOND } from "../amw/steps.ts";
import {
  act,
  action,
  click,
  expect,
  inLog,
  join,
  lastMessage,
  move,
  MOVIE,
  open,
  setMode,
  test,
  type,
  VILLAIN,
} from "../faults/field.ts";
import { endMenu } from "../folds.ts";
import { button } from "../gestures.ts";
import { test as empty } from "../table.ts";
import { holdTitleCards, titleCard } from "./tour.ts";
import { died } from "../studio.ts";

const MINE = "game.user.character";
const credits = (page: Page) => page.getByRole("complementary", { name: /^The credits of/ });
const premise = (page: Page) => page.getByRole("complementary", { name: "Tonight’s feature" });
const setAct = (number: number, movie = MOVIE) => `await ${movie}.update({ "system.act": ${number} })`;

/**
 * Notes the words of each title card that the page draws. They are drawn in the order of their cues, so a list that
 * ends with a later one proves that an earlier one never came.
 */
const record = (page: Page) =>
  page.evaluate(`{
    globalThis.titles = [];
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node.matches?.(".amw-title-card"))
          titles.push([...node.querySelectorAll(".amw-title-words p")].map((line) => line.textContent).join(" / "));
    }).observe(document.body, { childList: true });
  }`);

const expectTitles = (page: Page, ...titles: string[]) =>
  expect.poll(() => page.evaluate("titles")).toEqual(titles);

test("title cards reach the whole table, and keep its secrets @both-generations", async ({ table }) => {
  const [director, player] = await join(table, 0, 2);
  await act(
    table,
    director,
    `await ${VILLAIN}.update({ name: "The Mayor", "prototypeToken.name": "Mr. X" })`,
  );
  for (const page of [director, player]) await record(page);

  await setMode(table, player, "Private to GM");
  await click(table, button(inLog(player, await move(table, player, MINE, "stunts", [6, 6])), /slow motion/));
  await setMode(table, player, "Public");
  await act(table, director, "await game.system.api.cut(); await game.system.api.villainOnSet()");

  // The Director's dice are slower than the roller's.
  await director.evaluate("standIn.diceSoNice.install({ active: true })");
  await expectTitles(director, "Back for more / Mr. X");
  await click(table, button(inLog(player, await move(table, player, MINE, "stunts", [6, 6])), /slow motion/));
  const soFar = ["Back for more / Mr. X", "Det. Mickey Doyle / Slow motion"];
  await expectTitles(player, ...soFar);
  await expect(titleCard(player)).toHaveCount(0);
  await expectTitles(director, "Back for more / Mr. X");
  await director.evaluate("standIn.diceSoNice.land()");
  await expectTitles(director, ...soFar);

  await died(table, action(await open(player, MINE), "die"));
  await expect(titleCard(player)).toContainText("Killed in action");
  await type(table, inLog(player, await lastMessage(player)).getByLabel("Last words"), "<b>Avenge me</b>");
  await click(table, action(await open(director, VILLAIN), "die"));
  const all = [
    ...soFar,
    expect.stringContaining("Killed in action / Det. Mickey Doyle") as unknown as string,
    "The last words of Det. Mickey Doyle / <b>Avenge me</b>",
    "The Villain / Mr. X / Terminated",
  ];
  for (const page of [player, director]) await expectTitles(page, ...all);

  const movie = await open(director, MOVIE);
  for (const name of ["openWrap", "confirmWrap"]) await click(table, action(await endMenu(movie), name));
  for (const page of [director, player]) {
    await expect(credits(page)).toContainText(
      /Sgt\. Rex Hammer.*Dolph Granite.*The Villain\s*Mr\. X.*<b>Avenge me/s,
    );
    await expect(credits(page)).not.toContainText("The Mayor");
  }
  const pay = credits(player).getByText("+1 XP: End of the evening").first();
  await expect(pay).toBeHidden();
  await credits(player).getByText("XP earned").press("Enter");
  await expect(pay).toBeVisible();
  await expect(button(credits(player), "Pause")).toHaveAttribute("aria-pressed", "true");
  await button(credits(player), "Skip the credits").press("Space");
  await expect(credits(player)).toHaveCount(0);

  await table.reload(player);
  await record(player);
  await click(table, button(await open(player, MOVIE), "Roll the credits"));
  await expect(credits(player)).toHaveCount(1);
  await click(table, action(movie, "takeBack"));
  for (const page of [director, player]) await expect(credits(page)).toHaveCount(0);
  await act(table, director, setAct(3));
  await expectTitles(player, "Lethal Precinct / Act III / It ends tonight");
});

test("a title card is its own group's, is never in the way, and can be skipped or switched off", async ({
  table,
}) => {
  const [director, first, second] = await join(table, 0, 1, 3);
  for (const page of [director, first, second]) await record(page);
  await holdTitleCards(first);
  await makeSecondMovie(table, director, C, D);
  await click(table, button(await open(director, SECOND), "Action!"));
  await answer(table, director, "Yes");
  for (const page of [director, second])
    await expect.poll(() => page.evaluate("titles.join()")).toMatch(/Second Unit.* \/ Action!$/);

  const firstMovie = 'game.actors.getName("Lethal Precinct")';
  const sheet = await open(first, MINE);
  await first.getByLabel("Chat message").focus();
  table.host.scheduler.clearLog();
  await act(table, director, setAct(2, firstMovie));
  const [actTwo, actThree] = [
    "Lethal Precinct / Act II / Now it’s personal",
    "Lethal Precinct / Act III / It ends tonight",
  ];
  await expectTitles(first, actTwo);
  expect(table.host.scheduler.writes).toHaveLength(1);
  await expect(first.getByLabel("Chat message")).toBeFocused();
  expect(await titleCard(first).evaluate((card) => card.getAnimations({ subtree: true }).length)).toBe(0);
  await first.keyboard.press("Escape");
  await expect(titleCard(first)).toHaveCount(0);

  // A correction takes the title card away, and is not itself a new act.
  await act(table, director, setAct(3, firstMovie));
  await expect(titleCard(first)).toBeVisible();
  await act(table, director, setAct(2, firstMovie));
  await expect(titleCard(first)).toHaveCount(0);

  await act(table, director, setAct(3, firstMovie));
  const covered = sheet.locator("[data-move=stunts]").first();
  const [card, target] = [(await titleCard(first).boundingBox())!, (await covered.boundingBox())!];
  expect([target.y > card.y, target.y + target.height < card.y + card.height]).toEqual([true, true]);
  await click(table, covered);
  await expect(first.locator("#chat .amw-card").last()).toContainText("Stunts");
  await expect(titleCard(first)).toHaveCount(0);

  const switchTo = (isOn: boolean) =>
    act(table, first, `await game.settings.set("amw-first-blood", "titleCards", ${isOn})`);
  await switchTo(false);
  await act(table, director, `${setAct(1, firstMovie)}; ${setAct(2, firstMovie)}`);
  await switchTo(true);
  // Nor is an import a new act.
  const backup = await director.evaluate(`JSON.stringify(${firstMovie}.toObject())`);
  await act(
    table,
    director,
    `${setAct(1, firstMovie)}; await ${firstMovie}.importFromJSON(${JSON.stringify(backup)})`,
  );
  expect(await first.evaluate(`${firstMovie}.system.act`)).toBe(2);
  await act(table, director, setAct(3, firstMovie));
  await expectTitles(first, actTwo, actThree, actThree, actThree);
  await act(table, director, setAct(2, SECOND));
  await expect
    .poll(() => second.evaluate("titles.slice(1)"))
    .toEqual(["Second Unit / Act II / Now it’s personal"]);
});

test("the credits end by themselves, and turn like pages for reduced motion", async ({ table }) => {
  const [director] = await join(table, 0);
  await director.emulateMedia({ reducedMotion: "reduce" });
  const movie = await open(director, MOVIE);
  for (const name of ["openWrap", "confirmWrap"]) await click(table, action(await endMenu(movie), name));
  await expect(credits(director)).toBeVisible();
  // The Director tabs to the Movie, which must not stay hidden.
  await action(movie, "takeBack").press("Shift+Tab");
  await expect(credits(director)).toHaveCSS("z-index", "50");
  const reel = director.locator(".amw-end-reel");
  expect(await reel.evaluate((it) => it.getAnimations()[0]!.effect!.getTiming().easing)).toMatch(/^steps/);
  await reel.evaluate((it) => it.getAnimations()[0]!.updatePlaybackRate(50));
  await expect(credits(director)).toHaveCount(0);
});

empty("the premise is told once, beside Start, and not for The Real Thing", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  await expect(premise(director).getByRole("heading", { level: 3 })).toHaveText([
    "You are a movie star",
    "Say it, then roll",
    "The Lead always wins",
    "Play it big",
  ]);
  const start = (await director.locator("#amw-start").boundingBox())!;
  const told = (await premise(director).boundingBox())!;
  expect(told.x + told.width).toBeLessThanOrEqual(start.x);
  await expect(premise(player)).toBeVisible();
  expect(table.host.scheduler.writes).toEqual([]);
  await click(table, button(premise(director), "How to direct"));
  await expect(director.getByText("You need no preparation")).toBeVisible();
  await button(player, "Put the premise away").press("Enter");
  await expect(premise(player)).toHaveCount(0);

  await table.reload(player);
  await act(table, director, 'await game.system.api.start("real-thing")');
  await expect(premise(director)).toHaveCount(0);
  const latecomer = await table.join("Player 2");
  for (const page of [player, latecomer]) {
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    expect(loaded.filter((name) => /premise|titles/.test(name))).toEqual([]);
  }
});
