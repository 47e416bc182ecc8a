// The strip lies in a "room": an unseen box that takes no clicks, and is as large as Foundry's controls allow.

import { SYSTEM_ID } from "../../foundry/system.ts";
import { interfaceScale } from "../chrome/display.ts";
import { SIDEBAR_WIDTH } from "../windows/placement.ts";
import { isLow, placeOf, validPlace, type Place } from "./place-rules.ts";

const LEFT_CONTROLS = "#scene-controls, #scene-navigation, #players";

/** Off the chat tab, Foundry puts the chat box on the table, and new cards float above it. */
const RIGHT_CONTROLS = "#sidebar, #chat-notifications #chat-message";

/** Foundry may draw a control after `ready`, and moves the chat box as the sidebar changes, and has a setting for their scale. */
const CONTROLS_CHANGED = [
  "renderSidebar",
  "renderChatLog",
  "renderHotbar",
  "renderPlayers",
  "renderSceneControls",
  "renderSceneNavigation",
  "changeSidebarTab",
  "collapseSidebar",
  "clientSettingChanged",
] as const;

/** The largest share of the screen that the controls on each side are believed to take. */
const MOST = { left: 1 / 3, right: 2 / 3, bottom: 1 / 2 };

/** Kept free even if nothing is found there: the list of players, and the hotbar. */
const USUAL = { left: 216, bottom: 48 };
const MARGIN = 8;

/** Below this width, in rem, the faces cannot share a row with the title. */
const NARROW = 34;

/** A press that travels less than this many pixels is a click. */
const DRAG_SLACK = 4;
const KEY_STEP = 40;
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

const boxesOf = (selector: string): DOMRect[] =>
  [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());

/** A module may hide a control, or stretch or move it across the screen, and then it says nothing of that side. */
function fitRoom(room: HTMLElement): void {
  const margins = {
    left: [USUAL.left, ...boxesOf(LEFT_CONTROLS).map(({ right }) => right)],
    right: [SIDEBAR_WIDTH, ...boxesOf(RIGHT_CONTROLS).map(({ left }) => innerWidth - left)],
    bottom: [USUAL.bottom, ...boxesOf("#hotbar").map(({ top }) => innerHeight - top)],
  };
  for (const side of ["left", "right", "bottom"] as const) {
    const [usual = 0, ...measured] = margins[side];
    const most = (side === "bottom" ? innerHeight : innerWidth) * MOST[side];
    const margin = Math.max(usual * interfaceScale(), ...measured.filter((each) => each < most));
    room.style.setProperty(`--${side}`, `${margin + MARGIN}px`);
  }
}

function keepRoomFitted(room: HTMLElement): void {
  const observer = new ResizeObserver(() => fitRoom(room));
  const findControls = (): void => {
    observer.disconnect();
    for (const control of document.querySelectorAll(`${LEFT_CONTROLS}, ${RIGHT_CONTROLS}, #hotbar`))
      observer.observe(control);
    fitRoom(room);
  };
  for (const hook of CONTROLS_CHANGED) Hooks.on(hook, findControls);
  addEventListener("resize", () => fitRoom(room));
  findControls();
}

function show(strip: HTMLElement, place: Place): void {
  strip.style.setProperty("--x", String(place.x));
  strip.style.setProperty("--y", String(place.y));
  strip.dataset["half"] = isLow(place) ? "lower" : "upper";
}

const isGrip = ({ target }: Event): boolean => (target as Element).matches(".amw-strip-grip");

/** Puts the strip where this user left it. Its grip is dragged, moved by the arrow keys, or pressed to change ends. */
export function placeStrip(room: HTMLElement, strip: HTMLElement): void {
  keepRoomFitted(room);
  // A container query could not change the strip's own height.
  new ResizeObserver(() => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    requestAnimationFrame(() => strip.toggleAttribute("data-narrow", strip.clientWidth < NARROW * rem));
  }).observe(strip);

  let place = validPlace(game.settings.get(SYSTEM_ID, "stripPlace"));
  let drag: { readonly from: PointerEvent; readonly bar: DOMRect; hasMoved: boolean } | undefined;
  show(strip, place);

  const barBox = (): DOMRect => (strip.firstElementChild ?? strip).getBoundingClientRect();
  const shift = ({ left, top, width, height }: DOMRect, across: number, down: number): void => {
    place = placeOf({ left: left + across, top: top + down, width, height }, room.getBoundingClientRect());
    show(strip, place);
  };
  const save = (): void => void game.settings.set(SYSTEM_ID, "stripPlace", { ...place });

  strip.addEventListener("pointerdown", (event) => {
    if (!isGrip(event) || event.button !== 0) return;
    drag = { from: event, bar: barBox(), hasMoved: false };
    (event.target as Element).setPointerCapture(event.pointerId);
  });
  strip.addEventListener("pointermove", (event) => {
    if (!drag || !(event.target as Element).hasPointerCapture(event.pointerId)) return;
    const [across, down] = [event.clientX - drag.from.clientX, event.clientY - drag.from.clientY];
    drag.hasMoved ||= Math.hypot(across, down) > DRAG_SLACK;
    if (drag.hasMoved) shift(drag.bar, across, down);
  });
  strip.addEventListener("lostpointercapture", () => drag?.hasMoved && save());
  strip.addEventListener("click", (event) => {
    // A drag ends in a click too. A key press has no click count.
    if (!isGrip(event) || (event.detail > 0 && drag?.hasMoved)) return;
    shift(barBox(), 0, isLow(place) ? -innerHeight : innerHeight);
    save();
  });
  strip.addEventListener("keydown", (event) => {
    const step = isGrip(event) && ARROWS[event.key];
    if (!step) return;
    // Foundry would also pan the map, or move a token.
    event.stopPropagation();
    shift(barBox(), ...step);
    save();
  });
}
