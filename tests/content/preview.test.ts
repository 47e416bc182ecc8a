import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startingWorld } from "../../tools/preview-world.ts";

const FIXTURE = "tests/fixtures/format-1";

test("WORLD=empty has no setup and no documents", () => {
  expect(startingWorld("empty", ".")).toEqual({});
});

test("WORLD=<file> gives the whole snapshot, from the folder that the user is in", () => {
  const world: unknown = JSON.parse(readFileSync(`${FIXTURE}/world.json`, "utf8"));
  expect(startingWorld("world.json", FIXTURE)).toEqual({ world });
});

test.each([
  ["emtpy", /must be "empty" or a snapshot file, and .*emtpy cannot be read/],
  [".", /format-1 cannot be read/],
  ["script.yaml", /script\.yaml is not JSON/],
  ["star.json", /star\.json is not a world snapshot.* At documents: /],
])("WORLD=%s is refused with its cause", (choice, message) => {
  expect(() => startingWorld(choice, FIXTURE)).toThrow(message);
});

test("the preview stops at a wrong WORLD with one line", { timeout: 60_000 }, () => {
  const { status, stderr } = spawnSync(process.execPath, ["--import", "tsx", "tools/preview.ts"], {
    env: { ...process.env, WORLD: "nowhere.json", PORT: "0" },
    encoding: "utf8",
    timeout: 50_000,
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^WORLD must be .*nowhere\.json cannot be read.*\n$/);
});
