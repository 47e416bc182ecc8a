import { act, expect, join, MOVIE, run, test } from "./faults/field.ts";
import { canBeHit } from "./first-run/sight.ts";
import { roll, toggleTray } from "./gestures.ts";
import { bringOn, personOn, stageOn } from "./stage.ts";

test("with the tray open everyone can be pressed, nothing else takes a click, and all comes to rest", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await act(table, director, 'await game.settings.set("amw-first-blood", "titleCards", false)');
  const tray = await toggleTray(table, director);
  const people = stageOn(director).locator(".amw-stage-person");
  async function expectAllInReach(count: number) {
    await expect(people).toHaveCount(count);
    const floor = (await tray.boundingBox())!.y;
    for (const person of await people.all()) {
      expect(await canBeHit(person)).toBe(true);
      const { y, height } = (await person.locator(".amw-stage-plate").boundingBox())!;
      expect([y > 0, y + height <= floor]).toEqual([true, true]);
    }
  }
  await bringOn(table, tray, "Knuckles", "henchman");
  await bringOn(table, tray, "Dockers", "horde");
  await expectAllInReach(7);
  const isStage = (x: number, y: number) =>
    run(director, `return document.elementFromPoint(${x}, ${y}).closest("#amw-stage") !== null`);
  expect([await isStage(500, 80), await isStage(120, 600)]).toEqual([false, false]);

  // By keyboard: to the Lead, into their menu, and back.
  const lead = personOn(director, "Sgt. Rex Hammer");
  await director.keyboard.press("n");
  await expect(lead).toBeFocused();
  await director.keyboard.press("Enter");
  await expect(stageOn(director).getByRole("dialog")).toBeFocused();
  await director.keyboard.press("Escape");
  await expect(lead).toBeFocused();

  await lead.click();
  await stageOn(director).locator("summary").click();
  await roll(table, director, "violence", [4, 4], "agility");
  // A click would scroll to a face that has run off the card, so each is looked for first.
  const faces = director.locator("#chat [data-action=chooseVictim]");
  await expect(faces).toHaveCount(3);
  for (const face of await faces.all()) await expect(face).toBeInViewport({ ratio: 0.9 });
  await faces.filter({ hasText: "Knuckles" }).click();
  await expect(personOn(director, "Knuckles").locator(".amw-stage-body")).toHaveCSS(
    "filter",
    /grayscale\(1\)/,
  );
  await expect.poll(() => run(director, "return document.getAnimations().length")).toBe(0);
  await expect(stageOn(director).locator(".amw-stage-effect")).toHaveCount(0);

  await act(
    table,
    director,
    `const stars = await Actor.implementation.createDocuments([1, 2, 3, 4].map((n) => ({ type: "star", name: "Star " + n })));
    await ${MOVIE}.update(Object.fromEntries(stars.map(({ id }) => ["system.cast." + id, { order: 9 }])));`,
  );
  for (let thugs = 0; thugs < 9; thugs += 1) await bringOn(table, tray, "Thug");
  await expectAllInReach(20);
});
