import { readFile } from "node:fs/promises";
import { answer, begin, question } from "../../play/amw/steps.ts";
import { button, camaraderie, sidebar, thePoint } from "../../play/gestures.ts";
import {
  A,
  act,
  action,
  B,
  click,
  closeAll,
  drop,
  expect,
  fromPack,
  grant,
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
  showTab,
  test,
  toastsOn,
  tryEverything,
  VILLAIN,
} from "../../play/faults/field.ts";

const HOME_MADE = `{ type: "move", name: "Table Flip", system: { text: "Flip it.", rolls: [{ stat: "muscles" }] } }`;

/** What a copy must keep. */
const essence = (actor: string) => `(({ img, system, items }) => ({ img, stats: system.stats, xp: system.xp,
  harm: system.harm, notes: system.notes, playbook: system.playbook, bond: system.role?.system.relationship,
  items: items.map(({ name, system }) => name + " " + system.text).toSorted() }))(${actor})`;

/** The same, less the role and its loans, which a copy beside its original does not get. */
const career = (actor: string) =>
  essence(
    `{ img: ${actor}.img, system: { ...${actor}.system }, items: ${actor}.items.filter(({ system }) => system.movieIndex === null) }`,
  );

const PLAYED = `await ${A}.update({ img: ${B}.img, system: { notes: "Flexes", xp: 2, stats: { drama: 3 } } });
  await ${A}.createEmbeddedDocuments("Item", [${HOME_MADE}]);`;

test("D8 limited rights show a face, and an observer can read but not change", async ({ table }) => {
  const [director, b] = await join(table, 0, 2);
  await act(
    table,
    director,
    grant(VILLAIN, 2, 1) + grant(A, 2, 2) + `await ${A}.adjust("improvements", 1, {})`,
  );
  table.host.scheduler.clearLog();
  const villain = await open(b, VILLAIN);
  await expect(villain).toContainText("Kingpin");
  expect(await b.content()).not.toMatch(/the docks|a favor|the mayor/);
  await expect(villain.locator(".window-content :is(input, textarea, button)")).toHaveCount(0);

  const star = await open(b, A);
  for (const [tab, words] of [
    ["career", "Sgt. Rex Hammer"],
    ["history", "+1 improvement"],
    ["play", "Brutal Force"],
  ]) {
    await showTab(star, tab);
    await expect(star).toContainText(words, { ignoreCase: true });
    await tryEverything(table, star);
    await expect(star.locator("[data-change]:enabled")).toHaveCount(0);
  }
  await star.locator('li[data-slug="stunts"] summary').click();
  await expect(star.getByText("Go big.")).toBeVisible();
  await drop(table, star, `${B}.items.find(({ type }) => type === "gear")`);

  const gear = await b.evaluate(`${B}.items.size`);
  await drop(table, await open(b, MOVIE), `${B}.items.find(({ type }) => type === "gear")`);
  expect((await toastsOn(b)).at(-1)).toMatch(/does not belong/);
  expect(await b.evaluate(`${B}.items.size`)).toBe(gear);
  expect(table.host.scheduler.writes).toEqual([]);
});

test("D15 sheets and old cards outlive whatever is deleted", async ({ table }) => {
  const [director, a] = await join(table, 0, 1);
  const [line, blow] = [await oneLiner(table, a), await move(table, a, A, "violence")];
  const other = await oneLiner(table, director, B);
  await click(table, action(await open(director, VILLAIN), "takeHit"));
  const villains = await lastMessage(director);
  await table.leave(a);

  const afterDeleting = async (document: string, check: () => Promise<void>) => {
    await begin(table, director, `${document}.delete()`);
    while (await question(director).isVisible()) await answer(table, director, "Yes");
    for (const reloaded of [false, true]) {
      if (reloaded) await table.reload(director);
      await act(
        table,
        director,
        `for (const { sheet } of game.actors.filter(({ name }) => !/Jade|Fox/.test(name))) {
        await sheet.render(true);
        for (const { dataset } of [...sheet.element.querySelectorAll("nav [data-tab]")]) await sheet.showTab(dataset.tab);
        await sheet.close();
      }`,
      );
      await expect(director.locator("#chat .amw-card")).toHaveCount(4);
      await expect(inLog(director, line)).toContainText("quoting that one");
      await check();
    }
  };
  const isInert = async (id: string, notice: string) => {
    await expect(inLog(director, id)).toContainText(notice);
    await expect(inLog(director, id).locator(".amw-card button:not([data-action=foldCard])")).toHaveCount(0);
  };

  await afterDeleting(`${A}.items.getName("Killer One Liner")`, () =>
    expect(thePoint(inLog(director, line))).toBeVisible(),
  );
  await afterDeleting(VILLAIN, async () => {
    await isInert(villains, "Kingpin is no longer in this world");
    await expect(inLog(director, blow)).toContainText("No longer in this world");
    await expect(action(inLog(director, blow), "applyDelivery")).toHaveCount(0);
    await expect((await open(director, MOVIE)).locator(".amw-versus")).not.toContainText("Kingpin");
  });
  await afterDeleting(A, async () => {
    await isInert(line, "Sgt. Rex Hammer is no longer in this world");
    await expect(await open(director, MOVIE, "bonds")).not.toContainText("Dolph");
  });
  await afterDeleting('game.users.getName("Player 1")', () => isInert(blow, "no longer in this world"));
  await afterDeleting(MOVIE, () => isInert(other, "From a finished movie"));
  await expect(inLog(director, other).getByText("From a finished movie")).toHaveAttribute(
    "class",
    "amw-quiet",
  );

  await closeAll(director);
  await sidebar(director, "actors");
  await button(director.locator("#actors"), "The Movie").click();
  await click(table, action(director.locator("#amw-start"), "start"));
  expect(await camaraderie(director)).toBe(0);
});

test("D16 a copy keeps its career, gains nothing and takes over nothing @both-generations", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await act(
    table,
    director,
    PLAYED + `await ${A}.items.getName("Emote").delete(); await ${MOVIE}.adjustCamaraderie(2)`,
  );
  const original = await director.evaluate(essence(A));
  await sidebar(director, "actors");
  for (const name of ["Dolph Granite", "Lethal Precinct"])
    await click(table, director.locator("#actors li", { hasText: name }).getByLabel("Duplicate entry"));
  await act(
    table,
    director,
    `
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({ name: "shelf", type: "Actor" });
    for (const actor of [${A}, ${MOVIE}]) {
      const { id } = await pack.importDocument(actor);
      await game.actors.importFromCompendium(pack, id, { name: actor.name + " (Packed)" });
    }`,
  );

  for (const kind of ["Copy", "Packed"]) {
    const [star, movie] = ["Dolph Granite", "Lethal Precinct"].map(
      (name) => `game.actors.getName("${name} (${kind})")`,
    );
    expect(await director.evaluate(essence(star))).toEqual(await director.evaluate(career(A)));
    await click(table, button(await open(director, star), "XP 4"));
    const sheet = await open(director, movie);
    await click(table, sheet.locator('.amw-camaraderie [data-by="-1"]'));
    await expect(sheet.locator("output")).toHaveText("+1");
    expect(await director.evaluate(`${star}.system.xp`)).toBe(4);
  }
  expect(await director.evaluate(essence(A))).toEqual(original);
  expect([await director.evaluate(`${MOVIE}.name`), await camaraderie(director)]).toEqual([
    "Lethal Precinct",
    2,
  ]);
});

test("D17 a drop does one visible thing, or says why not", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(
    table,
    director,
    `
    const { id } = await Folder.create({ name: "Mixed", type: "Item" });
    await Item.implementation.createDocuments([{ ...${HOME_MADE}, folder: id }, { type: "script", name: "Noir", folder: id }]);
    await JournalEntry.create({ name: "Diary" });`,
  );
  const sheet = await open(director, A);
  const wrong = [
    fromPack("director-moves", "Capture"),
    fromPack("real-thing-moves", "Fight"),
    VILLAIN,
    'game.journal.getName("Diary")',
    'game.folders.getName("Mixed")',
    'game.items.getName("Noir")',
    `${B}.items.find(({ type }) => type === "role")`,
    `${A}.items.getName("Stunts")`,
    fromPack("basic-moves", "Stunts"),
    '"plain text"',
  ];
  table.host.scheduler.clearLog();
  for (const [index, dragged] of wrong.entries()) {
    await drop(table, sheet, dragged);
    expect(await toastsOn(director), dragged).toHaveLength(index + 1);
  }
  await drop(table, sheet, fromPack("playbooks", "The Yeller"));
  await expect(sheet.locator('[data-tab="maker"]')).toHaveAttribute("aria-pressed", "true");
  await click(table, action(sheet, "cancelMaking"));
  for (const target of [MOVIE, VILLAIN])
    await drop(table, await open(director, target), fromPack("gear", "Katana"));
  expect((await toastsOn(director)).slice(wrong.length)).toEqual(
    Array(2).fill("Katana does not belong on this sheet."),
  );
  expect(table.host.scheduler.writes).toEqual([]);

  await open(director, A);
  await run(director, `for (let count = 0; count < 5; count += 1) await ${A}.sheet.render()`);
  // The second drop comes before the first has been answered.
  table.host.scheduler.hold();
  for (const _ of [1, 2]) await drop(table, sheet, 'game.items.getName("Table Flip")');
  table.host.scheduler.release();
  await table.settled();
  expect(await director.evaluate(`${A}.items.filter(({ name }) => name === "Table Flip").length`)).toBe(1);
  await expect(action(sheet.locator('li[data-slug="table-flip"]'), "deleteItem")).toHaveCount(1);
});

test("D18 an exported star is whole in another world, over any star, any number of times @both-generations", async ({
  table,
}) => {
  const [first] = await join(table, 0);
  await act(table, first, PLAYED);
  await move(table, first, A, "violence");
  const original = await first.evaluate(essence(A));
  const [download] = await Promise.all([first.waitForEvent("download"), run(first, `${A}.exportToJSON()`)]);
  const json = await readFile(await download.path(), "utf8");
  await table.leave(first);

  const { documents } = table.host.world.snapshot();
  table.host.world.restore({ documents: { User: documents.User }, packs: [] });
  // The first Movie's id follows from who is in the world.
  table.addUser("Guest", "PLAYER");
  const [director] = await join(table, 0);
  await act(
    table,
    director,
    `const { api } = game.system;
    await api.start();
    await api.makeStar(${B}, "the-yeller", { moves: ["just-yell"] });
    await ${B}.update({ system: { harm: { value: 3 }, xp: 4 } });`,
  );
  for (const star of [B, B]) {
    await act(table, director, `await ${star}.importFromJSON(${JSON.stringify(json)})`);
    expect(await director.evaluate(essence(star))).toEqual(original);
  }
  await act(table, director, `await ${A}.importFromJSON(${JSON.stringify(json)})`);
  expect(await director.evaluate(essence(A))).toEqual(await director.evaluate(career(B)));
  const sheet = await open(director, B, "career");
  await expect(sheet).toContainText("Lethal Precinct");
  const unrolled = await run(
    director,
    `const rolled = ${B}.snapshot.moves.filter(({ rolls }) => rolls.length > 0);
    const cards = [];
    for (const { slug } of rolled) cards.push([slug, (await game.system.api.roll(${B}, slug))?.isRoll]);
    return Object.fromEntries(cards)`,
  );
  expect(unrolled).toMatchObject({ "table-flip": true, violence: true, "a-machine-made-of-meat": true });
  expect(await toastsOn(director)).toEqual(Array(3).fill("Imported."));
});

test("D19 other people's writes lose nothing that is being typed @screen", async ({ table }) => {
  const [director, a, b] = await join(table, 0, 1, 2);
  let harm = 0;
  const interrupt = async () => {
    harm += 1;
    await act(table, director, `await ${A}.update({ "system.harm.value": ${harm} })`);
    await click(table, thePoint(inLog(b, await oneLiner(table, b))));
    await expect(sheet.locator('[data-counter="harm"] b')).toHaveText(`${harm}/5`);
  };
  const sheet = await open(a, A);
  await run(a, `${A}.sheet.setPosition({ height: 420 })`);
  const scroll = () =>
    sheet.evaluate((root) => Math.max(...[...root.querySelectorAll("*")].map(({ scrollTop }) => scrollTop)));
  const row = sheet.locator('li[data-slug="camaraderie-move"]');
  await row.locator("summary").click();
  await row.getByLabel("Modifier").fill("+");
  const scrolled = await scroll();
  expect(scrolled).toBeGreaterThan(0);
  await interrupt();
  await a.keyboard.type("2");
  await expect(row.getByLabel("Modifier")).toHaveValue("+2");
  expect(await scroll()).toBe(scrolled);

  await showTab(sheet, "career");
  await sheet.getByLabel("Name", { exact: true }).fill("Dolph Grel");
  for (const _ of "el") await a.keyboard.press("ArrowLeft");
  await interrupt();
  await a.keyboard.type("a");
  await interrupt();
  await a.keyboard.type("v");

  // Each Tab saves a field, whose answer comes while the next one is being typed in.
  table.host.scheduler.hold({ user: "Player 1" });
  await sheet.locator('[data-field="system.stats.agility"]').fill("2");
  await a.keyboard.press("Tab");
  await a.keyboard.type("-2");
  await interrupt();
  await expect(sheet.locator('[data-field="system.stats.agility"]')).toHaveValue("2");
  table.host.scheduler.release();
  await table.settled();
  await expect(sheet.locator('[data-field="system.stats.magnetism"]')).toBeFocused();
  await a.keyboard.press("Tab");
  await table.settled();
  expect(await b.evaluate(`${A}.toObject()`)).toMatchObject({
    name: "Dolph Gravel",
    system: { stats: { agility: 2, magnetism: -2 } },
  });
  expect(await harmOf(b, A)).toBe(4);
});

test("D23 a pack's villain is read in place and copied whole @both-generations", async ({ table }) => {
  const [director] = await join(table, 0);
  const PACKED = fromPack("villains", "Drug Kingpin");
  await sidebar(director, "compendium");
  await director.locator('li[data-pack="amw-first-blood.villains"]').click();
  table.host.scheduler.clearLog();
  await director.getByText("Drug Kingpin").click();
  const sheet = director.locator(".application.sheet");
  await expect(sheet).toContainText("briefcase full of cash");
  await tryEverything(table, sheet);
  await expect(sheet.locator("[data-change]:enabled")).toHaveCount(0);
  expect(table.host.scheduler.writes).toEqual([]);

  const before = await run(director, `return ${PACKED}.toObject()`);
  const movie = await open(director, MOVIE);
  for (const target of [director.locator("#actors"), director.locator("#scene"), movie])
    for (const _ of [1, 2]) {
      await drop(table, target, PACKED);
      if (await question(director).isVisible()) await answer(table, director, "Yes");
    }
  const look = "({ img, prototypeToken, system }) => JSON.stringify([img, prototypeToken, system.moves])";
  const copies = 'game.actors.filter(({ name }) => name === "Drug Kingpin")';
  expect(await director.evaluate(`${copies}.map((copy) => (${look})(copy.toObject()))`)).toEqual(
    Array(5).fill(await run(director, `return (${look})(${PACKED}.toObject())`)),
  );

  await click(table, movie.locator('.amw-set-villain [data-action="setCounter"][data-value="2"]'));
  await table.reload(director);
  await button((await open(director, MOVIE)).locator(".amw-versus"), "Drug Kingpin").click();
  await expect(director.locator(".application.sheet").last()).toContainText("2/5");
  expect(await director.evaluate(`${copies}.map(({ system }) => system.harm.value)`)).toEqual([
    0, 0, 0, 0, 2,
  ]);
  expect(await run(director, `return ${PACKED}.toObject()`)).toEqual(before);
});

test.describe("in The Real Thing", () => {
  test.use({ game: "real-thing" });

  test("D8, D15 and D17 hold for characters and NPCs", async ({ table }) => {
    const [narrator, b] = await join(table, 0, 2);
    await act(table, narrator, `await ${NPC}.update({ "system.notes": "<p>She is the mole</p>" })`);
    await act(table, narrator, grant(NPC, 2, 1) + grant(A, 2, 2));
    const id = await move(table, narrator, A, "fight");
    table.host.scheduler.clearLog();
    await expect(await open(b, NPC)).toContainText("Mara");
    expect(await b.content()).not.toMatch(/the mole|system\.damage/);
    const watched = await open(b, A);
    for (const tab of ["details", "play"]) {
      await showTab(watched, tab);
      expect(await tryEverything(table, watched)).toBeGreaterThan(5);
    }
    const own = await open(b, B);
    const wrong = [
      fromPack("gear", "Katana"),
      fromPack("basic-moves", "Stunts"),
      fromPack("playbooks", "The Yeller"),
    ];
    for (const dragged of wrong) await drop(table, own, dragged);
    expect(await toastsOn(b)).toEqual(wrong.map(() => expect.stringContaining("does not belong")));
    expect(table.host.scheduler.writes).toEqual([]);

    await begin(table, narrator, `${NPC}.delete()`);
    await answer(table, narrator, "Yes");
    await expect(inLog(b, id)).toContainText("No longer in this world");
    await expect((await open(b, A)).locator('[data-field="system.facing"]')).toHaveText("Nobody");
  });
});
