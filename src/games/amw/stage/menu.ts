// The Director's menus on the stage. One is open at a time, until it is used, its person leaves, or the Director
// presses something else.

import styles from "../../../../styles/amw/stage/menu.css?inline";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { onActor, PLAY_ACTIONS, PLAY_EDITS } from "../../../ui/play-actions.ts";
import {
  dataOf,
  ignoreDoubleClick,
  type Action,
  type Control,
  type Edit,
} from "../../../ui/windows/controls.ts";
import { refuseLongText, refusesValue } from "../../../ui/windows/field-limits.ts";
import { addStyles } from "../../../ui/windows/inline-styles.ts";
import { whileSaving } from "../../../ui/windows/morph.ts";
import { press } from "../../../ui/windows/presses.ts";
import { AMW_ACTIONS } from "../actions.ts";
import type { Movie } from "../documents.ts";
import { SET_ACTIONS, SET_EDITS } from "../set/controls.ts";
import { aim } from "./aim-actions.ts";
import { chooseSet, hitStar, hurtByHand, rename, savePrivateLine } from "./commands.ts";
import type { Size } from "./layout-rules.ts";
import { menuView, type MenuView } from "./menu-view.ts";
import type { SceneView } from "./view.ts";

export interface Menus {
  view(movie: Movie, scene: SceneView, size: Size, world: WorldSnapshot): MenuView | undefined;
  toggle(id: string): Promise<void>;
  /** Says whether one was open. */
  close(): boolean;
}

interface OpenMenu {
  readonly id: string;
  readonly movie: Movie;
}

const ACTIONS: Readonly<Record<string, Action<OpenMenu>>> = {
  ...PLAY_ACTIONS,
  ...AMW_ACTIONS,
  ...SET_ACTIONS,
  aim,
  hitStar: onActor((star, target) => hitStar(star, dataOf(target, "foe"))),
  hurt: ignoreDoubleClick(function (this: OpenMenu) {
    return hurtByHand(this.movie, this.id);
  }),
  chooseSet(_, target) {
    return chooseSet(this.movie, dataOf(target, "set"));
  },
  choosePicture() {
    const callback = (path: string): void => void chooseSet(this.movie, path);
    return new foundry.applications.apps.FilePicker.implementation({ type: "image", callback }).browse();
  },
};

const EDITS: Readonly<Record<string, Edit<OpenMenu>>> = {
  ...PLAY_EDITS,
  ...SET_EDITS,
  rename({ value }) {
    return rename(this.movie, this.id, value);
  },
  privateLine({ value }) {
    return savePrivateLine(this.movie, this.id, value);
  },
};

export function startMenus(stage: HTMLElement, redraw: () => Promise<void>): Menus {
  addStyles(document.head, styles);
  let wanted = "";
  let open: OpenMenu | undefined;

  function close(): boolean {
    if (!wanted) return false;
    // Moving the focus also saves a field that was being typed in.
    const opener = [...stage.querySelectorAll<HTMLElement>("[data-menu]")].find(
      ({ dataset }) => dataset["menu"] === wanted,
    );
    if (stage.querySelector(".amw-stage-menu:focus-within")) opener?.focus();
    wanted = "";
    void redraw();
    return true;
  }

  async function edit(control: Control): Promise<void> {
    const save = open && EDITS[dataOf(control, "change")]?.bind(open);
    if (!save) return;
    await whileSaving(control, () => refusesValue(control) || save(control)).finally(redraw);
  }

  stage.addEventListener("click", (event) => {
    const target = (event.target as Element).closest<HTMLElement>(".amw-stage-menu button[data-action]");
    if (!target || !open) return;
    const action = ACTIONS[dataOf(target, "action")]?.bind(open);
    press(target, () => action?.(event, target));
    if (!target.closest("[data-stays-open]")) close();
  });
  stage.addEventListener("beforeinput", refuseLongText);
  stage.addEventListener("change", ({ target }) => void edit(target as Control));
  addEventListener("pointerdown", ({ target }) => {
    if (!(target as Element).closest(".amw-stage-menu, [data-menu]")) close();
  });

  return {
    close,
    view(movie, ...rest) {
      const view = game.user.isGM ? menuView(wanted, movie, ...rest) : undefined;
      wanted = view?.id ?? "";
      open = view && { id: view.id, movie };
      return view;
    },
    async toggle(id) {
      wanted = wanted === id ? "" : id;
      await redraw();
      stage.querySelector<HTMLElement>(".amw-stage-menu")?.focus();
    },
  };
}
