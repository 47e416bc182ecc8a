// Foundry applies its interface scale and its photosensitivity mode to its own controls only. These pass them on to
// ours, as `--amw-scale` and `data-amw-calm` on the page's root, which the style sheets read.

import { optional } from "../../foundry/optional.ts";

const page = (): HTMLElement => document.documentElement;
const reducedMotion = (): MediaQueryList => matchMedia("(prefers-reduced-motion: reduce)");

/** Whether this user's device or Foundry asks that nothing move. Whatever animates by script asks this first. */
export const wantsCalm = (): boolean => reducedMotion().matches || page().hasAttribute("data-amw-calm");

export const interfaceScale = (): number => Number(page().style.getPropertyValue("--amw-scale")) || 1;

export function followDisplaySettings(): void {
  const follow = (): void => {
    void optional("game.settings.get", () =>
      page().toggleAttribute("data-amw-calm", game.settings.get("core", "photosensitiveMode")),
    );
    void optional("game.settings.get", () =>
      page().style.setProperty("--amw-scale", String(game.settings.get("core", "uiConfig").uiScale || 1)),
    );
  };
  Hooks.on("clientSettingChanged", follow);
  follow();
}
