// What makes one move, piece of gear, villain, kit, playbook or Script the same as another: its slug.
//
// A slug is made from the name once, and stored. Rewording, renaming and reordering keep it, and so does
// every copy that is given, cast or imported. There is one exception, because two things with different names
// are different: a copy that is renamed while its source is still around gets a slug of its own.
//
// For example, a Director imports The Cop Movie and rewords Supercop. It is still `supercop`. Then they rename
// it Megacop. It becomes `megacop`, and the Script notes `{ from: "supercop", to: "megacop" }`, so that a star
// who had chosen it from this Script still finds it.

import { isPlainObject, mapValues } from "es-toolkit";
import type { Content, ContentType, Redirect } from "./schema/content.ts";
import { LIMITS, slugOf } from "./schema/primitives.ts";

export interface Identity {
  readonly type: ContentType | "kit";
  readonly name: string;
  readonly slug: string;
}

type Named = Pick<Identity, "name" | "slug">;

/** Begins the placeholder slug of something that has never been saved. No real slug can. */
export const UNSAVED = "~";

/** Leaves room for a number after a name or a slug. */
export const STEM_LENGTH = LIMITS.line - 10;

/** The fields of a Script, a playbook or a kit that list other content. */
const LISTED: Readonly<Record<string, Identity["type"]>> = {
  moves: "move",
  commonGear: "gear",
  gear: "gear",
  villains: "villain",
  kits: "kit",
};

/** The fields of an effect or a rider that name moves by slug. */
export const MOVE_FIELDS: ReadonlySet<string> = new Set(["move", "moves", "except"]);

const comparable = (name: string): string => name.normalize("NFC").trim().toLowerCase();

export const isSameName = (a: string, b: string): boolean => comparable(a) === comparable(b);

/** What a stored choice means now, among the moves or villains of one Script or playbook. */
export function findChosen<T extends Named>(
  offered: readonly T[],
  slug: string,
  redirects: readonly Redirect[] = [],
): T | undefined {
  return (
    offered.find((each) => each.slug === slug) ??
    offered.find((each) => redirects.some(({ from, to }) => from === slug && to === each.slug))
  );
}

/** What a macro means by a slug or a name. */
export const findNamed = <T extends Named>(offered: readonly T[], words: string): T | undefined =>
  offered.find(({ slug }) => slug === words) ??
  offered.find(({ name }) => isSameName(name, words)) ??
  offered.find(({ slug }) => slug === slugOf(words));

/** The name as a slug, numbered if that is taken. */
export function freeSlug({ type, name }: Omit<Identity, "slug">, taken: ReadonlySet<string>): string {
  const words = slugOf(slugOf(name).slice(0, STEM_LENGTH));
  // A bare number chooses a kit by its place.
  const stem = type === "kit" && /^\d+$/.test(words) ? `kit-${words}` : words || type;
  let slug = stem;
  for (let count = 2; taken.has(slug); count += 1) slug = `${stem}-${count}`;
  return slug;
}

/** Gives each kit of a Script that has no slug one from its name, so every copy of the Script arrives at the same. */
export function withKitSlugs(script: Readonly<Record<string, unknown>>): typeof script {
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

/** A copy in which `change` has been applied to the content itself, and then to all that it lists. */
function mapContent<C extends Named>(
  type: Identity["type"],
  content: C,
  change: (old: Identity) => string,
): C {
  const slug = change({ type, name: content.name, slug: content.slug });
  if (type !== "script" && type !== "playbook" && type !== "kit") return { ...content, slug };
  const lists = Object.entries(content).flatMap(([key, items]: [string, unknown]) => {
    const itemType = LISTED[key];
    return itemType ? [[key, (items as Named[]).map((item) => mapContent(itemType, item, change))]] : [];
  });
  return { ...content, slug, ...Object.fromEntries(lists) };
}

/** The content itself, then the moves, gear, kits and villains inside it. */
export function identitiesIn(type: ContentType, content: Named): Identity[] {
  const found: Identity[] = [];
  mapContent(type, content, (identity) => {
    found.push(identity);
    return identity.slug;
  });
  return found;
}

/** Points each effect and rider that names one of these moves at its new slug. */
function withMentions(value: unknown, changed: ReadonlyMap<string, string>, isMention = false): unknown {
  if (Array.isArray(value)) return value.map((item) => withMentions(item, changed, isMention));
  if (!isPlainObject(value)) return (isMention && changed.get(String(value))) || value;
  // A villain's `moves` are only lines of text.
  const namesMoves = !("impulse" in value);
  return mapValues(value, (inner, key) =>
    withMentions(inner, changed, namesMoves && MOVE_FIELDS.has(String(key))),
  );
}

export interface SlugContext {
  /** All other content that the table has. */
  readonly others: readonly Identity[];
  /** What this content held when it was last saved. Nothing, if it is new. */
  readonly saved: readonly Identity[];
}

const isUnsaved = (slug: string): boolean => slug === "" || slug.startsWith(UNSAVED);

const sharesSlug = (a: Identity, b: Identity): boolean => a.type === b.type && a.slug === b.slug;

export const isAmong = (identity: Identity, all: readonly Identity[]): boolean =>
  all.some((each) => sharesSlug(each, identity) && isSameName(each.name, identity.name));

/** Gives a slug to all that is new, and to each renamed copy. Doing it again changes nothing. */
export function assignSlugs<T extends ContentType>(
  type: T,
  content: Content<T>,
  { others, saved }: SlugContext,
): Content<T> {
  const own = identitiesIn(type, content);
  // Kits are told apart only within their Script.
  const outside = others.filter((other) => other.type !== "kit");
  const settled = own.filter((identity) => isAmong(identity, saved));
  const changes: (Identity & { readonly from: string })[] = [];

  const assigned = mapContent(type, content, (identity) => {
    if (isAmong(identity, saved)) return identity.slug;
    const isRival = (other: Identity): boolean =>
      sharesSlug(other, identity) && !isSameName(other.name, identity.name);
    const keepsSlug = !isUnsaved(identity.slug) && !outside.some(isRival) && !settled.some(isRival);
    if (keepsSlug) {
      settled.push(identity);
      return identity.slug;
    }
    const taken = [...outside, ...saved, ...own, ...changes].filter((each) => each.type === identity.type);
    const slug = freeSlug(identity, new Set(taken.map((each) => each.slug)));
    changes.push({ ...identity, slug, from: identity.slug });
    return slug;
  });

  // If something else in here keeps the old slug, whatever names that slug means it.
  const moved = changes.filter(
    (change) => change.from && !settled.some((each) => sharesSlug(each, { ...change, slug: change.from })),
  );
  const movedMoves = moved.filter((change) => change.type === "move");
  const linked = withMentions(
    assigned,
    new Map(movedMoves.map(({ from, slug }) => [from, slug])),
  ) as Content<T>;
  if (!("redirects" in linked)) return linked;
  const chosen = moved.filter(
    (change) =>
      (change.type === "move" || change.type === "villain") &&
      saved.some((each) => sharesSlug(each, { ...change, slug: change.from })),
  );
  const redirects = [
    ...linked.redirects.map(({ from, to }) => ({
      from,
      to: chosen.find((change) => change.from === to)?.slug ?? to,
    })),
    ...chosen.map(({ from, slug }) => ({ from, to: slug })),
  ];
  return { ...linked, redirects: redirects.slice(-LIMITS.list) };
}
