import { answer, begin, question } from "../../play/amw/steps.ts";
import {
  A,
  act,
  action,
  B,
  boonsOn,
  click,
  expect,
  grant,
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
  toastsOn,
  VILLAIN,
} from "../../play/faults/field.ts";
import { button } from "../../play/gestures.ts";

const CLEAR_CHAT = "await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))";

test("what waits outlives the chat log, its author's rights and a change of owner", async ({ table }) => {
  const [director, a, b] = await join(table, 0, 1, 2);
  const blow = await move(table, a, A, "violence");
  const gift = inLog(a, await move(table, a, A, "emote", [6, 6]));
  await click(table, button(gift, /Eddie Quip/));
  const star = await run<string>(a, `return ${A}.uuid`);
  await act(
    table,
    director,
    `${grant(`fromUuidSync("${star}")`, 1, 0)} ${grant(`fromUuidSync("${star}")`, 3, 3)}`,
  );
  await expect(action(inLog(director, blow), "applyDelivery")).toBeVisible();

  await act(table, director, CLEAR_CHAT);
  await click(table, action(await open(b, B), "applyDelivery"));
  await click(table, action(await open(director, MOVIE, "desk"), "applyDelivery"));
  expect([await boonsOn(b, B), await harmOf(director, VILLAIN)]).toEqual([[1], 1]);
  await expect(director.locator(".amw-waiting")).toHaveCount(0);
});

test("a private roll's gift reaches its castmate as an effect alone, and a blind roll's only once released", async ({
  table,
}) => {
  const [director, a, b] = await join(table, 0, 1, 2);
  const sheet = await open(b, B);
  await setMode(table, a, "Private to GM");
  await click(table, button(inLog(a, await move(table, a, A, "emote", [6, 6])), /Eddie Quip/));
  expect(await toastsOn(b)).toEqual([expect.stringContaining("A private roll has left something")]);
  await expect(sheet.locator(".amw-waiting li")).toContainText(/\+1 forward\s+A private roll/);
  await expect(sheet.locator(".amw-waiting")).not.toContainText(/Emote|Rex|Dolph/);
  await click(table, action(sheet, "applyDelivery"));
  expect(await boonsOn(b, B)).toEqual([1]);

  await setMode(table, a, "Blind");
  await click(table, button(inLog(director, await move(table, a, A, "stunts", [6, 6])), /Dolph Granite/));
  await expect(sheet.locator(".amw-waiting")).toHaveCount(0);
  // Ticks are public, so those of both hidden rolls wait.
  expect(await run(a, `return ${A}.system.ticks`)).toBe(0);
  await act(table, director, CLEAR_CHAT);
  const releases = action(await open(director, MOVIE, "desk"), "releaseCard");
  for (const ticks of [1, 2]) {
    await click(table, releases.first());
    expect(await run(a, `return ${A}.system.ticks`)).toBe(ticks);
  }
});

test("deleting an actor names what waits on them, and asks", async ({ table }) => {
  const [director] = await join(table, 0);
  await move(table, director, A, "violence");
  await begin(table, director, `${VILLAIN}.delete()`);
  await expect(question(director)).toContainText("Violence for Kingpin");
  await answer(table, director, "No");
  await click(table, action(inLog(director, await lastMessage(director)), "applyDelivery"));
  await begin(table, director, `${VILLAIN}.delete()`);
  await expect(question(director)).not.toContainText("Violence");
  await answer(table, director, "Yes");
  expect(await run(director, 'return game.actors.getName("Kingpin")')).toBeUndefined();
});

test("too many targets are refused, a stat follows Cut! with no write, and an unfolded roll follows its stat", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const sheet = await open(director, A);
  const row = sheet.locator('.amw-move[data-slug="violence"]');
  await row.locator("summary").click();
  await row.getByLabel("Stat", { exact: false }).first().selectOption("agility");
  await click(table, action(row, "rollWith"));
  expect(await run(director, "return game.messages.contents.at(-1).system.card.attack")).toBe("ranged");

  const effect = { kind: "stat", stat: "drama", amount: 1, lasts: "scene" };
  const drama = () => run<number>(director, `return ${A}.system.stats.drama`);
  const base = await drama();
  await act(
    table,
    director,
    `await ${A}.update({ "system.log.lift": { seq: 9, changes: [{ op: "gain", source: "", against: "", effect: ${JSON.stringify(effect)} }] } })`,
  );
  expect(await drama()).toBe(base + 1);
  await act(table, director, "await game.system.api.cut()");
  expect(await drama()).toBe(base);

  await act(
    table,
    director,
    `const mook = await Actor.implementation.create({ type: "extra", name: "Mook" });
    const { parent } = await standIn.placeToken(mook);
    await parent.createEmbeddedDocuments("Token", Array.from({ length: 100 }, () => ({ name: "Mook", actorId: mook.id })));
    for (const token of parent.tokens) game.user.targets.add(token.object);`,
  );
  expect(await run(director, `return game.system.api.roll(${A}, "violence")`)).toBeNull();
  expect((await toastsOn(director)).at(-1)).toContain("too many targets");
});

test("a star in an unlocked pack has its numbers disabled, with the reason", async ({ table }) => {
  table.host.world.addPack({ name: "stars", type: "Actor" }, [
    { type: "star", name: "Boxed", system: { stats: { muscles: 1 } } },
  ]);
  const [director] = await join(table, 0);
  await act(table, director, 'await game.packs.get("world.stars").configure({ locked: false })');
  const xp = (await open(director, '(await game.packs.get("world.stars").getDocuments())[0]')).locator(
    "[data-counter=xp]",
  );
  await expect(xp.getByRole("button").first()).toBeDisabled();
  await expect(xp).toHaveAttribute("data-tooltip", /Import it into the world/);
});

test.describe("in The Real Thing", () => {
  test.use({ game: "real-thing" });
  const desk = async (page) => {
    await page.locator("#sidebar-tabs [data-tab=actors]").click();
    await button(page, "Narrator’s desk").click();
    return page.locator("#amw-narrator-desk");
  };

  test("a Wound on an NPC outlasts two stories, and an NPC who leaves is faced by nobody @screen", async ({
    table,
  }) => {
    const [narrator] = await join(table, 0);
    await move(table, narrator, A, "fight");
    await move(table, narrator, B, "second-wind", [4, 4]);
    await act(table, narrator, `await ${A}.update({ system: { wounds: { max: 10 }, stress: { max: 10 } } })`);
    const window = await desk(narrator);
    await expect(window.locator(".amw-waiting")).toContainText("Injuries: 1 still to mark");
    expect((await button(window, "Ada").boundingBox())?.width).toBeGreaterThan(20);
    for (const _ of [1, 2]) await click(table, action(window, "endDuration", '[data-duration="movie"]'));
    await answer(table, narrator, "Yes");
    await expect(window.locator(".amw-waiting li")).toHaveCount(1);
    await click(table, action(window, "applyDelivery"));
    expect(await run(narrator, `return ${NPC}.system.wounds.value`)).toBe(1);
    // The first story has been compacted, so only the second one's end can be taken back.
    await click(table, action(window, "undoEnd"));
    await expect(action(window, "undoEnd")).toHaveCount(0);

    for (const present of [false, true])
      await act(table, narrator, `await ${NPC}.update({ "system.present": ${present} })`);
    await move(table, narrator, A, "fight");
    expect(await run(narrator, "return game.messages.contents.at(-1).system.content.foes")).toEqual([]);
  });

  test("a reroll whose write is refused leaves the first card standing, and no second", async ({ table }) => {
    const [narrator] = await join(table, 0);
    await click(table, button(inLog(narrator, await move(table, narrator, A, "fight")), /^Advantage/));
    const first = await move(table, narrator, A, "overcome", [1, 5]);
    table.host.scheduler.refuse({ type: "Actor" });
    table.expectFault(/refus/i);
    await click(table, button(inLog(narrator, first), "Reroll the 1"));
    expect(await lastMessage(narrator)).toBe(first);
    await expect(button(inLog(narrator, first), "Reroll the 1")).toBeVisible();
  });
});
