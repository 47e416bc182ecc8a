// The table's lines and veils. Whatever a player writes to the server is stored with their id, so a player only sends
// the words, and the active Director's page stores them. They are kept sorted, so their order says nothing either.

import { Mutex } from "es-toolkit";
import { isSameName } from "../engine/identity.ts";
import { exclusively } from "./exclusively.ts";
import { broadcast } from "./socket.ts";
import { SYSTEM_ID } from "./system.ts";
import { toast } from "./text.ts";

export const BOUNDARY_KINDS = ["lines", "veils"] as const;
export type BoundaryKind = (typeof BOUNDARY_KINDS)[number];

export const LONGEST_BOUNDARY = 120;
const MOST_OF_A_KIND = 100;

/** How long a sender waits to see their words stored, and how often they look. */
const PATIENCE_MS = 5000;
const LOOK_EVERY_MS = 100;

const turn = new Mutex();

export function boundariesOf(kind: BoundaryKind): string[] {
  const stored = game.settings.get(SYSTEM_ID, "boundaries")[kind];
  return Array.isArray(stored) ? stored.filter((each) => typeof each === "string") : [];
}

const has = (kind: BoundaryKind, text: string): boolean =>
  boundariesOf(kind).some((each) => isSameName(each, text));

const tidied = (text: string): string => text.trim().replaceAll(/\s+/g, " ");

/** The key of the reason why these words cannot be stored, or "". */
function whyNot(kind: BoundaryKind, text: string): string {
  if (text.length > LONGEST_BOUNDARY) return "AMW.Boundaries.tooLong";
  if (!text.trim()) return "AMW.Boundaries.blank";
  return boundariesOf(kind).length >= MOST_OF_A_KIND ? "AMW.Boundaries.full" : "";
}

const save = (kind: BoundaryKind, texts: readonly string[]): Promise<unknown> =>
  game.settings.set(SYSTEM_ID, "boundaries", {
    ...game.settings.get(SYSTEM_ID, "boundaries"),
    [kind]: texts.toSorted((a, b) => a.localeCompare(b, game.i18n.lang)),
  });

export const storeBoundary = (kind: BoundaryKind, text: string): Promise<void> =>
  exclusively(turn, async () => {
    if (whyNot(kind, text) || has(kind, tidied(text))) return;
    await save(kind, [...boundariesOf(kind), tidied(text)]);
    // The list may be folded away, and the Director has to know of it.
    toast("info", `AMW.Boundaries.${kind}.added`, { text: tidied(text) });
  });

export const removeBoundary = (kind: BoundaryKind, text: string): Promise<unknown> =>
  exclusively(turn, () =>
    save(
      kind,
      boundariesOf(kind).filter((each) => each !== text),
    ),
  );

/** Nobody answers a socket message, so the only receipt is that the words turn up in the list. */
async function turnsUp(kind: BoundaryKind, text: string): Promise<boolean> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!has(kind, text) && Date.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  return has(kind, text);
}

/** Gives whether it is stored now. If it is not, the user has been told why. */
export async function sendBoundary(kind: BoundaryKind, typed: string): Promise<boolean> {
  const keeper = game.users.activeGM;
  const reason = keeper ? whyNot(kind, typed) : "AMW.Boundaries.noDirector";
  if (reason) {
    toast("warn", reason, { longest: LONGEST_BOUNDARY, most: MOST_OF_A_KIND });
    return false;
  }
  const text = tidied(typed);
  if (keeper?.isSelf) await storeBoundary(kind, text);
  else await broadcast({ kind, text });
  const isStored = await turnsUp(kind, text);
  if (!isStored) toast("warn", "AMW.Boundaries.notStored");
  return isStored;
}
