import { shuffle, sortBy } from "es-toolkit";
import type { Script } from "../../../engine/schema/content.ts";
import { enqueue } from "../../../foundry/commit.ts";
import { update, type Data } from "../../../foundry/document-calls.ts";
import { leadOf } from "../casting/choice-commands.ts";
import type { Movie } from "../documents.ts";
import { whyNotDirect } from "../movie/commands.ts";
import { scriptOf } from "../movie/links-model.ts";
import { characterName } from "../writers-room/commands.ts";
import { enter, seed } from "./seed-rules.ts";

/** The change to a Movie's `system` that fills its bracket with the cast, the Lead first, and rolled fighters. */
export function seeding(movie: Movie, script: Script | undefined, size = movie.system.bracket.size): Data {
  const { script: cover, stars, bracket } = movie.system;
  if (!cover.hasBracket) return {};
  const lead = leadOf(movie);
  const cast = sortBy(stars, [({ id }) => Number(id !== lead)]).map((star) => characterName(movie, star));
  return { bracket: { size, ...seed({ ...bracket, size }, cast, shuffle(script?.fighters ?? [])) } };
}

export async function seedBracket(movie: Movie, size?: number): Promise<void> {
  const script = await scriptOf(movie);
  await enqueue(async () => whyNotDirect(movie) ?? update(movie, { system: seeding(movie, script, size) }));
}

export async function enterFighter(movie: Movie, place: string, name: string): Promise<void> {
  await enqueue(
    async () =>
      whyNotDirect(movie) ?? update(movie, { system: { bracket: enter(movie.system.bracket, place, name) } }),
  );
}
