import { answer, C, D, FIRST, makeSecondMovie, SECOND } from "../../play/amw/steps.ts";
import {
  A,
  act,
  action,
  B,
  click,
  expect,
  fromPack,
  harmOf,
  inLog,
  join,
  lastMessage,
  move,
  MOVIE,
  NPC,
  open,
  run,
  setMode,
  test,
  type,
} from "../../play/faults/field.ts";
import { adjust, baseAmount, button } from "../../play/gestures.ts";

test("a blind kill waits, and stays in its own scene and its own group's movie, as does a deleted token's", async ({
  table,
}) => {
  const [director, a] = await join(table, 0, 1);
  await makeSecondMovie(table, director, C, D);
  await click(table, button(await open(director, SECOND), "Action!"));
  await answer(table, director, "Yes");
  let desk = await open(director, FIRST, "desk");
  await click(table, action(desk, "addHorde").first());
  await desk.getByRole("checkbox", { name: /is on set/ }).uncheck();
  await act(
    table,
    director,
    `const mook = await Actor.implementation.create({ type: "extra", name: "Guard" });
    for (const _ of [1, 2]) await standIn.placeToken(mook);`,
  );

  const aimed = inLog(a, await move(table, a, A, "violence", [5, 6], "agility"));
  const target = (await adjust(aimed)).getByLabel("Target", { exact: true });
  await expect(target).toContainText(/Kingpin.*Guard \(1\).*Guard \(2\)/s);
  await target.selectOption({ label: "Guard (2)" });
  await table.settled();
  await click(table, action(desk, "applyDelivery"));
  await act(table, director, "await game.scenes.current.tokens.contents[1].delete()");

  await setMode(table, a, "Blind");
  await move(table, a, A, "violence", [5, 6], "agility");
  await click(table, action(desk, "endDuration", '[data-duration="scene"]'));
  await expect(desk.getByLabel("Body count")).toHaveValue("1");
  await click(table, action(desk, "releaseCard"));
  await click(table, action(desk, "applyDelivery"));
  await expect(desk.getByLabel("Body count")).toHaveValue("2");

  const scenes = (await open(a, FIRST, "screenplay")).locator(".amw-scene");
  await expect(scenes.first()).toContainText(/With .*Guard.*Dead: Guard and \w/s);
  await expect(scenes.last()).not.toContainText("Dead");
  desk = await open(director, SECOND, "desk");
  await expect(desk.getByLabel("Body count")).toHaveValue("0");
  await expect((await open(director, SECOND, "screenplay")).locator(".amw-scene")).not.toContainText("Guard");
});

test("a player can dodge and apply the Director's harm, and cannot change or strike it", async ({
  table,
}) => {
  const [director, a] = await join(table, 0, 1);
  await act(
    table,
    director,
    `await ${A}.createEmbeddedDocuments("Item", [${fromPack("moves", "Duck and Weave")}.toObject()])`,
  );
  const desk = await open(director, MOVIE, "desk");
  for (const control of [button(desk, "Inflict harm").first(), action(desk, "takeHit").first()]) {
    await click(table, control);
    await type(table, await baseAmount(inLog(director, await lastMessage(a))), "4");
    const card = inLog(a, await lastMessage(a));
    await expect(action(card, "applyDelivery")).toBeVisible();
    for (const fold of await action(card, "adjustCard").all()) await click(table, fold);
    await expect(
      card.locator("[data-change], [data-action=strikeCard], [data-action=dismissDelivery]"),
    ).toHaveCount(0);
  }
  const id = await lastMessage(a);
  await expect(inLog(director, id)).toContainText("2 harm");
  await table.dice(a, 6, 6);
  await click(table, button(inLog(a, id), /Duck and Weave/));
  await expect(inLog(director, id)).toContainText("0 harm");
  await click(table, action(desk, "applyDelivery"));
  expect(await harmOf(a, A)).toBe(2);
});

test.describe("in The Real Thing", () => {
  test.use({ game: "real-thing" });

  test("a friend can step in front of the Narrator's hit", async ({ table }) => {
    const [narrator, b] = await join(table, 0, 2);
    await act(table, narrator, `await ${NPC}.update({ "system.damage": 2 })`);
    await click(table, action(await open(narrator, A), "takeHit"));
    await table.dice(b, 6, 5);
    await click(table, button(inLog(b, await lastMessage(b)), /Defend/).first());
    await click(table, action(inLog(b, await lastMessage(b)), "applyDelivery"));
    expect(await run(b, `return [${A}, ${B}].map(({ system }) => system.wounds.value)`)).toEqual([0, 2]);
    await expect(action(await open(narrator, A), "applyDelivery")).toHaveCount(0);
  });
});
