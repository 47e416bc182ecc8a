import { withTimeout } from "es-toolkit";
import { loadErrors } from "../foundry/load-errors.ts";
import { failedCalls } from "../foundry/optional.ts";
import { currentGame } from "../foundry/settings.ts";
import { confirm, localize, toast } from "../foundry/text.ts";
import { characterOf } from "../foundry/world.ts";
import { same, type Checks } from "./check.ts";
import { babeleChecks, CLIENT_CHECKS } from "./client-checks.ts";
import { DATA_CHECKS } from "./data-checks.ts";
import { LAYOUT_CHECKS, stageChecks } from "./layout-checks.ts";
import { NOTES_CHECKS } from "./notes-checks.ts";
import { PACK_CHECKS } from "./pack-checks.ts";
import { playerChecks } from "./player-checks.ts";
import { rollChecks } from "./roll-checks.ts";
import { levelChecks, TOKEN_CHECKS } from "./token-checks.ts";
import { deleteTrials, deleteOwnTrials } from "./trial-documents.ts";
import { UPGRADE_CHECKS } from "./upgrade-checks.ts";
import { sheetChecks, WINDOW_CHECKS } from "./window-checks.ts";

export interface Finding {
  readonly check: string;
  /** Null if it passed. */
  readonly problem: string | null;
}

/** Long enough to type in dice that are rolled by hand. */
const PATIENCE_MS = 45_000;

let isRunning = false;

const PAST_ERRORS: Checks = {
  "load.errors": () => same(loadErrors, []),
  "optional.calls": () => same([...failedCalls], []),
};

const checksForGM = (): Checks => ({
  ...DATA_CHECKS,
  ...sheetChecks(),
  ...WINDOW_CHECKS,
  ...LAYOUT_CHECKS,
  ...stageChecks(),
  ...NOTES_CHECKS,
  ...TOKEN_CHECKS,
  ...levelChecks(),
  ...UPGRADE_CHECKS,
  ...rollChecks(),
  ...PACK_CHECKS,
  ...CLIENT_CHECKS,
  ...babeleChecks(),
  ...PAST_ERRORS,
  "clean-up": deleteTrials,
});

const checksForPlayer = (): Checks => ({
  ...playerChecks(),
  ...LAYOUT_CHECKS,
  ...stageChecks(),
  ...CLIENT_CHECKS,
  ...babeleChecks(),
  ...PAST_ERRORS,
  "clean-up": deleteOwnTrials,
});

async function runAll(checks: Checks): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [check, run] of Object.entries(checks)) {
    const problem = await withTimeout(async () => run(), PATIENCE_MS).then(() => null, String);
    findings.push({ check, problem });
  }
  return findings;
}

function reportOf(findings: readonly Finding[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id }) => id);
  const passed = findings.filter(({ problem }) => problem === null);
  return [
    localize("AMW.SelfCheck.versions", {
      system: game.system.version,
      core: game.version,
      game: currentGame().id,
    }),
    navigator.userAgent,
    localize("AMW.SelfCheck.screen", {
      width: innerWidth,
      height: innerHeight,
      font: getComputedStyle(document.documentElement).fontSize,
    }),
    localize("AMW.SelfCheck.modules", { modules: JSON.stringify(modules) }),
    localize("AMW.SelfCheck.tally", { passed: passed.length, count: findings.length }),
    ...findings.flatMap(({ check, problem }) =>
      problem === null ? [] : localize("AMW.SelfCheck.failed", { check, problem }),
    ),
    ...passed.map(({ check }) => localize("AMW.SelfCheck.passed", { check })),
  ].join("\n");
}

function show(text: string): Promise<unknown> {
  const { escapeHTML } = foundry.utils;
  const field = `<textarea readonly rows="16">${escapeHTML(text)}</textarea>`;
  return foundry.applications.api.DialogV2.prompt({
    window: { title: localize("AMW.SelfCheck.title") },
    classes: ["amw", "amw-dialog"],
    position: { width: 640 },
    content: `<label>${escapeHTML(localize("AMW.SelfCheck.paste"))}${field}</label>`,
    ok: { label: localize("AMW.SelfCheck.close") },
  });
}

/** Tries, in this Foundry, what the system assumes of it. Gives null if it did not run. */
export async function selfCheck(): Promise<Finding[] | null> {
  const { isGM } = game.user;
  const canRun = isGM || characterOf(game.user) !== undefined;
  if (!canRun) toast("info", "AMW.Sidebar.noneYet");
  if (!canRun || isRunning) return null;
  isRunning = true;
  try {
    const question = localize(isGM ? "AMW.SelfCheck.ask" : "AMW.SelfCheck.askPlayer");
    if (!(await confirm("AMW.SelfCheck.title", question))) return null;
    const findings = await runAll(isGM ? checksForGM() : checksForPlayer());
    void show(reportOf(findings));
    return findings;
  } finally {
    isRunning = false;
  }
}
