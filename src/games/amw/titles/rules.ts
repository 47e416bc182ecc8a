// A cue is something that has just happened and calls for a title card. Nobody sends one. Each page compares an
// actor as it last saw it with the actor after a write, so a reload, a repeated write and an Undo have no cue.

import { isLive, type StoredEntry, type Ledger } from "../../../engine/ledger/entries.ts";

/** What a page remembers of an actor between two writes. Only a Movie has a phase and an act. */
export interface Sighting {
  readonly ledger: Ledger;
  readonly isDead: boolean;
  readonly phase?: string;
  readonly act?: number;
}

/** `entry` is the id of the entry that caused it, in the ledger of the actor who was written to. */
export interface EntryCue {
  readonly kind: "entrance" | "return" | "step" | "death" | "lastWords";
  readonly entry: string;
}

export type Cue =
  | { readonly kind: "action" | "mvp" | "credits" | "recap" }
  | { readonly kind: "act"; readonly act: number }
  | EntryCue;

export const NEVER_SEEN: Sighting = { ledger: {}, isDead: false };

function stageCues(before: Sighting, { phase, act = 0 }: Sighting): Cue[] {
  if (before.phase === "casting" && phase === "shooting") return [{ kind: "action" }];
  if (before.phase !== "shooting") return [];
  if (phase === "wrapped") return [{ kind: "mvp" }, { kind: "credits" }];
  // Going back an act is a correction.
  return phase === "shooting" && act > (before.act ?? act) ? [{ kind: "act", act }] : [];
}

function kindOfCue(
  entry: StoredEntry,
  earlier: StoredEntry | undefined,
  hasJustDied: boolean,
): EntryCue["kind"] | undefined {
  const { member, posted, changes, spoken, titleCard, attempt, why } = entry;
  // Even a death would tell those who cannot see a hidden roll how it went.
  if (why === "private" || posted?.seenBy.length) return undefined;
  if (member?.role === "villain" && member.since) {
    const wasOnSet = earlier?.member?.since;
    if (!wasOnSet) return "entrance";
    return wasOnSet.scene === member.since.scene ? undefined : "return";
  }
  if (posted?.kind === "death") return spoken && !earlier?.spoken ? "lastWords" : undefined;
  if (earlier) return undefined;
  if (hasJustDied && changes?.some(({ op }) => op === "die")) return "death";
  // A pick that was undone and made again has had its title card.
  return titleCard && !attempt ? "step" : undefined;
}

/** `written` has the ids of the entries that the write touched, so the length of the ledger costs nothing. */
export function cuesBetween(before: Sighting, now: Sighting, written: readonly string[]): Cue[] {
  const entryCues = written.flatMap((id): Cue[] => {
    const entry = now.ledger[id];
    if (entry?.playsRecap && !before.ledger[id]) return [{ kind: "recap" }];
    const kind = isLive(entry) && kindOfCue(entry, before.ledger[id], now.isDead && !before.isDead);
    return kind ? [{ kind, entry: id }] : [];
  });
  return [...stageCues(before, now), ...entryCues];
}

/** Whether a write to a Movie has ended a scene, with more to be shot. Cut! has a sting, and no title card. */
export const isCut = (before: Sighting, now: Sighting, written: readonly string[]): boolean =>
  [before, now].every(({ phase }) => phase === "shooting") &&
  written.some((id) => !(id in before.ledger) && now.ledger[id]?.changes?.some(({ op }) => op === "cut"));
