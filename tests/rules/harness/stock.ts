import path from "node:path";
import type { Gear, Script } from "../../../src/engine/schema/content.ts";
import type { Move } from "../../../src/engine/schema/move.ts";
import { readLibrary } from "../../../tools/packs/library.ts";
import { ROOT } from "../../../tools/packs/project.ts";

export const library = readLibrary(path.join(ROOT, "packs"));

export const ALL_MOVES: readonly Move[] = [
  ...library.basicMoves,
  ...library.directorMoves,
  ...library.assistantMoves,
  ...library.realThingMoves,
  ...[...library.playbooks, ...library.scripts].flatMap(({ moves }) => moves),
];

function bySlug<T extends { slug: string }>(entries: readonly T[], slug: string): T {
  const found = entries.find((entry) => entry.slug === slug);
  if (!found) throw new Error(`The packs have no "${slug}"`);
  return found;
}

export const stockMove = (slug: string): Move => bySlug(ALL_MOVES, slug);
export const stockGear = (slug: string): Gear => bySlug(library.gear, slug);
export const stockScript = (slug: string): Script => bySlug(library.scripts, slug);
