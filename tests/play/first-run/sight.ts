import type { Locator } from "@playwright/test";

/** Whether a click at its middle would reach it, with nothing scrolled first. */
export const canBeHit = (control: Locator) =>
  control.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return width > 0 && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

export const windowOf = (content: Locator) => content.page().locator(".application").filter({ has: content });
