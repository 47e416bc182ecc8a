// The gallery of faces. The build draws it (tools/art), and here a face is only its path.

import { range } from "es-toolkit";
import { plainPath } from "../../../engine/picture-path.ts";
import { stableId } from "../../../engine/stable-id.ts";

export const ART_FOLDER = "systems/amw-first-blood/assets";

/**
 * How many faces each group has. Worlds store the paths, so a group may grow but never shrinks or changes order.
 * Those in costume belong to the stock villains and mooks. Anyone may choose one, but none is handed out.
 */
export const GROUP_SIZES = { star: 32, villain: 12, extra: 20, costume: 27 } as const;

export type Group = keyof typeof GROUP_SIZES;
export type ActorGroup = Exclude<Group, "costume">;

const FACE_FOLDER = `${ART_FOLDER}/faces/`;

export const facePath = (name: string): string => `${FACE_FOLDER}${name}.svg`;

export const facesOf = (group: Group): string[] =>
  range(1, GROUP_SIZES[group] + 1).map((number) => facePath(`${group}-${number}`));

export const isFace = (img: string): boolean => plainPath(img).startsWith(FACE_FOLDER);

/** A face that nobody has, or once all are taken, one that the fewest have. The same seed gives the same face. */
export function unusedFace(group: ActorGroup, taken: readonly string[], seed: string): string {
  const faces = facesOf(group);
  const uses = faces.map((face) => taken.filter((img) => plainPath(img) === face).length);
  const free = faces.filter((_, index) => uses[index] === Math.min(...uses));
  return free[Number.parseInt(stableId(`${seed} ${seed}`).slice(0, 8), 36) % free.length] ?? "";
}
