// A move such as Love Scene asks with whom. Anyone may be named but another player's character, who is only invited.
//
// Ada types "Ben" on her card K. Its entry stores `invited: "Actor.ben"`, and no name. Ben's player answers with an
// entry in Ben's ledger. Only while that says yes does `partnerName` give his name, so read a partner through it.

import { cardsIn, type CardEntries } from "../ledger/card-entries.ts";
import type { Write } from "../ledger/entries.ts";
import { consentId } from "../ledger/ids.ts";
import { hasEnded } from "../ledger/scenes.ts";
import { refuse, type Refusal } from "../refusal.ts";
import {
  castmatesOf,
  isPlayedByUser,
  screenName,
  type ActorSnapshot,
  type WorldSnapshot,
} from "../snapshots.ts";

export interface Invitation {
  readonly holder: ActorSnapshot;
  readonly card: CardEntries;
  readonly guest: ActorSnapshot;
  readonly status: "waiting" | "accepted" | "declined";
}

export function invitationOn(
  holder: ActorSnapshot,
  key: string,
  world: WorldSnapshot,
): Invitation | undefined {
  const card = cardsIn(holder).get(key);
  const guest = card?.posted.invited ? world.find(card.posted.invited) : undefined;
  if (!card || !guest) return undefined;
  const answer = guest.ledger[consentId(holder.uuid, key)]?.consents;
  return { holder, card, guest, status: answer === undefined ? "waiting" : answer ? "accepted" : "declined" };
}

/** Who a card was with, as anyone may be told: a typed name, a castmate who has accepted, or else "". */
export function partnerName(holder: ActorSnapshot, key: string, world: WorldSnapshot): string {
  const invitation = invitationOn(holder, key, world);
  if (!invitation) return holder.ledger[key]?.posted?.partner ?? "";
  return invitation.status === "accepted" ? screenName(invitation.guest) : "";
}

/** The invitations that this actor has not answered. One lapses with its movie, since a Cut! often follows at once. */
export const invitationsTo = (guest: ActorSnapshot, world: WorldSnapshot): Invitation[] =>
  castmatesOf(guest, world).flatMap((holder) =>
    [...cardsIn(holder).values()]
      .filter(({ posted, isStruck }) => posted.invited === guest.uuid && !isStruck)
      .filter(({ when }) => !hasEnded(when, "movie", world.find))
      .flatMap(({ key }) => invitationOn(holder, key, world) ?? [])
      .filter(({ status }) => status === "waiting"),
  );

/** The guest's own player says yes or no, and may change their mind until the movie ends. */
export function answerInvitation(
  { holder, card, guest }: Invitation,
  consents: boolean,
  world: WorldSnapshot,
): Write[] | Refusal {
  if (!isPlayedByUser(guest)) return refuse("notYours", guest.name);
  if (hasEnded(card.when, "movie", world.find)) return refuse("finished");
  return [{ uuid: guest.uuid, id: consentId(holder.uuid, card.key), entry: { consents } }];
}

const wordsIn = (name: string): string[] =>
  name
    .normalize("NFC")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Those whom a typed name could mean. "doyle" means Det. Mickey Doyle, and "Doyle's sister" does not. */
export function meantBy(typed: string, people: readonly ActorSnapshot[]): ActorSnapshot[] {
  const words = wordsIn(typed);
  const called = (fits: (name: readonly string[]) => boolean): ActorSnapshot[] =>
    people.filter(({ name, roleName }) => [name, roleName].map(wordsIn).some(fits));
  if (words.length === 0) return [];
  const exact = called((name) => name.join(" ") === words.join(" "));
  return exact.length > 0 ? exact : called((name) => words.every((word) => name.includes(word)));
}
