// Format 1 kept notes as plain text, and format 2 keeps them as HTML: "a < b\nc" becomes "<p>a &lt; b<br>c</p>".

import { escape } from "es-toolkit";
import type { Fields } from "./reshape.ts";

/** A tab, or a space that is doubled or at the edge of a line. HTML would fold it away. */
const FRAGILE_SPACE = /\t| {2}|^ | $/m;

/** Whole blocks from end to end, which is all that Foundry's editor writes. */
const BLOCKS = /^<(p|h\d|ul|ol|section|div|blockquote|pre|table|figure|details|hr|img)\b.*>$/s;

function asHtml(plain: string): string {
  const style = FRAGILE_SPACE.test(plain) ? ' style="white-space:pre-wrap"' : "";
  return `<p${style}>${escape(plain).replaceAll(/\r\n?|\n/g, "<br>")}</p>`;
}

/**
 * A document says that it is in format 1, so its notes are plain whatever they look like. A token's own fields
 * name no format and come here at every start, so there the look of the notes must decide.
 */
export function withRichNotes(system: Fields): Fields {
  const { notes, format } = system;
  if (typeof notes !== "string" || !notes) return system;
  return format !== 1 && BLOCKS.test(notes) ? system : { ...system, notes: asHtml(notes) };
}
