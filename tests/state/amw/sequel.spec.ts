import type { Page } from "@playwright/test";
import {
  A,
  act,
  action,
  B,
  click,
  expect,
  join,
  MOVIE,
  open,
  test,
  type,
  VILLAIN,
} from "../../play/faults/field.ts";
import { addExtra, doomLover, wrapUp } from "../../play/faults/sequences.ts";
import { button } from "../../play/gestures.ts";
import { died } from "../../play/studio.ts";
import type { Table } from "../../play/table.ts";

const makeSequel = async (table: Table, director: Page) =>
  click(table, button(await wrapUp(table, director), "Sequel"));

const callAction = (table: Table, director: Page) => act(table, director, "await game.system.api.cast()");

const characterOf = (page: Page, star: string) =>
  page.evaluate<string>(`${MOVIE}.system.cast[${star}.id].character`);

test("a sequel offers the survivors, the Villain, the unpaid promises and a subtitle", async ({ table }) => {
  const [director, a] = await join(table, 0, 1);
  let desk = await open(director, MOVIE, "desk");
  for (const name of ["Knuckles", "Fingers", "Toes"]) await addExtra(table, desk, name, "henchman");
  await click(table, action(desk.locator("li", { hasText: "Toes" }), "dropMember"));
  await doomLover(table, a, "Rosa");
  for (const promise of ["The dam bursts", "The dog talks"])
    await type(table, desk.locator("[data-change=newDebt]"), promise);
  await died(table, action(await open(director, VILLAIN), "die"));
  await makeSequel(table, director);

  const casting = await open(director, MOVIE, "casting");
  const offers = casting.getByRole("region", { name: "Unfinished business" });
  await expect(offers.locator("label")).toHaveText([
    "Kingpin returns as the Villain",
    "Rosa Sgt. Rex Hammer’s flame",
    "Knuckles The heavy",
    "Fingers The heavy",
    "Doom for Rosa, and Vengeance for Sgt. Rex Hammer.",
    "The dam bursts",
    "The dog talks",
  ]);
  await expect(await open(a, MOVIE, "casting")).not.toContainText(/Unfinished business|Knuckles|The dam/);
  for (const name of [/Fingers/, /The dog/, /Kingpin/])
    await click(table, offers.getByRole("checkbox", { name }));

  const titles = new Set<string>();
  for (let press = 0; press < 3; press += 1) {
    const offered = await action(offers, "rollSubtitle").textContent();
    await click(table, action(offers, "rollSubtitle"));
    const title = await director.evaluate<string>(`${MOVIE}.name`);
    expect(title).toMatch(/^Lethal Precinct 2: [^:]+$/);
    expect(offered).toContain(title);
    titles.add(title);
  }
  expect(titles.size).toBe(3);

  await callAction(table, director);
  desk = await open(director, MOVIE, "desk");
  await expect(action(desk, "enterScene")).toHaveText(["Rosa", "Knuckles"]);
  const owed = desk.locator(".amw-owed textarea");
  await expect(owed).toHaveCount(2);
  await expect(owed.last()).toHaveValue("The dam bursts");
  expect(await director.evaluate(`[${VILLAIN}.name, ${VILLAIN}.system.state.dead]`)).toEqual([
    "Kingpin",
    false,
  ]);
  await click(table, button(desk, "Pay off").last());
  await click(table, action(desk, "enterScene").last());

  // What is still unpaid goes on again, and whoever was never called is forgotten.
  await makeSequel(table, director);
  await open(director, MOVIE, "casting");
  await expect(director.locator("[data-change=leftover]")).toHaveCount(2);
  expect(await director.evaluate(`${MOVIE}.name`)).toBe("Lethal Precinct 3");
});

test("a dead character says how they are back, or their star plays someone new", async ({ table }) => {
  const [director, a, b] = await join(table, 0, 1, 2);
  await died(table, action(await open(b, B), "die"));
  await makeSequel(table, director);
  const question = "Det. Mickey Doyle died in Lethal Precinct. So how is Det. Mickey Doyle back?";
  const own = await open(b, MOVIE, "casting");
  await click(table, button(own, "Roll a way back"));
  await expect(own.getByLabel(question)).toHaveValue(/\w+ \w+/);
  await type(table, own.getByLabel(question), "<i>A twin</i>");
  const friends = await open(a, MOVIE, "casting");
  await expect(friends).toContainText(`${question} <i>A twin</i>`);
  await expect(button(friends, "Play someone new")).toHaveCount(0);

  await click(table, button(own, "Play someone new"));
  await expect(friends).toContainText("Det. Mickey Doyle stays dead, and Eddie Quip plays someone new.");
  expect(await characterOf(a, B)).toMatch(/^(?!Det\. Mickey Doyle$)./);
  expect(await a.evaluate(`${MOVIE}.system.cast[${B}.id].relationship`)).toBe("");
  await click(table, button(own, "Bring back Det. Mickey Doyle"));
  expect(await characterOf(a, B)).toBe("Det. Mickey Doyle");
  expect(await a.evaluate(`${MOVIE}.system.cast[${B}.id].relationship`)).toBe("After the same promotion");
  expect(await characterOf(a, A)).toBe("Sgt. Rex Hammer");
});

test("a character who is brought back has their bond with the same castmate as before", async ({ table }) => {
  const [director] = await join(table, 0);
  await died(table, action(await open(director, B), "die"));
  await makeSequel(table, director);
  const seat = `${MOVIE}.system.cast[${B}.id]`;
  const partner = await director.evaluate<string>(`${seat}.partner`);
  const name = await director.evaluate<string>(`game.actors.get("${partner}").name`);
  const casting = await open(director, MOVIE, "casting");
  await click(table, button(casting, `Take ${name} out of the cast`));
  await click(table, button(casting, "Play someone new"));
  await click(table, button(casting, "Bring back Det. Mickey Doyle"));
  expect(await director.evaluate(`[${seat}.relationship, ${seat}.partner]`)).toEqual([
    "After the same promotion",
    partner,
  ]);
});

test("a star who missed a movie finds their character again, and a new movie starts afresh", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await died(table, action(await open(director, B), "die"));
  await makeSequel(table, director);
  await click(table, button(await open(director, MOVIE, "casting"), /^Take Eddie Quip out/));
  await callAction(table, director);
  await makeSequel(table, director);
  let casting = await open(director, MOVIE, "casting");
  await click(table, button(casting, "Cast Eddie Quip"));
  expect(await characterOf(director, B)).toBe("Det. Mickey Doyle");
  await expect(casting).toContainText("Det. Mickey Doyle died in Lethal Precinct. So");

  await callAction(table, director);
  await click(table, button(await wrapUp(table, director), "New movie"));
  casting = await open(director, MOVIE, "casting");
  expect(await characterOf(director, B)).toBe("");
  await expect(casting).not.toContainText("Unfinished business");
});
