import {
  A,
  act,
  action,
  click,
  drop,
  expect,
  fromPack,
  harmOf,
  inLog,
  join,
  lastMessage,
  move,
  MOVIE,
  open,
  run,
  test,
  toastsOn,
  type,
  VILLAIN,
} from "../../play/faults/field.ts";
import { adjust, button, messageOf } from "../../play/gestures.ts";

test("a player drops mooks with no Director, and Cut! clears the set", async ({ table }) => {
  const [director, a] = await join(table, 0, 1);
  let desk = await open(director, MOVIE, "desk");
  await desk.getByRole("textbox", { name: "A name" }).fill("<b>Knuckles</b>");
  await desk.getByRole("textbox", { name: "A name" }).press("Enter");
  await click(table, action(desk, "addHorde").first());
  await click(table, action(desk, "addPerson"));
  await expect(desk.locator(".amw-set-list > li")).toHaveCount(4);
  await table.leave(director);

  const strip = a.locator("#amw-strip");
  const first = inLog(a, await move(table, a, A, "violence", [5, 6], "agility"));
  await expect(first).toContainText("<b>Knuckles</b> drops.");
  const second = inLog(a, await move(table, a, A, "violence", [5, 6], "agility"));
  await expect(second).toContainText("1 down, 5 standing.");
  await expect(strip).toContainText("Body count 2");
  await click(table, button(second, /mow down a crowd/));
  await expect(strip).toContainText("Body count 7");
  await adjust(second);
  await click(table, action(second.locator(".amw-hit"), "undoDelivery"));
  await expect(strip).toContainText("Body count 1");
  await expect(strip.locator(".amw-on-set")).toContainText("× 6");

  const back = await table.join("Director");
  desk = await open(back, MOVIE, "desk");
  await click(table, action(desk, "endDuration", '[data-duration="scene"]'));
  await expect(strip.locator(".amw-on-set")).toHaveText("Nobody but the heroes.");
  await expect(
    (await adjust(inLog(a, await move(table, a, A, "violence", [5, 6], "agility")))).locator(
      ".amw-hit select",
    ),
  ).toHaveValue("no-sheet");
  await expect(action(desk, "enterScene")).toHaveCount(2);
  await desk.getByRole("checkbox", { name: /is on set/ }).check();
  await table.settled();
  await click(
    table,
    action(inLog(back, await move(table, a, A, "violence", [5, 6], "agility")), "applyDelivery"),
  );
  expect(await harmOf(back, VILLAIN)).toBeGreaterThan(0);
  // With nobody on set, the hit killed a mook whom nobody had listed.
  await expect(strip).toContainText("Body count 2");
});

test("a pack's mook can be dropped on the Movie, and become tokens that count when they fall @both-generations", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const desk = await open(director, MOVIE, "desk");
  const actors = await run<number>(director, "return game.actors.size");
  for (const _ of [1, 2]) await drop(table, desk, fromPack("villains", "Hired Gun"));
  await expect(desk.getByRole("spinbutton", { name: /Hired Gun/ })).toHaveValue("2");
  await expect(action(desk, "makeTokens")).toHaveCount(0);
  expect(await run(director, "return game.actors.size")).toBe(actors);

  await act(table, director, 'await Scene.implementation.create({ name: "Docks", active: true })');
  await click(table, action(desk, "makeTokens"));
  const tokens = "game.scenes.current.tokens.contents";
  expect(await run(director, `return ${tokens}.map(({ name, actorLink }) => [name, actorLink])`)).toEqual([
    ["Hired Gun", false],
    ["Hired Gun", false],
  ]);
  await expect(action(desk, "makeTokens")).toHaveCount(0);
  await act(table, director, `${tokens}[0].object.setTarget(true)`);
  await move(table, director, A, "violence", [5, 6], "agility");
  await expect(desk.getByLabel("Body count")).toHaveValue("0");
  await click(table, action(desk, "applyDelivery"));
  await expect(desk.getByLabel("Body count")).toHaveValue("1");
});

test("a Love Scene asks with whom, and the Director edits and pays off what it promised", async ({
  table,
}) => {
  const [director, a] = await join(table, 0, 1);
  const card = inLog(a, await move(table, a, A, "love-scene", [6, 6]));
  await click(table, button(card, /doomed/));
  await type(table, card.getByLabel("With whom?"), "Rosa");
  const desk = await open(director, MOVIE, "desk");
  await desk.getByRole("textbox", { name: "A name" }).fill("Rosa");
  await click(table, action(desk, "addPerson"));
  const words = desk.locator(".amw-owed textarea");
  await expect(words).toHaveValue("Doom for Rosa, and Vengeance for Sgt. Rex Hammer.");
  await type(table, words, "Rosa is in the car when it goes up");
  await act(table, director, "await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))");
  await expect(words).toHaveValue("Rosa is in the car when it goes up");
  await open(a, MOVIE, "bonds");
  expect(await a.content()).not.toContain("in the car");
  await click(table, button(desk, "Pay off"));
  await expect(words).toHaveCount(0);
  const sheet = await open(a, A);
  await expect(sheet.getByRole("group", { name: "Vengeance" })).toBeVisible();
  await expect(desk.locator(".amw-set-list .is-down")).toContainText("Rosa");

  await desk.getByText("Paid off").click();
  await click(table, button(desk.locator(".amw-owed"), "Undo"));
  await expect(sheet.getByRole("group", { name: "Vengeance" })).toHaveCount(0);
  await expect(sheet.getByRole("group", { name: "Doomed lover" })).toBeVisible();
  await expect(desk.locator(".amw-set-list .is-down")).toHaveCount(0);
});

test("the table sees only what a Director's move does and what the Director wrote", async ({ table }) => {
  const [director, a] = await join(table, 0, 1);
  await act(table, director, `await ${VILLAIN}.update({ "prototypeToken.name": "Waiter" })`);
  const desk = await open(director, MOVIE, "desk");
  await desk.getByText("Director moves", { exact: true }).click();
  for (const prompt of ["Make a villain move", "Call in a favor"]) await click(table, desk.getByText(prompt));
  expect(await run(director, "return game.messages.size")).toBe(0);
  await desk.getByLabel("Your own words, to post").fill("The lights go out");
  await click(table, button(desk, "Post"));
  await expect(inLog(a, await lastMessage(a))).toContainText(
    /^Lethal Precinct\s+Meanwhile.*The lights go out/s,
  );
  expect(await a.content()).not.toContain("Kingpin");

  const miss = inLog(director, await move(table, a, A, "violence", [1, 1]));
  const ideas = miss.locator(".amw-ideas button");
  await expect(ideas).toHaveCount(3);
  await expect(a.locator(".amw-ideas")).toHaveCount(0);
  const idea = ideas.filter({ hasNotText: /Inflict harm|Take away their stuff/ }).first();
  const text = await idea.getAttribute("data-idea");
  await click(table, idea);
  const words = miss.getByRole("textbox");
  await expect(words).toHaveValue(text!);
  await words.fill("The roof comes down");
  await words.press("Enter");
  await table.settled();
  const posted = inLog(a, await lastMessage(a)).locator(".amw-card");
  await expect(posted.locator(".amw-prose")).toHaveText(["The roof comes down"]);
  await expect(messageOf(posted.locator(".amw-slate"))).toContainText("The Director, to Sgt. Rex Hammer");
});

test("a horde's typed name outlasts a count that is refused", async ({ table }) => {
  const [director] = await join(table, 0);
  const desk = await open(director, MOVIE, "desk");
  const [name, count] = [desk.getByRole("textbox", { name: "A name" }), desk.locator("[data-one-off=count]")];
  await name.fill("Bikers");
  await count.fill("0");
  await click(table, action(desk, "addHorde").first());
  expect(await toastsOn(director)).toEqual([expect.stringContaining("1–99")]);
  await expect(name).toHaveValue("Bikers");
  await count.fill("3");
  await click(table, action(desk, "addHorde").first());
  await expect(name).toHaveValue("");
  await expect(desk.locator(".amw-set-list")).toContainText("Bikers");
});

test("a typed promise outlasts a write that fails", async ({ table }) => {
  const [director] = await join(table, 0);
  const desk = await open(director, MOVIE, "desk");
  const field = desk.getByLabel("Add a promise");
  table.expectFault(/refus/i);
  table.host.scheduler.refuse({ action: "update", type: "Actor" });
  await type(table, field, "The mayor calls");
  await expect(field).toHaveValue("The mayor calls");
  await type(table, field, "The mayor calls twice");
  await expect(field).toHaveValue("");
  await expect(desk.locator("[data-change=debtWords]")).toHaveValue("The mayor calls twice");
});
