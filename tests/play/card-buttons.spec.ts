import { readFileSync } from "node:fs";
import {
  baseAmount,
  button,
  camaraderie,
  cardOn,
  cards,
  messageOf,
  openMovie,
  roll,
  SAMPLE_WORLD,
  strike,
  toggleTray,
  undo,
  valueOf,
} from "./gestures.ts";
import { bringOn } from "./stage.ts";
import { careerOf, closeWindows, died, field, memberOf, openSheet, posted, type } from "./studio.ts";
import { expect, test } from "./table.ts";

test.use({ setup: SAMPLE_WORLD });

/** Every `data-action` and `data-change` of a template and of the partials that it draws. The waiting list has its own tests, and only the desk has a die. */
function controlsOf(template: string): string[] {
  const text = readFileSync(`templates/${template}.hbs`, "utf8");
  const found = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name]) => name);
  return [
    ...found(/data-(?:action|change)="([^"]+)"/g),
    ...found(/\{\{> amw\/([\w/-]+)/g)
      .filter((name) => name !== "parts/waiting" && name !== "amw/writers-room/die")
      .flatMap(controlsOf),
  ];
}

const RECORD_PRESSES = `window.pressed = new Set();
  for (const [event, key] of [["click", "action"], ["change", "change"]]) {
    document.addEventListener(event, ({ target }) => {
      const control = target.closest(".amw-card [data-" + key + "]");
      if (control) pressed.add(control.dataset[key]);
    }, true);
  }`;

test("every kind of control on a card does its job", async ({ table }) => {
  const page = await table.join("Director");
  await page.evaluate(RECORD_PRESSES);
  const expectValue = (actor: string, path: string, value: unknown) =>
    expect.poll(() => valueOf(page, actor, path)).toBe(value);
  await page.evaluate(
    "Actor.implementation.create({ type: 'villain', name: 'Mr. Big', system: { moves: ['Gloat'] } }).then(() => {})",
  );
  await page.evaluate(
    "game.system.api.movie().update({ 'system.villain.uuid': game.actors.getName('Mr. Big').uuid }).then(() => {})",
  );

  await page.evaluate("game.system.api.villainOnSet().then(() => {})");

  await test.step("picks, and a hit's line", async () => {
    await openSheet(page, "Dolph Granite");
    const card = await roll(table, page, "violence", [6, 6], "agility");
    const total = card.locator(".amw-hit-total").first();
    await expect(total).toHaveText("3 harm");
    await button(card, /^A terrible blow/).click();
    await expect(total).toHaveText("4 harm");
    await button(card, /^A terrible blow/).click();
    await expect(total).toHaveText("3 harm");
    await button(card, /^A terrible blow/).click();
    await expect(total).toHaveText("4 harm");
    await button(card, "Show the whole card").click();
    await expect(card.locator(".amw-picks")).toHaveText(
      /^\s*Pick 3 Carnage 1 of 3\s*A terrible blow: \+1 harm\s*$/,
    );
    await undo(card, card.getByRole("group", { name: /Carnage/ }));
    await expect(total).toHaveText("3 harm");
    await field(card, "Weapon").selectOption({ label: "Bare hands" });
    await expect(card.getByRole("spinbutton", { name: "Base amount" })).toHaveValue("1");
    await field(card, "Weapon").selectOption({ label: "Assault Rifle" });
    await expect(total).toHaveText("3 harm");
    await type(card.getByRole("spinbutton", { name: "Base amount" }), "2");
    await card.getByRole("checkbox", { name: "deadly" }).check();
    await expect(total).toHaveText("2 harm, deadly");
    await field(card, "Add a target").selectOption({ label: "Agent Vance (Sterling Fox)" });
    await button(card, "Apply all").click();
    await expectValue("Mr. Big", "harm.value", 2);
    await expectValue("Sterling Fox", "harm.value", 2);
    await button(card.locator(".amw-hit").last(), "Undo").click();
    await expectValue("Sterling Fox", "harm.value", 0);
    await button(card, "Finish the Villain").click();
    await expectValue("Mr. Big", "state.dead", true);
    await expect(cards(page).last().locator(".amw-step")).toHaveText(/^\s*The Villain is finished\./);
    // A finished Villain has no moves, and the next step needs one.
    await undo(cards(page).last());
    await button(page.locator(".amw-dialog"), "Yes").click();
    await expectValue("Mr. Big", "state.dead", false);
  });

  await test.step("striking, and the Director's answer to a miss", async () => {
    await strike(await roll(table, page, "killer-one-liner", [1, 1]));
    await expectValue("Dolph Granite", "state.effects.length", 0);
    const card = await roll(table, page, "killer-one-liner", [1, 1]);
    await card.getByText("Director moves").click();
    await expect(card.getByRole("listitem").filter({ hasText: "Gloat" })).toBeVisible();
    await card.getByText("Take away their stuff", { exact: true }).last().click();
    await posted(table, button(card, "SWAT Vest"));
    await button(card, "Give back SWAT Vest").click();
    await expect(button(card, "SWAT Vest")).toBeVisible();
    await card.getByLabel("Your own words, to post").fill("The doors close");
    await expect(messageOf(await posted(table, button(card, "Post")))).toContainText("The doors close");
    const lover = (await roll(table, page, "love-scene", [6, 6])).getByLabel("With whom?");
    await type(lover, "Rosa");
    await expect(lover).toHaveValue("Rosa");
    await type((await roll(table, page, "emote", [6, 6])).getByLabel("Which emotion?"), "Grief");
    await expect
      .poll(() =>
        page.evaluate(
          "Object.values(game.actors.getName('Dolph Granite').snapshot.ledger).some(({ posted }) => posted?.named === 'Grief')",
        ),
      )
      .toBe(true);
  });

  const guest = await table.join("Player 2");
  await guest.evaluate(RECORD_PRESSES);
  await test.step("a castmate's answer to a love scene", async () => {
    const card = await roll(table, page, "love-scene", [6, 6]);
    await type(card.getByLabel("With whom?"), "Doyle");
    const invitation = await cardOn(guest, card);
    await invitation.locator("[data-action=acceptInvitation]").click();
    await expect(invitation.locator(".amw-whom")).toContainText("Det. Mickey Doyle");
    await invitation.locator("[data-action=declineInvitation]").click();
    await expect(invitation.locator(".amw-whom")).toHaveCount(0);
  });
  const pressedByGuest = await guest.evaluate<string[]>("[...pressed]");
  await table.leave(guest);

  await test.step("whom a hit is for, and dismissing it", async () => {
    await closeWindows(page);
    await bringOn(table, await toggleTray(table, page), "Knuckles");
    await toggleTray(table, page);
    await openSheet(page, "Dolph Granite");
    const card = await roll(table, page, "violence", [4, 4], "agility");
    await card.locator("[data-action=chooseVictim]", { hasText: "Mr. Big" }).click();
    await button(card, "Dismiss").click();
    await expect(button(card, "Apply")).toHaveCount(0);
    await expectValue("Mr. Big", "harm.value", 2);
  });

  await test.step("answers to a hit, and a death", async () => {
    await closeWindows(page);
    const movie = await openMovie(page);
    const onEddie = await posted(table, button(memberOf(movie, "Eddie Quip"), "Hit"));
    await type(await baseAmount(onEddie), "1");
    await expect(onEddie.locator(".amw-hit-total")).toHaveText("1 harm");
    await button(onEddie, "Apply").click();
    await expect(messageOf(await posted(table, button(onEddie, /^Smiling Through the Pain/)))).toContainText(
      "Det. Mickey Doyle",
    );

    const onSterling = await posted(table, button(memberOf(movie, "Sterling Fox"), "Hit"));
    await posted(table, button(onSterling, /Smooth Point/).first());
    await expect(onSterling.locator(".amw-hit-total")).toHaveText("0 harm");

    const death = await died(table, button(memberOf(movie, "Jade Revolver"), "Kill off"));
    await type(death.locator("[data-change=sayLine]"), "Tell Rosa");
    await expect(death.locator("q")).toHaveText("Tell Rosa");
    await button(death, /^Key Grip/).click();
    await expect(memberOf(movie, "Jade Revolver")).toContainText("Key Grip");
    expect(await careerOf(page, "Jade Revolver")).toMatchObject({ xp: 2 });
    expect(await camaraderie(page)).toBe(-1);
  });

  await test.step("Advantage, in The Real Thing", async () => {
    await closeWindows(page);
    await page.evaluate("game.system.api.start('real-thing')");
    const sheet = await openSheet(page, "Player 1");
    await button(await roll(table, page, "fight", [6, 6]), /^Advantage/).click();
    await sheet.getByRole("checkbox", { name: /Advantage/ }).check();
    const card = await roll(table, page, "overcome", [1, 5]);
    await table.dice(page, 6);
    await expect((await posted(table, button(card, "Reroll the 1"))).locator(".amw-total")).toHaveText("11");
  });

  expect(new Set([...pressedByGuest, ...(await page.evaluate<string[]>("[...pressed]"))])).toEqual(
    new Set(["cards/card", "amw/death/last-words", "amw/shoot/miss"].flatMap(controlsOf)),
  );
});
