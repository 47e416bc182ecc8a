import { mapValues, uniqBy } from "es-toolkit";
import fc from "fast-check";
import { slugOf } from "../../../src/engine/schema/primitives.ts";
import {
  initialOf,
  SHAPES,
  type Fields,
  type FieldValue,
  type Shape,
} from "../../../src/workshop/rules/shape.ts";
import { withSlugs } from "../../../src/workshop/rules/slugs.ts";
import { textAt } from "../../../src/workshop/rules/tree.ts";

const ODDITIES = [
  "1987",
  "yes",
  "No",
  "null",
  "~",
  "0x1F",
  "1e3",
  "*Boom*",
  "&co",
  "!",
  "a: b",
  "No. #1",
  "- x",
  "[x]",
  "{y}",
  '"',
  "'",
  "---",
  "...",
  "|",
  ">",
  "%",
  "\\n",
  "<b>é</b>",
  "a\tb",
  "```",
  "a\u2028b",
  "a\u0085b",
];

/** As the workshop stores text: composed accents, and no space at the end of a line. */
const aLine = fc
  .oneof(
    fc.constantFrom(...ODDITIES),
    fc.string(),
    fc.string({ unit: "binary", maxLength: 8 }),
    fc.lorem({ maxCount: 20 }),
  )
  .map((text) =>
    text
      .replace(/[\r\n\u00A0\uFFFD]/g, "")
      .normalize("NFC")
      .trim(),
  );

const aSlug = aLine.map((text) => slugOf(slugOf(text)) || "x");

/** Points each choice at one of its move's lists. */
function withLists(move: Fields): Fields {
  const ids = (move["lists"] as Fields[]).map((list) => textAt(list, "id"));
  return mapValues({ ...move, game: "amw" }, (field: FieldValue) => {
    const picks = (field as Fields)["picks"] as Fields[] | undefined;
    if (!picks) return field;
    return {
      ...(field as Fields),
      picks: picks.slice(0, ids.length).map((pick, index) => ({ ...pick, list: ids[index]! })),
    };
  });
}

function anyOf(shape: Shape): fc.Arbitrary<FieldValue> {
  switch (shape.type) {
    case "text": {
      if (shape.role === "move") return fc.constantFrom("violence", "stunts");
      if (shape.role === "slug" || shape.role === "list") return aSlug;
      const prose = fc
        .array(
          fc.oneof(
            aLine,
            aLine.map((line) => line && `  ${line}`),
          ),
          { maxLength: 4 },
        )
        .map((lines) => lines.join("\n").trim());
      return (shape.role === "prose" ? prose : aLine).filter((text) => text !== "" || !shape.required);
    }
    case "number":
      return fc.oneof(fc.constant(initialOf(shape)), fc.integer({ min: shape.min, max: shape.max }));
    case "flag":
      return fc.boolean();
    case "choice":
      return fc.constantFrom(...shape.choices);
    case "list":
      return fc
        .array(anyOf(shape.item), { maxLength: 2 })
        .map((items) => uniqBy(items, (item) => textAt(item, "slug") || textAt(item, "id") || Symbol()));
    case "variant":
      return fc.oneof(
        ...Object.entries(shape.kinds).map(([kind, group]) =>
          anyOf(group).map((fields) => ({ kind, ...(fields as Fields) })),
        ),
      );
    case "group":
      return fc
        .record(mapValues(shape.fields, anyOf), { noNullPrototype: true })
        .map((data) => (shape.content === "move" ? withLists(data) : data));
  }
}

export const anyScript = anyOf(SHAPES.script).map(
  (data) => withSlugs({ type: "script", data: data as Fields }, { others: [], saved: [] }).data,
);
