import { clippedControls } from "../inspect.ts";
import { expect } from "../table.ts";
import { LONG_NAME, type Stop } from "../tour.ts";

async function expectInReach({ name, page, root }: Stop, words: boolean): Promise<void> {
  expect.soft(await root.evaluate(clippedControls, words), name).toEqual([]);
  if (!(await root.evaluate((element) => element.matches(".application")))) return;
  const [window, chat] = [(await root.boundingBox())!, (await page.locator("#sidebar").boundingBox())!];
  expect.soft(window.width, name).toBeLessThanOrEqual(chat.x);
  // The host would squeeze a taller window to the screen's own height.
  expect.soft(window.height, name).toBeLessThan(chat.height);
}

/** With nothing scrolled or opened, the column of basic moves holds them all. */
async function expectBasicMovesInSight({ name, root }: Stop): Promise<void> {
  const column = root.locator("section:has(> .amw-moves):not(:has([open]))");
  for (const each of await column.all())
    expect.soft(await each.evaluate((it) => it.scrollHeight - it.clientHeight), name).toBe(0);
}

/** Runs in the page. Writes `longName` wherever an actor, a role or a piece of gear is named, and gives the undoing. */
function lengthenNames(root: Element, longName: string): () => void {
  const { actors } = (globalThis as any).game;
  const isNamed = ({ type }: { type: string }) => type === "role" || type === "gear";
  const names = actors.contents
    .flatMap((actor: any) => [actor, ...actor.items.filter(isNamed)])
    .map(({ name }: { name: string }) => name.replaceAll(/[^\w ]/g, "\\$&"));
  const anyName = new RegExp(names.join("|") || "$^", "g");
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = new Map<Node, string>();
  while (walker.nextNode()) texts.set(walker.currentNode, walker.currentNode.nodeValue!);
  for (const [node, text] of texts) node.nodeValue = text.replaceAll(anyName, longName);
  return () => texts.forEach((text, node) => (node.nodeValue = text));
}

/** No control is cut off, as the screen is and with every name 200 letters long. */
export async function expectToFit(stop: Stop): Promise<void> {
  await expectInReach(stop, true);
  await expectBasicMovesInSight(stop);
  const undo = await stop.root.evaluateHandle(lengthenNames, LONG_NAME);
  const withLongNames = { ...stop, name: `${stop.name}, with long names` };
  await expectInReach(withLongNames, false);
  await expectBasicMovesInSight(withLongNames);
  await undo.evaluate((restore) => restore());
}
