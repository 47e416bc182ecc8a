// The lists of lines and veils, which casting and the Time out screen both draw.

import {
  boundariesOf,
  BOUNDARY_KINDS,
  LONGEST_BOUNDARY,
  removeBoundary,
  sendBoundary,
  type BoundaryKind,
} from "../../foundry/boundaries.ts";
import { localize } from "../../foundry/text.ts";
import { fieldNear, usingText } from "../windows/one-off-fields.ts";
import { dataOf, ignoreDoubleClick, type Action } from "../windows/controls.ts";

export interface BoundariesView {
  readonly lists: readonly {
    readonly kind: BoundaryKind;
    readonly name: string;
    readonly hint: string;
    readonly field: string;
    readonly texts: readonly string[];
  }[];
  readonly longest: number;
  readonly canRemove: boolean;
  /** No Director is there to store one. */
  readonly isClosed: boolean;
  /** It names the Director, for whom each game has its own word. */
  readonly note: string;
}

export const boundariesView = (): BoundariesView => ({
  lists: BOUNDARY_KINDS.map((kind) => ({
    kind,
    name: localize(`AMW.Boundaries.${kind}.name`),
    hint: localize(`AMW.Boundaries.${kind}.hint`),
    field: localize(`AMW.Boundaries.${kind}.field`),
    texts: boundariesOf(kind),
  })),
  longest: LONGEST_BOUNDARY,
  canRemove: game.user.isGM,
  isClosed: !game.users.activeGM,
  note: localize(game.users.activeGM ? "AMW.Boundaries.hint" : "AMW.Boundaries.noDirector"),
});

const kindAt = (target: Element): BoundaryKind => (dataOf(target, "kind") === "veils" ? "veils" : "lines");

export const BOUNDARY_ACTIONS: Readonly<Record<string, Action>> = {
  sendBoundary: ignoreDoubleClick((_, target) =>
    usingText(fieldNear(target, kindAt(target)), (text) => sendBoundary(kindAt(target), text)),
  ),
  removeBoundary: ignoreDoubleClick((_, target) => removeBoundary(kindAt(target), dataOf(target, "text"))),
};
