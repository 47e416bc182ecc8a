// The scenes as the table counts them, worked out from a production's endings.
//
// The ledger never reuses a scene's number, even after an Undo, and the table does. With the ends of ledger
// scenes 0 and 2 standing and that of 1 undone, the table has Scene 1 (0), Scene 2 (1 and 2) and Scene 3 (3 on).

import { groupBy } from "es-toolkit";
import { rowsWith, type Row } from "../ledger/entries.ts";
import { endingsOf, type Ending } from "../ledger/scenes.ts";
import { CLOSING_ID, OPENING_ID, type SceneSummary } from "../ledger/story.ts";
import type { ActorSnapshot } from "../snapshots.ts";

export interface Scene {
  /** Counted from 1 in each movie or story, as is `evening`. */
  readonly number: number;
  readonly evening: number;
  /** The ledger's numbers that it spans. The last scene has no end. */
  readonly first: number;
  readonly last: number;
  readonly line: string;
  /** The id of the entry that holds its line. */
  readonly openedBy: string;
  /** The id of the entry that holds its summary, or "" while it is being played. */
  readonly endedBy: string;
  /** The id of the entry that ended the evening with it, or "". */
  readonly eveningEndedBy: string;
  readonly cliffhanger: string;
  readonly summary: SceneSummary | undefined;
}

type Production = Pick<ActorSnapshot, "ledger" | "isFinished">;

/**
 * Two different endings of one scene can cross, such as Cut! and End the evening. They end it once. One that crosses
 * the wrap is left out, since the wrap has recorded that scene too.
 */
function endingsByScene(production: Production): Ending[][] {
  const wrappedIn = production.isFinished ? production.ledger[CLOSING_ID]?.madeIn?.scene : undefined;
  const standing = endingsOf(production).filter(
    ({ row, scene }) => !row.undone && scene < (wrappedIn ?? Infinity),
  );
  return Object.values(groupBy(standing, ({ scene }) => scene));
}

const holderOf = (endings: readonly Ending[], field: "nextLine" | "summary"): Row | undefined =>
  (endings.find(({ row }) => row[field]) ?? endings[0])?.row;

/** Oldest first. A Movie has one story, and the last scene of the last story is the one being played. */
export function storiesOf(production: Production): Scene[][] {
  const { ledger, isFinished } = production;
  const stories: Scene[][] = [];
  let scenes: Scene[] = [];
  let next = { evening: 1, first: 0, openedBy: OPENING_ID };
  const start = (): Pick<Scene, "number" | "evening" | "first" | "openedBy" | "line"> => ({
    ...next,
    number: scenes.length + 1,
    line: ledger[next.openedBy]?.nextLine ?? "",
  });

  for (const endings of endingsByScene(production)) {
    const last = endings[0]?.scene ?? 0;
    const evening = endings.find(({ duration }) => duration === "session")?.row;
    const { id: endedBy = "", summary } = holderOf(endings, "summary") ?? {};
    const cliffhanger = evening?.cliffhanger ?? "";
    scenes.push({ ...start(), last, endedBy, summary, eveningEndedBy: evening?.id ?? "", cliffhanger });
    const openedBy = holderOf(endings, "nextLine")?.id ?? "";
    next = { evening: next.evening + (evening ? 1 : 0), first: last + 1, openedBy };
    if (endings.some(({ duration }) => duration === "movie")) {
      stories.push(scenes);
      scenes = [];
      next.evening = 1;
    }
  }

  const summary = isFinished ? ledger[CLOSING_ID]?.summary : undefined;
  // The wrap stores no summary of a scene that never opened.
  if (isFinished && CLOSING_ID in ledger && !summary && scenes.at(-1)?.eveningEndedBy)
    return [...stories, scenes];
  const endedBy = isFinished ? CLOSING_ID : "";
  const final = { ...start(), last: Infinity, endedBy, summary, eveningEndedBy: "", cliffhanger: "" };
  return [...stories, [...scenes, final]];
}

/** The scenes of the movie, or of the story that is being told. */
export const scenesOf = (production: Production): Scene[] => storiesOf(production).at(-1) ?? [];

export const isWithin = (scene: Pick<Scene, "first" | "last">, number: number): boolean =>
  number >= scene.first && number <= scene.last;

export const quoteRowsIn = (production: Production, scene: Scene): Row[] =>
  rowsWith(production.ledger, "quote").filter(
    ({ quote, undone, when }) => quote?.text && !undone && isWithin(scene, when?.scene ?? 0),
  );
