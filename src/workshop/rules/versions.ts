// A Script holds its own copy of each piece of gear, so one Harpoon can exist in several versions: the original in
// the sidebar, and older ones inside Scripts.

import { isEqual, omit } from "es-toolkit";
import type { ContentType } from "../../engine/schema/content.ts";
import { slugIn } from "./slugs.ts";
import { contentsOf, type ContentData } from "./tree.ts";

export interface Version extends ContentData {
  /** The Script or playbook that holds it. An original has none. */
  readonly holder?: ContentData;
}

/** All that this content holds, other than itself. */
export const copiesIn = (holder: ContentData): Version[] =>
  contentsOf(holder)
    .slice(1)
    .map(({ type, data }) => ({ type, data, holder }));

/** A move's category only says what holds it. */
const isSameVersion = (a: Version, b: Version): boolean =>
  isEqual(omit(a.data, ["category"]), omit(b.data, ["category"]));

/** Each version that differs, once, under an id. The first of a slug has that as its id, so give originals first. */
export function versionsOf(type: ContentType, all: readonly Version[]): Map<string, Version> {
  const found = new Map<string, Version>();
  for (const version of all.filter((each) => each.type === type)) {
    let id = slugIn(version);
    for (let other = found.get(id); other && !isSameVersion(other, version); other = found.get(id)) id += "+";
    if (!found.has(id)) found.set(id, version);
  }
  return found;
}
