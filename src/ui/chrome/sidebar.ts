import { optional } from "../../foundry/optional.ts";
import { currentGame } from "../../foundry/settings.ts";
import { gameOfPack } from "../../foundry/system-packs.ts";
import { localize, toast } from "../../foundry/text.ts";
import { characterOf } from "../../foundry/world.ts";
import { interfaceOf } from "../game-interface.ts";
import { showRecap } from "../screenplay/recap-due.ts";
import { loadWorkshop } from "../sheets/workshop-buttons.ts";
import { handleKeys } from "../windows/keys.ts";
import { press } from "../windows/presses.ts";
import { isStarted, openStart } from "./start.ts";

type Buttons = Record<string, () => unknown>;

/** The directory is redrawn often, and each time its buttons are made afresh. */
function addButtons(directory: HTMLElement, buttons: Buttons): void {
  directory.querySelector(".amw-sidebar")?.remove();
  const row = Object.assign(directory.ownerDocument.createElement("div"), { className: "amw amw-sidebar" });
  handleKeys(row);
  row.classList.add(...currentGame().classes);
  for (const [key, act] of Object.entries(buttons)) {
    const button = row.appendChild(directory.ownerDocument.createElement("button"));
    Object.assign(button, { type: "button", textContent: localize(key), onclick: () => press(button, act) });
  }
  if (row.hasChildNodes()) directory.querySelector(".directory-header")?.append(row);
}

const openWorkshop = async (): Promise<void> => (await loadWorkshop()).open();

function openOwnSheet(): unknown {
  const own = characterOf(game.user);
  return own ? own.sheet?.render(true) : toast("info", "AMW.Sidebar.noneYet");
}

function tableButtons(): Buttons {
  const own: Buttons = game.user.isGM ? {} : { "AMW.Sidebar.mine": openOwnSheet };
  const { homeLabel, openHome, sidebarButtons } = interfaceOf(currentGame());
  return homeLabel() ? { [homeLabel()]: openHome, ...own, ...sidebarButtons } : own;
}

/** A table sees only its own game's packs. */
function hideOtherPacks(directory: HTMLElement): void {
  for (const { collection, metadata } of game.packs) {
    const itsGame = gameOfPack(metadata);
    if (!itsGame || itsGame === currentGame().id) continue;
    const row = directory.querySelector(`[data-pack="${collection}"]`);
    const folder = row?.closest("li.folder");
    row?.remove();
    if (!folder?.querySelector("[data-pack]")) folder?.remove();
  }
}

export function registerSidebar(): void {
  Hooks.on("renderActorDirectory", (_: unknown, element: HTMLElement) => addButtons(element, tableButtons()));
  Hooks.on("renderItemDirectory", (_: unknown, element: HTMLElement) =>
    addButtons(element, game.user.isGM ? { "AMW.Workshop.title": openWorkshop } : {}),
  );
  Hooks.on("updateUser", (user: User.Implementation, changes: { character?: unknown }) => {
    if (user.isSelf && !user.isGM && changes.character) toast("info", "AMW.Sidebar.ready");
  });
  Hooks.on("renderCompendiumDirectory", (_: unknown, element: HTMLElement) => hideOtherPacks(element));
}

export function redrawSidebar(): void {
  for (const directory of [ui.actors, ui.items, ui.compendium]) void directory?.render();
}

/** Only what the user must do next opens by itself, and only as they arrive. */
export async function greet(): Promise<void> {
  await optional("foundry.applications.handlebars.renderTemplate", showRecap);
  const own = characterOf(game.user);
  if (game.user.isGM && !isStarted()) await openStart();
  else if (own && interfaceOf(own.game).needsAttention(own)) await own.sheet?.render(true);
}
