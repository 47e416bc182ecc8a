import { mapValues, uniq } from "es-toolkit";
import type { Card } from "../../engine/cards/card.ts";
import { isUsable, refusalFor, type HoldOption } from "../../engine/rolls/availability.ts";
import { oddsOf, planRoll, rollOptionsFor, totalOf } from "../../engine/rolls/plan.ts";
import { TIERS } from "../../engine/schema/constants.ts";
import type { Move, Outcome } from "../../engine/schema/move.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../engine/snapshots.ts";
import { localize, refusalText, signed } from "../../foundry/text.ts";
import { describe, statName } from "./effects.ts";

export const pickHint = ({ mode, count }: Pick<Outcome["picks"][number], "mode" | "count">): string =>
  localize(`AMW.Pick.${mode}`, { count });

/** A move's name, with its text as a tooltip, which is markup to Foundry. */
export const moveButton = ({ slug, name, text }: Move): object => ({
  slug,
  name,
  text,
  tip: foundry.utils.escapeHTML(text),
});

/** All that a move says, for reading. */
export function moveText(move: Move): object {
  const outcome = (label: string, { text, picks, effects }: Outcome): object[] => {
    const hints = picks.map((pick) => ({
      hint: pickHint(pick),
      list: move.lists.find(({ id }) => id === pick.list)?.label,
    }));
    const words = text || effects.map((effect) => describe(effect)).join("; ");
    return words || picks.length > 0 ? [{ label, text: words, hints }] : [];
  };
  const tiers =
    move.rolls.length > 0 ? TIERS.flatMap((tier) => outcome(localize(`AMW.Tier.${tier}`), move[tier])) : [];
  const hold = { label: move.hold.label || localize("AMW.Move.hold"), options: move.hold.options };
  return {
    text: move.text,
    outcomes: [...tiers, ...outcome("", move.always)],
    lists: [...move.lists, hold].filter(({ options }) => options.length > 0),
    notes: [
      ...move.traits.map((trait) => describe(trait, { isTrait: true })),
      ...(move.oncePer === "none" ? [] : [localize(`AMW.OncePer.${move.oncePer}`)]),
    ],
  };
}

export interface Standpoint {
  readonly actor: ActorSnapshot;
  readonly world: WorldSnapshot;
  readonly foes: readonly string[];
}

/** One button for each way to roll, with all that is pending counted into its bonus and its odds. */
function waysOf({ actor, world, foes }: Standpoint, move: Move): object[] {
  const ways = rollOptionsFor(actor, world, move, foes);
  const showsAttack = new Set(ways.map(({ attack }) => attack)).size > 1;
  return ways.map(({ stat, attack }) => {
    const plan = planRoll(actor, world, { move, stat, attack, foes, modifier: 0 });
    const odds = mapValues(oddsOf(plan), (chance) => Math.round(chance * 100));
    const bonus = plan.forced ? localize(`AMW.Tier.${plan.forced.tier}`) : signed(totalOf(plan.terms));
    const how = showsAttack && attack !== "none" ? localize(`AMW.Attack.${attack}`) : "";
    const label = localize("AMW.Move.roll", { move: move.name, how, stat: statName(stat), bonus });
    return {
      stat,
      attack,
      how,
      statLabel: statName(stat),
      bonus,
      odds,
      chance: 100 - odds.miss,
      oddsText: localize("AMW.Move.odds", odds),
      label,
    };
  });
}

export function moveRow(standpoint: Standpoint, move: Move, itemId: string): object {
  const ways = waysOf(standpoint, move);
  const bar = refusalFor(standpoint.actor, standpoint.world, move);
  return {
    itemId,
    slug: move.slug,
    name: move.name,
    img: move.img,
    ways,
    onlyWay: ways.length === 1 && ways[0],
    isUsed: ways.length === 0 && isUsable(move),
    isPassive: ways.length === 0 && !isUsable(move),
    bar: bar && refusalText(bar),
    details: moveText(move),
    oneOff: ways.length > 0 && {
      stats: uniq([...move.rolls.map(({ stat }) => stat), ...Object.keys(standpoint.actor.baseStats)]).map(
        (value) => ({ value, label: statName(value) }),
      ),
      attacks:
        move.rolls.length > 1 &&
        move.rolls
          .filter(({ attack }) => attack !== "none")
          .map(({ attack }) => ({ value: attack, label: localize(`AMW.Attack.${attack}`) })),
    },
  };
}

/** A move put in front of its owner, away from its own row. */
export const moveOffer = (standpoint: Standpoint, move: Move, answers?: Card["answers"]): object => ({
  actor: standpoint.actor.uuid,
  slug: move.slug,
  name: move.name,
  ways: waysOf(standpoint, move),
  answers,
});

export const holdOffer = ({ uuid }: ActorSnapshot, { pool, option }: HoldOption): object => ({
  actor: uuid,
  slug: pool.slug,
  hold: {
    index: option.index,
    label: localize("AMW.Hold.offer", { pool: pool.label, held: pool.held, option: option.text }),
  },
});
