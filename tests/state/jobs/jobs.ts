// Every job of several writes. A row here is all that a new job needs to be put through `trial.spec.ts`.
import type { Locator, Page } from "@playwright/test";
import type { WorldSnapshot } from "../../host/server/world.ts";
import { A, action, B, MOVIE, open, run, VILLAIN } from "../../play/faults/field.ts";
import { fixtureText, fixtureWorld } from "../../play/fixture.ts";
import { endMenu } from "../../play/folds.ts";
import { button, sidebar } from "../../play/gestures.ts";
import { cardOf, field, leadButton } from "../../play/studio.ts";

export interface Job {
  name: string;
  /** An empty world, or one of `field.ts`'s. */
  world: "empty" | "amw" | "real-thing";
  /** A stored world, to put in its place. */
  stored?(): WorldSnapshot;
  /** Statements that the Director runs first. */
  prepare?: string;
  /** Gestures that the Director then makes. */
  setUp?(director: Page): Promise<unknown>;
  /**
   * Goes to the job's button, or to the one that finishes it. `isSecond` is for the second of two Directors, who
   * makes another choice where the job has one. A job with no button begins as the page loads.
   */
  reach?(page: Page, isSecond: boolean): Promise<Locator>;
  /** An expression, and its value once the job is done. */
  result: [string, unknown];
  /** Two presses are two jobs, as two rolls are. This is then the value of `result` after both. */
  twice?: unknown;
  /** Whatever fails, the actors' numbers are all as before or all as after. */
  isAllOrNothing?: boolean;
  /** It goes on past a write that fails, so each failure needs a fresh start. One write of each kind is failed. */
  carriesOn?: boolean;
  /** The button is Foundry's own, and cannot show that it was pressed. */
  isFoundrysButton?: boolean;
  /** Its button is gone once it is done. */
  isOnce?: boolean;
}

const api = "game.system.api";
const TYPES = "game.actors.map(({ type }) => type).sort().join()";
const count = (type: string) => `game.actors.filter(({ type }) => type === "${type}").length`;
const ofStars = (path: string) => `${MOVIE}.system.stars.map(({ system }) => system.${path})`;
const namesOn = (actor: string) => `${actor}.items.map(({ name }) => name)`;

const onMovie = async (page: Page, name: string | RegExp, tab = "") =>
  button(await open(page, MOVIE, tab), name);

async function wrapButton(page: Page, mvp = "Eddie Quip"): Promise<Locator> {
  const movie = await open(page, MOVIE);
  if (await button(await endMenu(movie), "Wrap the movie").count())
    await button(movie, "Wrap the movie").click();
  if (await field(movie, "MVP").count()) await field(movie, "MVP").selectOption({ label: mvp });
  return action(movie, "confirmWrap");
}

const wrap = async (page: Page) => (await wrapButton(page)).click();

/** The Start window opens by itself in a world that is not set up. */
async function startButton(page: Page, first: RegExp, name: string): Promise<Locator> {
  if ((await page.locator("#amw-start").count()) === 0) {
    await page.reload();
    await page.evaluate("standIn.ready");
  }
  const window = page.locator("#amw-start");
  const choice = button(window, first).first();
  if ((await choice.count()) && (await choice.getAttribute("aria-pressed")) !== "true") await choice.click();
  return button(window, name);
}

async function desk(page: Page): Promise<Locator> {
  await sidebar(page, "actors");
  await button(page.locator("#actors"), /desk/).click();
  return page.locator("#amw-narrator-desk");
}

async function importButton(page: Page, text: string, how: string): Promise<Locator> {
  const answer = page.locator(`.amw-import [data-how=${how}]`);
  if (await answer.count()) return answer;
  await sidebar(page, "items");
  await button(page.locator("#items"), "Workshop").click();
  const file = { name: "script.yaml", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.locator("#amw-workshop input[type=file]").setInputFiles(file);
  await page.locator(".amw-import").waitFor();
  return answer;
}

const BFG = `${A}.items.filter(({ system }) => system.slug === "bfg").length`;
const buyButton = async (page: Page) => (await open(page, A, "career")).locator("[data-improvement=bfg]");

const endEvening = async (page: Page) => button(await endMenu(await open(page, MOVIE)), /^End the evening/);
const endStory = async (page: Page) => button(await desk(page), "End the story");

const SCRIPT = fixtureText(2, "script.yaml");

export const JOBS: Job[] = [
  {
    name: "Start",
    world: "empty",
    reach: (page) => startButton(page, /^The War Movie/, "Start"),
    result: [`[${TYPES}, ${MOVIE}.system.script.name]`, ["movie,star,star,star,star", "The War Movie"]],
    isOnce: true,
  },
  {
    name: "Start, for The Real Thing",
    world: "empty",
    reach: (page) => startButton(page, /The Real Thing/, "Start"),
    result: [TYPES, "character,character,character,character"],
    isOnce: true,
  },
  {
    name: "Quick start",
    world: "empty",
    async reach(page) {
      if (await run(page, `return Boolean(game.users.getName("Player 1").character)`))
        return onMovie(page, "Quick start");
      return startButton(page, /^The Cop Movie/, "Quick start");
    },
    result: [
      `[${TYPES}, new Set(${ofStars("playbook.slug")}.filter(Boolean)).size, ${MOVIE}.system.tagline !== ""]`,
      ["movie,star,star,star,star", 4, true],
    ],
  },
  {
    name: "welcoming a late player",
    world: "amw",
    prepare: `await User.implementation.create({ name: "Late", role: 1 })`,
    reach: async (page) => action(await open(page, MOVIE, "casting"), "welcome"),
    result: [`[${MOVIE}.system.stars.length, game.users.getName("Late").character.name]`, [5, "Late"]],
    isOnce: true,
  },
  {
    name: "signing a contract",
    world: "empty",
    prepare: `await ${api}.start()`,
    async reach(page, isSecond) {
      const sheet = await open(page, A);
      await button(sheet, isSecond ? /^The Yeller/ : /^The Smartass/).click();
      await sheet.getByRole("radio").first().check();
      const free = sheet.locator("[data-change=makerMove]:not([disabled], [checked])");
      for (
        let picked = 2 - (await sheet.locator("[data-change=makerMove][checked]").count());
        picked > 0;
        picked -= 1
      )
        await free.first().click();
      return button(sheet, "Sign the contract");
    },
    result: [`${A}.items.filter(({ system }) => system.category === "playbook").length`, 2],
  },
  {
    name: "adding a star",
    world: "amw",
    reach: async (page) => action(await open(page, MOVIE, "casting"), "addStar"),
    result: [`[${count("star")}, ${MOVIE}.system.stars.length]`, [5, 5]],
  },
  {
    name: "changing the Script after Quick start",
    world: "empty",
    setUp: async (page) => (await startButton(page, /^The Cop Movie/, "Quick start")).click(),
    reach: (page) => onMovie(page, /^The Ninja Movie/),
    result: [
      `Object.values(${MOVIE}.system.cast).map(({ script }) => fromUuidSync(script).name)`,
      Array(4).fill("The Ninja Movie"),
    ],
  },
  {
    name: "a first Action!",
    world: "empty",
    prepare: `await ${api}.start();
      await ${api}.chooseScript("the-war-movie");
      await ${MOVIE}.update({ "system.lead": ${A}.id });
      await ${api}.choose(${B}, { move: "all-star-cast", kit: "0" });`,
    setUp: async (page) => (await onMovie(page, "Pitch me a movie")).first().click(),
    // The pitch's scenes go into the outline last, and until then the writers' room offers them.
    async reach(page) {
      const movie = await open(page, MOVIE);
      if (await button(movie, "Action!").count()) return button(movie, "Action!");
      const pitch = movie.locator("nav [data-tab=pitch]");
      if (await pitch.count()) await pitch.click();
      return action(movie, "usePitch");
    },
    result: [`[${B}.system.xp, ${count("villain")}, ${ofStars("roles.length")}]`, [1, 1, [1, 1, 1, 1]]],
    isOnce: true,
  },
  {
    name: "a second Action!",
    world: "amw",
    async setUp(page) {
      await wrap(page);
      await (await onMovie(page, "New movie")).click();
      await run(
        page,
        `await ${api}.chooseScript("the-ninja-movie"); await ${api}.choose(${B}, { move: "dim-mak" })`,
      );
    },
    reach: (page) => onMovie(page, "Action!"),
    // The evening and the MVP award of the first movie are kept, and its loans are gone.
    result: [
      `[${B}.system.xp, ...["Dim Mak", "Crime Doesn't Pay"].map((name) => ${namesOn(B)}.includes(name))]`,
      [2, true, false],
    ],
    isOnce: true,
  },
  {
    name: "changing the Lead in mid-movie",
    world: "amw",
    reach: async (page, isSecond) =>
      leadButton(await open(page, MOVIE, "casting"), isSecond ? "Jade Revolver" : "Eddie Quip"),
    result: [
      `${MOVIE}.system.stars.filter(({ system }) => system.role.system.lead).map(({ id }) => id === ${MOVIE}.system.lead)`,
      [true],
    ],
  },
  {
    name: "changing the Villain in mid-movie",
    world: "amw",
    reach: async (page) => cardOf(await open(page, MOVIE, "casting"), "villain", "Drug Kingpin"),
    result: [`[${count("villain")}, ${VILLAIN}.name]`, [2, "Drug Kingpin"]],
  },
  {
    name: "a roll that earns a tick",
    world: "amw",
    async reach(page) {
      const unfinished = action(page.locator("#chat .amw-card"), "applyAll");
      await page.evaluate("standIn.queueDice([6, 6])");
      await sidebar(page, "chat");
      return (await unfinished.count())
        ? unfinished
        : (await open(page, B)).locator("[data-move=killer-one-liner]");
    },
    result: [`${B}.system.ticks`, 1],
    twice: 2,
  },
  {
    name: "buying a move",
    world: "amw",
    prepare: `await ${A}.update({ "system.improvements": 1 })`,
    reach: buyButton,
    result: [`[${BFG}, ${A}.system.improvements]`, [1, 0]],
  },
  {
    name: "undoing a purchase",
    world: "amw",
    prepare: `await ${A}.update({ "system.improvements": 1 })`,
    setUp: async (page) => (await buyButton(page)).click(),
    reach: async (page) => action(await open(page, A, "history"), "undoEntry").first(),
    result: [`[${BFG}, ${A}.system.improvements]`, [0, 1]],
  },
  {
    name: "giving a horde tokens",
    world: "amw",
    prepare: `await standIn.placeToken(${A})`,
    setUp: async (page) =>
      action(await open(page, MOVIE), "addHorde")
        .first()
        .click(),
    reach: async (page) => action(await open(page, MOVIE), "makeTokens"),
    result: [`[${count("extra")}, game.scenes.current.tokens.size]`, [1, 7]],
    isOnce: true,
  },
  {
    name: "ending the evening",
    world: "amw",
    reach: endEvening,
    result: [ofStars("xp"), [1, 1, 1, 1]],
    isAllOrNothing: true,
  },
  {
    name: "undoing the end of the evening",
    world: "amw",
    setUp: async (page) => (await endEvening(page)).click(),
    reach: async (page) => action(await open(page, MOVIE), "undoEnd"),
    result: [ofStars("xp"), [0, 0, 0, 0]],
    isAllOrNothing: true,
    isOnce: true,
  },
  {
    name: "the wrap",
    world: "amw",
    prepare: `await ${MOVIE}.adjustCamaraderie(3); await ${A}.update({ "system.ticks": 2 })`,
    reach: (page, isSecond) => wrapButton(page, isSecond ? "Jade Revolver" : "Eddie Quip"),
    // Camaraderie at +3, Star Power and the evening.
    result: [`[${A}.system.xp, ${A}.system.starPower]`, [3, 1]],
    isAllOrNothing: true,
    isOnce: true,
  },
  {
    name: "taking back the wrap",
    world: "amw",
    setUp: wrap,
    reach: (page) => onMovie(page, "Take back the wrap"),
    result: [`[${MOVIE}.system.phase, ${ofStars("xp")}]`, ["shooting", [0, 0, 0, 0]]],
    isAllOrNothing: true,
    isOnce: true,
  },
  {
    name: "the next movie",
    world: "amw",
    setUp: wrap,
    reach: (page, isSecond) => onMovie(page, isSecond ? "New movie" : "Sequel"),
    result: [`[${count("movie")}, ${MOVIE}.system.phase]`, [2, "casting"]],
    isOnce: true,
  },
  {
    name: "deleting a Movie in mid-shoot",
    world: "amw",
    prepare: `await ${B}.update({ "system.ticks": 2 })`,
    async reach(page) {
      await sidebar(page, "actors");
      return button(
        page.locator("#actors li[data-entry-id]", { hasText: "Lethal Precinct" }),
        "Delete entry",
      );
    },
    result: [
      `[${count("movie")}, ${B}.system.ticks, ${B}.system.roles[0].system.fate]`,
      [0, 0, "unfinished"],
    ],
    isFoundrysButton: true,
    isOnce: true,
  },
  {
    name: "ending the story",
    world: "real-thing",
    prepare: `await ${A}.update({ "system.wounds.value": 2 }); await ${B}.update({ "system.stress.value": 1 })`,
    reach: endStory,
    result: [`[${A}.system.wounds.value, ${B}.system.stress.value, ${B}.system.state.movieIndex]`, [0, 0, 1]],
    isAllOrNothing: true,
  },
  {
    name: "undoing the end of the story",
    world: "real-thing",
    prepare: `await ${A}.update({ "system.wounds.value": 2 }); await ${B}.update({ "system.stress.value": 1 })`,
    setUp: async (page) => (await endStory(page)).click(),
    reach: async (page) => action(await desk(page), "undoEnd"),
    result: [`[${A}.system.wounds.value, ${B}.system.stress.value]`, [2, 1]],
    isAllOrNothing: true,
    isOnce: true,
  },
  {
    name: "deleting an NPC who is faced",
    world: "real-thing",
    async reach(page) {
      await sidebar(page, "actors");
      return button(page.locator("#actors li[data-entry-id]", { hasText: "Mara" }), "Delete entry");
    },
    result: [`[${count("npc")}, ${A}.system.facing.startsWith("Actor")]`, [0, false]],
    isFoundrysButton: true,
    isOnce: true,
  },
  {
    name: "importing a Script",
    world: "amw",
    reach: (page) => importButton(page, SCRIPT, "add"),
    result: ["game.items.size", 1],
    isOnce: true,
  },
  {
    name: "the upgrade",
    world: "empty",
    stored: () => fixtureWorld(1),
    result: [
      `[game.actors.filter(({ img }) => img.includes("/faces/")).length, game.packs.get("world.shelf").locked]`,
      [6, true],
    ],
    carriesOn: true,
  },
];
