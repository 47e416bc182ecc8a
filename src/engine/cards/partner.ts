import { uniq } from "es-toolkit";
import { isSameName } from "../identity.ts";
import type { Write } from "../ledger/entries.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { LIMITS } from "../schema/primitives.ts";
import { peopleCalled } from "../set/debts.ts";
import { membersOf } from "../set/members.ts";
import { invitationOn, meantBy } from "../set/partners.ts";
import { cardsMadeIn, castmatesOf, isPlayedByUser, productionOf, screenName } from "../snapshots.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import type { CardState } from "./read.ts";
import { settle } from "./take.ts";

/** Answers a card's "With whom?". A castmate's name is not stored: it becomes an invitation. */
export function namePartner(state: CardState, typed: string): Write[] | Refusal {
  const { actor, card, world } = state;
  if (!actor.owned) return refuse("notYours", actor.name);
  // The field looks blank to a Director. A declined offer counts too, or the refusal would tell how it was answered.
  const offer = invitationOn(actor, card.key, world);
  if (offer && offer.status !== "accepted" && ![actor, offer.guest].some(isPlayedByUser))
    return refuse("privateOffer", screenName(actor));
  const name = typed.trim().slice(0, LIMITS.line);
  const castmates = castmatesOf(actor, world);
  const movie = productionOf(actor, world);
  // The Director's list may have a Rosa though a castmate is Rosa Vega.
  const listed = (movie ? membersOf(movie) : [])
    .filter(({ role, isUndone }) => role !== "horde" && !isUndone)
    .flatMap(({ uuid }) => world.find(uuid) ?? []);
  const meant = meantBy(name, uniq([...castmates, ...listed]));
  const [guest, another] = meant.filter((each) => castmates.includes(each));
  if (another) return refuse("severalCastmates", name);
  // A doom, the credits and a sequel all know a person by their whole name.
  const [whole = name, rival] = uniq(meant.map(screenName));
  const posted = guest
    ? { partner: "", invited: guest.uuid }
    : { partner: rival ? name : whole, invited: "" };
  return [...settle(state), { uuid: actor.uuid, id: card.key, entry: { posted } }];
}

/**
 * A card knows its partner by name alone, so it must follow someone who is renamed, or they become two people.
 * While another on the Movie's list has the old name, the card may mean that one, and is left as it is.
 */
export function renamePartner(
  movie: ActorSnapshot,
  { uuid, from, to }: { readonly uuid: string; readonly from: string; readonly to: string },
  world: WorldSnapshot,
): Write[] {
  if (peopleCalled(from, movie, world).some((person) => person.uuid !== uuid)) return [];
  return cardsMadeIn(movie, world).flatMap(({ holder, card: { key, posted } }) =>
    holder.owned && posted.partner && isSameName(posted.partner, from)
      ? [{ uuid: holder.uuid, id: key, entry: { posted: { partner: to } } }]
      : [],
  );
}
