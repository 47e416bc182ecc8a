import type { PresentMember } from "../../../engine/set/members.ts";
import { isStanding, setTally } from "../../../engine/set/tally.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { localize } from "../../../foundry/text.ts";
import type { OnSetView } from "../../../ui/strip/game-strip.ts";
import type { Movie } from "../documents.ts";
import { presentIn } from "../set/model.ts";
import { isHostile } from "../set/rules.ts";
import { aimIn } from "../stage/aim-model.ts";
import { portraitOnSet } from "../stage/portrait-model.ts";

/** Those who are standing, with the faces that they have on the stage. Over a map, this is where a player aims. */
export function onSetViews(
  movie: Movie,
  world: WorldSnapshot,
  present: readonly PresentMember[] = presentIn(movie, world.find),
): OnSetView[] {
  const aim = aimIn(movie, world.find);
  return present
    .filter(({ actor }) => isStanding(actor))
    .map(({ member, actor }) => ({
      name:
        member.role === "horde"
          ? localize("AMW.Set.horde", { name: actor.name, count: setTally(actor).standing })
          : actor.name,
      img: portraitOnSet(movie, member),
      ...(isHostile(member) && { target: { uuid: actor.uuid, isAimed: actor.uuid === aim } }),
    }));
}

export function facesOnSet(
  production: string,
  world: WorldSnapshot,
  present?: readonly PresentMember[],
): OnSetView[] {
  const movie = actorAt(production);
  return movie?.isType("movie") ? onSetViews(movie, world, present) : [];
}
