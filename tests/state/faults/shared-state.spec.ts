import type { Page } from "@playwright/test";
import { adjust, baseAmount, button, camaraderie, doneMarks, thePoint, undo } from "../../play/gestures.ts";
import {
  A,
  act,
  action,
  B,
  boonsOn,
  click,
  closeAll,
  expect,
  harmOf,
  inLog,
  join,
  lastMessage,
  move,
  MOVIE,
  NPC,
  oneLiner,
  open,
  run,
  setScore,
  test,
  toastsOn,
  VILLAIN,
} from "../../play/faults/field.ts";

const scores = (pages: Page[]) => Promise.all(pages.map(camaraderie));
const RAISE = '.amw-camaraderie [data-by="1"]:not([data-why])';

test("D1 points taken in the same instant all count, and every display agrees", async ({ table }) => {
  const pages = await join(table, 0, 1, 2);
  const [director, ...players] = pages;
  const { scheduler } = table.host;
  const race = async (more: (() => Promise<unknown>)[]) => {
    await setScore(table, director, 0);
    const points = [];
    for (const player of players) points.push(thePoint(inLog(player, await oneLiner(table, player))));
    // Held, so that no client can have heard of another's write before it sends its own.
    scheduler.hold({ action: "update" });
    await Promise.all([...points.map((point) => point.click()), ...more.map((press) => press())]);
    await scheduler.waitForHeld(2 + more.length);
    scheduler.release(...scheduler.held.toReversed());
    await table.settled();
    return scores(pages);
  };

  expect(await race([])).toEqual([2, 2, 2]);
  for (const page of pages) await open(page, MOVIE);
  for (const player of players) {
    await run(player, "await game.user.character.sheet.render(true)");
    await expect(player.locator(".amw-movie output")).toHaveText("+2");
  }
  expect(await race([() => director.locator(RAISE).click()])).toEqual([3, 3, 3]);
  for (const page of pages) await expect(page.locator(".amw-movie output")).toHaveText("+3");
  for (const player of players) await expect(player.locator(".amw-ticket b")).toHaveText("+3");

  scheduler.delay(300);
  const both = `await Promise.all(["xp", "harm", "ticks"].map((counter) => ${A}.adjust(counter, 1, { why: "byHand" })))`;
  const ticks = await director.evaluate<number>(`${A}.system.ticks`);
  await Promise.all([run(director, both), run(players[0], both)]);
  await table.settled();
  for (const page of pages) {
    expect(await page.evaluate(`${A}.snapshot.state.counters`)).toMatchObject({
      xp: 2,
      harm: 2,
      ticks: ticks + 2,
    });
  }
});

test("D2 an undo reverses only what really changed", async ({ table }) => {
  const [director, a, b] = await join(table, 0, 1, 2);
  await setScore(table, director, 3);
  let card = inLog(a, await oneLiner(table, a));
  await click(table, thePoint(card));
  expect(await camaraderie(b)).toBe(3);
  await undo(card);
  await table.settled();
  expect(await camaraderie(b)).toBe(3);

  await setScore(table, director, 0);
  card = inLog(a, await oneLiner(table, a));
  await click(table, thePoint(card));
  await click(table, thePoint(inLog(b, await oneLiner(table, b))));
  await undo(card);
  await table.settled();
  expect(await camaraderie(b)).toBe(1);

  await act(table, director, `await ${VILLAIN}.update({ "system.harm.value": 4 })`);
  const id = await move(table, a, A, "violence");
  await (await baseAmount(inLog(a, id))).fill("3");
  await a.keyboard.press("Tab");
  const hit = inLog(director, id).locator(".amw-hit");
  await expect(hit.locator(".amw-hit-total")).toHaveText(/^3 harm/i);
  await click(table, button(hit, "Apply"));
  expect(await harmOf(a, VILLAIN)).toBe(5);
  await adjust(inLog(director, id));
  await button(hit, "Undo").evaluate((it: HTMLElement) => [it.click(), it.click()]);
  await table.settled();
  expect(await harmOf(a, VILLAIN)).toBe(4);
});

test("D3 with no Director, what can land does, and the rest shows as waiting", async ({ table }) => {
  const [a] = await join(table, 1);
  await click(table, thePoint(inLog(a, await oneLiner(table, a))));
  expect(await camaraderie(a)).toBe(1);
  const blow = await move(table, a, A, "violence");
  await expect(inLog(a, blow).locator(".amw-hit")).toContainText("Waiting");
  expect(await harmOf(a, VILLAIN)).toBe(0);

  for (const when of ["before", "after"] as const) {
    await setScore(table, a, 0);
    const card = inLog(a, await oneLiner(table, a));
    table.host.scheduler.drop(when, { action: "update" });
    await thePoint(card).click();
    await expect(a.locator("#stand-in-banner")).toContainText("Disconnected");
    await table.reload(a);
    if (when === "before") await click(table, thePoint(card));
    await expect(thePoint(card)).toHaveCount(0);
    expect(await camaraderie(a), when).toBe(1);
  }

  const [director] = await join(table, 0);
  const desk = await open(director, MOVIE);
  await click(table, button(desk.locator(".amw-waiting"), "Apply"));
  expect(await harmOf(a, VILLAIN)).toBeGreaterThan(0);

  await act(table, director, `await ${MOVIE}.update({ "ownership.default": 2 })`);
  const card = inLog(a, await oneLiner(table, a));
  await click(table, thePoint(card));
  expect(await camaraderie(a)).toBe(1);
  await expect(card).toContainText("Waiting");
  await expect(doneMarks(card)).toHaveCount(0);
  await click(table, button(desk.locator(".amw-waiting"), "Apply"));
  expect(await camaraderie(a)).toBe(2);
  await expect(card).not.toContainText("Waiting");
});

test("D4 two GMs double nothing, and nothing needs the first", async ({ table }) => {
  table.addUser("Assistant", "ASSISTANT");
  const [director, a, b] = await join(table, 0, 1, 2);
  const assistant = await table.join("Assistant");
  const take = async (page: Page, actor: string) => {
    await setScore(table, assistant, 0);
    const card = inLog(page, await oneLiner(table, page, actor));
    table.host.scheduler.clearLog();
    await click(table, thePoint(card));
    expect(await scores([assistant, b])).toEqual([1, 1]);
    expect(table.host.scheduler.writes).toHaveLength(1);
  };
  await take(a, A);
  await take(director, A);
  await take(assistant, B);

  await act(table, assistant, 'await Actor.implementation.create({ type: "star", name: "New" })');
  const basics = await a.evaluate<string[]>(
    'game.packs.get("amw-first-blood.basic-moves").index.map(({ name }) => name)',
  );
  const moves = await a.evaluate<string[]>('game.actors.getName("New").items.map(({ name }) => name)');
  expect(moves.toSorted()).toEqual(basics.toSorted());

  await table.leave(director);
  await take(b, B);
  await expect(
    (await open(b, MOVIE, "bonds")).locator(".amw-history li", { hasText: "One Liner" }),
  ).toHaveCount(4);
});

test("D5 one user in two tabs counts once", async ({ table }) => {
  const [director] = await join(table, 0);
  const [again, a] = await join(table, 0, 1);
  const [second] = await join(table, 1);
  await click(table, thePoint(inLog(a, await oneLiner(table, a))));
  expect(await scores([director, again])).toEqual([1, 1]);

  const inBothTabs = async (id: string, name: RegExp) => {
    table.host.scheduler.hold();
    await Promise.all([a, second].map((tab) => button(inLog(tab, id), name).click()));
    await table.host.scheduler.waitForHeld(2);
    table.host.scheduler.release();
    await table.settled();
  };
  await inBothTabs(await oneLiner(table, a), /\+1 Camaraderie/);
  expect(await scores([director, again, a, second])).toEqual([2, 2, 2, 2]);
  // Foundry tells the slower tab that the item is already there.
  table.expectFault(/The _id \S+ already exists/);
  await inBothTabs(await move(table, a, A, "camaraderie-move"), /new weapon/);
  expect(await again.evaluate(`${A}.items.filter(({ name }) => /new weapon/.test(name)).length`)).toBe(1);
  expect(table.host.world.collection("ChatMessage").size).toBe(3);
});

test("D6 a double click counts once, and three presses of a stepper count three", async ({ table }) => {
  const [director, a] = await join(table, 0, 1);
  const card = inLog(a, await oneLiner(table, a));
  let sheet = await open(a, A);
  const [xp, bond] = [button(sheet, "XP 1"), sheet.locator('[data-move="camaraderie-move"]')];
  await table.dice(a, 6, 6, 6, 6);
  table.host.scheduler.delay(300);
  await thePoint(card).dblclick();
  await xp.dblclick();
  // Two separate clicks, both before the first has been answered.
  await bond.evaluate((control: HTMLElement) => [control.click(), control.click()]);
  await expect(bond).toHaveAttribute("aria-busy", "true");
  await table.settled();
  expect(await toastsOn(a)).toEqual([]);
  await table.reload(a);
  sheet = await open(a, A);
  await expect(thePoint(card)).toHaveCount(0);
  await expect(doneMarks(card).first()).toBeVisible();
  await expect(xp).toHaveAttribute("aria-pressed", "true");
  await expect(sheet.locator('li[data-slug="camaraderie-move"]')).toContainText("already been used");
  await click(table, bond);
  expect(table.host.world.collection("ChatMessage").size).toBe(2);
  expect([await a.evaluate(`${A}.system.xp`), await camaraderie(a)]).toEqual([1, 0]);

  await (await open(director, MOVIE)).locator(RAISE).click({ clickCount: 3 });
  await expect.poll(() => camaraderie(a), { timeout: 20_000 }).toBe(3);
});

test("D7 the actor, the card and the target are three separate rights", async ({ table }) => {
  const pages = await join(table, 0, 1, 2);
  const [director, a, b] = pages;
  const id = await oneLiner(table, director, A);
  await expect(inLog(b, id)).toContainText("+1 Camaraderie");
  await expect(inLog(b, id).getByRole("button")).toHaveAccessibleName("Show the whole card");
  await click(table, thePoint(inLog(a, id)));
  for (const page of pages) await expect(doneMarks(inLog(page, id)).first()).toBeVisible();
  expect(await scores(pages)).toEqual([1, 1, 1]);

  const stunt = await move(table, a, A, "stunts");
  await click(table, button(inLog(a, stunt), /Eddie Quip/));
  await expect(inLog(a, stunt).locator(".amw-delivery")).toContainText("Waiting");
  table.host.scheduler.hold({ action: "update" });
  await Promise.all([b, director].map((page) => action(inLog(page, stunt), "applyDelivery").click()));
  await table.host.scheduler.waitForHeld(2);
  table.host.scheduler.release();
  await table.settled();
  expect([await boonsOn(a, A), await boonsOn(a, B)]).toEqual([[], [1]]);
  expect(await Promise.all(pages.map(toastsOn))).toEqual([[], [], []]);
});

test("D14 unlinked tokens are harmed one at a time, and a star's tokens are all the star @both-generations", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await act(
    table,
    director,
    `
    const mook = await Actor.implementation.create({ type: "extra", name: "Mook", system: { harm: { max: 9 } } });
    for (const actor of [mook, mook, mook, ${A}]) await standIn.placeToken(actor);
    await standIn.placeToken(${A}, await Scene.create({ name: "Elsewhere" }));`,
  );
  const tokens = director.locator("#scene .token");
  const harms = () =>
    director.evaluate(`[game.actors.getName("Mook"), ...game.scenes.active.tokens.contents
    .slice(0, 3).map(({ actor }) => actor)].map(({ system }) => system.harm.value)`);
  const posted = [];
  await tokens.nth(1).locator("[data-token=open]").click();
  for (let count = 0; count < 2; count += 1) {
    await click(table, action(director.locator(".application"), "takeHit"));
    posted.push(action(inLog(director, await lastMessage(director)), "applyDelivery"));
  }
  await closeAll(director);
  await tokens.first().locator("[data-token=select]").click();
  await click(table, posted[0]);
  expect(await harms()).toEqual([0, 0, 2, 0]);
  await director.getByLabel("Viewed scene").selectOption({ label: "Elsewhere" });
  await click(table, posted[1]);
  expect(await harms()).toEqual([0, 0, 4, 0]);

  await tokens.locator("[data-token=open]").click();
  await click(table, button(director.locator(".amw-star"), "XP 1"));
  expect(
    await director.evaluate("game.scenes.map(({ tokens }) => tokens.contents.at(-1).actor.system.xp)"),
  ).toEqual([1, 1]);
});

test.describe("in The Real Thing", () => {
  test.use({ game: "real-thing" });

  test("D3 and D5 a hit waits for the Narrator, and lands once from two tabs", async ({ table }) => {
    const [a] = await join(table, 1);
    const id = await move(table, a, A, "fight");
    await expect(inLog(a, id).locator(".amw-hit")).toContainText("Waiting");
    const tabs = [...(await join(table, 0)), ...(await join(table, 0))];
    table.host.scheduler.hold({ action: "update" });
    await Promise.all(tabs.map((tab) => action(inLog(tab, id), "applyDelivery").click()));
    await table.host.scheduler.waitForHeld(2);
    table.host.scheduler.release();
    await expect(doneMarks(inLog(a, id).locator(".amw-hit"))).toHaveCount(1);
    expect(await a.evaluate(`${NPC}.system.wounds.value`)).toBe(1);
  });
});
