import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // The rules are pure, so test files can share the modules that they load. That halves the run.
    isolate: false,
    reporters: ["dot"],
    globalSetup: "tests/seed.ts",
    // Generous, since `npm test` plays the specs at the same time and a busy machine must not fail a test.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
