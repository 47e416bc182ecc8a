import { isEqual, partition } from "es-toolkit";
import { freeSlug, isSameName, STEM_LENGTH } from "../../engine/identity.ts";
import type { ContentType } from "../../engine/schema/content.ts";
import { slugOf } from "../../engine/schema/primitives.ts";
import { identitiesOf, isSameEntry, reslug, slugIn, withSlugs } from "./slugs.ts";
import { entriesOf, setAt, textAt, type Entry } from "./tree.ts";

/** An entry that the table already has. `stock` is the system's own, and `pack` is anyone else's pack. */
export interface Shelved extends Entry {
  readonly uuid: string;
  readonly home: "stock" | "pack" | "world";
}

/** A file on this server. Anything else would have every player's browser call a stranger. */
const isLocalPicture = (img: string): boolean =>
  /^(?!\/\/)[^:\\\p{Cc}]+\.(svg|png|webp|jpe?g|gif|avif)$/iu.test(img);

/** Gives the usual picture to whatever has none that we would load, and names those that lost one. */
export function withLocalPictures(
  whole: Entry,
  usual: (type: ContentType) => string,
): { entry: Entry; dropped: string[] } {
  const lacking = entriesOf(whole).filter(({ draft }) => !isLocalPicture(textAt(draft, "img")));
  const draft = lacking.reduce(
    (all, { type, path }) => setAt(all, [...path, "img"], usual(type)),
    whole.draft,
  );
  return {
    entry: { type: whole.type, draft },
    dropped: lacking.filter((each) => textAt(each.draft, "img")).map((each) => textAt(each.draft, "name")),
  };
}

function numbered(entry: Entry, count: number): Entry {
  if (count === 1) return entry;
  const slug = slugOf(`${slugIn(entry).slice(0, STEM_LENGTH)} ${count}`);
  const { type, draft } = reslug(entry, { ...entry, path: [] }, slug);
  return { type, draft: { ...draft, name: `${textAt(draft, "name").slice(0, STEM_LENGTH)} (${count})` } };
}

/** “Kick!” and “Kick?” both give the slug `kick`, yet neither is a renamed copy of the other. */
function apartFromLookAlikes(incoming: Entry, shelf: readonly Shelved[]): Entry {
  const name = textAt(incoming.draft, "name");
  const lookAlikes = shelf.filter(({ type, draft }) => {
    const other = textAt(draft, "name");
    return type === incoming.type && slugOf(other) === slugOf(name) && !isSameName(other, name);
  });
  if (!lookAlikes.some((other) => isSameEntry(other, incoming))) return incoming;
  const slug = freeSlug({ type: incoming.type, name }, new Set(lookAlikes.map(slugIn)));
  return reslug(incoming, { ...incoming, path: [] }, slug);
}

export type Arrival =
  | { readonly verdict: "same"; readonly entry: Entry; readonly rival: Shelved }
  /** `entry` takes no one's slug. `replacement` is the same content under the rival's. */
  | {
      readonly verdict: "differs";
      readonly entry: Entry;
      readonly rival: Shelved;
      readonly replacement: Entry;
    }
  | { readonly verdict: "new" | "beside"; readonly entry: Entry };

/** What importing would do. Copies are numbered in a fixed way, so a second import finds the first. */
export function arrivalOf(incoming: Entry, shelf: readonly Shelved[]): Arrival {
  const own = apartFromLookAlikes(incoming, shelf);
  let clash: { rival: Shelved; replacement: Entry } | undefined;
  for (let count = 1; ; count += 1) {
    const copy = numbered(own, count);
    const [holders, others] = partition(shelf, (other) => isSameEntry(other, copy));
    const entry = withSlugs(copy, { others: identitiesOf(others), saved: identitiesOf([copy]).slice(0, 1) });
    if (holders.length === 0)
      return clash
        ? { verdict: "differs", entry, ...clash }
        : { verdict: count > 1 ? "beside" : "new", entry };
    const twin = holders.find(({ home, draft }) => home !== "stock" && isEqual(draft, entry.draft));
    if (twin) return { verdict: "same", entry, rival: twin };
    // A villain who was cast from one of our Scripts has our slug, and is not an earlier import.
    const rival = holders.find(({ home }) => home === "world");
    if (rival && holders.every(({ home }) => home !== "stock")) clash ??= { rival, replacement: entry };
  }
}
