// A check is worth something only if it can fail. So the simulation's own tests break the system on purpose.
//
// As the system is bundled, a module that has a seam is replaced by one that wraps it. Whoever imports the named
// function then gets `seam(name, real)`, which each client supplies: the real function, or a broken one made from it.

import path from "node:path";
import type { Plugin } from "vite";
import type { Client } from "./client.ts";

type AnyFunction = (...given: any[]) => any;

/** One way to break the system: `wrap` makes the function that takes the place of an export of `module`. */
export interface Break {
  module: string;
  name: string;
  wrap(real: AnyFunction, client: Client): AnyFunction;
}

const WRAPPER = "\0seam:";

export function seamsFor(breaks: Break[]): Plugin {
  const namesIn = (file: string) =>
    new Set(
      breaks.filter(({ module }) => path.resolve(module) === path.resolve(file)).map(({ name }) => name),
    );
  return {
    name: "seams",
    enforce: "pre",
    resolveId(source, importer) {
      if (!importer || !source.startsWith(".")) return null;
      const file = path.resolve(path.dirname(importer), source);
      return namesIn(file).size > 0 ? WRAPPER + file : null;
    },
    load(id) {
      if (!id.startsWith(WRAPPER)) return null;
      const file = id.slice(WRAPPER.length);
      const wrappers = [...namesIn(file)].map(
        (name) => `import { ${name} as real_${name} } from ${JSON.stringify(file)};
          export function ${name}(...given) { return seam("${name}", real_${name})(...given); }`,
      );
      return [`export * from ${JSON.stringify(file)};`, ...wrappers].join("\n");
    },
  };
}
