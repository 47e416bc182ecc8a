// Rewrites the built templates against two quirks of Foundry, and for right-to-left text, so that whoever writes one
// need not think of them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

/** Early V13 builds indent all that an indented partial draws, the lines of a text area included. */
const INDENTED_PARTIAL = /^ +(?=\{\{>)/gm;

/**
 * Helpers are shared by every package, and one wins over a value of its name: with a module's `max` helper,
 * `{{max}}` draws "-Infinity". `{{this.max}}` is always the value. Only a name that stands alone is in doubt.
 */
const LONE_NAME = /(?<=\{\{~?\s*)(?!(?:else|this)\b)[a-z]\w*(?=\s*~?\}\})/gi;

/** `{{#each stars as |star|}}` makes `star` a name of its own, which no helper hides. */
const BLOCK_NAMES = /\bas \|([^|]+)\|/g;

const VALUE = String.raw`(?!else\b)[\w.][\w./]*`;
const TAG = String.raw`<[a-z](?:\{\{.*?\}\}|[^>{])*`;

/** A text area or a comment; a tag, with the value that is all it holds; a value; or a string with slots. */
const MARKUP = new RegExp(
  [
    String.raw`<textarea.*?</textarea>|\{\{!--.*?--\}\}|\{\{\{.*?\}\}\}`,
    String.raw`(?<tag>${TAG})>(?=\{\{(?<whole>${VALUE})\}\}</|)`,
    String.raw`\{\{(?<value>${VALUE})\}\}`,
    String.raw`(?<sentence>\{\{localize .*?\}\})`,
  ].join("|"),
  "gs",
);

/** Passes every value that is drawn as text through the helpers of src/foundry/direction.ts. Fields keep theirs as typed. */
export const isolateValues = (source: string): string =>
  source.replaceAll(MARKUP, (found, ...rest) => {
    const { tag, whole, value, sentence } = rest.at(-1) as Record<string, string | undefined>;
    // In a drawing, turning an element would also move it.
    if (whole && !/\bdir=|^<(text|tspan)/.test(found)) return `${tag}{{{amwDir ${whole}}}}>`;
    if (value) return `{{amwText ${value}}}`;
    return sentence?.replaceAll(/(?<= \w+=)[\w./]+/g, "(amwText $&)") ?? found;
  });

export function hardenTemplate(source: string): string {
  const blockNames = [...source.matchAll(BLOCK_NAMES)].flatMap(([, names = ""]) => names.split(" "));
  return source
    .replaceAll(INDENTED_PARTIAL, "")
    .replaceAll(LONE_NAME, (name) => (blockNames.includes(name) ? name : `this.${name}`));
}

export function hardenTemplates(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const file = path.join(folder, name);
    if (name.endsWith(".hbs")) writeFileSync(file, isolateValues(hardenTemplate(readFileSync(file, "utf8"))));
  }
}
