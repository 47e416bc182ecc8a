// The steps of casting, in the order of the book's "What a Movie Looks Like". They are all on one page, so that the
// Director can read down it while everyone fills in whichever step they like.

import { localize } from "../../../foundry/text.ts";
import { partial } from "../../../ui/windows/templates.ts";
import type { Movie, Star } from "../documents.ts";
import { villainOf } from "../movie/links-model.ts";
import { characterNameOf, hasHighlight, leadOf, seatOf } from "./choice-commands.ts";
import { choicesIn, type ScriptOptions, type SeatChoices } from "./rules.ts";
import { draftedVillain } from "./villain-commands.ts";

const STEPS = [
  "stars",
  "script",
  "lead",
  "move",
  "gear",
  "highlight",
  "villain",
  "bonds",
  "opening",
  "title",
  "length",
] as const;

type StepId = (typeof STEPS)[number];

/** These are only talked over, and so mean nothing once the movie has begun. */
const TALKED_OVER: readonly StepId[] = ["opening", "length"];

export interface StepView {
  readonly id: StepId;
  readonly number: number;
  /** One word, for the row of steps. */
  readonly name: string;
  readonly railLabel: string;
  readonly heading: string;
  readonly who: string;
  /** What to read aloud. Blank once the movie is shooting. */
  readonly say: string;
  /** The name of the partial that draws its controls, if it has any. */
  readonly partial: string;
  readonly isDone: boolean;
}

/** Whether each step that stores something has been filled in, as far as this user may know. */
export function progressOf(movie: Movie, options: ScriptOptions): Partial<Record<StepId, boolean>> {
  const { stars } = movie.system;
  const { script, kits } = options;
  const forAll = (isDone: (star: Star) => unknown): boolean => stars.length > 0 && stars.every(isDone);
  const chosenBy = (star: Star): SeatChoices => choicesIn(options, seatOf(movie, star));
  return {
    stars: forAll(({ system }) => !system.isBlank),
    script: script !== undefined,
    lead: script !== undefined && stars.some(({ id }) => id === leadOf(movie)),
    move: forAll((star) => chosenBy(star).move ?? script?.moves.length === 0),
    gear: forAll((star) => characterNameOf(movie, star) && (chosenBy(star).kit ?? kits.length === 0)),
    highlight: forAll((star) => hasHighlight(movie, star)),
    villain: Boolean(villainOf(movie) ?? draftedVillain(movie, script)),
    bonds: forAll((star) => seatOf(movie, star).relationship || stars.length === 1),
    title: movie.name !== localize("AMW.Movie.untitled"),
  };
}

export function stepViews(movie: Movie, options: ScriptOptions): StepView[] {
  const isCasting = movie.system.phase === "casting";
  const progress = progressOf(movie, options);
  const isShown = (id: StepId): boolean =>
    isCasting || (!TALKED_OVER.includes(id) && (game.user.isGM || id !== "title"));
  return STEPS.filter(isShown).map((id, index) => {
    const words = (part: "name" | "heading" | "who" | "say"): string =>
      localize(`AMW.Casting.Step.${id}.${part}`);
    const isDone = progress[id] ?? false;
    return {
      id,
      number: index + 1,
      name: words("name"),
      railLabel: localize(isDone ? "AMW.Casting.goToDone" : "AMW.Casting.goTo", { name: words("name") }),
      heading: words("heading"),
      who: words("who"),
      say: isCasting ? words("say") : "",
      partial: id === "length" ? "" : partial(`amw/casting/steps/${id}`),
      isDone,
    };
  });
}
