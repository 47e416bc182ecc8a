import { groupBy, intersection, uniqBy, without } from "es-toolkit";
import type { CardState } from "../../engine/cards/read.ts";
import type { Switch } from "../../engine/hits/damage.ts";
import { NO_SHEET, type Term } from "../../engine/hits/hit.ts";
import { reactionsOf } from "../../engine/hits/reactions.ts";
import { BARE_HANDS, weaponsOf } from "../../engine/hits/weapons.ts";
import { landsAtOnce } from "../../engine/offers/apply.ts";
import { isHit, refOf, type Delivery, type HitDelivery } from "../../engine/offers/delivery.ts";
import { movesOn, standingEvents } from "../../engine/rolls/availability.ts";
import { totalOf } from "../../engine/rolls/plan.ts";
import { ROLL_STATS, STATUSES, type GameEvent } from "../../engine/schema/constants.ts";
import { hasFallen, setTally } from "../../engine/set/tally.ts";
import { castmatesOf, type ActorSnapshot, type WorldSnapshot } from "../../engine/snapshots.ts";
import { actorAt, tokensInView } from "../../foundry/document-calls.ts";
import { gameDataOf } from "../../foundry/game-data.ts";
import { localize, signed } from "../../foundry/text.ts";
import { characterOf, findActor } from "../../foundry/world.ts";
import { interfaceOf } from "../game-interface.ts";
import { qualityView, statName, unitName } from "../views/effects.ts";
import type { Tag } from "../views/gear.ts";
import { holdOffer, moveOffer, type PromptView } from "../views/moves.ts";
import { toldApart } from "../views/namesakes.ts";
import { fullName } from "../views/vitals.ts";
import { choices, type Choice } from "../windows/controls.ts";
import { deliveryView, type DeliveryView } from "./delivery-view.ts";
import type { Layout } from "./fold.ts";

export interface TermView {
  readonly label: string;
  readonly amount: string;
}

interface VictimView extends DeliveryView {
  readonly uuid: string;
  /** Whom else it could be aimed at, if this user may change that. */
  readonly victims: readonly Choice[];
  readonly terms: readonly TermView[];
  readonly summary: string;
  readonly aftermath: string;
  readonly canFinish: boolean;
  readonly reactions: readonly PromptView[];
}

/** One hit, with a line for each of its victims and the form that adjusts it. */
export interface HitView {
  readonly ref: string;
  readonly victims: readonly VictimView[];
  readonly qualities: readonly Tag[];
  readonly notice: string;
  readonly form: HitFormView | false;
}

interface HitFormView {
  /** On a Director's card a player has only the switches of their own defenses. */
  readonly isLocked: boolean;
  readonly base: number;
  readonly weapons: readonly Choice[];
  readonly switches: readonly (Switch & Partial<Tag>)[];
  readonly moreVictims: readonly Option[];
}

type Option = Omit<Choice, "selected">;

export function termView({ label, why, amount }: Term): TermView {
  const isAmong = (words: readonly string[]): boolean => words.includes(why);
  const key = isAmong(STATUSES) ? `AMW.Status.${why}` : `AMW.Term.${why}`;
  const name = isAmong(ROLL_STATS) ? statName(why) : game.i18n.has(key) ? localize(key, { label }) : label;
  return { label: name || localize("AMW.Term.byHand"), amount: signed(amount) };
}

const DEFENSES = ["armor", "guard", "safe"];

/** Whom a hit is being described to. */
interface Reader {
  readonly isDirector: boolean;
  isHiddenFrom(uuid: string): boolean;
}

/** Someone on set has no sheet, and their figures are the Director's as any foe's are. */
const isHiddenFromUser = (uuid: string): boolean =>
  actorAt(uuid)
    ? actorAt(uuid)?.testUserPermission(game.user, "OBSERVER") === false
    : !game.user.isGM && Boolean(findActor(uuid)?.storedIn);

const thisUser = (): Reader => ({ isDirector: game.user.isGM, isHiddenFrom: isHiddenFromUser });

/** Someone with no rights on any sheet. */
export const ANYONE: Reader = { isDirector: false, isHiddenFrom: (uuid) => findActor(uuid) !== undefined };

/**
 * A foe's figures are the Director's to know. Others see only their own side of a blow at a foe. Of a foe's
 * blow, the victim's player sees the sum, and the table sees a total only if it falls on one of them.
 */
function visibleSum(
  { hit, applied, damage, recipient, uuid }: HitDelivery,
  reader = thisUser(),
): {
  terms: readonly Term[];
  total: number | string;
} {
  const { terms, total } = applied ?? damage;
  const isPlayers = recipient?.side === "player";
  if (recipient && !reader.isHiddenFrom(uuid)) return { terms, total };
  if (hit.effect.from === "foe" && reader.isHiddenFrom(hit.attacker))
    return { terms: [], total: isPlayers ? total : localize("AMW.Hit.unknown") };
  if (isPlayers || reader.isDirector) return { terms, total };
  const open = terms.filter(({ why }) => !DEFENSES.includes(why));
  return { terms: open, total: Math.max(0, totalOf(open)) };
}

export function hitSummary(delivery: HitDelivery, reader = thisUser()): string {
  const { total } = visibleSum(delivery, reader);
  const { qualities } = delivery.damage;
  const key = qualities.includes("s-harm") ? "stuns" : qualities.includes("deadly") ? "deadly" : "total";
  return localize(`AMW.Hit.${key}`, { total, track: unitName(delivery.hit.effect.track, Number(total)) });
}

const isVillain = ({ kind, game: { villainType } }: ActorSnapshot): boolean => kind === villainType;

function droppedText(recipient: ActorSnapshot, receipt: string): string {
  const { dropped, standing } = setTally(recipient);
  const count = dropped[receipt] ?? 0;
  if ((recipient.storedIn?.count ?? 1) > 1)
    return localize(count > 0 ? "AMW.Hit.hordeDrops" : "AMW.Hit.hordeStands", { count, standing });
  return localize(standing > 0 ? "AMW.Hit.stillUp" : "AMW.Hit.drops", { name: recipient.name });
}

function aftermathOf({ holder, recipient, damage, applied, uuid, status, receipt }: HitDelivery): string {
  if (uuid === NO_SHEET.uuid) return interfaceOf(holder.game).sheetlessResult(damage.total, damage.qualities);
  if (!recipient || status !== "applied") return "";
  if (recipient.storedIn) return droppedText(recipient, receipt.id);
  if (applied?.wipedTicks) return localize("AMW.Hit.wipedTicks");
  if (!recipient.owned) return "";
  const { dead, deathOpen } = recipient.state;
  if (recipient.side === "foe" && !isVillain(recipient))
    return hasFallen(recipient) ? localize("AMW.Hit.mookDrops") : "";
  return deathOpen && !dead ? localize(isVillain(recipient) ? "AMW.Hit.canFinish" : "AMW.Hit.deathOpen") : "";
}

/** What the victim, and this user's own character as a friend, can do about a hit. */
export function reactionViews(delivery: HitDelivery, world: WorldSnapshot): PromptView[] {
  const { recipient, hit, status } = delivery;
  if (!recipient) return [];
  const helper = world.find(characterOf(game.user)?.uuid ?? "");
  const foes = hit.attacker ? [hit.attacker] : [];
  const answers = uniqBy([recipient, ...(helper ? [helper] : [])], ({ uuid }) => uuid)
    .flatMap((actor) => reactionsOf(actor, delivery, world))
    .map(({ actor, link, ...reaction }) =>
      "hold" in reaction
        ? holdOffer(actor, reaction.hold, link)
        : moveOffer({ actor, world, foes }, reaction.move, link),
    );
  // A track that the hit has filled brings a move of its own, which answers no hit.
  const fullTracks =
    status === "applied" && recipient.owned
      ? intersection(standingEvents(recipient, world), FULL_TRACK_EVENTS)
      : [];
  return [
    ...answers,
    ...movesOn(recipient, world, fullTracks).map((move) =>
      moveOffer({ actor: recipient, world, foes: [] }, move),
    ),
  ];
}

const FULL_TRACK_EVENTS: readonly GameEvent[] = ["wounds-full", "stress-full"];

function possibleVictims({ card, actor, world }: CardState): Option[] {
  const inReach = gameDataOf(actor.game).foesInReach(actor.production);
  const uuids = [
    ...card.foes,
    actorAt(card.actor)?.model.usualFoe ?? "",
    ...[...game.user.targets].map((token) => token.actor?.uuid ?? ""),
    ...castmatesOf(actor, world).map(({ uuid }) => uuid),
    ...inReach,
  ];
  const named = uuids
    .flatMap((uuid) => world.find(uuid) ?? [])
    .map((each) => ({ value: each.uuid, label: fullName(each) }));
  const tokens = tokensInView().flatMap((token) =>
    token.actor && token.actor.uuid !== card.actor && token.actor.side !== "production"
      ? [{ value: token.actor.uuid, label: token.name }]
      : [],
  );
  // Numbered in the order of the map and the set, which is the same on every card.
  const order = [...tokens.map(({ value }) => value), ...inReach];
  return [
    ...toldApart(
      uniqBy([...named, ...tokens], ({ value }) => value),
      order,
    ),
    { value: NO_SHEET.uuid, label: localize("AMW.Hit.noSheet") },
  ];
}

/** A weapon that has since left the sheet stays in the list, since it is still the one that made the hit. */
function weaponChoices({ hit, holder }: HitDelivery): Choice[] {
  const carried = weaponsOf(holder).map(({ id, name }) => ({ value: id, label: name }));
  const all = uniqBy(
    [...carried, ...(hit.weapon ? [{ value: hit.weapon, label: hit.base.label }] : [])],
    ({ value }) => value,
  );
  if (hit.effect.from !== "weapon" || all.length === 0) return [];
  return choices(
    [...all, { value: BARE_HANDS, label: localize("AMW.Term.unarmed") }],
    hit.weapon || BARE_HANDS,
  );
}

function switchViews({ damage, recipient, uuid }: HitDelivery): HitFormView["switches"] {
  const showsDefenses = recipient?.side === "player" || !isHiddenFromUser(uuid);
  const wordsFor = (id: string): Tag =>
    id === "ranged" || id === "autofire"
      ? { label: localize(`AMW.Hit.Switch.${id}.name`), tip: localize(`AMW.Hit.Switch.${id}.tip`) }
      : qualityView(id);
  return damage.switches
    .filter(({ isDefense }) => showsDefenses || !isDefense)
    .map((each) => (each.label ? each : { ...each, ...wordsFor(each.id) }));
}

function victimView(
  delivery: HitDelivery,
  others: readonly Option[],
  { world }: CardState,
  layout: Layout,
): VictimView {
  const { recipient, uuid, status } = delivery;
  const line = deliveryView(delivery, world, layout);
  const { canAct, isFolded, isBrief, hasFollowUps } = layout;
  const { terms } = visibleSum(delivery);
  const canAim = others.length > 0 && (status !== "applied" || landsAtOnce(delivery));
  return {
    ...line,
    uuid,
    victims: canAim
      ? choices(
          uniqBy([...others, { value: uuid, label: line.name }], ({ value }) => value),
          uuid,
        )
      : [],
    terms: isBrief || (isFolded && terms.length === 1) ? [] : terms.map(termView),
    summary: hitSummary(delivery),
    aftermath: aftermathOf(delivery),
    canFinish:
      canAct &&
      status === "applied" &&
      recipient?.owned === true &&
      isVillain(recipient) &&
      recipient.state.deathOpen &&
      !recipient.state.dead,
    reactions: canAct && (hasFollowUps || status === "waiting") ? reactionViews(delivery, world) : [],
  };
}

/** `deliveries` are those of one step. */
export function hitViews(deliveries: readonly Delivery[], state: CardState, layout: Layout): HitView[] {
  return Object.values(groupBy(deliveries.filter(isHit), ({ key }) => key)).flatMap((lines) => {
    const first = lines.find(({ isMeant }) => isMeant) ?? lines[0];
    if (!first) return [];
    const { hit, damage } = first;
    const isMine = layout.canAct && layout.isAdjusting && state.actor.owned && first.isMeant;
    const switches = isMine ? switchViews(first).filter(({ isDefense }) => isDefense || !state.isLocked) : [];
    const canEdit = isMine && (!state.isLocked || switches.length > 0);
    const possible = canEdit && !state.isLocked && hit.effect.who === "target" ? possibleVictims(state) : [];
    const except = (taken: readonly HitDelivery[]): Option[] =>
      possible.filter(({ value }) => !taken.some(({ uuid }) => uuid === value));
    return {
      ref: refOf(first),
      victims: lines.map((line) => victimView(line, except(without(lines, line)), state, layout)),
      qualities: layout.isFolded ? [] : damage.qualities.map(qualityView),
      notice: hit.wasEmpty ? localize("AMW.Hit.wasEmpty", { name: hit.base.label }) : "",
      form: canEdit && {
        isLocked: state.isLocked,
        base: hit.editedBase ?? hit.base.amount,
        weapons: state.isLocked ? [] : weaponChoices(first),
        switches,
        moreVictims: except(lines).filter(({ value }) => value !== NO_SHEET.uuid),
      },
    };
  });
}
