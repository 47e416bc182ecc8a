import * as v from "valibot";
import {
  ATTACK_TAGS,
  PAYOFFS,
  QUALITIES,
  RANGES,
  SCORES,
  STATS,
  STATUSES,
  TIERS,
  TRACKS,
  WHO,
  type Who,
} from "./constants.ts";
import { flag, integer, line, listOf, moveSlug, oneOf } from "./primitives.ts";

const who = oneOf(WHO);
const lasts = oneOf(["movie", "session", "scene"]);

/** Shared by every effect that stays with a character. Among a move's traits it lasts while the move is owned. */
const lasting = {
  who,
  lasts,
  /** Spent by the first roll or hit that it counts on. A forward is a bonus with this set. */
  once: flag(),
  /** A question about the fiction. The effect counts only while the player has it switched on. */
  ask: line,
  /** Its duration starts only when the player switches it on. */
  dormant: flag(),
  /** Counts only against the foe of the roll that gave it. */
  tied: flag(),
};

/** An empty list matches everything. */
const rollFilter = {
  moves: listOf(moveSlug),
  stats: listOf(v.picklist([...STATS, "primary"])),
  attacks: listOf(v.picklist(ATTACK_TAGS)),
};

const hitFilter = {
  attacks: rollFilter.attacks,
  against: oneOf(["anyone", "villain", "not-villain"]),
  /** Changes the hit on the same card, and nothing later. */
  thisHit: flag(),
};

const effect = <const K extends string, const E extends v.ObjectEntries>(kind: K, entries: E) =>
  v.strictObject({ kind: v.literal(kind), ...entries });

const lastingEffects = [
  effect("bonus", { amount: integer(1), from: oneOf(["fixed", "own-harm"]), ...lasting, ...rollFilter }),
  /** Offers one more stat for the matching rolls. */
  effect("swap", { stat: oneOf(STATS), ...lasting, ...rollFilter }),
  /** Fixes the result, with no dice. */
  effect("auto", { tier: oneOf(TIERS), ...lasting, ...rollFilter }),
  /** Advantage: reroll one die after seeing it. */
  effect("reroll", { except: listOf(moveSlug), ...lasting }),
  effect("stat", { stat: oneOf(STATS), amount: integer(1), ...lasting }),
  /** More or less harm dealt. */
  effect("damage", { amount: integer(1), ...lasting, ...hitFilter }),
  effect("quality", { qualities: listOf(v.picklist(QUALITIES)), waived: flag(), ...lasting, ...hitFilter }),
  /** Less harm taken, or more if negative. `asForward` turns what it stops into a forward. */
  effect("guard", {
    amount: integer(1),
    all: flag(),
    asForward: flag(),
    attacks: rollFilter.attacks,
    ...lasting,
  }),
  effect("status", { status: oneOf(STATUSES), ...lasting }),
  /** XP at the wrap, for a character who lives to see it. */
  effect("payout", { amount: integer(1), ...lasting }),
  /** A reminder that stays on the sheet. */
  effect("note", { text: line, ...lasting }),
] as const;

const instantEffects = [
  effect("count", { counter: oneOf(SCORES), amount: integer(1), who }),
  /**
   * `fixed` harm ignores armor, unless it is dealt to the target. `weapon` is the roller's attack,
   * `foe` is the foe's attack coming back, and `incoming` is the hit that this move answers.
   * Only `fixed` reads `amount`. `incoming` beside a guard that stops all of a castmate's harm takes the hit itself.
   */
  effect("harm", {
    from: oneOf(["fixed", "weapon", "foe", "incoming"]),
    amount: integer(1, 0),
    track: oneOf(TRACKS),
    who,
  }),
  effect("heal", { amount: integer(1, 0), all: flag(), track: oneOf(TRACKS), who }),
  /** Adds to the hold of the named move, or of this one. */
  effect("hold", { amount: integer(1, 0), move: v.optional(moveSlug, ""), lasts, who }),
  /** Gear for the rest of the movie. With harm above 0 it is a weapon. */
  effect("gear", {
    name: line,
    harm: integer(0, 0),
    weapon: oneOf(["any", "melee", "gun", "ranged", "thrown"]),
    range: oneOf(["none", ...RANGES]),
    qualities: listOf(v.picklist(QUALITIES)),
    onlyWhenChosen: flag(),
    who,
  }),
  /** Puts another move's roll buttons on the card. */
  effect("offer", { move: v.optional(moveSlug, "") }),
  /** Death, with its XP. On anyone but the player's own character it waits for their word. */
  effect("die", { who }),
  /** Closes the option of death. */
  effect("spare", { who }),
  /** This move, its traits and its riders are gone for the rest of the movie. */
  effect("exhaust", {}),
  /**
   * Something that the Director now owes the story. `{hero}`, `{whom}` and `{what}` in its text are filled in. One of
   * its `sentences` goes in the record of the scene in which it is paid off.
   */
  effect("owe", { text: line, payoff: oneOf(PAYOFFS), sentences: listOf(line) }),
  /** Ends the scene. */
  effect("cut", { who }),
] as const;

export const lastingEffectSchema = v.variant("kind", lastingEffects);
export const effectSchema = v.variant("kind", [...lastingEffects, ...instantEffects]);

export type Effect = v.InferOutput<typeof effectSchema>;
export type EffectInput = v.InferInput<typeof effectSchema>;
export type LastingEffect = v.InferOutput<typeof lastingEffectSchema>;
export type EffectOf<K extends Effect["kind"]> = Extract<Effect, { kind: K }>;

export const isLasting = (candidate: Effect): candidate is LastingEffect => "once" in candidate;

/** Fills in the defaults of an effect that the rules themselves hand out. */
export const anEffect = <I extends EffectInput>(input: I): EffectOf<I["kind"]> =>
  v.parse(effectSchema, input) as EffectOf<I["kind"]>;

/**
 * Which rule reads each kind of lasting effect. A rule asks for its effects through `readBy`, so a new kind does
 * not compile until it is given a reader here, and that reader then receives it beside the kinds that it knows.
 */
const READERS = {
  bonus: "roll",
  swap: "roll",
  auto: "roll",
  reroll: "reroll",
  stat: "stats",
  damage: "attack",
  quality: "attack",
  guard: "defense",
  status: "statuses",
  payout: "wrap",
  note: "sheet",
} as const satisfies Record<LastingEffect["kind"], string>;

export type Reader = (typeof READERS)[LastingEffect["kind"]];

/** The kinds of effect that one rule has to handle. */
export type KindsReadBy<R extends Reader> = {
  [K in LastingEffect["kind"]]: (typeof READERS)[K] extends R ? K : never;
}[LastingEffect["kind"]];

/** Ask this, and never for one kind by name, or a new kind with the same reader would be passed over. */
export const isReadBy = <R extends Reader>(
  candidate: Effect,
  reader: R,
): candidate is EffectOf<KindsReadBy<R>> => isLasting(candidate) && READERS[candidate.kind] === reader;

/** The recipients whom a player chooses on the card. */
export const CHOSEN: readonly Who[] = ["friend", "second-friend", "anyone"];

export const whoOf = (effect: Effect): Who => ("who" in effect ? effect.who : "self");
