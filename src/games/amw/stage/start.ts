// All of the stage that loads at start: its setting, its key, and the question of whether there is one to draw.

import { optional } from "../../../foundry/optional.ts";
import { currentGame, registerClientSwitch } from "../../../foundry/settings.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { watch } from "../../../ui/windows/redraw.ts";
import { ACTION_MOVIE_WORLD } from "../definition.ts";
import type { Movie } from "../documents.ts";
import { currentMovie } from "../movie/current-model.ts";

/** Foundry makes this scene in a new world, and activates it. */
const WELCOME_SCENE = "NUEDEFAULTSCENE0";

let stage: Promise<typeof import("./stage.ts")> | undefined;

/** A Director may also look at a scene that is not active, to prepare it. */
export function isMapInView(): boolean {
  const scene = game.scenes.current;
  if (!scene || game.settings.get("core", "noCanvas")) return false;
  return scene.id !== WELCOME_SCENE || scene.tokens.size > 0;
}

function movieOnStage(): Movie | undefined {
  const isWanted = currentGame() === ACTION_MOVIE_WORLD && game.settings.get(SYSTEM_ID, "showStage");
  return isWanted && game.view !== "stream" && !isMapInView() ? currentMovie() : undefined;
}

function redraw(): void {
  void optional("foundry.applications.handlebars.renderTemplate", async () => {
    if (movieOnStage()) stage ??= import("./stage.ts");
    await (await stage)?.showStage(movieOnStage());
  });
}

export function registerStage(): void {
  registerClientSwitch("showStage", { name: "AMW.Stage.show", hint: "AMW.Stage.showHint", onChange: redraw });
  game.keybindings.register(SYSTEM_ID, "stage", {
    name: "AMW.Stage.key",
    editable: [{ key: "KeyN" }],
    onDown: () => {
      const first = document.querySelector<HTMLElement>("#amw-stage [data-person]");
      first?.focus();
      return first !== null;
    },
  });
}

export function startStage(): void {
  watch({ subject: null, redraw });
  redraw();
}
