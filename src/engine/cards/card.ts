import * as v from "valibot";
import { DURATIONS, GAMES, ROLL_STATS, TIERS } from "../schema/constants.ts";
import { effectSchema } from "../schema/effect.ts";
import { flag, line, listOf, oneOf, prose } from "../schema/primitives.ts";

const anyInteger = v.pipe(v.number(), v.integer());

/** Effects that are applied and undone together. */
const stepSchema = v.object({
  text: line,
  source: v.object({ name: v.string(), slug: v.string() }),
  effects: listOf(effectSchema),
});

/**
 * A card never changes once posted, and never says whether it was applied: each client reads that from the
 * ledgers. Its author is not trusted, so it is parsed before it is drawn and can hold nothing that is not drawn.
 */
export const cardSchema = v.object({
  /** Begins the id of every ledger entry that the card causes. */
  key: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16,17}$/)),
  game: oneOf(GAMES),
  kind: oneOf(["move", "hold", "hit", "death", "text"]),
  actor: v.string(),
  actorName: v.string(),
  movieIndex: anyInteger,
  /** The uuid of the Movie whose Camaraderie it moves. */
  movie: line,
  cast: listOf(v.string()),
  foes: listOf(v.string()),
  /** The victim, the harm and the striker of the hit that this move answers. */
  answers: v.optional(v.nullable(v.object({ victim: v.string(), amount: anyInteger, source: line })), null),
  /** Whether its message is hidden from anyone. This is read from the message, not from the author. */
  isPrivate: flag(),
  title: v.optional(v.string(), ""),
  slug: line,
  texts: listOf(prose),
  attack: oneOf(["none", "melee", "ranged"]),
  weapon: line,
  roll: v.optional(
    v.nullable(
      v.object({
        stat: v.picklist(ROLL_STATS),
        dice: listOf(anyInteger),
        terms: listOf(v.object({ label: v.string(), why: v.string(), amount: anyInteger })),
        tier: v.picklist(TIERS),
        forcedBy: v.string(),
        rerolled: flag(),
      }),
    ),
    null,
  ),
  cost: v.optional(
    v.object({
      boons: listOf(v.object({ id: v.string(), source: v.string() })),
      uses: listOf(v.object({ key: v.string(), span: v.picklist(DURATIONS) })),
      hold: line,
    }),
    {},
  ),
  steps: listOf(stepSchema),
  groups: listOf(
    v.object({
      label: line,
      count: anyInteger,
      mode: oneOf(["player", "optional", "required", "director"]),
      options: listOf(stepSchema),
    }),
  ),
});

export type Card = v.InferOutput<typeof cardSchema>;
export type CardInput = v.InferInput<typeof cardSchema>;
export type Step = v.InferOutput<typeof stepSchema>;
export type Group = Card["groups"][number];

export const aCard = (input: CardInput): Card => v.parse(cardSchema, input);
