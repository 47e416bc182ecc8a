import type { ContentType } from "../../../src/engine/schema/content.ts";
import { moveSlugsOf } from "../../../src/workshop/rules/draft.ts";
import type { Shelved } from "../../../src/workshop/rules/import-plan.ts";
import type { Draft } from "../../../src/workshop/rules/shape.ts";
import { ALL_MOVES, library } from "../harness/stock.ts";

const shelve = (type: ContentType, drafts: readonly Draft[]): Shelved[] =>
  drafts.map((draft) => ({ type, draft, uuid: `${type} ${draft["slug"] as string}`, home: "stock" }));

/** Every entry of the system's packs. */
export const STOCK = [
  ...shelve("move", ALL_MOVES),
  ...shelve("gear", library.gear),
  ...shelve("villain", [...library.mooks, ...library.scripts.flatMap(({ villains }) => villains)]),
  ...shelve("playbook", library.playbooks),
  ...shelve("script", library.scripts),
];

export const STOCK_MOVES = new Set(moveSlugsOf(STOCK));

export function stock(type: ContentType, slug: string): Shelved {
  const entry = STOCK.find(({ uuid }) => uuid === `${type} ${slug}`);
  if (!entry) throw new Error(`There is no ${type} ${slug}`);
  return entry;
}
