import type { Locator, Page } from "@playwright/test";
import { endMenu } from "../folds.ts";
import { adjust, button, sidebar, thePoint } from "../gestures.ts";
import type { Table } from "../table.ts";
import {
  A,
  act,
  action,
  B,
  click,
  drop,
  expect,
  inLog,
  join,
  lastMessage,
  move,
  MOVIE,
  NPC,
  open,
  run,
  showTab,
  test,
  toastsOn,
  type,
  VILLAIN,
} from "./field.ts";

/** Markup, both quotes, Handlebars, a string's slot, a replacement pattern, an entity and Foundry's two enrichers. */
const trap = (label: string) =>
  `${label} "'><u class=trap>x</u></textarea> {{name}} {name} $& &amp; @UUID[Actor.a]{b} [[/r 1d6]]`;

const quoted = (label: string) => JSON.stringify(trap(label));

/** Each of these texts is there letter for letter, and no text anywhere on the page has become an element. */
async function shows(root: Locator, ...labels: string[]): Promise<void> {
  const words = () =>
    root.evaluate((element) => {
      const fields = [...element.querySelectorAll<HTMLInputElement>("input, textarea")];
      return [element.textContent, ...fields.map(({ value }) => value)].join("\n");
    });
  for (const label of labels) await expect.poll(words).toContain(trap(label));
  await expect(root.page().locator(".trap, a[data-link]")).toHaveCount(0);
  // A tooltip is markup to Foundry, and a move's has paragraphs of our own.
  const tips = await root
    .page()
    .locator("[data-tooltip]")
    .evaluateAll((all) => all.map((each) => each.getAttribute("data-tooltip") ?? ""));
  expect(tips.filter((tip) => /<(?!\/?p>)/.test(tip))).toEqual([]);
}

const field = (sheet: Locator, path: string) =>
  sheet.locator(`input[data-field="${path}"], textarea[data-field="${path}"]`).first();

const homeMade = (game: string, stat: string) => `{ type: "move", name: ${quoted("move")}, system: {
  slug: "home-made", game: "${game}", text: ${quoted("text")}, rolls: [{ stat: "${stat}" }], oncePer: "movie",
  strong: { text: ${quoted("outcome")}, picks: [{ list: "l" }], effects: [{ kind: "hold" }, { kind: "note", text: ${quoted("note")} }] },
  lists: [{ id: "l", label: ${quoted("list")}, options: [{ text: ${quoted("option")} }] }],
  hold: { label: ${quoted("pool")}, options: [{ text: ${quoted("spend")} }] },
  traits: [{ kind: "damage", ask: ${quoted("question")} }] } }`;

/** `sender` is the label of the name that a card goes by. */
async function playHomeMade(table: Table, player: Page, director: Page, sender: string): Promise<void> {
  const sheet = await open(player, A, "play");
  const id = await move(table, player, A, "home-made");
  for (const page of [player, director])
    await shows(inLog(page, id), sender, "move", "outcome", "note", "list", "option");
  await shows(sheet, "star", "move", "text", "outcome", "option", "note", "pool", "spend", "question");

  await click(table, sheet.locator('[data-move="home-made"]'));
  await shows(player.locator("#notifications"), "move");
  const row = sheet.locator('li[data-slug="home-made"]');
  await row.locator("summary").click();
  await action(row, "deleteItem").click();
  await shows(player.locator("dialog"), "move");
  await click(table, player.locator("dialog [data-action=no]"));
  await drop(table, player.locator('#hotbar [data-slot="1"]'), `${A}.items.getName(${quoted("move")})`);
  await shows(player.locator("#hotbar"), "move");
  await click(table, player.locator('#hotbar [data-slot="1"]'));
  expect(await toastsOn(player)).toHaveLength(2);
  await showTab(sheet, "history");
  await shows(sheet, "move", "note");
  await shows(await open(player, `${A}.items.getName(${quoted("move")})`), "move");

  await (await open(director, A)).locator('[data-move="home-made"]').click();
  await shows(director.locator("dialog"), "move");
  await click(table, director.locator("dialog [data-action=no]"));
}

test("text stays text, from casting to the credits", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  const villain = await open(director, VILLAIN);
  await type(table, field(villain, "name"), trap("villain"));
  await type(table, field(villain, "system.impulse"), trap("impulse"));
  await type(table, villain.locator('[data-change="moves"]'), trap("scheme"));
  await shows(await open(director, VILLAIN), "villain", "impulse", "scheme");
  await act(
    table,
    director,
    `await ${MOVIE}.update({ "system.script.hasBracket": true });
    await ${MOVIE}.adjustCamaraderie(1, ${quoted("reason")});
    await game.user.update({ name: ${quoted("director")} });
    await game.users.getName("Player 3").update({ name: ${quoted("user")} });
    await ${A}.createEmbeddedDocuments("Item", [${homeMade("amw", "muscles")}, { type: "gear", name: ${quoted("gear")},
      system: { weapon: "melee", harm: 9, traits: [{ kind: "note", text: ${quoted("tag")} }] } }]);`,
  );

  const star = await open(player, A, "career");
  await type(table, field(star, "name"), trap("star"));
  const movie = await open(director, MOVIE, "casting");
  for (const [path, label] of [
    ["name", "title"],
    ["character", "character"],
    ["relationship", "bond"],
  ])
    await type(table, field(movie, path), trap(label));
  await click(table, action(movie, "giveRole").first());
  await shows(movie, "title", "star", "character", "bond", "villain");
  await shows(movie.locator(".amw-cover"), "title");
  expect(await movie.locator(".amw-box-front").getAttribute("aria-label")).toContain(trap("star"));
  await shows(movie.locator(".window-title"), "title");
  await shows(star, "star", "title", "character");
  await playHomeMade(table, player, director, "character");
  await shows(await open(player, A, "play"), "gear", "tag");
  await shows(await open(player, `${A}.system.role`), "character", "bond", "title");

  await shows(
    await adjust(inLog(player, await move(table, player, A, "violence"))),
    "gear",
    "villain",
    "question",
  );
  const miss = inLog(director, await move(table, player, A, "stunts", [1, 1]));
  await click(table, miss.locator(".amw-directing > details > summary"));
  await shows(miss, "villain", "scheme");
  await shows(inLog(director, await move(table, director, B, "stunts", [6, 6])), "character");
  await shows(await open(player, MOVIE, "bonds"), "star", "character", "bond", "reason", "villain");
  await shows(player.locator("#amw-strip"), "title", "character");
  await open(director, MOVIE, "bracket");
  await type(table, movie.locator('[data-change="fighter"]').first(), trap("fighter"));
  await click(table, action(movie, "advance").first());
  await shows(await open(player, MOVIE, "bracket"), "fighter");
  await showTab(movie, "desk");
  await shows(movie, "star", "villain", "impulse", "scheme", "note");
  await click(table, action(await endMenu(movie), "openWrap"));
  await shows(movie, "star", "user");
  await movie.locator('[data-field="mvp"]').selectOption({ index: 1 });
  await click(table, action(movie, "confirmWrap"));
  await shows(movie.locator(".amw-credits"), "star", "character", "director");
  await shows(await open(player, A, "history"), "title");
  await click(table, action(movie, "nextMovie", "[data-sequel]"));
  await shows(await open(director, MOVIE), "title", "character", "bond");
});

test("D22 odd names come back exactly, and push no control out of reach @both-generations", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const items = [
    `${A}.items.get("${await director.evaluate<string>(`${A}.items.getName("Killer One Liner").id`)}")`,
    `${A}.items.find(({ type }) => type === "gear")`,
  ];
  const fits = (root: Locator) =>
    root.evaluate((element) => {
      const { left, right } = element.getBoundingClientRect();
      return [...element.querySelectorAll("button, input, select")]
        .filter((control) => control.checkVisibility())
        .filter(
          (control) =>
            control.getBoundingClientRect().right > right + 1 ||
            control.getBoundingClientRect().left < left - 1,
        )
        .map(({ outerHTML }) => outerHTML.slice(0, 120));
    });
  for (const name of [`Rex "Big Dog" O'Malley & Co. <Jr>`, "龍の拳", "W".repeat(200)]) {
    await run(
      director,
      `for (const item of [${items.join()}, ${A}.items.find(({ type }) => type === "role")]) await item.update({ name: ${JSON.stringify(name)} })`,
    );
    for (const [document, tab] of [
      [MOVIE, "casting"],
      [A, "play"],
    ]) {
      await type(table, field(await open(director, document, tab), "name"), `${name}!`);
      const sheet = await open(director, document, tab);
      await expect(field(sheet, "name")).toHaveValue(`${name}!`);
      await field(sheet, "name").press("End");
      await director.keyboard.press("Backspace");
      await director.keyboard.press("Tab");
      await table.settled();
      expect(await director.evaluate(`${document}.name`)).toBe(name);
      expect(await fits(sheet)).toEqual([]);
    }
    await expect(director.locator(".amw-gear li").first()).toContainText(name);
    const card = inLog(director, await move(table, director, A, "killer-one-liner"));
    await expect(card.locator(".message-sender, .amw-slate > :not(button)")).toHaveText([name, name]);
    expect(await fits(card)).toEqual([]);
    await click(table, thePoint(card));
  }

  const villain = await open(director, VILLAIN);
  const long = "and again ".repeat(40).trim();
  await type(table, villain.locator('[data-change="moves"]'), "Lie, cheat and steal\nRun");
  await run(director, `await ${VILLAIN}.update({ system: { armor: 2 } })`);
  await run(director, `await ${VILLAIN}.update({ system: { impulse: "${long}" } })`);
  expect(await director.evaluate(`${VILLAIN}.system.content`)).toMatchObject({
    moves: ["Lie, cheat and steal", "Run"],
    armor: 2,
  });
});

test.describe("in The Real Thing", () => {
  test.use({ game: "real-thing" });

  test("text stays text on characters, NPCs, cards and the desk", async ({ table }) => {
    const [narrator, player] = await join(table, 0, 1);
    const npc = await open(narrator, NPC);
    await type(table, field(npc, "name"), trap("npc"));
    await shows(npc, "npc");
    await act(
      table,
      narrator,
      `await ${A}.createEmbeddedDocuments("Item", [${homeMade("real-thing", "might")}]);
      await User.create({ name: ${quoted("user")}, role: 1 });`,
    );
    const sheet = await open(player, A, "details");
    await type(table, field(sheet, "name"), trap("star"));
    await shows(sheet, "star");
    await playHomeMade(table, player, narrator, "star");
    await shows(await open(player, A, "play"), "npc");
    await move(table, player, A, "fight");
    await shows(inLog(player, await lastMessage(player)), "star", "npc");
    await sidebar(narrator, "actors");
    await button(narrator.locator("#actors"), "Narrator’s desk").click();
    await shows(narrator.locator("#amw-narrator-desk"), "star", "npc", "user", "note", "pool");
  });
});
