import { isPlainObject } from "es-toolkit";
import { freeSlug } from "../identity.ts";
import type { Fields } from "./reshape.ts";

/**
 * Format 1 knew a Script's kits only by their places. Each gets a slug from its name, so every copy of a
 * Script arrives at the same ones. All other content had a slug already.
 */
export function withKitSlugs(script: Fields): Fields {
  const { kits } = script;
  if (!Array.isArray(kits)) return script;
  const taken = new Set(kits.filter(isPlainObject).map(({ slug }) => String(slug ?? "")));
  const withSlug = (kit: unknown): unknown => {
    if (!isPlainObject(kit) || kit["slug"] || typeof kit["name"] !== "string") return kit;
    const slug = freeSlug({ type: "kit", name: kit["name"] }, taken);
    taken.add(slug);
    return { ...kit, slug };
  };
  return { ...script, kits: kits.map(withSlug) };
}
