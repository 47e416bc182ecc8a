// Plays the steps in a running world, and writes down what happened. See docs/test-in-foundry.md.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Browser } from "@playwright/test";
import { kebabCase } from "es-toolkit";
import { enterSpareWorld } from "./spare-world.ts";
import { type Company, type Step, STEPS } from "./steps.ts";
import { join, type Login, openBrowser, type Visitor } from "./visitor.ts";

export interface Plan {
  /** Foundry's address, with any route prefix and no last slash. */
  readonly url: string;
  readonly gamemaster: Login;
  /** It is made once the world is known to be spare. */
  readonly folder: string;
  readonly steps?: readonly Step[];
  /** Hears each step's result as it ends. */
  readonly tell?: (line: string) => void;
}

export interface Outcome {
  readonly hasPassed: boolean;
  readonly report: string;
}

const describe = (error: unknown): string =>
  stripVTControlCharacters(error instanceof Error ? error.message : String(error));

/** A page that has crashed gives no picture, and the report must still be written. */
async function photograph(visitors: readonly Visitor[], stem: string): Promise<void> {
  await Promise.allSettled(
    visitors.map(({ page }, seat) =>
      page.screenshot({ path: `${stem}-${seat === 0 ? "director" : `player-${seat}`}.jpg` }),
    ),
  );
}

async function walk(browser: Browser, plan: Plan, visitors: Visitor[]): Promise<Outcome> {
  const { url, gamemaster, folder, steps = STEPS, tell } = plan;
  const director = await openBrowser(browser, gamemaster);
  visitors.push(director);
  const lines = [await enterSpareWorld(director, url), `Chromium ${browser.version()}`, ""];
  mkdirSync(folder, { recursive: true });

  const attached: string[] = [];
  const company: Company = {
    director,
    logins: [],
    players: [],
    async admit(login) {
      const player = await openBrowser(browser, login);
      visitors.push(player);
      company.players.push(player);
      await join(player, url);
    },
    attach: (title, text) => attached.push("", `${title}:`, text),
  };
  const note = (line: string): void => {
    lines.push(line);
    tell?.(line);
  };

  let hasPassed = true;
  let isStopped = false;
  for (const [index, { name, run, runsAfterFailure }] of steps.entries()) {
    if (isStopped && !runsAfterFailure) {
      note(`skipped ${name}`);
      continue;
    }
    const failure = await run(company).then(
      () => [],
      (error: unknown) => [describe(error)],
    );
    await photograph(visitors, path.join(folder, `${String(index + 1).padStart(2, "0")}-${kebabCase(name)}`));
    // A console error fails the step. Play can usually go on after one, and show more.
    const logged = visitors.flatMap((each) =>
      each.errors.splice(0).map((text) => `Console of ${each.name}: ${text}`),
    );
    const problems = [...failure, ...logged];
    note(
      problems.length === 0
        ? `ok ${name}`
        : `FAILED ${name}\n${problems.join("\n").replaceAll(/^/gm, "    ")}`,
    );
    hasPassed &&= problems.length === 0;
    isStopped ||= failure.length > 0;
  }

  const report = [hasPassed ? "The journey passed." : "The journey FAILED.", ...lines, ...attached, ""].join(
    "\n",
  );
  writeFileSync(path.join(folder, "report.txt"), report);
  return { hasPassed, report };
}

/** Throws a `Refusal` if it cannot begin. */
export async function runJourney(browser: Browser, plan: Plan): Promise<Outcome> {
  const visitors: Visitor[] = [];
  try {
    return await walk(browser, plan, visitors);
  } finally {
    await Promise.all(visitors.map(({ page }) => page.context().close()));
  }
}
