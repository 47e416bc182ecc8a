import { readdirSync, readFileSync } from "node:fs";
import { uniq } from "es-toolkit";
import { endMenu } from "../folds.ts";
import { button, camaraderie, cards, openMovie, roll, sidebar, thePoint } from "../gestures.ts";
import { closeWindows } from "../studio.ts";
import { expect, test } from "../table.ts";

/** The name of every call that goes through `optional`, in src/foundry/optional.ts. */
const CALLS = uniq(
  readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !file.endsWith("optional.ts"))
    .flatMap((file) => [...readFileSync(`src/${file}`, "utf8").matchAll(/(?<!\.)\boptional\(\s*"([^"]+)"/g)])
    .map(([, name]) => name!),
);

/** Only the system's own calls throw, since the stand-in uses some of these itself. Posting and drawing a card are not optional, and nor is reading most settings. */
const breaking = (call: string) => `{
  const [, path, method] = ${JSON.stringify(call.replace("#", ".prototype."))}.match(/(.+)\\.(\\w+)$/);
  const owner = path.split(".").reduce((object, key) => object[key], globalThis);
  const working = owner[method];
  if (typeof working !== "function") throw new Error("The stand-in has no such call");
  owner[method] = function (...args) {
    const isOurs = new Error().stack.split("\\n")[2].includes("/systems/");
    const isCard = args[0]?.type === "card" || String(args[0]).includes("/templates/cards/");
    const isNeededSetting = path === "game.settings" && !["photosensitiveMode", "uiConfig"].includes(args[1]);
    if (isOurs && !isCard && !isNeededSetting) throw new Error("Broken on purpose");
    return working.apply(this, args);
  };
}`;

test("the optional calls are found", () => {
  expect(CALLS).toEqual(expect.arrayContaining(["ui.sidebar.expand", "Scene#updateEmbeddedDocuments"]));
});

/** Start, a star with a token and notes, Action! and a fallen mook, through the calls that the buttons make. */
const SET_UP = `(async () => {
  const { api } = game.system;
  await api.start();
  const star = game.users.getName("Player 1").character;
  await standIn.placeToken(star);
  await api.makeStar(star, "the-smartass", { name: "Eddie Quip" });
  await star.update({ "system.notes": "<p>Owes money.</p>" });
  await api.chooseScript("the-cop-movie");
  await api.movie().update({ "system.lead": star.id });
  await api.cast();
  const mook = await Actor.implementation.create({ type: "extra", name: "Mook" });
  await (await standIn.placeToken(mook)).actor.update({ "system.harm.value": mook.system.harm.max });
  await star.sheet.render(true);
  Hooks.callAll("clientSettingChanged");
})()`;

// The movie must reach each call, or its expected fault never comes. A new optional call may need a new step here.
for (const call of CALLS) {
  test(`a movie plays from Start to the credits while ${call} throws`, async ({ table }) => {
    table.expectFault(new RegExp(`carries on without ${call}`));
    const director = await table.join("Director");
    await button(director, "Close window").click();
    await director.evaluate(breaking(call));
    await director.evaluate(SET_UP);

    await button(director, "Open or close the sidebar").click();
    await roll(table, director, "killer-one-liner", [5, 6]);
    await sidebar(director, "chat");
    await thePoint(cards(director).last()).click();
    await director.locator(".amw-star nav [data-tab=career]").click();
    await table.settled();
    await button(director, "Close window").click();

    await director.keyboard.press("x");
    await table.settled();
    for (const goOn of await button(director, "Go on").all()) await goOn.click();
    await director.evaluate(`game.settings.set("amw-first-blood", "sound", true)`);
    await director.evaluate(`game.system.api.cut("The docks, at night")`);
    await button(await endMenu(await openMovie(director)), /^End the evening/).click();
    await table.settled();
    // The next evening: the call is broken again as the page loads.
    await director.route("**/amw.js*", async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        body: `${await response.text()} Hooks.once("ready", () => ${breaking(call)});`,
      });
    });
    await table.reload(director);
    await closeWindows(director);

    const movie = await openMovie(director);
    for (const name of ["Wrap the movie", "That’s a wrap"]) await button(await endMenu(movie), name).click();
    await expect(movie.locator(".amw-credits")).toContainText("Eddie Quip");
    expect(await camaraderie(director)).toBe(1);
  });
}
