import { clamp } from "es-toolkit";
import { UNSAVED, type Identity } from "../../engine/identity.ts";
import type { GameId } from "../../engine/schema/constants.ts";
import type { ContentType } from "../../engine/schema/content.ts";
import { gameNamed } from "../../games/definitions.ts";
import { blankItem, blankOf } from "./blanks.ts";
import { check, type Checked } from "./check.ts";
import { SHAPES, type Draft, type Path, type Value } from "./shape.ts";
import { firstFree, identitiesOf, reslug, slugIn, withSlugs } from "./slugs.ts";
import {
  entriesOf,
  entryTypeOf,
  isReference,
  nodesOf,
  rootOf,
  setAt,
  textAt,
  trailTo,
  updateAt,
  type Entry,
  type Node,
} from "./tree.ts";

/** One entry while it is being written. Every edit gives a new bench, so Undo keeps the old ones. */
export interface Bench extends Entry {
  readonly game: GameId;
  /** What it held when it was last saved. */
  readonly saved: readonly Identity[];
  /** Moves that it named before this edit. They may live in a pack that this user cannot see. */
  readonly named: readonly string[];
}

function benchOf({ type, draft }: Entry, saved: readonly Identity[]): Bench {
  const own = entriesOf({ type, draft }).map(slugIn);
  const named = nodesOf(rootOf({ type, draft }))
    .filter(isReference)
    .map(({ value }) => value as string)
    .filter((slug) => !own.includes(slug));
  return { type, draft, saved, named, game: gameNamed(textAt(draft, "game")).id };
}

export const newBench = (type: ContentType, game: GameId, img: string): Bench =>
  benchOf({ type, draft: { ...blankOf(SHAPES[type], game), slug: UNSAVED, img } }, []);

export const editBench = (entry: Entry): Bench => benchOf(entry, identitiesOf([entry]));

export function copyBench(entry: Entry, name: string): Bench {
  const { type, draft } = reslug(entry, { ...entry, path: [] }, UNSAVED);
  return benchOf({ type, draft: { ...draft, name, ...("redirects" in draft && { redirects: [] }) } }, []);
}

export function nodeAt(bench: Entry, path: Path): Node {
  const node = trailTo(rootOf(bench), path)[path.length];
  if (!node) throw new Error(`The draft has no ${path.join(".")}`);
  return node;
}

/** The innermost move, piece of gear, villain, playbook or Script around a path. */
export const entryAround = (bench: Entry, path: Path): Node =>
  trailTo(rootOf(bench), path).findLast((node) => entryTypeOf(node)) ?? rootOf(bench);

/** Takes what a control holds. A list of lines is typed as one text. */
export function enter(bench: Bench, path: Path, typed: Value): Bench {
  const { shape } = nodeAt(bench, path);
  const value =
    shape.type === "number"
      ? clamp(Math.round(Number(typed)) || 0, shape.min, shape.max)
      : shape.type === "list" && typeof typed === "string"
        ? typed.split("\n").filter((line) => line.trim())
        : typed;
  return { ...bench, draft: setAt(bench.draft, path, value) };
}

const changeList = (bench: Bench, path: Path, change: (items: Value[]) => Value[]): Bench => ({
  ...bench,
  draft: updateAt(bench.draft, path, (items) => change(items as Value[])),
});

export const append = (bench: Bench, path: Path, item: Value): Bench =>
  changeList(bench, path, (items) => [...items, item]);

export const remove = (bench: Bench, path: Path): Bench =>
  changeList(bench, path.slice(0, -1), (items) => items.toSpliced(Number(path.at(-1)), 1));

export function shift(bench: Bench, path: Path, by: number): Bench {
  const from = Number(path.at(-1));
  return changeList(bench, path.slice(0, -1), (items) =>
    items.toSpliced(from, 1).toSpliced(Math.max(0, from + by), 0, ...items.slice(from, from + 1)),
  );
}

/** Adds a blank item to a list, with whatever id it needs. `kind` is for an effect. */
export function add(bench: Bench, path: Path, kind = "", img = ""): Bench {
  const item = blankItem(nodeAt(bench, path).shape, bench.game, kind);
  const around = entryAround(bench, path);
  const ids = (((around.value as Draft)["lists"] ?? []) as Draft[]).map((list) => textAt(list, "id"));
  if ("slug" in item) {
    const mentioned = nodesOf(rootOf(bench)).flatMap(({ value }) => (typeof value === "string" ? value : []));
    const slug = firstFree((count) => `${UNSAVED}${count}`, mentioned);
    return append(bench, path, {
      ...item,
      slug,
      ...("img" in item && { img }),
      ...("category" in item && { category: bench.type }),
    });
  }
  if ("id" in item) return append(bench, path, { ...item, id: firstFree((count) => `list-${count}`, ids) });
  if (!("list" in item)) return append(bench, path, item);
  // A choice needs a list, so the first one brings its own.
  const list = ids.at(-1);
  return list ? append(bench, path, { ...item, list }) : add(add(bench, [...around.path, "lists"]), path);
}

export const borrow = (bench: Bench, path: Path, { draft }: Entry): Bench => append(bench, path, draft);

export const moveSlugsOf = (entries: readonly Entry[]): string[] =>
  entries.filter(({ type }) => type === "move").map(slugIn);

/** The content to save, or why it cannot be. `others` is all that the table has besides. */
export function finish(bench: Bench, others: readonly Entry[]): Checked {
  // What a rename does to a saved document's own slug depends on where it is kept, so its model decides that.
  const saved = bench.saved.map((each, index) =>
    index === 0 ? { ...each, name: textAt(bench.draft, "name") } : each,
  );
  const { type, draft } = withSlugs(bench, { others: identitiesOf(others), saved });
  return check(type, draft, new Set([...moveSlugsOf(others), ...bench.named]));
}
