// The screen of a Time out. It is the same for everyone, the one who called it included. It covers the table and
// every window, and leaves the chat free so that people can talk.

import styles from "../../../styles/ui/stand-by.css?inline";
import { currentGame } from "../../foundry/settings.ts";
import { ignoreDoubleClick, type Action } from "../windows/controls.ts";
import { borrowFocus } from "../windows/focus.ts";
import { addStyles } from "../windows/inline-styles.ts";
import { handleKeys } from "../windows/keys.ts";
import { morph } from "../windows/morph.ts";
import { press } from "../windows/presses.ts";
import { unwatch, watch } from "../windows/redraw.ts";
import { drawTemplate } from "../windows/templates.ts";
import { keepingUnsent } from "../windows/unsent.ts";
import { boundariesView, BOUNDARY_ACTIONS } from "./boundaries.ts";

interface TimeOut {
  readonly isTimeOut: () => boolean;
  readonly goOn: () => void;
}

const ID = "amw-stand-by";

/** Anyone may press Go on while this user is halfway through a line or a veil. It is there again at the next Time out. */
const unsent = new Map<string, string>();

const freshMarkup = async (): Promise<HTMLElement> =>
  Object.assign(document.createElement("div"), {
    innerHTML: await drawTemplate("safety/stand-by", { boundaries: boundariesView() }),
  });

export async function showStandBy({ isTimeOut, goOn }: TimeOut): Promise<true> {
  const fresh = await freshMarkup();
  // While the template loaded, the table may have gone on, or gone on and stopped again.
  if (!isTimeOut() || document.getElementById(ID)) return true;
  const root = Object.assign(document.createElement("div"), { id: ID });
  keepingUnsent(root, unsent, () => root.append(...fresh.childNodes));
  root.className = ["amw", "amw-overlay", "amw-stand-by", ...currentGame().classes].join(" ");
  const sheet = addStyles(document.head, styles);
  document.body.append(root);
  for (const beat of document.getElementById("amw-stage")?.getAnimations({ subtree: true }) ?? [])
    beat.cancel();

  // A double click on the strip's button must not land on Go on.
  const actions: Record<string, Action> = { ...BOUNDARY_ACTIONS, goOn: ignoreDoubleClick(goOn) };
  root.addEventListener("click", (event) => {
    const target = (event.target as Element).closest<HTMLElement>("button[data-action]");
    if (target) press(target, () => actions[target.dataset["action"] ?? ""]?.(event, target));
  });
  handleKeys(root);
  const returnFocus = borrowFocus(root);

  const watcher = {
    subject: null,
    async redraw(): Promise<void> {
      if (isTimeOut()) return morph(root, await freshMarkup());
      unwatch(watcher);
      keepingUnsent(root, unsent, () => root.remove());
      sheet.remove();
      returnFocus();
    },
  };
  watch(watcher);
  return true;
}
