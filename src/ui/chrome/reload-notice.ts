import { notice } from "../../foundry/text.ts";

/**
 * A feature's script is fetched when it is first used, and an update may have replaced it since the page
 * loaded. A browser never tries a failed script again. Vite reports every failed `import()` by this event.
 */
export function registerReloadNotice(): void {
  addEventListener("vite:preloadError", () => notice("AMW.Reload"));
}
