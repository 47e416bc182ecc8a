// The journey, in order. To add a screen, add a step. Find controls by `data-action` and the names that stay fixed,
// and not by their words, and wait for what you expect: the dice are real and the line may be slow.
import { randomUUID } from "node:crypto";
import { expect as expectNow, type Locator, type Page } from "@playwright/test";
import type { Finding } from "../../src/self-check/self-check.ts";
import { type Login, PATIENCE_MS, untilReady, type Visitor } from "./visitor.ts";

export interface Company {
  readonly director: Visitor;
  /** The two players that the journey makes. */
  readonly logins: Login[];
  /** Those of them who have joined. */
  readonly players: Visitor[];
  readonly admit: (login: Login) => Promise<void>;
  /** Adds a text to the end of the report. */
  readonly attach: (title: string, text: string) => void;
}

export interface Step {
  readonly name: string;
  readonly run: (company: Company) => Promise<void>;
  /** The journey stops at a failure, but for the steps that have this. */
  readonly runsAfterFailure?: boolean;
}

const expect = expectNow.configure({ timeout: PATIENCE_MS });

const MOVIE = "game.system.api.movie()";
const NEXT_SCENE = "The docks, at night";

const everyone = ({ director, players }: Company): Visitor[] => [director, ...players];
const action = (within: Page | Locator, name: string): Locator => within.locator(`[data-action=${name}]`);
const strip = (page: Page): Locator => page.locator("#amw-strip");
const lastCard = (page: Page): Locator => page.locator("#chat .amw-card").last();
const starOf = ({ page }: Visitor): Promise<string> => page.evaluate("game.user.character.uuid");

async function allSee(company: Company, expression: string, expected: unknown): Promise<void> {
  for (const { page, name } of everyone(company))
    await expect.poll(() => page.evaluate(expression), `${expression}, for ${name}`).toEqual(expected);
}

/** Gives the user's own tray on the strip, opened. */
async function openTray(page: Page): Promise<Locator> {
  const toggle = strip(page).locator("[data-tray]").last();
  if ((await toggle.getAttribute("aria-expanded")) !== "true") await toggle.click();
  return strip(page);
}

/** Closes our windows and the premise, which would lie over the controls of later steps. */
async function clearTheTable(page: Page): Promise<void> {
  await page.evaluate(`Promise.all([...foundry.applications.instances.values()]
    .filter(({ element }) => element?.matches(".application.amw"))
    .map((window) => window.close().then(() => null)))`);
  for (const dismiss of await action(page.locator(".amw-premise"), "dismiss").all()) await dismiss.click();
}

/** Gives the names of the checks that failed. */
async function selfCheck({ page, name }: Visitor, { attach }: Company): Promise<string[]> {
  const [findings] = await Promise.all([
    page.evaluate<Finding[] | null>("game.system.api.selfCheck()"),
    action(page.locator("dialog"), "yes").click(),
  ]);
  if (!findings) return [`${name}: it did not run`];
  attach(`Self-check, as ${name}`, await page.locator("dialog.amw textarea[readonly]").inputValue());
  return findings.filter(({ problem }) => problem !== null).map(({ check }) => `${name}: ${check}`);
}

export const STEPS: readonly Step[] = [
  {
    name: "Two players are made",
    async run({ director, logins }) {
      // They stay in the world, so each gets a password that nobody knows.
      for (const number of [1, 2])
        logins.push({ name: `Tester ${number} ${randomUUID().slice(0, 4)}`, password: randomUUID() });
      await director.page.evaluate(`User.createDocuments(
        ${JSON.stringify(logins)}.map((login) => ({ ...login, role: CONST.USER_ROLES.PLAYER })),
      ).then(() => null)`);
      await expect(director.page.locator("#amw-start")).toContainText(logins[1]!.name);
    },
  },
  {
    name: "Quick start",
    async run({ director: { page } }) {
      const start = page.locator("#amw-start");
      await action(start, "chooseScript").first().click();
      await action(start, "quickStart").click();
      await expect(start).toHaveCount(0);
      await expect(action(page, "callAction").first()).toBeEnabled();
    },
  },
  {
    name: "The players join",
    async run({ logins, admit, players }) {
      await Promise.all(logins.map(admit));
      for (const { page } of players) expect(await page.evaluate("game.user.character?.type")).toBe("star");
    },
  },
  {
    name: "Action!",
    async run(company) {
      await action(company.director.page, "callAction").first().click();
      await allSee(company, `${MOVIE}.system.phase`, "shooting");
      await allSee(company, `${MOVIE}.system.stars.every(({ system }) => system.role)`, true);
      await expect(company.director.page.locator(".amw-movie")).toHaveCount(0);
    },
  },
  {
    name: "A roll",
    async run(company) {
      for (const { page } of everyone(company)) await clearTheTable(page);
      const { page } = company.players[0]!;
      await (await openTray(page)).locator("[data-move=killer-one-liner]").first().click();
      await allSee(company, "game.messages.contents.at(-1)?.rolls[0]?.dice[0].results.length", 2);
      const total = await page.evaluate<number>("game.messages.contents.at(-1).rolls[0].total");
      for (const each of everyone(company)) {
        await expect(lastCard(each.page)).toBeInViewport();
        await expect(lastCard(each.page).locator(".amw-total")).toHaveText(String(total));
      }
    },
  },
  {
    name: "Camaraderie",
    async run(company) {
      const meter = strip(company.director.page).locator("[data-counter=camaraderie]");
      await meter.locator("summary").click();
      await meter.locator('[data-action=step][data-by="1"]').first().click();
      // Whether a card offers a player the point is up to the dice, so this one comes from the macro call.
      await company.players[1]!.page.evaluate(`${MOVIE}.adjustCamaraderie(1)`);
      await allSee(company, `${MOVIE}.system.camaraderie.value`, 2);
    },
  },
  {
    name: "A hit",
    async run(company) {
      const [{ page }, victim] = [company.director, company.players[1]!];
      const star = await starOf(victim);
      const cards = await page.locator("#chat .amw-card").count();
      const row = (await openTray(page)).locator(`.amw-member[data-actor="${star}"]`);
      await row.locator("summary").first().click();
      await action(row, "takeHit").click();
      await expect(page.locator("#chat .amw-card")).toHaveCount(cards + 1);
      // More than any kit's armor, and less than would kill.
      await action(lastCard(page), "adjustCard").click();
      const amount = lastCard(page).locator("[data-change=hitBase]").first();
      await amount.fill("4");
      await amount.press("Tab");
      await expect(amount).not.toHaveAttribute("aria-busy");
      await action(lastCard(victim.page), "applyDelivery").click();
      const harm = `fromUuidSync("${star}").system.harm.value`;
      await expect.poll(() => victim.page.evaluate(harm), "the victim's harm").toBeGreaterThan(0);
      await allSee(company, harm, await victim.page.evaluate(harm));
    },
  },
  {
    name: "Cut!",
    async run(company) {
      const tray = await openTray(company.director.page);
      await tray.locator("[data-one-off=nextLine]").first().fill(NEXT_SCENE);
      await tray.locator("[data-action=endDuration][data-duration=scene]:visible").first().click();
      for (const { page } of company.players) await expect(page.locator("body")).toContainText(NEXT_SCENE);
    },
  },
  {
    name: "Time out",
    async run(company) {
      const standBy = ({ page }: Visitor): Locator => page.locator("#amw-stand-by");
      await action(strip(company.players[0]!.page), "timeOut").click();
      for (const each of everyone(company))
        await expect(standBy(each), `${each.name}, once Foundry has restarted with the system`).toBeVisible();
      await action(standBy(company.director), "goOn").click();
      for (const each of everyone(company)) await expect(standBy(each)).toHaveCount(0);
    },
  },
  {
    name: "A reload",
    async run(company) {
      const table = `[${MOVIE}, ...${MOVIE}.system.stars].map(({ name, system }) =>
        [name, system.harm?.value, system.camaraderie?.value, system.ledger])`;
      const before = await company.director.page.evaluate(table);
      await Promise.all(everyone(company).map(({ page }) => page.reload().then(() => untilReady(page))));
      await allSee(company, table, before);
      for (const { page } of everyone(company)) {
        await expect(lastCard(page)).toBeInViewport();
        await expect(strip(page).locator("[data-tray]").last()).toBeVisible();
      }
    },
  },
  {
    name: "The self-check, as each user",
    runsAfterFailure: true,
    async run(company) {
      const failed: string[] = [];
      for (const visitor of everyone(company)) failed.push(...(await selfCheck(visitor, company)));
      expect(failed, "the checks that failed").toEqual([]);
    },
  },
];
