// Time out lives only in the open pages. Each press has a random id, and Go on names the ids that it ends. So a press
// that crosses a Go on is not lost, and every page comes to the same answer in whatever order it hears them.

import { optional } from "../../foundry/optional.ts";
import { registerHiddenSetting } from "../../foundry/settings.ts";
import { broadcast, listen } from "../../foundry/socket.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { notice } from "../../foundry/text.ts";
import { redrawAll } from "../windows/redraw.ts";

const standing = new Set<string>();
const ended = new Set<string>();

/** While this is true, nothing of ours moves or sounds. Every watcher is redrawn when it changes. */
export const isTimeOut = (): boolean => standing.size > 0;

async function begin(ids: readonly string[]): Promise<void> {
  const wasTimeOut = isTimeOut();
  for (const id of ids) if (!ended.has(id)) standing.add(id);
  if (wasTimeOut || !isTimeOut()) return;
  redrawAll();
  const shown = await optional("foundry.applications.handlebars.renderTemplate", async () =>
    (await import("./stand-by.ts")).showStandBy({ isTimeOut, goOn }),
  );
  if (shown) return;
  // The request must be heard even so. With no Go on to press, this page does not wait for one.
  notice("AMW.TimeOut.text");
  standing.clear();
}

function end(ids: readonly string[]): void {
  for (const id of ids) {
    standing.delete(id);
    ended.add(id);
  }
  redrawAll();
}

export async function callTimeOut(): Promise<void> {
  const ids = isTimeOut() ? [...standing] : [foundry.utils.randomID()];
  void begin(ids);
  if (!(await broadcast({ kind: "timeOut", ids }))) notice("AMW.TimeOut.notSent");
}

function goOn(): void {
  const ids = [...standing];
  end(ids);
  void broadcast({ kind: "goOn", ids });
}

export function registerSafety(): void {
  registerHiddenSetting("boundaries", "world", () => redrawAll());
  game.keybindings.register(SYSTEM_ID, "timeOut", {
    name: "AMW.TimeOut.name",
    hint: "AMW.TimeOut.tip",
    editable: [{ key: "KeyX" }],
    onDown: () => {
      void callTimeOut();
      return true;
    },
  });
}

export function startSafety(): void {
  listen(async (message) => {
    switch (message.kind) {
      case "timeOut":
        return begin(message.ids);
      case "goOn":
        return end(message.ids);
      case "arrived":
        return isTimeOut() && broadcast({ kind: "timeOut", ids: [...standing] });
      case "lines":
      case "veils":
        return (
          game.users.activeGM?.isSelf &&
          (await import("../../foundry/boundaries.ts")).storeBoundary(message.kind, message.text)
        );
    }
  });
  void broadcast({ kind: "arrived" });
}
