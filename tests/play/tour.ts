import type { Locator, Page } from "@playwright/test";
import { drop } from "./faults/field.ts";
import { endMenu, openFolds, reopen } from "./folds.ts";
import { adjust, roll, SAMPLE_WORLD, sidebar, strike, stripOn, toggleTray, unfold } from "./gestures.ts";
import { bringOn, stageOn } from "./stage.ts";
import { expect, type Table } from "./table.ts";
import { titles } from "./titles/tour.ts";

// Brings up every screen once. It finds controls by their data attributes, so it works in any language.

export interface Stop {
  readonly name: string;
  readonly page: Page;
  /** A window, a card or the sidebar's buttons. */
  readonly root: Locator;
}

const PACKS = "amw-first-blood";

export const LONG_NAME = "Wolfeschlegelsteinhausen".repeat(9).slice(0, 200);

export const press = (within: Locator, action: string, more = "") =>
  within.locator(`[data-action="${action}"]${more}`).first().click();

export class Guide {
  constructor(
    readonly table: Table,
    private readonly visit: (stop: Stop) => Promise<void>,
  ) {}

  async show(name: string, root: Locator): Promise<void> {
    await this.table.settled();
    await expect(root, name).toBeVisible();
    await root.scrollIntoViewIfNeeded();
    await this.visit({ name, root, page: root.page() });
  }

  async tab(name: string, sheet: Locator, id: string): Promise<void> {
    await sheet.locator(`nav [data-tab="${id}"]`).click();
    await expect(sheet.locator(`nav [data-tab="${id}"]`)).toHaveAttribute("aria-pressed", "true");
    await this.show(name, sheet);
  }

  /** Closes the page's windows, and opens the sheet of the document that this expression gives. */
  async open(page: Page, document: string): Promise<Locator> {
    await this.table.settled();
    for (const close of (await page.getByRole("button", { name: "Close window" }).all()).toReversed())
      await close.dispatchEvent("click");
    await expect(page.locator(".application")).toHaveCount(0);
    const id = await page.evaluate<string>(
      `(async () => { const { sheet } = await (${document}); await sheet.render(true); return sheet.id; })()`,
    );
    return page.locator(`[id="${id}"]`);
  }

  async lastCard(page: Page): Promise<Locator> {
    await this.table.settled();
    const id = await page.locator("#chat .amw-card").last().getAttribute("data-message");
    return page.locator(`#chat .amw-card[data-message="${id}"]`);
  }
}

const MOVIE = "game.system.api.movie()";
const MINE = "game.user.character";
const starOf = (player: number) => `game.users.getName("Player ${player}").character`;
const fromPack = (pack: string, test = "true") =>
  `game.packs.get("${PACKS}.${pack}").getDocuments().then((all) => all.find((each) => ${test}))`;
const bySlug = (pack: string, slug: string) => fromPack(pack, `each.system.slug === "${slug}"`);

async function openingNight(guide: Guide): Promise<void> {
  const director = await guide.table.join("Director");
  await guide.show("welcome", director.locator("#amw-start"));
  await press(director.locator("#amw-start"), "start");
  const movie = director.locator(".application:has(.amw-movie)");
  await guide.show("casting with no Script", movie);

  const player = await guide.table.join("Player 1");
  const star = player.locator(".application:has(.amw-star)");
  await guide.show("star maker, empty", star);
  await press(star, "pickPlaybook", '[data-index="1"]');
  await star.locator("[data-change=makerMove]:enabled").first().check();
  await guide.show("star maker", star);
  await star.locator("[data-change=makerMove]:enabled:not(:checked)").first().check();
  await press(star, "sign");
  await expect(star.locator(".amw-maker")).toHaveCount(0);
  await guide.show("call sheet before casting", star);
  await guide.tab("career, empty", star, "career");
  await guide.tab("history, empty", star, "history");
  await press(star, "chooseFace");
  await guide.show("faces", player.locator(".application:has(.amw-faces)"));
  await press(player.locator(".amw-faces"), "wearFace");
  await sidebar(player, "actors");
  await guide.show("sidebar", player.locator(".amw-sidebar"));

  await director.evaluate("game.system.api.chooseScript('the-sci-fi-flick')");
  const casting = await guide.open(player, MOVIE);
  await press(await openFolds(casting), "chooseMove");
  await casting.locator(".amw-card-fold summary").click();
  await guide.show("casting, as a player", casting);
  await movie.locator("nav [data-tab=pitch]").click();
  await movie.locator(".amw-pitch summary").click();
  await guide.show("pitch, with the Villains' cards", movie);
  await director.evaluate("game.system.api.chooseScript('the-fighting-tournament-movie')");
  await press(movie, "callAction");
  // The player chose a move from the other Script, so Action! asks.
  await director.locator("dialog [data-action=yes]").click();
  await reopen(movie);
  await guide.show("desk with no villain", movie);
  await movie.locator("[data-tab=bracket]").click();
  for (const [place, name] of ["Chong", "Frank"].entries()) {
    await movie.locator("[data-change=fighter]").nth(place).fill(name);
    await director.keyboard.press("Tab");
  }
  await press(movie, "advance");
  await guide.show("bracket", movie);
  await guide.tab("bracket, as a player", player.locator(".application"), "bracket");
}

async function shooting(guide: Guide): Promise<void> {
  const { table } = guide;
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  let movie = await guide.open(director, MOVIE);
  await movie.locator("[data-tab=casting]").click();
  await guide.show("casting, folded", movie);
  await openFolds(movie);
  await press(movie, "chooseVillain", "[data-value=drug-kingpin]");
  await press(movie, "chooseFor");
  await guide.show("casting", movie);
  await director.evaluate("game.system.api.villainOnSet().then(() => {})");

  const star = await guide.open(player, MINE);
  const line = await roll(table, player, "killer-one-liner", [4, 3]);
  await press(line, "takeStep", ":has-text('+1') >> nth=-1");
  await guide.show("card with picks", line);
  const blow = await roll(table, player, "violence", [6, 5], "muscles");
  await guide.show("card with a hit", blow);
  await guide.show("card with a hit, being adjusted", await adjust(blow));
  await press(blow, "adjustCard");
  for (const place of [0, 1, 2]) {
    await press(blow.locator(".amw-picks .amw-step").nth(place), "takeStep");
    await table.settled();
  }
  await guide.show("card with a hit, folded", blow);
  await guide.tab("desk", movie, "desk");
  await press(await guide.lastCard(director), "applyDelivery");
  await guide.show("card with a hit, applied", await unfold(blow));
  const miss = await roll(table, player, "stunts", [1, 1]);
  const missed = await guide.lastCard(director);
  await missed.locator("summary").first().click();
  await guide.show("card of a miss, as the Director", missed);
  await strike(miss);
  await guide.show("struck card", miss);
  for (const fold of [".amw-member", ".amw-things", ".amw-desk-prompts", ".amw-set-people"])
    await movie.locator(`${fold} summary`).first().click();
  await guide.show("desk, unfolded", movie);
  await press(movie, "directorMove", "[data-slug=inflict-harm]");
  await guide.show("card of a Director move", await guide.lastCard(player));
  await roll(table, player, "a-machine-made-of-meat", [6, 6]);
  await press(star, "addBonus");
  await guide.show("call sheet", star);
  await star.locator("[data-slug=violence] summary").click();
  await guide.show("call sheet with a move open", star);
  await press(star.locator("[data-slug=violence]"), "showMove");
  await guide.show("card of a move's text", await guide.lastCard(player));
  await press(star.locator(".amw-gear"), "deleteItem");
  await guide.show("question", player.locator("dialog.application"));
  await press(player.locator("dialog.application"), "no");
  await guide.tab("history", star, "history");
  await guide.tab("bonds, as a player", await guide.open(player, MOVIE), "bonds");

  await director.evaluate(`${starOf(2)}.update({ "system.harm.value": 5 })`);
  await guide.show("call sheet at death's door", await guide.open(director, starOf(2)));
  await press(director.locator(".amw-star"), "die");
  await guide.show("card of a death", await guide.lastCard(director));
  await guide.show("villain", await guide.open(director, `fromUuid(${MOVIE}.system.villain.uuid)`));

  movie = await guide.open(director, MOVIE);
  await guide.tab("call sheet before the ballot", await guide.open(player, MINE), "play");
  await press(await endMenu(movie), "openWrap");
  await expect(player.locator("[data-action=vote]").first()).toBeVisible();
  await guide.show("ballot", player.locator(".application"));
  await press(player.locator(".application"), "vote");
  await guide.show("wrap", movie);
  await press(movie, "confirmWrap");
  await expect(movie.locator(".amw-credits")).toBeVisible();
  await movie
    .locator(".amw-reel")
    .evaluate((reel) => reel.getAnimations().forEach((rolling) => rolling.finish()));
  await guide.show("credits", movie);
  await press(movie, "openStore");
  await guide.show("Video Store", director.locator("#amw-store"));
  await press(director.locator("#amw-store"), "openBox");
  await director.locator("#amw-box summary").click();
  await guide.show("box", director.locator("#amw-box"));
  await director.evaluate(`${starOf(1)}.adjust("improvements", 1)`);
  await guide.tab("career", await guide.open(player, MINE), "career");
  await guide.show("role", await guide.open(player, `${MINE}.items.find(({ type }) => type === "role")`));
  await guide.show("a castmate's star", await guide.open(player, starOf(3)));
  movie = await guide.open(director, MOVIE);
  await movie.locator("[data-sequel]").click();
  await guide.show("sequel", director.locator(".application", { has: director.locator(".amw-sequel") }));
}

async function screenplay(guide: Guide): Promise<void> {
  const { table } = guide;
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  await (await guide.open(player, MINE)).locator("[data-one-off=line]").fill("1987");
  await guide.show("card with a line", await roll(table, player, "killer-one-liner", [6, 6]));
  const movie = await guide.open(director, MOVIE);
  await (await endMenu(movie)).locator("[data-one-off=cliffhanger]").fill("1988");
  await press(await endMenu(movie), "endDuration", "[data-duration=session]");
  await movie.locator("nav [data-tab=screenplay]").click();
  await movie.locator("[data-one-off=idea]").first().fill("1989");
  await press(movie, "addIdea");
  await guide.show("screenplay", movie);
  await table.reload(player);
  await guide.show("recap", player.locator(".amw-recap"));
  await guide.tab("screenplay, as a player", await guide.open(player, MOVIE), "screenplay");
}

async function strip(guide: Guide): Promise<void> {
  const { table } = guide;
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  await director.evaluate(`${starOf(2)}.update({ "system.harm.value": 5 }).then(() => null)`);
  await press(await toggleTray(table, director), "addHorde");
  await toggleTray(table, player);
  await roll(table, player, "violence", [4, 4], "agility");
  await guide.show("strip, with a player's tray", stripOn(player));
  await guide.show("strip, with the Director's tray", stripOn(director));
  await stripOn(director).locator(".amw-desk-end summary").click();
  await guide.show("strip, with the ways to end", stripOn(director));

  const fallen = await table.join("Player 2");
  const tray = await toggleTray(table, fallen);
  await press(tray, "die");
  await expect(tray.locator("[data-action=takeCrewJob]").first()).toBeVisible();
  await guide.show("tray with the crew jobs", stripOn(fallen));
  await press(tray, "takeCrewJob");
  await tray.locator("[data-one-off=pitch]").fill("1987");
  await guide.show("tray with a crew job", stripOn(fallen));
  await press(tray, "pitchIdea");
  await guide.show("strip with a pitch", stripOn(player));
  await guide.show("call sheet with a crew job", await guide.open(fallen, MINE));
  await press(stripOn(player), "toggleStrip");
  await guide.show("hidden strip", stripOn(player));
  await press(stripOn(player), "timeOut");
  await player.locator("#amw-stand-by summary").click();
  await guide.show("time out", player.locator("#amw-stand-by"));
}

async function stage(guide: Guide): Promise<void> {
  const { table } = guide;
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  await drop(table, stageOn(director), `await ${bySlug("villains", "drug-kingpin")}`);
  await bringOn(table, await toggleTray(table, director), "1987", "horde");
  await toggleTray(table, director);
  await toggleTray(table, player);
  await guide.show("card that asks whom", await roll(table, player, "violence", [4, 4], "agility"));
  await toggleTray(table, player);
  await press(stageOn(player), "aim");
  await guide.show("stage", stageOn(player));
  for (const [name, opener] of [
    ["the Villain's menu", ".is-looming"],
    ["the sets", "[data-menu=place]"],
  ] as const) {
    await stageOn(director).locator(opener).press("Enter");
    await expect(stageOn(director).getByRole("dialog")).toBeFocused();
    await guide.show(`stage, with ${name}`, stageOn(director));
  }
}

async function library(guide: Guide): Promise<void> {
  const director = await guide.table.join("Director");
  const entries = {
    move: bySlug("basic-moves", "killer-one-liner"),
    gear: bySlug("gear", "assault-rifle"),
    playbook: fromPack("playbooks"),
    Script: fromPack("scripts"),
    mook: fromPack("villains", 'each.type === "extra"'),
  };
  for (const [name, entry] of Object.entries(entries))
    await guide.show(`${name} in a pack`, await guide.open(director, entry));
  for (const type of ["gear", "script"]) {
    const made = `Item.implementation.create({ type: "${type}", name: "1987" })`;
    await guide.show(`new ${type}`, await guide.open(director, made));
  }
}

async function workshop(guide: Guide): Promise<void> {
  const director = await guide.table.join("Director");
  await sidebar(director, "items");
  await director.locator("#items .amw-sidebar button").click();
  const home = director.locator(".amw-workshop:has([data-action=chooseFile])");
  await guide.show("workshop, empty", home);
  await press(home, "writeNew", "[data-type=move]");
  const editor = director.locator(".application:has(.amw-editor)");
  await guide.show("workshop: kinds of move", editor);
  await press(editor, "startAs");
  await press(editor, "done");
  await guide.show("workshop: a move with problems", editor);
  await editor.locator("[type=text]").first().fill("1987");
  await press(editor, "done");
  await expect(editor).toHaveCount(0);

  for (const [name, entry] of [
    ["move", bySlug("basic-moves", "killer-one-liner")],
    ["Script", fromPack("scripts")],
  ]) {
    await press(await guide.open(director, entry), "tool", "[data-tool=copy]");
    await guide.show(`workshop: a ${name}`, editor);
    await press(editor, "done");
    await expect(editor).toHaveCount(0);
  }
  await director.locator("#items .amw-sidebar button").click();
  await guide.show("workshop", home);
  await home
    .locator("[type=file]")
    .setInputFiles({ name: "1987.yml", mimeType: "text/yaml", buffer: Buffer.from("1987") });
  await guide.show("workshop: a refused file", director.locator(".application:has(.amw-import)"));
}

async function realThing(guide: Guide): Promise<void> {
  const { table } = guide;
  const director = await table.join("Director");
  await press(director.locator("#amw-start"), "chooseGame");
  await guide.show("welcome to The Real Thing", director.locator("#amw-start"));
  await press(director.locator("#amw-start"), "start");
  const desk = director.locator("#amw-narrator-desk");
  await press(desk, "addNpc");
  const npc = director.locator(".application:has([data-field='system.present'])");
  await npc.locator("[data-field='system.present']").check();
  await guide.show("NPC", npc);
  await npc.getByRole("button", { name: "Close window" }).click();

  const player = await table.join("Player 1");
  const sheet = await guide.open(player, MINE);
  await sheet.locator("[data-field='system.facing']").selectOption({ index: 1 });
  await sheet.locator("[data-change=mark]").first().check();
  await guide.show("Real Thing card", await roll(table, player, "fight", [4, 5]));
  await guide.show("character", sheet);
  await guide.tab("character's details", sheet, "details");
  await guide.show("Narrator's desk", desk);
  await guide.tab("Narrator's scenes and notes", desk, "screenplay");

  for (const [page, name] of [
    [player, "plain strip"],
    [director, "Narrator's strip"],
  ] as const) {
    await page.getByRole("button", { name: "Close window" }).click();
    await toggleTray(table, page);
    await guide.show(name, stripOn(page));
  }
}

/** Each leg starts from its own world. */
export const LEGS = [
  { name: "opening night", setup: undefined, walk: openingNight },
  { name: "a movie", setup: SAMPLE_WORLD, walk: shooting },
  { name: "the screenplay", setup: SAMPLE_WORLD, walk: screenplay },
  { name: "the titles", setup: SAMPLE_WORLD, walk: titles },
  { name: "the strip", setup: SAMPLE_WORLD, walk: strip },
  { name: "the stage", setup: SAMPLE_WORLD, walk: stage },
  { name: "the library", setup: SAMPLE_WORLD, walk: library },
  { name: "the workshop", setup: SAMPLE_WORLD, walk: workshop },
  { name: "The Real Thing", setup: undefined, walk: realThing },
];
