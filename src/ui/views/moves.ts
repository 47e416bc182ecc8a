import { mapValues, uniq } from "es-toolkit";
import type { HoldOption } from "../../engine/effects/holds.ts";
import { totalOf, type HitLink } from "../../engine/ledger/hit.ts";
import { isUsable, refusalFor } from "../../engine/rolls/availability.ts";
import { oddsOf, planRoll, rollOptionsFor, type RollOption } from "../../engine/rolls/plan.ts";
import { TIERS, type Tier } from "../../engine/schema/constants.ts";
import type { Move, Outcome } from "../../engine/schema/move.ts";
import { LIMITS } from "../../engine/schema/primitives.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../engine/snapshots.ts";
import { isolated } from "../../foundry/direction.ts";
import { localize, refusalText, signed } from "../../foundry/text.ts";
import type { SelectOption } from "../windows/controls.ts";
import { describe, statName } from "./effects.ts";

export interface MoveButtonView {
  readonly slug: string;
  readonly name: string;
  readonly text: string;
  readonly tip: string;
}

interface OutcomeView {
  readonly label: string;
  readonly text: string;
  readonly hints: readonly { readonly hint: string; readonly list: string | undefined }[];
}

export interface MoveTextView {
  readonly text: string;
  readonly outcomes: readonly OutcomeView[];
  readonly lists: readonly {
    readonly label: string;
    readonly options: readonly { readonly text: string }[];
  }[];
  readonly notes: readonly string[];
}

/** One button that rolls a move. */
interface RollOptionView extends RollOption {
  /** "melee" or "ranged", if the move's buttons differ in that. */
  readonly how: string;
  readonly statLabel: string;
  readonly bonus: string;
  /** In percent. */
  readonly odds: Readonly<Record<Tier, number>>;
  readonly chance: number;
  readonly oddsText: string;
  /** Markup for its tooltip: when to make the move, and then the odds. */
  readonly tip: string;
  readonly label: string;
}

export interface MoveRowView {
  readonly itemId: string;
  readonly slug: string;
  readonly name: string;
  readonly img: string;
  /** Markup for the tooltip of its name: when to make it, and then the odds of each way to roll it. */
  readonly tip: string;
  readonly rollOptions: readonly RollOptionView[];
  readonly onlyOption: RollOptionView | undefined;
  readonly isUsed: boolean;
  readonly isPassive: boolean;
  /** The most characters in the line that may be typed for it, or 0 if it takes none. */
  readonly lineLength: number;
  /** Why it cannot be made now, or "". */
  readonly refusal: string;
  readonly details: MoveTextView;
  /** The form for rolling it with any stat and a modifier. */
  readonly oneOff: false | Readonly<Record<"stats" | "attacks", readonly SelectOption[]>>;
}

/** A move or a hold that is put in front of its owner, away from its own row. */
export interface PromptView {
  readonly actor: string;
  readonly slug: string;
  readonly name?: string;
  readonly rollOptions?: readonly RollOptionView[];
  readonly hold?: { readonly index: number; readonly label: string };
  /** The hit that it would answer. */
  readonly answers: HitLink | undefined;
}

export const pickHint = ({ mode, count }: Pick<Outcome["picks"][number], "mode" | "count">): string =>
  localize(`AMW.Pick.${mode}`, { count });

/** A tooltip is markup to Foundry. */
const tipOf = (...paragraphs: readonly string[]): string =>
  paragraphs
    .filter(Boolean)
    .map((text) => `<p>${foundry.utils.escapeHTML(isolated(text))}</p>`)
    .join("");

/** A move's name, with its text as a tooltip. */
export const moveButton = ({ slug, name, text }: Move): MoveButtonView => ({
  slug,
  name,
  text,
  tip: foundry.utils.escapeHTML(isolated(text)),
});

/** All that a move says, for reading. */
export function moveText(move: Move): MoveTextView {
  const outcome = (label: string, { text, picks, effects }: Outcome): OutcomeView[] => {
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
function rollOptionViews({ actor, world, foes }: Standpoint, move: Move): RollOptionView[] {
  const rollOptions = rollOptionsFor(actor, world, move, foes);
  const showsAttack = new Set(rollOptions.map(({ attack }) => attack)).size > 1;
  return rollOptions.map(({ stat, attack }) => {
    const plan = planRoll(actor, world, { move, stat, attack, foes, modifier: 0 });
    const odds = mapValues(oddsOf(plan), (chance) => Math.round(chance * 100));
    const bonus = plan.forced ? localize(`AMW.Tier.${plan.forced.tier}`) : signed(totalOf(plan.terms));
    const how = showsAttack && attack !== "none" ? localize(`AMW.Attack.${attack}`) : "";
    const label = localize("AMW.Move.roll", { move: move.name, how, stat: statName(stat), bonus });
    const oddsText = localize("AMW.Move.odds", odds);
    return {
      stat,
      attack,
      how,
      statLabel: statName(stat),
      bonus,
      odds,
      chance: 100 - odds.miss,
      oddsText,
      tip: tipOf(move.text, oddsText),
      label,
    };
  });
}

export function moveRow(standpoint: Standpoint, move: Move, itemId: string): MoveRowView {
  const rollOptions = rollOptionViews(standpoint, move);
  const attacks = move.rolls
    .filter(({ attack }) => attack !== "none")
    .map(({ attack }) => ({ value: attack, label: localize(`AMW.Attack.${attack}`) }));
  const refusal = refusalFor(standpoint.actor, standpoint.world, move);
  return {
    itemId,
    slug: move.slug,
    name: move.name,
    img: move.img,
    tip: tipOf(
      move.text,
      ...rollOptions.map(({ statLabel, oddsText }) =>
        rollOptions.length > 1
          ? localize("AMW.Move.oddsWith", { stat: statLabel, odds: oddsText })
          : oddsText,
      ),
    ),
    rollOptions,
    onlyOption: rollOptions.length === 1 ? rollOptions[0] : undefined,
    isUsed: rollOptions.length === 0 && isUsable(move),
    isPassive: rollOptions.length === 0 && !isUsable(move),
    lineLength: move.takesLine ? LIMITS.line : 0,
    refusal: refusal ? refusalText(refusal) : "",
    details: moveText(move),
    oneOff: rollOptions.length > 0 && {
      stats: uniq([...move.rolls.map(({ stat }) => stat), ...Object.keys(standpoint.actor.baseStats)]).map(
        (value) => ({ value, label: statName(value) }),
      ),
      // With no attack chosen, it follows the stat.
      attacks: attacks.length > 1 ? [{ value: "", label: localize("AMW.Move.byStat") }, ...attacks] : [],
    },
  };
}

export const moveOffer = (standpoint: Standpoint, move: Move, answers?: HitLink): PromptView => ({
  actor: standpoint.actor.uuid,
  slug: move.slug,
  name: move.name,
  rollOptions: rollOptionViews(standpoint, move),
  answers,
});

export const holdOffer = (
  { uuid }: ActorSnapshot,
  { pool, option }: HoldOption,
  answers?: HitLink,
): PromptView => ({
  answers,
  actor: uuid,
  slug: pool.slug,
  hold: {
    index: option.index,
    label: localize("AMW.Hold.offer", { pool: pool.label, held: pool.held, option: option.text }),
  },
});
