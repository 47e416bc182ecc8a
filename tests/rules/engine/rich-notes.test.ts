import { expect, test } from "vitest";
import { toFormat2 } from "../../../src/engine/format/format-2.ts";

test.each([
  ["one\ntwo", "<p>one<br>two</p>"],
  ["a < b & c", "<p>a &lt; b &amp; c</p>"],
  ["<p>typed by hand</p>", "<p>&lt;p&gt;typed by hand&lt;/p&gt;</p>"],
  ["list\n  indented", '<p style="white-space:pre-wrap">list<br>  indented</p>'],
  ["", ""],
])("a document's plain notes %j become %j", (notes, html) => {
  expect(toFormat2({ format: 1, notes })["notes"]).toBe(html);
});

test("a token's plain notes are upgraded once, however often the step runs", () => {
  const once = toFormat2({ notes: "<b>has</b> the\ndetonator" });
  expect(once).toEqual({ notes: "<p>&lt;b&gt;has&lt;/b&gt; the<br>detonator</p>" });
  expect(toFormat2(once)).toEqual(once);
});

test("a token that has no notes of its own is given none", () => {
  expect(toFormat2({ harm: { value: 1 } })).toEqual({ harm: { value: 1 } });
});
