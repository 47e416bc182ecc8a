import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { wrapUp } from "../faults/sequences.ts";
import { fixtureWorld } from "../fixture.ts";
import { button, openMovie, SAMPLE_WORLD, sidebar } from "../gestures.ts";
import { chooseVillain, closeWindows, tab } from "../studio.ts";
import { expect, test } from "../table.ts";

const OWN = "icons/svg/skull.svg";
const DISGUISE = "icons/svg/mystery-man.svg";
const star = (name: string) => `game.actors.getName("${name}")`;
const VILLAIN = "fromUuidSync(game.system.api.movie().system.villain.uuid)";

const sourcesOf = (images: Locator) =>
  images.evaluateAll((all) => all.map((each) => each.getAttribute("src")));

async function openStore(page: Page): Promise<Locator> {
  await sidebar(page, "actors");
  await button(page.locator("#actors"), "Video Store").click();
  return page.locator("#amw-store");
}

test.describe(() => {
  test.use({ setup: SAMPLE_WORLD });

  test("a box is made from its movie, stays as it was wrapped, and is shelved @both-generations", async ({
    table,
  }) => {
    const [director, player] = [await table.join("Director"), await table.join("Player 1")];
    const run = async (code: string) => {
      await director.evaluate(`(async () => { const { api } = game.system; ${code} })()`);
      await table.settled();
    };
    const faces = await director.evaluate<string[]>(
      "game.system.api.movie().system.stars.map(({ img }) => img)",
    );
    expect(new Set(faces.filter((img) => img.includes("/faces/star-"))).size).toBe(4);

    const seen = await openMovie(player);
    await expect(seen.locator(".amw-box-star")).toHaveCount(4);
    await expect(seen.locator(".amw-box-villain")).toHaveCount(0);
    const movie = await openMovie(director);
    await tab(movie, "Casting");
    await chooseVillain(movie, "Mafia Boss");
    await tab(movie, "Director’s desk");
    await table.settled();
    await run(`await ${VILLAIN}.update({ prototypeToken: { name: "The Waiter", texture: { src: "${DISGUISE}" } } });
      await ${star("Eddie Quip")}.update({ img: "${OWN}" });
      await api.cut("The docks burn");
      for (const word of ["MANY", "MORE"]) await api.cut((word + " ").repeat(59));`);
    await expect(seen.locator(".amw-box-villain")).toHaveAttribute("src", DISGUISE);
    await closeWindows(director);
    await wrapUp(table, director);
    await closeWindows(player);

    const store = await openStore(player);
    await expect(store.locator(".amw-store-turn")).toHaveText(
      /^Eddie Quip, Jade Revolver, or Sterling Fox\./,
    );
    await button(store, "Tape 1: Lethal Precinct").focus();
    await player.keyboard.press("Enter");
    const box = player.locator("#amw-box");
    await expect(box.locator(".amw-box-copy")).toContainText(
      /Dolph Granite is Sgt\. Rex Hammer\.\s+[^.]*The Waiter[^.]*\. [^.]*Hammer/,
    );
    expect(await box.locator(".amw-box-copy").evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    expect(await sourcesOf(box.locator(".amw-box-star[data-kind=photo]"))).toEqual([OWN]);
    const wrapped = await box.locator(".amw-box-sleeve").innerHTML();
    expect(wrapped).not.toMatch(/Mafia|costume-/);

    await run(`await ${star("Dolph Granite")}.update({ name: "Someone Else", img: "${OWN}" });
      await ${star("Jade Revolver")}.adjust("starPower", 2);
      await ${VILLAIN}.delete();
      await game.user.update({ name: "Alan Smithee" });`);
    await expect(store.locator(".amw-store-turn")).toHaveText("Jade Revolver");
    await expect(store.locator("ol > li").first()).toHaveText(/1\s+Jade Revolver\s+Movies: 1 · Led: 0\s+2/);
    expect(await box.locator(".amw-box-sleeve").innerHTML()).toBe(wrapped);

    const [file] = await Promise.all([
      player.waitForEvent("download"),
      button(box, "Save the whole box").click(),
    ]);
    const png = await readFile(await file.path());
    expect(file.suggestedFilename()).toBe("lethal-precinct-box.png");
    expect(png.readUInt32BE(16) / 2200).toBeCloseTo(1, 2);
    expect(png.readUInt32BE(20) / 1700).toBeCloseTo(1, 2);
    await button(box, "Close window").click();

    await run(`const { system } = api.movie().toObject();
      await Actor.implementation.createDocuments([2, 3, 4, 5, 6, 7, 8, 9, 10].map((part) =>
        ({ type: "movie", name: "Rerun " + part, system: { ...system, originalId: "" } })));`);
    await expect(store.getByRole("status")).toHaveText("Tapes 1 to 8 of 10");
    await button(store, "Older").click();
    await expect(store.locator(".amw-tape")).toHaveCount(2);
    await store.getByLabel("Find a title or a star").pressSequentially("lethal doyle");
    await expect(store.getByRole("status")).toHaveText("Tapes 1 to 1 of 1");
  });
});

test.describe(() => {
  const world = fixtureWorld(1);
  const eddie = world.documents.Actor.find(({ name }) => name === "Eddie Quip")!;
  eddie.img = OWN;
  test.use({ world });

  test("an upgrade gives faces to those who had only an icon, and keeps a chosen picture @both-generations", async ({
    table,
  }) => {
    const director = await table.join("Director");
    await expect(director.locator("#notifications")).toContainText("up to date", { timeout: 30_000 });
    await table.settled();
    const picturesOf = (name: string) =>
      director.evaluate<string[]>(`[${star(name)}.img, ${star(name)}.prototypeToken.texture.src]`);
    const [dolph, token] = await picturesOf("Dolph Granite");
    expect([dolph, token]).toEqual([expect.stringMatching(/faces\/star-/), dolph]);
    expect(await picturesOf("Drug Kingpin")).toEqual(
      Array(2).fill(expect.stringMatching(/faces\/costume-7\./)),
    );
    expect((await picturesOf("Eddie Quip"))[0]).toBe(OWN);
    const store = await openStore(director);
    await expect(store.locator(".amw-box-star.is-lead")).toHaveAttribute(
      "src",
      dolph!.replace("faces", "figures"),
    );
    expect(await sourcesOf(store.locator(".amw-box-star[data-kind=photo]"))).toEqual([OWN]);
  });
});
