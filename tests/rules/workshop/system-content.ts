import type { ContentType } from "../../../src/engine/schema/content.ts";
import type { LibraryContent } from "../../../src/workshop/rules/import-plan.ts";
import type { Fields } from "../../../src/workshop/rules/shape.ts";
import { movesBySlug } from "../../../src/workshop/rules/usable.ts";
import { ALL_MOVES, library } from "../harness/stock.ts";

const inSystemPacks = (type: ContentType, all: readonly Fields[]): LibraryContent[] =>
  all.map((data) => ({ type, data, uuid: `${type} ${data["slug"] as string}`, source: "system" }));

/** All the content of the system's packs. */
export const SYSTEM_CONTENT = [
  ...inSystemPacks("move", ALL_MOVES),
  ...inSystemPacks("gear", library.gear),
  ...inSystemPacks("villain", [...library.mooks, ...library.scripts.flatMap(({ villains }) => villains)]),
  ...inSystemPacks("playbook", library.playbooks),
  ...inSystemPacks("script", library.scripts),
];

export const SYSTEM_MOVES = movesBySlug(SYSTEM_CONTENT);

export function fromSystem(type: ContentType, slug: string): LibraryContent {
  const content = SYSTEM_CONTENT.find(({ uuid }) => uuid === `${type} ${slug}`);
  if (!content) throw new Error(`There is no ${type} ${slug}`);
  return content;
}
