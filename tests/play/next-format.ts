// A second format that only tests have, so that upgrading is tested whether or not a real step exists.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { build } from "vite";
import { test as base } from "./table.ts";

/** Each field's name before the step, and after it. Between them they reach every kind of document. */
const RENAMED = { memo: "notes", journal: "log", handle: "slug", clapper: "card", part: "title" };

/** The step throws on a document that has this. */
export const UNREADABLE = { memo: "unreadable" };

const STEP = `STEPS.push((system) => {
  if (system.memo === "unreadable") throw new Error("The step cannot read this");
  const names = ${JSON.stringify(RENAMED)};
  return Object.fromEntries(Object.entries(system).map(([key, value]) => [names[key] ?? key, value]));
});`;

/** Stored data as the release before that step would have written it. */
export function aged<T extends object>(data: T): T {
  const before = Object.fromEntries(Object.entries(RENAMED).map(([old, now]) => [now, old]));
  return JSON.parse(JSON.stringify(data), (key, value) =>
    key === "system" && value && typeof value === "object"
      ? Object.fromEntries(Object.entries(value).map(([name, field]) => [before[name] ?? name, field]))
      : value,
  );
}

/** Runs a build of the system that has one more step. Its packs are left a format behind, as a module's would be. */
export const test = base.extend<object, { nextRelease: string }>({
  nextRelease: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const outDir = mkdtempSync(path.join(tmpdir(), "amw-next-"));
      const transform = (code: string, id: string) => (id.endsWith("/format/steps.ts") ? code + STEP : null);
      await build({ logLevel: "error", build: { outDir }, plugins: [{ name: "next-format", transform }] });
      execFileSync(process.execPath, ["--import", "tsx", "tools/build.ts"], {
        env: { ...process.env, DIST: outDir },
      });
      await use(outDir);
      rmSync(outDir, { recursive: true });
    },
    { scope: "worker", timeout: 120_000 },
  ],
  systemDir: ({ nextRelease }, use) => use(nextRelease),
});
