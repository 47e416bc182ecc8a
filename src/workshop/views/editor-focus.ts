import type { FieldPath } from "../rules/shape.ts";
import { rootOf, trailTo, type ContentData } from "../rules/tree.ts";

const FIELD_CONTROLS = "input, textarea, select, [data-action=picture], [data-kind]";

/** The controls that add to a list. A list's own comes after those of the lists inside it. */
export const ADDER = "[data-adds]";

/** Unfolds whatever hides this place in a form, or the nearest place that is drawn, and puts the keyboard there. */
export function focusField(
  form: HTMLElement,
  draft: ContentData,
  path: FieldPath,
  control = FIELD_CONTROLS,
): void {
  const drawn = [...form.querySelectorAll<HTMLElement>(".amw-workspace [data-path]")];
  const place = trailTo(rootOf(draft), path)
    .map((node) => drawn.find((element) => element.dataset["path"] === JSON.stringify(node.path)))
    .findLast(Boolean);
  for (let fold = place?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
  const controls = [...(place?.querySelectorAll<HTMLElement>(control) ?? [])];
  (control === ADDER ? controls.at(-1) : controls[0])?.focus();
}
