import type { Page } from "@playwright/test";
import { aCard, type CardInput } from "../../../src/engine/cards/card.ts";
import { endMenu } from "../../play/folds.ts";
import { button, camaraderie, doneMarks, thePoint } from "../../play/gestures.ts";
import type { Table } from "../../play/table.ts";
import {
  A,
  act,
  action,
  B,
  boonsOn,
  click,
  expect,
  harmOf,
  inLog,
  join,
  move,
  MOVIE,
  oneLiner,
  open,
  run,
  showTab,
  test,
  VILLAIN,
} from "../../play/faults/field.ts";

// Player 2 writes messages and ledgers by hand, as anyone can from the browser's console.

const uuidOf = (page: Page, actor: string) => page.evaluate<string>(`${actor}.uuid`);

const step = (...effects: NonNullable<CardInput["steps"]>[number]["effects"] & object) => ({
  source: { name: "", slug: "" },
  effects,
});

async function write(table: Table, page: Page, card: unknown): Promise<string> {
  const id = await run<string>(
    page,
    `return (await ChatMessage.create({ type: "card", system: { card: ${JSON.stringify(card)} } })).id`,
  );
  await table.settled();
  return id;
}

/** A card for B that passes every check that its author can compute. */
async function forge(table: Table, page: Page, claims: Partial<CardInput>): Promise<string> {
  const [actor, movie] = [await uuidOf(page, B), await uuidOf(page, MOVIE)];
  const key = await page.evaluate<string>("foundry.utils.randomID()");
  return write(
    table,
    page,
    aCard({ key, actor, actorName: "Eddie", movieIndex: 0, production: movie, title: "Emote", ...claims }),
  );
}

const storedCard = (table: Table, id: string) =>
  table.host.world.collection("ChatMessage").get(id)?.system.card;

async function isInert(director: Page, id: string, notice: string): Promise<void> {
  await expect(inLog(director, id)).toContainText(notice);
  await expect(inLog(director, id).locator(".amw-card :is(button, input, select)")).toHaveCount(0);
}

test("a card in doubt has no buttons, is on no list and is not paid at the wrap", async ({ table }) => {
  const [director, cheat] = await join(table, 0, 2);
  const honest = await oneLiner(table, director, A);
  await click(table, thePoint(inLog(director, honest)));
  const stolen = storedCard(table, honest);
  await isInert(
    director,
    await write(table, cheat, stolen),
    "Player 2 posted it, and does not own Dolph Granite",
  );
  const own = storedCard(table, await oneLiner(table, cheat));
  await isInert(director, await write(table, cheat, own), "a copy of another card");

  const fine = step({ kind: "count", counter: "xp", amount: 3 });
  await isInert(director, await forge(table, cheat, { actor: stolen.actor, steps: [fine] }), "does not own");
  for (const dice of [
    [1, 1],
    [9, 9],
    [4, 4, 4],
  ]) {
    const roll = { stat: "drama" as const, dice, tier: "strong" as const, forcedBy: "" };
    const id = await forge(table, cheat, { roll, steps: [fine] });
    await isInert(director, id, "does not follow from its dice");
    await expect(inLog(director, id).locator("[data-tier]")).toHaveCount(0);
  }

  const blow = await move(table, cheat, B, "violence");
  await click(table, action(inLog(director, blow), "applyDelivery"));
  await act(
    table,
    cheat,
    `await game.messages.get("${blow}").update({ "system.card.steps": ${JSON.stringify(aCard({ ...stolen, steps: [fine] }).steps)} })`,
  );
  // What a card has sent is read from the ledger, so rewriting its message offers nobody anything.
  await expect(doneMarks(inLog(director, blow).locator(".amw-hit"))).toHaveCount(1);
  await expect(action(inLog(director, blow), "applyDelivery")).toHaveCount(0);

  const movie = await open(director, MOVIE);
  await expect(movie.locator(".amw-waiting")).toHaveCount(0);
  await click(table, action(await endMenu(movie), "openWrap"));
  await movie.locator('[data-field="endsSession"]').uncheck();
  await click(table, action(movie, "confirmWrap"));
  // Eddie's two honest rolls win him Star Power and its 1 XP. Each forged card would have paid 3.
  expect(await director.evaluate(`[${A}.system.xp, ${B}.system.xp, ${B}.system.starPower]`)).toEqual([
    0, 1, 1,
  ]);
  expect(await camaraderie(director)).toBe(1);
});

test("whom and what a click would touch is named first, from the world and not from the card", async ({
  table,
}) => {
  const [director, cheat] = await join(table, 0, 2);
  await click(table, button(await open(cheat, B), "−1 scene"));
  const [lead, villain] = [await uuidOf(cheat, A), await uuidOf(cheat, VILLAIN)];
  const other = await run<string>(
    director,
    'return (await Actor.implementation.create({ type: "movie", name: "Last Year" })).uuid',
  );
  const claims = {
    actorName: "Nobody",
    cast: [villain],
    foes: [lead],
    cost: {
      effects: [
        { id: await cheat.evaluate<string>(`${B}.snapshot.state.effects[0].id`), source: "A lucky coin" },
      ],
      uses: [{ key: "camaraderie-move", duration: "movie" }],
      hold: "vengeance",
    },
    steps: [
      step({ kind: "status", status: "disabled", who: "others" }),
      step({ kind: "count", counter: "camaraderie" }),
      { ...step({ kind: "exhaust" }), source: { name: "Emote", slug: "stunts" } },
    ],
    lists: [{ count: 1, options: [{ ...step({ kind: "bonus", amount: -3, who: "target" }), text: "Wink" }] }],
  };
  const id = await forge(table, cheat, { ...claims, production: other });
  const card = inLog(director, id).locator(".amw-card");
  await expect(card.locator(".amw-slate")).toContainText("Det. Mickey Doyle");
  await expect(card.locator(".amw-step")).toContainText([
    "Kingpin",
    "Last Year",
    "Stunts",
    "Sgt. Rex Hammer",
  ]);
  await expect(card).not.toContainText("lucky coin");
  const row = (await open(director, MOVIE)).locator(".amw-waiting li");
  // Only a ledger can put something on the desk.
  await forge(table, cheat, claims);
  await expect(row).toHaveCount(0);
  for (const words of ["−1 on rolls", "Camaraderie Move", "Vengeance"])
    await expect(card.locator("footer")).toContainText(words);

  await click(table, button(card, "Apply all"));
  expect([await camaraderie(director), await boonsOn(director, A)]).toEqual([0, []]);
  expect(await director.evaluate('game.actors.getName("Last Year").system.camaraderie.value')).toBe(1);

  const answer = {
    answers: { victim: lead, amount: 1 },
    cast: [lead],
    steps: [step({ kind: "count", counter: "xp", who: "friend" }), step({ kind: "spare" })],
  };
  await expect(inLog(director, await forge(table, cheat, answer))).toContainText("Sgt. Rex Hammer");
});

test("an Undo in a cheat's history reaches nobody else's entries", async ({ table }) => {
  const [director, cheat] = await join(table, 0, 2);
  const honest = await oneLiner(table, director, A);
  await click(table, thePoint(inLog(director, honest)));
  await act(table, director, `await ${A}.update({ "system.harm.value": 2 })`);
  const { key } = storedCard(table, honest);
  const bait = { seq: 1, reason: "Bait", changes: [{ op: "add", counter: "xp", amount: 1 }] };
  const log = { hand: bait, [key]: bait, [`${key}-p0x1_0`]: bait };
  await act(table, cheat, `await ${B}.update({ "system.log": ${JSON.stringify(log)} })`);
  const undo = action(await open(director, B, "history"), "undoEntry");
  for (const left of [3, 2, 1]) {
    await expect(undo).toHaveCount(left);
    await click(table, undo.first());
  }
  expect([await camaraderie(director), await harmOf(director, A)]).toEqual([1, 2]);
});

test("nonsense in a ledger, a hit, a card or the Movie breaks nothing", async ({ table }) => {
  const [director, cheat] = await join(table, 0, 2);
  const blow = await move(table, cheat, B, "violence");
  const { key } = storedCard(table, blow);
  const changes = [
    7,
    [null],
    [{ op: "melt" }],
    [{ op: "add", counter: "xp", amount: "9" }],
    [{ op: "add", counter: "gold", amount: 1 }],
    [{ op: "gain" }],
    [{ op: "gain", source: "", against: "", effect: { kind: "auto", tier: "best" } }],
    [{ op: "raise", stat: {} }],
    [{ op: "end", duration: "ever" }],
  ];
  const log = {
    ...Object.fromEntries(
      changes.map((each, index) => [`bad${index}`, { seq: "x", reason: {}, by: [], changes: each }]),
    ),
    sparse: {
      seq: 1,
      changes: [{ op: "gain", source: "", against: "Scene.a.Nothing.b", effect: { kind: "bonus" } }],
    },
    [`end-scene-${"9".repeat(30)}`]: { seq: 2 },
    [`${key}-p0x0_0`]: {
      card: key,
      hits: { a: { victims: 3 } },
      offers: [null],
      guards: "all",
      hitBonuses: [{}],
    },
    loop: { seq: 3, when: { production: await uuidOf(cheat, B), scene: 0 }, posted: { title: 1 } },
  };
  await act(
    table,
    cheat,
    `await ${B}.update({ "system.log": ${JSON.stringify(log)} });
    await ${MOVIE}.update({ "system.log": ${JSON.stringify(log)} })`,
  );
  for (const card of [{}, { ...storedCard(table, blow), steps: [{ effects: [{ kind: "melt" }] }] }])
    await expect(inLog(director, await write(table, cheat, card))).toContainText("cannot be read");
  await forge(table, cheat, {
    cast: ["", "Item.x"],
    foes: ["Compendium.a.b.Actor.c"],
    production: "__proto__",
    steps: [step({ kind: "harm", who: "target" })],
  });

  await table.reload(director);
  await expect(action(inLog(director, blow), "applyDelivery")).toBeVisible();
  const sheet = await open(director, B);
  for (const tab of ["career", "history", "play"]) await showTab(sheet, tab);
  expect(await director.evaluate(`${B}.system.xp`)).toBe(0);
  const movie = await open(director, MOVIE, "bonds");
  await showTab(movie, "desk");
  for (const _ of [1, 2]) {
    await click(table, button(await open(director, A), "+1 scene"));
    await open(director, MOVIE, "desk");
    expect(await boonsOn(director, A)).toEqual([1]);
    await click(table, action(movie, "endDuration", '[data-duration="scene"]'));
    expect(await boonsOn(director, A)).toEqual([]);
  }

  // The guard on the Movie runs in the writer's own browser, so a cheat can skip it.
  await act(
    table,
    cheat,
    `CONFIG.Actor.documentClass.prototype._preUpdate = async () => {};
    await ${MOVIE}.update({ system: { phase: "wrapped", credits: { cast: [null], bestRolls: 1 }, script: { hasBracket: true }, bracket: { size: 1e9 } } })`,
  );
  await showTab(movie, "bracket");
  await showTab(movie, "credits");
  await click(table, action(movie, "takeBack"));
  expect(await director.evaluate(`${MOVIE}.system.phase`)).toBe("shooting");
});
