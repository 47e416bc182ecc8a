import type { Page } from "@playwright/test";
import {
  A,
  act,
  B,
  click,
  expect,
  inLog,
  join,
  lastMessage,
  move,
  MOVIE,
  open,
  run,
  test,
  VILLAIN,
} from "../play/faults/field.ts";
import { endMenu, reasonFor } from "../play/folds.ts";
import { button, camaraderie, stripOn, toggleTray } from "../play/gestures.ts";
import { test as fromEmpty } from "../play/table.ts";

const slates = (page: Page) => page.locator("#chat .amw-scene-slate");

fromEmpty(
  "Quick start folds every step, and Action! closes the Movie on the pitched opening",
  async ({ table }) => {
    const director = await table.join("Director");
    await click(table, button(director, "The Cop Movie"));
    await click(table, button(director, "Quick start"));
    const movie = director.locator(".amw-movie");
    await expect(movie).toContainText("Everything is filled in");
    await expect(movie.locator(".amw-rail .is-done")).toHaveCount(11);
    await expect(movie.locator("[data-casting-step][open]")).toHaveCount(0);
    await expect(movie.locator("[data-casting-step=script] summary")).toContainText("The Cop Movie");
    await click(table, button(movie, /^Go to the step: Title/));
    await expect(movie.locator("[data-casting-step][open]")).toHaveAttribute("data-casting-step", "title");

    // A step opens again once it is no longer finished.
    await act(table, director, `await ${MOVIE}.update({ ["system.cast." + ${A}.id + ".relationship"]: "" })`);
    await expect(movie.locator("[data-casting-step=bonds][open]")).toHaveCount(1);

    await click(table, button(movie, "Action!"));
    await expect(movie).toHaveCount(0);
    const outline = await open(director, MOVIE, "screenplay");
    const [opening, next] = await outline
      .locator("[data-change=idea]")
      .evaluateAll((all) => all.map((field) => (field as HTMLInputElement).value));
    await expect(slates(director)).toHaveText([`Scene 1 ${opening}`]);
    await click(table, button(await toggleTray(table, director), `Next: ${next}`));
    await expect(slates(director)).toHaveText([`Scene 1 ${opening}`, `Scene 2 ${next}`]);
  },
);

fromEmpty("Action! leaves the Movie open for a Director who has hidden the strip", async ({ table }) => {
  const director = await table.join("Director");
  for (const name of ["The Cop Movie", "Quick start", "Hide the strip", "Action!"])
    await click(table, button(director, name));
  await expect(button(director.locator(".amw-movie"), "Cut!")).toBeVisible();
});

test("a line names an evening's first scene until someone is in it, and an unopened last scene is not counted", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const desk = await open(director, MOVIE, "desk");
  const cutTo = async (line: string) => {
    await desk.getByLabel("The scene’s line").fill(line);
    await click(table, button(desk, "Cut!"));
  };
  const endEvening = async () => {
    await move(table, director, A, "stunts", [4, 4]);
    await click(table, button(await endMenu(desk), /^End the evening/));
  };
  // The Villain is on set in scene 1.
  await cutTo("EXT. DOCKS");
  await endEvening();
  await expect(desk.getByLabel("The scene’s line")).toHaveAttribute(
    "placeholder",
    "Where does scene 3 open?",
  );
  await cutTo("INT. MORGUE");
  await cutTo("EXT. ROOF");
  await expect(slates(director)).toHaveText([
    "Scene 2 EXT. DOCKS",
    "Scene 3 INT. MORGUE",
    "Scene 4 EXT. ROOF",
  ]);

  await endEvening();
  await click(table, button(await endMenu(desk), "Wrap the movie"));
  await click(table, button(desk, "That’s a wrap"));
  await expect((await open(director, MOVIE, "screenplay")).locator(".amw-scene")).toHaveCount(4);
});

test("the desk marks whoever has gone longest without a move of their own", async ({ table }) => {
  const [director] = await join(table, 0);
  const desk = await open(director, MOVIE, "desk");
  const marked = desk.locator(".amw-desk-name:has(.amw-idle) b");
  await expect(marked).toHaveCount(0);
  for (const seat of [1, 0, 2])
    await move(table, director, `${MOVIE}.system.stars[${seat}]`, "stunts", [4, 4]);
  await expect(marked).toHaveText(["Agent Vance"]);
  await move(table, director, `${MOVIE}.system.stars[3]`, "stunts", [4, 4]);
  for (const name of ["Hit", "Inflict harm"])
    await click(table, button(desk.locator(".amw-member").nth(1), name));
  await expect(marked).toHaveText(["Det. Mickey Doyle"]);
});

test("a thing that is taken away stops counting until it is given back, and a waiting hit shows its sum", async ({
  table,
}) => {
  const [director, a] = await join(table, 0, 1);
  const desk = await open(director, MOVIE, "desk");
  const row = desk.locator(".amw-member").first();
  const gear = () => run<string[]>(a, `return ${A}.snapshot.gear.map(({ name }) => name)`);
  const before = await gear();
  // The vest would stop all of his usual 2 harm, and a hit that changes nothing is not listed.
  await act(table, director, `await ${VILLAIN}.update({ "system.attack": 3 })`);
  await click(table, button(row, "Inflict harm"));
  await expect(desk.locator(".amw-sum")).toContainText(/foe’s attack.*−2 .*/);

  await row.getByText("Take away their stuff").click();
  await click(table, button(row, "SWAT Vest"));
  expect(await gear()).toEqual(before.filter((name) => name !== "SWAT Vest"));
  await expect(inLog(a, await lastMessage(a))).toContainText("Sgt. Rex Hammer loses: SWAT Vest");
  await expect(row.locator("summary s")).toHaveText("SWAT Vest");
  await click(table, button(row, "Inflict harm"));
  await expect(desk.locator(".amw-sum").last()).not.toContainText("−2");

  // Casting again lends the kit again, and must not hand the vest back.
  await act(table, director, "await game.system.api.cast()");
  expect(await gear()).not.toContain("SWAT Vest");
  await click(table, button(row, "Give back SWAT Vest"));
  expect(await gear()).toEqual(before);
});

test("a star's own gear comes back when the movie ends", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(
    table,
    director,
    `await ${B}.createEmbeddedDocuments("Item", [{ type: "gear", name: "Lucky coin" }]);
    await ${B}.items.getName("Lucky coin").update({ "system.movieIndex": null })`,
  );
  const desk = await open(director, MOVIE, "desk");
  const row = desk.locator(".amw-member").nth(1);
  const gear = () => run<string[]>(director, `return ${B}.snapshot.gear.map(({ name }) => name)`);
  await row.getByText("Take away their stuff").click();
  await click(table, button(row, "Lucky coin"));
  expect(await gear()).not.toContain("Lucky coin");
  await click(table, button(await endMenu(desk), "Wrap the movie"));
  await click(table, button(desk, "That’s a wrap"));
  expect(await gear()).toEqual(["Lucky coin"]);
});

test("only the Director finds reasons behind the Camaraderie's number", async ({ table }) => {
  const [director, a] = await join(table, 0, 1);
  await click(table, await reasonFor(stripOn(director), "−1 Double-cross"));
  expect(await camaraderie(a)).toBe(-1);
  await expect(stripOn(director).locator("details[open]")).toHaveCount(0);
  await expect(a.locator(".amw-reasons")).toHaveCount(0);
});

test("a click on the number opens the reasons on the Movie's sheet too @screen", async ({ table }) => {
  const [director] = await join(table, 0);
  await click(table, await reasonFor(await open(director, MOVIE), "+1 Saved from death"));
  expect(await camaraderie(director)).toBe(1);
});
