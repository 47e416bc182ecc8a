import Handlebars from "handlebars";
import { expect, test, vi } from "vitest";
import { isolated, registerDirectionHelpers } from "../../src/foundry/direction.ts";
import { hardenTemplate, isolateValues } from "../../tools/packs/templates.ts";

/** The invisible marks, as brackets: right to left, left to right, and the end of either. */
const visible = (text: string) =>
  text.replaceAll("\u2067", "R[").replaceAll("\u2066", "L[").replaceAll("\u2069", "]");

test.each([
  ["Rex Hammer, Лев, 怒り", "Rex Hammer, Лев, 怒り"],
  ["שלום Rex Hammer!", "R[שלום Rex Hammer!]"],
  ["Rex يقفز من السطح", "R[Rex يقفز من السطح]"],
  ["Look out, דני!", "L[Look out, דני!]"],
  ["אחת\ntwo", "R[אחת]\ntwo"],
  ["Rex \u202eremmaH", "L[Rex \u202eremmaH]"],
  ["\u2069דני \u2067", "R[דני ]"],
  [`${isolated("דני בן דוד")} died`, "R[דני בן דוד] died"],
])("%j is shown as %j", (typed, shown) => {
  expect(visible(isolated(typed))).toBe(shown);
});

test("a built template isolates what it draws as text, and leaves fields and attributes as typed", () => {
  vi.stubGlobal("Handlebars", Handlebars);
  registerDirectionHelpers();
  Handlebars.registerHelper("localize", (_, { hash }) => `Go, ${hash.name}`);
  const source = `<p title="{{name}}">{{name}}</p><i>{{name}} {{count}}{{none}}</i>{{localize "Go" name=name}}<textarea>{{name}}</textarea>`;
  const draw = (name: string) =>
    visible(Handlebars.compile(isolateValues(hardenTemplate(source)))({ name, count: 0 }));
  expect(draw("דן<")).toBe(
    `<p title="דן&lt;" dir=rtl>R[דן&lt;]</p><i>R[דן&lt;] 0</i>Go, R[דן&lt;]<textarea>דן&lt;</textarea>`,
  );
  expect(draw("Dan")).toBe(`<p title="Dan">Dan</p><i>Dan 0</i>Go, Dan<textarea>Dan</textarea>`);
});
