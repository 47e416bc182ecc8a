import { endMenu } from "../play/folds.ts";
import { button, openMovie, openStar, roll, SAMPLE_WORLD } from "../play/gestures.ts";
import { ballotOn, careerOf, field, tab } from "../play/studio.ts";
import { expect, test } from "../play/table.ts";

test.use({ setup: SAMPLE_WORLD });

const WHOLE_WORLD = `JSON.stringify([
  [game.actors, game.items, game.messages, game.users].map((documents) => documents.map((each) => each.toObject())),
  { ...localStorage },
  { ...sessionStorage },
])`;

test("the ballot leaves no trace, bars self-votes, waits for nobody and leaves a tie to the Director", async ({
  table,
}) => {
  const director = await table.join("Director");
  const players = [await table.join("Player 1"), await table.join("Player 2"), await table.join("Player 3")];
  const [dolph, eddie, jade] = await Promise.all(players.map(openStar));
  const copies = () => Promise.all(players.map((page) => page.evaluate(WHOLE_WORLD)));
  const before = await copies();
  table.host.scheduler.clearLog();

  const movie = await openMovie(director);
  await button(await endMenu(movie), "Wrap the movie").click();
  await expect(ballotOn(dolph).getByRole("button")).toHaveText([
    "Eddie Quip",
    "Jade Revolver",
    "Sterling Fox",
  ]);
  await button(ballotOn(dolph), "Sterling Fox").click();
  await button(ballotOn(eddie), "Dolph Granite").click();
  await expect(movie).toContainText("Player 2 has voted");
  await button(movie, "Count them now").click();
  await expect(movie).toContainText("A tie between Sterling Fox and Dolph Granite. You decide.");
  await expect(movie).toContainText("Player 3 has not voted");
  await expect(movie).toContainText("Player 4 is away");
  await expect(button(movie, "That’s a wrap")).toBeDisabled();

  await table.settled();
  expect(table.host.scheduler.writes).toEqual([]);
  expect(await copies()).toEqual(before);

  await field(movie, "MVP").selectOption({ label: "Sterling Fox" });
  await button(movie, "That’s a wrap").click();
  await expect(movie).toContainText(/MVP\s*Sterling Fox/);
  await expect(ballotOn(jade)).toHaveCount(0);
  expect(await careerOf(director, "Sterling Fox")).toMatchObject({ xp: 2 });

  // The runner-up is saved just as one who got no vote is.
  const saved = await players[2].evaluate<{ awards: unknown }[]>(
    "game.system.api.movie().toObject().system.credits.cast",
  );
  expect(saved[0].awards).toEqual(saved[1].awards);
});

test("a player who reloads, or comes back, can still vote", async ({ table }) => {
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  const movie = await openMovie(director);
  await button(await endMenu(movie), "Wrap the movie").click();
  await table.reload(player);
  const late = await table.join("Player 2");
  await button(movie, "Ask again").click();
  for (const page of [player, late]) await button(ballotOn(await openStar(page)), "Jade Revolver").click();
  await expect(movie).toContainText("Player 1 has voted");
  await expect(movie).toContainText("Player 2 has voted");
  await expect(movie).toContainText("The ballot names Jade Revolver.");
});

test("a wrap that is taken back restores the movie, and wrapping again pays once @both-generations", async ({
  table,
}) => {
  const [director, player] = [await table.join("Director"), await table.join("Player 2")];
  const sheet = await openStar(player);
  await roll(table, player, "killer-one-liner", [6, 6]);
  await button(sheet, "Harm 2").click();
  await button(sheet, "XP 3").click();
  await director.evaluate("game.actors.getName('Dolph Granite').update({ 'system.ticks': 1 })");
  const movie = await openMovie(director);

  await button(await endMenu(movie), "Wrap the movie").click();
  await expect(button(movie, "That’s a wrap")).toBeDisabled();
  await field(movie, /Tied on ticks/).selectOption({ label: "Eddie Quip" });
  await movie.getByText("Who earns what").click();
  await expect(movie.getByRole("row", { name: /Eddie Quip/ })).toContainText(
    "XP 0, improvements 1, Star Power 1",
  );
  await button(movie, "That’s a wrap").click();
  await expect(sheet).not.toContainText("9mm Pistol");
  expect(await careerOf(player, "Eddie Quip")).toEqual({
    xp: 0,
    improvements: 1,
    starPower: 1,
    ticks: 0,
    harm: 0,
  });

  await button(movie, "Take back the wrap").click();
  await expect(sheet).toContainText("9mm Pistol");
  expect(await careerOf(player, "Eddie Quip")).toEqual({
    xp: 3,
    improvements: 0,
    starPower: 0,
    ticks: 1,
    harm: 2,
  });
  await tab(sheet, "Career");
  const filmography = sheet.getByRole("region", { name: "Filmography" });
  await expect(filmography).toContainText("Now shooting");
  await expect(filmography).not.toContainText(/Survived|Star Power/);

  await button(await endMenu(movie), "Wrap the movie").click();
  await field(movie, /Tied on ticks/).selectOption({ label: "Dolph Granite" });
  await button(movie, "That’s a wrap").click();
  await expect(movie).toContainText(/Star Power\s*Dolph Granite/);
  await table.settled();
  expect(await careerOf(player, "Eddie Quip")).toMatchObject({ xp: 4, improvements: 0, starPower: 0 });
  expect(await careerOf(player, "Dolph Granite")).toMatchObject({ xp: 2, starPower: 1 });
  await expect(filmography).toContainText("Survived");
  await expect(filmography).not.toContainText("Star Power");

  await button(movie, "New movie").click();
  await expect(button(movie, "Action!")).toBeVisible();
  await director.locator("#sidebar-tabs [data-tab=actors]").click();
  await director.locator("#actors").getByText("Lethal Precinct").click();
  await expect(button(director, "The box")).toBeVisible();
  await expect(button(director, "Take back the wrap")).toHaveCount(0);
});
