// The steps of casting, in the order of the book's "What a Movie Looks Like". They are all on one page, so that the
// Director can read down it while everyone fills in whichever step they like.

import { compact } from "es-toolkit";
import { joined, localize } from "../../../foundry/text.ts";
import { partial } from "../../../ui/windows/templates.ts";
import type { Movie, Star } from "../documents.ts";
import { villainOf } from "../movie/links-model.ts";
import { characterNameOf, hasHighlight, leadOf, seatOf } from "./choice-commands.ts";
import { choicesIn, type ScriptOptions, type SeatChoices } from "./rules.ts";
import type { SeatView } from "./seat-view.ts";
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
  /** It cannot stay folded, since it is unfinished or has something to say. */
  readonly isHeldOpen: boolean;
  /** What was chosen, for its line while it is folded. */
  readonly outcome: string;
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

function outcomesOf(
  movie: Movie,
  { script }: ScriptOptions,
  seats: readonly SeatView[],
): Partial<Record<StepId, string>> {
  const ofEach = (part: "name" | "move" | "character" | "highlight" | "relationship"): string =>
    joined(compact(seats.map((seat) => seat[part])), " · ");
  const villain = game.user.isGM ? (villainOf(movie) ?? draftedVillain(movie, script)) : undefined;
  return {
    stars: ofEach("name"),
    script: script?.name ?? "",
    lead: seats.find(({ isLead }) => isLead)?.name ?? "",
    move: ofEach("move"),
    gear: ofEach("character"),
    highlight: ofEach("highlight"),
    villain: villain?.name ?? "",
    bonds: ofEach("relationship"),
    opening: localize("AMW.Casting.talkedOver"),
    title: movie.name,
    length: localize("AMW.Casting.talkedOver"),
  };
}

/** `hasNewcomers` says that a player or a star waits to join the cast. */
export function stepViews(
  movie: Movie,
  options: ScriptOptions,
  seats: readonly SeatView[],
  hasNewcomers: boolean,
): StepView[] {
  const isCasting = movie.system.phase === "casting";
  const progress = progressOf(movie, options);
  const isAllFilledIn = Object.values(progress).every(Boolean);
  const outcomes = outcomesOf(movie, options, seats);
  const hasNews = hasNewcomers || seats.some(({ warnings, apply }) => warnings.length > 0 || apply);
  const isShown = (id: StepId): boolean =>
    isCasting || (!TALKED_OVER.includes(id) && (game.user.isGM || id !== "title"));
  return STEPS.filter(isShown).map((id, index) => {
    const words = (part: "name" | "heading" | "who" | "say"): string =>
      localize(`AMW.Casting.Step.${id}.${part}`);
    // A step that is only talked over holds nothing up.
    const isDone = progress[id] ?? isAllFilledIn;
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
      isHeldOpen: !isDone || (id === "stars" && hasNews),
      outcome: isDone ? (outcomes[id] ?? "") : "",
    };
  });
}
