// The Movie's Villain is an actor of the world, so that he can be harmed. One from a Script or a pack is made once
// for each movie. One from the world comes as he is, unless he has been in a movie before: then he starts afresh.

import { toMerged } from "es-toolkit";
import { findChosen } from "../../../engine/identity.ts";
import type { Write } from "../../../engine/ledger/entries.ts";
import type { Script, Villain } from "../../../engine/schema/content.ts";
import { commit, enqueue } from "../../../foundry/commit.ts";
import {
  actorAt,
  createActors,
  updateActor,
  type ActorUpdate,
  type Data,
} from "../../../foundry/document-calls.ts";
import { documentData } from "../../../foundry/models/content.ts";
import { sharedId } from "../../../foundry/shared-id.ts";
import { publicFace } from "../../../foundry/tokens/public-face.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import type { Movie } from "../documents.ts";
import { whyNotDirect } from "../movie/commands.ts";
import { allMovies, movieOfVillain } from "../movie/current-model.ts";
import { draftOf, saveDrafts } from "../movie/drafts.ts";
import { scriptOf, villainOf } from "../movie/links-model.ts";
import { leavingMovie } from "../role/rules.ts";

/** What a Movie stores of its Villain, or of having none. */
export const villainLink = (villain: Actor.Implementation | undefined): Data =>
  villain ? { uuid: villain.uuid, ...publicFace(villain) } : { uuid: "", name: "", img: "" };

/** The slug of the Script's villain whom the Director has in mind, unless an actor already plays the part. */
export const villainDraftOf = (movie: Movie): string =>
  actorAt(movie.system.villain.uuid) ? "" : (draftOf(movie, "villain") ?? "");

export const draftedVillain = (movie: Movie, script: Script | undefined): Villain | undefined =>
  findChosen(script?.villains ?? [], villainDraftOf(movie), script?.redirects);

/** Makes a villain for this movie from `data`, unless an earlier press has made one for whom `isSame` holds. */
export async function findOrMakeVillain(
  movie: Movie,
  isSame: (villain: Actor.OfType<"villain">) => boolean,
  data: Data,
): Promise<Actor.Implementation | undefined> {
  const { lastingId } = movie.system;
  const made = actorsOfType("villain").find((each) => each.system.movie === lastingId && isSame(each));
  const _id = sharedId(`villain ${String(data["name"])} of ${lastingId}`);
  return made ?? (await createActors([toMerged(data, { _id, system: { movie: lastingId } })], true))[0];
}

async function makeFromScript(
  movie: Movie,
  script: Script | undefined,
  chosen: string,
): Promise<Actor.Implementation | undefined> {
  const drafted = findChosen(script?.villains ?? [], chosen, script?.redirects);
  if (!drafted) return undefined;
  return findOrMakeVillain(
    movie,
    ({ system }) => findChosen([drafted], system.content.slug, script?.redirects) !== undefined,
    documentData("villain", drafted),
  );
}

/** Makes the actor for the drafted villain, if there is one. */
export const makeDraftedVillain = (
  movie: Movie,
  script: Script | undefined,
): Promise<Actor.Implementation | undefined> => makeFromScript(movie, script, villainDraftOf(movie));

function freshStart(movie: Movie, villain: Actor.OfType<"villain">): Write[] {
  const { uuid, system } = villain;
  if (system.movie === movie.system.lastingId) return [];
  const isVeteran =
    system.movie ||
    system.state.dead ||
    allMovies().some((other) => other !== movie && other.system.villain.uuid === uuid);
  return isVeteran ? [leavingMovie(villain.snapshot, "movie")] : [];
}

/** A pack's villain is copied, and so is one whom another group is fighting now. */
async function writeVillain(movie: Movie, given: Actor.OfType<"villain">): Promise<void> {
  const { content } = given.system;
  if (!given.pack && (movieOfVillain(given) ?? movie) === movie) {
    const updates = new Map<Actor.Implementation, ActorUpdate>([
      [given, { system: { movie: movie.system.lastingId } }],
      [movie, { system: { villain: villainLink(given) } }],
    ]);
    return commit(freshStart(movie, given), updates);
  }
  const data = given.pack ? { ...game.actors.fromCompendium(given) } : documentData("villain", content);
  const copy = await findOrMakeVillain(movie, ({ system }) => system.content.slug === content.slug, data);
  if (copy) await updateActor(movie, { system: { villain: villainLink(copy) } });
}

export async function setVillain(movie: Movie, given: Actor.OfType<"villain">): Promise<void> {
  await enqueue(async () => whyNotDirect(movie) ?? writeVillain(movie, given));
}

/** A copy of a Movie names its original's Villain. At Action! it takes him as if he had been dropped on it. */
export async function claimVillain(movie: Movie): Promise<void> {
  const villain = villainOf(movie);
  if (villain?.system.movie && villain.system.movie !== movie.system.lastingId)
    await writeVillain(movie, villain);
}

/** Only a draft until Action!, so it surprises the players, and a change of mind leaves no actor behind. */
export async function chooseVillain(movie: Movie, slug: string): Promise<void> {
  const script = await scriptOf(movie);
  await enqueue(async () => {
    const refusal = whyNotDirect(movie);
    if (refusal) return refusal;
    await saveDrafts(movie, { villain: slug });
    // Once the movie is shooting, there is no Action! left to make the actor.
    const made = movie.system.phase === "shooting" ? await makeFromScript(movie, script, slug) : undefined;
    return updateActor(movie, { system: { villain: villainLink(made) } });
  });
}
