import { undoing, type Write } from "../../../engine/ledger/entries.ts";
import { memberUuid, presenceId } from "../../../engine/ledger/ids.ts";
import { refuse, type Refusal } from "../../../engine/refusal.ts";
import { setBodyCount } from "../../../engine/screenplay/amendments.ts";
import { bodyCount } from "../../../engine/screenplay/summary.ts";
import { membersOf } from "../../../engine/set/members.ts";
import { isStanding, setTally } from "../../../engine/set/tally.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";
import { stableId } from "../../../engine/stable-id.ts";
import { commit, enqueue, tryTransact } from "../../../foundry/commit.ts";
import { createActors } from "../../../foundry/document-calls.ts";
import { foesWithEntries } from "../../../foundry/screenplay/foes.ts";
import { placeTokens } from "../../../foundry/tokens/place.ts";
import { publicFace } from "../../../foundry/tokens/public-face.ts";
import { refusalToChange } from "../../../foundry/world.ts";
import type { Movie } from "../documents.ts";
import { freshFace } from "../faces/model.ts";
import { presentIn } from "./model.ts";
import { enterSet, isHostile, reviving, setHordeSize, setPresence, type Newcomer } from "./rules.ts";

/** Only the Director changes who is on set, and only while the movie can still change. Gives false if refused. */
export function changeSet(
  movie: Movie,
  decide: (snapshot: ActorSnapshot, world: WorldSnapshot) => Write[] | Refusal,
): Promise<boolean> {
  return tryTransact((world) =>
    game.user.isGM ? (refusalToChange(movie) ?? decide(movie.snapshot, world)) : refuse("directorOnly"),
  );
}

export const addToSet = (movie: Movie, newcomer: Newcomer): Promise<boolean> =>
  changeSet(movie, (snapshot, world) => {
    const worn = membersOf(snapshot).map(({ img }) => img);
    const img = newcomer.img || freshFace("extra", newcomer.name, worn);
    return enterSet(snapshot, foundry.utils.randomID(), { ...newcomer, img }, world);
  });

export const setVillainPresence = (movie: Movie, isPresent: boolean): Promise<boolean> =>
  changeSet(movie, (snapshot, world) => {
    const { uuid: actor } = movie.system.villain;
    if (!world.find(actor)) return refuse("missing");
    const id = presenceId(actor);
    return isPresent
      ? enterSet(snapshot, id, { actor, name: "", role: "villain" }, world)
      : setPresence(snapshot, id, false, world);
  });

/** A mook that is dropped on the Movie brings its figures, and needs no copy in the world. Another of the same joins it. */
export function dropMook(movie: Movie, mook: Actor.OfType<"extra">): Promise<boolean> {
  const { attack, armor } = mook.system.content;
  const { name, img } = publicFace(mook);
  return changeSet(movie, (snapshot, world) => {
    const twin = presentIn(movie).find(
      ({ member }) => !member.actor && member.name === name && member.role === "horde",
    )?.actor;
    const id = foundry.utils.randomID();
    return twin
      ? setHordeSize(twin, setTally(twin).standing + 1, id)
      : enterSet(
          snapshot,
          id,
          { name, img, attack, armor, harm: mook.system.harm.max, role: "horde" },
          world,
        );
  });
}

/** Sets how many of a horde are standing. Those who have fallen stay counted. */
export const setStanding = (movie: Movie, id: string, standing: number): Promise<boolean> =>
  changeSet(movie, (_, world) => {
    const horde = world.find(memberUuid(id));
    return horde ? setHordeSize(horde, standing, foundry.utils.randomID()) : refuse("missing");
  });

/** Kills one by hand. */
export const killMember = (movie: Movie, id: string): Promise<boolean> =>
  changeSet(movie, (_, world) => {
    const actor = world.find(memberUuid(id));
    if (!actor) return refuse("missing");
    const entry = { why: "byHand", changes: [{ op: "die" } as const] };
    return isStanding(actor) ? [{ uuid: actor.uuid, id: foundry.utils.randomID(), entry }] : [];
  });

export const reviveMember = (movie: Movie, id: string): Promise<boolean> =>
  changeSet(movie, (snapshot, world) => {
    const member = membersOf(snapshot).find((each) => each.id === id);
    const actor = member && world.find(member.uuid);
    return actor ? reviving(member, actor, foundry.utils.randomID(), world) : refuse("missing");
  });

export const setBodies = (movie: Movie, wanted: number): Promise<boolean> =>
  changeSet(movie, (snapshot, world) =>
    setBodyCount(snapshot, bodyCount(snapshot, world, foesWithEntries()), wanted),
  );

/**
 * Gives someone on set a sheet, and a token for each who is standing, on the scene that the Director is looking at.
 * The actor's id follows from the entry's, so a second press after a lost connection makes no second one.
 */
export async function makeTokens(movie: Movie, id: string): Promise<void> {
  await enqueue(async (world) => {
    const member = membersOf(movie.snapshot).find((each) => each.id === id && !each.isUndone);
    const actor = member && world.find(member.uuid);
    const scene = game.scenes.current;
    if (!game.user.isGM) return refuse("directorOnly");
    if (!actor?.storedIn || !member) return refuse("missing");
    if (!scene) return refuse("noScene");
    const { name, img, attack, armor, harm: max } = member;
    const { standing, harms } = setTally(actor);
    // Its tokens share one sheet, which starts with the harm that all of them have.
    const _id = stableId(`${member.uuid} actor`);
    const system = { attack, armor, harm: { max, value: standing > 0 ? Math.min(...harms) : 0 } };
    const prototypeToken = isHostile(member) ? {} : { disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY };
    const extra =
      game.actors.get(_id) ??
      (
        await createActors([{ _id, type: "extra", name, ...(img && { img }), system, prototypeToken }], true)
      )[0];
    if (!extra) return refuse("missing");
    await placeTokens(extra, scene, standing - scene.tokens.filter(({ actorId }) => actorId === _id).length);
    return commit([undoing(movie.uuid, id)]);
  });
}
