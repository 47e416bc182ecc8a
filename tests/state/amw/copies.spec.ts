// A copy is a new thing, an import whose original has gone is the same thing, and a deletion says what goes.
import type { Page } from "@playwright/test";
import {
  A,
  act,
  B,
  click,
  expect,
  join,
  move,
  MOVIE,
  open,
  run,
  setScore,
  test,
  VILLAIN,
} from "../../play/faults/field.ts";
import { shootSequel, wrapUp } from "../../play/faults/sequences.ts";
import { button } from "../../play/gestures.ts";
import { leadButton, seatOf } from "../../play/studio.ts";
import type { Table } from "../../play/table.ts";
import { answer, begin, FIRST, loansOf, named, question, read } from "../../play/amw/steps.ts";

const COPY = named("Copy");

const duplicate = (actor: string) =>
  `await ${actor}.clone({ name: "Copy" }, { save: true, addSource: true })`;

const importAsNew = (actor: string, type: string) =>
  `await (await Actor.implementation.create({ type: "${type}", name: "Blank" }))
    .importFromJSON(JSON.stringify({ ...${actor}, name: "Copy" }))`;

const placeOf = (page: Page, movie: string) =>
  read(
    page,
    `(({ number, phase, stars, camaraderie }) => [number, phase, stars.length, camaraderie.value])(${movie}.system)`,
  );

async function remove(table: Table, director: Page, actor: string, said: RegExp): Promise<void> {
  await begin(table, director, `${actor}.delete()`);
  await expect(question(director)).toContainText(said);
  await answer(table, director, "Yes");
}

for (const [how, copying] of [
  ["duplicate", duplicate],
  [
    "import beside the original",
    (actor: string) => importAsNew(`${actor}.toObject()`, actor === A ? "star" : "movie"),
  ],
] as const) {
  test(`a star's ${how} keeps their numbers, and has no role and nothing that waits @both-generations`, async ({
    table,
  }) => {
    const [director] = await join(table, 0);
    await act(
      table,
      director,
      `await ${A}.update({ system: { xp: 7, ticks: 2, harm: { value: 3 }, notes: "Flexes" } })`,
    );
    await click(table, (await open(director, A, "career")).locator('[data-improvement="raise drama"]'));
    await move(table, director, A, "violence", [2, 3], "muscles");
    await act(table, director, copying(A));
    await table.reload(director);

    const numbers = (star: string) =>
      read(
        director,
        `(({ xp, improvements, ticks, harm, stats, notes }) => [xp, improvements, ticks, harm.value, stats, notes])(${star}.system)`,
      );
    expect(await numbers(COPY)).toEqual(await numbers(A));
    expect(
      await read(director, `[${COPY}.system.roles.length, ${COPY}.system.xp, ${COPY}.system.harm.value]`),
    ).toEqual([0, 2, 3]);
    expect(await loansOf(director, COPY)).toEqual([]);
    await expect((await open(director, MOVIE, "desk")).locator(".amw-waiting li")).toHaveCount(1);
  });

  test(`a Movie's ${how} has no cast, and never takes over @both-generations`, async ({ table }) => {
    const [director, player] = await join(table, 0, 1);
    await act(table, director, "await game.system.api.cut()");
    await setScore(table, director, 2);
    await act(table, director, copying(FIRST));
    expect(await placeOf(director, COPY)).toEqual([0, "casting", 0, 2]);
    expect(await read(director, `${COPY}.system.script.name`)).toBe("The Cop Movie");

    await remove(
      table,
      director,
      FIRST,
      /no copy of it takes over.*Dolph Granite’s role in Lethal Precinct would end/,
    );
    for (const page of [director, player]) expect(await read(page, MOVIE)).toBeNull();
    await click(table, button(await open(director, COPY), "Make this the current Movie"));
    expect(await read(director, `${MOVIE}.name`)).toBe("Copy");
  });
}

test("an import over its own original keeps everything @both-generations", async ({ table }) => {
  const [director] = await join(table, 0);
  await move(table, director, A, "violence", [2, 3], "muscles");
  for (const actor of [A, FIRST])
    await act(table, director, `await ${actor}.importFromJSON(JSON.stringify(${actor}.toObject()))`);
  expect(await placeOf(director, MOVIE)).toEqual([1, "shooting", 4, 0]);
  expect(await read(director, `${A}.snapshot.castAsLead`)).toBe(true);
  await expect((await open(director, MOVIE, "desk")).locator(".amw-waiting li")).toHaveCount(1);
});

test("a stray copy from casting is nobody's Movie after the real one is wrapped", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  await click(table, button(await wrapUp(table, director), "Sequel"));
  await act(table, director, `${duplicate(MOVIE)}; await game.system.api.cast()`);
  await wrapUp(table, director);
  for (const page of [director, player])
    expect(await read(page, `[${MOVIE}.name, ${MOVIE}.system.phase]`)).toEqual([
      "Lethal Precinct 2",
      "wrapped",
    ]);
});

test("a copy of a Movie gets a Villain of its own at Action!", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(
    table,
    director,
    `await ${VILLAIN}.update({ system: { movie: ${MOVIE}.id, harm: { value: 3 } } }); ${duplicate(MOVIE)}`,
  );
  const copy = await open(director, COPY);
  await click(table, button(copy, "Add a star of your own"));
  await click(table, button(await open(director, COPY), "Action!"));
  const villains = `[${FIRST}, ${COPY}].map(({ system }) => fromUuidSync(system.villain.uuid))`;
  expect(await read(director, `${villains}.map(({ name, system }) => [name, system.harm.value])`)).toEqual([
    ["Kingpin", 3],
    ["Kingpin", 0],
  ]);
});

test("a copy of a dead Villain is not a second body", async ({ table }) => {
  const [director] = await join(table, 0);
  await click(table, (await open(director, VILLAIN)).locator("[data-action=die]"));
  await act(table, director, duplicate(VILLAIN));
  await expect(director.locator("#amw-strip")).toContainText("Body count 1");
});

test("the copy of a deleted Lead is a latecomer, on every screen", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(table, director, duplicate(A));
  await remove(table, director, named("Dolph Granite"), /Their role, their credit.*would have no Lead/);
  const movie = await open(director, MOVIE, "casting");
  await click(table, button(movie, "Cast Copy"));
  await click(table, button(seatOf(movie, "Copy"), "Join the movie"));
  expect(await read(director, `${COPY}.snapshot.castAsLead`)).toBe(false);
  await expect(await open(director, MOVIE, "desk")).toContainText("no Lead");

  await click(table, leadButton(await open(director, MOVIE, "casting"), "Copy"));
  expect(await read(director, `${COPY}.snapshot.castAsLead`)).toBe(true);
  await expect(await open(director, MOVIE, "desk")).not.toContainText("no Lead");
});

test("a Lead who is deleted, imported and cast again is the Lead on every screen", async ({ table }) => {
  const [director] = await join(table, 0);
  const file = await read<string>(director, `JSON.stringify(${A}.toObject())`);
  await remove(table, director, A, /would have no Lead/);
  await act(table, director, importAsNew(file, "star"));
  const movie = await open(director, MOVIE, "casting");
  await movie.locator("[data-change=seatOther]").selectOption({ label: "Copy" });
  await expect(seatOf(movie, "Copy").locator(".amw-badge")).toHaveText("Lead");
  await expect(await open(director, MOVIE, "desk")).not.toContainText("no Lead");
  await wrapUp(table, director);
  expect(await read(director, `${MOVIE}.system.lead === ${COPY}.id`)).toBe(true);
});

test("a deletion names the part and what waits in one question, and No changes nothing", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  for (const _ of [1, 2]) await move(table, director, B, "violence", [1, 6], "swagger");
  table.host.scheduler.clearLog();
  for (const [actor, said] of [
    [B, /Eddie Quip is in Lethal Precinct.*Violence for Kingpin \(2 times\)/],
    [VILLAIN, /Kingpin is the Villain of Lethal Precinct.*Violence for Kingpin \(2 times\)/],
  ] as const) {
    await begin(table, director, `${actor}.delete()`);
    await expect(question(director)).toContainText(said);
    await answer(table, director, "No");
  }
  expect(table.host.scheduler.writes).toEqual([]);
});

test("deleting a Movie and its copy in one call asks about the Movie", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(table, director, `await ${FIRST}.clone({ name: "Copy" }, { save: true, addSource: true })`);
  await begin(table, director, `Actor.implementation.deleteDocuments([${FIRST}.id, ${COPY}.id])`);
  await expect(question(director)).toContainText("Lethal Precinct is being shot");
  await answer(table, director, "No");
  expect(await read(director, `${MOVIE}.name`)).toBe("Lethal Precinct");
});

for (const order of ["in one request", "newest first", "oldest first"]) {
  test(`a campaign that is brought into an empty world with its ids, ${order}, carries on @both-generations`, async ({
    table,
  }) => {
    const [first] = await join(table, 0);
    await shootSequel(table, first);
    await setScore(table, first, 2);
    const actors = await read<string>(first, "JSON.stringify(game.actors.map((actor) => actor.toObject()))");
    await table.leave(first);
    const { documents } = table.host.world.snapshot();
    table.host.world.restore({ documents: { User: documents.User }, packs: [] });

    const [director] = await join(table, 0);
    const batches = {
      "in one request": "[all]",
      "newest first": "all.reverse().map((one) => [one])",
      "oldest first": "all.map((one) => [one])",
    };
    await run(
      director,
      `const all = ${actors};
      for (const batch of ${batches[order]}) await Actor.implementation.createDocuments(batch, { keepId: true })`,
    );
    expect(await placeOf(director, FIRST)).toEqual([1, "wrapped", 4, 0]);
    expect(await placeOf(director, MOVIE)).toEqual([2, "shooting", 4, 2]);
    expect(await read(director, `${named("Eddie Quip")}.system.shooting.name`)).toBe("Lethal Precinct 2");
    await expect(button(await open(director, FIRST), /Sequel|Take back the wrap/)).toHaveCount(0);
  });
}

test.describe("in The Real Thing", () => {
  test.use({ game: "real-thing" });

  test("the copy of an NPC who is in the scene waits off stage", async ({ table }) => {
    const [narrator] = await join(table, 0);
    await act(table, narrator, duplicate(named("Mara")));
    expect(await read(narrator, `[${named("Mara")}, ${COPY}].map(({ system }) => system.present)`)).toEqual([
      true,
      false,
    ]);
  });
});
