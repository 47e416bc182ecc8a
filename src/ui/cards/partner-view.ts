// A card's "With whom?". Until a castmate accepts, only the two players are drawn anything of the invitation.

import type { CardState } from "../../engine/cards/read.ts";
import { isOnSet, membersOf } from "../../engine/set/members.ts";
import { invitationOn, partnerName } from "../../engine/set/partners.ts";
import { isStanding } from "../../engine/set/tally.ts";
import { castmatesOf, isPlayedByUser, productionOf, screenName } from "../../engine/snapshots.ts";
import { localize } from "../../foundry/text.ts";

export interface PartnerView {
  readonly question: string;
  readonly answer: string;
  readonly canAnswer: boolean;
  /** Names to suggest to whoever may answer. */
  readonly names: readonly string[];
  /** How the invitation stands, for those who may know. */
  readonly note: string;
  /** For the player who is invited. */
  readonly canAccept: boolean;
  readonly canDecline: boolean;
}

export function partnerView({ card, actor, world, isStruck }: CardState, canAnswer: boolean): PartnerView {
  const production = productionOf(actor, world);
  const listed = production
    ? membersOf(production).filter((member) => member.count === 1 && isOnSet(member, world.find))
    : [];
  const people = [...listed.flatMap(({ uuid }) => world.find(uuid) ?? []), ...castmatesOf(actor, world)];
  const { guest, status } = (!isStruck && invitationOn(actor, card.key, world)) || {};
  const isGuest = guest !== undefined && isPlayedByUser(guest);
  const isPrivate = guest !== undefined && status !== "accepted" && (isGuest || isPlayedByUser(actor));
  return {
    question: card.asksWhom,
    answer: isPrivate && status === "waiting" ? screenName(guest) : partnerName(actor, card.key, world),
    canAnswer,
    names: canAnswer ? people.filter(isStanding).map(screenName) : [],
    note: isPrivate ? localize(`AMW.Invitation.Note.${status}`, { name: screenName(guest) }) : "",
    canAccept: isGuest && status !== "accepted",
    canDecline: isGuest && status !== "declined",
  };
}
