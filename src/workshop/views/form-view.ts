// Works out the form for a draft. No form is written by hand: each field's shape decides its control, so a new
// field in a schema appears here by itself. For example, gear's `harm` is a number from 0 to 20, and becomes
// `{ type: "number", number: { value: 2, min: 0, max: 20 }, label: "Harm", path: '["harm"]' }`.

import { isEqual, range } from "es-toolkit";
import type { Effect } from "../../engine/schema/effect.ts";
import { mostIn } from "../../engine/schema/field-faults.ts";
import { LIMITS } from "../../engine/schema/primitives.ts";
import { localize } from "../../foundry/text.ts";
import { describe } from "../../ui/views/effects.ts";
import { choices, type SelectOption } from "../../ui/windows/controls.ts";
import { bondsIn, contentAround, nodeAt, type Draft } from "../rules/draft.ts";
import { choicesIn } from "../rules/games.ts";
import { layOut } from "../rules/layout.ts";
import type { Problem } from "../rules/problems.ts";
import type { Fields, GroupShape, Shape } from "../rules/shape.ts";
import { childrenOf, keyOf, textAt, type ContentData, type FieldNode } from "../rules/tree.ts";
import type { Catalog, SelectGroup } from "./catalog.ts";
import type { ControlView, FieldView, GroupView, ItemView } from "./form-types.ts";
import { hintKeys, labelKeys } from "./labels.ts";
import { problemText } from "./problems-view.ts";
import { choiceName, firstOf, itemName, nameOf } from "./wording.ts";

export interface FormContext {
  /** The window's, so that the ids of two forms differ. */
  readonly id: string;
  readonly draft: Draft;
  /** The draft with names in place of slugs, for the summaries of its effects. */
  readonly readable: ContentData;
  readonly catalog: Catalog;
  readonly problems: readonly Problem[];
  readonly choosingPicture: boolean;
}

/** A box keeps its height as it fills, so that nothing below it moves just before a click. */
const ROWS = { prose: 3, lines: 6 };

const ungrouped = (options: readonly SelectOption[]): SelectGroup[] => [{ label: "", options }];

const named = (key: string, values: readonly string[]): SelectOption[] =>
  values.map((value) => ({ value, label: choiceName(key, value) }));

/** All that can be chosen for this field, or for each item of it. */
function offered(
  shape: Shape,
  node: FieldNode,
  group: string,
  { draft, catalog }: FormContext,
): SelectGroup[] {
  const key = keyOf(node);
  if (shape.type === "choice") return ungrouped(named(key, choicesIn(draft.game, key, shape.choices)));
  if (shape.type === "text" && shape.role === "list") {
    const lists = (contentAround(draft, node.path).value as Fields)["lists"] as Fields[];
    return ungrouped(
      lists.map((list, index) => ({
        value: textAt(list, "id"),
        label: textAt(list, "label") || localize("AMW.Workshop.Item.lists", { number: index + 1 }),
      })),
    );
  }
  const moves = catalog.movesToName(draft, group === "effect.hold");
  const none = {
    value: "",
    label: localize(group === "effect.hold" ? "AMW.Workshop.thisMove" : "AMW.Workshop.noMove"),
  };
  return node.shape.type === "list" ? moves : [...ungrouped([none]), ...moves];
}

function valueName(node: FieldNode, { draft, catalog }: FormContext): string {
  const value = node.value as string;
  if (node.shape.type !== "text") return choiceName(keyOf(node), value);
  return node.shape.role === "list" ? localize("AMW.Workshop.removedList") : catalog.moveName(value, draft);
}

/** A value that is no longer on offer stays, so that opening a form changes nothing. */
function selectView(node: FieldNode, group: string, form: FormContext): ControlView {
  const value = node.value as string;
  const groups = offered(node.shape, node, group, form);
  const isOffered = groups.some(({ options }) => options.some((option) => option.value === value));
  const kept = isOffered ? [] : ungrouped([{ value, label: valueName(node, form) }]);
  return { select: [...kept, ...groups].map((each) => ({ ...each, options: choices(each.options, value) })) };
}

function itemView(item: FieldNode, name: string, count: number): ItemView {
  const index = Number(item.path.at(-1));
  return {
    path: JSON.stringify(item.path),
    name,
    canMove: count > 1,
    isFirst: index === 0,
    isLast: index === count - 1,
  };
}

/** A field for each relationship, under its words, so that no question can slip onto another. */
function questionsView({ id, draft, problems }: FormContext): ControlView {
  const { relationships, bondQuestions } = bondsIn(draft);
  const fields = range(Math.max(relationships.length, bondQuestions.length)).map((place): FieldView => {
    const path = ["bondQuestions", place];
    const problem = problems.find((each) => isEqual(each.path, path));
    return {
      line: { value: bondQuestions[place] ?? "", max: LIMITS.line },
      id: [id, ...path].join("-"),
      path: JSON.stringify(path),
      type: "line",
      label: relationships[place] ?? localize("AMW.Workshop.spareQuestion"),
      hint: "",
      problem: problem && problemText(problem),
    };
  });
  return { group: { fields, sections: [] } };
}

function listView(node: FieldNode, item: Shape, group: string, form: FormContext): ControlView {
  const { draft, catalog } = form;
  const items = childrenOf(node);
  const isFull = items.length >= mostIn(keyOf(node));
  if (keyOf(node) === "bondQuestions") return questionsView(form);
  if (item.type === "text" && item.role === "line") {
    const lines = node.value as string[];
    return { area: { text: lines.join("\n"), rows: ROWS.lines } };
  }
  if (item.type === "text" || item.type === "choice") {
    const adding = offered(item, node, group, form).map(({ label, options }) => ({
      label,
      options: options.filter(({ value }) => !(node.value as string[]).includes(value)),
    }));
    return {
      chips: { isFull, adding, items: items.map((chip) => itemView(chip, valueName(chip, form), 1)) },
    };
  }
  if (item.type === "group" && item.content) {
    const type = item.content;
    const rows = items.map((row) => ({
      ...itemView(row, nameOf({ type, data: row.value as Fields }), items.length),
      img: textAt(row.value, "img"),
      text: textAt(row.value, "text"),
    }));
    return {
      contents: {
        isFull,
        rows,
        add: localize(`AMW.Workshop.Add.${type}`),
        existing: catalog.toBorrow(type, draft),
      },
    };
  }
  const blocks = items.map((block) => ({
    ...itemView(block, itemName(block), items.length),
    summary:
      item.type === "variant" &&
      describe(nodeAt(form.readable, block.path).value as Effect, { isTrait: keyOf(node) === "traits" }),
    group: groupView(block, form),
  }));
  const adding =
    item.type === "variant"
      ? {
          kinds: named("kind", choicesIn(draft.game, "kind", Object.keys(item.kinds))),
          add: localize("AMW.Workshop.Add.effect"),
        }
      : { add: localize(`AMW.Workshop.Add.${keyOf(node)}`) };
  return { blocks: { isFull, items: blocks, ...adding } };
}

function pictureView(img: string, { catalog, choosingPicture }: FormContext): ControlView {
  const label = (path: string): string => path.replace(/^.*\/|\.\w+$/g, "").replaceAll("-", " ");
  const icons =
    choosingPicture && catalog.pictures.map((src) => ({ src, label: label(src), chosen: src === img }));
  return { picture: { img, icons, isOpen: choosingPicture } };
}

function controlView(node: FieldNode, group: string, form: FormContext): ControlView {
  const { shape, value } = node;
  switch (shape.type) {
    case "text":
      if (shape.role === "picture") return pictureView(value as string, form);
      if (shape.role === "prose")
        return { area: { text: value as string, rows: ROWS.prose, max: shape.max } };
      return shape.role === "line"
        ? { line: { value: value as string, max: shape.max } }
        : selectView(node, group, form);
    case "number":
      return { number: { value: Number(value), min: shape.min, max: shape.max } };
    case "flag":
      return { flag: { value: Boolean(value) } };
    case "choice":
      return selectView(node, group, form);
    case "list":
      return listView(node, shape.item, group, form);
    default:
      return { group: groupView(node, form) };
  }
}

function fieldView(node: FieldNode, group: string, form: FormContext): FieldView {
  const control = controlView(node, group, form);
  const problem = form.problems.find(({ path }) => isEqual(path, node.path));
  return {
    ...control,
    id: [form.id, ...node.path].join("-"),
    path: JSON.stringify(node.path),
    type: Object.keys(control)[0],
    label: firstOf(labelKeys(group, keyOf(node))),
    hint: firstOf(hintKeys(group, keyOf(node))),
    problem: problem && problemText(problem),
  };
}

/** The controls for one piece of content, or for any part of it. */
export function groupView(node: FieldNode, form: FormContext): GroupView {
  const { name } = node.shape as GroupShape;
  const { main, sections } = layOut(node, form.draft);
  return {
    fields: main.map((field) => fieldView(field, name, form)),
    sections: sections.map(({ id, fields, open }) => {
      const views = fields.map((field) => fieldView(field, name, form));
      const only = fields.every((field) => keyOf(field) === id) ? views[0] : undefined;
      return {
        key: JSON.stringify([...node.path, id]),
        open,
        label: only?.label ?? localize(`AMW.Workshop.Section.${id}`),
        fields: only ? [{ ...only, isTitled: true }] : views,
      };
    }),
  };
}
