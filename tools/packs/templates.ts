// Rewrites the built templates against two quirks of Foundry, so that whoever writes one need not know of them.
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

export function hardenTemplate(source: string): string {
  const blockNames = [...source.matchAll(BLOCK_NAMES)].flatMap(([, names = ""]) => names.split(" "));
  return source
    .replaceAll(INDENTED_PARTIAL, "")
    .replaceAll(LONE_NAME, (name) => (blockNames.includes(name) ? name : `this.${name}`));
}

export function hardenTemplates(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const file = path.join(folder, name);
    if (name.endsWith(".hbs")) writeFileSync(file, hardenTemplate(readFileSync(file, "utf8")));
  }
}
