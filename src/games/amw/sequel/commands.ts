// What a sequel takes from the last movie. Each offer stands unless the Director declines it. That is a draft, so
// nothing is written to the Movie until Action!, and no player sees who is coming back.

import type { Write } from "../../../engine/ledger/entries.ts";
import { enqueue } from "../../../foundry/commit.ts";
import { updateActor } from "../../../foundry/document-calls.ts";
import { localize } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import { choose } from "../casting/choice-commands.ts";
import { entryAfter } from "../casting/shuffle-rules.ts";
import type { Movie, Star } from "../documents.ts";
import { freshFace } from "../faces/model.ts";
import { namesFor } from "../faces/name-rules.ts";
import { whyNotDirect } from "../movie/commands.ts";
import { allMovies } from "../movie/current-model.ts";
import { draftOf, saveDrafts } from "../movie/drafts.ts";
import { scriptOf } from "../movie/links-model.ts";
import { publicNamesIn } from "../movie/names-model.ts";
import { supportingCastOf } from "../wrap/cast-model.ts";
import { prequelOf, returningSeat } from "./model.ts";
import { carryingOver, leftoversOf, type Leftover } from "./rules.ts";

/** A list in one string, so that a translation can have its own jokes, and as many as it likes. */
export const listIn = (key: string): string[] =>
  localize(key)
    .split("|")
    .map((entry) => entry.trim());

export function leftoversFor(movie: Movie): Leftover[] {
  const last = prequelOf(movie);
  return last ? leftoversOf(supportingCastOf(last, currentWorld()), last.system.wrapped?.promises ?? []) : [];
}

const subjectOf = (id: string): string => `declined-${id}`;

export const isWanted = (movie: Movie, id: string): boolean => !draftOf(movie, subjectOf(id));

export async function setWanted(movie: Movie, id: string, wanted: boolean): Promise<void> {
  await enqueue(
    async () => whyNotDirect(movie) ?? saveDrafts(movie, { [subjectOf(id)]: wanted ? "" : "yes" }),
  );
}

/** Action! sends these in its last write. */
export function carriedOver(movie: Movie): Write[] {
  const last = prequelOf(movie);
  if (!last) return [];
  const wanted = leftoversFor(movie).filter(({ id }) => isWanted(movie, id));
  const worn = wanted.flatMap((each) => ("person" in each ? [each.person.img] : []));
  return wanted.map((leftover) => {
    // A lover who was only ever named has no face yet.
    const person = "person" in leftover && {
      ...leftover.person,
      img: leftover.person.img || freshFace("extra", leftover.person.name, worn),
    };
    return carryingOver(person ? { ...leftover, person } : leftover, last.snapshot, movie.uuid);
  });
}

/** The title with the next subtitle that no other movie has. It replaces a rolled one, and never what was typed. */
export function nextTitle(movie: Movie): string {
  const subtitles = listIn("AMW.Sequel.subtitles");
  const titled = (title: string, subtitle: string): string =>
    localize("AMW.Sequel.titled", { title, subtitle });
  const isOn = ({ name }: Movie, subtitle: string): boolean => name.endsWith(titled("", subtitle));
  const current = subtitles.find((subtitle) => isOn(movie, subtitle)) ?? "";
  const others = allMovies().filter((other) => other !== movie);
  const fresh = subtitles.filter((subtitle) => !others.some((other) => isOn(other, subtitle)));
  const title = current ? movie.name.slice(0, -titled("", current).length) : movie.name;
  return titled(title, entryAfter(fresh.length > 1 ? fresh : subtitles, current, movie.system.lastingId));
}

export async function rollSubtitle(movie: Movie): Promise<void> {
  await enqueue(async () => whyNotDirect(movie) ?? updateActor(movie, { name: nextTitle(movie) }));
}

/** Someone new has a rolled name, which suits the star's face, and no bond yet. */
export async function playSomeoneNew(movie: Movie, star: Star): Promise<void> {
  const taken = allMovies().flatMap((each) => Object.values(publicNamesIn(each)));
  const names = namesFor(star.img ?? "", (await scriptOf(movie))?.heroNames ?? [], taken);
  const character = entryAfter(names, "", `${movie.system.lastingId} ${star.id}`);
  await choose(movie, star, { character, comeback: "", relationship: "", partner: "", answer: "" });
}

export function playOldPart(movie: Movie, star: Star): Promise<void> {
  const {
    character = "",
    relationship = "",
    partner = "",
    answer = "",
  } = returningSeat(prequelOf(movie), star);
  return choose(movie, star, { character, relationship, partner, answer });
}
