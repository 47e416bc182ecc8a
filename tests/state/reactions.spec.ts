// Reactions at an untidy table: late, hidden, corrected, and made by someone who is then deleted.
import type { Page } from "@playwright/test";
import {
  A,
  act,
  B,
  click,
  expect,
  fromPack,
  harmOf,
  inLog,
  join,
  move,
  MOVIE,
  open,
  run,
  setMode,
  test,
  VILLAIN,
} from "../play/faults/field.ts";
import { baseAmount, button, cardOn, sidebar, strike, undo } from "../play/gestures.ts";
import { memberOf, posted, type } from "../play/studio.ts";
import type { Table } from "../play/table.ts";

/** Teaches B to dodge, and has the Director shoot them for 2. */
async function shootB(table: Table, director: Page) {
  const dodge = `${fromPack("playbooks", "The Pugilist")}.toObject().system.moves.find(({ slug }) => slug === "duck-and-weave")`;
  await act(
    table,
    director,
    `const { name, img, ...system } = ${dodge};
    await ${B}.createEmbeddedDocuments("Item", [{ type: "move", name, system }])`,
  );
  const desk = await open(director, MOVIE, "desk");
  return { desk, hit: await posted(table, button(memberOf(desk, "Eddie Quip"), "Hit")) };
}

test("a player who applies a hit too soon can undo it and dodge", async ({ table }) => {
  const [director, b] = await join(table, 0, 2);
  const hit = await cardOn(b, (await shootB(table, director)).hit);
  await click(table, button(hit, "Apply"));
  await undo(hit);
  await table.dice(b, 6, 6);
  const dodge = await posted(table, button(hit, /^Duck and Weave/));
  await expect(dodge).toContainText("Answers “Incoming!” for Det. Mickey Doyle.");
  await click(table, button(hit, "Apply"));
  expect(await harmOf(b, B)).toBe(0);
});

for (const [dice, harm] of [
  [[6, 6], 0],
  [[3, 4], 1],
  [[1, 1], 2],
] as const) {
  test(`a private dodge on ${dice.join(" and ")} holds its hit up, and shows nothing until it is released`, async ({
    table,
  }) => {
    const [director, a, b] = await join(table, 0, 1, 2);
    const { desk, hit } = await shootB(table, director);
    await setMode(table, b, "Private to GM");
    const waiting = (await open(b, B)).locator(".amw-waiting");
    await table.dice(b, ...dice);
    await click(table, button(waiting, /^Duck and Weave/));

    const seen = await cardOn(a, hit);
    await expect(seen.locator(".amw-hit-total")).toHaveText("2 harm");
    for (const place of [seen, waiting, desk.locator(".amw-waiting")]) {
      await expect(place).toContainText("Waiting for a hidden roll");
      await expect(button(place, "Apply")).toHaveCount(0);
    }
    await click(table, button(waiting, "Release"));
    await expect(seen.locator(".amw-hit-total")).toHaveText(`${harm} harm`);
    await click(table, button(hit, "Apply"));
    expect(await harmOf(a, B)).toBe(harm);
  });
}

test("a self roll's hit reaches the Director once its player releases it, with nothing of the roll", async ({
  table,
}) => {
  const [director, a] = await join(table, 0, 1);
  const rows = (await open(director, MOVIE, "desk")).locator(".amw-waiting li");
  await setMode(table, a, "Self");
  // Bare-handed, for 1 harm.
  const card = inLog(a, await move(table, a, A, "violence", [2, 3], "muscles"));
  await expect(rows).toHaveCount(0);
  await expect(card).not.toContainText("Waiting for the Director");
  await click(table, button(card, "Apply all"));
  await expect(rows).toHaveText([/Kingpin.*1 harm\s*A private roll/s]);
  await click(table, button(rows, "Apply"));
  expect(await harmOf(director, VILLAIN)).toBe(1);
});

test.describe("in The Real Thing", () => {
  test.use({ game: "real-thing" });

  test("a defender is the hit's victim, through the Narrator's correction", async ({ table }) => {
    const [narrator, ada, ben] = await join(table, 0, 1, 2);
    const hit = await cardOn(ben, await posted(table, (await open(ada, A)).locator("[data-action=takeHit]")));
    await table.dice(ben, 6, 6);
    const defense = await posted(table, button(hit, /^Defend PC/));
    await expect(defense).toContainText("Takes the hit in a friend’s place");
    await expect(hit.locator(".amw-hit")).toHaveText([/1 Wound\s*→ Ben/]);
    await click(table, button(hit, "Apply"));
    await type(await baseAmount(await cardOn(narrator, hit)), "3");
    await expect(hit.locator(".amw-hit-total")).toHaveText("3 Wounds");
    await click(table, button(hit, "Apply"));
    expect(await run(ada, `return [${A}, ${B}].map(({ system }) => system.wounds.value)`)).toEqual([0, 3]);
  });

  test("a copy of a defender takes nothing, and a deleted defender's hit does not fall on the friend", async ({
    table,
  }) => {
    const [narrator, ada, ben] = await join(table, 0, 1, 2);
    const sheet = await open(ada, A);
    const defend = async () => {
      const hit = await posted(table, sheet.locator("[data-action=takeHit]"));
      await table.dice(ben, 6, 6);
      const defense = await posted(table, button(await cardOn(ben, hit), /^Defend PC/));
      await click(table, button(await cardOn(ben, hit), "Apply"));
      return { hit, defense };
    };
    const [kept, struck] = [await defend(), await defend()];
    await act(table, narrator, `await ${B}.clone({ name: "Copy" }, { save: true, addSource: true })`);
    await strike(struck.defense);
    await expect(struck.hit.locator(".amw-hit")).toHaveText([/→ Ada from Mara\s*Apply/]);
    await act(table, narrator, `await ${B}.delete()`);
    await expect(kept.hit.locator(".amw-hit")).toHaveAttribute("data-status", "undone");
  });

  test("the Narrator can release a self defense unseen, even after the scene and with the chat cleared", async ({
    table,
  }) => {
    const [narrator, ada, ben] = await join(table, 0, 1, 2);
    const hit = await posted(table, (await open(ada, A)).locator("[data-action=takeHit]"));
    await setMode(table, ben, "Self");
    await table.dice(ben, 6, 6);
    await click(table, button(await cardOn(ben, hit), /^Defend PC/));
    await act(
      table,
      narrator,
      "await game.system.api.cut(); await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))",
    );
    await expect(button((await open(ben, B)).locator(".amw-waiting"), "Release")).toBeVisible();

    await sidebar(narrator, "actors");
    await click(table, button(narrator, /^Narrator.s desk/));
    const rows = narrator.locator(".application .amw-waiting li");
    const hidden = rows.filter({ hasText: "Hidden reaction" });
    await expect(hidden).toHaveText(/^\s*Ben\s*Hidden reaction\s*A private roll\s*Release\s*$/);
    await click(table, button(hidden, "Release"));
    await expect(rows).toHaveText([/^\s*Ben\s*1 Wound/]);
    await expect((await open(ben, B)).locator(".amw-waiting")).toContainText("1 Wound");
  });

  test("an older card's pick says that it has lapsed when the scene ends", async ({ table }) => {
    const [narrator, ben] = await join(table, 0, 2);
    const assist = inLog(ben, await move(table, ben, B, "assist-pc", [6, 6]));
    await move(table, ben, B, "overcome", [1, 2]);
    await expect(button(assist, /Ada/)).toBeVisible();
    await act(table, narrator, "await game.system.api.cut()");
    await expect(button(assist, /Ada/)).toHaveCount(0);
    await expect(assist).toContainText("Lapsed");
  });

  test("Reroll is offered on a roll made after the Advantage was earned, and not on one before", async ({
    table,
  }) => {
    const [ada] = await join(table, 1);
    const earlier = inLog(ada, await move(table, ada, A, "overcome", [1, 2]));
    const fight = inLog(ada, await move(table, ada, A, "fight", [6, 6]));
    await click(table, button(fight, /Advantage/));
    await expect(button(earlier, /^Reroll/)).toHaveCount(0);
    const later = inLog(ada, await move(table, ada, A, "overcome", [1, 2]));
    await expect(button(later, /^Reroll/)).toHaveCount(2);
  });
});
