import type { Locator, Page } from "@playwright/test";
import { button, camaraderie, cards, doneMarks, roll, thePoint } from "../../play/gestures.ts";
import {
  A,
  act,
  action,
  boonsOn,
  click,
  closeAll,
  drop,
  expect,
  fromPack,
  inLog,
  join,
  move,
  MOVIE,
  oneLiner,
  open,
  run,
  setMode,
  setScore,
  showTab,
  test,
  toastsOn,
  type,
} from "../../play/faults/field.ts";

const terms = (card: Locator) => card.locator(".amw-result .amw-terms b").allTextContents();
const total = (card: Locator) => card.locator(".amw-total");

test("D9 a forward is spent by the next roll, and by nothing else", async ({ table }) => {
  const [a] = await join(table, 1);
  const sheet = await open(a, A);
  const read = () => roll(table, a, "getting-what-you-want", [3, 3]);
  const plain = await terms(await read());
  await click(table, button(sheet, "+1 forward"));
  expect(await terms(await read())).toEqual([...plain, "+1"]);
  expect(await boonsOn(a, A)).toEqual([]);

  await click(table, button(sheet, "+1 forward"));
  await click(table, button(sheet, "−1 scene"));
  const row = sheet.locator('li[data-slug="stunts"]');
  await row.locator("summary").click();
  await row.getByLabel("Modifier").fill("two");
  await click(table, action(row, "rollWith"));
  expect(await toastsOn(a)).toEqual(["“two” is not a whole number in range."]);
  await click(table, action(row, "showMove"));
  await expect(cards(a).last().locator(".amw-tier")).toHaveText(["10+", "7–9", "6−"]);
  await row.locator("summary").click();
  expect(await boonsOn(a, A)).toEqual([1, -1]);
  expect(await terms(await read())).toEqual([...plain, "+1", "−1"]);
  expect(await terms(await read())).toEqual([...plain, "−1"]);

  await click(table, action(sheet, "clearEffect"));
  await click(table, button(sheet, "+1 forward"));
  const stunt = await roll(table, a, "stunts", [4, 3], "muscles");
  await expect(stunt.locator(".amw-terms")).toContainText("+1 forward");
  await click(table, button(stunt, /Dolph Granite/));
  expect(await boonsOn(a, A)).toEqual([1]);
});

test("D10 typed numbers add up, and zero is a number", async ({ table }) => {
  const [a] = await join(table, 1);
  const sheet = await open(a, A);
  const row = sheet.locator('li[data-slug="violence"]');
  const card = a.locator("#chat .amw-card").last();
  await row.locator("summary").click();
  for (const [typed, sum] of [
    ["1", "5"],
    ["+1", "5"],
    ["-1", "3"],
  ]) {
    await table.dice(a, 1, 1);
    await row.getByLabel("Modifier").fill(typed);
    await click(table, action(row, "rollWith"));
    await expect(total(card)).toHaveText(sum);
    expect(await a.evaluate("String(game.messages.contents.at(-1).rolls[0].total)")).toBe(sum);
  }
  await act(
    table,
    a,
    `await ${A}.createEmbeddedDocuments("Item", [{ type: "move", name: "Bad Knee",
    system: { traits: [{ kind: "bonus", amount: -1 }] } }])`,
  );
  await oneLiner(table, a);
  expect(await terms(card)).toEqual(["+0", "−1"]);
  await expect(total(card)).toHaveText("10");
  expect(await a.evaluate("game.messages.contents.at(-1).rolls[0].formula")).toBe("2d6 - 1");

  for (const xp of [1, 0]) {
    await click(table, button(sheet, "XP 1"));
    expect(await a.evaluate(`${A}.system.xp`)).toBe(xp);
  }
  for (const ticks of [12, 0]) {
    await type(table, sheet.locator('[data-counter="ticks"] input'), String(ticks));
    expect(await a.evaluate(`${A}.system.ticks`)).toBe(ticks);
  }
});

test("D11 a move's bonus to a stat is never saved as the stat", async ({ table }) => {
  const [a] = await join(table, 1);
  await act(table, a, `await ${A}.update({ "system.stats.muscles": 1 })`);
  let sheet = await open(a, A);
  await drop(table, sheet, fromPack("moves", "The greatest feeling"));
  const muscles = async () => [
    await sheet.locator('.amw-stats [data-stat="muscles"] dd').textContent(),
    await a.evaluate(`${A}._source.system.stats.muscles`),
  ];
  for (const name of ["one", "two", "three"]) {
    sheet = await open(a, A, "career");
    await sheet.getByLabel("Name", { exact: true }).fill(name);
    await click(table, button(sheet, "Close window"));
    expect(await a.evaluate(`${A}.name`)).toBe(name);
    sheet = await open(a, A);
    expect(await muscles()).toEqual(["+2★", 1]);
  }
  await showTab(sheet, "play");
  const row = sheet.locator('li[data-slug^="the-greatest"]');
  await row.locator("summary").click();
  await action(row, "deleteItem").click();
  await click(table, a.locator("dialog [data-action=yes]"));
  expect(await muscles()).toEqual(["+1★", 1]);
});

test("D13 one build stores the same on V13 and V14", async ({ table }) => {
  const [director, a] = await join(table, 0, 1);
  const made = await run(
    director,
    `
    const types = [];
    for (const Class of [Actor, Item]) for (const type of game.documentTypes[Class.documentName]) {
      const { sheet, type: stored } = await Class.implementation.create({ type, name: type });
      await sheet.render(true);
      await sheet.close();
      types.push(stored);
    }
    await game.settings.set("core", "permissions", { ACTOR_CREATE: [1, 2, 3, 4] });
    return types.toSorted().join(" ")`,
  );
  expect(made).toBe("character extra gear move movie npc playbook role script star villain");

  await setMode(table, a, "Blind");
  const id = await oneLiner(table, a);
  const whisper = [table.host.world.userNamed("Director")?._id];
  expect(table.host.world.collection("ChatMessage").get(id)).toMatchObject({
    type: "card",
    blind: true,
    whisper,
  });
  await click(table, thePoint(inLog(director, id)));
  expect(await camaraderie(a)).toBe(1);

  const seats = () => director.evaluate<string[]>(`${MOVIE}.system.stars.map(({ id }) => id)`);
  const before = await seats();
  await click(table, action(await open(director, MOVIE, "casting"), "unseat").last());
  await table.reload(director);
  expect(await seats()).toEqual(before.slice(0, -1));

  const own = await run(
    a,
    `const star = await Actor.implementation.create({ type: "star", name: "Mine" });
    return [star.isOwner, star.prototypeToken.actorLink, star.items.size]`,
  );
  expect(own).toEqual([
    true,
    true,
    await a.evaluate('game.packs.get("amw-first-blood.basic-moves").index.size'),
  ]);
});

test("D21 every copy of a card is the same card @screen", async ({ table }) => {
  const [a] = await join(table, 1);
  // Foundry floats cards only while its chat is out of sight. These float beside an open one, where the strip is.
  await act(table, a, 'await game.settings.set(game.system.id, "showStrip", false)');
  await act(table, a, "(await ui.chat.renderPopout()).setPosition({ left: 0 })");
  for (const place of [0, 1, 2, 3]) {
    await setScore(table, a, 0);
    const id = await oneLiner(table, a);
    await act(
      table,
      a,
      `const message = game.messages.get("${id}");
      (await ui.chat.renderPopout(message)).setPosition({ left: 320 });
      ui.chat.notify(message)`,
    );
    const copies = ["#chat", "#chat-popout", `#chat-popout-${id}`, "#chat-notifications"].map((root) =>
      a.locator(`${root} .amw-card[data-message="${id}"]`),
    );
    table.host.scheduler.clearLog();
    await click(table, thePoint(copies[place]));
    expect([await camaraderie(a), table.host.scheduler.writes.length]).toEqual([1, 1]);
    const looks = [];
    for (const copy of copies) {
      await expect(doneMarks(copy.locator(".amw-picks"))).toHaveCount(1);
      looks.push(
        await copy.evaluate((card) => {
          const { color, backgroundColor, font } = getComputedStyle(card);
          return [card.innerHTML, color, backgroundColor, font];
        }),
      );
    }
    expect(looks).toEqual(copies.map(() => looks[0]));
    await a.locator(`#chat-popout-${id}`).getByLabel("Close window").click();
  }
});

test("D21 a sheet asks its questions in its own browser window @both-generations @screen", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await move(table, director, A, "camaraderie-move");
  const sheet = await open(director, A);
  let own: Page = director;
  if (table.generation >= 14)
    [own] = await Promise.all([director.waitForEvent("popup"), sheet.getByLabel("Detach window").click()]);
  await table.dice(director, 1, 1);
  await own.locator('[data-move="camaraderie-move"]').click();
  await expect(own.locator("dialog")).toContainText("Allow it anyway?");
  await click(table, own.locator("dialog [data-action=yes]"));
  await expect(director.locator("#chat .amw-card")).toHaveCount(2);
  await action(own.locator(".amw-gear"), "deleteItem").first().click();
  await click(table, own.locator("dialog [data-action=no]"));
  await click(table, button(own, "XP 1"));
  await expect(button(own, "XP 1")).toHaveAttribute("aria-pressed", "true");
  await closeAll(director);
});

test("D27 nothing runs ahead of 3D dice, and no roll needs them", async ({ table }) => {
  const pages = await join(table, 0, 1, 2);
  const [director, a, b] = pages;
  const everywhere = async (call: string) => {
    const results = await Promise.all(pages.map((page) => page.evaluate(`standIn.diceSoNice.${call}`)));
    await table.settled();
    return results;
  };
  const ticks = () => b.evaluate(`${A}.system.ticks`);
  await move(table, a, A, "stunts");
  await everywhere("install({ active: false })");
  await move(table, a, A, "stunts");
  expect(await ticks()).toBe(2);

  await everywhere("install({ active: true })");
  const waiting = (await open(director, MOVIE)).locator(".amw-waiting li");
  await click(table, button(await open(a, A), "+1 forward"));
  // The clock stands still, so that a slow machine cannot outlast the system's patience.
  for (const page of pages)
    await page.evaluate(`{ const set = setTimeout;
    window.patience = []; window.setTimeout = (call, ms) => (ms >= 10000 ? patience.push(call) * -1 : set(call, ms)); }`);
  const quick = [
    await move(table, a, A, "violence", [6, 5]),
    await move(table, a, A, "killer-one-liner", [6, 6]),
  ];
  expect([await ticks(), await waiting.count()]).toEqual([2, 0]);
  for (const page of pages) await expect(inLog(page, quick[0])).toBeHidden();
  await everywhere("land()");
  expect([await ticks(), await waiting.count()]).toEqual([3, 1]);
  for (const page of pages) for (const id of quick) await expect(inLog(page, id)).toBeVisible();
  expect(await terms(inLog(b, quick[0]))).toEqual(["+2", "+1"]);
  expect(await terms(inLog(b, quick[1]))).toEqual(["+0"]);

  await click(table, thePoint(inLog(a, quick[1])));
  await setMode(table, a, "Blind");
  await move(table, a, A, "stunts", [1, 2]);
  const seen = [
    [6, 5],
    [6, 6],
  ];
  expect(await everywhere("thrown")).toEqual([[...seen, [1, 2]], seen, seen]);

  await setMode(table, a, "Public");
  await move(table, a, A, "stunts");
  expect(await ticks()).toBe(3);
  await act(table, a, "for (const giveUp of patience) giveUp()");
  expect(await ticks(), "after dice that never land").toBe(4);
});
