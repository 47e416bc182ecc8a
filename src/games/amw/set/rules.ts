import { sortBy } from "es-toolkit";
import { whyFinal } from "../../../engine/final.ts";
import { rowsOf, undoing, type SetMember, type Write } from "../../../engine/ledger/entries.ts";
import { memberUuid } from "../../../engine/ledger/ids.ts";
import { dateIn } from "../../../engine/ledger/scenes.ts";
import { refuse, type Refusal } from "../../../engine/refusal.ts";
import { MOST_ARRIVALS } from "../../../engine/schema/constants.ts";
import { LIMITS } from "../../../engine/schema/primitives.ts";
import { appearing, leaving } from "../../../engine/screenplay/appearances.ts";
import { isOnSet, membersOf, type PresentMember } from "../../../engine/set/members.ts";
import { isStanding, setTally } from "../../../engine/set/tally.ts";
import type { FindActor, ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";
import { MOOK_HARM } from "../harm/rules.ts";

export const USUAL_HORDE = 6;
const LARGEST_HORDE = 99;

/** The book gives a mook no figure for its attack, so this is only where an editable hit starts. */
const MOOK_ATTACK = 2;

export const USUAL_MEMBER = { actor: "", img: "", count: 1, attack: MOOK_ATTACK, armor: 0, harm: MOOK_HARM };

export const isHostile = ({ role }: Pick<SetMember, "role">): boolean => role !== "ally" && role !== "lover";

export type Newcomer = Pick<SetMember, "name" | "role"> & Partial<Omit<SetMember, "since" | "ledger">>;

const isCount = (count: number, least: number): boolean =>
  Number.isInteger(count) && count >= least && count <= LARGEST_HORDE;

const refuseCount = (least: number): Refusal => refuse("badCount", `${least}–${LARGEST_HORDE}`);

/** A second "Hired Gun" in one scene is "Hired Gun 2", so that the desk and the cards can tell them apart. */
export function unusedName(name: string, movie: ActorSnapshot, world: WorldSnapshot): string {
  const taken = membersOf(movie)
    .filter((member) => isOnSet(member, world.find))
    .map((member) => member.name);
  const numbered = taken.map((_, index) => `${name} ${index + 2}`);
  return [name, ...numbered].find((each) => !taken.includes(each)) ?? name;
}

export function enterSet(
  movie: ActorSnapshot,
  id: string,
  newcomer: Newcomer,
  world: WorldSnapshot,
): Write[] | Refusal {
  const member = { ...USUAL_MEMBER, ...newcomer };
  if (!isCount(member.count, 1)) return refuseCount(1);
  const name = member.actor ? "" : unusedName(member.name.trim().slice(0, LIMITS.line), movie, world);
  const uuid = member.actor || memberUuid(id);
  const since = dateIn(movie.uuid, world.find);
  return [
    { uuid: movie.uuid, id, entry: { member: { ...member, name, ledger: {}, since } } },
    appearing(movie, { uuid, name: name || (world.find(uuid)?.name ?? "") }, world),
  ];
}

/** Sets how many of a horde are standing. Any more are newcomers, and any fewer have left. `entryId` is a fresh id. */
export function setHordeSize(horde: ActorSnapshot, wanted: number, entryId: string): Write[] | Refusal {
  if (!horde.storedIn) return refuse("missing");
  const { uuid, id, count } = horde.storedIn;
  const more = wanted - setTally(horde).standing;
  if (!isCount(wanted, 0) || count + more > MOST_ARRIVALS) return refuseCount(0);
  if (more < 0) return [{ uuid: horde.uuid, id: entryId, entry: { sentAway: -more } }];
  return [{ uuid, id, entry: { member: { count: count + more } } }];
}

/** Brings someone who is listed into this scene, or takes them out of it. */
export function setPresence(
  movie: ActorSnapshot,
  id: string,
  isPresent: boolean,
  world: WorldSnapshot,
): Write[] {
  const member = membersOf(movie).find((each) => each.id === id);
  if (!member) return [];
  const actor = world.find(member.uuid);
  const since = isPresent ? dateIn(movie.uuid, world.find) : null;
  return [
    { uuid: movie.uuid, id, entry: { member: { since } } },
    ...(actor && isPresent ? [appearing(movie, actor, world)] : []),
    ...(actor && !isPresent && isOnSet(member, world.find) ? leaving(movie, actor, world) : []),
  ];
}

/** The id of the entry that Undo takes back: the last Kill on a horde, or whatever killed one person. */
export function lastKill(
  { role }: SetMember,
  actor: ActorSnapshot,
  world: WorldSnapshot,
): string | undefined {
  const { dropped, killed } = setTally(actor);
  const row = rowsOf(actor.ledger).findLast(({ id, from }) => dropped[id] && (role !== "horde" || !from));
  return row && killed > 0 && !whyFinal(actor, row, world) ? row.id : undefined;
}

/** Undoes a death. Once its scene is final, a new entry brings them back instead. `entryId` is a fresh id. */
export function reviving(
  member: SetMember,
  actor: ActorSnapshot,
  entryId: string,
  world: WorldSnapshot,
): Write[] {
  const id = lastKill(member, actor, world);
  if (id) return [undoing(actor.uuid, id)];
  const isDead = member.role !== "horde" && setTally(actor).killed > 0;
  return isDead
    ? [{ uuid: actor.uuid, id: entryId, entry: { why: "byHand", changes: [{ op: "revive" }] } }]
    : [];
}

/** The members of a Movie's set who are in this scene, with their snapshots. The Villain counts only while he is this Movie's. */
export function onSet(movie: ActorSnapshot, villain: string, find: FindActor): PresentMember[] {
  return membersOf(movie)
    .filter((member) => isOnSet(member, find) && (member.role !== "villain" || member.actor === villain))
    .flatMap((member) => {
      const actor = find(member.uuid);
      return actor ? [{ member, actor }] : [];
    });
}

/** Whom an attack goes to when there is no target and no aim: the first foe who is still standing, and the Villain last. */
export function firstFoe(present: readonly PresentMember[]): string {
  const foes = present.filter(({ member, actor }) => isHostile(member) && isStanding(actor));
  return sortBy(foes, [({ member }) => Number(member.role === "villain")])[0]?.actor.uuid ?? "";
}
