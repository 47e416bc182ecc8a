import { defineConfig } from "vitest/config";

export default defineConfig({
  // The rules are pure, so test files can share the modules that they load. That halves the run.
  test: { isolate: false, reporters: ["dot"], globalSetup: "tests/seed.ts" },
});
