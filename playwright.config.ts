import { setFlagsFromString } from "node:v8";
import { defineConfig } from "@playwright/test";
import type { TableOptions } from "./tests/play/table.ts";
import { BROWSER_ARGS, findBrowser } from "./tools/browser.ts";

/**
 * Every test runs as V14, and again as V13 if it has this tag in its title. Tag a test that rests on something
 * the two do differently: message modes, deleting a key, what a create or an update is handed, items inside an
 * update, imports, queries or detached windows.
 */
const BOTH_GENERATIONS = "@both-generations";

/** The specs in `tests/state` run in Node, except for a test with this tag. Those in `tests/play` use a browser. */
const SCREEN = "@screen";

/** The browser tests that `npm test` runs: a look at every screen, and the journey of `test:foundry`. */
const EVERY_RUN = "@every-run";

/** A pattern for tests whose path and title have all of these. */
const having = (...parts: string[]) => new RegExp(`^${parts.map((part) => `(?=.*(${part}))`).join("")}`);
const IN_BROWSER = ` play[/\\\\]|${SCREEN}`;

// Pages in Node make many short-lived objects. With the usual room for those, a fifth of a run goes on collecting them.
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --max-semi-space-size=64`;
// Each of those pages has classes of its own, so code that V8 optimises early is soon thrown away.
setFlagsFromString("--interrupt-budget=1000000");

/**
 * No test reads the screen's pixels, and filling them in with no graphics card is much of Chromium's work. With no
 * memory for them, it still lays out, animates and finds what a click hits. `PAINT=1` brings them back.
 */
const UNPAINTED = process.env.PAINT ? [] : ["--force-gpu-mem-available-mb=1"];

export default defineConfig<TableOptions>({
  testDir: "tests",
  testMatch: "*.spec.ts",
  globalSetup: "./tests/seed.ts",
  fullyParallel: true,
  workers: 2,
  // Generous, since no test is about speed and a busy machine must not fail one.
  timeout: 480_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: findBrowser(), args: [...BROWSER_ARGS, ...UNPAINTED] },
  },
  projects: [
    { name: "screens", use: { generation: 14 }, grep: having(EVERY_RUN) },
    { name: "node", use: { generation: 14, inNode: true }, grepInvert: having(IN_BROWSER) },
    {
      name: "node-v13",
      use: { generation: 13, inNode: true },
      grep: having(BOTH_GENERATIONS),
      grepInvert: having(IN_BROWSER),
    },
    { name: "v14", use: { generation: 14 }, grep: having(IN_BROWSER), grepInvert: having(EVERY_RUN) },
    { name: "v13", use: { generation: 13 }, grep: having(IN_BROWSER, BOTH_GENERATIONS) },
  ],
});
