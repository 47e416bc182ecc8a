import { endMenu, openFolds } from "./folds.ts";
import { button, cardOn, openMovie, openStar, roll, SAMPLE_WORLD, unfold } from "./gestures.ts";
import {
  ballotOn,
  callVillain,
  choiceOf,
  chooseVillain,
  died,
  lastToast,
  memberOf,
  posted,
  seatOf,
  signStar,
} from "./studio.ts";
import { expect, test } from "./table.ts";

// What the screens tell someone who has read no manual.

test("a new player is led from the contract to their own seat, and told what is missing", async ({
  table,
}) => {
  const director = await table.join("Director");
  await button(director, "Start").click();
  const movie = director.locator(".amw-movie");
  await expect(movie).toContainText("First pick a Script");

  const player = await table.join("Player 4");
  const sheet = player.locator(".amw-star");
  await expect(button(sheet, /^The Yeller/)).toContainText("You have one volume");
  await signStar(sheet, {
    name: "Bruno",
    playbook: "The Yeller",
    array: 1,
    moves: ["Just Yell", "Sheer Terror"],
  });
  await button(sheet, "Go to casting").click();
  const board = player.locator(".amw-movie");
  await expect(board).toContainText("The Director has not picked a Script yet");
  const moves = choiceOf(board, "Bruno", "move");
  await expect(moves).toHaveText("Needs a Script");
  const topOf = async (star: string) => (await seatOf(board, star).boundingBox())!.y;
  expect(await topOf("Bruno")).toBeLessThan(await topOf("Player 3"));

  await button(movie, "The Cop Movie").click();
  await expect(moves).toHaveText("Not chosen");
  await expect(board).not.toContainText("has not picked a Script");
  await button(movie, "Action!").click();
  await expect(button(sheet, "Go to casting")).toHaveCount(0);
});

test.describe("in the middle of a movie", () => {
  test.use({ setup: SAMPLE_WORLD });

  test("a hit says whom it waits for, and is not blamed on its victim", async ({ table }) => {
    const [director, player] = [await table.join("Director"), await table.join("Player 1")];
    const movie = await openMovie(director);
    await movie.locator("[data-tab=casting]").click();
    await chooseVillain(movie, "Drug Kingpin");
    await table.settled();
    await movie.locator("[data-tab=desk]").click();
    await callVillain(movie);
    await openStar(player);
    const blow = await roll(table, player, "violence", [6, 5], "muscles");
    await expect(blow).toContainText("Waiting for the Director");
    await expect(await cardOn(director, blow)).not.toContainText("for the Director");

    await posted(table, button(memberOf(await openFolds(movie), "Sterling Fox"), "Inflict harm"));
    await expect(movie.locator(".amw-waiting small")).toHaveText([
      "Violence, by Sgt. Rex Hammer",
      "Inflict harm",
    ]);
  });

  test("a roll names the bonuses that were added by hand", async ({ table }) => {
    const player = await table.join("Player 1");
    const sheet = await openStar(player);
    for (const bonus of ["+1 forward", "+1 forward", "+1 scene"]) {
      await button(sheet, bonus).click();
      await table.settled();
    }
    const card = await roll(table, player, "emote", [3, 3]);
    await expect(card.locator(".amw-result")).toContainText("+1 by hand");
    await expect((await unfold(card)).locator("footer > span")).toHaveText("Spent: what was added by hand");
  });

  test("the death card offers each job by name, and the ballot shows in a scrolled column", async ({
    table,
  }) => {
    const [director, player] = [await table.join("Director"), await table.join("Player 2")];
    const [movie, sheet] = [await openMovie(director), await openStar(player)];
    const death = await died(table, button(memberOf(movie, "Eddie Quip"), "Kill off"));
    await expect(button(death, "Location Scout")).toHaveAccessibleDescription(/\w+ \w+/);

    await button(sheet, "Add gear").scrollIntoViewIfNeeded();
    await button(await endMenu(movie), "Wrap the movie").click();
    await expect(ballotOn(sheet)).toBeInViewport({ ratio: 0.9 });
    await button(ballotOn(sheet), "Jade Revolver").click();
    await expect(lastToast(player)).toContainText("Your vote is in");
  });
});
