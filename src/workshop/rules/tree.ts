import { mapValues } from "es-toolkit";
import type { ContentType } from "../../engine/schema/content.ts";
import { resolved, SHAPES, type Draft, type Path, type Shape, type Value } from "./shape.ts";

export interface Node {
  readonly shape: Shape;
  readonly value: Value;
  readonly path: Path;
}

export interface Entry {
  readonly type: ContentType;
  readonly draft: Draft;
}

export const rootOf = ({ type, draft }: Entry): Node => ({ shape: SHAPES[type], value: draft, path: [] });

export const textAt = (value: Value | undefined, key: string): string =>
  ((value as Draft | undefined)?.[key] ?? "") as string;

export function childrenOf({ shape, value, path }: Node): Node[] {
  const child = (inner: Shape, held: Value, key: string | number): Node => ({
    shape: resolved(inner, held),
    value: held,
    path: [...path, key],
  });
  if (shape.type === "list") return (value as Value[]).map((item, index) => child(shape.item, item, index));
  if (shape.type !== "group") return [];
  return Object.entries(shape.fields).map(([key, field]) => child(field, (value as Draft)[key] ?? "", key));
}

export const nodesOf = (node: Node): Node[] => [node, ...childrenOf(node).flatMap(nodesOf)];

/** The nodes from the root down to the path, as far as they exist. */
export function trailTo(node: Node, [key, ...rest]: Path): Node[] {
  const next = key === undefined ? undefined : childrenOf(node).find(({ path }) => path.at(-1) === key);
  return [node, ...(next ? trailTo(next, rest) : [])];
}

export const entryTypeOf = ({ shape }: Node): ContentType | undefined =>
  shape.type === "group" ? shape.entry : undefined;

/** The entry itself, then the moves, gear and villains inside it. */
export const entriesOf = (entry: Entry): (Entry & { readonly path: Path })[] =>
  nodesOf(rootOf(entry)).flatMap((node) => {
    const type = entryTypeOf(node);
    return type ? [{ type, draft: node.value as Draft, path: node.path }] : [];
  });

export const isReference = ({ shape, value }: Node): boolean =>
  shape.type === "text" && shape.role === "move" && value !== "";

export function updateAt<T extends Value>(root: T, [key, ...rest]: Path, change: (old: Value) => Value): T {
  if (key === undefined) return change(root) as T;
  const inner = (value: Value, at: string | number): Value =>
    at === key ? updateAt(value, rest, change) : value;
  return (Array.isArray(root) ? root.map(inner) : mapValues(root as Draft, inner)) as Value as T;
}

export const setAt = (draft: Draft, path: Path, value: Value): Draft => updateAt(draft, path, () => value);
