import { sumBy } from "es-toolkit";
import { listed, localize } from "../../../foundry/text.ts";
import type { Movie } from "../documents.ts";
import { ratingOf } from "../rating/rules.ts";
import { bestLines, shortName, synopsisOf } from "./blurb-rules.ts";
import { figureOf, type Figure } from "../figures/rules.ts";
import { castOnBox } from "./front-view.ts";
import { boxArt, genreOf, skylineOf } from "./genre-rules.ts";
import { letteringView, logoView, type LetteringView, type LogoView } from "./logo-view.ts";
import { billedVillain, storyOf, type Billed } from "./model.ts";

const MOST_BILLED = 12;

/** The type of the synopsis and the lines, in hundredths of the box's width: this large for this many letters. */
const COPY = { size: 4.35, letters: 400, largest: 4.8 };

/** The back of a box, and its spine. */
export interface BackView {
  readonly logo: LogoView;
  readonly spineLogo: LogoView;
  readonly skyline: string;
  readonly barcode: string;
  /** The Lead, the Villain and a castmate, or whoever there is. */
  readonly stills: readonly Figure[];
  readonly opening: string;
  readonly synopsis: string;
  readonly lines: readonly { readonly text: string; readonly name: string }[];
  readonly copySize: number;
  readonly bodyCount: number;
  readonly billing: string;
  readonly billingBlock: LetteringView;
  readonly rating: string;
  readonly length: string;
  readonly number: number;
}

/** A text's width, counted in lower-case letters. Capitals are wider, and the letters of East Asian scripts wider still. */
const roomFor = (text: string): number =>
  text.length + 0.35 * (text.match(/\p{Lu}/gu)?.length ?? 0) + (text.match(/\p{Lo}/gu)?.length ?? 0);

function openingOf(lead: Billed | undefined, villain: string): string {
  if (!lead) return "";
  const { name, character } = lead;
  return [
    localize(name === character ? "AMW.Box.starring" : "AMW.Box.starringAs", { name, character }),
    ...(villain ? [localize("AMW.Box.against", { villain: shortName(villain) })] : []),
  ].join(" ");
}

function billingOf(cast: readonly Billed[], director: string): string {
  const parts = cast
    .slice(0, MOST_BILLED)
    .map(({ name, character }) => (name === character ? name : localize("AMW.Box.as", { name, character })));
  const directed = director ? [localize("AMW.Box.directedBy", { name: shortName(director) })] : [];
  return [listed(parts), ...directed].filter(Boolean).join(" · ");
}

export function backView(movie: Movie): BackView {
  const { script, number } = movie.system;
  const genre = genreOf(script.img);
  const billed = castOnBox(movie);
  const cast = billed.map((star) => ({
    ...star,
    name: shortName(star.name),
    character: shortName(star.character),
  }));
  const villain = billedVillain(movie);
  const story = storyOf(movie, billed);
  const opening = openingOf(cast[0], story.blurb ? "" : (villain?.name ?? ""));
  const synopsis =
    story.blurb || [...synopsisOf(story.sceneLines), localize(`AMW.Box.Closer.${genre}`)].join(" ");
  const lines = bestLines(story.quotes).map(({ text, name }) => ({
    text: name ? localize("AMW.Box.quoted", { text }) : text,
    name: shortName(name),
  }));
  // A quoted line takes a row of its own, however short it is.
  const letters =
    roomFor(opening) * 1.5 + roomFor(synopsis) + sumBy(lines, ({ text, name }) => roomFor(text + name) + 35);
  const billing = billingOf(cast, story.director);
  return {
    logo: logoView(movie.name, genre, `amw-logo-back-${movie.id}`, { width: 860, height: 140, size: 140 }, 4),
    spineLogo: logoView(
      movie.name,
      genre,
      `amw-logo-spine-${movie.id}`,
      { width: 1000, height: 130, size: 135 },
      4,
    ),
    skyline: skylineOf(script.img),
    barcode: boxArt("barcode"),
    stills: [cast[0], villain, ...cast.slice(1)]
      .flatMap((each) => (each?.img ? figureOf(each.img, genre) : []))
      .slice(0, 3),
    opening,
    synopsis,
    lines,
    copySize: Math.min(COPY.largest, COPY.size * Math.sqrt(COPY.letters / letters)),
    bodyCount: story.bodyCount,
    billing,
    billingBlock: letteringView(billing, { width: 880, height: 150, size: 50 }, 0.36),
    rating: localize(`AMW.Rating.${ratingOf(movie.system.rating)}.mark`),
    length: localize("AMW.Box.length", { count: story.sceneLines.length }),
    number,
  };
}
