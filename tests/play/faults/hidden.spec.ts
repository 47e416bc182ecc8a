import type { Page } from "@playwright/test";
import { endMenu } from "../folds.ts";
import { adjust, button, camaraderie, stripOn, thePoint, toggleTray } from "../gestures.ts";
import {
  A,
  act,
  action,
  B,
  boonsOn,
  click,
  expect,
  fromPack,
  grant,
  inLog,
  join,
  lastMessage,
  move,
  MOVIE,
  NPC,
  oneLiner,
  open,
  run,
  setMode,
  test,
  VILLAIN,
} from "./field.ts";

const ticks = (page: Page) => page.evaluate<number>(`${A}.system.ticks`);

/** Who may see a roll by A: the Director, A and B. */
const MODES = {
  Public: [true, true, true],
  "Private to GM": [true, true, false],
  Blind: [true, false, false],
  Self: [false, true, false],
};

test("D12 a move's card shows to exactly those who would see a plain roll @both-generations", async ({
  table,
}) => {
  const pages = await join(table, 0, 1, 2);
  const [director, a, b] = pages;
  const [desk, tray] = [await open(director, MOVIE, "desk"), await toggleTray(table, a)];
  // What each has of a roll besides its card: a hit that waits, picks to make, and a castmate's tick.
  const waiting = () =>
    Promise.all([
      desk.locator(".amw-waiting li").count(),
      tray.locator(".amw-tray-picks").count(),
      stripOn(b)
        .locator(".amw-strip-ticks")
        .allTextContents()
        .then(([shown = "★0"]) => Number(shown.slice(1))),
    ]);
  for (const [mode, sees] of Object.entries(MODES)) {
    await setMode(table, a, mode);
    await table.dice(a, 5, 6);
    await a.getByLabel("Chat message").fill("/r 2d6");
    await a.keyboard.press("Enter");
    await table.settled();
    const plain = await lastMessage(a);
    const before = await waiting();
    const id = await move(table, a, A, "violence");
    // A card that no write follows is listed only after a short wait.
    await expect.poll(waiting).toEqual(before.map((count, seat) => count + Number(sees[seat])));
    await table.settled();
    const after = await waiting();
    for (const [seat, page] of pages.entries()) {
      await expect(inLog(page, plain).locator(".dice-total")).toHaveText(sees[seat] ? "11" : "?");
      expect(after[seat] - before[seat], `${mode}, seat ${seat}`).toBe(Number(sees[seat]));
      if (sees[seat]) await expect(inLog(page, id).locator(".amw-total")).toHaveText("13");
      else expect(await inLog(page, id).innerHTML()).toBe(await inLog(page, plain).innerHTML());
    }
  }
});

test("a hidden roll leaves nothing on a sheet, a history or the credits that an outsider can read", async ({
  table,
}) => {
  const [director, a, b] = await join(table, 0, 1, 2);
  await click(table, button(await open(a, A), "+1 forward"));
  await setMode(table, a, "Blind");
  const blind = await move(table, a, A, "violence", [6, 6]);
  expect([await ticks(a), await boonsOn(a, A)]).toEqual([0, []]);
  await click(table, button(inLog(director, blind), "Apply all"));
  expect(await ticks(a)).toBe(1);

  await setMode(table, a, "Self");
  await move(table, a, A, "violence", [6, 6]);
  await setMode(table, director, "Private to GM");
  await move(table, director, A, "violence", [6, 6]);
  expect(await ticks(a)).toBe(1);
  await setMode(table, a, "Private to GM");
  const secret = await move(table, a, A, "violence", [6, 6]);
  expect(await ticks(a), "since the strip shows a tick to everyone").toBe(1);
  await click(table, button(inLog(a, secret), "Apply all"));
  expect(await ticks(a)).toBe(2);
  await act(table, director, grant(A, 2, 2));
  await move(table, a, A, "violence", [6, 6]);
  expect(await ticks(a)).toBe(2);

  await click(table, thePoint(inLog(a, await oneLiner(table, a))));
  expect(await camaraderie(b)).toBe(1);
  const history = (await open(b, MOVIE, "bonds")).locator(".amw-history");
  await expect(history).toContainText("+1 Camaraderie");
  await expect(history).not.toContainText("Dolph");
  expect(await b.locator("#chat, .amw-panel").allTextContents()).not.toContainEqual(
    expect.stringMatching(/Violence|One Liner/),
  );
  await expect((await open(b, A, "history")).locator(".amw-history")).not.toContainText(/Violence|One Liner/);

  const movie = await open(director, MOVIE, "desk");
  await click(table, action(await endMenu(movie), "openWrap"));
  await click(table, action(movie, "confirmWrap"));
  await expect((await open(b, MOVIE)).locator(".amw-credits")).toContainText("Sgt. Rex Hammer");
  await expect(b.locator(".amw-credits")).not.toContainText(/Violence|One Liner/);
});

test("a villain's figures and moves are on no card that a player sees", async ({ table }) => {
  const [director, a, b] = await join(table, 0, 1, 2);
  await act(
    table,
    director,
    `await ${VILLAIN}.update({ system: { armor: 1, attack: 17 }});
    await ${VILLAIN}.update({ "system.log.vest": { seq: 1, changes: [{ op: "gain", source: "", against: "",
      effect: { kind: "guard", ask: "Wearing the secret vest" } }] } });
    await standIn.placeToken(${VILLAIN});
    await Actor.implementation.create({ type: "extra", name: "Sniper in the attic" });`,
  );
  const blow = await move(table, a, A, "violence");
  const hit = (page: Page, id: string) => inLog(page, id).locator(".amw-hit").last();
  const total = async (page: Page) =>
    Number.parseInt((await hit(page, blow).locator(".amw-hit-total").textContent()) ?? "");
  for (const page of [director, a]) await adjust(inLog(page, blow));
  await expect(inLog(director, blow)).toContainText("secret vest");
  for (const _ of ["waiting", "applied"]) {
    expect(await total(a)).toBe((await total(director)) + 1);
    await click(table, hit(director, blow).getByRole("button", { name: /Apply|Undo/ }));
  }
  await move(table, a, A, "stunts", [1, 1]);

  await director.locator("#scene [data-token=target]").click();
  await click(table, action(await open(director, 'game.actors.getName("Sniper in the attic")'), "takeHit"));
  await expect(hit(director, await lastMessage(director))).toContainText("17");
  for (const page of [a, b]) {
    await open(page, MOVIE, "bonds");
    expect(await page.content()).not.toMatch(/armor<|secret vest|the docks|a favor|the mayor/);
    expect(await page.locator("#chat, .amw-panel").allTextContents()).not.toContainEqual(
      expect.stringContaining("17"),
    );
  }
  await expect(inLog(a, blow)).not.toContainText("Sniper");

  // A blow at a star shows its size, since the star's player is about to mark it.
  await click(table, action(await open(director, A), "takeHit"));
  const incoming = await lastMessage(director);
  await expect(hit(a, incoming)).toContainText("+17");
  await expect(hit(b, incoming).locator(".amw-terms")).toHaveCount(0);
});

test("what the Director keeps in a hidden pack or item is offered to no player", async ({ table }) => {
  table.host.world.addPack({ name: "vault", type: "Item", ownership: { PLAYER: "LIMITED" } }, [
    { type: "script", name: "Vault Script" },
    { type: "playbook", name: "Vault Playbook", system: { text: "For later" } },
  ]);
  const [director, a] = await join(table, 0, 1);
  await act(
    table,
    director,
    `await Item.implementation.createDocuments([{ type: "script", name: "Draft Script" },
    { type: "playbook", name: "Draft Playbook" }, { type: "playbook", name: "Shared Playbook", ownership: { default: 2 } }])`,
  );
  await expect((await open(director, MOVIE, "casting")).locator(".amw-script-cards")).toContainText(
    /Draft Script.*Vault Script/s,
  );
  await expect(await open(a, MOVIE, "casting")).not.toContainText(/Draft|Vault/);
  const star = await open(a, A, "career");
  await action(star, "remake").click();
  await expect(star).toContainText("Shared Playbook");
  await expect(star).not.toContainText(/Draft|Vault/);
  await expect(
    await open(a, '(await game.packs.get("world.vault").getDocuments({ type: "playbook" }))[0]'),
  ).not.toContainText("For later");
  const script = await open(a, fromPack("scripts", "The Cop"));
  await expect(script).toContainText("Supercop");
  await expect(script).not.toContainText("Drug Kingpin");
  await expect(a.locator('[data-pack="amw-first-blood.villains"]')).toHaveCount(0);
});

test("a vote is never stored, and no running count shows whose it was @both-generations", async ({
  table,
}) => {
  const [director, a, b] = await join(table, 0, 1, 2);
  const movie = await open(director, MOVIE);
  await click(table, action(await endMenu(movie), "openWrap"));
  const secret = () =>
    Promise.all(["[role=status]", "table"].map((part) => movie.locator(part).textContent()));
  const before = await secret();
  table.host.scheduler.clearLog();
  await click(table, action(await open(a, A), "vote").filter({ hasText: "Jade" }));
  await expect(movie.locator(".amw-tags")).toContainText("Player 1 has voted", { ignoreCase: true });
  expect(await secret()).toEqual(before);
  await click(table, action(await open(b, B), "vote").filter({ hasText: "Jade" }));
  await expect(movie.locator("[role=status]")).toContainText("Jade Revolver");
  expect(table.host.scheduler.writes).toEqual([]);
});

test.describe("in The Real Thing", () => {
  test.use({ game: "real-thing" });

  test("an NPC who is not in the scene is named nowhere", async ({ table }) => {
    const [narrator, a] = await join(table, 0, 1);
    const fight = await move(table, a, A, "fight");
    await act(
      table,
      narrator,
      `await Actor.implementation.create({ type: "npc", name: "The Stranger" });
      await ${NPC}.update({ name: "Mara the Mole", "system.present": false })`,
    );
    await click(table, action(await open(narrator, 'game.actors.getName("The Stranger")'), "takeHit"));
    await expect(inLog(narrator, await lastMessage(narrator))).toContainText("The Stranger");
    await expect(inLog(narrator, fight)).toContainText("Mara the Mole");
    await open(a, A);
    await move(table, a, A, "fight");
    expect(await a.content()).not.toMatch(/Stranger|the Mole/);
    await run(narrator, 'await game.actors.getName("Mara the Mole").update({ "system.present": true })');
    await expect(inLog(a, fight)).toContainText("Mara the Mole");
  });
});
