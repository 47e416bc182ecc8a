import type { Page } from "@playwright/test";
import { A, act, click, expect, join, move, MOVIE, test } from "../../play/faults/field.ts";
import { button, stripOn } from "../../play/gestures.ts";

const standBy = (page: Page) => page.locator("#amw-stand-by");
const timeOut = (page: Page) => button(stripOn(page), "Time out");

/** Notes all that the page sends from now on. */
const TAP = `window.sent = []; const { emit } = game.socket;
  game.socket.emit = (channel, message) => { sent.push(message); emit(channel, message); };`;

for (const game of ["amw", "real-thing"] as const) {
  test.describe(game, () => {
    test.use({ game });

    test("Time out reaches every page, and nothing stored or drawn names its sender", async ({ table }) => {
      const pages = await join(table, 0, 1, 2, 2);
      const [, sender, other] = pages;
      await act(table, sender, TAP);
      await click(table, button(stripOn(sender), "Hide the strip"));
      const stored = JSON.stringify(table.host.world.snapshot());
      const drawnOn = (page: Page) =>
        page.evaluate(
          `[...document.body.children].filter(({ id }) => id !== "amw-stand-by").map((each) => each.outerHTML)`,
        );
      const before = await Promise.all(pages.map(drawnOn));

      await click(table, timeOut(sender));
      for (const page of pages) await expect(standBy(page)).toContainText("Please stand by");
      expect(await standBy(other).innerHTML()).toBe(await standBy(sender).innerHTML());
      for (const page of pages) await expect(standBy(page)).not.toContainText("Player");
      expect(await Promise.all(pages.map(drawnOn))).toEqual(before);
      expect(JSON.stringify(table.host.world.snapshot())).toBe(stored);
      expect(await sender.evaluate("sent")).toEqual([{ kind: "timeOut", ids: [expect.any(String)] }]);
      expect(await sender.evaluate("JSON.stringify(sent).includes(game.user.id)")).toBe(false);

      // Repeats do not pile up, so one press by anyone ends them all.
      await click(table, timeOut(sender));
      await click(table, timeOut(pages[0]));
      for (const page of pages) await expect(standBy(page)).toHaveCount(1);
      await click(table, button(standBy(other), "Go on"));
      for (const page of pages) await expect(standBy(page)).toHaveCount(0);
    });
  });
}

test("it needs no Director, and a page that loads during it stands by too", async ({ table }) => {
  const [sender, other] = await join(table, 1, 2);
  await click(table, timeOut(sender));
  await table.reload(sender);
  const [late] = await join(table, 3);
  for (const page of [sender, other, late]) await expect(standBy(page)).toHaveCount(1);
  await click(table, button(standBy(late), "Go on"));
  await table.reload(other);
  for (const page of [sender, other, late]) await expect(standBy(page)).toHaveCount(0);
});

test("a message that comes late or makes no sense neither ends a Time out nor revives one", async ({
  table,
}) => {
  const [sender, other] = await join(table, 1, 2);
  const send = (messages: string) =>
    act(
      table,
      sender,
      `for (const message of ${messages}) game.socket.emit("system.amw-first-blood", message)`,
    );
  await act(table, sender, TAP);
  await click(table, timeOut(sender));
  await click(table, button(standBy(sender), "Go on"));
  await send(`[sent[0], null, "timeOut", { kind: "timeOut" }, { kind: "lines", text: 7 }]`);
  await expect(standBy(other)).toHaveCount(0);
  await click(table, timeOut(sender));
  await send("[sent[1]]");
  await expect(standBy(other)).toHaveCount(1);
});

test("it takes down a title card, and none is shown until the table goes on", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  const titleCard = player.locator(".amw-title-card");
  await act(table, director, `await ${MOVIE}.update({ "system.act": 2 })`);
  await expect(titleCard).toHaveCount(1);
  await click(table, timeOut(director));
  expect(await titleCard.count()).toBe(0);
  await act(table, director, `await ${MOVIE}.update({ "system.act": 3 })`);
  expect(await titleCard.count()).toBe(0);

  const countBeats = `window.beats = 0; const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) { beats += 1; return animate.apply(this, args); };`;
  await act(table, player, countBeats);
  await move(table, player, A, "emote");
  expect(await player.evaluate("beats")).toBe(0);
  await click(table, button(standBy(player), "Go on"));
  await move(table, player, A, "emote");
  expect(await player.evaluate("beats")).toBeGreaterThan(0);
});

test("a half-typed line outlasts someone else's Go on, and is gone once it is sent", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  const field = standBy(player).locator("[data-one-off=lines]");
  async function goOnAndStopAgain() {
    await click(table, button(standBy(director), "Go on"));
    await expect(standBy(player)).toHaveCount(0);
    await click(table, timeOut(player));
    await standBy(player).locator("summary").click();
  }
  await click(table, timeOut(player));
  await standBy(player).locator("summary").click();
  await field.fill("Harm to dogs");
  await goOnAndStopAgain();
  await expect(field).toHaveValue("Harm to dogs");

  await click(table, standBy(player).locator("[data-kind=lines] [data-action=sendBoundary]"));
  await expect(standBy(director).locator("[data-kind=lines] li")).toContainText("Harm to dogs");
  await goOnAndStopAgain();
  await expect(field).toHaveValue("");
});
