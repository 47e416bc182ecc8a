import type { Debt } from "../../../engine/ledger/change.ts";
import type { Write } from "../../../engine/ledger/entries.ts";
import { LIMITS } from "../../../engine/schema/primitives.ts";
import { membersOf } from "../../../engine/set/members.ts";
import type { ActorSnapshot } from "../../../engine/snapshots.ts";
import { stableId } from "../../../engine/stable-id.ts";
import { USUAL_MEMBER } from "../set/rules.ts";
import type { SupportingCredit } from "../wrap/credits-rules.ts";

/** Something of the last movie's that its sequel can have. `id` is that of its entry in the sequel's ledger. */
export type Leftover = { readonly id: string } & (
  { readonly person: SupportingCredit } | { readonly promise: string }
);

export const leftoversOf = (
  supporting: readonly SupportingCredit[],
  promises: readonly string[],
): Leftover[] => [
  ...supporting
    .filter(({ dead }) => !dead)
    .map((person) => ({ id: stableId(`returning ${person.name}`), person })),
  ...promises.map((promise, place) => ({ id: stableId(`promise ${place}`), promise })),
];

/**
 * A person comes back unharmed and waits off set. A promise comes back as words alone, since the holds and bonuses
 * that went with it ended with its movie.
 */
export function carryingOver(leftover: Leftover, last: ActorSnapshot, sequel: string): Write {
  const { id } = leftover;
  if ("promise" in leftover) {
    const text = leftover.promise.slice(0, LIMITS.line);
    const debt: Debt = { op: "owe", text, payoff: "none", move: "", card: "" };
    return { uuid: sequel, id, entry: { changes: [debt] } };
  }
  const { name, img, role } = leftover.person;
  const { attack, armor, harm } = membersOf(last).findLast((each) => each.name === name) ?? USUAL_MEMBER;
  const member = { ...USUAL_MEMBER, name, img, role, attack, armor, harm, ledger: {}, since: null };
  return { uuid: sequel, id, entry: { member } };
}
