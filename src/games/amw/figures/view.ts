import { boxArt } from "../box/genre-rules.ts";
import {
  creatureOf,
  crowdOf,
  figureArt,
  figureOf,
  portraitOf,
  type Mood,
  type Person,
  type Place,
} from "./rules.ts";

export interface Pose extends Person {
  readonly mood: Mood;
  readonly faces: "left" | "right";
  /** How many of a horde are standing. */
  readonly count?: number;
}

/** What the partial `amw/figures/figure` draws. Its styles are in styles/amw/figure.css. */
export interface FigureView {
  readonly faces: Pose["faces"];
  readonly mood: Mood;
  /** From the back to the front. A picture that cannot be cut out is the `head` of a body in costume. */
  readonly people: readonly (Place & { readonly src: string; readonly head: string })[];
  readonly weapon: string;
}

export function figureView(pose: Pose): FigureView {
  const { genre, mood, faces, count = 1 } = pose;
  const people = crowdOf(count).map((place, index) => {
    const seed = index === 0 ? pose.seed : `${pose.seed} ${index}`;
    const { src, kind } = figureOf(portraitOf({ ...pose, seed }), genre);
    return kind === "cutout"
      ? { ...place, src: `${src}#${mood}`, head: "" }
      : { ...place, src: figureArt(`body-${genre}`), head: src };
  });
  const isArmed = mood === "snarl" && !creatureOf(pose.img);
  return { faces, mood, people: people.toReversed(), weapon: isArmed ? boxArt(`weapon-${genre}`) : "" };
}
