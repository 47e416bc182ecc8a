import type { Locator, Page } from "@playwright/test";
import { startHost } from "../../host/server/host.ts";
import type { WorldSnapshot } from "../../host/server/world.ts";
import { openFolds } from "../folds.ts";
import { SAMPLE_WORLD } from "../gestures.ts";
import { builtWorld, test as base, expect, Table, withSeededServer, worldAfter } from "../table.ts";

// Expressions for a page to evaluate. Player 1 plays A, the Lead, and Player 2 plays B.
export const A = 'game.users.getName("Player 1").character';
export const B = 'game.users.getName("Player 2").character';
export const MOVIE = "game.system.api.movie()";
export const VILLAIN = `fromUuidSync(${MOVIE}.system.villain.uuid)`;
export const NPC = 'game.actors.getName("Mara")';

export const fromPack = (pack: string, name: string) =>
  `(await game.packs.get("amw-first-blood.${pack}").getDocuments()).find(({ name }) => name.startsWith("${name}"))`;

const WORLDS = {
  amw: {
    setup: SAMPLE_WORLD,
    more: `const { uuid } = await Actor.implementation.create({ type: "villain", name: "Kingpin",
        system: { impulse: "To own the docks", moves: ["Call in a favor"], notes: "He is the mayor" } });
      await ${MOVIE}.update({ "system.villain": { uuid, name: "Kingpin" } });
      await game.system.api.villainOnSet();`,
  },
  "real-thing": {
    setup: undefined,
    more: `await game.system.api.start("real-thing");
      const { uuid } = await Actor.implementation.create({ type: "npc", name: "Mara", system: { present: true } });
      await ${A}.update({ name: "Ada", "system.facing": uuid });
      await ${B}.update({ name: "Ben" });`,
  },
};

const built = new Map<string, WorldSnapshot>();

/** Runs statements in a page. They may await, and return a result. */
export const run = <T = unknown>(page: Page, body: string) => page.evaluate<T>(`(async () => { ${body} })()`);

/** A Cop movie with a villain, or a story with an NPC. Each is built once a worker, through the system's API. */
export const test = base.extend<{ game: keyof typeof WORLDS }>({
  game: ["amw", { option: true }],
  world: async ({ generation, systemDir, game }, use) => {
    const key = `${game} ${generation}`;
    const build = async () => {
      const { setup, more } = WORLDS[game];
      const world = setup ? await builtWorld(undefined, generation, setup) : undefined;
      const host = await startHost({ system: systemDir, generation, world });
      return worldAfter(new Table(undefined, host, generation, key), (director) => run(director, more));
    };
    if (!built.has(key)) built.set(key, await withSeededServer(key, build));
    await use(built.get(key));
  },
});

export { expect };

/** 0 is the Director, and the rest are players. */
export const join = (table: Table, ...seats: number[]) =>
  Promise.all(seats.map((seat) => table.join(seat === 0 ? "Director" : `Player ${seat}`)));

export async function act(table: Table, page: Page, body: string): Promise<void> {
  await run(page, body);
  await table.settled();
}

export async function click(table: Table, control: Locator): Promise<void> {
  await control.click();
  await table.settled();
}

export const action = (within: Locator, name: string, more = "") =>
  within.locator(`[data-action="${name}"]${more}`);

export const closeAll = (page: Page) =>
  run(
    page,
    "for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close()",
  );

/** Opens a document's sheet, on a tab if one is named, as the page's only window. */
export async function open(page: Page, document: string, tab = ""): Promise<Locator> {
  await closeAll(page);
  const id = await run(page, `const { sheet } = ${document}; await sheet.render(true); return sheet.id`);
  const sheet = page.locator(`[id="${String(id)}"]`);
  if (tab) await showTab(sheet, tab);
  return openFolds(sheet);
}

export async function showTab(sheet: Locator, tab: string): Promise<void> {
  await sheet.locator(`nav [data-tab="${tab}"]`).click();
  await expect(sheet.locator(`nav [data-tab="${tab}"]`)).toHaveAttribute("aria-pressed", "true");
  await openFolds(sheet);
}

/** A message in the sidebar's log, whether or not its card is drawn. */
export const inLog = (page: Page, id: string) => page.locator(`#chat [data-message-id="${id}"]`);

export const lastMessage = (page: Page) => page.evaluate<string>("game.messages.contents.at(-1).id");

/** Makes a move as a macro would, and gives its message's id. */
export async function move(
  table: Table,
  page: Page,
  actor: string,
  slug: string,
  dice = [5, 6],
  stat?: string,
) {
  await table.dice(page, ...dice);
  const options = JSON.stringify({ stat });
  const id = await run<string>(
    page,
    `return (await game.system.api.roll(${actor}, "${slug}", ${options})).id`,
  );
  await table.settled();
  return id;
}

/** A Killer One Liner that hits, whose card offers the point. */
export const oneLiner = (table: Table, page: Page, actor = "game.user.character") =>
  move(table, page, actor, "killer-one-liner");

export const setScore = (table: Table, page: Page, score: number) =>
  act(table, page, `await ${MOVIE}.update({ "system.camaraderie.value": ${score} })`);

export const harmOf = (page: Page, actor: string) => page.evaluate<number>(`${actor}.system.harm.value`);

export const boonsOn = (page: Page, actor: string) =>
  page.evaluate<number[]>(`${actor}.snapshot.state.effects.map(({ effect }) => effect.amount)`);

export const toastsOn = (page: Page) =>
  page.evaluate<string[]>("standIn.toasts.map(({ message }) => message)");

export const grant = (actor: string, player: number, level: number) =>
  `await ${actor}.update({ ownership: { [game.users.getName("Player ${player}").id]: ${level} } });`;

export async function setMode(table: Table, page: Page, label: string): Promise<void> {
  await page.locator("#roll-mode").selectOption({ label });
  await table.settled();
}

export async function type(table: Table, field: Locator, text: string): Promise<void> {
  await field.fill(text);
  await field.blur();
  await table.settled();
}

/** Drops what an expression gives, a document or plain text, as a drag from anywhere would. */
export async function drop(table: Table, target: Locator, dragged: string): Promise<void> {
  const text = await run<string>(
    target.page(),
    `const dragged = ${dragged}; return dragged.toDragData ? JSON.stringify(dragged.toDragData()) : dragged`,
  );
  await target.evaluate((element, payload) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", payload);
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
  await table.settled();
}

/** Clicks every control that can be reached, whatever its state, and answers no to any question. */
export async function tryEverything(table: Table, within: Locator): Promise<number> {
  const controls = within.locator("[data-action]:not([data-reads], .header-control), [data-change]");
  const count = await controls.count();
  await controls.evaluateAll((all) => {
    for (const control of all as HTMLInputElement[]) if (!control.disabled) control.click();
  });
  await table.settled();
  return count;
}
