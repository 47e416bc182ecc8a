// With no scene active, Foundry's table is empty, and this fills it with the movie's skyline and title. It comes
// first in the page, so the canvas and all of Foundry's interface are drawn over it, and it takes no clicks.

import { optional } from "../../../foundry/optional.ts";
import { currentGame, registerClientSwitch } from "../../../foundry/settings.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { watch } from "../../../ui/windows/redraw.ts";
import { drawTemplate } from "../../../ui/windows/templates.ts";
import { skylineOf } from "../box/genre-rules.ts";
import { ACTION_MOVIE_WORLD } from "../definition.ts";
import { currentMovie } from "../movie/current-model.ts";

interface BackdropView {
  readonly art: string;
  readonly title: string;
  readonly tagline: string;
  readonly isLong: boolean;
}

/** The letters of a title that fit on two lines at full size. */
const ROOM_FOR_TITLE = 28;

let root: HTMLElement | undefined;
let wanted = "null";

function backdropView(): BackdropView | null {
  const isEmptyTable = !game.scenes.contents.some(({ active }) => active);
  const isOn = currentGame() === ACTION_MOVIE_WORLD && game.settings.get(SYSTEM_ID, "showStage");
  const movie = isEmptyTable && isOn && currentMovie();
  if (!movie) return null;
  const { script, tagline } = movie.system;
  return {
    art: skylineOf(script.img),
    title: movie.name,
    tagline,
    isLong: movie.name.length > ROOM_FOR_TITLE,
  };
}

async function draw(): Promise<void> {
  const view = backdropView();
  const text = JSON.stringify(view);
  if (text === wanted) return;
  wanted = text;
  const innerHTML = view ? await drawTemplate("amw/strip/backdrop", view) : "";
  if (root && text === wanted) root.innerHTML = innerHTML;
}

function redraw(): void {
  if (root) void optional("foundry.applications.handlebars.renderTemplate", draw);
}

export function registerStage(): void {
  registerClientSwitch("showStage", {
    name: "AMW.Strip.backdrop",
    hint: "AMW.Strip.backdropHint",
    onChange: redraw,
  });
}

export function startStage(): void {
  root = document.createElement("div");
  document.body.prepend(root);
  watch({ subject: null, redraw });
  for (const hook of ["createScene", "updateScene", "deleteScene"] as const) Hooks.on(hook, redraw);
  redraw();
}
