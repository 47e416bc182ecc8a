import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { Fountain } from "fountain-js";
import {
  act,
  action,
  B,
  expect,
  inLog,
  join,
  move,
  MOVIE,
  open,
  setMode,
  test,
  toastsOn,
  type,
  VILLAIN,
} from "../../play/faults/field.ts";
import { addExtra, wrapUp } from "../../play/faults/sequences.ts";
import { fixtureWorld, named, openWorld } from "../../play/fixture.ts";
import { button } from "../../play/gestures.ts";
import { died } from "../../play/studio.ts";
import { test as bare } from "../../play/table.ts";

const screenplayOn = (page: Page) => page.evaluate<string>("game.system.api.screenplay()");

const textsOf = (fountain: string, kind: string) =>
  new Fountain().parse(fountain, true).tokens.flatMap((token) => (token.type === kind ? [token.text] : []));

async function saved(within: Locator, name: string) {
  const [download] = await Promise.all([
    within.page().waitForEvent("download"),
    button(within, name).click(),
  ]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

test("the screenplay is the same for the Director as for a player, and keeps no secret", async ({
  table,
}) => {
  const [director, b] = await join(table, 0, 2);
  await act(
    table,
    director,
    `await ${VILLAIN}.update({ name: "SECRET mayor", "prototypeToken.name": "Mr. X", "system.scheme": "SECRET plan" });
    await game.system.api.cut("INT. <i>MORGUE</i>, NIGHT")`,
  );
  const desk = await open(director, MOVIE, "desk");
  await addExtra(table, desk, "Captain Okafor", "ally");
  await type(table, desk.locator("[data-change=newDebt]"), "SECRET promise");
  const say = async (line: string) =>
    type(table, inLog(b, await move(table, b, B, "killer-one-liner")).locator("[data-change=sayLine]"), line);
  await say("Chill <b>out</b>.");
  await setMode(table, b, "Private to GM");
  await say("SECRET line");
  await setMode(table, b, "Public");
  await died(table, action(await open(b, B), "die"));

  for (const ending of ["To be continued", "The End"]) {
    if (ending === "The End") await wrapUp(table, director);
    const fountain = await screenplayOn(director);
    expect(fountain).not.toContain("SECRET");
    expect(await screenplayOn(b)).toBe(fountain);
    expect(textsOf(fountain, "scene_heading").at(-1)).toBe("INT. <i>MORGUE</i>, NIGHT");
    expect(textsOf(fountain, "character")).toEqual(["Det. Mickey Doyle"]);
    expect(textsOf(fountain, "dialogue")).toEqual(["Chill <b>out</b>."]);
    expect(textsOf(fountain, "centered")).toEqual(["Cast", ending]);
    const actions = textsOf(fountain, "action");
    expect(actions.slice(3, 6)).toEqual([
      "Agent Vance — Played by Sterling Fox.",
      "Mr. X — The Villain",
      "Captain Okafor — A friend in need",
    ]);
    // Nobody speaks after their own death.
    expect(fountain).toMatch(/Chill <b>out<\/b>\.\n\n![^\n]*Doyle/);
    const file = await saved(await open(b, MOVIE, "screenplay"), "Save as Fountain");
    expect(file).toEqual({ name: "lethal-precinct.fountain", text: fountain });
  }
});

test("the saved page needs no other file, shows the box, and keeps text as text @screen", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const awkward = `</title><img src=x onerror="document.title='broken'"> & Co.`;
  await act(
    table,
    director,
    `await ${MOVIE}.update({ name: ${JSON.stringify(awkward)} }); await game.system.api.cut(${JSON.stringify(awkward)})`,
  );
  const file = await saved(await open(director, MOVIE, "screenplay"), "Save the screenplay");
  await expect(director.locator(".amw-box-sleeve")).toHaveCount(0);

  const page = await director.context().newPage();
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.setContent(file.text);
  await expect(page).toHaveTitle(awkward);
  await expect(page.locator("h1, main h2:last-of-type")).toHaveText([awkward, awkward]);
  await expect(page.locator("img")).toHaveJSProperty("naturalHeight", 1700);
  expect(requests).toEqual([]);
  await page.close();
});

bare("with no Movie there is no screenplay", async ({ table }) => {
  const [director] = await join(table, 0);
  expect(await screenplayOn(director)).toBeNull();
  expect(await toastsOn(director)).toHaveLength(1);
});

for (const format of [1, 2])
  bare.describe(`a movie that was finished in format ${format}`, () => {
    bare.use({ world: fixtureWorld(format) });

    bare("keeps its box and credits, and its screenplay can be saved", async ({ table }) => {
      await openWorld(table, format);
      const player = await table.join("Player 1");
      const movie = await open(player, named("Lethal Precinct"));
      await expect(movie.locator(".amw-box-front")).toHaveAttribute(
        "aria-label",
        /^Lethal Precinct, starring Dolph Granite, Eddie/,
      );
      await expect(movie.locator(".amw-reel")).toContainText(
        /MVP\s*Jade Revolver.*Sgt\. Rex Hammer.*Dolph Granite.*In loving memory of\s*Det\. Mickey Doyle/s,
      );
      const { text } = await saved(movie, "Save as Fountain");
      expect(textsOf(text, "title")).toEqual(["Lethal Precinct"]);
      // Format 1 kept no record of its scenes.
      expect(textsOf(text, "action").slice(3)).toEqual([
        "Agent Vance — Played by Sterling Fox.",
        ...(format === 2 ? ["Det. Mickey Doyle dies."] : []),
      ]);
    });
  });
