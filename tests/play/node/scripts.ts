// Runs the stand-in and the built system against one tab's window. Each is compiled once, and run for every tab.
import { readFileSync } from "node:fs";
import { compileFunction } from "node:vm";
import { memoize } from "es-toolkit";
import Handlebars from "handlebars";
import { bundle } from "../../host/server/bundle.ts";

/** A name that is looked up through `with` is slow, so the commonest are handed in. */
const COMMONEST =
  "Object, Array, Map, Set, WeakMap, String, Number, BigInt, Boolean, JSON, Promise, Symbol, Math, Node, undefined";

const compile = memoize((script: string) => {
  const body = `"use strict"; var standInBundle; ${script}\nreturn standInBundle;`;
  return compileFunction(`with (window) return (function (${COMMONEST}) { ${body} })(${COMMONEST});`, [
    "window",
  ]);
});

/** A function that runs a module for a window, and gives its exports. */
export async function moduleAt(file: string): Promise<(window: object) => any> {
  return compile(await bundle(file)) as (window: object) => any;
}

/** The value of a script's last statement, as in a page's console. */
export const evaluateIn = compileFunction("with (window) return eval(script);", ["window", "script"]) as (
  window: object,
  script: string,
) => any;

/** A `Function` class whose functions, such as macros, see this window's globals. */
export const functionsOf = (window: object) =>
  new Proxy(Function, {
    construct: (_, parts) =>
      evaluateIn(window, `(function (${parts.slice(0, -1).join()}) {${parts.at(-1)}})`),
  });

export const readText = memoize((file: string) => readFileSync(file, "utf8"));

const templateSpec = memoize((request: string) => {
  const [source, options] = JSON.parse(request);
  return compileFunction(`return ${Handlebars.precompile(source, options) as string};`)();
});

/** Compiling the same templates again in every tab would take longer than most tests. */
export function shareTemplates(own: typeof Handlebars): void {
  own.compile = (source, options) => {
    let template: Handlebars.TemplateDelegate | undefined;
    return (data, runtime) =>
      (template ??= own.template(templateSpec(JSON.stringify([source, options]))))(data, runtime);
  };
}
