// Setting a movie up by macro. A window offers only what can be chosen, but a macro can pass anything.
import { isPlainObject, omitBy } from "es-toolkit";
import { findNamed } from "../../../engine/identity.ts";
import { badInput, refuse, type Refusal } from "../../../engine/refusal.ts";
import { AMW_STATS } from "../../../engine/schema/constants.ts";
import { isActor } from "../../../foundry/document-calls.ts";
import { loadAll } from "../../../foundry/library.ts";
import { report } from "../../../foundry/text.ts";
import type { Movie, Star } from "../documents.ts";
import { currentMovie } from "../movie/current-model.ts";
import { loadPlaybooks, makeStar } from "../star/commands.ts";
import { callAction } from "./action-commands.ts";
import { changeScript } from "../quick-start/commands.ts";
import { choose, scriptOptionsOf } from "./choice-commands.ts";

const isStar = (given: unknown): given is Star => isActor(given) && given.isType("star");

const isText = (given: unknown): given is string => typeof given === "string";

const unknownEntry = (name: unknown): Refusal => refuse("unknownEntry", String(name));

async function withMovie(act: (movie: Movie) => Promise<unknown>): Promise<void> {
  const movie = currentMovie();
  if (movie) await act(movie);
  else report(refuse("noMovie"));
}

export async function signStar(star: unknown, slug: unknown, choices: unknown): Promise<void> {
  if (!isStar(star)) return report(badInput("star", star));
  if (!isPlainObject(choices)) return report(badInput("choices", choices));
  const playbook = findNamed(await loadPlaybooks(), String(slug));
  if (!playbook) return report(unknownEntry(slug));

  const { name = "", array = 0, moves = [], ...rest } = choices as Record<string, unknown>;
  const [stray] = Object.entries(rest);
  if (stray) return report(badInput(...stray));
  if (!isText(name)) return report(badInput("name", name));
  // A home-made playbook may have no stats at all.
  if (typeof array !== "number" || (array !== 0 && !playbook.statArrays[array]))
    return report(badInput("array", array));
  if (!Array.isArray(moves) || !moves.every(isText)) return report(badInput("moves", moves));

  const slugs = moves.flatMap((move) => findNamed(playbook.moves, move)?.slug ?? []);
  const stranger = moves.find((move) => !findNamed(playbook.moves, move));
  if (stranger !== undefined) return report(unknownEntry(stranger));
  const picked = playbook.moves.filter((move) => !move.taking.automatic && slugs.includes(move.slug));
  if (picked.length > playbook.picks) return report(refuse("tooManyMoves", String(playbook.picks)));
  await makeStar(star, playbook, { name, array, moves: slugs });
}

export const setScript = (slug: unknown): Promise<void> =>
  withMovie(async (movie) => {
    const scripts = (await loadAll("script")).map(({ uuid, system }) => ({ ...system.content, uuid }));
    const script = findNamed(scripts, String(slug));
    return script ? changeScript(movie, script.uuid) : report(unknownEntry(slug));
  });

export const fillSeat = (star: unknown, choices: unknown): Promise<void> =>
  withMovie(async (movie) => {
    if (!isStar(star)) return report(badInput("star", star));
    if (!isPlainObject(choices)) return report(badInput("choices", choices));
    const { script, kits } = await scriptOptionsOf(movie);
    const offered = new Map<string, readonly string[] | "any text">([
      ["character", "any text"],
      ["relationship", "any text"],
      ["move", script?.moves.map(({ slug }) => slug) ?? []],
      ["kit", kits.flatMap(({ id, place }) => [id, place])],
      ["highlight", AMW_STATS.filter((stat) => stat !== star.system.primaryStat)],
    ]);
    const given = omitBy(choices, (value) => value === undefined);
    const wrong = Object.entries(given).find(([field, value]) => {
      const values = offered.get(field);
      return !values || !isText(value) || (value !== "" && values !== "any text" && !values.includes(value));
    });
    if (wrong) return report(badInput(...wrong));
    // A kit's place can change, so its id is what is stored.
    const kit = kits.find(({ place }) => place === given["kit"]);
    return choose(movie, star, { ...given, ...(kit && { kit: kit.id }) });
  });

export const startShooting = (): Promise<void> => withMovie((movie) => callAction(movie, { isMacro: true }));
