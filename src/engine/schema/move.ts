import * as v from "valibot";
import { CATEGORIES, DURATIONS, EVENTS, GAMES, MISS_KINDS, ROLL_STATS, TIERS } from "./constants.ts";
import { effectSchema, lastingEffectSchema, type Effect } from "./effect.ts";
import { flag, image, integer, line, listOf, moveSlug, name, oneOf, prose, slug } from "./primitives.ts";

const effects = listOf(effectSchema);

/**
 * Ways of telling what happened, for the scene's record. One is used only if all that it names of `{hero}`, `{foe}`,
 * `{friend}`, `{whom}` and `{what}` is known.
 */
const sentences = listOf(line);

const optionSchema = v.strictObject({
  text: line,
  effects,
  sentences,
  /** For a hold's option. */
  oncePerMovie: flag(),
  /** A house rule can keep this option to a 10+. */
  disputed: flag(),
});

const pickSchema = v.strictObject({
  /** The id of one of the move's lists. */
  list: slug,
  count: integer(1, 1),
  /** `required` incapacitates a character who has too few options left. `director` is the Director's pick. */
  mode: oneOf(["player", "optional", "required", "director"]),
});

const outcomeSchema = v.optional(
  v.strictObject({
    text: prose,
    effects,
    picks: listOf(pickSchema),
    sentences,
    /** This result does not count against the move's limit. */
    refund: flag(),
  }),
  {},
);

/** What a move adds to the results of other moves: one more option in the first list, a free one, or a sure effect. */
const riderSchema = v.strictObject({
  moves: listOf(moveSlug),
  tiers: listOf(v.picklist(TIERS)),
  how: oneOf(["option", "free", "automatic"]),
  text: line,
  /** Words that every screen shows on a title card when this is taken on a public roll. */
  titleCard: line,
  effects,
  sentences,
});

export const holdSchema = v.optional(
  v.strictObject({
    label: line,
    /** Held at the start of each movie. */
    start: integer(0, 0),
    /** The most that one movie can give; 0 for no cap. */
    most: integer(0, 0),
    options: listOf(optionSchema),
  }),
  {},
);

export const moveSchema = v.strictObject({
  name,
  slug,
  img: image,
  game: oneOf(GAMES),
  category: v.optional(v.picklist(CATEGORIES), "script"),
  text: prose,
  /** One roll button each. None for a move without dice. */
  rolls: listOf(v.strictObject({ stat: oneOf(ROLL_STATS), attack: oneOf(["none", "melee", "ranged"]) })),
  /** It is against nobody, so no effect that is tied to a foe counts on it. */
  unopposed: flag(),
  /** Its player may type what their character says, which is printed on the card and kept for the credits. */
  takesLine: flag(),
  /**
   * A question that its card asks once it is rolled, such as "With whom?". The answer is a name, and that person is
   * the `friend` of its effects. A castmate is invited in private, and counts only once their player accepts.
   */
  asksWhom: line,
  /** A question whose answer is a few of the player's own words, such as "What will happen?". They fill `{what}`. */
  asksWhat: line,
  /**
   * For a Director's move: ways to make it against one hero, of which a miss offers a few. One is offered only if the
   * hero has all that it names of `{gear}`, `{lover}` and `{bond}`. `after` and `stats` keep it to those kinds of miss
   * and those rolls, unless they are empty.
   */
  ideas: listOf(
    v.strictObject({
      text: line,
      after: listOf(v.picklist(MISS_KINDS)),
      stats: listOf(v.picklist(ROLL_STATS)),
    }),
  ),
  /** Which of the Director's ideas suit a miss on it. `auto` works that out from the rest of the move. */
  missKind: oneOf(["auto", ...MISS_KINDS]),
  /** For a Director's move: it asks for one of the hero's things, which is gone until it is given back or the movie ends. */
  takesGear: flag(),
  /** Happens on every use, after the dice. */
  always: outcomeSchema,
  strong: outcomeSchema,
  weak: outcomeSchema,
  miss: outcomeSchema,
  lists: listOf(v.strictObject({ id: slug, label: line, options: listOf(optionSchema) })),
  hold: holdSchema,
  traits: listOf(lastingEffectSchema),
  riders: listOf(riderSchema),
  /** With `castmate-death`, a move that has a hold gains one instead of being rolled. */
  offeredOn: oneOf(["none", ...EVENTS]),
  oncePer: oneOf(["none", ...DURATIONS]),
  taking: v.optional(
    v.strictObject({
      /** How many stars may take this Script move in one movie. */
      takers: integer(2, 1),
      leadMayTake: flag(true),
      canBePermanent: flag(true),
      /** Comes with its playbook, without a pick. */
      automatic: flag(),
    }),
    {},
  ),
});

export type Move = v.InferOutput<typeof moveSchema>;
export type Option = v.InferOutput<typeof optionSchema>;
export type Outcome = Move["always"];
export type Attack = Move["rolls"][number]["attack"];

/** All that a move could do when it is made: the effects of each of its results, and of each of its picks. */
export const possibleEffectsOf = ({ strong, weak, miss, always, lists }: Move): Effect[] =>
  [strong, weak, miss, always, ...lists.flatMap(({ options }) => options)].flatMap(({ effects }) => effects);

export const aMove = (input: v.InferInput<typeof moveSchema>): Move => v.parse(moveSchema, input);
