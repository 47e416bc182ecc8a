import type { translateSystem } from "../../foundry/babele-converter.ts";
import { redrawAll } from "../windows/redraw.ts";

interface Babele {
  setSystemTranslationsDir(folder: string): void;
  registerConverters(converters: Record<string, typeof translateSystem>): void;
}

/**
 * Babele wants its converters before this returns, and calls them only after it has fetched its own files.
 * That leaves time for ours to load. If it fails to, entries keep their English text.
 */
async function joinBabele(babele: Babele): Promise<void> {
  let converter: typeof translateSystem = (system) => system;
  babele.setSystemTranslationsDir("babele");
  babele.registerConverters({ amwWords: (...given) => converter(...given) });
  // Babele renames the packs' indexes after our first windows have listed them.
  Hooks.once("babele.ready" as never, (() => redrawAll()) as never);
  converter = (await import("../../foundry/babele-converter.ts")).translateSystem;
}

/** Only the Babele module calls this hook. The casts are needed because the types know no module's hooks. */
export function registerBabele(): void {
  Hooks.once("babele.init" as never, joinBabele as never);
}
