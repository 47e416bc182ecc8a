import { omit } from "es-toolkit";
import * as v from "valibot";
import {
  ATTACK_TAGS,
  CARD_KINDS,
  COUNTERS,
  DURATIONS,
  MOST_ARRIVALS,
  PAYOFFS,
  QUALITIES,
  SET_ROLES,
  STATS,
  TIERS,
} from "../schema/constants.ts";
import { effectSchema, isReadBy, lastingEffectSchema, type Reader } from "../schema/effect.ts";
import { storedInteger } from "../schema/primitives.ts";
import type { Change } from "./change.ts";
import type { Offer, SetMember, EntryFields, PostedCard, StoredEntry } from "./entries.ts";
import type { AppliedDamage, Defender, Guard, Hit, HitBonus, Victim } from "./hit.ts";
import { lineSchema, quoteSchema, sentenceSchema, sentencesSchema, summarySchema } from "./story.ts";

// Any owner can store anything in a ledger, and every client replays it. So each field is checked as it is read.

const text = v.string();
const texts = v.array(text);
const amount = storedInteger;
const size = v.pipe(amount, v.minValue(0));
const duration = v.picklist(DURATIONS);
const qualities = v.array(v.picklist(QUALITIES));
const term = v.object({ label: text, why: text, amount });

/** What each kind of change cannot be replayed without. */
const CHANGE_FIELDS: Record<Change["op"], v.ObjectEntries> = {
  add: { counter: v.picklist(COUNTERS), amount, max: v.optional(size), paysFor: v.optional(text) },
  gain: {
    source: text,
    effect: lastingEffectSchema,
    against: text,
    id: v.optional(text),
    protects: v.optional(text),
  },
  spend: { id: text },
  toggle: { id: text, on: v.boolean() },
  hold: { move: text, amount, lasts: duration },
  regain: { move: text, amount: size, lasts: v.optional(duration) },
  use: { key: text, duration },
  exhaust: { move: text },
  raise: { stat: v.picklist(STATS) },
  item: { name: text },
  "open-death": {},
  spare: {},
  die: {},
  revive: {},
  mourn: {},
  owe: { text, payoff: v.picklist(PAYOFFS), move: text, card: text, sentences: v.optional(sentencesSchema) },
  cut: { scene: size, duration },
  end: { duration },
};

const changes = v.array(
  v.variant(
    "op",
    Object.entries(CHANGE_FIELDS).map(([op, fields]) => v.looseObject({ ...fields, op: v.literal(op) })),
  ),
);

/** A schema for each field of `T`, so that a new field does not compile until it is checked here. */
const recordOf = <T>(fields: Record<keyof T, v.GenericSchema>): v.GenericSchema => v.object(fields);

const effectReadBy = (reader: Reader): v.GenericSchema =>
  v.pipe(
    lastingEffectSchema,
    v.check((effect) => isReadBy(effect, reader)),
  );

const modifier = { id: text, source: text, against: text, isOn: v.boolean() };
const hitBonus = recordOf<HitBonus>({ ...modifier, effect: effectReadBy("attack") });
const guard = recordOf<Guard>({ ...modifier, effect: effectReadBy("defense"), forwarded: size });

const target = {
  uuid: text,
  order: size,
  isDropped: v.boolean(),
  movieIndex: size,
  isVillain: v.boolean(),
  isSafe: v.boolean(),
  armor: size,
  headcount: v.optional(size),
  guards: v.array(guard),
};
const defender = recordOf<Defender>({ ...target, promise: v.optional(text) });
const victim = recordOf<Victim>({ ...target, defender: v.nullish(defender) });

const hit = recordOf<Hit>({
  effect: v.pipe(
    effectSchema,
    v.check(({ kind }) => kind === "harm"),
  ),
  attacker: text,
  isByLead: v.boolean(),
  attack: v.picklist(["none", "melee", "ranged"]),
  weapon: text,
  wasEmpty: v.boolean(),
  base: term,
  tags: v.array(v.picklist(ATTACK_TAGS)),
  qualities,
  bonuses: v.array(hitBonus),
  victims: v.record(text, victim),
  editedBase: v.nullable(size),
  switches: v.record(text, v.boolean()),
  changes,
});

const offer = recordOf<Offer>({
  key: text,
  to: text,
  movieIndex: size,
  effects: v.array(effectSchema),
  source: v.object({ name: text, slug: text }),
  against: text,
  isDropped: v.optional(v.literal(true)),
  cost: v.optional(changes),
});

const posted = recordOf<PostedCard>({
  message: text,
  kind: v.picklist(CARD_KINDS),
  title: text,
  slug: text,
  foes: texts,
  seenBy: texts,
  isBlind: v.boolean(),
  isWithheld: v.boolean(),
  answers: v.nullable(v.object({ holder: text, key: text, victim: text })),
  isDirectors: v.optional(v.boolean()),
  replaces: text,
  partner: v.optional(text),
  invited: v.optional(text),
  named: v.optional(lineSchema),
  tier: v.optional(v.picklist(TIERS)),
  strongTotal: v.nullable(amount),
  required: v.array(v.object({ list: size, label: text, count: size })),
});

const sceneDate = v.object({ production: text, scene: size });
const receipt = v.object({ uuid: text, id: text });

const member = recordOf<SetMember>({
  actor: text,
  name: text,
  img: text,
  role: v.picklist(SET_ROLES),
  count: v.pipe(size, v.maxValue(MOST_ARRIVALS)),
  attack: size,
  armor: size,
  harm: size,
  since: v.nullable(sceneDate),
  // Nobody is on set inside someone who is on set, so this goes one level down and no further.
  ledger: v.optional(
    v.record(
      text,
      v.pipe(
        v.looseObject({}),
        v.transform((entry) => validEntry(omit(entry, ["member"]))),
      ),
    ),
    {},
  ),
});

const ENTRY_FIELDS: Record<keyof EntryFields, v.GenericSchema> = {
  seq: size,
  when: sceneDate,
  changes,
  undone: v.literal(true),
  reason: text,
  why: text,
  onToken: v.literal(true),
  card: text,
  posted,
  attempt: size,
  list: size,
  choice: text,
  offers: v.array(offer),
  hits: v.record(text, hit),
  hitBonuses: v.array(hitBonus),
  guards: v.array(guard),
  takesOver: defender,
  from: text,
  by: text,
  damage: recordOf<AppliedDamage>({
    terms: v.array(term),
    total: amount,
    qualities,
  }),
  madeIn: sceneDate,
  consents: v.boolean(),
  headcount: size,
  sentAway: size,

  nextLine: lineSchema,
  cliffhanger: lineSchema,
  summary: summarySchema,
  told: v.array(sentenceSchema),
  sentences: sentencesSchema,
  rewording: v.nullable(lineSchema),
  playsRecap: v.literal(true),
  recap: texts,
  blurb: text,
  bodyCount: size,
  quote: quoteSchema,
  spoken: lineSchema,
  titleCard: lineSchema,
  paid: v.array(receipt),
  waitsAgain: v.literal(true),
  member,
  appearance: v.object({
    uuid: text,
    name: text,
    movesBefore: v.optional(size),
    isMistake: v.optional(v.boolean()),
  }),
  amendment: v.object({
    name: lineSchema,
    isPresent: v.optional(v.boolean()),
    deaths: v.optional(size),
  }),
  bodiesByHand: amount,
  death: v.object({ uuid: text, name: text, entry: text }),
  debtWords: text,
  isPaidOff: v.boolean(),
  paidIn: size,
};

const SCHEMAS = new Map(Object.entries(ENTRY_FIELDS));

/** A field that makes no sense is left out. Its entry stays, since the id may be a receipt. */
export function validEntry(stored: unknown): StoredEntry {
  const fields = Object.entries(stored ?? {}).flatMap(([name, value]) => {
    const schema = SCHEMAS.get(name);
    const result = schema && v.safeParse(schema, value);
    return result?.success ? [[name, result.output]] : [];
  });
  return Object.fromEntries(fields);
}
