import { withForwardsLimited } from "../../engine/effects/forwards.ts";
import { UNSAVED, type Identity } from "../../engine/identity.ts";
import type { GameId } from "../../engine/schema/constants.ts";
import type { ContentType } from "../../engine/schema/content.ts";
import type { Move } from "../../engine/schema/move.ts";
import { gameNamed } from "../../games/definitions.ts";
import { blankItem, blankOf } from "./blanks.ts";
import { check, type Checked } from "./check.ts";
import { choicesIn, gameOf } from "./games.ts";
import { askedOf, questionsFor, withQuestion, type AskedOf, type Bonds } from "./questions.ts";
import { SHAPES, type FieldPath, type Fields, type FieldValue } from "./shape.ts";
import { firstFree, identitiesOf, reslug, slugIn, withSlugs } from "./slugs.ts";
import {
  contentsOf,
  contentTypeAt,
  isReference,
  nodesOf,
  rootOf,
  setAt,
  textAt,
  trailTo,
  updateAt,
  type ContentData,
  type FieldNode,
} from "./tree.ts";
import { movesBySlug } from "./usable.ts";

/** Content while it is being written. Every edit gives a new draft, so Undo keeps the old ones. */
export interface Draft extends ContentData {
  readonly game: GameId;
  /** What it held when it was last saved. */
  readonly saved: readonly Identity[];
  /** Moves that it named before this edit. They may live in a pack that this user cannot see. */
  readonly named: readonly string[];
  /** Also for relationships that have been deleted, which may be pasted back. */
  readonly asked: AskedOf;
}

function draftOf({ type, data }: ContentData, saved: readonly Identity[]): Draft {
  const own = contentsOf({ type, data }).map(slugIn);
  const named = nodesOf(rootOf({ type, data }))
    .filter(isReference)
    .map(({ value }) => value as string)
    .filter((slug) => !own.includes(slug));
  return { type, data, saved, named, asked: new Map(), game: gameOf(data).id };
}

export const newDraft = (type: ContentType, game: GameId, img: string): Draft =>
  draftOf({ type, data: { ...blankOf(SHAPES[type], game), slug: UNSAVED, img } }, []);

export const draftToEdit = (content: ContentData): Draft => draftOf(content, identitiesOf([content]));

export function draftOfCopy(content: ContentData, name: string): Draft {
  const { type, data } = reslug(content, { ...content, path: [] }, UNSAVED);
  const isDirectors = choicesIn(gameOf(data).id, "category", [textAt(data, "category")]).length === 0;
  const fresh = {
    ...("redirects" in data && { redirects: [] }),
    // The Director's lists take no additions, so a copy of one of their moves becomes one that a star can have.
    ...(isDirectors && { category: "special", offeredOn: "none" }),
  };
  return draftOf({ type, data: { ...data, ...fresh, name } }, []);
}

export function nodeAt(draft: ContentData, path: FieldPath): FieldNode {
  const node = trailTo(rootOf(draft), path)[path.length];
  if (!node) throw new Error(`The draft has no ${path.join(".")}`);
  return node;
}

/** The innermost move, piece of gear, villain, playbook or Script around a path. */
export const contentAround = (draft: ContentData, path: FieldPath): FieldNode =>
  trailTo(rootOf(draft), path).findLast((node) => contentTypeAt(node)) ?? rootOf(draft);

export const bondsIn = ({ data }: ContentData): Bonds => ({
  relationships: (data["relationships"] ?? []) as string[],
  bondQuestions: (data["bondQuestions"] ?? []) as string[],
});

/** Each relationship has a field for its question, whether or not one is stored. */
const isQuestion = (path: FieldPath): boolean => path[0] === "bondQuestions" && path.length === 2;

export const hasField = (draft: Draft, path: FieldPath): boolean =>
  trailTo(rootOf(draft), path)[path.length] !== undefined ||
  (isQuestion(path) && Number(path[1]) < bondsIn(draft).relationships.length);

function enterRelationships(draft: Draft, relationships: readonly string[]): Draft {
  const asked = askedOf(bondsIn(draft), draft.asked);
  const bondQuestions = questionsFor(relationships, bondsIn(draft), asked);
  return { ...draft, asked, data: { ...draft.data, relationships, bondQuestions } };
}

/** Takes what a control holds. A list of lines is typed as one text. */
export function enter(draft: Draft, path: FieldPath, typed: FieldValue): Draft {
  if (isQuestion(path)) {
    const bondQuestions = withQuestion(bondsIn(draft), Number(path[1]), typed as string);
    return { ...draft, data: { ...draft.data, bondQuestions } };
  }
  const { shape } = nodeAt(draft, path);
  const value =
    shape.type === "list" && typeof typed === "string"
      ? typed.split("\n").filter((line) => line.trim())
      : typed;
  if (path.join() === "relationships") return enterRelationships(draft, value as string[]);
  return { ...draft, data: withForwardsLimited(setAt(draft.data, path, value), gameNamed(draft.game)) };
}

const changeList = (draft: Draft, path: FieldPath, change: (items: FieldValue[]) => FieldValue[]): Draft => ({
  ...draft,
  data: updateAt(draft.data, path, (items) => change(items as FieldValue[])),
});

export const append = (draft: Draft, path: FieldPath, item: FieldValue): Draft =>
  changeList(draft, path, (items) => [...items, item]);

export const remove = (draft: Draft, path: FieldPath): Draft =>
  changeList(draft, path.slice(0, -1), (items) => items.toSpliced(Number(path.at(-1)), 1));

export function shift(draft: Draft, path: FieldPath, by: number): Draft {
  const from = Number(path.at(-1));
  return changeList(draft, path.slice(0, -1), (items) =>
    items.toSpliced(from, 1).toSpliced(Math.max(0, from + by), 0, ...items.slice(from, from + 1)),
  );
}

/** Adds a blank item to a list, with whatever id it needs. `kind` is for an effect. */
export function add(draft: Draft, path: FieldPath, kind = "", img = ""): Draft {
  const item = blankItem(nodeAt(draft, path).shape, draft.game, kind);
  const around = contentAround(draft, path);
  const ids = (((around.value as Fields)["lists"] ?? []) as Fields[]).map((list) => textAt(list, "id"));
  if ("slug" in item) {
    const mentioned = nodesOf(rootOf(draft)).flatMap(({ value }) => (typeof value === "string" ? value : []));
    const slug = firstFree((count) => `${UNSAVED}${count}`, mentioned);
    return append(draft, path, {
      ...item,
      slug,
      ...("img" in item && { img }),
      ...("category" in item && { category: draft.type }),
    });
  }
  if ("id" in item) return append(draft, path, { ...item, id: firstFree((count) => `list-${count}`, ids) });
  if (!("list" in item)) return append(draft, path, item);
  // A choice needs a list, so the first one brings its own.
  const list = ids.at(-1);
  return list ? append(draft, path, { ...item, list }) : add(add(draft, [...around.path, "lists"]), path);
}

export const borrow = (draft: Draft, path: FieldPath, { data }: ContentData): Draft =>
  append(draft, path, data);

/** The content to save, or why it cannot be. `others` is all that the table has besides. */
export function finish(draft: Draft, others: readonly ContentData[]): Checked {
  // What a rename does to a saved document's own slug depends on where it is kept, so its model decides that.
  const saved = draft.saved.map((each, index) =>
    index === 0 ? { ...each, name: textAt(draft.data, "name") } : each,
  );
  const { type, data } = withSlugs(draft, { others: identitiesOf(others), saved });
  const unseen = draft.named.map((slug) => [slug, null] as const);
  return check(type, data, new Map<string, Move | null>([...unseen, ...movesBySlug(others)]));
}
