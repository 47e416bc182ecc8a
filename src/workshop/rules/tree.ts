// Walks content beside its shape. A node is one value with its shape and its path: in a Script,
// `["moves", 0, "name"]` is the name of the first move.

import { mapValues } from "es-toolkit";
import type { ContentType } from "../../engine/schema/content.ts";
import { resolved, SHAPES, type FieldPath, type Fields, type FieldValue, type Shape } from "./shape.ts";

export interface FieldNode {
  readonly shape: Shape;
  readonly value: FieldValue;
  readonly path: FieldPath;
}

export interface ContentData {
  readonly type: ContentType;
  readonly data: Fields;
}

export const rootOf = ({ type, data }: ContentData): FieldNode => ({
  shape: SHAPES[type],
  value: data,
  path: [],
});

/** The name of the field, or of the list that the item is in. */
export const keyOf = ({ path }: FieldNode): string => path.findLast((step) => typeof step === "string") ?? "";

export const textAt = (value: FieldValue | undefined, key: string): string =>
  ((value as Fields | undefined)?.[key] ?? "") as string;

export function childrenOf({ shape, value, path }: FieldNode): FieldNode[] {
  const child = (inner: Shape, held: FieldValue, key: string | number): FieldNode => ({
    shape: resolved(inner, held),
    value: held,
    path: [...path, key],
  });
  if (shape.type === "list")
    return (value as FieldValue[]).map((item, index) => child(shape.item, item, index));
  if (shape.type !== "group") return [];
  return Object.entries(shape.fields).map(([key, field]) => child(field, (value as Fields)[key] ?? "", key));
}

export const nodesOf = (node: FieldNode): FieldNode[] => [node, ...childrenOf(node).flatMap(nodesOf)];

/** The nodes from the root down to the path, as far as they exist. */
export function trailTo(node: FieldNode, [key, ...rest]: FieldPath): FieldNode[] {
  const next = key === undefined ? undefined : childrenOf(node).find(({ path }) => path.at(-1) === key);
  return [node, ...(next ? trailTo(next, rest) : [])];
}

export const contentTypeAt = ({ shape }: FieldNode): ContentType | undefined =>
  shape.type === "group" ? shape.content : undefined;

/** The content itself, then the moves, gear and villains inside it. */
export const contentsOf = (content: ContentData): (ContentData & { readonly path: FieldPath })[] =>
  nodesOf(rootOf(content)).flatMap((node) => {
    const type = contentTypeAt(node);
    return type ? [{ type, data: node.value as Fields, path: node.path }] : [];
  });

export const isReference = ({ shape, value }: FieldNode): boolean =>
  shape.type === "text" && shape.role === "move" && value !== "";

export function updateAt<T extends FieldValue>(
  root: T,
  [key, ...rest]: FieldPath,
  change: (old: FieldValue) => FieldValue,
): T {
  if (key === undefined) return change(root) as T;
  const inner = (value: FieldValue, at: string | number): FieldValue =>
    at === key ? updateAt(value, rest, change) : value;
  return (Array.isArray(root) ? root.map(inner) : mapValues(root as Fields, inner)) as FieldValue as T;
}

export const setAt = (data: Fields, path: FieldPath, value: FieldValue): Fields =>
  updateAt(data, path, () => value);
