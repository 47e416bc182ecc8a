import type { Locator, Page } from "@playwright/test";
import { button, openMovie, SAMPLE_WORLD } from "../play/gestures.ts";
import { careerOf, chooseKit, chooseMove, chooseVillain, leadButton } from "../play/studio.ts";
import { expect, test, type Table } from "../play/table.ts";

/** The world by name, since ids differ from one try to the next. */
const summaryOf = (page: Page) =>
  page.evaluate(`({
    users: game.users.map((user) => [user.name, user.character?.name]),
    actors: game.actors.contents.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ name, type, system, items }) => ({
      name,
      type,
      counters: system.state.counters,
      movieIndex: system.state.movieIndex,
      stats: { ...system.stats },
      phase: system.phase,
      cast: system.stars?.map((star) => star.name),
      villain: system.villain && fromUuidSync(system.villain.uuid || "Actor.none")?.name,
      items: items.map((item) => [item.name, item.system.fate, item.system.lead].join()).sort(),
    })),
  })`);

/**
 * Makes a step once in peace, and then once for each way of losing the connection: just before and just
 * after each of its writes. `reach` gives the step's button, if the interface still offers it.
 */
async function cutAtEveryWrite(table: Table, page: Page, reach: () => Promise<Locator>): Promise<number> {
  const { scheduler, world } = table.host;
  await table.settled();
  const before = world.snapshot();
  const press = async (): Promise<void> => {
    const control = await reach();
    await table.settled();
    scheduler.clearLog();
    await control.click();
  };
  const finish = async (): Promise<void> => {
    await expect.poll(() => scheduler.writes.length).toBeGreaterThan(0);
    await table.settled();
  };
  await table.reload(page);
  await press();
  await finish();
  const [writes, expected] = [scheduler.writes.length, await summaryOf(page)];

  for (let nth = 1; nth <= writes; nth += 1) {
    for (const when of ["before", "after"] as const) {
      world.restore(before);
      await table.reload(page);
      scheduler.drop(when, {}, nth);
      await press();
      await expect.poll(() => scheduler.writes[nth - 1]?.outcome).toBe(when === "before" ? "lost" : "landed");
      await table.reload(page);
      if (when === "after" && nth === writes) await expect(await reach()).toHaveCount(0);
      else {
        await press();
        await finish();
      }
      expect(await summaryOf(page), `cut off ${when} write ${nth}`).toEqual(expected);
    }
  }
  return writes;
}

async function onMovie(table: Table, page: Page, name: string): Promise<Locator> {
  const movie = await openMovie(page);
  await expect(movie).toBeVisible();
  await table.settled();
  return button(movie, name);
}

test("Start resumes to one Movie and one star a player", async ({ table }) => {
  const director = await table.join("Director");
  await cutAtEveryWrite(table, director, () => Promise.resolve(button(director, "Start")));
  expect(await director.evaluate("game.actors.map(({ type }) => type).sort().join()")).toBe(
    "movie,star,star,star,star",
  );
});

test("a first casting resumes with one villain, and All-Star Cast pays once", async ({ table }) => {
  const director = await table.join("Director");
  await button(director, "Start").click();
  const movie = director.locator(".amw-movie");
  await button(movie, "The War Movie").click();
  await leadButton(movie, "Player 1").click();
  await chooseMove(movie, "Player 2", "All-Star Cast");
  await chooseKit(movie, "Player 2", "Rifleman");
  await chooseVillain(movie, "Enemy Army");

  await cutAtEveryWrite(table, director, () => onMovie(table, director, "Action!"));
  expect(await careerOf(director, "Player 2")).toMatchObject({ xp: 1 });
  expect(await director.evaluate("game.actors.filter(({ type }) => type === 'villain').length")).toBe(1);
});

test.describe("after a movie has been shot", () => {
  test.use({ setup: SAMPLE_WORLD });

  test("a wrap resumes, and pays once", async ({ table }) => {
    const director = await table.join("Director");
    await director.evaluate("game.system.api.movie().adjustCamaraderie(3)");
    await director.evaluate("game.actors.getName('Eddie Quip').update({ 'system.ticks': 2 })");
    const reach = async (): Promise<Locator> => {
      const preview = await onMovie(table, director, "Wrap the movie");
      if (await preview.isVisible()) await preview.click();
      return button(director, "That’s a wrap");
    };
    // Each of the four roles, and then all the pay in one request.
    expect(await cutAtEveryWrite(table, director, reach)).toBe(5);
    // Camaraderie at +3, Star Power and the evening.
    expect(await careerOf(director, "Eddie Quip")).toMatchObject({ xp: 3, starPower: 1 });
  });

  test("a second casting resumes with the first movie's loans gone and its pay kept @both-generations", async ({
    table,
  }) => {
    const director = await table.join("Director");
    const movie = await openMovie(director);
    await button(movie, "Wrap the movie").click();
    await button(movie, "That’s a wrap").click();
    await button(movie, "New movie").click();
    await button(movie, "The Ninja Movie").click();
    await chooseMove(movie, "Eddie Quip", "Dim Mak");

    await cutAtEveryWrite(table, director, () => onMovie(table, director, "Action!"));
    const items = await director.evaluate("game.actors.getName('Eddie Quip').items.map(({ name }) => name)");
    expect(items).toContain("Dim Mak");
    expect(items).not.toContain("Crime Doesn't Pay");
    expect(await careerOf(director, "Eddie Quip")).toMatchObject({ xp: 1 });
  });
});
