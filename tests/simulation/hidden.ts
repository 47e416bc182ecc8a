// Who may know what of a hidden roll, as docs/privacy.md promises it.

import { union } from "es-toolkit";
import type { CardAudience, ShownCard as Card } from "../../src/engine/cards/card.ts";
import type { Source } from "../host/common/protocol.ts";
import type { Deed } from "./oracle.ts";
import type { Clicker, User } from "./promises.ts";
import { isPlayers, type Parcel, type Story } from "./story.ts";

const OBSERVER = 2;
const OWNER = 3;

/** The strip shows these of every star to everyone. */
const ON_THE_STRIP = /^(harm|ticks) /;

export const rightsOf = ({ id, isGM }: User, sheet: Source | undefined): number =>
  !sheet ? 0 : isGM ? OWNER : (sheet.ownership[id] ?? sheet.ownership.default);

export const audienceOf = ({ _id, author, whisper = [], blind = false }: Source): CardAudience => ({
  message: _id,
  seenBy: whisper.length > 0 ? union(whisper, blind ? [] : [author]) : [],
  isBlind: blind,
});

const seesCard = ({ id }: User, { seenBy }: Card): boolean => seenBy.length === 0 || seenBy.includes(id);

/** A castmate has to be able to take what a private roll gives them. A blind roll's gift waits for its release. */
const isGift = (story: Story, { card, to }: Parcel): boolean =>
  card.seenBy.length > 0 &&
  to !== card.actor &&
  isPlayers(story.sheet(to)) &&
  !(card.isBlind && story.isWithheld(card));

/** Whether a wrap by this user pays it. */
export const mayTake = ({ story, user }: Clicker, parcel: Parcel): boolean =>
  seesCard(user, parcel.card) || isGift(story, parcel);

/** Whether a hit on a star is on this user's lists. */
export function canSee({ story, user, owns }: Clicker, parcel: Parcel): boolean {
  if (isGift(story, parcel)) return seesCard(user, parcel.card) || (!user.isGM && owns(parcel.to));
  return seesCard(user, parcel.card) && !story.isWithheld(parcel.card);
}

/** Whether any result of a card's move could change a hit. */
function couldGuard(story: Story, { actor, slug }: Card): boolean {
  const move = story.itemsOf(actor).find(({ system }) => system.slug === slug);
  return JSON.stringify(move?.system ?? {}).includes('"kind":"guard"');
}

/** A hit cannot be applied while a dodge or a defense against it is hidden, whatever that rolled. */
export const awaitsHiddenRoll = (story: Story, { key, blow }: Parcel): boolean =>
  blow !== undefined &&
  story.reactionsTo(key, blow.victim).some((card) => story.isWithheld(card) && couldGuard(story, card));

/** How a deed of a hidden roll would give the result away if it were not held back. Its cost does not. */
export function whatTells({ story, users }: Clicker, card: Card, deed: Deed): string | undefined {
  const outsiders = users.filter((user) => !seesCard(user, card));
  const { name, target, marks = [], taken } = deed;
  const how = (way: string) => `The hidden ${card.title} ${way}`;
  if (deed.card && card.answers && couldGuard(story, card)) return how("answered a hit at once");
  if (card.isBlind && taken && (taken.blows.length > 0 || taken.gifts.some(({ to }) => to !== card.actor)))
    return how("sent something");
  if (name === `${card.key} cost` || marks.length === 0) return undefined;
  const isOnShow = story.sheet(target)?.type === "star" && marks.some((mark) => ON_THE_STRIP.test(mark));
  const isRead = outsiders.some((user) => isOnShow || rightsOf(user, story.sheet(target)) >= OBSERVER);
  return isRead ? how(`showed ${marks.join(", ")}`) : undefined;
}
