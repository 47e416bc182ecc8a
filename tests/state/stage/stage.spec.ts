import type { Page } from "@playwright/test";
import {
  A,
  act,
  B,
  click,
  drop,
  expect,
  fromPack,
  grant,
  harmOf,
  join,
  move,
  MOVIE,
  open,
  run,
  setMode,
  test,
  toastsOn,
  type,
  VILLAIN,
} from "../../play/faults/field.ts";
import { wrapUp } from "../../play/faults/sequences.ts";
import { openFolds } from "../../play/folds.ts";
import { baseAmount, button, cards, stripOn, toggleTray } from "../../play/gestures.ts";
import { bringOn, menuOf, personOn, stageOn } from "../../play/stage.ts";
import { died } from "../../play/studio.ts";

const [REX, MICKEY] = ["Sgt. Rex Hammer", "Det. Mickey Doyle"];

const setOn = (page: Page) => stageOn(page).locator(".amw-scenery-back");
const expectState = (page: Page, name: string, state: string) =>
  expect(personOn(page, name)).toHaveAttribute("aria-description", state);
const expectMood = (page: Page, name: string, mood: string) =>
  expect(personOn(page, name).locator(".amw-figure")).toHaveAttribute("data-mood", mood);

test("the stage shows whenever there is no map, and each user can turn it off", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  const hero = personOn(player, REX);
  await expect(hero).toBeVisible();
  const welcome = '{ _id: "NUEDEFAULTSCENE0", name: "Welcome", active: true }';
  await act(table, director, `await Scene.implementation.create(${welcome}, { keepId: true })`);
  await expect(hero).toBeVisible();
  await act(table, director, `await standIn.placeToken(${A})`);
  await expect(hero).toHaveCount(0);

  await act(table, player, 'await game.settings.set("core", "noCanvas", true)');
  await table.reload(player);
  await expect(hero).toBeVisible();
  await act(table, player, 'await game.settings.set("amw-first-blood", "showStage", false)');
  await expect(hero).toHaveCount(0);

  // A Director who looks at another scene sees it, while the table keeps the stage.
  const other = await table.join("Player 2");
  await act(table, director, "await game.scenes.active.tokens.contents[0].delete()");
  await expect(personOn(director, REX)).toBeVisible();
  await act(table, director, 'await (await Scene.implementation.create({ name: "Docks" })).view()');
  await expect(personOn(director, REX)).toHaveCount(0);
  await expect(personOn(other, REX)).toBeVisible();
  await act(table, director, 'await game.scenes.getName("Docks").update({ active: true })');
  await expect(personOn(other, REX)).toHaveCount(0);
  expect(await run(director, "return game.scenes.size")).toBe(2);
});

test("a home-made Script's skyline and interior stand behind a typed line, and follow an edit", async ({
  table,
}) => {
  const [director, player] = await join(table, 0, 1);
  await act(
    table,
    director,
    `const { system } = (${fromPack("scripts", "The Cop")}).toObject();
    await Item.implementation.create({ type: "script", name: "The Heist", ownership: { default: 2 },
      system: { ...system, slug: "the-heist", skyline: "rooftop", interior: "office" } });
    await game.system.api.chooseScript("the-heist");
    await game.system.api.cut("EXT. SOMEWHERE")`,
  );
  await expect(setOn(player)).toHaveAttribute("src", /rooftop-day\.svg$/);
  await act(table, director, 'await game.system.api.cut("INT. SOMEWHERE")');
  await expect(setOn(player)).toHaveAttribute("src", /office-day\.svg$/);
  await act(table, director, 'await game.items.getName("The Heist").update({ "system.interior": "usual" })');
  await expect(setOn(player)).toHaveAttribute("src", /warehouse-day\.svg$/);
});

test("the line chooses the set, until the Director chooses for that scene", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  await act(table, director, 'await game.system.api.cut("INT. <b>SOMEWHERE</b>, NIGHT")');
  await expect(stageOn(player).getByRole("heading")).toHaveText("Scene 2 INT. <b>SOMEWHERE</b>, NIGHT");
  const interior = (await setOn(player).getAttribute("src"))!;
  expect(interior).toMatch(/-night\.svg$/);
  await expect(button(stageOn(player), "Change set")).toHaveCount(0);

  await click(table, button(stageOn(director), "Change set"));
  await click(table, stageOn(director).locator("[data-set=bar]"));
  await expect(setOn(player)).toHaveAttribute("src", /bar-night\.svg$/);
  await click(table, button(stageOn(director), "Change set"));
  await click(table, button(stageOn(director), /picture of your own/));
  const picker = director.locator("dialog.application");
  await picker.getByLabel("Image path").fill("systems/amw-first-blood/assets/cover.svg");
  await click(table, picker.locator(".form-footer [data-action]").first());
  await expect(setOn(player)).toHaveAttribute("src", /cover\.svg$/);

  await act(table, director, 'await game.system.api.cut("INT. ELSEWHERE, NIGHT")');
  await expect(setOn(player)).toHaveAttribute("src", interior);
});

test("each person shows a state, and the Villain's only to those who may read his sheet", async ({
  table,
}) => {
  const [director, player] = await join(table, 0, 1);
  await bringOn(table, await toggleTray(table, director), "Dockers", "horde");
  await act(
    table,
    director,
    `for (const each of [${B}, ${VILLAIN}]) await each.update({ "system.harm.value": 3 })`,
  );
  await expectState(player, REX, "Lead, Harm 0 of 5");
  await expectState(player, MICKEY, "Harm 3 of 5");
  await expectState(player, "Dockers", "6 standing");
  await expectState(player, "Kingpin", "Villain");
  await expectState(director, "Kingpin", "Villain, Harm 3 of 5");
  await expectMood(player, MICKEY, "hurt");
  await expectMood(player, "Kingpin", "snarl");
  await expectMood(director, "Kingpin", "hurt");
  await act(table, director, grant(VILLAIN, 1, 2));
  await expectState(player, "Kingpin", "Villain, Harm 3 of 5");

  // A horde that still stands waits off set.
  await act(table, director, "await game.system.api.cut()");
  await expect(stageOn(player).locator("[data-side=foe]")).toHaveCount(0);
  await expectMood(player, REX, "calm");
  await click(table, button(await openFolds(stripOn(director)), "Bring Dockers into the scene"));
  await expectState(player, "Dockers", "6 standing");
});

test("the Director presses anyone to hit, kill, rename or send them off", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  const tray = await toggleTray(table, director);
  await bringOn(table, tray, "Vinnie");
  await act(table, director, `await ${VILLAIN}.update({ "system.attack": 4 })`);

  // The hit is the Villain's, though the thug is the first foe.
  await click(table, button(await menuOf(table, director, "Kingpin"), MICKEY));
  await expect(cards(player).last()).toContainText(`${MICKEY} from Kingpin`);
  await expect(await baseAmount(cards(director).last())).toHaveValue("4");
  await expect(stageOn(director).getByRole("dialog")).toHaveCount(0);
  await expect(await menuOf(table, director, "Kingpin")).toContainText("Call in a favor");

  let menu = await menuOf(table, director, "Vinnie");
  await type(table, menu.getByLabel("A line that only you see"), "He is a cop");
  await type(table, menu.getByLabel("Name", { exact: true }), "<i>Vince</i>");
  await click(table, button(stageOn(director), "Hit for 1"));
  await expectState(player, "<i>Vince</i>", "Thug, Harm 1 of 2");
  await table.reload(director);
  menu = await menuOf(table, director, "<i>Vince</i>");
  await expect(menu.getByLabel("A line that only you see")).toHaveValue("He is a cop");
  expect(await player.content()).not.toContain("He is a cop");
  expect(await run(player, `return JSON.stringify(${MOVIE}.toObject())`)).not.toContain("He is a cop");
  await click(table, button(menu, "Kill"));
  await expectState(player, "<i>Vince</i>", "Down");
  await click(table, button(await menuOf(table, director, "<i>Vince</i>"), "Take off set"));
  await expect(personOn(player, "<i>Vince</i>")).toHaveCount(0);

  menu = await menuOf(table, director, MICKEY);
  await type(table, menu.getByLabel("Name", { exact: true }), " ");
  await expect(menu.getByLabel("Name", { exact: true })).toHaveValue(MICKEY);
  await type(table, menu.getByLabel("Name", { exact: true }), "Mick");
  await expectState(player, "Mick", "Harm 0 of 5");
  await click(table, button(await menuOf(table, director, "Kingpin"), "Kill"));
  await expectState(player, "Kingpin", "Finished");
});

test("a dead star lies on the stage for one scene, and stays on the desk", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  await act(table, director, "await game.system.api.cut()");
  await died(table, (await open(director, B)).locator("[data-action=die]").first());
  await expectMood(player, MICKEY, "down");
  await act(table, director, "await game.system.api.cut()");
  await expect(personOn(player, REX)).toBeVisible();
  for (const page of [director, player]) await expect(personOn(page, MICKEY)).toHaveCount(0);
  await expect(stripOn(director).locator(".amw-strip-face.is-dead")).toHaveCount(1);
  await expect(await open(director, MOVIE, "desk")).toContainText(MICKEY);
});

test("the record and the credits give the number when a horde loses one", async ({ table }) => {
  const [director] = await join(table, 0);
  const tray = await toggleTray(table, director);
  await bringOn(table, tray, "Dockers", "horde");
  await bringOn(table, tray, "Vinnie");
  for (const name of ["Dockers", "Vinnie"])
    await click(table, button(await menuOf(table, director, name), /^Kill/));
  const dead = "Dead: Dockers ×1 and Vinnie.";
  await expect((await open(director, MOVIE, "screenplay")).locator(".amw-scene-died")).toHaveText(dead);
  await open(director, MOVIE, "desk");
  await wrapUp(table, director);
  await expect(director.locator(".amw-credits .amw-scene-died").first()).toHaveText(dead);
});

test("a villain or a mook who is dropped on the stage walks on", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  const dropOn = (dragged: string) => drop(table, stageOn(director), dragged);
  await dropOn(fromPack("villains", "Mafia Boss"));
  await expectState(player, "Mafia Boss", "Henchman, Harm 0 of 5");
  await expect(personOn(player, "Kingpin")).toBeVisible();

  await act(
    table,
    director,
    `await game.system.api.cut(); await ${MOVIE}.update({ "system.villain.uuid": "" })`,
  );
  for (let drops = 0; drops < 2; drops += 1) await dropOn(fromPack("villains", "Drug Kingpin"));
  await dropOn(fromPack("villains", "Hired Gun"));
  await expectState(player, "Drug Kingpin", "Villain");
  await expectState(player, "Hired Gun", "1 standing");
  await expect(stageOn(player).locator("[data-side=foe]")).toHaveCount(2);
  await dropOn('"words"');
  expect((await toastsOn(director)).at(-1)).toMatch(/^Only a villain or a mook/);
});

test("the action waits for 3D dice, and shows nothing when it is hidden or unwanted", async ({ table }) => {
  const [director, player, other] = await join(table, 0, 1, 2);
  await bringOn(table, await toggleTray(table, director), "Dockers", "horde");
  await run(
    other,
    `window.moved = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
      if (this.ownerDocument === document) moved.push(this.closest("[data-person]")?.getAttribute("aria-label"));
      return animate.apply(this, given);
    };
    standIn.diceSoNice.install({ active: true });`,
  );
  const moved = async () => [...new Set(await run<string[]>(other, "return moved.splice(0)"))];
  const shoot = () => move(table, player, A, "violence", [4, 4], "agility");
  await shoot();
  expect(await moved()).toEqual([]);
  await act(table, other, "standIn.diceSoNice.land()");
  expect(await moved()).toEqual([REX, "Dockers"]);
  await expect(personOn(other, "Dockers").locator("b.amw-stage-effect")).toHaveText("3");

  await setMode(table, player, "Private to GM");
  await shoot();
  await click(table, button(cards(director).last(), /^Apply/).first());
  await expectState(other, "Dockers", "4 standing");
  expect(await moved()).toEqual([]);

  await setMode(table, player, "Public");
  await act(table, other, 'await game.settings.set("core", "photosensitiveMode", true)');
  await shoot();
  await act(table, other, "standIn.diceSoNice.land()");
  await expectState(other, "Dockers", "3 standing");
  expect(await moved()).toEqual([]);
});

test("each player's attacks go to the foe whom they have pressed", async ({ table }) => {
  const [director, player, other] = await join(table, 0, 1, 2);
  const tray = await toggleTray(table, director);
  await expect(personOn(player, "Kingpin")).toHaveAttribute("aria-pressed", "true");
  for (const name of ["Vinnie", "Sal"]) await bringOn(table, tray, name);
  const aimed = (page: Page) => stageOn(page).locator("[aria-pressed=true]");
  await expect(aimed(player)).toHaveCount(0);

  await click(table, personOn(player, "Sal"));
  await click(table, button(other.locator("#amw-strip"), "Kingpin"));
  await table.reload(player);
  await expect(aimed(player)).toHaveAccessibleName("Sal");
  await expect(aimed(other)).toHaveAccessibleName("Kingpin");
  await move(table, player, A, "violence", [4, 4], "agility");
  await move(table, other, B, "violence", [4, 4], "agility");
  await click(table, button(cards(director).last(), "Apply"));
  await expectState(player, "Sal", "Down");
  await expectState(player, "Vinnie", "Thug, Harm 0 of 2");
  expect(await harmOf(director, VILLAIN)).toBeGreaterThan(0);
  await expect(aimed(player)).toHaveCount(0);

  await act(table, director, "await game.system.api.cut(); await game.system.api.villainOnSet()");
  await click(table, button(await openFolds(tray), "Bring Vinnie into the scene"));
  await expect(aimed(other)).toHaveCount(0);
});

test("the title shows after the wrap, and nothing shows on the stream page", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  await run(player, 'game.view = "stream"');
  await act(table, director, `await ${MOVIE}.update({ "system.phase": "wrapped" })`);
  await expect(stageOn(director).getByRole("heading")).toHaveText("Lethal Precinct");
  await expect(stageOn(director).getByRole("button")).toHaveCount(0);
  await expect(stageOn(player).locator("*")).toHaveCount(0);
});
