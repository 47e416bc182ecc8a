// Format 1 had no faces. It drew a star as their playbook's icon, and a stock foe as an icon of their own. Nobody
// chose those, so the upgrade puts a face in their place. Any other picture stays.

import { update } from "../../../foundry/document-calls.ts";
import { replaceSystem } from "../../../foundry/migrations/stored-documents.ts";
import { defaultImage } from "../../../foundry/system.ts";
import type { Movie } from "../documents.ts";
import { freshFace } from "./model.ts";
import { formerIconOf, stockFaceOf } from "./stock-rules.ts";

function faceFor(actor: Actor.Implementation): string | undefined {
  const isBlank = actor.img === defaultImage(actor.type);
  if (actor.isType("star"))
    return isBlank || actor.img === formerIconOf(actor.system.playbook.slug)
      ? freshFace("star", actor.uuid)
      : undefined;
  if (!actor.isType("villain") && !actor.isType("extra")) return undefined;
  const { slug } = actor.system.content;
  if (actor.img === formerIconOf(slug)) return stockFaceOf(slug);
  return isBlank ? freshFace(actor.isType("extra") ? "extra" : "villain", actor.uuid) : undefined;
}

/** Gives a finished movie's box the pictures that its wrap would have stored. */
async function keepPictures(movie: Movie, formerImages: ReadonlyMap<string, string | null>): Promise<void> {
  const { wrapped, villain } = movie.system;
  if (!wrapped?.cast.some(({ img }) => !img)) return;
  const imgOf = (uuid: string): string => game.actors.find((actor) => actor.uuid === uuid)?.img ?? "";
  const cast = wrapped.cast.map((credit) => ({ ...credit, img: imgOf(credit.uuid) }));
  // If he was shown in a disguise, that is the picture that the box keeps.
  const img = villain.img === formerImages.get(villain.uuid) ? imgOf(villain.uuid) : villain.img;
  const system = { ...movie.toObject().system, credits: { ...wrapped, cast }, villain: { ...villain, img } };
  // Only a replacing write is let through to a finished movie.
  await replaceSystem(movie, system);
}

/** For actors who have just been saved in today's format. */
export async function giveFaces(actors: readonly Actor.Implementation[]): Promise<void> {
  const formerImages = new Map(actors.map(({ uuid, img }) => [uuid, img]));
  for (const actor of actors) {
    const img = faceFor(actor);
    if (img) await update(actor, { img });
  }
  for (const actor of actors) if (actor.isType("movie")) await keepPictures(actor, formerImages);
}
