// What belongs to one user's browser: its display settings, its sound, and a translation. A player can run these.
import { hasConverted } from "../foundry/babele-converter.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { interfaceScale } from "../ui/chrome/display.ts";
import { startSting } from "../ui/sound/player.ts";
import { eventually, same, type Checks } from "./check.ts";

export const CLIENT_CHECKS: Checks = {
  "display.scale"() {
    same({ ours: interfaceScale() }, { ours: game.settings.get("core", "uiConfig").uiScale });
  },

  "display.calm"() {
    const isCalm = document.documentElement.hasAttribute("data-amw-calm");
    same({ isCalm }, { isCalm: game.settings.get("core", "photosensitiveMode") });
  },

  /** Without this hook, a change to either of those settings would show only after a reload. */
  async "display.hook"() {
    const before = game.settings.get(SYSTEM_ID, "showStripButton");
    let isHeard = false;
    const hook = Hooks.on("clientSettingChanged", () => void (isHeard = true));
    try {
      await game.settings.set(SYSTEM_ID, "showStripButton", !before);
      await eventually(() => ({ isHeard }), { isHeard: true });
    } finally {
      Hooks.off("clientSettingChanged", hook);
      await game.settings.set(SYSTEM_ID, "showStripButton", before);
    }
  },

  /** The click that began the run has unlocked the audio. The sting is played at no volume. */
  async "sound.play"() {
    await eventually(() => ({ locked: game.audio.locked }), { locked: false });
    const sound = await startSting("explosion", 0);
    await eventually(() => ({ playing: sound.playing }), { playing: true });
    await sound.stop();
    same({ playing: sound.playing }, { playing: false });
  },
};

/** Only if Babele has translated the Scripts' names. Their text is then English unless it also called our converter. */
export function babeleChecks(): Checks {
  const pack = game.packs.get(`${SYSTEM_ID}.scripts`);
  const rows: readonly object[] = pack?.index.contents ?? [];
  if (!rows.some((row) => foundry.utils.getProperty(row, "flags.babele.originalName"))) return {};
  return {
    async "babele.converter"() {
      await pack?.getDocuments();
      same({ wasCalled: hasConverted() }, { wasCalled: true });
    },
  };
}
