import { answer, C, question, read } from "../../play/amw/steps.ts";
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
  showTab,
  test,
  toastsOn,
  type,
} from "../../play/faults/field.ts";
import { endMenu } from "../../play/folds.ts";
import { button, stripOn } from "../../play/gestures.ts";
import { ballotOn, cardOf, died, field, leadButton } from "../../play/studio.ts";

test("Action! names what was chosen from another Script, and would be left behind", async ({ table }) => {
  const [director] = await join(table, 0);
  const desk = await open(director, MOVIE);
  for (const step of ["Wrap the movie", "That’s a wrap", "New movie"])
    await click(table, button(await endMenu(desk), step));
  await act(
    table,
    director,
    `await game.system.api.chooseScript("the-cop-movie");
    await game.system.api.choose(${B}, { move: "supercop", kit: "0" });`,
  );
  const movie = await open(director, MOVIE, "casting");
  await click(table, button(movie, "The Ninja Movie"));
  await click(table, button(movie, "Action!"));
  await expect(question(director)).toContainText(
    "Eddie Quip chose from another Script, and would begin with no Script move, no kit, and no highlighted stat.",
  );
  await expect(question(director)).not.toContainText("Dolph");
  await answer(table, director, "No");
  expect(await read(director, `${MOVIE}.system.phase`)).toBe("casting");

  await act(table, director, "await game.system.api.cast()");
  expect(await read(director, `${MOVIE}.system.phase`)).toBe("shooting");
});

test("in mid-movie another Script, Villain or Lead asks, whether it is pressed or dropped", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const movie = await open(director, MOVIE, "casting");
  const state = () =>
    read(
      director,
      `(({ script, villain, lead }) => [script.name, villain.name, game.actors.get(lead).name])(${MOVIE}.system)`,
    );
  const changes = [
    [() => click(table, leadButton(movie, "Eddie Quip")), "Dolph Granite is leading"],
    [
      () => click(table, cardOf(movie, "villain", "Drug Kingpin").getByRole("button")),
      "Kingpin is this movie’s",
    ],
    [() => drop(table, movie, fromPack("villains", "Mafia Boss")), "is this movie’s Villain"],
    [() => click(table, button(movie, "The Ninja Movie")), "shot from The Cop Movie"],
    [() => drop(table, movie, fromPack("scripts", "The War Movie")), "being shot from"],
  ] as const;
  for (const reply of ["No", "Yes"] as const) {
    expect(await state()).toEqual(["The Cop Movie", "Kingpin", "Dolph Granite"]);
    for (const [change, words] of changes) {
      await change();
      await expect(question(director)).toContainText(words);
      await answer(table, director, reply);
    }
  }
  expect(await state()).toEqual(["The War Movie", "Mafia Boss", "Eddie Quip"]);
});

test("a dead star cannot lead", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(table, director, `await ${B}.update({ "system.harm.value": 5 })`);
  await died(table, button(await open(director, B), "Die"));
  const movie = await open(director, MOVIE, "casting");
  await expect(leadButton(movie, "Eddie Quip")).toBeDisabled();
  await click(table, movie.locator("[data-casting-step=lead]").getByText("Dead, and cannot lead"));
  await expect(question(director)).toHaveCount(0);
  expect(await read(director, `[${A}, ${B}].map(({ snapshot }) => snapshot.castAsLead)`)).toEqual([
    true,
    false,
  ]);
});

test("a bracket that has begun asks before its size changes, and crowns no semifinalist", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await act(table, director, `await game.system.api.chooseScript("the-fighting-tournament-movie")`);
  const movie = await open(director, MOVIE, "bracket");
  await click(table, movie.locator("[data-action=seedBracket]"));
  for (const bout of ["0x0", "0x1", "0x2", "0x3", "1x0", "1x1"])
    await click(table, movie.locator(`[data-bout="${bout}"] [data-action=advance]`).first());
  const wins = movie.locator("[data-action=advance][aria-pressed=true]");
  for (const [size, reply, sizeAfter, winsAfter] of [
    ["4", "No", "8", 6],
    ["16", "Yes", "16", 6],
    ["4", "Yes", "4", 0],
  ] as const) {
    await field(movie, "Fighters").selectOption(size);
    await expect(question(director)).toContainText("Bouts have been won already");
    await answer(table, director, reply);
    await expect(field(movie, "Fighters")).toHaveValue(sizeAfter);
    await expect(wins).toHaveCount(winsAfter);
    await expect(movie).not.toContainText("Champion");
  }
});

test("a move that would raise a stat past +3 says that nothing would change", async ({ table }) => {
  const [a] = await join(table, 1);
  await act(table, a, `await ${A}.update({ "system.stats.muscles": 2, "system.improvements": 1 })`);
  const pump = button(await open(a, A, "career"), /^The greatest feeling/);
  await expect(pump).not.toContainText("nothing would change");
  await act(table, a, `await ${A}.update({ "system.stats.muscles": 3 })`);
  await expect(pump).toContainText("You have +3 in Muscles already, so nothing would change.");
  await click(table, pump);
  await answer(table, a, "No");
  expect(await read(a, `${A}.system.improvements`)).toBe(1);
  await click(table, pump);
  await answer(table, a, "Yes");
  expect(await read(a, `${A}.system.improvements`)).toBe(0);
});

test("the wrap lists an unpaid promise, and the credits keep it for the Director", async ({ table }) => {
  const [director, a] = await join(table, 0, 1);
  const movie = await open(director, MOVIE);
  for (const words of ["The dog comes back", "The bridge blows up"])
    await type(table, movie.locator("[data-change=newDebt]"), words);
  await click(table, movie.locator("[data-action=payOff]").first());
  await click(table, button(await endMenu(movie), "Wrap the movie"));
  const listed = movie.getByRole("group", { name: "Promises not paid off" });
  await expect(listed).toContainText("The bridge blows up");
  await expect(listed).not.toContainText("The dog");
  await click(table, button(movie, "That’s a wrap"));
  await expect(movie).toContainText(/Promises not paid off\s*The bridge blows up/);
  await expect(await open(a, MOVIE, "credits")).not.toContainText("The bridge");
});

test("a vote can be changed until the count, and not after", async ({ table }) => {
  const [director, a, b] = await join(table, 0, 1, 2);
  const movie = await open(director, MOVIE);
  await click(table, button(await endMenu(movie), "Wrap the movie"));
  const [first, second] = [ballotOn(await open(a, A)), ballotOn(await open(b, B))];
  for (const name of ["Sterling Fox", "Jade Revolver"]) await click(table, button(first, name));
  await expect(first.getByRole("button", { pressed: true })).toHaveText("Jade Revolver");
  await click(table, button(second, "Jade Revolver"));
  await expect(movie).toContainText("The ballot names Jade Revolver.");
  for (const ballot of [first, second]) await expect(ballot).toHaveCount(0);
});

for (const slip of ["Call off the wrap", "Cut!"])
  test(`after "${slip}" the ballot is gone, and its votes do not count later`, async ({ table }) => {
    const [director, a, b] = await join(table, 0, 1, 2);
    const movie = await open(director, MOVIE);
    await click(table, button(await endMenu(movie), "Wrap the movie"));
    const [first, second] = [ballotOn(await open(a, A)), ballotOn(await open(b, B))];
    await click(table, button(first, "Sterling Fox"));
    await showTab(movie, "desk");
    if (slip !== "Cut!") await showTab(movie, "wrap");
    await click(table, button(movie, slip));
    for (const ballot of [first, second]) await expect(ballot).toHaveCount(0);
    if (slip !== "Cut!") expect((await toastsOn(b)).at(-1)).toContain("called off");
    await table.reload(director);
    await expect(second).toHaveCount(0);

    const again = await open(director, MOVIE);
    await click(table, button(await endMenu(again), "Wrap the movie"));
    await expect(again).toContainText("Player 1 has not voted");
  });

test("a key never spends the scene's pitch on an empty idea, or cuts from an empty line @screen", async ({
  table,
}) => {
  const [director, c] = await join(table, 0, 3);
  await act(table, director, `await ${C}.update({ "system.harm.value": 5 })`);
  const sheet = await open(c, C);
  for (const name of ["Die", /^Key Grip/]) {
    await button(sheet, name).press("Enter");
    await table.settled();
    await expect(sheet.locator(":focus:is([data-action=takeCrewJob], [data-action=pitchIdea])")).toHaveCount(
      0,
    );
  }
  await c.evaluate("document.activeElement.blur()");
  await c.keyboard.press("m");
  await expect(stripOn(c).getByLabel("Your idea")).toBeFocused();
  await button(sheet, "Pitch").press("Enter");
  await expect(sheet.getByLabel("Your idea")).toBeFocused();
  await c.keyboard.press("Enter");
  await table.settled();
  await expect(button(sheet, "Pitch")).toBeEnabled();
  await c.keyboard.type("Drop the piano");
  await c.keyboard.press("Enter");
  await expect(button(sheet, "Pitch")).toBeDisabled();

  await director.keyboard.press("m");
  await expect(stripOn(director).locator(".amw-tray:focus-within")).toHaveCount(1);
  await expect(stripOn(director).locator("button:focus")).toHaveCount(0);
  const desk = await open(director, MOVIE);
  await desk.locator("[data-one-off=nextLine]").press("Enter");
  await table.settled();
  await expect(desk.locator(".amw-scene-now")).toContainText("Scene 1");
});

test.describe(() => {
  test.use({ game: "real-thing" });

  test("the end of a story is announced, until it is undone", async ({ table }) => {
    const [narrator, a] = await join(table, 0, 1);
    await act(table, a, `await ${A}.update({ "system.wounds.value": 1 })`);
    await narrator.locator("#sidebar-tabs [data-tab=actors]").click();
    await click(table, button(narrator.locator("#actors"), /desk/i));
    const desk = narrator.locator("#amw-narrator-desk");
    await click(table, button(desk, "End the story"));
    const slates = a.locator("#chat .amw-scene-slate");
    await expect(slates).toHaveText([/^End of the story Wounds, Stress.* are cleared/]);
    await click(table, desk.locator("[data-action=undoEnd]"));
    await expect(slates).toHaveCount(0);
  });
});
