import type { Locator, Page } from "@playwright/test";
import { endMenu } from "../../play/folds.ts";
import { A, inLog, move } from "../../play/faults/field.ts";
import { button, cardOn, openMovie, openStar, roll, SAMPLE_WORLD } from "../../play/gestures.ts";
import { expect, test } from "../../play/table.ts";

test.use({ setup: SAMPLE_WORLD });

const SECRETS = ["The mayor is the mole", "Kill the partner in the third act"];

const slates = (page: Page) => page.locator("#chat .amw-scene-slate");
const tab = (movie: Locator, id: string) => movie.locator(`nav [data-tab=${id}]`).click();
const lineField = (movie: Locator) => movie.getByLabel("The scene’s line");

async function type(field: Locator, text: string, key = "Enter") {
  await field.fill(text);
  await field.press(key);
}

/** The markup, and what the fields hold besides. */
const allOf = (page: Page) =>
  page.evaluate<string>(
    `document.documentElement.outerHTML + [...document.querySelectorAll("input, textarea")].map(({ value }) => value)`,
  );

async function expectStory(list: Locator, scenes: string[][]) {
  await expect(list.locator(".amw-scene")).toHaveCount(scenes.length);
  for (const [index, facts] of scenes.entries()) {
    for (const fact of [`Scene ${index + 1}`, ...facts])
      await expect(list.locator(".amw-scene").nth(index)).toContainText(fact);
  }
}

test("two evenings, with the chat cleared in between, leave every scene, line and death", async ({
  table,
}) => {
  test.slow();
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  let movie = await openMovie(director);

  await tab(movie, "screenplay");
  await type(movie.getByLabel(/A new idea for/).nth(1), "EXT. USED CAR LOT, NIGHT");
  await type(movie.getByLabel(/A new idea for/).nth(2), SECRETS[0]!);
  await type(movie.getByLabel("Private notes"), SECRETS[1]!, "Tab");
  await type(movie.getByLabel(/Evenings to aim for/), "2", "Tab");
  await tab(movie, "desk");
  await expect(movie).toContainText("Evening 1 of 2");
  await expect(movie.locator("datalist option").first()).toHaveAttribute("value", "EXT. USED CAR LOT, NIGHT");

  await lineField(movie).fill("INT. SQUAD CAR, DAY");
  await button(movie, "Cut!").click();
  const star = await openStar(player);
  await star.getByLabel("Your line").fill("You have the right to remain <b>dead</b>");
  const quip = await roll(table, player, "killer-one-liner", [6, 6]);
  await expect((await cardOn(director, quip)).locator(".amw-spoken")).toHaveText(
    "You have the right to remain <b>dead</b>",
  );
  await expect(star.getByLabel("Your line")).toHaveValue("");

  await type(lineField(movie), "EXT. USED CAR LOT, NIGHT");
  await expect(slates(player)).toHaveText([
    "Scene 1 INT. SQUAD CAR, DAY",
    "Scene 2 EXT. USED CAR LOT, NIGHT",
  ]);
  const late = await roll(table, player, "killer-one-liner", [4, 4]);
  await type(late.getByLabel("Your line"), "No refunds");
  const eddie = await director.evaluate<string>(
    `game.actors.getName("Eddie Quip").sheet.render(true).then(({ id }) => id)`,
  );
  await director.evaluate(`game.actors.getName("Eddie Quip").update({ "system.harm.value": 5 })`);
  await director.locator(`[id="${eddie}"] [data-action=die]`).first().click();
  await director.evaluate(`game.actors.getName("Eddie Quip").sheet.close()`);
  await player.evaluate("game.user.character.sheet.close()");
  const board = await openMovie(player);
  await tab(board, "screenplay");
  await type(board.getByRole("textbox", { name: /for the credits/ }), "The balloon gorilla burns");
  await table.settled();
  await (await endMenu(movie)).getByLabel("Cliffhanger").fill("The trunk is ticking");
  await button(await endMenu(movie), /End the evening/).click();
  await expect(slates(player).last()).toHaveText("To be continued The trunk is ticking");

  await director.evaluate("ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))");
  await table.settled();
  for (const page of [director, player]) await table.reload(page);
  await expect(player.locator("#chat .chat-message")).toHaveCount(0);

  const firstEvening = [
    ["INT. SQUAD CAR, DAY", "You have the right to remain <b>dead</b>", "Hammer ", "Inspector Lin"],
    [
      "EXT. USED CAR LOT, NIGHT",
      "No refunds",
      "The balloon gorilla burns",
      "Dead: Det. Mickey Doyle.",
      "The trunk is ticking",
    ],
  ];
  for (const page of [director, player]) {
    await expect(page.getByRole("complementary", { name: "Previously, in Lethal Precinct…" })).toContainText(
      /Sgt\. Rex Hammer.*Hammer .*Doyle [^.]*dies.*The balloon gorilla burns\..*The trunk is ticking/s,
    );
    await expect(page.locator(".amw-recap:focus-within")).toHaveCount(0);
  }
  for (const secret of SECRETS) expect(await allOf(player)).not.toContain(secret);

  await director.evaluate(`game.system.api.cut()`);
  movie = await openMovie(director);
  await button(movie, "Undo: Cut!").click();
  await expect(slates(player)).toHaveCount(0);
  await lineField(movie).fill("INT. MORGUE, DAWN");
  await button(movie, "Cut!").click();
  await table.settled();
  await director.evaluate(`game.system.api.cut("EXT. CITY HALL ROOF")`);
  await expect(slates(player)).toHaveText(["Scene 3 INT. MORGUE, DAWN", "Scene 4 EXT. CITY HALL ROOF"]);
  await (await openStar(player)).getByLabel("Your line").fill("Meeting adjourned");
  await roll(table, player, "killer-one-liner", [6, 5]);
  await expect(player.locator(".amw-recap")).toHaveCount(0);
  await player.evaluate("game.user.character.sheet.close()");

  await openMovie(player);
  for (const id of await board
    .locator("nav [data-tab]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset["tab"]!))) {
    await tab(board, id);
    await table.settled();
    for (const secret of SECRETS) expect(await allOf(player)).not.toContain(secret);
  }
  expect(await player.evaluate("game.journal.map(({ visible }) => visible)")).toEqual([false]);
  await tab(movie, "screenplay");
  await expect(movie.getByLabel("Private notes")).toHaveValue(SECRETS[1]!);
  for (const secret of SECRETS) expect(await allOf(director)).toContain(secret);

  await tab(movie, "desk");
  await (await endMenu(movie)).locator("[data-action=openWrap]").click();
  await movie.locator("[data-action=confirmWrap]").click();
  await expect(movie.locator(".amw-credits")).toBeVisible();
  await table.settled();
  await director.evaluate(`game.actors.getName("Eddie Quip").delete()`);
  await table.reload(player);
  await expect(player.locator(".amw-recap")).toHaveCount(0);
  await expectStory((await openMovie(player)).locator(".amw-credits"), [
    ...firstEvening,
    ["INT. MORGUE, DAWN"],
    ["EXT. CITY HALL ROOF", "Meeting adjourned"],
  ]);
  for (const secret of SECRETS) expect(await allOf(player)).not.toContain(secret);
});

test("two presses at once post one slate, which follows a correction, and Change scenes posts the next", async ({
  table,
}) => {
  const tabs = [await table.join("Director"), await table.join("Director")] as const;
  const [director] = tabs;
  const { scheduler } = table.host;
  scheduler.hold();
  const presses = tabs.map((page, index) => page.evaluate(`game.system.api.cut("${index ? "" : "DUCKS"}")`));
  await scheduler.waitForHeld(2);
  // Each has now ended the scene, and neither has seen a slate.
  scheduler.land(...scheduler.held);
  await scheduler.waitForHeld(2);
  scheduler.release();
  await Promise.all(presses);
  await table.settled();
  await expect(slates(director)).toHaveText(["Scene 2 DUCKS"]);

  const miss = inLog(director, await move(table, director, A, "stunts", [1, 1]));
  await miss.getByText("Director moves").click();
  await miss.locator("[data-action=directorMove][data-slug=change-scenes]").last().click();
  const movie = await openMovie(director);
  await tab(movie, "screenplay");
  await type(movie.getByLabel("The line of scene 2"), "DOCKS", "Tab");
  await expect(slates(director)).toHaveText(["Scene 2 DOCKS", "Scene 3"]);
  // The cast is named once, and not in every scene.
  await expect(movie.locator(".amw-scene").nth(0)).toContainText("With Sgt. Rex Hammer");
  await expect(movie.locator(".amw-scene").nth(1)).not.toContainText("With Sgt. Rex Hammer");
});

test("a hidden roll and its line stay out of the record, and a player cannot cut", async ({ table }) => {
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  await (await openStar(player)).getByLabel("Your line").fill("Just between us");
  await player.locator("#roll-mode").selectOption({ index: 1 });
  const card = await roll(table, player, "killer-one-liner", [6, 6]);
  await expect(card.locator(".amw-spoken")).toHaveText("Just between us");
  await player.evaluate(`game.system.api.cut("MINE")`);
  await director.evaluate("game.system.api.cut(7)");
  await director.evaluate("game.system.api.cut()");
  await expect(slates(player)).toHaveText(["Scene 2"]);
  const stored = await director.evaluate<string>("JSON.stringify(game.system.api.movie().system.log)");
  expect(stored).toContain("Sgt. Rex Hammer");
  expect(stored).not.toMatch(/Just between us|Killer One Liner/);
});
