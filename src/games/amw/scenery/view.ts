import { ART_FOLDER } from "../faces/rules.ts";
import type { SceneryId, TimeOfDay } from "./rules.ts";

/**
 * What the partials `amw/scenery/back` and `amw/scenery/front` draw. The people stand between the two. Their
 * styles are in styles/amw/scenery.css.
 */
export interface SceneryView {
  readonly back: string;
  readonly front: string;
}

export function sceneryView(id: SceneryId, time: TimeOfDay, ownPicture = ""): SceneryView {
  const art = (name: string): string => `${ART_FOLDER}/sets/${name}-${time}.svg`;
  return ownPicture
    ? { back: ownPicture, front: art("plain-front") }
    : { back: art(id), front: art(`${id}-front`) };
}

export const sceneryNameKey = (id: SceneryId): string => `AMW.Scenery.${id}`;
