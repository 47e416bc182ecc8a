import { MOST_BODIES } from "../../../engine/screenplay/amendments.ts";
import { bodyCount } from "../../../engine/screenplay/summary.ts";
import { isOnSet, membersOf, type ListedMember } from "../../../engine/set/members.ts";
import { isStanding, setTally } from "../../../engine/set/tally.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";
import { foesWithEntries } from "../../../foundry/screenplay/foes.ts";
import { localize } from "../../../foundry/text.ts";
import { unitName } from "../../../ui/views/effects.ts";
import type { Movie } from "../documents.ts";
import { presentIn } from "./model.ts";
import { isHostile, lastKill } from "./rules.ts";

interface PersonView {
  readonly id: string;
  readonly name: string;
  readonly role: string;
  /** For a horde: how many are standing. */
  readonly standing: number | null;
  /** "Down", "Disabled" or the harm that they have taken, or "". */
  readonly condition: string;
  readonly isUp: boolean;
  readonly canRevive: boolean;
}

export interface SetView {
  readonly bodyCount: number;
  readonly mostBodies: number;
  readonly present: readonly PersonView[];
  /** Those who were in an earlier scene, still stand, and can come back. */
  readonly absent: readonly Pick<PersonView, "id" | "name">[];
  /** Those who died and have left the set. An ally or a lover stays listed, and anyone else until their scene is final. */
  readonly fallen: readonly Pick<PersonView, "id" | "name">[];
}

function conditionOf(actor: ActorSnapshot, isHorde: boolean): string {
  const { standing, killed, harms } = setTally(actor);
  const [harm = 0] = harms;
  if (isHorde) {
    const hurt = harms.filter((each) => each > 0).length;
    return [
      ...(killed > 0 ? [localize("AMW.Set.fallen", { count: killed })] : []),
      ...(hurt > 0 ? [localize("AMW.Set.hurt", { count: hurt })] : []),
    ].join(", ");
  }
  if (standing === 0) return localize(killed > 0 ? "AMW.Foe.down" : "AMW.Status.disabled");
  return harm > 0 ? localize("AMW.Hit.total", { total: harm, track: unitName("harm", harm) }) : "";
}

/** Those on set who have no sheet. The Villain has a block of his own on the desk. */
export function setView(movie: Movie, world: WorldSnapshot): SetView {
  const { snapshot } = movie;
  const here = presentIn(movie, world.find);
  const isAway = (member: ListedMember): boolean => {
    const actor = world.find(member.uuid);
    const canReturn = !member.actor && !member.isUndone && actor !== undefined && isStanding(actor);
    return canReturn && !isOnSet(member, world.find);
  };
  const isFallen = (member: ListedMember): boolean => {
    const actor = world.find(member.uuid);
    if (!actor?.storedIn || member.isUndone || isOnSet(member, world.find)) return false;
    return isHostile(member) ? lastKill(member, actor, world) !== undefined : setTally(actor).killed > 0;
  };
  const listOf = (isListed: (member: ListedMember) => boolean): SetView["absent"] =>
    membersOf(snapshot)
      .filter(isListed)
      .map(({ id, name }) => ({ id, name }));
  return {
    bodyCount: bodyCount(snapshot, world, foesWithEntries()),
    mostBodies: MOST_BODIES,
    present: here
      .filter(({ member }) => !member.actor)
      .map(({ member, actor }) => {
        const { standing, killed } = setTally(actor);
        const isHorde = member.role === "horde";
        return {
          id: member.id,
          name: member.name,
          role: localize(`AMW.Set.Role.${member.role}`),
          standing: isHorde ? standing : null,
          condition: conditionOf(actor, isHorde),
          isUp: standing > 0,
          canRevive: isHorde ? lastKill(member, actor, world) !== undefined : killed > 0,
        };
      }),
    absent: listOf(isAway),
    fallen: listOf(isFallen),
  };
}
