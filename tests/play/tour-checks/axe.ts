import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "../table.ts";
import type { Stop } from "../tour.ts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export async function expectNoViolation({ name, page, root }: Stop): Promise<void> {
  const isCard = await root.evaluate((element) => {
    document.querySelector("[data-scanned]")?.removeAttribute("data-scanned");
    (element.querySelector(".window-content") ?? element).setAttribute("data-scanned", "");
    return element.matches(".amw-card");
  });
  // A sticky bar half covers whatever is scrolled under it, which axe would report as a control that is too small.
  const unstuck = await page.addStyleTag({ content: ".amw-casting > * { position: static !important }" });
  // D20 shows that a card is the same in both themes.
  for (const theme of isCard ? ["dark"] : ["light", "dark"]) {
    await page.evaluate(`standIn.setTheme("${theme}")`);
    // The builder sends axe's whole source before every scan, unless it is handed some other script.
    const axeSource = (await page.evaluate("'axe' in window")) ? ";" : undefined;
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().include("[data-scanned]");
    const { violations } = await axe
      .options({ resultTypes: ["violations"] })
      .withTags(WCAG_22_AA)
      .analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${name}, ${theme}`).toEqual([]);
  }
  await unstuck.evaluate((style: Element) => style.remove());
}
