import { pick, sortBy } from "es-toolkit";
import { cardsIn, type CardEntries } from "../../engine/ledger/card-entries.ts";
import { hasEnded } from "../../engine/ledger/scenes.ts";
import { changesNothing } from "../../engine/offers/apply.ts";
import { deliveriesOf, isDue, isHit, type Delivery } from "../../engine/offers/delivery.ts";
import { pitchBonus, pitchWords } from "../../engine/offers/pitch.ts";
import {
  canRelease,
  canSee,
  canSeeCard,
  dueTo,
  isWithheld,
  missingPicks,
  openCardsOf,
  type HeldCard,
} from "../../engine/offers/waiting.ts";
import { invitationsTo } from "../../engine/set/partners.ts";
import {
  isPlayedByUser,
  screenName,
  type ActorSnapshot,
  type WorldSnapshot,
} from "../../engine/snapshots.ts";
import { areDiceRolling } from "../../foundry/dice-so-nice.ts";
import { localize } from "../../foundry/text.ts";
import { cardTitle, deliveryView, heldUpText, offerText } from "../cards/delivery-view.ts";
import { hitSummary, visibleSum } from "../cards/hit-words.ts";
import { reactionViews } from "../cards/reaction-view.ts";
import { termView, type TermView } from "../cards/term-view.ts";
import type { PromptView } from "./moves.ts";

/** One line of a waiting list. It names a card by its place in a ledger, so it works after the chat is cleared. */
export interface WaitingView {
  readonly holder: string;
  readonly card: string;
  readonly ref?: string;
  readonly name: string;
  readonly label: string;
  readonly source: string;
  /** What a hit adds up from, as far as this user may know. */
  readonly terms?: readonly TermView[];
  /** Why nobody can apply it yet. */
  readonly heldUp?: string;
  readonly canApply?: boolean;
  readonly applyLabel?: string;
  /** It is a suggestion from someone in the crew, with what they typed. */
  readonly pitch?: false | { readonly words: string };
  readonly canDismiss?: boolean;
  readonly canRelease?: boolean;
  readonly canWaive?: boolean;
  readonly isInvitation?: boolean;
  readonly reactions?: readonly PromptView[];
}

/** Nothing is listed while 3D dice still hide its roll from this user. */
function isBehindDice({ posted }: CardEntries): boolean {
  const message = game.messages.get(posted.message);
  return message !== undefined && areDiceRolling(message);
}

function sourceOf({ card, holder, uuid }: Delivery, world: WorldSnapshot): string {
  if (!canSeeCard(card, world)) return localize("AMW.Why.private");
  const title = cardTitle(card.posted);
  // A Director's move is posted in the name of the star it falls on, who is not where it came from.
  return uuid === holder.uuid ? title : localize("AMW.Waiting.source", { title, name: screenName(holder) });
}

const labelOf = (delivery: Delivery): string =>
  isHit(delivery) ? hitSummary(delivery) : offerText(delivery);

/** A hit that would change nothing is left off the list. Players still see one on a foe, or they would learn its armor. */
const isIdle = (delivery: Delivery, world: WorldSnapshot): boolean =>
  isHit(delivery) &&
  (delivery.recipient?.side === "player" || game.user.isGM) &&
  changesNothing(delivery, world);

/** The card has a hit's reactions too, so the desk repeats them only for whoever cannot see it, or once it is deleted. */
const isCardOutOfSight = ({ card }: Delivery): boolean =>
  !game.messages.get(card.posted.message)?.isContentVisible;

export function deliveryRows(
  deliveries: readonly Delivery[],
  world: WorldSnapshot,
  showsReactions = isCardOutOfSight,
): WaitingView[] {
  return deliveries
    .filter(
      (delivery) =>
        isDue(delivery) &&
        canSee(delivery, world) &&
        !isBehindDice(delivery.card) &&
        !isIdle(delivery, world),
    )
    .map((delivery) => ({
      ...pick(deliveryView(delivery, world), ["ref", "name", "canApply", "applyLabel", "canDismiss"]),
      pitch: pitchBonus(delivery, world) !== null && { words: pitchWords(delivery) },
      holder: delivery.holder.uuid,
      card: delivery.card.key,
      label: labelOf(delivery),
      terms: isHit(delivery) ? visibleSum(delivery).terms.map(termView) : [],
      heldUp: heldUpText(delivery, world),
      source: sourceOf(delivery, world),
      reactions: isHit(delivery) && showsReactions(delivery) ? reactionViews(delivery, world) : [],
    }));
}

const cardRow = (holder: ActorSnapshot, card: CardEntries, label: string): WaitingView => ({
  holder: holder.uuid,
  card: card.key,
  name: screenName(holder),
  label,
  source: cardTitle(card.posted),
});

function missingPickRows(holder: ActorSnapshot, card: CardEntries, world: WorldSnapshot): WaitingView[] {
  if (!canSeeCard(card, world) || isBehindDice(card)) return [];
  return missingPicks(card, world).map((missing) => ({
    ...cardRow(holder, card, localize("AMW.Waiting.picks", missing)),
    canWaive: holder.owned,
  }));
}

/** A hidden roll's effects stand as one line, for those who may see the roll. Whoever may only release it learns nothing. */
function withheldRows({ holder, card, deliveries }: HeldCard, world: WorldSnapshot): WaitingView[] {
  if (!card.posted.isWithheld || isBehindDice(card)) return [];
  const holdsUpHit = card.posted.answers !== null && !hasEnded(card.when, "movie", world.find);
  const row = {
    ...cardRow(holder, card, localize("AMW.Waiting.reaction")),
    canRelease: canRelease(holder, card, world),
  };
  if (!canSeeCard(card, world))
    return holdsUpHit && row.canRelease ? [{ ...row, source: localize("AMW.Why.private") }] : [];
  const held = deliveries.filter((delivery) => isDue(delivery) && isWithheld(delivery));
  // Like every other row of a hit, it leads with the victim. What is for someone else then says so.
  const hit = held.find(isHit);
  const nameOf = (delivery: Delivery): string => deliveryView(delivery, world).name;
  const label = sortBy(held, [(delivery) => Number(!isHit(delivery))])
    .map((delivery) =>
      hit && delivery.uuid !== hit.uuid
        ? localize("AMW.Waiting.named", { title: labelOf(delivery), name: nameOf(delivery) })
        : labelOf(delivery),
    )
    .join("; ");
  const victim = hit && { name: nameOf(hit), source: sourceOf(hit, world) };
  return label || holdsUpHit ? [{ ...row, ...victim, ...(label && { label }) }] : [];
}

/** Only the guest's own player is shown these, and they are never on the desk. */
const invitationRows = (guest: ActorSnapshot, world: WorldSnapshot): WaitingView[] =>
  (isPlayedByUser(guest) ? invitationsTo(guest, world) : []).map(({ holder, card }) => ({
    ...cardRow(holder, card, localize("AMW.Invitation.asks", { name: screenName(holder) })),
    name: screenName(guest),
    isInvitation: true,
  }));

/** Everything in a Movie or a story that nobody has applied or turned down yet, oldest first. */
export function waitingView(world: WorldSnapshot, production: string): WaitingView[] {
  return sortBy(openCardsOf(production, world), [({ card }) => world.postedAt(card.posted.message)]).flatMap(
    (held) => [
      ...withheldRows(held, world),
      ...deliveryRows(held.deliveries, world),
      ...missingPickRows(held.holder, held.card, world),
    ],
  );
}

/**
 * What waits for one player's character, for their sheet and their tray. The chat may be out of sight, so a hit is
 * never offered here without the ways to answer it. Their own hidden rolls can be released here too.
 */
export function waitingForView(actor: ActorSnapshot, world: WorldSnapshot): WaitingView[] {
  const own = [...cardsIn(actor).values()];
  return [
    ...own
      .filter(({ posted, isStruck }) => posted.isWithheld && !isStruck)
      .flatMap((card) =>
        withheldRows({ holder: actor, card, deliveries: deliveriesOf(actor, card, world) }, world),
      ),
    ...invitationRows(actor, world),
    ...deliveryRows(dueTo(actor.uuid, world), world, () => true),
    ...own
      .filter(({ posted }) => posted.required.length > 0)
      .flatMap((card) => missingPickRows(actor, card, world)),
  ];
}
