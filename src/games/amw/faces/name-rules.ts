// Keeps a rolled name in step with its face. `packs/women.json` lists the women of the gallery, and the first names
// and titles that mark a woman in the stock tables of stage names, heroes and Villains.

import women from "../../../../packs/women.json" with { type: "json" };
import { plainPath } from "../../../engine/picture-path.ts";
import { facePath, isFace } from "./rules.ts";

const WOMENS_FACES = new Set(women.faces.map(facePath));

const isWomansName = (name: string): boolean =>
  name.split(/[\s",]+/).some((word) => women.names.includes(word));

/** Any name suits a picture that is not from the gallery. */
export const suitsFace = (name: string, img: string): boolean =>
  !isFace(img) || WOMENS_FACES.has(plainPath(img)) === isWomansName(name);

/** The names that suit a face and that nobody has. A table that has none left, as a home-made one may, is given whole. */
export function namesFor(img: string, names: readonly string[], taken: readonly string[]): readonly string[] {
  const suited = names.filter((name) => suitsFace(name, img) && !taken.includes(name));
  return suited.length > 0 ? suited : names;
}
