// The journey of `npm run test:foundry`, against the stand-in's two join forms.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test as base } from "@playwright/test";
import { type Host, type HostOptions, startHost } from "../host/server/host.ts";
import { runJourney } from "../journey/journey.ts";
import { type Step, STEPS } from "../journey/steps.ts";
import { Refusal } from "../journey/visitor.ts";
import { fixtureWorld } from "./fixture.ts";

const GAMEMASTER = { name: "Gamemaster", password: "open sesame" };

const test = base.extend<{ launch: (options?: Partial<HostOptions>) => Promise<Host> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  launch: async ({}, use) => {
    const hosts: Host[] = [];
    await use(async (options) => {
      const host = await startHost({ system: "dist", generation: 14, users: [], ...options });
      host.world.seed("User", [{ ...GAMEMASTER, role: 4 }]);
      hosts.push(host);
      return host;
    });
    for (const host of hosts) await host.close();
  },
});

const planFor = ({ url }: Host) => ({
  url,
  gamemaster: GAMEMASTER,
  folder: test.info().outputPath("report"),
});

for (const [generation, routePrefix] of [
  [13, "/vtt"],
  [14, ""],
] as const) {
  const tag = generation === 14 ? " @every-run" : "";
  test(`the journey passes as V${generation}, and leaves a report${tag}`, async ({ browser, launch }) => {
    const plan = planFor(await launch({ generation, routePrefix }));
    const { hasPassed, report } = await runJourney(browser, plan);
    expect(hasPassed, report).toBe(true);
    expect(report).toContain(`Foundry ${generation}.`);
    expect(report.match(/^Self-check, as/gm)).toHaveLength(3);
    expect(report.match(/^ok layout\.stage/gm)).toHaveLength(3);
    expect(report).not.toContain(GAMEMASTER.password);
    expect(readFileSync(path.join(plan.folder, "report.txt"), "utf8")).toBe(report);
    expect(readdirSync(plan.folder).filter((name) => name.endsWith("director.jpg"))).toHaveLength(
      STEPS.length,
    );
  });
}

test("a console error fails its step, and a step that throws stops the rest", async ({ browser, launch }) => {
  const steps: Step[] = [
    { name: "Noisy", run: ({ director }) => director.page.evaluate("console.error('Out of film')") },
    { name: "Broken", run: () => Promise.reject(new Error("No such button")) },
    { name: "Later", run: async () => {} },
    { name: "Last", run: async () => {}, runsAfterFailure: true },
  ];
  const { hasPassed, report } = await runJourney(browser, { ...planFor(await launch()), steps });
  expect(hasPassed).toBe(false);
  expect(report).toMatch(
    /FAILED Noisy\n.*Out of film.*\nFAILED Broken\n.*No such button\nskipped Later\nok Last/,
  );
});

const REFUSALS = [
  // Its upgrade would begin as soon as the system saw a GM.
  { what: "a world that has actors @every-run", says: /has actors/, host: { world: fixtureWorld(1) } },
  { what: "another system", says: /This world runs/, host: { system: "tests/host/bare-system" } },
  { what: "a wrong password", says: /FOUNDRY_PASSWORD/, login: { password: "guess" } },
  { what: "an unknown user", says: /no user named/, host: { generation: 13 }, login: { name: "Nobody" } },
  {
    what: "a player",
    says: /not a Gamemaster/,
    host: { users: [{ name: "Sam", role: "PLAYER" }] },
    login: { name: "Sam", password: "" },
  },
] satisfies { what: string; says: RegExp; host?: Partial<HostOptions>; login?: object }[];

for (const { what, says, host: options, login } of REFUSALS) {
  test(`nothing is written for ${what}`, async ({ browser, launch }) => {
    const host = await launch(options);
    const plan = { ...planFor(host), gamemaster: { ...GAMEMASTER, ...login } };
    const error = await runJourney(browser, plan).catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(Refusal);
    expect(String(error)).toMatch(says);
    expect(host.scheduler.writes).toEqual([]);
    expect(existsSync(plan.folder)).toBe(false);
  });
}

test("the command has no default address", () => {
  const { status, stderr } = spawnSync(process.execPath, ["--import", "tsx", "tests/journey/main.ts"], {
    env: { ...process.env, FOUNDRY_URL: "" },
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining("Set FOUNDRY_URL")]);
});
