import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { chunk, partition } from "es-toolkit";
import { reopen } from "../play/folds.ts";
import {
  button,
  camaraderie,
  openMovie,
  openStar,
  roll,
  SAMPLE_WORLD,
  sidebar,
  valueOf,
} from "../play/gestures.ts";
import { chooseKit, chooseMove, chooseVillain } from "../play/studio.ts";
import { expect, test, type Table } from "../play/table.ts";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

const field = (within: Locator, label: string) => within.getByLabel(label, { exact: true });
const group = (within: Locator, name: string) => within.getByRole("group", { name, exact: true });
const choose = (within: Locator, label: string, option: string) =>
  within.getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });

const editorOn = (page: Page) => page.locator(".application:has(.amw-editor)");

async function openWorkshop(page: Page): Promise<Locator> {
  await sidebar(page, "items");
  await button(page.locator("#items"), "Workshop").click();
  return page.locator("#amw-workshop");
}

async function importing(page: Page, text: string | Buffer): Promise<Locator> {
  const workshop = await openWorkshop(page);
  const chooser = page.waitForEvent("filechooser");
  await button(workshop, "Import a file").click();
  await (await chooser).setFiles({ name: "sent.yaml", mimeType: "text/plain", buffer: Buffer.from(text) });
  return page.locator(".amw-import");
}

async function exported(from: Locator, name = "Export"): Promise<string> {
  const download = from.page().waitForEvent("download");
  await button(from, name).click();
  return readFileSync(await (await download).path(), "utf8");
}

async function sheetOf(page: Page, document: string): Promise<Locator> {
  const id = await page.evaluate<string>(
    `(async () => { const { sheet } = await (${document}); await sheet.render(true); return sheet.id; })()`,
  );
  return page.locator(`[id="${id}"]`);
}

const fromPack = (pack: string, name: string) =>
  `game.packs.get("amw-first-blood.${pack}").getDocuments().then((all) => all.find(({ name }) => name === "${name}"))`;

const closeWindow = (window: Locator) => button(window, "Close window").click();

const worldItems = (table: Table) =>
  [...table.host.world.collection("Item").values()].map(({ name }) => String(name)).sort();

/** WCAG 2.2 AA, in both themes. */
async function expectAccessible(page: Page, selector: string): Promise<void> {
  for (const theme of ["dark", "light"]) {
    await page.evaluate(`standIn.setTheme("${theme}")`);
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .include(selector)
      .withTags(WCAG)
      .analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme} ${id}: ${html}`))).toEqual(
      [],
    );
  }
}

const HEIST = `format: 1
script:
  name: The Heist Movie
  text: <img src=x onerror=alert(1)> One last job.
  img: https://example.com/poster.png
  moves:
    - name: Crack the Safe
      rolls:
        - stat: agility
`;

async function writeHeist(editor: Locator): Promise<void> {
  await field(editor, "Name").fill("The Heist Movie");
  await field(editor, "Relationships").fill("Old cellmates\nOne of you talked");

  await button(editor, "New move").click();
  await button(editor, /^Rolled/).click();
  await field(editor, "Name").fill("Crack the Safe");
  await field(editor, "Trigger").fill("When you put your ear to the steel, roll +Agility.");
  await choose(group(editor, "Roll 1"), "Stat", "Agility");
  const strong = group(editor, "On a 10+");
  await field(strong, "What happens").fill("It swings open.");
  await choose(strong, "Add an effect…", "Camaraderie, XP or ticks");
  await field(strong, "Amount").fill("2");
  await choose(strong, "Add an effect…", "Bonus or penalty to rolls");
  await strong.getByLabel("A forward").check();
  await choose(strong, "Add to Only on these moves", "Crack the Safe");
  await expect(editor.locator(".amw-card")).toContainText("+1 forward · on Crack the Safe");
  await button(group(editor, "On a 7–9"), "Add a choice").click();
  const list = group(editor, "List 1");
  await field(list, "Heading").fill("The catch");
  await button(list, "Add an option").click();
  await field(list, "Wording").fill("The door takes your fingers");
  await choose(list, "Add an effect…", "Deal or take harm");
  await button(editor, "7–9").click();
  await expect(editor.locator(".amw-card")).toContainText("The door takes your fingers");
  await button(editor, "Back to The Heist Movie").click();

  await choose(group(editor, "Everyone has"), "Add from existing…", "Tools");
  await button(editor, "Add a kit").click();
  await field(editor, "Name of the kit").fill("The muscle");
  await button(group(editor, "Kit 1"), "New gear").click();
  await field(editor, "Name").fill("Crowbar");
  await choose(editor, "Weapon", "Melee");
  await field(editor, "Harm").fill("2");
  await button(editor, "Change").click();
  await button(editor, "high punch").click();
  await button(editor, "Back to The Heist Movie").click();
  await button(editor, "New villain").click();
  await button(editor, "Save").click();
  await expect(editor.getByRole("alert")).toContainText("Villain 1 › Name: This can’t be left empty.");
  await field(editor, "Name").fill("Casino Boss");
  await button(editor, "Back to The Heist Movie").click();
  await button(editor, "Save and close").click();
  await expect(editor).toHaveCount(0);
}

test("a Script written in the forms is exported, imported into a fresh world, cast and played @screen", async ({
  table,
}) => {
  const fresh = table.host.world.snapshot();
  const director = await table.join("Director");
  await director.evaluate("game.system.api.start()");
  const fetched = () =>
    director.evaluate<string>(`Promise.all(performance.getEntriesByType("resource")
      .filter(({ name }) => /systems.*\\.(js|css|hbs)$/.test(name))
      .map(async ({ name }) => (await fetch(name)).text())).then((texts) => texts.join())`);
  // What only the parser, the editor and the workshop's styles contain.
  const loaded = async () =>
    (await fetched()).match(/failsafe|AMW\.Workshop\.discard|\.amw-workspace/g) ?? [];
  await director.evaluate("performance.setResourceTimingBufferSize(5000)");
  expect(await loaded()).toEqual([]);

  const workshop = await openWorkshop(director);
  await button(workshop, "New Script").click();
  await writeHeist(editorOn(director));
  expect(new Set(await loaded())).toEqual(new Set(["failsafe", "AMW.Workshop.discard", ".amw-workspace"]));
  const file = await exported(workshop, "Export The Heist Movie");

  table.host.world.restore(fresh);
  await table.reload(director);
  expect(worldItems(table)).toEqual([]);
  await button(await importing(director, file), "Import").click();
  await expect(workshop).toContainText("The Heist Movie");
  await closeWindow(workshop);
  await director.evaluate("game.system.api.start()");
  const star = await director.evaluate<string>('game.users.getName("Player 1").character.name');
  await director.evaluate(
    `game.system.api.makeStar(game.actors.getName("${star}"), "the-musclehead", { name: "Dolph" })`,
  );

  const movie = await openMovie(director);
  await button(movie, "The Heist Movie").click();
  await chooseMove(movie, "Dolph", "Crack the Safe");
  await chooseKit(movie, "Dolph", "");
  await chooseVillain(movie, "Casino Boss");
  await button(movie, "Action!").click();
  await reopen(movie);
  await expect(movie.locator(".amw-versus")).toContainText("Casino Boss");

  const player = await table.join("Player 1");
  await expect(await openStar(player)).toContainText("Crowbar");
  await expect(await roll(table, player, "crack-the-safe", [6, 6])).toContainText(
    "+1 forward · on Crack the Safe",
  );
  expect(await camaraderie(director)).toBe(2);
  const card = await roll(table, player, "crack-the-safe", [4, 3]);
  await expect(card).toContainText("forward Crack the Safe");
  await button(card, /The door takes your fingers/).click();
  await table.settled();
  expect(await valueOf(director, "Dolph", "harm.value")).toBe(1);
});

test.describe("in a world under way", () => {
  test.use({ setup: SAMPLE_WORLD });

  test("a wrong file changes nothing, and no import duplicates or overwrites unasked @screen", async ({
    table,
  }) => {
    const director = await table.join("Director");
    const preview = await importing(director, HEIST.replace("agility", "agilty"));
    await expect(preview).toContainText(
      "Line 9, Move “Crack the Safe” › Dice › Roll 1 › Stat: “agilty” is not one of",
    );
    await button(preview, "Close").click();

    await importing(director, `\uFEFF${HEIST.replaceAll("\n", "\r\n")}`);
    await expect(preview).toContainText("<img src=x onerror=alert(1)> One last job.");
    await expect(preview).toContainText("get the usual one: The Heist Movie");
    expect(worldItems(table)).toEqual([]);
    await button(preview, "Import").click();
    await expect(preview).toHaveCount(0);
    await expect(await importing(director, HEIST)).toContainText("nothing to import");
    await button(preview, "Close").click();

    const text = () => director.evaluate('game.items.getName("The Heist Movie").system.text');
    await director.evaluate('game.items.contents[0].update({ "system.text": "Mine" })');
    await expect(await importing(director, HEIST)).toContainText("differs from the file");
    await expectAccessible(director, ".amw-workshop .window-content");
    await button(preview, "Keep both").click();
    await expect(preview).toHaveCount(0);
    expect(await text()).toBe("Mine");
    await button(await importing(director, HEIST.replace(/<img.*/, "Theirs")), "Replace mine").click();
    await expect.poll(text).toBe("Theirs");
    expect(worldItems(table)).toEqual(["The Heist Movie", "The Heist Movie (2)"]);
  });

  test("a file may name a move from any pack, and a dragged-in villain is not home-made", async ({
    table,
  }) => {
    const lasso = { name: "Lasso", type: "move", system: { slug: "lasso" } };
    table.host.world.addPack({ name: "western", type: "Item" }, [lasso]);
    const director = await table.join("Director");
    await director.evaluate(`game.packs.get("amw-first-blood.villains").getDocuments()
      .then(([first]) => Actor.implementation.create(game.actors.fromCompendium(first))).then(() => {})`);
    const file = "format: 1\nmove:\n  name: Ranch Hand\n  traits: [{ kind: bonus, moves: [lasso] }]";
    await button(await importing(director, file), "Import").click();
    await expect(director.locator("#amw-workshop .amw-contents b")).toHaveText(["Ranch Hand"]);
  });

  test("a copy of one of our moves survives a close and a refused save, and is stored as it was shown @screen", async ({
    table,
  }) => {
    const director = await table.join("Director");
    const original = fromPack("basic-moves", "Violence");
    const sheet = await sheetOf(director, original);
    await expect(button(sheet, "Edit")).toHaveCount(0);
    await button(sheet, "Make my own from this").click();
    const editor = editorOn(director);
    await expect(editor.locator(".amw-card")).toContainText("The foe");
    await field(editor, "Name").fill("Mayhem");
    await button(editor, "Remove List 1").click();
    await button(editor, "Save").click();
    await expect(editor.getByRole("alert")).toContainText(
      "Move “Mayhem” › On a 10+ › Choices › Choice 1 › From the list",
    );
    await expectAccessible(director, ".amw-editor");
    await button(editor.locator(".amw-footer"), "Undo").click();

    await closeWindow(editor);
    await button(director.locator("dialog"), "No").click();
    table.expectFault(/refused/i);
    table.host.scheduler.refuse({ type: "Item" });
    await button(editor, "Save and close").click();
    await expect(editor.getByRole("alert")).toContainText("Your work is still here");
    await button(editor, "Save and close").click();
    await expect(editor).toHaveCount(0);
    const rules = (document: string) =>
      director.evaluate<object>(`Promise.resolve(${document}).then(({ system }) => system.content)`);
    expect(await rules("game.items.contents[0]")).toEqual({
      ...(await rules(original)),
      name: "Mayhem",
      slug: "mayhem",
    });
  });

  test("a player writes gear on their star, and edits it without losing another tab's change unasked", async ({
    table,
  }) => {
    const player = await table.join("Player 1");
    const star = await openStar(player);
    await button(star, "Add gear").click();
    const editor = editorOn(player);
    await field(editor, "Name").fill("Flamethrower");
    await choose(editor, "Weapon", "Gun");
    await field(editor, "Harm").fill("3");
    await button(editor, "Save and close").click();
    await expect(star.locator("li", { hasText: "Flamethrower" })).toContainText("3-harm");

    const item = 'game.user.character.items.getName("Flamethrower")';
    await button(await sheetOf(player, item), "Edit").click();
    await choose(editor, "Add to Qualities", "Loud");
    await player.evaluate(`${item}.update({ "system.harm": 4 })`);
    await button(editor, "Save and close").click();
    await expect(player.locator("dialog")).toContainText("changed somewhere else");
    await button(player.locator("dialog"), "Yes").click();
    await expect(editor).toHaveCount(0);
    expect(await player.evaluate(`${item}.system.content`)).toMatchObject({
      slug: "flamethrower",
      harm: 3,
      qualities: ["loud"],
    });
  });

  test("a villain's sheet and a macro refuse what the rules would not use, and say why", async ({
    table,
  }) => {
    const director = await table.join("Director");
    const boss = 'game.actors.getName("Boss")';
    const sheet = await sheetOf(
      director,
      'Actor.implementation.create({ type: "villain", name: "Boss", system: { moves: ["Gloat"] } })',
    );
    const toasts = director.locator("#notifications");
    for (const [selector, typed, reason, kept] of [
      ['[data-field="system.attack"]', "25", "The most that it can be is 20", "2"],
      ['[data-field="system.armor"]', "-3", "The least that it can be is 0", "0"],
      ["[data-change=moves]", "Flee\n".repeat(101), "can list at most 100", "Gloat"],
      ['[data-field="system.impulse"]', "x".repeat(301), "at most 300 characters", ""],
    ]) {
      await sheet.locator(selector).fill(typed);
      await sheet.locator(selector).blur();
      await expect(toasts).toContainText(reason);
      await expect(sheet.locator(selector)).toHaveValue(kept);
    }
    await director.evaluate(`${boss}.update({ "system.armor": 21 }).then(() => {})`);
    await expect(toasts).toContainText("“armor” was not changed");
    expect(await director.evaluate(`${boss}.toObject().system`)).toMatchObject({
      attack: 2,
      armor: 0,
      impulse: "",
      moves: ["Gloat"],
    });

    const flood = {
      type: "move",
      name: "Flood",
      system: { always: { effects: Array.from({ length: 100 }, () => ({ kind: "count" })) } },
    };
    await director.evaluate(`Item.implementation.create(${JSON.stringify(flood)}).then(() => {})`);
    await expect(toasts).toContainText("“always.effects” was not changed. It can list at most 30");
    expect(worldItems(table)).toEqual([]);
    for (const window of [sheet, await openMovie(director)])
      await expect(window.locator(":is(input[type=text], textarea):not([maxlength])")).toHaveCount(0);
  });

  test("a slow click lands after typing, and Save and close waits for a slow Save @screen", async ({
    table,
  }) => {
    const director = await table.join("Director");
    await button(await openWorkshop(director), "New Script").click();
    const editor = editorOn(director);
    await field(editor, "Name").fill("The Caper");
    await button(editor, "New villain").scrollIntoViewIfNeeded();
    await field(editor, "Relationships").focus();
    const { x, y } = (await button(editor, "New villain").boundingBox())!;
    await director.keyboard.type("Rivals\nCellmates\nExes\nTwins");
    await director.mouse.click(x + 8, y + 8, { delay: 300 });
    await expect(editor.locator("h1.amw-name").first()).toHaveText("Untitled villain");
    await field(editor, "Name").fill("Casino Boss");
    await field(editor, "Armor").fill("3");
    await field(editor, "Armor").blur();
    await expect(editor.locator(".amw-preview")).toContainText("Deals 2. Armor 3.");
    await button(editor, "Back to The Caper").click();

    await director.evaluate(`{
      const Items = Item.implementation;
      const create = Items.createDocuments;
      const gate = new Promise((open) => (globalThis.letSave = open));
      Items.createDocuments = (...args) => gate.then(() => create.apply(Items, args));
    }; null`);
    await button(editor, "Save").click();
    await field(editor, "Description").fill("Typed meanwhile");
    await button(editor, "Save and close").click();
    await director.evaluate("letSave()");
    await expect(editor).toHaveCount(0);
    expect(worldItems(table)).toEqual(["The Caper"]);
    expect(await director.evaluate("game.items.contents[0].system.content")).toMatchObject({
      slug: "the-caper",
      text: "Typed meanwhile",
      relationships: ["Rivals", "Cellmates", "Exes", "Twins"],
    });
  });

  test("a pack that fails to be read once is read on the next click, and a preview spells out effects", async ({
    table,
  }) => {
    const director = await table.join("Director");
    await director.evaluate(`{
      const pack = game.packs.get("amw-first-blood.villains");
      pack.getDocuments = () => (delete pack.getDocuments, Promise.reject(new Error("offline")));
    }; null`);
    await openWorkshop(director);
    await expect(director.locator("#notifications")).toContainText("could not read all that it needs");
    const file =
      "format: 2\nmove:\n  name: Bargain\n  lists: [{ id: a, options: [{ text: Nothing bad, effects: [{ kind: harm, amount: 4 }] }] }]";
    await expect(await importing(director, file)).toContainText(/Nothing bad \(.*4.*\)/);
  });

  test("a home-made playbook and villain are on offer beside ours", async ({ table }) => {
    const director = await table.join("Director");
    const editor = editorOn(director);
    for (const document of [fromPack("playbooks", "The Yeller"), fromPack("villains", "Dragon")]) {
      const sheet = await sheetOf(director, document);
      await button(sheet, "Make my own from this").click();
      await button(editor, "Save and close").click();
      await expect(editor).toHaveCount(0);
      await closeWindow(sheet);
    }
    expect(await valueOf(director, "Dragon (home-made)", "slug")).toBe("dragon-home-made");
    const maker = await sheetOf(director, 'Actor.implementation.create({ type: "star", name: "Newcomer" })');
    await button(maker, /^The Yeller \(home-made\)/).click();
    await expect(maker).toContainText("Sheer Terror");
  });
});

test("a table that plays The Real Thing is offered only its own words", async ({ table }) => {
  const narrator = await table.join("Director");
  await narrator.evaluate('game.system.api.start("real-thing")');
  await table.reload(narrator);
  const workshop = await openWorkshop(narrator);
  await expect(workshop.locator(".amw-shelf button")).toHaveText(["New move"]);
  await button(workshop, "New move").click();
  const editor = editorOn(narrator);
  await button(editor, /^Rolled/).click();
  for (const effect of ["Bonus or penalty to rolls", "Deal or take harm"])
    await choose(group(editor, "On a miss"), "Add an effect…", effect);
  await choose(group(editor, "On a 10+"), "Add an effect…", "Give a status");
  await button(editor, "6−").click();
  await expect(editor.locator(".amw-card")).toContainText(/1 Wound\b/);
  await expect(editor).toContainText("Subtlety");
  await expect(editor).not.toContainText(
    /Muscles|Camaraderie|Violence|movie|Script|Director|Lead|\bstars?\b/,
  );
});

/** Runs in the page. Lists the controls of the open form that misstate this content. */
function misstatedControls(content: object): string[] {
  return [...document.querySelectorAll<HTMLInputElement>("[data-change=enter]")].flatMap((control) => {
    const at = control.closest("[data-path]")!.getAttribute("data-path")!;
    const stored = (JSON.parse(at) as string[]).reduce((value, key) => Reflect.get(value, key), content);
    const shown = { checkbox: control.checked, number: control.valueAsNumber }[control.type] ?? control.value;
    // A list of lines is typed as one text.
    const expected = Array.isArray(stored) ? stored.join("\n") : stored;
    return JSON.stringify(expected) === JSON.stringify(shown) ? [] : [at];
  });
}

/** Runs in the page. Opens each move of the Script being edited, and gathers what `check` finds there. */
async function visitMoves(check: () => string[]): Promise<{ visited: number; wrong: string[] }> {
  const click = async (control: Element | null, page: string) => {
    (control as HTMLElement).click();
    while (!document.querySelector(`.amw-workspace > [data-path='${page}']`))
      await new Promise((next) => setTimeout(next));
  };
  const wrong = [];
  let visited = 0;
  for (; document.querySelector(`li[data-path='["moves",${visited}]']`); visited += 1) {
    const path = `["moves",${visited}]`;
    await click(document.querySelector(`li[data-path='${path}'] [data-action=go]`), path);
    wrong.push(...check());
    await click(document.querySelector("[data-action=back]"), "[]");
  }
  return { visited, wrong };
}

test("every move of ours opens in the form, shows what it holds, and saves unchanged", async ({ table }) => {
  const director = await table.join("Director");
  const moves = await director.evaluate<
    { name: string; img: string; game: string }[]
  >(`Promise.all(game.packs.map((pack) => pack.getDocuments()))
    .then((packs) => packs.flat().filter(({ type }) => type === "move").map(({ system }) => system.content))`);
  expect(moves.length).toBeGreaterThan(100);
  const editor = editorOn(director);
  const [movieMoves, others] = partition(moves, ({ game }) => game === "amw");
  // No Script can carry a move of the other game, so each of those gets a window.
  for (const move of others) {
    const { name, img, ...system } = move;
    const data = JSON.stringify({ type: "move", name, img, system });
    const sheet = await sheetOf(director, `Item.implementation.create(${data})`);
    await button(sheet, "Edit").click();
    await field(editor, "Trigger").fill("Opened");
    expect(await director.evaluate(misstatedControls, { ...move, text: "Opened" })).toEqual([]);
    await editor.locator("[data-action=done]").click();
    await expect(editor).toHaveCount(0);
    expect(await director.evaluate("game.items.contents.at(-1).system.content")).toEqual({
      ...move,
      text: "Opened",
    });
    await closeWindow(sheet);
  }
  // A Script only carries them here, so that one window opens many.
  for (const [index, batch] of chunk(movieMoves, 20).entries()) {
    const data = JSON.stringify({ type: "script", name: `Reel ${index}`, system: { moves: batch } });
    const sheet = await sheetOf(director, `Item.implementation.create(${data})`);
    await button(sheet, "Edit").click();
    await field(editor, "Description").fill("Opened");
    const check = `() => (${String(misstatedControls)})(${JSON.stringify({ moves: batch })})`;
    expect(await director.evaluate(`(${String(visitMoves)})(${check})`)).toEqual({
      visited: batch.length,
      wrong: [],
    });
    await editor.locator("[data-action=done]").click();
    await expect(editor).toHaveCount(0);
    expect(await director.evaluate(`game.items.getName("Reel ${index}").system.content`)).toEqual(
      expect.objectContaining({ text: "Opened", moves: batch }),
    );
    await closeWindow(sheet);
  }
});
