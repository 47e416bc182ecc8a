import { isEqual } from "es-toolkit";
import * as v from "valibot";
import { lineSchema, sentencesSchema } from "../ledger/story.ts";
import { FACES, tierOf, totalRolled } from "../rolls/plan.ts";
import { CARD_KINDS, DURATIONS, GAMES, ROLL_STATS, TIERS } from "../schema/constants.ts";
import { effectSchema, type Effect } from "../schema/effect.ts";
import { flag, line, oneOf, prose, storedInteger } from "../schema/primitives.ts";

/** Above what the largest move that content allows can need, with its riders and its tick. */
const MOST_ITEMS = 1000;

const manyOf = <T extends v.GenericSchema>(
  item: T,
): v.OptionalSchema<v.GenericSchema<v.InferInput<T>[], v.InferOutput<T>[]>, () => never[]> =>
  v.optional(v.pipe(v.array(item), v.maxLength(MOST_ITEMS)), () => []);

/** Effects that are applied and undone together. */
const stepSchema = v.object({
  text: line,
  /** The move that it comes from, if that is not the one that the card is named after. */
  source: v.optional(v.object({ name: v.string(), slug: v.string() })),
  effects: manyOf(effectSchema),
  /** Its guard stops nothing. The card's actor takes the castmate's hit in their place. */
  takesHit: v.optional(v.literal(true)),
  /** The words of the title card that taking it calls for. */
  titleCard: v.optional(lineSchema),
  sentences: v.optional(sentencesSchema),
});

const termSchema = v.object({ label: v.optional(v.string(), ""), why: v.string(), amount: storedInteger });

const rollSchema = v.object({
  stat: v.picklist(ROLL_STATS),
  dice: manyOf(storedInteger),
  terms: manyOf(termSchema),
  tier: v.picklist(TIERS),
  forcedBy: v.optional(v.string(), ""),
  rerolled: flag(),
});

const costSchema = v.object({
  effects: manyOf(v.object({ id: v.string(), source: v.string() })),
  uses: manyOf(v.object({ key: v.string(), duration: v.picklist(DURATIONS) })),
  hold: line,
  holdLasts: v.optional(v.picklist(DURATIONS), "movie"),
});

const listSchema = v.object({
  label: line,
  count: storedInteger,
  mode: oneOf(["player", "optional", "required", "director"]),
  options: manyOf(stepSchema),
});

const storedSchema = v.object({
  /** Begins the id of every ledger entry that the card causes. */
  key: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16,17}$/)),
  game: oneOf(GAMES),
  kind: oneOf(CARD_KINDS),
  actor: v.string(),
  actorName: v.string(),
  movieIndex: storedInteger,
  /** The uuid of the Movie or story that it was made in. */
  production: line,
  cast: manyOf(v.string()),
  foes: manyOf(v.string()),
  /** The hit that it is a reaction to, with that hit's amount at the time and the uuid of its attacker. */
  answers: v.optional(
    v.nullable(
      v.object({ holder: line, key: line, victim: v.string(), amount: storedInteger, attacker: line }),
    ),
    null,
  ),
  /** The key of the card that it is a reroll of. */
  replaces: line,
  title: v.optional(v.string(), ""),
  slug: line,
  /** A question to put to its player, whose answer is a name. */
  asksWhom: line,
  /** A question to put to its player, whose answer is a few words. */
  asksWhat: line,
  sentences: v.optional(sentencesSchema),
  /** The Director made it. Its actor is only the star that it falls on. */
  isDirectors: flag(),
  texts: manyOf(prose),
  attack: oneOf(["none", "melee", "ranged"]),
  weapon: line,
  roll: v.optional(v.nullable(rollSchema), null),
  cost: v.optional(costSchema, {}),
  steps: manyOf(stepSchema),
  lists: manyOf(listSchema),
});

type Stored = v.InferOutput<typeof storedSchema>;
type StoredStep = v.InferOutput<typeof stepSchema>;

export type Step = StoredStep & { source: NonNullable<StoredStep["source"]> };
export type PickList = Omit<Stored["lists"][number], "options"> & { options: Step[] };
export type Card = Omit<Stored, "steps" | "lists"> & { steps: Step[]; lists: PickList[] };
export type CardInput = v.InferInput<typeof storedSchema>;

const ownSource = ({ title, slug }: Pick<Card, "title" | "slug">): Step["source"] => ({ name: title, slug });

function withSources(card: Stored): Card {
  const whole = (step: StoredStep): Step => ({ ...step, source: step.source ?? ownSource(card) });
  const lists = card.lists.map((list) => ({ ...list, options: list.options.map(whole) }));
  return { ...card, steps: card.steps.map(whole), lists };
}

/**
 * What a chat message stores: the roll, the words, and the steps that can be taken. It never changes and never
 * says what was applied, which each client reads from the ledgers. Anyone can write a message, so it is parsed
 * before it is drawn.
 */
export const cardSchema = v.pipe(storedSchema, v.transform(withSources));

function withoutDefaults(schema: v.GenericSchema | undefined, value: object): object {
  const defaults = new Map(Object.entries((schema && v.getDefaults(schema)) ?? {}));
  return Object.fromEntries(
    Object.entries(value).filter(([key, field]) => !isEqual(field, defaults.get(key))),
  );
}

/**
 * A card without anything that `cardSchema` would fill in, and without its cast if no effect can reach them.
 * Every client loads every message.
 */
export function storedForm(card: Card): object {
  const effect = (each: Effect): object =>
    withoutDefaults(
      effectSchema.options.find(({ entries }) => entries.kind.literal === each.kind),
      each,
    );
  const step = (each: Step): object =>
    withoutDefaults(stepSchema, {
      ...each,
      source: isEqual(each.source, ownSource(card)) ? undefined : each.source,
      effects: each.effects.map(effect),
    });
  const reachesCast = [...card.steps, ...card.lists.flatMap(({ options }) => options)]
    .flatMap(({ effects }) => effects)
    .some((each) => "who" in each && each.who !== "self" && each.who !== "target");
  return withoutDefaults(storedSchema, {
    ...card,
    cast: reachesCast ? card.cast : [],
    roll:
      card.roll &&
      withoutDefaults(rollSchema, {
        ...card.roll,
        terms: card.roll.terms.map((term) => withoutDefaults(termSchema, term)),
      }),
    cost: withoutDefaults(costSchema, card.cost),
    steps: card.steps.map(step),
    lists: card.lists.map((list) =>
      withoutDefaults(listSchema, { ...list, options: list.options.map(step) }),
    ),
  });
}

export const aCard = (input: CardInput): Card => v.parse(cardSchema, input);

/** Who can see a card. It is read from the message, for which the server vouches, and not from the card. */
export interface CardAudience {
  readonly message: string;
  /** The ids of the users who may see it. Empty for a public card. */
  readonly seenBy: readonly string[];
  readonly isBlind: boolean;
}

export type ShownCard = Card & CardAudience;

/** A result with no dice says so on the card, and names what forced it. */
export function followsDice({ roll }: Card): boolean {
  if (!roll || roll.dice.length === 0) return true;
  const { dice, terms, tier } = roll;
  const isTwoDice = dice.length === 2 && dice.every((face) => FACES.includes(face));
  return isTwoDice && tier === tierOf(totalRolled(dice, terms));
}
