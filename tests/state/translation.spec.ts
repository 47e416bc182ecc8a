// The same movie is played twice, with the same dice: in English, and in a language whose every word is longer.
// tests/play/tours.spec.ts looks for what that language clips.
import type { Locator, Page } from "@playwright/test";
import { startHost, type HostOptions } from "../host/server/host.ts";
import { endMenu } from "../play/folds.ts";
import { cards, SAMPLE_WORLD, stripOn, toggleTray } from "../play/gestures.ts";
import { wordsIn } from "../play/inspect.ts";
import { expect, Table, test } from "../play/table.ts";
import { titleCard } from "../play/titles/tour.ts";
import { inLongerLanguage, translatedCopyOf, unaccented } from "../play/tour-checks/language.ts";
import { Guide, press } from "../play/tour.ts";
import { lengthened } from "../test-language/words.ts";

const MOVIE = "game.system.api.movie()";
const OURS =
  ".application.amw, .amw-card, .amw-sidebar, .amw-overlay, .amw-announcer, #amw-strip, #amw-stage";
const SCREEN = `${OURS}, .application.amw .window-title, #notifications`;

/** The users' names, and the conjunctions that the browser supplies for the test language. */
const NOT_OURS = ["Director", "Player", "et", "ou"];

const THROWS = [
  [6, 5],
  [4, 3],
  [1, 2],
];

const COUNTERS = `game.actors.contents.map(({ type, system: { stats, harm, xp, ticks, starPower, camaraderie } }) =>
  JSON.stringify({ type, stats, harm, xp, ticks, starPower, camaraderie })).sort()`;

/** Gives the numbers after each step, and the words without an accent that the first player was ever shown. */
async function playMovie(table: Table) {
  const numbers: Record<string, unknown> = {};
  const plainWords = new Map<string, string>();
  const guide = new Guide(table, async () => {});
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];

  async function readScreen(step: string): Promise<void> {
    await table.settled();
    const shown = await player.evaluate<string>(
      `[...document.querySelectorAll("${SCREEN}")].map(${wordsIn.toString()}).join(" ")`,
    );
    for (const word of unaccented(shown)) if (!plainWords.has(word)) plainWords.set(word, step);
    // A press through a title card ends it, and brings up the next that is waiting.
    if ((await titleCard(player).count()) === 0) return;
    await player.evaluate(`void dispatchEvent(new PointerEvent("pointerdown", { clientX: 0, clientY: 0 }))`);
    await readScreen(step);
  }

  async function note(step: string): Promise<void> {
    await readScreen(step);
    const card = (await cards(player).count()) > 0 ? await cards(player).last().textContent() : "";
    numbers[step] = { onCard: card!.match(/[+−]?\d+/g), counters: await director.evaluate(COUNTERS) };
  }

  async function pressAny(within: Locator, action: string): Promise<void> {
    const usable = within.locator(`[data-action=${action}]:enabled`);
    if ((await usable.count()) > 0) await usable.first().click();
    await table.settled();
  }

  await note("waiting for Start");
  await press(director.locator("#amw-start"), "chooseScript");
  await press(director.locator("#amw-start"), "quickStart");
  await expect(director.locator("[data-action=callAction]").first()).toBeEnabled();
  await note("casting");
  await press(director.locator("body"), "callAction");
  await note("Action!");
  await director.evaluate("game.system.api.villainOnSet().then(() => {})");
  await toggleTray(table, player);
  await note("the Villain comes on");

  const sheet = await guide.open(player, "game.user.character");
  const slugs = await sheet
    .locator("[data-move][data-stat]")
    .evaluateAll((all) => [...new Set(all.map((each) => each.getAttribute("data-move")!))].sort());
  for (const [turn, slug] of slugs.entries()) {
    await table.dice(player, ...THROWS[slug === "violence" ? 0 : turn % THROWS.length]);
    await sheet.locator(`[data-move="${slug}"]`).first().click();
    await note(`${slug} is rolled`);
    await pressAny(await guide.lastCard(player), "takeStep");
    for (const page of [director, player]) await pressAny(await guide.lastCard(page), "applyDelivery");
    await note(`${slug} is settled`);
  }

  await director.evaluate("game.system.api.cut().then(() => {})");
  await note("Cut!");
  for (const tab of ["career", "history", "play"]) {
    await sheet.locator(`nav [data-tab=${tab}]`).click();
    await note(`the star's ${tab} tab`);
  }
  const movie = await guide.open(director, MOVIE);
  await press(await endMenu(movie), "openWrap");
  await expect(player.locator("[data-action=vote]").first()).toBeVisible();
  await note("the ballot");
  await press(player.locator("body"), "vote");
  await table.settled();
  await press(movie, "confirmWrap");
  await note("the awards");
  await expect(player.locator(".amw-end-credits")).toHaveCount(1);
  await note("the credits");
  await guide.open(player, MOVIE);
  await note("the finished Movie");
  return { numbers, plainWords };
}

test("a movie in a longer language has the same numbers from Start to the credits, and no English", async ({
  systemDir,
  generation,
}) => {
  // Both start from the same users and draw the same ids, so Quick start deals the same cast.
  let world: HostOptions["world"];
  async function playWith(options: Pick<HostOptions, "system" | "profile">) {
    const host = await startHost({ generation, world, ...options });
    world = host.world.snapshot();
    const table = new Table(undefined, host, generation, "one movie");
    return playMovie(table).finally(() => table.finish());
  }
  const english = await playWith({ system: systemDir });
  const translated = await playWith({ system: translatedCopyOf(systemDir), profile: "translated" });

  expect.soft(translated.numbers).toEqual(english.numbers);
  expect([...translated.plainWords].filter(([word]) => !NOT_OURS.includes(word))).toEqual([]);
  // The search does find English where there is some, and the movie did change the numbers.
  expect(english.plainWords.size).toBeGreaterThan(300);
  const totals = Object.values<any>(english.numbers).map(({ counters }) => counters.join());
  expect(new Set(totals).size).toBeGreaterThan(4);
});

inLongerLanguage.describe("in the test language", () => {
  inLongerLanguage.use({ setup: SAMPLE_WORLD });

  const inEnglish = ({ host }: Table, pack: string, slug: string) =>
    [...host.world.pack(`amw-first-blood.${pack}`).documents.values()].find(
      ({ system }) => system.slug === slug,
    )!;

  async function sceneryAfterCut(table: Table, director: Page, line: string): Promise<string> {
    const tray = await toggleTray(table, director);
    await tray.locator("[data-one-off=nextLine]").first().fill(line);
    await press(stripOn(director), "endDuration", "[data-duration=scene]");
    await table.settled();
    if (await tray.count()) await toggleTray(table, director);
    return director.locator("#amw-stage").evaluate((stage) => stage.innerHTML);
  }

  inLongerLanguage("a stock location keeps its set, and a typed line its time of day", async ({ table }) => {
    const director = await table.join("Director");
    const cops = inEnglish(table, "scripts", "the-cop-movie").system;
    const donuts = cops.locations.find((line: string) => line.includes("DONUT SHOP"))!;
    expect(await sceneryAfterCut(table, director, lengthened(donuts))).toMatch(/sets\/bar-/);
    expect(await sceneryAfterCut(table, director, lengthened("Int. garage, dusk"))).toMatch(/precinct-dusk/);
  });

  inLongerLanguage(
    "the world's English copy of a playbook still stands in for the stock one",
    async ({ table }) => {
      const director = await table.join("Director");
      const { name, img, system } = inEnglish(table, "playbooks", "the-yeller");
      table.host.world.seed("Item", [
        { type: "playbook", name, img, system: { ...system, primaryStat: "drama" } },
      ]);
      await table.reload(director);
      const primaryStat = await director.evaluate(`(async () => {
      const star = await Actor.implementation.create({ type: "star", name: "1987" });
      await game.system.api.makeStar(star, "the-yeller", { array: 0, moves: [] });
      return star.system.primaryStat;
    })()`);
      expect([system.primaryStat, primaryStat]).toEqual([expect.not.stringMatching("drama"), "drama"]);
    },
  );
});
