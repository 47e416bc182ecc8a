// Signing a contract, changing it, and buying with improvements.
import type { Locator, Page } from "@playwright/test";
import {
  A,
  act,
  action,
  B,
  click,
  expect,
  fromPack,
  join,
  open,
  test,
  toastsOn,
} from "../../play/faults/field.ts";
import { button } from "../../play/gestures.ts";
import type { Table } from "../../play/table.ts";
import { read } from "../../play/amw/steps.ts";

const moveBox = (sheet: Locator, name: string) =>
  sheet.getByRole("checkbox", { name: new RegExp(`^${name}`) });

async function openMaker(table: Table, page: Page, star: string): Promise<Locator> {
  const sheet = await open(page, star, "career");
  await click(table, action(sheet, "remake"));
  return sheet;
}

const bfgAndImprovements = (page: Page) =>
  read(page, `[${A}.items.filter(({ name }) => name === "BFG").length, ${A}.system.improvements]`);

test("a contract is refused with too few moves, or for a playbook that was just taken", async ({ table }) => {
  const [director, a] = await join(table, 0, 1);
  const sheet = await openMaker(table, a, A);
  await click(table, button(sheet, /^The Yeller/));
  await click(table, button(sheet, "Sign the contract"));
  expect((await toastsOn(a)).at(-1)).toContain("you have 0 of 2");

  for (const name of ["Just Yell", "Sheer Terror"]) await click(table, moveBox(sheet, name));
  await act(table, director, `await game.system.api.makeStar(${B}, "the-yeller")`);
  await click(table, button(sheet, "Sign the contract"));
  expect((await toastsOn(a)).at(-1)).toBe("Eddie Quip has taken The Yeller.");
  expect(await read(a, `${A}.system.playbook.slug`)).toBe("the-musclehead");
});

test("Change playbook starts from today's line and moves, and marks what was bought", async ({ table }) => {
  const [a] = await join(table, 1);
  await act(table, a, `await ${A}.update({ "system.improvements": 1 })`);
  await click(table, (await open(a, A, "career")).locator('[data-improvement="bfg"]'));
  const career = () => read(a, `[{ ...${A}.system.stats }, ${A}.items.map(({ name }) => name).sort()]`);
  const before = await career();
  const sheet = await openMaker(table, a, A);
  await expect(sheet.getByRole("radio").nth(2)).toBeChecked();
  await expect(moveBox(sheet, "Brutal Force")).toBeChecked();
  await click(table, moveBox(sheet, "Brutal Force"));
  await expect(moveBox(sheet, "BFG Already yours")).toBeDisabled();
  await click(table, moveBox(sheet, "Brutal Force"));
  await click(table, button(sheet, "Sign the contract"));
  expect(await career()).toEqual(before);

  await act(table, a, `await ${A}.update({ "system.stats.drama": 3 })`);
  await click(table, button(await openMaker(table, a, A), "Sign the contract"));
  expect(await read(a, `${A}.system.stats.drama`)).toBe(3);
});

test("a duplicated playbook is its own, and a reworded move is not sold twice", async ({ table }) => {
  const [director] = await join(table, 0);
  const COPY = 'game.items.getName("The Lunk")';
  await act(
    table,
    director,
    `const stock = await Item.implementation.create(${fromPack("playbooks", "The Musclehead")}.toObject());
    await stock.clone({ name: "The Lunk" }, { save: true, addSource: true });`,
  );
  const sheet = await openMaker(table, director, B);
  await expect(button(sheet, /^The Musclehead/)).toHaveText([/Taken by Dolph Granite/]);
  await expect(button(sheet, /^The Lunk/)).not.toContainText("Taken");
  await click(table, action(sheet, "cancelMaking"));

  await act(
    table,
    director,
    `await game.system.api.makeStar(${B}, "The Lunk", { moves: ["bfg"] });
    await ${B}.update({ "system.improvements": 1 });
    const { moves } = ${COPY}.toObject().system;
    moves.find(({ slug }) => slug === "bfg").name = "Enormous Gun";
    await ${COPY}.update({ "system.moves": moves.filter(({ slug }) => slug !== "brutal-force") });`,
  );
  const onOffer = (await open(director, B, "career")).getByRole("group", { name: "Learn a playbook move" });
  await expect(onOffer.getByRole("button")).toHaveCount(4);
  await expect(onOffer).not.toContainText(/Enormous Gun|Brutal Force/);
});

test("with the playbooks hidden a star keeps their own, and the maker says why it is empty", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await act(
    table,
    director,
    `await game.packs.get("amw-first-blood.playbooks").configure({ ownership: { PLAYER: "NONE" } });
    await ${A}.update({ "system.improvements": 1 });
    await ${B}.update({ "system.improvements": 1, "system.playbook": { slug: "lost", name: "The Lost" } })`,
  );
  const [a, b] = await join(table, 1, 2);
  await expect((await open(a, A, "career")).locator('[data-improvement="bfg"]')).toBeVisible();
  await expect(await open(b, B, "career")).toContainText("The playbook The Lost cannot be found");
  await expect(await openMaker(table, b, B)).toContainText("No playbook is open to you");
});

test("a purchase and its Undo are all or nothing @both-generations", async ({ table }) => {
  const [a] = await join(table, 1);
  await act(table, a, `await ${A}.update({ "system.improvements": 1 })`);
  table.expectFault(/refused to/);
  const steps = [
    {
      find: async () => (await open(a, A, "career")).locator('[data-improvement="bfg"]'),
      from: [0, 1],
      to: [1, 0],
    },
    { find: async () => action(await open(a, A, "history"), "undoEntry").first(), from: [1, 0], to: [0, 1] },
  ];
  for (const { find, from, to } of steps) {
    for (const nth of [1, 2]) {
      table.host.scheduler.refuse({}, nth);
      await click(table, await find());
      expect(await bfgAndImprovements(a), `write ${nth} refused`).toEqual(from);
    }
    await click(table, await find());
    expect(await bfgAndImprovements(a)).toEqual(to);
  }
});
