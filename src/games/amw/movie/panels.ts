import { bracket } from "../bracket/panel.ts";
import { casting } from "../casting/panel.ts";
import { screenplay } from "../screenplay/panel.ts";
import { desk } from "../shoot/desk-panel.ts";
import { credits } from "../wrap/credits-panel.ts";
import { wrapPreview } from "../wrap/panel.ts";
import { pitch } from "../writers-room/panel.ts";
import { bonds } from "./bonds-panel.ts";
import type { Panel } from "./panel.ts";

const BY_TAB = { bonds, casting, pitch, desk, screenplay, bracket, wrap: wrapPreview, credits };

export type PanelView = Awaited<ReturnType<(typeof BY_TAB)[keyof typeof BY_TAB]["view"]>>;

export const PANELS: Readonly<Record<string, Panel<PanelView>>> = BY_TAB;

const gather = <K extends "actions" | "edits">(part: K): NonNullable<Panel[K]> =>
  Object.assign({}, ...Object.values(PANELS).map((panel) => panel[part]));

/** One panel may draw another's button, as the desk does the wrap's. */
export const PANEL_ACTIONS = gather("actions");
export const PANEL_EDITS = gather("edits");
