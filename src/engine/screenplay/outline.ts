// The Director's plans: ideas for scenes, by act, private notes, and drafts. Ideas and drafts are keyed, so two tabs
// can edit two of them at once.

import { mapValues, sortBy } from "es-toolkit";
import * as v from "valibot";
import type { Scene } from "./played.ts";

export const ACTS = [1, 2, 3] as const;
export const MOST_EVENINGS = 99;

const ideaSchema = v.object({
  text: v.fallback(v.string(), ""),
  act: v.fallback(v.picklist(ACTS), 1),
  order: v.fallback(v.number(), 0),
});

const outlineSchema = v.object({
  ideas: v.fallback(v.record(v.string(), v.fallback(ideaSchema, { text: "", act: 1, order: 0 })), {}),
  /** How many evenings the movie is meant to take, or 0 for no target. */
  evenings: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_EVENINGS)), 0),
  notes: v.fallback(v.string(), ""),
  /** Choices that are secret until play begins, by their subject. */
  drafts: v.fallback(v.record(v.string(), v.fallback(v.string(), "")), {}),
  /** One line about each of those who have been on stage. */
  people: v.fallback(v.record(v.string(), v.fallback(v.string(), "")), {}),
});

export type Outline = v.InferOutput<typeof outlineSchema>;
export type Act = (typeof ACTS)[number];
export type Idea = Outline["ideas"][string] & { readonly id: string };
type IdeaPatch = Readonly<Record<string, Partial<Outline["ideas"][string]>>>;

/** A part that makes no sense is blank, and the rest is kept. */
export const outlineFrom = (stored: unknown): Outline =>
  v.parse(outlineSchema, v.is(v.looseObject({}), stored) ? stored : {});

/** In the order of the movie. */
export const ideasOf = ({ ideas }: Outline): Idea[] =>
  sortBy(Object.values(mapValues(ideas, (idea, id) => ({ ...idea, id }))), ["act", "order", "id"]).filter(
    ({ text }) => text,
  );

const ideasIn = (outline: Outline, act: Act): Idea[] => ideasOf(outline).filter((idea) => idea.act === act);

export const nextOrder = (outline: Outline, act: Act): number =>
  (ideasIn(outline, act).at(-1)?.order ?? -1) + 1;

/** One place up or down. From the edge of an act it goes into the next. */
export function moveIdea(outline: Outline, id: string, by: -1 | 1): IdeaPatch {
  const idea = ideasOf(outline).find((each) => each.id === id);
  if (!idea) return {};
  const own = ideasIn(outline, idea.act).map((each) => each.id);
  const numbered = (act: Act, ids: readonly string[]): IdeaPatch =>
    Object.fromEntries(ids.map((each, order) => [each, { act, order }]));
  const place = own.indexOf(id) + by;
  if (own[place]) return numbered(idea.act, own.filter((each) => each !== id).toSpliced(place, 0, id));
  const act = ACTS.find((each) => each === idea.act + by);
  if (!act) return {};
  const others = ideasIn(outline, act).map((each) => each.id);
  return numbered(act, by > 0 ? [id, ...others] : [...others, id]);
}

/** An idea has been played if a scene has it as its line. */
export const sceneFrom = (idea: Idea, scenes: readonly Scene[]): Scene | undefined =>
  scenes.find(({ line }) => line.toLowerCase() === idea.text.toLowerCase());

/** What is still to be played, with this act's ideas first. */
export const ideasOnOffer = (outline: Outline, scenes: readonly Scene[], act: number): string[] =>
  sortBy(
    ideasOf(outline).filter((idea) => !sceneFrom(idea, scenes)),
    [(idea) => Number(idea.act !== act)],
  ).map(({ text }) => text);
