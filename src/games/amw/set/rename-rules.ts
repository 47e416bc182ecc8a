import { renamePartner } from "../../../engine/cards/partner.ts";
import type { Write } from "../../../engine/ledger/entries.ts";
import { refuse, type Refusal } from "../../../engine/refusal.ts";
import { appearing } from "../../../engine/screenplay/appearances.ts";
import { membersOf } from "../../../engine/set/members.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";
import { unusedName } from "./rules.ts";

/** Gives someone who has no sheet another name, in this scene's record and on the cards that name them too. */
export function renameMember(
  movie: ActorSnapshot,
  uuid: string,
  wanted: string,
  world: WorldSnapshot,
): Write[] | Refusal {
  const member = membersOf(movie).find((each) => each.uuid === uuid);
  if (!member) return refuse("missing");
  const name = wanted === member.name ? wanted : unusedName(wanted, movie, world);
  return [
    { uuid: movie.uuid, id: member.id, entry: { member: { name } } },
    appearing(movie, { uuid, name }, world),
    ...(member.role === "horde" ? [] : renamePartner(movie, { uuid, from: member.name, to: name }, world)),
  ];
}
