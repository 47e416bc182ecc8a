import type { Page } from "@playwright/test";
import {
  A,
  act,
  expect,
  grant,
  join,
  MOVIE,
  NPC,
  open,
  run,
  test,
  type,
  VILLAIN,
} from "../../play/faults/field.ts";

const FACE = "systems/amw-first-blood/assets/cover.svg";
const MASK = "systems/amw-first-blood/icons/default-extra.svg";

/** The prototype, then each placed token. */
const looks = (page: Page, actor: string, path = "name") =>
  run<string[]>(
    page,
    `return [${actor}.prototypeToken, ...${actor}.getDependentTokens()].map((token) => token.${path})`,
  );

const placeTwo = (actor: string) =>
  `await standIn.placeToken(${actor}); const second = await standIn.placeToken(${actor});`;

test("a token follows a rename and a new portrait, unless it has its own @both-generations", async ({
  table,
}) => {
  const [director, player] = await join(table, 0, 1);
  await act(
    table,
    director,
    `${placeTwo(A)} await second.update({ name: "Stunt double", "texture.src": "${MASK}" })`,
  );
  await type(table, (await open(player, A)).getByLabel("Name", { exact: true }), "Dolph Marble");
  await act(table, player, `await ${A}.update({ img: "${FACE}" })`);
  expect(await looks(director, A)).toEqual(["Dolph Marble", "Dolph Marble", "Stunt double"]);
  expect(await looks(director, A, "texture.src")).toEqual([FACE, FACE, MASK]);

  await act(
    table,
    player,
    `await ${A}.update({ "prototypeToken.name": "D.", "prototypeToken.texture.src": "own.png" })`,
  );
  await act(table, player, `await ${A}.update({ name: "Dolph Slate", img: "${MASK}" })`);
  expect(await looks(director, A)).toEqual(["D.", "Dolph Slate", "Stunt double"]);
  expect(await looks(director, A, "texture.src")).toEqual(["own.png", MASK, MASK]);
});

test("a foe that is made with a picture has it on its token, and the type's default art is no disguise @both-generations", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const art = MASK;
  await act(table, director, `await Actor.create({ type: "villain", name: "Boss", img: "${art}" })`);
  expect(await looks(director, 'game.actors.getName("Boss")', "texture.src")).toEqual([art]);

  const blank = "systems/amw-first-blood/icons/default-villain.svg";
  await act(
    table,
    director,
    `await ${VILLAIN}.update({ img: "${art}" }); await ${VILLAIN}.update({ "prototypeToken.texture.src": "${blank}" })`,
  );
  await expect((await open(director, MOVIE)).locator(`.amw-box-villain[src="${art}"]`)).toHaveCount(1);
  await act(table, director, `await ${VILLAIN}.update({ img: "${FACE}" })`);
  expect(await looks(director, VILLAIN, "texture.src")).toEqual([FACE]);
});

test("renaming one mook on its sheet renames its token and no other", async ({ table }) => {
  const [director] = await join(table, 0);
  const mook = 'game.actors.getName("Thug")';
  await act(
    table,
    director,
    `await Actor.create({ type: "extra", name: "Thug" }); ${placeTwo(mook)} await second.actor.update({ name: "Big Sal" })`,
  );
  expect(await looks(director, mook)).toEqual(["Thug", "Thug", "Big Sal"]);
});

test("a star's token is friendly and sees, a foe's is hostile, and both show a name and a bar @both-generations", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const placed = (actor: string) =>
    run(
      director,
      `const { disposition, sight, displayName, displayBars, bar1 } = await standIn.placeToken(${actor});
      return [disposition, sight.enabled, displayName, displayBars, bar1.attribute]`,
    );
  const made = (data: string) => `await Actor.create({ name: "New", ${data} })`;
  expect(await placed(A)).toEqual([1, true, 30, 40, "harm"]);
  expect(await placed(VILLAIN)).toEqual([-1, false, 30, 40, "harm"]);
  expect(await placed(made('type: "extra"'))).toEqual([-1, false, 30, 40, "harm"]);
  expect(await placed(made('type: "character"'))).toEqual([1, true, 30, 40, "wounds"]);
  expect(await placed(made('type: "star", prototypeToken: { disposition: 0 }'))).toEqual([
    0,
    true,
    30,
    40,
    "harm",
  ]);
  expect(await director.evaluate("CONFIG.Actor.trackableAttributes")).toMatchObject({
    star: { bar: ["harm"], value: ["xp", "improvements", "ticks", "starPower"] },
    villain: { bar: ["harm"], value: [] },
    npc: { bar: ["wounds", "stress"], value: [] },
  });
});

test("a villain whose token is renamed is known to players by that name and picture alone", async ({
  table,
}) => {
  const [director, player] = await join(table, 0, 1);
  await act(
    table,
    director,
    `await ${VILLAIN}.update({ name: "The Mole", img: "${FACE}" }); ${grant(VILLAIN, 1, 1)}`,
  );
  await act(
    table,
    director,
    `${placeTwo(VILLAIN)} await second.update({ name: "Waiter", "texture.src": "${MASK}" })`,
  );
  expect(await looks(director, VILLAIN)).toEqual(["Waiter", "Waiter", "Waiter"]);
  await act(table, director, `for (const token of ${VILLAIN}.getDependentTokens()) await token.delete()`);

  for (const actor of [MOVIE, VILLAIN]) {
    const sheet = await open(player, actor);
    await expect(sheet).toContainText("Waiter");
    await expect(sheet.locator(`img[src="${MASK}"]`)).toHaveCount(1);
    expect(await sheet.innerHTML()).not.toMatch(/The Mole|cover\.svg/);
  }

  const movie = await open(player, MOVIE);
  await type(table, (await open(director, VILLAIN)).getByLabel("Known to players as"), "");
  await expect(movie).toContainText("The Mole");
});

test.describe("The Real Thing", () => {
  test.use({ game: "real-thing" });

  test("renaming an NPC does not take away the name that its token was given", async ({ table }) => {
    const [director] = await join(table, 0);
    await act(table, director, `await standIn.placeToken(${NPC})`);
    await type(table, (await open(director, NPC)).getByLabel("Known to players as"), "Stranger");
    await act(table, director, `await ${NPC}.update({ name: "Mara Voss" })`);
    expect(await looks(director, 'game.actors.getName("Mara Voss")')).toEqual(["Stranger", "Stranger"]);
  });
});
