import { sortBy } from "es-toolkit";
import type { Write } from "../../../engine/ledger/entries.ts";
import { momentIn, type FindActor } from "../../../engine/ledger/scenes.ts";
import { refuse, type Refusal } from "../../../engine/refusal.ts";
import { LIMITS } from "../../../engine/schema/primitives.ts";
import { isOnSet, membersOf, type ListedMember, type SetMember } from "../../../engine/set/members.ts";
import { isStanding } from "../../../engine/set/tally.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";
import { MOOK_HARM } from "../harm/rules.ts";

export const USUAL_HORDE = 6;
export const LARGEST_HORDE = 99;

/** The book gives a mook no figure for its attack, so this is only where an editable hit starts. */
const MOOK_ATTACK = 2;

export const isHostile = ({ role }: Pick<SetMember, "role">): boolean => role !== "ally" && role !== "lover";

export type Newcomer = Pick<SetMember, "name" | "role"> & Partial<Omit<SetMember, "since" | "ledger">>;

export function enterSet(
  movie: ActorSnapshot,
  id: string,
  newcomer: Newcomer,
  world: WorldSnapshot,
): Write[] | Refusal {
  const member = {
    actor: "",
    img: "",
    count: 1,
    attack: MOOK_ATTACK,
    armor: 0,
    harm: MOOK_HARM,
    ...newcomer,
  };
  if (!Number.isInteger(member.count) || member.count < 1 || member.count > LARGEST_HORDE)
    return refuse("badModifier", String(member.count));
  const name = member.name.trim().slice(0, LIMITS.line);
  return [
    {
      uuid: movie.uuid,
      id,
      entry: { member: { ...member, name, ledger: {}, since: momentIn(movie.uuid, world.find) } },
    },
  ];
}

/** Brings someone who is listed into this scene, or takes them out of it. */
export const setPresence = (
  movie: ActorSnapshot,
  id: string,
  isPresent: boolean,
  world: WorldSnapshot,
): Write[] =>
  movie.ledger[id]?.member
    ? [
        {
          uuid: movie.uuid,
          id,
          entry: { member: { since: isPresent ? momentIn(movie.uuid, world.find) : null } },
        },
      ]
    : [];

/** The members of a Movie's set who are in this scene, with their snapshots. The Villain counts only while he is this Movie's. */
export function onSet(
  movie: ActorSnapshot,
  villain: string,
  find: FindActor,
): { member: ListedMember; actor: ActorSnapshot }[] {
  return membersOf(movie)
    .filter((member) => isOnSet(member, find) && (member.role !== "villain" || member.actor === villain))
    .flatMap((member) => {
      const actor = find(member.uuid);
      return actor ? [{ member, actor }] : [];
    });
}

/** Whom an attack goes to when no token is targeted: the first foe who is still standing, and the Villain last. */
export function firstFoe(present: ReturnType<typeof onSet>): string {
  const foes = present.filter(({ member, actor }) => isHostile(member) && isStanding(actor));
  return sortBy(foes, [({ member }) => Number(member.role === "villain")])[0]?.actor.uuid ?? "";
}
