import { defineConfig } from "@playwright/test";
import type { TableOptions } from "./tests/play/table.ts";
import { BROWSER_ARGS, findBrowser } from "./tools/browser.ts";

/**
 * `npm test` runs every test as V13, and again as V14 only those with this tag in their title. Tag a test that
 * rests on something the two do differently: message modes, deleting a key, what a create or an update is
 * handed, items inside an update, imports, queries or detached windows. `npm run test:matrix` runs the rest.
 */
const BOTH_GENERATIONS = /@both-generations/;

export default defineConfig<TableOptions>({
  testDir: "tests/play",
  fullyParallel: true,
  workers: 2,
  // Generous, since no test is about speed and a busy machine must not fail one.
  timeout: 480_000,
  expect: { timeout: 15_000 },
  // A test that passes only on its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "dot",
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: findBrowser(), args: BROWSER_ARGS },
  },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 }, grep: BOTH_GENERATIONS },
    {
      name: "v14-rest",
      use: { generation: 14 },
      grepInvert: BOTH_GENERATIONS,
      // These two do not depend on the generation.
      testIgnore: ["keyboard.spec.ts", "translation.spec.ts"],
    },
  ],
});
