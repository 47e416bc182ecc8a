import { isolated } from "../../../foundry/direction.ts";
import { listed, localize } from "../../../foundry/text.ts";
import { leadOf } from "../casting/choice-commands.ts";
import type { Movie } from "../documents.ts";
import { facePath } from "../faces/rules.ts";
import { figureOf, isOurIcon, type Figure } from "../figures/rules.ts";
import { shortened, shortName } from "./blurb-rules.ts";
import { compositionOf, type Composition } from "./composition-rules.ts";
import { spotsFor, type Spot } from "./figure-rules.ts";
import { boxArt, genreOf, type Genre } from "./genre-rules.ts";
import { letteringView, logoView, type LetteringView, type LogoView } from "./logo-view.ts";
import { billedCast, billedVillain, type Billed } from "./model.ts";

const LONGEST_TAGLINE = 150;

/** The drawing that stands between the sky and the people. */
const EFFECTS: Readonly<Record<Composition, string>> = {
  inferno: "fireball",
  showdown: "lightning",
  "close-up": "bullet-holes",
  sunset: "",
  menace: "flames",
  buddies: "",
  crosshairs: "crosshairs",
  blast: "fireball",
};

/** These are built around the Villain, so his shadow stands in until the players have met him. */
const NEED_VILLAIN: readonly Composition[] = ["showdown", "menace"];

/** What the partial `amw/box/front` draws. */
export interface FrontView {
  readonly genre: Genre;
  readonly composition: Composition;
  /** All that it shows, in words. */
  readonly label: string;
  readonly art: Readonly<Record<"sky" | "land" | "effect" | "emblem" | "wear", string>>;
  readonly hasOwnArt: boolean;
  readonly villain: Figure | undefined;
  readonly stranger: string;
  /** From the back to the front, so the Lead is last. */
  readonly figures: readonly (Figure & Spot & { readonly mood: string; readonly weapon: string })[];
  readonly lead: LetteringView;
  readonly others: LetteringView;
  readonly logo: LogoView;
  readonly tagline: string;
  readonly isWordy: boolean;
  readonly script: string;
  readonly sticker: string;
}

/** A finished movie's Lead is stored, and so no suggestion is asked for. */
export const castOnBox = (movie: Movie): Billed[] =>
  billedCast(movie, movie.system.isFinished ? movie.system.lead : leadOf(movie));

/** `place` names the window, since one movie's box may be in several at once. */
export function frontView(movie: Movie, place: string): FrontView {
  const { script, isFinished } = movie.system;
  const genre = genreOf(script.img);
  const cast = castOnBox(movie);
  const names = cast.map(({ name }) => name);
  const others = names.slice(1).map((name) => isolated(shortName(name)).replaceAll(" ", "\u00A0"));
  const villain = billedVillain(movie);
  const tagline = shortened(movie.system.tagline, LONGEST_TAGLINE);
  const composition = compositionOf(movie.system);
  const figures = spotsFor(cast.length, composition).map((spot, index) => {
    const portrait = cast[index]?.img ?? "";
    const { src, kind } = figureOf(portrait, genre);
    const isDrawn = kind === "cutout";
    const mood = isDrawn && spot.isFighting ? "snarl" : "";
    const figure = mood ? `${src}#${mood}` : src;
    return {
      ...spot,
      kind,
      mood,
      src: spot.isInset ? portrait : figure,
      weapon: isDrawn && spot.isArmed ? boxArt(`weapon-${genre}`) : "",
    };
  });
  // A picture that the Director gave the Movie takes the place of the skyline.
  const ownArt = movie.img && !isOurIcon(movie.img) ? movie.img : "";
  const billing = localize("AMW.Box.label", { title: movie.name, names: listed(names) });
  return {
    genre,
    composition,
    label: `${cast.length > 0 ? billing : movie.name} ${tagline}`.trim(),
    art: {
      sky: ownArt || boxArt(`sky-${genre}`),
      land: ownArt ? "" : boxArt(`land-${genre}`),
      effect: EFFECTS[composition] && boxArt(EFFECTS[composition]),
      emblem: boxArt(`emblem-${genre}`),
      wear: boxArt("wear"),
    },
    hasOwnArt: ownArt !== "",
    stranger:
      !villain?.img && NEED_VILLAIN.includes(composition) ? figureOf(facePath("villain-1"), genre).src : "",
    villain: villain?.img ? figureOf(villain.img, genre) : undefined,
    figures: figures.toReversed(),
    lead: letteringView(shortName(names[0] ?? ""), { width: 860, height: 105, size: 105 }, 0.66),
    others: letteringView(others.join("\u00A0· "), { width: 860, height: 52, size: 36 }, 0.56),
    logo: logoView(movie.name, genre, `amw-logo-${place}-${movie.id}`, {
      width: 860,
      height: 300,
      size: 250,
    }),
    tagline,
    isWordy: tagline.length > LONGEST_TAGLINE / 2,
    script: script.name,
    sticker: localize(isFinished ? "AMW.Box.rental" : "AMW.Box.comingSoon"),
  };
}
