import { mapValues, shuffle, sortBy } from "es-toolkit";
import type { Script } from "../../../engine/schema/content.ts";
import { enqueue } from "../../../foundry/commit.ts";
import { update, type Data } from "../../../foundry/document-calls.ts";
import { runLongStep } from "../../../foundry/long-step.ts";
import { localize } from "../../../foundry/text.ts";
import { leadOf } from "../casting/choice-commands.ts";
import type { Movie } from "../documents.ts";
import { whyNotDirect } from "../movie/commands.ts";
import { scriptOf } from "../movie/links-model.ts";
import { characterName } from "../movie/names-model.ts";
import { hasBegun, NO_WINNER, placesIn } from "./rules.ts";
import { enter, seed } from "./seed-rules.ts";

/** The change to a Movie's `system` that fills its bracket with the cast, the Lead first, and rolled fighters. */
export function seeding(movie: Movie, script: Script | undefined, size = movie.system.bracket.size): Data {
  const { script: cover, stars, bracket: old } = movie.system;
  if (!cover.hasBracket) return {};
  const lead = leadOf(movie);
  const cast = sortBy(stars, [({ id }) => Number(id !== lead)]).map((star) => characterName(movie, star));
  // In a smaller field an early round would become the final, and whoever had won it the champion.
  const cleared = size < placesIn(old) && { winners: mapValues(old.winners, () => NO_WINNER) };
  const placed = seed({ ...old, size, ...cleared }, cast, shuffle(script?.fighters ?? []));
  return { bracket: { size, ...cleared, ...placed } };
}

export async function seedBracket(movie: Movie): Promise<void> {
  const script = await scriptOf(movie);
  await enqueue(async () => whyNotDirect(movie) ?? update(movie, { system: seeding(movie, script) }));
}

function costOfResizing({ system: { bracket } }: Movie, size: number): string[] {
  if (!hasBegun(bracket) || size === placesIn(bracket)) return [];
  return [localize(size < placesIn(bracket) ? "AMW.Bracket.shrinks" : "AMW.Bracket.grows", { size })];
}

export async function resizeBracket(movie: Movie, size: number): Promise<void> {
  const script = await scriptOf(movie);
  await runLongStep({
    title: "AMW.Bracket.size",
    check: () => whyNotDirect(movie) ?? costOfResizing(movie, size),
    run: () => update(movie, { system: seeding(movie, script, size) }),
  });
}

export async function enterFighter(movie: Movie, place: string, name: string): Promise<void> {
  await enqueue(
    async () =>
      whyNotDirect(movie) ?? update(movie, { system: { bracket: enter(movie.system.bracket, place, name) } }),
  );
}
