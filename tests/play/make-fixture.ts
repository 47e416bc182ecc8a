// Plays a short campaign in the built system, and saves it as the fixture of today's format.
import { mkdirSync, writeFileSync } from "node:fs";
import { chromium, type Locator, type Page } from "@playwright/test";
import { FORMAT } from "../../src/engine/format/version.ts";
import { endMenu } from "./folds.ts";
import { BROWSER_ARGS, findBrowser } from "../../tools/browser.ts";
import { startHost } from "../host/server/host.ts";
import { fixturePath } from "./fixture.ts";
import { button, roll, SAMPLE_WORLD, thePoint } from "./gestures.ts";
import { chooseVillain } from "./studio.ts";
import { Table } from "./table.ts";
import { Guide, press } from "./tour.ts";

const MOVIE = "game.system.api.movie()";
const named = (name: string) => `game.actors.getName("${name}")`;
const [DOLPH, EDDIE, JADE] = ["Dolph Granite", "Eddie Quip", "Jade Revolver"].map(named);

const HOME_MADE = {
  slug: "the-heist-movie",
  moves: [
    {
      name: "Crack the Safe",
      slug: "crack-the-safe",
      category: "script",
      text: "When you put your ear to the vault, roll +Agility.",
      rolls: [{ stat: "agility" }],
      strong: { text: "It opens in silence.", effects: [{ kind: "hold", amount: 2 }] },
      weak: { text: "It opens, and a bell rings." },
      miss: { text: "It was a decoy." },
      hold: { label: "Loot", options: [{ text: "Bribe a guard" }] },
    },
  ],
  villains: [{ name: "The Casino Boss", slug: "the-casino-boss" }],
};

const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });
const table = new Table(
  browser,
  await startHost({ system: "dist", generation: 13, setup: SAMPLE_WORLD }),
  13,
);
const guide = new Guide(table, async () => {});

async function run(page: Page, code: string): Promise<void> {
  await page.evaluate(`(async () => { ${code} })()`);
  await table.settled();
}

async function kill(director: Page, star: string): Promise<void> {
  await run(director, `await ${star}.update({ "system.harm.value": 5 })`);
  await press(await guide.open(director, star), "die");
}

async function playFirstMovie(director: Page, player: Page): Promise<void> {
  await guide.open(player, DOLPH);
  await thePoint(await roll(table, player, "killer-one-liner", [5, 6])).click();
  await kill(director, EDDIE);
  const movie = await guide.open(director, MOVIE);
  await press(await endMenu(movie), "openWrap");
  await movie.locator("[data-change=wrapChoice][data-field=mvp]").selectOption({ label: "Jade Revolver" });
  await press(movie, "confirmWrap");
  await table.settled();
  await run(director, `await ${DOLPH}.adjust("xp", 10, { why: "byHand" })`);
  const star = await guide.open(player, DOLPH);
  await star.locator("nav [data-tab=career]").click();
  await star.locator('[data-improvement="raise drama"]').dispatchEvent("click");
  await table.settled();
  await press(movie, "nextMovie", "[data-sequel]");
  await table.settled();
}

async function playHalfTheSequel(director: Page, player: Page): Promise<void> {
  await run(
    director,
    `await game.system.api.choose(${DOLPH}, { move: "supercop", highlight: "drama" });
     await ${MOVIE}.update({ "system.lead": ${DOLPH}.id });`,
  );
  await chooseVillain(await guide.open(director, MOVIE), "Drug Kingpin");
  await table.settled();
  await run(director, "await game.system.api.cast()");
  await (await guide.open(player, DOLPH)).locator("nav [data-tab]").first().click();
  await thePoint(await roll(table, player, "killer-one-liner", [6, 6])).click();
  await roll(table, player, "a-machine-made-of-meat", [5, 5]);
  await run(
    director,
    `await ${DOLPH}.update({ "system.harm.value": 2, "system.notes": "<p>Does his own stunts</p>" })`,
  );
  await run(director, `await ${MOVIE}.adjustCamaraderie(1, "A night at the bar")`);
  await kill(director, JADE);
}

async function enter(field: Locator, text: string, key = "Enter"): Promise<void> {
  await field.fill(text);
  await field.press(key);
  await table.settled();
}

/** Leaves an outline, two scenes, people on set, a debt, a kept line and a hit that waits. */
async function keepTheStory(director: Page, player: Page): Promise<void> {
  const movie = await guide.open(director, MOVIE);
  await guide.tab("screenplay", movie, "screenplay");
  await enter(movie.getByLabel(/A new idea for/).nth(2), "The mayor is the mole");
  await enter(movie.getByLabel("Private notes"), "The bomb is a decoy", "Tab");
  await guide.tab("desk", movie, "desk");
  await enter(movie.getByLabel("The scene’s line"), "EXT. USED CAR LOT, NIGHT");
  await press(movie, "addHorde");
  await enter(movie.getByRole("textbox", { name: "A name" }), "Knuckles");

  await button(await roll(table, player, "violence", [5, 6], "agility"), /^Street Punk/).click();
  await table.settled();
  const night = await roll(table, player, "love-scene", [6, 6]);
  await enter(night.getByLabel("With whom?"), "Rosa", "Tab");
  await button(night, /Your lover is doomed/).click();
  await player.locator(".amw-star").getByLabel("Your line").fill("No refunds");
  await roll(table, player, "killer-one-liner", [4, 4]);
  await run(director, "await game.system.api.villainOnSet()");
  await button(await roll(table, player, "violence", [6, 6], "muscles"), "Drug Kingpin").click();
  await table.settled();
}

const furnish = (director: Page): Promise<void> =>
  run(
    director,
    `const villains = game.packs.get("amw-first-blood.villains");
     const gun = await game.actors.importFromCompendium(villains, villains.index.getName("Hired Gun")._id);
     await gun.update({ "system.harm.max": 3 });
     const token = await standIn.placeToken(gun);
     await token.update({ name: "Gun on the roof" });
     await token.actor.update({ "system.harm.value": 1, "system.notes": "<p>Has the detonator</p>" });

     const script = await Item.implementation.create({ type: "script", name: "The Heist Movie", system: ${JSON.stringify(HOME_MADE)} });
     const { CompendiumCollection } = foundry.documents.collections;
     const shelf = await CompendiumCollection.createCompendium({ name: "shelf", label: "Shelf", type: "Item", flags: {} });
     await shelf.importDocument(script);
     await shelf.configure({ locked: true });

     const sam = await Actor.implementation.create({ type: "character", name: "Sam Ordinary", system: { notes: "<p>Night nurse</p>" } });
     await sam.update({ "system.wounds.value": 2, "system.stress.value": 1 });`,
  );

async function saveDownload(page: Page, file: string, start: () => Promise<void>): Promise<void> {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  await download.saveAs(fixturePath(FORMAT, file));
}

try {
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  await playFirstMovie(director, player);
  await playHalfTheSequel(director, player);
  await keepTheStory(director, player);
  await furnish(director);
  mkdirSync(fixturePath(FORMAT), { recursive: true });
  await saveDownload(director, "star.json", () => run(director, `${DOLPH}.exportToJSON()`));
  const script = await guide.open(director, 'game.items.getName("The Heist Movie")');
  await saveDownload(director, "script.yaml", () => button(script, "Export").click());
  // A line for each document and item, so that a difference can be read.
  const world = JSON.stringify(table.host.world.snapshot()).replaceAll('{"_id":', '\n{"_id":');
  writeFileSync(fixturePath(FORMAT, "world.json"), `${world}\n`);
} finally {
  await table.finish().finally(() => browser.close());
}
console.log(`Wrote ${fixturePath(FORMAT)}`);
