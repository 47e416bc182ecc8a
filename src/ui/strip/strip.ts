// The strip: the one display that the whole table shares. Like the recap it is not a window. It lies under every
// window, never takes the focus unasked, and writes nothing until it is pressed. It is worked out again after every
// write, and drawn only if that changed it.

import { cardHoldersIn } from "../../engine/snapshots.ts";
import { actorAt } from "../../foundry/document-calls.ts";
import { optional } from "../../foundry/optional.ts";
import { currentGame, registerClientSwitch, registerHiddenSetting } from "../../foundry/settings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { toast } from "../../foundry/text.ts";
import { currentWorld } from "../../foundry/world.ts";
import { interfaceOf } from "../game-interface.ts";
import { loadPlay, loadPlayOnApproach, pressShared } from "../load-play.ts";
import { callTimeOut } from "../safety/time-out.ts";
import { isSoundOn, toggleSound } from "../sound/switch.ts";
import { dataOf, ignoreDoubleClick, type Action, type Control, type Edit } from "../windows/controls.ts";
import { refuseLongText, refusesValue, stateLimits } from "../windows/field-limits.ts";
import { focusWhole } from "../windows/focus.ts";
import { handleKeys } from "../windows/keys.ts";
import { morph, whileSaving } from "../windows/morph.ts";
import { press } from "../windows/presses.ts";
import { watch } from "../windows/redraw.ts";
import { drawAtStart, partial, type View } from "../windows/templates.ts";
import { keepingUnsent } from "../windows/unsent.ts";
import { barView, DIRECTORS_TRAY, type BarView } from "./bar-view.ts";
import type { Tray } from "./game-strip.ts";
import { placeStrip } from "./place.ts";

interface StripView {
  readonly isHidden: boolean;
  readonly hasShowButton: boolean;
  /** Null for a game that has no stings. */
  readonly sound: { readonly isOn: boolean } | null;
  readonly bar: BarView | undefined;
  readonly tray: { readonly partial: string; readonly view: View } | undefined;
}

interface OpenTray {
  readonly id: string;
  readonly production: string;
  readonly tray: Tray;
  readonly edits: Readonly<Record<string, Edit>>;
}

let root: HTMLElement | undefined;
/** The tray that this user has open, by the id that its button has in `data-tray`. */
let opened: OpenTray | undefined;
/** The view that is drawn, as text. */
let drawn = "";
let turn = 0;
/** What was typed in a tray before it was closed. */
const unsent = new Map<string, string>();

const isShown = (): boolean => game.settings.get(SYSTEM_ID, "showStrip");

/** A tray closes with its reason: a star who has left the cast, or a movie that has ended or is another. */
const offersTray = (bar: BarView | undefined, id: string): boolean =>
  id === DIRECTORS_TRAY
    ? Boolean(bar?.director) && bar?.production === opened?.production
    : Boolean(bar?.faces.some(({ uuid, isOwn }) => isOwn && uuid === id));

async function stripView(): Promise<StripView> {
  const { strip } = interfaceOf(currentGame());
  // Only a card leaves anything waiting.
  const due = cardHoldersIn(currentWorld()).length > 0 ? (await loadPlay()).dueViews : undefined;
  const world = currentWorld();
  const bar = isShown() ? barView(strip, world, opened?.id ?? "", due) : undefined;
  if (opened && !offersTray(bar, opened.id)) opened = undefined;
  const tray = opened?.tray;
  return {
    isHidden: !isShown() && strip.headline(world) !== undefined,
    hasShowButton: game.settings.get(SYSTEM_ID, "showStripButton"),
    sound: strip.hasSound ? { isOn: isSoundOn() } : null,
    bar,
    tray: tray && { partial: partial(tray.template), view: await tray.view(world) },
  };
}

async function draw(): Promise<void> {
  const mine = ++turn;
  const view = await stripView();
  const text = JSON.stringify(view);
  if (text === drawn) return;
  const innerHTML = await drawAtStart("strip/strip", view);
  if (!root || mine !== turn) return;
  drawn = text;
  const fresh = Object.assign(document.createElement("div"), { innerHTML });
  stateLimits(fresh);
  root.className = ["amw", "amw-strip", ...currentGame().classes].join(" ");
  keepingUnsent(root, unsent, () => root && morph(root, fresh));
}

async function redraw(): Promise<void> {
  if (root) await optional("foundry.applications.handlebars.renderTemplate", draw);
}

async function openTray({ dataset }: HTMLElement, production: string): Promise<void> {
  const { strip } = interfaceOf(currentGame());
  const id = dataset["tray"] ?? "";
  const actor = actorAt(id);
  const [tray, play] = await Promise.all([
    actor ? strip.loadPlayerTray(actor) : strip.loadDirectorTray(production),
    loadPlay(),
  ]);
  opened = tray && { id, production, tray, edits: { ...play.edits, ...tray.edits } };
  await redraw();
}

const trayButton = (): HTMLElement | null | undefined =>
  root?.querySelector<HTMLElement>("[data-tray][aria-expanded=true]") ??
  root?.querySelector<HTMLElement>(`[data-tray="${DIRECTORS_TRAY}"]`) ??
  root?.querySelector<HTMLElement>("[data-tray]");

function closeTray(): Promise<void> {
  if (root?.querySelector(".amw-tray:focus-within")) trayButton()?.focus();
  opened = undefined;
  return redraw();
}

/** The strip's key. Foundry keeps Tab for its tokens, so this is how a keyboard gets here, and away again. */
async function goToStrip(): Promise<void> {
  if (opened && root?.matches(":focus-within")) {
    await closeTray();
    return root.querySelector<HTMLElement>(":focus")?.blur();
  }
  if (!isShown()) await game.settings.set(SYSTEM_ID, "showStrip", true);
  await redraw();
  const button = trayButton();
  if (button && !opened) await openTray(button, dataOf(button, "production"));
  const tray = root?.querySelector<HTMLElement>(".amw-tray");
  if (!tray) return root?.querySelector("button")?.focus();
  // Any other first button, such as Pitch or Cut!, would end or spend something at the next Enter.
  const first = tray.querySelector<HTMLElement>("input:enabled, button:enabled");
  if (first?.matches("input, .amw-tray-moves button")) first.focus();
  else focusWhole(tray);
}

const STRIP_ACTIONS: Readonly<Record<string, Action>> = {
  toggleTray: ignoreDoubleClick((_, target) =>
    opened?.id === dataOf(target, "tray") ? closeTray() : openTray(target, dataOf(target, "production")),
  ),
  toggleStrip: ignoreDoubleClick(() => game.settings.set(SYSTEM_ID, "showStrip", !isShown())),
  removeShowButton: ignoreDoubleClick(async () => {
    await game.settings.set(SYSTEM_ID, "showStripButton", false);
    toast("info", "AMW.Strip.buttonRemoved");
  }),
  timeOut: callTimeOut,
  toggleSound: ignoreDoubleClick(toggleSound),
  openHome: () => interfaceOf(currentGame()).openHome(),
};

async function edit(control: Control): Promise<void> {
  const save = opened?.edits[control.dataset["change"] ?? ""];
  if (!save) return;
  try {
    await whileSaving(control, () => refusesValue(control) || save(control));
  } finally {
    // A refused edit changes no view, and the field must go back to what is stored.
    drawn = "";
    await redraw();
  }
}

function listen(strip: HTMLElement): void {
  handleKeys(strip);
  loadPlayOnApproach(strip);
  strip.addEventListener("click", (event) => {
    const target = (event.target as Element).closest<HTMLElement>("button[data-action]");
    const name = target?.dataset["action"] ?? "";
    const own = STRIP_ACTIONS[name] ?? opened?.tray.actions?.[name];
    if (target && own) press(target, () => own(event, target));
    else if (target) pressShared(event, target);
  });
  strip.addEventListener("beforeinput", refuseLongText);
  strip.addEventListener("change", ({ target }) => void edit(target as Control));
  strip.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !opened) return;
    // Foundry would also close every window.
    event.stopPropagation();
    void closeTray();
  });
}

export function registerStrip(): void {
  registerClientSwitch("showStrip", {
    name: "AMW.Strip.show",
    hint: "AMW.Strip.showHint",
    onChange: () => void redraw(),
  });
  registerClientSwitch("showStripButton", {
    name: "AMW.Strip.button",
    hint: "AMW.Strip.buttonHint",
    onChange: () => void redraw(),
  });
  registerHiddenSetting("stripPlace", "client");
  game.keybindings.register(SYSTEM_ID, "strip", {
    name: "AMW.Strip.key",
    editable: [{ key: "KeyM" }],
    onDown: () => {
      void goToStrip();
      return true;
    },
  });
}

export async function startStrip(): Promise<void> {
  const room = Object.assign(document.createElement("div"), { className: "amw-strip-room" });
  root = room.appendChild(Object.assign(document.createElement("div"), { id: "amw-strip" }));
  // The bar's Cut! takes the line that is typed in the tray.
  root.dataset["fields"] = "";
  document.body.append(room);
  placeStrip(room, root);
  listen(root);
  watch({ subject: null, redraw });
  await redraw();
}
