import { plainPath } from "../../engine/picture-path.ts";
import { updateActor } from "../document-calls.ts";
import { defaultImage } from "../system.ts";

/** A name and a picture. */
export interface Face {
  readonly name: string;
  readonly img: string;
}

interface TokenLooks {
  readonly name?: string | null;
  readonly texture: { readonly src?: string | null };
}

export const faceOfActor = ({ name, img }: Actor.Implementation): Face => ({ name, img: plainPath(img) });

export const faceOfToken = ({ name, texture }: TokenLooks): Face => ({
  name: name ?? "",
  img: plainPath(texture.src),
});

/** An actor's tokens on every scene. Foundry also counts the previews of a drag, which are stored nowhere. */
export const placedTokens = (actor: Actor.Implementation): TokenDocument.Implementation[] =>
  actor.token
    ? [actor.token]
    : actor.getDependentTokens().filter((token) => token.parent?.tokens.get(token.id ?? "") === token);

/** One foe, however many tokens it has. Each token of a mook is a foe of its own. */
export const isSingleFoe = (actor: Actor.Implementation): boolean =>
  actor.side === "foe" && !actor.isToken && !actor.pack && actor.prototypeToken.actorLink;

/** What a page can draw. A token's art may also be a video, or a pattern with `*` that picks a file at random. */
const isPicture = (src: string): boolean => !/\*|\.(webm|mp4|m4v|ogv)(\?|$)/i.test(src);

/**
 * What the table calls an actor, and the picture that it sees. For a foe that is its token's: if the actor is
 * "The Mole" and its token is "Waiter", then cards, lists and the box all say "Waiter".
 */
export function publicFace(actor: Actor.Implementation): Face {
  const own = faceOfActor(actor);
  if (actor.side !== "foe") return { ...own, name: (actor.token ?? actor).name };
  const placed = isSingleFoe(actor) ? placedTokens(actor).filter(({ actorLink }) => actorLink) : [];
  const faces = [actor.token ?? actor.prototypeToken, ...placed].map(faceOfToken);
  // A token that still has its type's default art was never given a disguise.
  const usual = (part: keyof Face): string[] => ["", own[part], defaultImage(actor.type)];
  const shown = (part: keyof Face): string =>
    faces.map((face) => face[part]).find((value) => !usual(part).includes(value)) ?? own[part];
  return { name: shown("name"), img: isPicture(shown("img")) ? shown("img") : defaultImage(actor.type) };
}

/** A blank name gives a foe's own back. Its placed tokens follow. */
export async function setPublicName(actor: Actor.Implementation, given: string): Promise<void> {
  const name = given.trim() || actor.name;
  // A token that was renamed in an older version has not told the prototype, and so is told directly.
  const stray = placedTokens(actor).find((token) => token.actorLink && token.name === publicFace(actor).name);
  if (stray && name === actor.prototypeToken.name) await stray.update({ name });
  else await updateActor(actor, { prototypeToken: { name } });
}
