import { mapValues } from "es-toolkit";
import type { GameDefinition } from "../engine/game.ts";
import { DEFAULT_HOUSE_RULES, type HouseRules } from "../engine/house-rules.ts";
import { GAMES } from "../engine/schema/constants.ts";
import { gameNamed } from "../games/definitions.ts";
import { SYSTEM_ID } from "./system.ts";

export const currentGame = (): GameDefinition => gameNamed(game.settings.get(SYSTEM_ID, "game"));

export const houseRules = (): HouseRules =>
  mapValues(DEFAULT_HOUSE_RULES, (_, key) => game.settings.get(SYSTEM_ID, key)) as HouseRules;

const isListed = (rule: string): boolean => currentGame().houseRules.some((each) => each === rule);

/** Start can change the game without a reload, and the settings must then list that game's house rules. */
function relistHouseRules(): void {
  for (const rule of Object.keys(DEFAULT_HOUSE_RULES)) {
    const setting = game.settings.settings.get(`${SYSTEM_ID}.${rule}` as never);
    if (setting) setting.config = isListed(rule);
  }
}

export function registerSettings(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "game", {
    name: "AMW.Setting.game.name",
    hint: "AMW.Setting.game.hint",
    scope: "world",
    config: true,
    type: String as never,
    choices: Object.fromEntries(GAMES.map((id) => [id, `AMW.Game.${id}.name`])),
    default: GAMES[0],
    requiresReload: true,
    onChange: () => {
      relistHouseRules();
      onChange();
    },
  });
  for (const [key, initial] of Object.entries(DEFAULT_HOUSE_RULES)) {
    game.settings.register(
      SYSTEM_ID,
      key as keyof HouseRules,
      {
        name: `AMW.Setting.${key}.name`,
        hint: `AMW.Setting.${key}.hint`,
        scope: "world",
        config: isListed(key),
        type: (typeof initial === "number" ? Number : Boolean) as never,
        ...(typeof initial === "number" && {
          range: { min: Number(key === "trackLength"), max: 12, step: 1 },
        }),
        default: initial,
        onChange,
      } as never,
    );
  }
  registerHiddenSetting("recapsSeen", "client");
}

/** A setting that holds an object, and that no user edits by hand. */
export function registerHiddenSetting(
  key: "boundaries" | "drafts" | "premiseSeen" | "recapsSeen" | "reminders" | "stripPlace" | "story",
  scope: "client" | "world",
  onChange?: () => void,
): void {
  // The community types cannot match a constructor to a setting whose key is not known until the call.
  game.settings.register(SYSTEM_ID, key, {
    scope,
    config: false,
    type: Object,
    default: {},
    onChange,
  } as never);
}

/** A box in Configure Settings that each browser keeps for itself. It is ticked at first, unless told otherwise. */
export function registerClientSwitch(
  key: "showChat" | "showStage" | "showStrip" | "showStripButton" | "sound" | "titleCards",
  options: { name: string; hint: string; config?: boolean; default?: boolean; onChange?: () => void },
): void {
  game.settings.register(SYSTEM_ID, key, {
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
    ...options,
  });
}
