import { stableId } from "../../src/engine/stable-id.ts";
import type { PackRecord } from "./documents.ts";
import { iconPath } from "./icons.ts";

const id = stableId("macro:self-check");

/** One line, so that a copy on a hotbar still runs the installed release's checks. */
export const MACRO_RECORDS: PackRecord[] = [
  {
    _id: id,
    _key: `!macros!${id}`,
    name: "Self-check",
    type: "script",
    // A macro must name an author, who need not be a user of the world.
    author: stableId("author"),
    img: iconPath("default-movie"),
    scope: "global",
    command: "await game.system.api.selfCheck();",
    sort: 0,
    folder: null,
  },
];
