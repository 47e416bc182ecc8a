// What the writers' room has already used, so that a new evening does not begin with last week's jokes.
//
// Each draw has a turn, which counts up through the whole world. A Director's draws are saved among the drafts of
// the movie that they were for, where players cannot read what was rolled, and are read back from every movie's
// drafts. A player cannot write there, so their dice go by this page's draws and by the names in the world's movies.

import { stableId } from "../../../engine/stable-id.ts";
import { membersOf } from "../../../engine/set/members.ts";
import { enqueue } from "../../../foundry/commit.ts";
import { allOutlines } from "../../../foundry/screenplay/outline.ts";
import type { Movie } from "../documents.ts";
import { allMovies } from "../movie/current-model.ts";
import { saveDrafts } from "../movie/drafts.ts";
import { draw, type Drawer } from "./rules.ts";

/** A draw's draft has this and a hash of the entry as its subject, and the turn as its value. */
const DRAWN = "drawn-";

/** What is in a movie, with no record of being drawn, counts as older than any draw. */
const LONG_AGO = 1;

const subjectOf = (entry: string): string => DRAWN + stableId(entry);

const onThisPage = new Map<string, number>();
const unsaved = new Set<string>();

function turnsTaken(): Map<string, number> {
  const turns = new Map(onThisPage);
  for (const [subject, turn] of allOutlines().flatMap(({ drafts }) => Object.entries(drafts)))
    if (subject.startsWith(DRAWN) && Number(turn) > (turns.get(subject) ?? 0))
      turns.set(subject, Number(turn));
  return turns;
}

const wordsInMovies = (): string[] =>
  allMovies().flatMap(({ snapshot, system }) => [
    system.tagline,
    system.villain.name,
    ...Object.values(system.cast).map(({ character }) => character),
    ...Object.values(system.bracket.fighters),
    ...membersOf(snapshot).map(({ name }) => name),
  ]);

export const drawFrom: Drawer = (entries, isInUse) => {
  const [turns, seen] = [turnsTaken(), new Set(wordsInMovies())];
  const lastDrawn = (each: string): number => turns.get(subjectOf(each)) ?? (seen.has(each) ? LONG_AGO : 0);
  const entry = draw(entries, lastDrawn, isInUse, Math.random);
  if (entry) {
    onThisPage.set(subjectOf(entry), Math.max(LONG_AGO, ...turns.values()) + 1);
    unsaved.add(subjectOf(entry));
  }
  return entry;
};

/** Saves this page's new draws, in the same write as `drafts`. */
export async function saveDraws(movie: Movie, drafts: Readonly<Record<string, string>> = {}): Promise<void> {
  if (!game.user.isGM) return;
  await enqueue(async () => {
    const subjects = [...unsaved];
    const draws = Object.fromEntries(subjects.map((subject) => [subject, String(onThisPage.get(subject))]));
    await saveDrafts(movie, { ...draws, ...drafts });
    for (const subject of subjects) unsaved.delete(subject);
  });
}
