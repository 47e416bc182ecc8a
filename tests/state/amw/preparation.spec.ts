import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { act, click, MOVIE, open, run, showTab, type } from "../../play/faults/field.ts";
import { button } from "../../play/gestures.ts";
import { field } from "../../play/studio.ts";
import { expect, type Table, test } from "../../play/table.ts";
import { answer, begin, named, question, read } from "../../play/amw/steps.ts";

const valuesOf = (fields: Locator) =>
  fields.evaluateAll((all) => all.map((each) => (each as HTMLInputElement).value));

const notesOn = (sheet: Locator) => field(sheet, "Private notes");

/** All that a Director has prepared, as their page shows it. A copy has no cast, so the same stars are seated. */
async function preparation(page: Page, movie = MOVIE, casting?: unknown) {
  if (casting) await run(page, `await ${movie}.update({ system: ${JSON.stringify(casting)} })`);
  const sheet = await open(page, movie, "casting");
  const highlights = await valuesOf(sheet.locator("[data-change=highlight]"));
  const villain = await sheet
    .locator("[data-casting-step=villain] .is-chosen .amw-card-name")
    .allTextContents();
  await showTab(sheet, "pitch");
  const pitch = (await valuesOf(sheet.locator("[data-part] :is(textarea, [type=text])"))).slice(2);
  await showTab(sheet, "screenplay");
  return { highlights, villain, pitch, notes: await notesOn(sheet).inputValue() };
}

async function prepare(table: Table) {
  const director = await table.join("Director");
  await act(table, director, `await game.system.api.start("amw")`);
  const sheet = await open(director, MOVIE);
  await click(table, button(sheet, "Quick start"));
  // Otherwise the Lead, whom the pitch names, is only a suggestion.
  await act(table, director, `await ${MOVIE}.update({ "system.lead": ${MOVIE}.system.stars[0].id })`);
  await showTab(sheet, "screenplay");
  await type(table, notesOn(sheet), "The mayor did it");
  const prepared = await preparation(director);
  expect(prepared.highlights.filter(Boolean)).toHaveLength(4);
  expect(prepared.villain).toHaveLength(1);
  expect(prepared.pitch.filter(Boolean)).toHaveLength(6);
  const casting = await read(director, `(({ cast, lead }) => ({ cast, lead }))(${MOVIE}.toObject().system)`);
  return { director, prepared, casting };
}

test("a second Director has all that the first prepared, and no player's page shows it", async ({
  table,
}) => {
  table.addUser("Second", "GAMEMASTER");
  const { prepared } = await prepare(table);
  const second = await table.join("Second");
  expect(await read(second, "game.journal.contents.map(({ name }) => name)")).toEqual([
    `Outline: ${await read<string>(second, `${MOVIE}.name`)}`,
  ]);
  expect(await preparation(second)).toEqual(prepared);

  const player = await table.join("Player 1");
  await open(player, MOVIE, "casting");
  for (const secret of [...prepared.villain, ...prepared.pitch])
    expect(await player.content()).not.toContain(secret);

  await click(table, button(await open(second, MOVIE, "casting"), "Action!"));
  expect(await read(second, `${MOVIE}.system.villain.name`)).toBe(prepared.pitch[0]);
  expect(
    await read(second, `${MOVIE}.system.stars.map(({ system }) => system.role.system.highlight)`),
  ).toEqual(prepared.highlights);
});

test("a duplicate keeps the preparation when its original is deleted", async ({ table }) => {
  const { director, prepared, casting } = await prepare(table);
  await act(table, director, `await ${MOVIE}.clone({ name: "Copy" }, { save: true, addSource: true })`);
  await act(
    table,
    director,
    `await game.actors.find(({ type, name }) => type === "movie" && name !== "Copy").delete()`,
  );
  expect(await preparation(director, named("Copy"), casting)).toEqual(prepared);
});

test("a Director's export takes the plans along, and a player's does not", async ({ table }) => {
  const { director, prepared, casting } = await prepare(table);
  const exportFrom = async (page: Page) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      run(page, `${MOVIE}.exportToJSON()`),
    ]);
    return readFileSync(await download.path(), "utf8");
  };
  const file = JSON.stringify(await exportFrom(director));
  expect(await exportFrom(await table.join("Player 1"))).not.toContain("The mayor did it");

  await begin(table, director, "game.journal.contents[0].delete()");
  await answer(table, director, "Yes");
  expect(await read(director, "game.journal.size")).toBe(0);
  await act(
    table,
    director,
    `await Actor.implementation.create({ ...JSON.parse(${file}), name: "Made" });
    const blank = await Actor.implementation.create({ type: "movie", name: "Blank" });
    await blank.importFromJSON(${file});
    await blank.update({ name: "Imported" });`,
  );
  for (const name of ["Made", "Imported"])
    expect(await preparation(director, named(name), casting)).toEqual(prepared);
  expect(JSON.stringify(table.host.world.snapshot().documents["Actor"])).not.toContain("The mayor did it");
});

test("deleting the outline's journal entry says what it holds, and No keeps it", async ({ table }) => {
  const { director, prepared } = await prepare(table);
  await act(table, director, `await (await JournalEntry.create({ name: "Diary" })).delete()`);
  await expect(question(director)).toHaveCount(0);
  await begin(table, director, "game.journal.contents[0].delete()");
  await expect(question(director)).toContainText(/Outline: .*outline and private notes/);
  await answer(table, director, "No");
  expect(await read(director, "game.journal.size")).toBe(1);
  expect(await preparation(director)).toEqual(prepared);
});

test("drafts that a browser already holds move into the world", async ({ table }) => {
  table.addUser("Second", "GAMEMASTER");
  const director = await table.join("Director");
  await act(
    table,
    director,
    `await game.system.api.start("amw");
    const { id, system } = ${MOVIE};
    const { uuid } = (await game.packs.get("amw-first-blood.scripts").getDocuments()).find(({ name }) => name === "The Cop Movie");
    await ${MOVIE}.update({ "system.script.uuid": uuid });
    const name = { text: "Mr. Salt", isKept: true, script: "the-cop-movie", replaces: "" };
    await game.settings.set(game.system.id, "drafts", {
      [id + "-villain"]: "drug-kingpin",
      [id + "-" + system.stars[0].id]: "drama",
      [id + "-pitch"]: JSON.stringify({ name }),
      "anotherWorld0000-villain": "robot",
    });`,
  );
  await table.reload(director);
  expect(await preparation(await table.join("Second"))).toMatchObject({
    highlights: ["drama", "", "", ""],
    villain: ["Drug Kingpin"],
    pitch: ["Mr. Salt", "", "", "", "", ""],
  });
  expect(await read(director, 'game.settings.get(game.system.id, "drafts")')).toEqual({
    "anotherWorld0000-villain": "robot",
  });
});

test("what is being typed outlasts a reload @screen", async ({ table }) => {
  const director = await table.join("Director");
  await act(table, director, `await game.system.api.start("amw")`);
  const notes = notesOn(await open(director, MOVIE, "screenplay"));
  await notes.pressSequentially("The mayor ");
  await table.settled();
  expect(JSON.stringify(table.host.world.snapshot().documents["JournalEntry"])).toContain("The mayor ");
  await notes.pressSequentially("did it");
  await table.reload(director);
  await expect(notesOn(await open(director, MOVIE, "screenplay"))).toHaveValue("The mayor did it");

  await (await open(director, MOVIE, "casting")).locator("[data-field='system.tagline']").fill("No refunds.");
  await table.reload(director);
  expect(await read(director, `${MOVIE}.system.tagline`)).toBe("No refunds.");

  await button(await open(director, MOVIE, "screenplay"), "Edit notes").click();
  await director.locator("prose-mirror textarea").fill("<p>Bring dice</p>");
  await table.reload(director);
  expect(await read(director, `${MOVIE}.system.notes`)).toBe("<p>Bring dice</p>");
});
