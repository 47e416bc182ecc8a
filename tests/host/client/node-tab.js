import { boot, controls, receive } from "./boot.js";
import { track, trackShortTimers } from "./core/activity.js";
import { diceSoNice } from "./interface/dice-so-nice.js";
import { drawInterface } from "./interface/layout.js";

export { receive };

/** Starts the client on a DOM with no browser around it. `given` is as for `boot`, with `leave` added. */
export function openTab({ leave, readText, ...given }) {
  trackShortTimers();
  const ready = boot({ ...given, drawInterface, readText: (path) => track(readText(path)) });
  globalThis.standIn = { ...controls, diceSoNice, leave, ready };
}
