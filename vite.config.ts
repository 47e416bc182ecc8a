import path from "node:path";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { partials } from "./tools/vite/partials.ts";
import { playChunk } from "./tools/vite/play-chunk.ts";

/** Foundry stores a sheet choice, and names its hooks, by the class's name. */
const KEPT_NAMES = { class: true, function: false };

/** Lazy chunks import the main one. Were that the manifest's script, a query or a redirect on it would run it twice. */
const entry: Plugin = {
  name: "entry",
  generateBundle(_, bundle) {
    const main = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
    this.emitFile({ type: "asset", fileName: "amw.js", source: `import "./${main?.fileName}";\n` });
  },
};

/**
 * `games/amw/set/commands.ts` gives `games-amw-set-commands.js`. By default, chunks of one name are numbered, so a new
 * `commands.ts` would renumber the rest, and a script that a cache had kept would load the wrong one with no error.
 */
export function chunkFileName({ name, facadeModuleId, moduleIds }: Rolldown.PreRenderedChunk): string {
  const source = facadeModuleId ?? moduleIds.findLast((id) => path.parse(id).name === name);
  // The bundler's own helpers have no file.
  if (!source || !path.isAbsolute(source)) return "chunks/[name].js";
  const place = path
    .relative(".", source)
    .replace(/^src\W|^.*node_modules\W/, "")
    .replace(/\.\w+(\?.*)?$/, "");
  return `chunks/${place.replaceAll(path.sep, "-").toLowerCase()}.js`;
}

export default defineConfig({
  plugins: [entry, partials],
  // Relative, so that fonts and chunks resolve inside the system's folder.
  base: "./",
  build: {
    target: "es2023",
    cssTarget: ["chrome123", "firefox128", "safari17.5"],
    sourcemap: true,
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: {
      input: "src/main.ts",
      output: {
        minify: { compress: { keepNames: KEPT_NAMES }, mangle: { keepNames: KEPT_NAMES } },
        // A cache may still hold last release's entry script. Its chunks must then be there under the same
        // names, and export the same names, or nothing of the system would load.
        entryFileNames: "chunks/[name].js",
        chunkFileNames: chunkFileName,
        // Once there is any group, what loads at start stays in one file only if it is a group too.
        codeSplitting: { groups: [{ name: "main", tags: ["$initial"] }, playChunk] },
        minifyInternalExports: false,
        assetFileNames: (asset) => (asset.names[0]?.endsWith(".css") ? "amw.css" : "assets/[name][extname]"),
      },
    },
  },
});
