// Decides which fields a form shows, and in which section. A field is left out while it could change nothing:
// a move has no "On a 10+" until it has a way to roll, and gear has no harm until it is a weapon.

import { isEqual } from "es-toolkit";
import { TABLE_IDS } from "../../engine/schema/content.ts";
import { gameNamed } from "../../games/definitions.ts";
import { blankOf } from "./blanks.ts";
import { contentAround, type Draft } from "./draft.ts";
import { choicesIn } from "./games.ts";
import type { Fields, GroupShape } from "./shape.ts";
import { childrenOf, keyOf, textAt, type FieldNode } from "./tree.ts";

/** By group: the fields in plain view, then its sections. A field that is not named here goes under `more`. */
const LAYOUTS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  move: {
    main: "name img text",
    rolls: "rolls",
    strong: "strong",
    weak: "weak",
    miss: "miss",
    lists: "lists",
    traits: "traits",
    timing: "offeredOn oncePer",
    always: "always",
    hold: "hold",
    riders: "riders",
    taking: "category taking",
  },
  gear: { main: "name img text weapon harm range armor qualities", traits: "traits", hold: "hold" },
  villain: { main: "name img text impulse moves attack armor" },
  playbook: { main: "name img text primaryStat picks", statArrays: "statArrays", moves: "moves" },
  script: {
    main: "name img text skyline interior",
    moves: "moves",
    gear: "commonGear kits",
    relationships: "relationships bondQuestions",
    villains: "villains mooks",
    titles: "titleStarts titleEnds",
    tables: TABLE_IDS.join(" "),
  },
  outcome: { main: "text effects picks refund" },
  options: { main: "text effects oncePerMovie" },
  kits: { main: "name gear" },
};

/** An effect folds these fields away, under `limits`. */
const RARE_IN_EFFECTS = ["stats", "attacks", "against", "except", "ask", "dormant", "tied", "asForward"];

/** These sections are the book's own steps for writing a move, a playbook or a Script. */
const OPEN_AT_FIRST = ["strong", "weak", "miss", "statArrays", "moves", "gear", "relationships", "villains"];

/** The workshop fills these in. A move inside a Script or a playbook is filed by its owner. */
export const isAutomatic = (field: FieldNode): boolean =>
  keyOf(field) === "game" ||
  keyOf(field) === "redirects" ||
  (keyOf(field) === "category" && field.path.length > 1) ||
  (field.shape.type === "text" && field.shape.role === "slug");

const makesMovies = ({ game }: Draft): boolean => gameNamed(game).contentTypes.includes("script");

/** Whether a field could change anything, given its neighbours. */
function matters(field: FieldNode, group: Fields, draft: Draft): boolean {
  const { shape, path } = field;
  const key = keyOf(field);
  if (shape.type === "choice" && choicesIn(draft.game, key, shape.choices).length < 2) return false;
  switch (key) {
    case "strong":
    case "weak":
    case "miss":
      return (group["rolls"] as Fields[]).length > 0;
    case "missKind":
      return makesMovies(draft) && (group["rolls"] as Fields[]).length > 0;
    case "ideas":
    case "takesGear":
      return group["category"] === "director";
    case "amount":
      return !group["all"] && (group["from"] ?? "fixed") === "fixed";
    case "harm":
    case "range":
      return group["weapon"] !== "none";
    case "thisHit":
      return !path.includes("traits");
    case "lasts":
    case "once":
    case "tied":
      return !path.includes("traits") && !group["thisHit"];
    case "who":
      return group["counter"] !== "camaraderie";
    case "oncePerMovie":
      return path.includes("hold");
    case "refund":
      return textAt(contentAround(draft, path).value, "oncePer") !== "none";
    case "disputed":
      return gameNamed(draft.game).houseRules.includes("disputedPicksOnWeakHit") && path.includes("lists");
    case "taking":
      return makesMovies(draft);
    case "automatic":
      return draft.type !== "script";
    case "takers":
    case "leadMayTake":
    case "canBePermanent":
      return draft.type !== "playbook";
    default:
      return true;
  }
}

export interface Section {
  readonly id: string;
  readonly fields: readonly FieldNode[];
  readonly open: boolean;
}

/** A group's fields as the form shows them. One that holds a value is never hidden or folded away. */
export function layOut(node: FieldNode, draft: Draft): { main: FieldNode[]; sections: Section[] } {
  const shape = node.shape as GroupShape;
  const blank = blankOf(shape, draft.game);
  const isSet = (field: FieldNode): boolean => !isEqual(field.value, blank[keyOf(field)]);
  const shown = childrenOf(node)
    .filter((field) => !isAutomatic(field))
    .filter((field) => isSet(field) || matters(field, node.value as Fields, draft));

  const isEffect = shape.name.startsWith("effect.");
  const usual = Object.keys(shape.fields).filter((key) => !isEffect || !RARE_IN_EFFECTS.includes(key));
  const layout = Object.entries(LAYOUTS[shape.name] ?? { main: usual.join(" ") }).map(([id, keys]) => ({
    id,
    fields: keys.split(" ").flatMap((key) => shown.filter((field) => keyOf(field) === key)),
  }));
  const rest = shown.filter((field) => !layout.some(({ fields }) => fields.includes(field)));
  const [main, ...sections] = [...layout, { id: isEffect ? "limits" : "more", fields: rest }];
  return {
    main: main.fields,
    sections: sections
      .filter(({ fields }) => fields.length > 0)
      .map(({ id, fields }) => ({ id, fields, open: OPEN_AT_FIRST.includes(id) || fields.some(isSet) })),
  };
}
