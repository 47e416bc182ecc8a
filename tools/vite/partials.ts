import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { uniq } from "es-toolkit";
import type { Plugin } from "vite";

const MODULE = "virtual:partials";
const NAMED_PARTIAL = /\{\{#?>\s*amw\/([\w/-]+)/g;

function partialsByTemplate(): Record<string, string[]> {
  const files = readdirSync("templates", { recursive: true, encoding: "utf8" });
  return Object.fromEntries(
    files
      .filter((file) => file.endsWith(".hbs"))
      .map((file) => {
        const source = readFileSync(path.join("templates", file), "utf8");
        const name = file.slice(0, -".hbs".length).replaceAll(path.sep, "/");
        return [name, uniq([...source.matchAll(NAMED_PARTIAL)].map(([, partial = ""]) => partial))];
      }),
  );
}

/** Tells the script which templates there are, and which others each one draws by name. */
export const partials: Plugin = {
  name: "partials",
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(partialsByTemplate())};` : null),
};
