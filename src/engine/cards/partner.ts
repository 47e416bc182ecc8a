import type { Write } from "../ledger/entries.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { LIMITS } from "../schema/primitives.ts";
import { peopleCalled } from "../set/debts.ts";
import { meantBy } from "../set/partners.ts";
import { castmatesOf, productionOf } from "../snapshots.ts";
import type { CardState } from "./read.ts";
import { settle } from "./take.ts";

/** Answers a card's "With whom?". A castmate's name is not stored: it becomes an invitation. */
export function namePartner(state: CardState, typed: string): Write[] | Refusal {
  const { actor, card, world } = state;
  if (!actor.owned) return refuse("notYours", actor.name);
  const name = typed.trim().slice(0, LIMITS.line);
  const castmates = castmatesOf(actor, world);
  const movie = productionOf(actor, world);
  // The Director's list may have a Rosa though a castmate is Rosa Vega.
  const listed = movie ? peopleCalled(name, movie, world) : [];
  const [guest, another] = meantBy(name, [...castmates, ...listed]).filter((each) =>
    castmates.includes(each),
  );
  if (another) return refuse("severalCastmates", name);
  const posted = guest ? { partner: "", invited: guest.uuid } : { partner: name, invited: "" };
  return [...settle(state), { uuid: actor.uuid, id: card.key, entry: { posted } }];
}
