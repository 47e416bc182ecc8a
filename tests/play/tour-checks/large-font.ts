import { clippedControls } from "../inspect.ts";
import { expect, type Table } from "../table.ts";
import type { Stop } from "../tour.ts";

/** Half as large again as Foundry's usual 16 pixels, on a laptop's screen. */
export const FONT_SIZE = 24;

export function raiseFontOnJoining(table: Table): void {
  const join = table.join.bind(table);
  table.join = async (name) => {
    const page = await join(name);
    await page.evaluate(`standIn.setFontSize(${FONT_SIZE})`);
    await table.reload(page);
    return page;
  };
}

/** Runs in the page. Text that has not grown, is broken inside a word, or sticks out with no "…" to say so. */
function misfitText(root: Element, leastSize: number): string[] {
  const ours = root.querySelector(".window-content") ?? root;
  const sticksOut = (element: Element): boolean => {
    const words = new Range();
    words.selectNode([...element.childNodes].find((node) => node.nodeValue?.trim())!);
    const { left, right } = words.getBoundingClientRect();
    for (let frame: Element | null = element; frame && ours.contains(frame); frame = frame.parentElement) {
      const { overflowX, textOverflow } = getComputedStyle(frame);
      if (textOverflow === "ellipsis") return false;
      const edge = frame.getBoundingClientRect();
      if (overflowX !== "visible" || frame === ours) return left < edge.left - 2 || right > edge.right + 2;
    }
    return false;
  };
  const isForScreenReaders = (element: Element | null): boolean =>
    element !== null &&
    (getComputedStyle(element).clipPath !== "none" || isForScreenReaders(element.parentElement));
  const breaksAWord = ({ childNodes }: Element): boolean =>
    [...childNodes].some((node) =>
      [...(node.nodeValue ?? "").matchAll(/\p{L}+/gu)].some(({ 0: word, index }) => {
        const letters = new Range();
        letters.setStart(node, index);
        letters.setEnd(node, index + word.length);
        return new Set([...letters.getClientRects()].map(({ top }) => top)).size > 1;
      }),
    );
  return [...ours.querySelectorAll("*")]
    .filter((element) => [...element.childNodes].some((node) => node.nodeValue?.trim()))
    .filter(
      (element) =>
        element.checkVisibility() &&
        !isForScreenReaders(element) &&
        // The lettering on a box is part of its picture. Its words are also given as text, which is judged.
        !element.closest(".form-footer, option, textarea, .amw-box-front, .amw-box-sleeve"),
    )
    .filter(
      (element) =>
        parseFloat(getComputedStyle(element).fontSize) < leastSize ||
        sticksOut(element) ||
        breaksAWord(element),
    )
    .map((element) => element.outerHTML.slice(0, 160));
}

export async function expectToFitLargeFont({ name, root }: Stop): Promise<void> {
  expect.soft(await root.evaluate(clippedControls, true), name).toEqual([]);
  expect.soft(await root.evaluate(misfitText, (11 * FONT_SIZE) / 16), name).toEqual([]);
  // What is fixed above a sheet's panel must leave room to read it.
  for (const panel of await root.locator(".amw-panel").all()) {
    const { clientHeight, scrollHeight } = await panel.evaluate((it) => ({
      clientHeight: it.clientHeight,
      scrollHeight: it.scrollHeight,
    }));
    expect.soft(clientHeight, name).toBeGreaterThanOrEqual(Math.min(scrollHeight, 12 * FONT_SIZE));
  }
}
