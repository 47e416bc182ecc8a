import { memoize } from "es-toolkit";
import { build, type Plugin, type Rolldown } from "vite";
import { partials } from "../../../tools/vite/partials.ts";

/** One script that leaves the entry's exports on `standInBundle`. */
export async function bundleWith(entry: string, plugins: Plugin[]): Promise<string> {
  const [result] = (await build({
    configFile: false,
    publicDir: false,
    plugins: [partials, ...plugins],
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "esnext",
      lib: { entry, formats: ["iife"], name: "standInBundle" },
      rolldownOptions: { output: { exports: "named", keepNames: true } },
    },
  })) as Rolldown.RolldownOutput[];
  return result!.output[0].code;
}

/** The same, built once a process. */
export const bundle = memoize((entry: string): Promise<string> => bundleWith(entry, []));
