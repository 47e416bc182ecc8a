import { upperFirst } from "es-toolkit";
import type { ContentType } from "../../engine/schema/content.ts";
import { localize } from "../../foundry/text.ts";
import { textAt, type ContentData, type FieldNode } from "../rules/tree.ts";
import { choiceKeys } from "./labels.ts";

/** The words of the first of these keys that exists, or "". */
export function firstOf(keys: readonly string[]): string {
  const key = keys.find((each) => game.i18n.has(each));
  if (!key) return "";
  // A hint may show a slot such as {villain} for the user to type, so each slot stands for itself.
  const slots = game.i18n.localize(key).match(/\{\w+\}/g) ?? [];
  return localize(key, Object.fromEntries(slots.map((slot) => [slot.slice(1, -1), slot])));
}

export const choiceName = (key: string, choice: string): string =>
  upperFirst(firstOf(choiceKeys(key, choice)) || choice);

export const typeName = (type: ContentType): string =>
  localize(`TYPES.${type === "villain" ? "Actor" : "Item"}.${type}`);

export const nameOf = ({ type, data }: ContentData): string =>
  textAt(data, "name").trim() || localize(`AMW.Workshop.Unnamed.${type}`);

/** What one item of a list is called: “Option 2”, or an effect's kind. */
export function itemName({ shape, value, path }: FieldNode): string {
  const kind = textAt(value, "kind");
  if (kind) return choiceName("kind", kind);
  const key = shape.type === "group" && !shape.content ? shape.name : "any";
  return localize(`AMW.Workshop.Item.${key}`, { number: Number(path.at(-1)) + 1 });
}
