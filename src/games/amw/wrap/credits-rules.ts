import * as v from "valibot";
import type { Award, Earnings } from "./rules.ts";

const AWARDS: readonly Award["why"][] = ["camaraderie", "payout", "starPower", "mvp", "session"];

/** One star's line in the credits. */
export interface Credit extends Earnings {
  readonly name: string;
  readonly character: string;
  readonly lead: boolean;
  readonly assistant: string;
  /** Their picture at the wrap, if it is known. */
  readonly img?: string;
  /** Their best line, if they had one. */
  readonly line?: string;
  /** The other character in their bond, and what was asked about it. Their seat has the rest. */
  readonly bond?: { readonly partner: string; readonly question: string };
}

const text = v.string();

const supportingSchema = v.object({
  name: text,
  img: text,
  role: v.picklist(["lover", "ally", "henchman", "thug"]),
  dead: v.boolean(),
  /** The character whose lover they were, or "". */
  lovedBy: text,
});

/** Someone's line in the credits who had a name, and no player. */
export type SupportingCredit = v.InferOutput<typeof supportingSchema>;

/** The saved result of a wrap: what is paid, and what the credits show. Of the ballot it holds only the winner. */
export interface Credits {
  /** The id of the entry that pays each star. */
  readonly id: string;
  readonly cast: readonly Credit[];
  readonly supporting?: readonly SupportingCredit[];
  readonly director?: string;
  /** What the Director had promised the story, and never paid off. */
  readonly promises?: readonly string[];
}

const integer = v.pipe(v.number(), v.safeInteger());

const creditsSchema = v.object({
  id: v.pipe(text, v.startsWith("wrap-")),
  cast: v.array(
    v.object({
      uuid: text,
      name: text,
      character: text,
      assistant: text,
      img: v.optional(text),
      line: v.optional(text),
      bond: v.optional(v.object({ partner: text, question: text })),
      awards: v.array(v.object({ why: v.picklist(AWARDS), source: text, xp: integer })),
    }),
  ),
  supporting: v.optional(v.array(supportingSchema)),
  director: v.optional(text),
  promises: v.optional(v.array(text)),
});

/** Players own the Movie, so what is stored there may be anything. */
export const areCredits = (stored: unknown): stored is Credits => v.is(creditsSchema, stored);
