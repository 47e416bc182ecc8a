// A token follows its actor's name and portrait, unless it was given its own. Rename "Eddie" to "Fast Eddie", and
// the prototype and each placed token that still said "Eddie" say "Fast Eddie". One that said "The Kid" stays.
// A foe with linked tokens has one public face, so there the prototype and the placed tokens follow each other.

import { plainPath } from "../../engine/picture-path.ts";
import { idOf, update, type Data } from "../document-calls.ts";
import { isUnsaved } from "../migrations/stored-documents.ts";
import { optional } from "../optional.ts";
import { defaultImage, SYSTEM_ID } from "../system.ts";
import { faceOfActor, faceOfToken, isSingleFoe, placedTokens, publicFace, type Face } from "./public-face.ts";

const PARTS = ["name", "img"] as const;
type FacePart = (typeof PARTS)[number];

const TOKEN_PATHS: Readonly<Record<FacePart, string>> = { name: "name", img: "texture.src" };

/** How an actor looked before an update. */
interface Before {
  readonly actor: Face;
  readonly prototype: Face;
  readonly shown: Face;
}

/** It travels in the request's options, by the actor's id, since the hook after a write has only the new values. */
interface Options {
  amwFaces?: Record<string, Before>;
}

/** Art that is there for want of a portrait. On a star that is any of our icons, such as the playbook's. */
export const isPlaceholder = ({ side, type }: Actor.Implementation, src: string): boolean =>
  side === "player"
    ? plainPath(src).startsWith(`systems/${SYSTEM_ID}/icons/`)
    : plainPath(src) === defaultImage(type);

/** The new value at a path, if the update really changes it. V14 may restate what is stored. */
function changed(changes: Data, path: string, stored: string): string | undefined {
  const value = foundry.utils.getProperty(changes, path);
  return typeof value === "string" && plainPath(value) !== stored ? value : undefined;
}

function carryToPrototype(actor: Actor.Implementation, changes: Data, options: Options): void {
  const [own, prototype] = [faceOfActor(actor), faceOfToken(actor.prototypeToken)];
  for (const part of PARTS) {
    const path = `prototypeToken.${TOKEN_PATHS[part]}`;
    const [forActor, forToken] = [changed(changes, part, own[part]), changed(changes, path, prototype[part])];
    if (!forActor && !forToken) continue;
    const before = { actor: own, prototype, shown: publicFace(actor) };
    options.amwFaces = { ...options.amwFaces, [idOf(actor)]: before };
    const isStandIn = part === "img" && isPlaceholder(actor, prototype.img);
    const follows = !actor.isToken && (prototype[part] === own[part] || isStandIn);
    if (forActor && !forToken && follows) foundry.utils.setProperty(changes, path, forActor);
  }
}

/** What a placed token should now show, given what it shows. */
function followed(actor: Actor.Implementation, before: Before, part: FacePart, value: string): string {
  const [own, prototype] = [faceOfActor(actor)[part], faceOfToken(actor.prototypeToken)[part]];
  const [hasOwnChanged, hasPrototypeChanged] = [
    own !== before.actor[part],
    prototype !== before.prototype[part],
  ];
  if (isSingleFoe(actor)) {
    const usual = [
      before.actor[part],
      before.prototype[part],
      ...(hasOwnChanged ? [] : [before.shown[part]]),
    ];
    return (hasOwnChanged || hasPrototypeChanged) && usual.includes(value) ? prototype : value;
  }
  if (!hasOwnChanged) return value;
  if (value === before.actor[part]) return own;
  return value === before.prototype[part] && !actor.isToken ? prototype : value;
}

async function carryToPlaced(actor: Actor.Implementation, before: Before): Promise<void> {
  const updates = placedTokens(actor).flatMap((token) => {
    const face = faceOfToken(token);
    const changes = PARTS.flatMap((part) => {
      const wanted = followed(actor, before, part, face[part]);
      return wanted === face[part] ? [] : [[TOKEN_PATHS[part], wanted]];
    });
    const data = { _id: token.id, ...Object.fromEntries(changes) };
    return changes.length > 0 && token.isOwner ? [{ scene: token.parent, data }] : [];
  });
  for (const scene of new Set(updates.map((each) => each.scene))) {
    const data = updates.filter((each) => each.scene === scene).map((each) => each.data);
    await optional("Scene#updateEmbeddedDocuments", () => scene?.updateEmbeddedDocuments("Token", data));
  }
}

/** The prototype keeps a foe's public face for after this token is deleted, and passes it to the others. */
async function carryFromPlaced(token: TokenDocument.Implementation, changes: Data): Promise<void> {
  const { actor } = token;
  // An upgrade sees to the prototype itself.
  if (!actor?.isOwner || !token.actorLink || !isSingleFoe(actor) || isUnsaved(actor)) return;
  const prototype = faceOfToken(actor.prototypeToken);
  const data = PARTS.flatMap((part) => {
    const value = changed(changes, TOKEN_PATHS[part], prototype[part]);
    return value ? [[`prototypeToken.${TOKEN_PATHS[part]}`, value]] : [];
  });
  if (data.length > 0) await update(actor, Object.fromEntries(data));
}

export function keepTokensInStep(): void {
  // The community types know nothing of our own option, and type changes more narrowly than they arrive.
  Hooks.on("preUpdateActor", (actor, changes, options) => {
    if (!actor.pack) carryToPrototype(actor, changes as Data, options as Options);
  });
  Hooks.on("updateActor", (actor, _, options, userId) => {
    const before = (options as Options).amwFaces?.[idOf(actor)];
    if (before && userId === game.user.id) void carryToPlaced(actor, before);
  });
  Hooks.on("updateToken", (token, changes, _, userId) => {
    if (userId === game.user.id) void carryFromPlaced(token, changes as Data);
  });
}
