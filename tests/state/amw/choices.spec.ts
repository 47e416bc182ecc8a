// Choices outlast edits to the content that they were made from, and no single click loses them.
import type { Page } from "@playwright/test";
import {
  A,
  act,
  B,
  click,
  drop,
  expect,
  fromPack,
  join,
  MOVIE,
  open,
  test,
  toastsOn,
  VILLAIN,
} from "../../play/faults/field.ts";
import { wrapUp } from "../../play/faults/sequences.ts";
import { button } from "../../play/gestures.ts";
import {
  choiceOf,
  chooseKit,
  chooseMove,
  chooseVillain,
  field,
  leadButton,
  rowOf,
  seatOf,
} from "../../play/studio.ts";
import type { Table } from "../../play/table.ts";
import { answer, C, loansOf, question, read } from "../../play/amw/steps.ts";

const SCRIPT = 'game.items.find(({ type }) => type === "script")';

const editScript = (table: Table, director: Page, edit: string) =>
  act(
    table,
    director,
    `const { system } = ${SCRIPT}.toObject(); ${edit}; await ${SCRIPT}.update({ system })`,
  );

/** A new movie that is casting, from the world's own copy of The Cop Movie. */
async function castFromOwnScript(table: Table, director: Page) {
  await act(
    table,
    director,
    `await Item.implementation.create({ ...${fromPack("scripts", "The Cop")}.toObject(), name: "Our Cops" })`,
  );
  await click(table, button(await wrapUp(table, director), "New movie"));
  const movie = await open(director, MOVIE);
  await click(table, button(movie, "Our Cops"));
  await click(table, leadButton(movie, "Dolph Granite"));
  await act(table, director, `await game.system.api.choose(${B}, { move: "supercop", kit: "1" })`);
  await chooseVillain(movie, "Drug Kingpin");
  await table.settled();
  return movie;
}

test("rewording a move, editing the villain and removing a kit keep the same choices", async ({ table }) => {
  const [director] = await join(table, 0);
  const swat = (await loansOf(director, A)).filter((name) => name !== "Supercop");
  const movie = await castFromOwnScript(table, director);
  await editScript(
    table,
    director,
    `system.moves.find(({ slug }) => slug === "supercop").name = "Megacop";
    system.villains.find(({ slug }) => slug === "drug-kingpin").name = "Cocaine Baron";
    system.kits.shift()`,
  );
  await click(table, button(movie, "Action!"));
  expect(await loansOf(director, B)).toEqual([...swat, "Megacop"].sort());
  expect(await read(director, `${VILLAIN}.name`)).toBe("Cocaine Baron");
});

test("a choice that cannot be found is shown as such, and Action! asks", async ({ table }) => {
  const [director] = await join(table, 0);
  const movie = await castFromOwnScript(table, director);
  await editScript(
    table,
    director,
    `system.moves = system.moves.filter(({ slug }) => slug !== "supercop"); system.villains = []`,
  );
  await expect(choiceOf(movie, "Eddie Quip", "move")).toHaveText("Chosen, but not found");
  await click(table, button(movie, "Action!"));
  await expect(question(director)).toContainText(/The Villain whom you chose.*Eddie Quip chose/);
  await answer(table, director, "No");
  expect(await read(director, `${MOVIE}.system.phase`)).toBe("casting");
});

test("Update this role keeps the items of a Script that was deleted", async ({ table }) => {
  const [director] = await join(table, 0);
  await click(table, button(await castFromOwnScript(table, director), "Action!"));
  const loans = await loansOf(director, B);
  await act(table, director, `await ${SCRIPT}.delete()`);
  const movie = await open(director, MOVIE, "casting");
  await expect(movie).toContainText("The Script, Our Cops, cannot be found");
  await click(table, button(seatOf(movie, "Eddie Quip"), "Update this role"));
  expect([loans.includes("Supercop"), await loansOf(director, B)]).toEqual([true, loans]);
});

test("Update this role keeps the items of a Script whose pack is hidden", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(table, director, `await game.system.api.chooseScript("the-sci-fi-flick")`);
  const movie = await open(director, MOVIE, "casting");
  await chooseKit(movie, "Eddie Quip", "AI-Powered Gear (SWAT)");
  await chooseMove(movie, "Eddie Quip", "From Another Star");
  await click(table, button(seatOf(movie, "Eddie Quip"), "Update this role"));
  const loans = await loansOf(director, B);
  await act(
    table,
    director,
    'await game.packs.get("amw-first-blood.scripts").configure({ ownership: { PLAYER: "NONE" } })',
  );

  const [player] = await join(table, 2);
  await click(table, button(seatOf(await open(player, MOVIE, "casting"), "Eddie Quip"), "Update this role"));
  expect([loans.includes("Assault Rifle"), await loansOf(player, B)]).toEqual([true, loans]);
});

test("another Script and back keeps every choice, and an update that would strip a star asks", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const loans = await loansOf(director, B);
  const movie = await open(director, MOVIE, "casting");
  const seat = seatOf(movie, "Eddie Quip");
  await click(table, button(movie, "The Ninja Movie"));
  await answer(table, director, "Yes");
  await expect(seat).toContainText("not on the star’s sheet yet");
  await click(table, button(seat, "Update this role"));
  await expect(question(director)).toContainText("Eddie Quip would lose Crime Doesn");
  await answer(table, director, "No");

  await click(table, button(movie, "The Cop Movie"));
  await answer(table, director, "Yes");
  await expect(choiceOf(movie, "Eddie Quip", "move")).toHaveText("Crime Doesn't Pay");
  await expect(seat).not.toContainText("not on the star’s sheet yet");
  await click(table, button(seat, "Update this role"));
  expect(await loansOf(director, B)).toEqual(loans);
});

test("a seat that is changed mid-movie says that it has not been applied, until it is @screen", async ({
  table,
}) => {
  const [player] = await join(table, 2);
  const movie = await open(player, MOVIE, "casting");
  const seat = seatOf(movie, "Eddie Quip");
  await chooseMove(movie, "Eddie Quip", "Supercop");
  await expect(button(movie, "Not applied yet: update Eddie Quip")).toBeInViewport();
  await expect(seat).toContainText("not on the star’s sheet yet");
  await click(table, button(seat, "Update this role"));
  await expect(seat).not.toContainText("not on the star’s sheet yet");
  expect((await loansOf(player, B)).filter((name) => /Supercop|Crime/.test(name))).toEqual(["Supercop"]);
});

test("making a Lead of a star with Buddy movie asks, before Action! and after it", async ({ table }) => {
  const [director] = await join(table, 0);
  const movie = await castFromOwnScript(table, director);
  await act(table, director, `await game.system.api.choose(${C}, { move: "buddy-movie" })`);
  await click(table, leadButton(movie, "Jade Revolver"));
  await click(table, button(movie, "Action!"));
  await expect(question(director)).toContainText(/Jade Revolver.*The Lead cannot take Buddy movie/i);
  await answer(table, director, "No");

  await click(table, leadButton(movie, "Dolph Granite"));
  await click(table, button(movie, "Action!"));
  await click(table, leadButton(await open(director, MOVIE, "casting"), "Jade Revolver"));
  await answer(table, director, "No");
  expect(await read(director, `[${A}, ${C}].map(({ snapshot }) => snapshot.castAsLead)`)).toEqual([
    true,
    false,
  ]);
});

test("bonds keep their partners when someone joins or leaves", async ({ table }) => {
  const [director] = await join(table, 0);
  const bonds = async () =>
    (await open(director, MOVIE, "bonds")).locator(".amw-cast .amw-quiet").allTextContents();
  const before = await bonds();
  expect(before[0]).toBe("With Det. Mickey Doyle: Partners since the academy");
  const movie = await open(director, MOVIE, "casting");
  await click(table, button(movie, "Take Eddie Quip out of the cast"));
  await click(table, button(movie, "Add a star of your own"));
  expect(await bonds()).toEqual([before[0], before[2], before[3], ""]);
});

test("a bond is rolled from a table of any length", async ({ table }) => {
  const [director] = await join(table, 0);
  const seat = rowOf(await castFromOwnScript(table, director), "bonds", "Eddie Quip");
  await editScript(table, director, 'system.relationships = ["Twins", "Rivals", "Exes", "Cellmates"]');
  await click(table, button(seat, "Roll"));
  await expect(field(seat, /^With /)).toHaveValue(/^(Twins|Rivals|Exes|Cellmates)$/);
  await editScript(table, director, "system.relationships = []");
  await click(table, button(seat, "Roll"));
  expect((await toastsOn(director)).at(-1)).toContain("no relationships to roll");
  await expect(field(seat, "or write one")).toHaveValue(/^(Twins|Rivals|Exes|Cellmates)$/);
});

test("a pack's villain who is dropped twice is the same villain", async ({ table }) => {
  const [director] = await join(table, 0);
  const movie = await open(director, MOVIE);
  await drop(table, movie, fromPack("villains", "Mafia Boss"));
  await answer(table, director, "Yes");
  await act(table, director, `await ${VILLAIN}.update({ name: "Don Vito", "system.harm.value": 3 })`);
  await drop(table, movie, fromPack("villains", "Mafia Boss"));
  await answer(table, director, "Yes");
  expect(await read(director, `[${VILLAIN}.name, ${VILLAIN}.system.harm.value]`)).toEqual(["Don Vito", 3]);
});

test("a double click on Wins is one win", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(
    table,
    director,
    `await game.system.api.chooseScript("The Fighting Tournament Movie");
    await ${MOVIE}.update({ "system.bracket.fighters": { 0: "Frank", 1: "Ray" } })`,
  );
  const wins = button(
    (await open(director, MOVIE, "bracket")).getByRole("group", { name: "Round 1" }),
    "Frank wins",
  );
  // The first click has been answered by the time that the second comes.
  for (const detail of [1, 2]) {
    await wins.dispatchEvent("click", { detail });
    await table.settled();
  }
  await expect(wins).toHaveAttribute("aria-pressed", "true");
});
