// The stage fills the table with the scene when there is no map. Like the strip it is not a window: it is worked out
// again after every write, and drawn only if that changed it. It lies over Foundry's canvas and under its controls,
// and only its buttons take clicks. The title, the Director's menus and the animations each load at first use.

import { once } from "es-toolkit";
import figureStyles from "../../../../styles/amw/figure.css?inline";
import sceneryStyles from "../../../../styles/amw/scenery.css?inline";
import styles from "../../../../styles/amw/stage/stage.css?inline";
import { optional } from "../../../foundry/optional.ts";
import { currentWorld } from "../../../foundry/world.ts";
import { loadPlayOnApproach, pressShared } from "../../../ui/load-play.ts";
import { dataOf, ignoreDoubleClick } from "../../../ui/windows/controls.ts";
import { handleKeys } from "../../../ui/windows/keys.ts";
import { addStyles } from "../../../ui/windows/inline-styles.ts";
import { morph } from "../../../ui/windows/morph.ts";
import { press } from "../../../ui/windows/presses.ts";
import { drawAtStart, type View } from "../../../ui/windows/templates.ts";
import type { Movie } from "../documents.ts";
import { fitFrame, markStrip, watchFrame } from "./frame.ts";
import type { Size } from "./layout-rules.ts";
import type { Menus } from "./menu.ts";
import { sceneView } from "./view.ts";
import { noticeBeats, watchRolls } from "./watch-beats.ts";

const root = Object.assign(document.createElement("div"), { id: "amw-stage", className: "amw amw-stage" });

let movie: Movie | undefined;
let menus: Menus | undefined;
/** Measured only when it changes, so that a write forces no layout. */
let size: Size = { width: 0, height: 0 };
/** The view that is drawn, as text. */
let drawn = "";
let turn = 0;

async function viewOf(shown: Movie): Promise<[template: string, view: View]> {
  if (shown.system.phase !== "shooting")
    return ["amw/stage/title", (await import("./title-view.ts")).titleView(shown)];
  const world = currentWorld();
  const scene = sceneView(shown, world, size);
  return ["amw/stage/scene", { ...scene, menu: menus?.view(shown, scene, size, world) }];
}

async function draw(): Promise<void> {
  const mine = ++turn;
  const isShooting = movie?.system.phase === "shooting";
  markStrip(isShooting);
  const [template, view] = movie ? await viewOf(movie) : [];
  const text = JSON.stringify(view ?? null);
  if (text !== drawn) {
    const innerHTML = template && view ? await drawAtStart(template, view) : "";
    if (mine !== turn) return;
    drawn = text;
    root.hidden = !movie;
    morph(root, Object.assign(document.createElement("div"), { innerHTML }), (element) =>
      element.matches(".amw-stage-effect"),
    );
  }
  noticeBeats(root, isShooting ? movie : undefined);
}

async function redraw(): Promise<void> {
  await optional("foundry.applications.handlebars.renderTemplate", draw);
}

const loadMenus = once(async () => {
  menus = (await import("./menu.ts")).startMenus(root, () => {
    // A refused edit changes no view, and the field must go back to what is stored.
    drawn = "";
    return redraw();
  });
  return menus;
});

const openMenu = ignoreDoubleClick(async (_, target) => (await loadMenus()).toggle(dataOf(target, "menu")));

/** The stage takes no clicks, so it has to be told to catch an actor that the Director begins to drag. */
function catchDrops(): void {
  const setCatching = (isOn: boolean): unknown => root.classList.toggle("is-catching", isOn);
  addEventListener("dragstart", () => setCatching(game.user.isGM && movie?.system.phase === "shooting"));
  addEventListener("dragend", () => setCatching(false), { capture: true });
  root.addEventListener("dragover", (event) => game.user.isGM && event.preventDefault());
  root.addEventListener("drop", (event) => {
    event.preventDefault();
    setCatching(false);
    const dragged = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    const target = movie;
    if (target) void import("./commands.ts").then(({ walkOn }) => walkOn(target, dragged));
  });
}

const mount = once(() => {
  addStyles(document.head, sceneryStyles, figureStyles, styles);
  // First, so that any of Foundry's controls that has the same z-index is drawn over it.
  document.getElementById("interface")?.prepend(root);
  handleKeys(root);
  loadPlayOnApproach(root);
  root.addEventListener("click", (event) => {
    const target = (event.target as Element).closest<HTMLElement>("button[data-action]");
    if (!target || target.closest(".amw-stage-menu")) return;
    if (dataOf(target, "action") === "openMenu") press(target, () => openMenu(event, target));
    else pressShared(event, target);
  });
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    // Foundry would also close every window.
    event.stopPropagation();
    if (!menus?.close()) (event.target as HTMLElement).blur();
  });
  catchDrops();
  size = fitFrame(root);
  watchFrame(() => {
    size = fitFrame(root);
    void redraw();
  });
  watchRolls(root);
});

/** Draws this movie, or nothing. */
export async function showStage(wanted: Movie | undefined): Promise<void> {
  movie = wanted;
  mount();
  await draw();
}
