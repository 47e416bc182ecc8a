import { uniqBy } from "es-toolkit";
import type { Card } from "../../engine/cards/card.ts";
import { NO_SHEET, type Hit, type Reading, type Strike } from "../../engine/cards/read.ts";
import { isDue } from "../../engine/cards/settle.ts";
import { ongoingEffectsOf } from "../../engine/effects/ongoing.ts";
import { reactionsTo } from "../../engine/hits/reactions.ts";
import { BARE_HANDS, weaponsOf } from "../../engine/hits/weapons.ts";
import type { Term } from "../../engine/ledger/entries.ts";
import { totalOf } from "../../engine/rolls/plan.ts";
import { ROLL_STATS, STATUSES } from "../../engine/schema/constants.ts";
import { castOf } from "../../engine/snapshots.ts";
import { stableId } from "../../engine/stable-id.ts";
import { actorAt, tokensInView } from "../../foundry/document-calls.ts";
import { gameDataOf } from "../../foundry/game-data.ts";
import { localize, signed } from "../../foundry/text.ts";
import { characterOf } from "../../foundry/world.ts";
import { gameNamed } from "../../games/definitions.ts";
import { interfaceOf } from "../game-interface.ts";
import { qualityView, statName, unitName } from "../views/effects.ts";
import { holdOffer, moveOffer } from "../views/moves.ts";
import { choices } from "../windows/controls.ts";

export function termView({ label, why, amount }: Term): { label: string; amount: string } {
  const known = (words: readonly string[]): boolean => words.includes(why);
  const key = known(STATUSES) ? `AMW.Status.${why}` : `AMW.Term.${why}`;
  const name = known(ROLL_STATS) ? statName(why) : game.i18n.has(key) ? localize(key, { label }) : label;
  return { label: name || localize("AMW.Term.byHand"), amount: signed(amount) };
}

const DEFENSES = ["armor", "guard", "safe"];

const isPlayers = ({ target }: Hit): boolean => target?.side === "player";

const isHiddenFromUser = (uuid: string | undefined): boolean =>
  actorAt(uuid)?.testUserPermission(game.user, "OBSERVER") === false;

/**
 * A foe's figures are the Director's to know. Others see only their own side of a blow at a foe. Of a foe's
 * blow, the victim's player sees the sum, and the table sees a total only if it falls on one of them.
 */
function visibleSum(hit: Hit, { foes }: Card): { terms: readonly Term[]; total: number | string } {
  const { terms, total } = hit.applied ?? hit.reckoning;
  if (hit.target && !isHiddenFromUser(hit.uuid)) return { terms, total };
  if (terms.some(({ why }) => why === "foe") && isHiddenFromUser(foes[0]))
    return { terms: [], total: isPlayers(hit) ? total : localize("AMW.Hit.unknown") };
  if (isPlayers(hit)) return { terms, total };
  const open = terms.filter(({ why }) => !DEFENSES.includes(why));
  return { terms: open, total: Math.max(0, totalOf(open)) };
}

/** A foe's own guards are not among them. */
function visibleSwitches(hit: Hit, { world }: Reading): Hit["reckoning"]["switches"] {
  const guards =
    hit.target && !isPlayers(hit) && isHiddenFromUser(hit.uuid) ? ongoingEffectsOf(hit.target, world) : [];
  return hit.reckoning.switches.filter(({ id }) => !guards.some((guard) => stableId(guard.id) === id));
}

export function hitSummary(hit: Hit, card: Card): string {
  const [effect] = hit.effects;
  const { total } = visibleSum(hit, card);
  const track = unitName(effect?.kind === "harm" ? effect.track : "harm", Number(total));
  const { qualities } = hit.reckoning;
  const key = qualities.includes("s-harm") ? "stuns" : qualities.includes("deadly") ? "deadly" : "total";
  return localize(`AMW.Hit.${key}`, { total, track });
}

function aftermathOf({ target, reckoning, uuid, standing }: Hit, { card }: Reading): string {
  if (uuid === NO_SHEET)
    return interfaceOf(gameNamed(card.game)).sheetlessResult(reckoning.total, reckoning.qualities);
  if (!target) return localize("AMW.Card.gone");
  if (standing !== "applied" || !target.owned) return "";
  const { dead, deathOpen, counters } = target.state;
  if (target.kind === "extra")
    return dead || counters.harm >= (target.tracks.harm ?? Infinity) ? localize("AMW.Hit.mookDrops") : "";
  return deathOpen && !dead
    ? localize(target.kind === "villain" ? "AMW.Hit.canFinish" : "AMW.Hit.deathOpen")
    : "";
}

function reactionViews(hit: Hit, strike: Strike, reading: Reading): object[] {
  return reactionsTo(hit, strike, reading, characterOf(game.user)?.snapshot).map((reaction) => {
    const { actor } = reaction;
    if ("hold" in reaction) return holdOffer(actor, reaction.hold);
    const { move, answers } = reaction;
    return moveOffer(
      { actor, world: reading.world, foes: answers.source ? [answers.source] : [] },
      move,
      answers,
    );
  });
}

function possibleVictims({ card, actor, world }: Reading): { value: string; label: string }[] {
  const others = gameDataOf(actor.game).foesInReach(actor.production);
  const uuids = [
    ...card.foes,
    actorAt(card.actor)?.model.usualFoe ?? "",
    ...[...game.user.targets].map((token) => token.actor?.uuid ?? ""),
    ...castOf(actor.production, world)
      .map(({ uuid }) => uuid)
      .filter((uuid) => uuid !== card.actor),
  ];
  const tokens = tokensInView().flatMap(({ actor, name }) =>
    actor && actor.uuid !== card.actor && Object.keys(actor.snapshot.tracks).length > 0
      ? [{ value: actor.uuid, label: name }]
      : [],
  );
  const actors = [...uuids.flatMap((uuid) => actorAt(uuid) ?? []), ...others];
  return [
    ...uniqBy(
      [...actors.map(({ uuid, snapshot: { name } }) => ({ value: uuid, label: name })), ...tokens],
      ({ value }) => value,
    ),
    { value: NO_SHEET, label: localize("AMW.Hit.noSheet") },
  ];
}

/** Whoever cannot apply a hit on a foe is told who can. */
function statusOf(hit: Hit): string {
  const isDirectors = hit.standing === "waiting" && !hit.target?.owned && !isPlayers(hit);
  return localize(
    isDirectors ? "AMW.Hit.awaitsDirector" : `AMW.Standing.${hit.stale ? "stale" : hit.standing}`,
  );
}

export function strikeView(strike: Strike, reading: Reading, isOpen: boolean): object {
  const { blow, hits, aimId } = strike;
  const canEdit = isOpen && reading.actor.owned;
  const victims = canEdit && blow.effect.who === "target" ? possibleVictims(reading) : [];
  const first = hits[0]?.reckoning;
  const arms =
    blow.effect.from === "weapon"
      ? weaponsOf(reading.actor).map(({ id, name }) => ({ value: id, label: name }))
      : [];
  return {
    aimId,
    canEdit,
    hasLanded: hits.every(({ standing, stale }) => standing === "applied" && !stale),
    base: first?.base,
    weapons:
      arms.length > 0 &&
      choices(
        [...arms, { value: BARE_HANDS, label: localize("AMW.Term.unarmed") }],
        first?.weapon?.id ?? BARE_HANDS,
      ),
    switches:
      hits[0] &&
      visibleSwitches(hits[0], reading).map((each) =>
        each.label ? each : { ...each, ...qualityView(each.id) },
      ),
    qualities: first?.qualities.map(qualityView),
    moreVictims: victims.filter(
      ({ value }) => value !== NO_SHEET && !hits.some(({ uuid }) => uuid === value),
    ),
    hits: hits.map((hit) => {
      const name =
        hit.target?.name ?? localize(hit.uuid === NO_SHEET ? "AMW.Hit.noSheet" : "AMW.Card.someone");
      const free = victims.filter(
        ({ value }) => !hits.some((other) => other !== hit && other.uuid === value),
      );
      const canAct = isOpen && hit.target?.owned;
      return {
        ref: hit.ref,
        uuid: hit.uuid,
        name,
        victims:
          free.length > 0 &&
          hit.standing !== "applied" &&
          choices(
            uniqBy([...free, { value: hit.uuid, label: name }], ({ value }) => value),
            hit.uuid,
          ),
        terms: visibleSum(hit, reading.card).terms.map(termView),
        summary: hitSummary(hit, reading.card),
        status: hit.target && statusOf(hit),
        standing: hit.stale ? "waiting" : hit.standing,
        aftermath: aftermathOf(hit, reading),
        canApply: canAct && (isDue(hit) || hit.standing === "undone"),
        canDismiss: canAct && hit.standing === "waiting",
        canUndo: canAct && hit.standing === "applied",
        canFinish:
          canAct &&
          hit.standing === "applied" &&
          hit.target.kind === "villain" &&
          hit.target.state.deathOpen &&
          !hit.target.state.dead,
        reactions: isOpen ? reactionViews(hit, strike, reading) : [],
      };
    }),
  };
}
