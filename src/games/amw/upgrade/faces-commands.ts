// Format 1 had no faces. It drew a star as their playbook's icon, and a stock foe as an icon of their own. Nobody
// chose those, so the upgrade puts a face in their place. Any other picture stays.

import { plainPath } from "../../../engine/picture-path.ts";
import { actorAt, type Data } from "../../../foundry/document-calls.ts";
import { isInFormat1, replaceFields, updateToken } from "../../../foundry/migrations/stored-documents.ts";
import { defaultImage } from "../../../foundry/system.ts";
import { isPlaceholder } from "../../../foundry/tokens/follow.ts";
import { faceOfToken, placedTokens } from "../../../foundry/tokens/public-face.ts";
import type { Movie } from "../documents.ts";
import { freshFace } from "../faces/model.ts";
import { formerIconOf, stockFaceOf } from "./former-icons-rules.ts";

function faceFor(actor: Actor.Implementation): string | undefined {
  const isBlank = plainPath(actor.img) === defaultImage(actor.type);
  if (actor.isType("star"))
    return isBlank || plainPath(actor.img) === formerIconOf(actor.system.playbook.slug)
      ? freshFace("star", actor.uuid)
      : undefined;
  if (!actor.isType("villain") && !actor.isType("extra")) return undefined;
  const { slug } = actor.system.content;
  if (plainPath(actor.img) === formerIconOf(slug)) return stockFaceOf(slug);
  return isBlank ? freshFace(actor.isType("extra") ? "extra" : "villain", actor.uuid) : undefined;
}

/** The tokens go first. If the upgrade is cut off after them, the actor still has the icon, and gets the same face. */
async function giveFace(actor: Actor.Implementation, img: string): Promise<void> {
  const follows = (src: string): boolean =>
    plainPath(src) === plainPath(actor.img) || isPlaceholder(actor, src);
  for (const token of placedTokens(actor).filter((each) => follows(faceOfToken(each).img)))
    await updateToken(token, { texture: { src: img } });
  const { prototypeToken } = actor.toObject();
  const texture = { ...prototypeToken.texture, src: img };
  await replaceFields(actor, {
    img,
    ...(follows(faceOfToken(actor.prototypeToken).img) && { prototypeToken: { ...prototypeToken, texture } }),
  });
}

/** The pictures that a finished movie's wrap would have stored for its box. */
function picturesOf(movie: Movie): Data {
  const { wrapped, villain } = movie.system;
  if (!wrapped?.cast.some(({ img }) => !img)) return {};
  const faceless = [...wrapped.cast, villain]
    .flatMap(({ uuid }) => actorAt(uuid) ?? [])
    .find((actor) => isInFormat1(actor) && faceFor(actor));
  if (faceless) throw new Error(`${movie.name} waits for the face of ${faceless.name}`);
  const cast = wrapped.cast.map((credit) => ({ ...credit, img: actorAt(credit.uuid)?.img ?? "" }));
  const actor = actorAt(villain.uuid);
  // If he was shown in a disguise, that is the picture that the box keeps.
  const hadIcon =
    actor?.isType("villain") &&
    [defaultImage("villain"), formerIconOf(actor.system.content.slug)].includes(plainPath(villain.img));
  return { credits: { ...wrapped, cast }, ...(hadIcon && { villain: { ...villain, img: actor.img } }) };
}

/** For actors who are still stored in format 1. Gives what to add to each Movie's `system`. */
export async function giveFaces(actors: readonly Actor.Implementation[]): Promise<Record<string, Data>> {
  for (const actor of actors) {
    const img = faceFor(actor);
    if (img) await giveFace(actor, img);
  }
  return Object.fromEntries(
    actors.flatMap((actor) => (actor.isType("movie") ? [[actor.uuid, picturesOf(actor)]] : [])),
  );
}
