import { act, toastsOn } from "../../play/faults/field.ts";
import { button } from "../../play/gestures.ts";
import { expect, test } from "../../play/table.ts";
import { read } from "../../play/amw/steps.ts";

const CHARACTERS =
  "Object.fromEntries(game.users.map(({ name, character }) => [name, character?.name ?? null]))";

test("Start gives a star each to the users who can play, and to no others", async ({ table }) => {
  table.addUser("Banned", "NONE");
  table.addUser("Helper", "ASSISTANT");
  table.addUser("Trusty", "TRUSTED");
  const director = await table.join("Director");
  await act(
    table,
    director,
    `await Actor.implementation.createDocuments([
      { type: "star", name: "Everybody’s", ownership: { default: 3 } },
      { type: "star", name: "Made for 3", ownership: { default: 3, [game.users.getName("Player 3").id]: 3 } },
    ]);
    await game.system.api.start();`,
  );
  const characters = await read<Record<string, string | null>>(director, CHARACTERS);
  expect(characters).toMatchObject({ Director: null, Banned: null, Helper: null, "Player 3": "Made for 3" });
  expect(new Set(Object.values(characters).filter(Boolean)).size).toBe(5);
  expect(await read(director, "[game.actors.size, game.system.api.movie().system.stars.length]")).toEqual([
    6, 5,
  ]);
});

test("an Action! that is refused halfway says so, and the same button finishes it", async ({ table }) => {
  const director = await table.join("Director");
  await button(director, "Start").click();
  await expect(button(director, "Action!")).toBeVisible();
  table.expectFault(/refused to/);
  table.host.scheduler.refuse({ type: "Item" }, 3);
  await button(director, "Action!").click();
  await expect(director.locator(".amw-casting")).toContainText("“Action!” did not finish");
  await expect.poll(async () => (await toastsOn(director)).at(-1)).toContain("Press it again");
  await button(director, "Action!").click();
  await expect(director.locator(".amw-movie")).toHaveCount(0);
  await expect(button(director, "Cut!")).toBeVisible();
  expect(
    await read(director, "game.system.api.movie().system.stars.map(({ system }) => system.roles.length)"),
  ).toEqual([1, 1, 1, 1]);

  // Cast before signing, the character goes by the name that the star signs with.
  await act(
    table,
    director,
    'await game.system.api.makeStar(game.actors.getName("Player 1"), "the-yeller", { name: "Bruno" })',
  );
  expect(await read(director, 'game.actors.getName("Bruno").system.role.name')).toBe("Bruno");
});
