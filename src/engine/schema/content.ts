import * as v from "valibot";
import { AMW_STATS, QUALITIES, RANGES } from "./constants.ts";
import { lastingEffectSchema } from "./effect.ts";
import { holdSchema, moveSchema } from "./move.ts";
import { flag, image, integer, line, listOf, name, oneOf, prose, slug } from "./primitives.ts";
import { INDOOR_SETS, OUTDOOR_SETS } from "./sets.ts";

export const STAT_RANGE = { min: -3, max: 3 } as const;

const entry = { name, slug, img: image, text: prose };
const qualities = listOf(v.picklist(QUALITIES));
const score = integer(0, STAT_RANGE.min, STAT_RANGE.max);

/** Where a choice from this Script or playbook leads, now that a renamed copy has its own slug. See `identity.ts`. */
const redirects = listOf(v.strictObject({ from: slug, to: slug }));

export const gearSchema = v.strictObject({
  ...entry,
  /** `any` serves both up close and at range. */
  weapon: oneOf(["none", "melee", "gun", "ranged", "thrown", "any"]),
  harm: integer(0, 0),
  armor: integer(0, 0),
  range: oneOf(["none", ...RANGES]),
  qualities,
  /** It is never the weapon of an attack unless it is in hand, or chosen on the card. */
  onlyWhenChosen: flag(),
  traits: listOf(lastingEffectSchema),
  hold: holdSchema,
});

export const villainSchema = v.strictObject({
  ...entry,
  impulse: line,
  moves: listOf(name),
  /** The book gives no villain a figure, so this is only where an editable hit starts. */
  attack: integer(2, 0),
  armor: integer(0, 0),
});

export const playbookSchema = v.strictObject({
  ...entry,
  primaryStat: oneOf(AMW_STATS),
  statArrays: listOf(
    v.strictObject({ muscles: score, agility: score, magnetism: score, drama: score, swagger: score }),
  ),
  /** How many moves a new star chooses. */
  picks: integer(2, 0),
  moves: listOf(moveSchema),
  redirects,
});

/** A Script's tables of ideas. An entry may hold `{lead}`, `{hero}` and `{villain}`. Any table may be empty. */
const tables = {
  heroNames: listOf(name),
  villainNames: listOf(name),
  extraNames: listOf(name),
  fighters: listOf(name),
  /** Places for action. */
  locations: listOf(name),
  talkLocations: listOf(name),
  loveLocations: listOf(name),
  griefLocations: listOf(name),
  /** Each follows the Villain's name, and so starts in lower case. */
  schemes: listOf(name),
  openings: listOf(name),
  twists: listOf(name),
  complications: listOf(name),
  taglines: listOf(name),
};

export type TableId = keyof typeof tables;
export const TABLE_IDS = Object.keys(tables) as TableId[];

export const scriptSchema = v.strictObject({
  ...entry,
  moves: listOf(moveSchema),
  commonGear: listOf(gearSchema),
  kits: listOf(
    v.strictObject({
      name,
      slug,
      gear: listOf(gearSchema),
      /** If any, this kit is another Script's kit with these qualities added. */
      borrowedWith: qualities,
    }),
  ),
  /** The rows of a 2d6 table, from 2 to 12. */
  relationships: listOf(name),
  villains: listOf(villainSchema),
  /** A suggested title joins one of each. */
  titleStarts: listOf(name),
  titleEnds: listOf(name),
  hasBracket: flag(),
  /** The sets behind a typed line. `usual` is the one that goes with the Script's picture. */
  skyline: oneOf(["usual", ...OUTDOOR_SETS]),
  interior: oneOf(["usual", ...INDOOR_SETS]),
  ...tables,
  /** What to ask about each of `relationships`, in the same order. One may be blank. */
  bondQuestions: listOf(line),
  /** Who turns up in hordes. The first is the usual kind. */
  mooks: listOf(v.strictObject({ name, img: image, attack: integer(2, 0), armor: integer(0, 0) })),
  redirects,
});

export type Gear = v.InferOutput<typeof gearSchema>;
export type Villain = v.InferOutput<typeof villainSchema>;
export type Playbook = v.InferOutput<typeof playbookSchema>;
export type Script = v.InferOutput<typeof scriptSchema>;
export type Redirect = Script["redirects"][number];

export const someGear = (input: v.InferInput<typeof gearSchema>): Gear => v.parse(gearSchema, input);

export const CONTENT_SCHEMAS = {
  move: moveSchema,
  gear: gearSchema,
  playbook: playbookSchema,
  script: scriptSchema,
  villain: villainSchema,
} as const;

export type ContentType = keyof typeof CONTENT_SCHEMAS;
export type Content<T extends ContentType> = v.InferOutput<(typeof CONTENT_SCHEMAS)[T]>;

export const CONTENT_TYPES = Object.keys(CONTENT_SCHEMAS) as ContentType[];

export const contentTypeOf = ({ type }: { readonly type?: string | undefined }): ContentType | undefined =>
  type === "extra" ? "villain" : CONTENT_TYPES.find((each) => each === type);
