// One user's browser in a running Foundry. Nothing in this folder may use `standIn`, or the stand-in's own markup.
import { type Browser, expect, type Page } from "@playwright/test";

/** A reason not to go on that the person who runs the journey can put right. Nothing has been written. */
export class Refusal extends Error {}

export interface Login {
  readonly name: string;
  readonly password: string;
}

export interface Visitor extends Login {
  readonly page: Page;
  /** The console's errors, and exceptions that nothing caught. */
  readonly errors: string[];
}

export const PATIENCE_MS = 60_000;

/** Foundry's welcome tour would cover the page. It is hidden and not completed, so the world still gets its welcome scene. */
const NO_TOURS = `addEventListener("DOMContentLoaded", () => {
  const textContent = ".tour, .tour-overlay, .tour-fadeout, .tour-center-step { display: none !important }";
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
})`;

/** Each user needs cookies of their own. The screen is the smallest that Foundry supports. */
export async function openBrowser(browser: Browser, login: Login): Promise<Visitor> {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(NO_TOURS);
  const errors: string[] = [];
  context.on("weberror", (event) => errors.push(`Uncaught ${event.error().stack ?? event.error().message}`));
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  return { ...login, page: await context.newPage(), errors };
}

export async function untilReady(page: Page): Promise<void> {
  await page.waitForFunction("globalThis.game?.ready");
}

/** V13 and early V14 list the users. From build 366, V14 asks for the name. */
async function chooseUser({ page, name }: Visitor): Promise<void> {
  const [list, field] = [page.locator("select[name=userid]"), page.locator("input[name=username]")];
  await list
    .or(field)
    .first()
    .waitFor()
    .catch(() => {
      throw new Refusal(`${page.url()} has no form to join a world. Launch the world first.`);
    });
  if (await field.isVisible()) return field.fill(name);
  const options = await list
    .locator("option")
    .evaluateAll((all: HTMLOptionElement[]) =>
      all.map(({ text, value, disabled }) => ({ text, value, disabled })),
    );
  const own = options.find(({ text }) => text === name);
  if (!own) throw new Refusal(`This world has no user named "${name}". Set FOUNDRY_USER.`);
  if (own.disabled) throw new Refusal(`"${name}" is logged in already. Log out there first.`);
  await list.selectOption(own.value);
}

export async function join(visitor: Visitor, url: string): Promise<void> {
  const { page, name, password } = visitor;
  const address = `${url}/join`;
  const response = await page.goto(address).catch((error: Error) => {
    throw new Refusal(`Nothing answers at ${address}: ${error.message.split("\n")[0]}`);
  });
  if (!response?.ok())
    throw new Refusal(`${address} answers ${response?.status()}. Is that Foundry's address?`);
  await chooseUser(visitor);
  await page.locator("input[name=password]").fill(password);

  // The join page may already show a complaint of its own, such as one about the graphics card.
  const complaints = page.locator("#notifications .error");
  const before = await complaints.count();
  const hasLeft = (): boolean => !new URL(page.url()).pathname.endsWith("/join");
  // A click from a script has failed to join on V14.
  await page
    .locator("button[name=join]")
    .evaluate((button: HTMLButtonElement) => button.form?.requestSubmit(button));
  const isAnswered = async () => hasLeft() || (await complaints.count().catch(() => 0)) > before;
  await expect.poll(isAnswered, { timeout: PATIENCE_MS, message: "an answer to Join" }).toBe(true);
  if (!hasLeft())
    throw new Refusal(
      `Foundry did not let "${name}" in: ${(await complaints.allInnerTexts()).join(" ")} Check FOUNDRY_USER and FOUNDRY_PASSWORD.`,
    );
  await untilReady(page);
}
