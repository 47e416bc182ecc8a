import type { Locator, Page } from "@playwright/test";
import {
  A,
  act,
  action,
  B,
  click,
  expect,
  grant,
  inLog,
  join,
  lastMessage,
  move,
  MOVIE,
  oneLiner,
  run,
  test,
  VILLAIN,
} from "../play/faults/field.ts";
import { adjust, baseAmount, button, cardOn, strike, thePoint, undo } from "../play/gestures.ts";

/** Reading a card begins with its message's speaker, which nothing else asks for once the message is drawn. */
const COUNT_READINGS = `window.readings = new Set();
  for (const message of game.messages) {
    const { speaker } = message;
    Object.defineProperty(message, "speaker", { get: () => (readings.add(message.id), speaker), configurable: true });
  }`;

test("a write has no folded card of a final scene read again, unless it touches that card", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const ids = await run<string[]>(
    director,
    `const ids = [];
    const roll = async (star, slug) => {
      standIn.queueDice([1, 1]);
      ids.push((await game.system.api.roll(star, slug)).id);
    };
    for (let round = 0; round < 4; round += 1) for (const star of [${A}, ${B}]) await roll(star, "read-a-situation");
    await game.system.api.cut();
    for (const star of [${A}, ${B}]) await roll(star, "read-a-situation");
    return ids;`,
  );
  await table.settled();
  await run(director, COUNT_READINGS);
  const readBy = async (write: () => Promise<unknown>) => {
    await run(director, "readings.clear()");
    await write();
    await table.settled();
    return run<string[]>(director, "return [...readings]").then((read) => new Set(read));
  };
  const latest = ids.slice(-2);
  for (const write of [`${A}.adjust("xp", 1)`, `${MOVIE}.adjustCamaraderie(1)`])
    expect(await readBy(() => run(director, `await ${write}`)), write).toEqual(new Set(latest));
  const renaming = `await ${B}.items.find(({ type }) => type === "role").update({ name: "Doyle" })`;
  expect(await readBy(() => run(director, renaming))).toContain(ids[1]);
});

/** What each card in the log shows, and what it would show if it were drawn now for the first time. */
const drawnAndFresh = (page: Page) =>
  run<[string[], string[]]>(
    page,
    `const shown = (card) => [card, ...card.querySelectorAll("*")]
      .map(({ classList, dataset, childNodes }) =>
        [...classList, dataset.action, ...[...childNodes].map((node) => node.nodeValue?.trim())].filter(Boolean).join(" "))
      .filter(Boolean).join("|");
    const drawn = [...document.querySelectorAll("#chat .amw-card")];
    const fresh = await Promise.all(drawn.map(({ dataset }) => game.messages.get(dataset.message).renderHTML()));
    return [drawn.map(shown), fresh.map((message) => shown(message.querySelector(".amw-card")))];`,
  );

test("an old card is repainted whenever something that it shows changes", async ({ table }) => {
  // The Director acts, and Player 1, who owns these cards, watches.
  const [director, player] = await join(table, 0, 1);
  const card = async (slug: string, dice = [6, 6], actor = A) =>
    inLog(director, await move(table, director, actor, slug, dice));
  // What a Director gives lands at once, so the offers that are to wait come from the player.
  const asPlayer = (message: Locator) => cardOn(player, message.locator(".amw-card"));
  const line = inLog(director, await oneLiner(table, director, A));
  const [blow, love, emote] = [await card("violence"), await card("love-scene"), await card("emote")];
  await click(table, button(await asPlayer(emote), /Eddie Quip/));
  const stunt = await card("stunts");
  const lover = love.getByLabel("With whom?");
  await lover.fill("Eddie Quip");
  await lover.press("Tab");
  await table.settled();
  const [guest] = await join(table, 2);
  await click(table, button(await cardOn(guest, love.locator(".amw-card")), "Accept"));
  await click(table, button(await asPlayer(love), /Eddie Quip/));
  const trade = await card("violence", [3, 3]);
  await click(table, button(trade, /right back/));
  const blowOnA = trade.locator(".amw-hit").last();
  await card("killer-one-liner");
  await card("read-a-situation", [1, 1]);
  const newest = await lastMessage(director);
  const write = (body: string) => () => act(table, director, `await ${body}`);

  const changes: Record<string, () => Promise<unknown>> = {
    "a pick": () => thePoint(line).click(),
    "its Undo": () => undo(line, line.locator(".amw-picks")),
    "a hit's edit": () => baseAmount(blow).then((field) => field.fill("9").then(() => field.blur())),
    "new rights": () => act(table, director, grant(VILLAIN, 1, 3)),
    "a receipt on another actor": () => action(blow, "applyDelivery").click(),
    "the Villain's death": () => button(blow, "Finish the Villain").click(),
    "a pick that changes a landed hit": () => button(blow, /terrible blow/).click(),
    "a hit that lands on a player": () => action(blowOnA, "applyDelivery").click(),
    "an offer that is dismissed": () => action(emote, "dismissDelivery").click(),
    "an offer that lapses": write("game.system.api.cut()"),
    "a strike": () => strike(stunt),
    "a line": () =>
      line
        .locator(".amw-say")
        .fill("Stick around")
        .then(() => director.keyboard.press("Tab")),
    "the scene's becoming final": async () => {
      await card("read-a-situation", [1, 1], B);
      await button(line, /forward/).click();
    },
    "a castmate's name": write(`${B}.items.find(({ type }) => type === "role").update({ name: "Doyle" })`),
    "a lover's change of mind": async () =>
      button(await cardOn(guest, love.locator(".amw-card")), "No thanks").click(),
    "the latest card's deletion": write(`game.messages.get("${newest}").delete()`),
    "a victim's deletion": async () => {
      await adjust(trade);
      await click(table, action(trade.locator(".amw-hit").first(), "applyDelivery"));
      await act(table, director, `await ${VILLAIN}.delete()`);
    },
  };
  let [before] = await drawnAndFresh(player);
  for (const [name, change] of Object.entries(changes)) {
    await change();
    await table.settled();
    const [drawn, fresh] = await drawnAndFresh(player);
    expect.soft(drawn, name).toEqual(fresh);
    expect.soft(drawn.slice(0, 7), `${name} shows on an old card`).not.toEqual(before.slice(0, 7));
    before = drawn;
  }
});
