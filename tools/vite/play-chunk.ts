import path from "node:path";
import { once } from "es-toolkit";
import type { Rolldown } from "vite";

const AT_START = ["src/main.ts", "src/games/amw/stage/stage.ts"];
const PLAY = ["src/ui/play.ts", "src/games/amw/play.ts"];

function importedBy(files: readonly string[], context: Rolldown.ChunkingContext): Set<string> {
  const importsOf = (id: string): string[] => context.getModuleInfo(id)?.importedIds ?? [];
  // A set's loop also visits what is added during it.
  const found = new Set(files.flatMap((file) => importsOf(path.resolve(file).replaceAll(path.sep, "/"))));
  for (const id of found) for (const imported of importsOf(id)) found.add(imported);
  return found;
}

const playOnly = once((context: Rolldown.ChunkingContext) => {
  const atStart = importedBy(AT_START, context);
  return new Set([...importedBy(PLAY, context)].filter((id) => !atStart.has(id)));
});

/**
 * Sheets and trays each use a different part of the code for cards, so the bundler would cut it into dozens of files
 * that import one another, and a first roll would wait for each in turn. This keeps it in one.
 */
export const playChunk = {
  name: (id: string, context: Rolldown.ChunkingContext): string | null =>
    playOnly(context).has(id) ? "shared-play" : null,
  debugName: "shared-play",
  includeDependenciesRecursively: false,
};
