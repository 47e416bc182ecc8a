// What the templates `workshop/group` and `workshop/field` are given.

import type { Choice, SelectOption } from "../../ui/windows/controls.ts";
import type { SelectGroup } from "./catalog.ts";

/** One item of a list, with what its buttons need. */
export interface ItemView {
  readonly path: string;
  readonly name: string;
  readonly canMove: boolean;
  readonly isFirst: boolean;
  readonly isLast: boolean;
}

/** A few words, each picked from a menu. */
interface ChipsView {
  readonly isFull: boolean;
  readonly items: readonly ItemView[];
  readonly adding: readonly SelectGroup[];
}

/** Moves, gear or villains, which each open on a page of their own. */
interface ContentsView {
  readonly isFull: boolean;
  readonly rows: readonly (ItemView & { readonly img: string; readonly text: string })[];
  readonly add: string;
  readonly existing: readonly SelectOption[];
}

/** Groups of fields that are edited in place, such as effects. */
interface BlocksView {
  readonly isFull: boolean;
  readonly items: readonly (ItemView & { readonly summary: string | false; readonly group: GroupView })[];
  readonly add: string;
  readonly kinds?: readonly SelectOption[];
}

interface PictureView {
  readonly img: string;
  readonly isOpen: boolean;
  readonly icons:
    readonly { readonly src: string; readonly label: string; readonly chosen: boolean }[] | false;
}

export type ControlView =
  | { readonly line: { readonly value: string; readonly max: number } }
  | { readonly area: { readonly text: string; readonly rows: number; readonly max?: number } }
  | { readonly number: { readonly value: number; readonly min: number; readonly max: number } }
  | { readonly flag: { readonly value: boolean } }
  | { readonly select: readonly { readonly label: string; readonly options: readonly Choice[] }[] }
  | { readonly picture: PictureView }
  | { readonly chips: ChipsView }
  | { readonly contents: ContentsView }
  | { readonly blocks: BlocksView }
  | { readonly group: GroupView };

export type FieldView = ControlView & {
  readonly id: string;
  readonly path: string;
  /** The key of its control. */
  readonly type: string | undefined;
  readonly label: string;
  readonly hint: string;
  readonly problem: string | undefined;
  /** Its section's title is its label. */
  readonly isTitled?: boolean;
};

interface SectionView {
  readonly key: string;
  readonly open: boolean;
  readonly label: string;
  readonly fields: readonly FieldView[];
}

export interface GroupView {
  readonly fields: readonly FieldView[];
  readonly sections: readonly SectionView[];
}
