// `FOUNDRY_URL=… npm run test:foundry`. It exits with 0 if the journey passed, 1 if it failed, and 2 if it did not begin.
import path from "node:path";
import { chromium } from "@playwright/test";
import { BROWSER_ARGS, findBrowser } from "../../tools/browser.ts";
import { runJourney } from "./journey.ts";
import { Refusal } from "./visitor.ts";

/** There is no default, so that nobody reaches a world by accident. An address copied from the browser will do. */
function addressFrom(given: string | undefined): string {
  if (!given)
    throw new Refusal(
      "Set FOUNDRY_URL to the address of a running, empty world. See docs/test-in-foundry.md.",
    );
  if (!/^https?:\/\//.test(given) || !URL.canParse(given))
    throw new Refusal(
      `FOUNDRY_URL must be an address that begins with http:// or https://, and is "${given}".`,
    );
  const { origin, pathname } = new URL(given);
  return origin + pathname.replace(/\/(join|game)?\/?$/, "");
}

async function main({
  FOUNDRY_URL,
  FOUNDRY_USER,
  FOUNDRY_PASSWORD,
  HEADED,
}: NodeJS.ProcessEnv): Promise<number> {
  const url = addressFrom(FOUNDRY_URL);
  const gamemaster = { name: FOUNDRY_USER || "Gamemaster", password: FOUNDRY_PASSWORD ?? "" };
  const folder = path.resolve("foundry-report", new Date().toISOString().slice(0, 19).replaceAll(":", "-"));
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: BROWSER_ARGS,
    headless: !HEADED,
  });
  try {
    const { hasPassed } = await runJourney(browser, { url, gamemaster, folder, tell: console.log });
    console.log(`\nThe journey ${hasPassed ? "passed" : "FAILED"}. Please send us this folder:\n${folder}`);
    return hasPassed ? 0 : 1;
  } finally {
    await browser.close();
  }
}

process.exitCode = await main(process.env).catch((error: unknown) => {
  if (!(error instanceof Refusal)) throw error;
  console.error(`The journey did not begin. ${error.message}`);
  return 2;
});
