// What the Director does from the stage. What the tray does as well is in set/commands.ts.

import { hitCard } from "../../../engine/cards/compose.ts";
import { adding } from "../../../engine/effects/changes.ts";
import { refuse } from "../../../engine/refusal.ts";
import { LIMITS } from "../../../engine/schema/primitives.ts";
import { isStanding } from "../../../engine/set/tally.ts";
import { stableId } from "../../../engine/stable-id.ts";
import { asDragData } from "../../../foundry/applications.ts";
import { acting } from "../../../foundry/commands/play.ts";
import { post, PUBLIC, type Posted } from "../../../foundry/commands/post.ts";
import { enqueue } from "../../../foundry/commit.ts";
import { actorAt, documentAt, isActor, update } from "../../../foundry/document-calls.ts";
import { editOutline } from "../../../foundry/screenplay/outline-writes.ts";
import { outlineOf } from "../../../foundry/screenplay/outline.ts";
import { toast } from "../../../foundry/text.ts";
import { publicFace, setPublicName } from "../../../foundry/tokens/public-face.ts";
import { saveSeat } from "../casting/choice-commands.ts";
import { setVillain } from "../casting/villain-commands.ts";
import type { Movie } from "../documents.ts";
import { whyNotDirect } from "../movie/commands.ts";
import { villainOf } from "../movie/links-model.ts";
import { addToSet, changeSet, dropMook, setVillainPresence } from "../set/commands.ts";
import { renameMember } from "../set/rename-rules.ts";
import { chosenSetPath } from "./place-model.ts";

/** `set` is the id of one of ours, the path of a picture, or "" to follow the scene's line. It lasts this scene. */
export async function chooseSet(movie: Movie, set: string): Promise<void> {
  await enqueue(async () => whyNotDirect(movie) ?? update(movie, { [chosenSetPath(movie)]: set }));
}

/** Posts a hit on a star by this foe, whoever the Director is aiming at. */
export const hitStar = (star: Actor.Implementation, foe: string): Promise<Posted> =>
  acting(star, (context) =>
    context.world.find(foe)
      ? post({ ...hitCard({ ...context, foes: [foe] }), isDirectors: context.actor.isAnothersToPlay }, PUBLIC)
      : refuse("missing"),
  );

/** Marks one harm on someone who has no sheet, or on the first of a horde. */
export const hurtByHand = (movie: Movie, uuid: string): Promise<boolean> =>
  changeSet(movie, (_, world) => {
    const actor = world.find(uuid);
    if (!actor?.storedIn || !isStanding(actor)) return refuse("missing");
    const entry = { why: "byHand", changes: [adding(actor, world, "harm", 1)] };
    return [{ uuid, id: foundry.utils.randomID(), entry }];
  });

/** Changes the name that the table knows someone by: a star's character's, or the Villain's public one. */
export async function rename(movie: Movie, uuid: string, typed: string): Promise<unknown> {
  const name = typed.trim().slice(0, LIMITS.line);
  const actor = actorAt(uuid);
  if (!name) return toast("warn", "AMW.Field.noName");
  if (!actor) return changeSet(movie, (snapshot, world) => renameMember(snapshot, uuid, name, world));
  return enqueue(async () => {
    const refusal = whyNotDirect(movie);
    if (refusal) return refusal;
    if (!actor.isType("star")) return setPublicName(actor, name);
    if (actor.system.role) await update(actor.system.role, { name });
    return saveSeat(movie, actor, { character: name });
  });
}

/** It is kept with the outline, on which players have no rights. Its key is a hash, since Foundry splits a key at its dots. */
export const privateLineOf = (movie: Movie, uuid: string): string =>
  outlineOf(movie.uuid).people[stableId(uuid)] ?? "";

export const savePrivateLine = (movie: Movie, uuid: string, line: string): Promise<boolean> =>
  editOutline(movie.uuid, () => ({ people: { [stableId(uuid)]: line.trim().slice(0, LIMITS.line) } }));

/** A movie has one Villain. If it has none, this is he; and if it has another, this one is a henchman. */
async function bringVillain(movie: Movie, villain: Actor.OfType<"villain">): Promise<boolean> {
  const current = villainOf(movie);
  const { slug, attack, armor } = villain.system.content;
  const isSame = current === villain || (Boolean(villain.pack) && current?.system.content.slug === slug);
  if (current && !isSame) {
    const harm = villain.system.harm.max;
    return addToSet(movie, { ...publicFace(villain), role: "henchman", attack, armor, harm });
  }
  if (!current) await setVillain(movie, villain);
  return setVillainPresence(movie, true);
}

/** Brings on whoever was dropped on the stage. `dragged` is Foundry's drag data. */
export async function walkOn(movie: Movie, dragged: unknown): Promise<void> {
  const { uuid } = asDragData(dragged);
  const dropped = uuid ? await documentAt(uuid) : undefined;
  if (isActor(dropped) && dropped.isType("villain")) await bringVillain(movie, dropped);
  else if (isActor(dropped) && dropped.isType("extra")) await dropMook(movie, dropped);
  else toast("warn", "AMW.Stage.notHere");
}
