import { memoize } from "es-toolkit";
import { build, type Rolldown } from "vite";
import { partials } from "../../../tools/vite/partials.ts";

/** One script, built once a process, that leaves the entry's exports on `standInBundle`. */
export const bundle = memoize(async (entry: string): Promise<string> => {
  const [result] = (await build({
    configFile: false,
    publicDir: false,
    plugins: [partials],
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
});
