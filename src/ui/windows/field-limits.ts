// Every field of every window states its limit in its markup, and refuses what is past it, with the reason.
// A template gives `maxlength`, `min` and `max` where it has limits of its own. Other fields get the usual ones.

import type { FieldFault } from "../../engine/schema/field-faults.ts";
import { LIMITS } from "../../engine/schema/primitives.ts";
import { reportFault } from "../../foundry/refuse-fields.ts";
import type { Control } from "./controls.ts";

export function stateLimits(root: Element): void {
  for (const input of root.querySelectorAll("input[type=text]:not([maxlength])"))
    input.setAttribute("maxlength", String(LIMITS.line));
  for (const area of root.querySelectorAll("textarea:not([maxlength])"))
    area.setAttribute("maxlength", String(LIMITS.line * LIMITS.list));
  for (const input of root.querySelectorAll("input[type=number]")) {
    input.setAttribute("min", input.getAttribute("min") ?? String(-LIMITS.typed));
    input.setAttribute("max", input.getAttribute("max") ?? String(LIMITS.typed));
  }
}

function labelOf(control: Control): string {
  const label = control.labels?.[0];
  const words = label?.querySelector("span")?.firstChild ?? label?.firstChild;
  return control.getAttribute("aria-label") ?? words?.textContent?.trim() ?? "";
}

/** A browser cuts a long paste short without a word. This refuses all of it, and it is still on the clipboard. */
export function refuseLongText(event: InputEvent): void {
  const control = event.target as Control;
  if (!control.matches("[maxlength]") || event.isComposing) return;
  const added = event.data?.length ?? Number(event.inputType === "insertLineBreak");
  const replaced = (control.selectionEnd ?? 0) - (control.selectionStart ?? 0);
  if (added === 0 || control.value.length - replaced + added <= control.maxLength) return;
  event.preventDefault();
  reportFault({ code: "tooLong", limit: control.maxLength }, labelOf(control));
}

function faultOf({ validity, min, max, maxLength }: Control): Omit<FieldFault, "path"> | undefined {
  if (validity.rangeOverflow) return { code: "tooHigh", limit: Number(max) };
  if (validity.rangeUnderflow) return { code: "tooLow", limit: Number(min) };
  if (validity.stepMismatch || validity.badInput) return { code: "notWhole", limit: 0 };
  return validity.tooLong ? { code: "tooLong", limit: maxLength } : undefined;
}

/** Says why, and gives true, if a field holds what its markup does not allow. An emptied number is only put back. */
export function refusesValue(control: Control): boolean {
  const fault = control.matches("input, textarea") && faultOf(control);
  if (fault) reportFault(fault, labelOf(control));
  return Boolean(fault) || (control.type === "number" && control.value === "");
}
