// Numbers far past anything that play makes, and words that Foundry would read as markup.
import { button, cards } from "../../play/gestures.ts";
import {
  A,
  act,
  action,
  click,
  expect,
  join,
  lastMessage,
  inLog,
  move,
  MOVIE,
  NPC,
  open,
  run,
  setMode,
  test,
  toastsOn,
  type,
} from "../../play/faults/field.ts";
import { died } from "../../play/studio.ts";

const slates = "game.messages.filter(({ content }) => content.includes('amw-scene-slate')).length";

for (const [what, entry] of Object.entries({
  "the last scene that can be counted": `changes: [{ op: "cut", scene: 2 ** 53 - 1, duration: "scene" }]`,
  "the last scene that is stored": `changes: [{ op: "cut", scene: 1e9, duration: "scene" }]`,
  "the last place that can be counted": `seq: 2 ** 53 - 1`,
  "the last place that is stored": `seq: 1e9`,
})) {
  test(`Cut! goes on numbering scenes after a player's macro writes ${what}`, async ({ table }) => {
    const [director, player] = await join(table, 0, 1);
    await act(table, player, `await ${MOVIE}.update({ "system.log.wild": { seq: 1, ${entry} } })`);
    await act(table, director, `for (const line of ["ONE", "TWO", "THREE"]) await game.system.api.cut(line)`);
    const cuts = await run<{ seq: number; scene: number }[]>(
      director,
      `return Object.entries(${MOVIE}.system.ledger).filter(([id, { changes }]) => id !== "wild" && changes?.[0]?.op === "cut")
        .map(([, { seq, changes }]) => ({ seq, scene: changes[0].scene }))`,
    );
    expect(cuts.map(({ scene }) => scene)).toEqual([0, 1, 2]);
    expect(new Set(cuts.map(({ seq }) => seq)).size).toBe(3);
    expect(await run(director, `return ${slates}`)).toBe(3);
  });
}

test("a number too large for the ledger is refused with the reason, from a field or a macro", async ({
  table,
}) => {
  const [player] = await join(table, 1);
  const sheet = await open(player, A, "career");
  await type(table, sheet.locator("[data-counter=starPower] input").first(), "10000");
  await act(table, player, `await ${A}.update({ "system.starPower": 1e16 })`);
  expect(await toastsOn(player)).toEqual([
    expect.stringContaining("The most that it can be is 9999."),
    "“starPower” was not changed. The most that it can be is 1000000000.",
  ]);
  expect(await run(player, `return ${A}.system.starPower`)).toBe(0);
});

test("a slate shows a scene's line as it was typed, with no links", async ({ table }) => {
  const [director] = await join(table, 0);
  const line = "INT. [[/r 1d6]] @UUID[Actor.none]{BAR} https://example.com <b>& 'co'</b>";
  await act(table, director, `await game.system.api.cut(${JSON.stringify(line)})`);
  const slate = director.locator("#chat .amw-scene-slate").last();
  await expect(slate.locator("span").first()).toHaveText(line);
  await expect(slate.locator("a")).toHaveCount(0);
  expect(await run(director, "return game.messages.contents.at(-1).export()")).toContain(line);
});

test("the exported chat has one liners and last words but not a hidden roll's", async ({ table }) => {
  const [director, player] = await join(table, 0, 2);
  const exported = () =>
    run<string>(director, `return game.messages.contents.map((each) => each.export()).join("\\n")`);
  const say = (id: string, line: string) =>
    type(table, inLog(player, id).locator("[data-change=sayLine]"), line);
  const id = await move(table, player, "game.user.character", "killer-one-liner");
  await say(id, "Let off some steam.");
  await setMode(table, player, "Private to GM");
  const hidden = await move(table, player, "game.user.character", "killer-one-liner");
  await act(
    table,
    player,
    `await game.user.character.update({ ["system.log." + game.messages.get("${hidden}").system.card.key + ".spoken"]: "Our secret." })`,
  );
  await act(table, player, `await game.user.character.update({ "system.harm.value": 5 })`);
  await died(table, action(await open(player, "game.user.character"), "die").first());
  await say(await lastMessage(player), "Tell my agent.");
  expect((await exported()).match(/“.*”/g)).toEqual(["“Let off some steam.”", "“Tell my agent.”"]);
});

test.describe("an NPC's tracks", () => {
  test.use({ game: "real-thing" });

  test("are at most 99 long, and take wounds whatever was asked for", async ({ table }) => {
    const [narrator] = await join(table, 0);
    const sheet = await open(narrator, NPC);
    await type(table, sheet.locator('[data-field="system.wounds.max"]'), "10000000000000000");
    expect(await toastsOn(narrator)).toEqual([expect.stringContaining("The most that it can be is 99.")]);
    await act(table, narrator, `await ${NPC}.update({ "system.wounds.max": 1e16, "system.damage": 1e16 })`);
    await act(table, narrator, `await ${NPC}.update({ "system.wounds.value": 2 })`);
    expect(await run(narrator, `return { ...${NPC}.system.wounds, damage: ${NPC}.system.damage }`)).toEqual({
      value: 2,
      max: 99,
      damage: 99,
    });
  });

  test("leave an effect room for its words on the desk, at every length @screen", async ({ table }) => {
    const [narrator] = await join(table, 0);
    await act(
      table,
      narrator,
      `await ${A}.update({ "system.log.stunned": { seq: 1, changes: [
      { op: "gain", source: "A knock on the head", against: "", effect: { kind: "status", status: "incapacitated", lasts: "scene" } }] } })`,
    );
    await narrator.locator("#sidebar-tabs [data-tab=actors]").click();
    await button(narrator.locator("#actors"), /desk/).click();
    const effect = narrator.locator("#amw-narrator-desk .amw-ongoing li");
    for (const most of [5, 9, 10, 12, 99]) {
      await act(
        table,
        narrator,
        `await ${A}.update({ "system.wounds.max": ${most}, "system.stress.max": ${most} })`,
      );
      expect((await effect.boundingBox())?.height, `at ${most}`).toBeLessThan(60);
    }
  });
});

test("on a slow line a move shows at once that it was pressed, and rolls once @screen", async ({ table }) => {
  const [player] = await join(table, 1);
  const { scheduler } = table.host;
  const emote = (await open(player, A)).locator("button[data-move=emote]").first();
  scheduler.hold();
  await emote.click();
  await expect(emote).toHaveAttribute("aria-busy", "true");
  // Someone else's write redraws the sheet meanwhile.
  await run(player, `await ${A}.sheet.render()`);
  await expect(emote).toHaveCSS("outline-style", "dashed");
  await emote.click();
  scheduler.release();
  await table.settled();
  await expect(cards(player)).toHaveCount(1);
  await expect(emote).not.toHaveAttribute("aria-busy");
  await click(table, emote);
  await expect(cards(player)).toHaveCount(2);
});

test("on a slow line the strip, a card and the desk show a press until it has landed", async ({ table }) => {
  const [director] = await join(table, 0);
  const { scheduler } = table.host;
  const card = inLog(director, await move(table, director, A, "violence", [4, 4], "muscles"));
  const desk = await open(director, MOVIE, "desk");
  for (const control of [
    button(card, "Apply"),
    action(desk, "addHorde").first(),
    button(director.locator("#amw-strip"), "Cut!"),
  ]) {
    scheduler.hold();
    await control.click();
    await expect(control).toHaveAttribute("aria-busy", "true");
    scheduler.release();
    await table.settled();
    await expect(director.locator("[aria-busy]")).toHaveCount(0);
  }
});

test("Save the front says so if a font cannot be fetched @screen", async ({ table }) => {
  const [director] = await join(table, 0);
  await click(table, action(await open(director, MOVIE), "openBox").first());
  await run(director, `window.fetch = () => Promise.reject(new TypeError("Failed to fetch"))`);
  await button(director, "Save the front").click();
  await expect.poll(() => toastsOn(director)).toEqual([expect.stringContaining("could not be made")]);
});

test("Save the front names a picture that it cannot copy, and saves nothing @screen", async ({ table }) => {
  const [director] = await join(table, 0);
  const saved: string[] = [];
  director.on("download", (file) => saved.push(file.suggestedFilename()));
  await act(table, director, `await ${A}.update({ img: "icons/svg/skull.svg" })`);
  await click(table, action(await open(director, MOVIE), "openBox").first());
  // As for a site that shows its pictures and refuses to have them fetched.
  await run(
    director,
    `const real = fetch;
    window.fetch = (url, ...rest) =>
      String(url).includes("skull") ? Promise.reject(new TypeError("Failed to fetch")) : real(url, ...rest);`,
  );
  await button(director, "Save the front").click();
  await expect
    .poll(() => toastsOn(director))
    .toEqual([expect.stringMatching(/skull.svg could not be copied/)]);
  expect(saved).toEqual([]);
});
