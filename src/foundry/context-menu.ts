import type { Data } from "./document-calls.ts";
import { optional } from "./optional.ts";
import { localize } from "./text.ts";
import { isV13 } from "./versions.ts";

export interface MenuEntry {
  /** A string's key. */
  readonly label: string;
  /** The name of an icon of Font Awesome's free set, which Foundry ships. */
  readonly icon: string;
  isOffered(row: HTMLElement): boolean;
  run(row: HTMLElement): unknown;
}

/** The method is protected, and the community types know only V13's entries. */
interface WithMenus {
  _createContextMenu(entries: () => Data[], selector: string, options: Data): unknown;
}

/** V14 renamed every part of an entry. */
function forFoundry(entry: MenuEntry): Data {
  const [label, icon] = [localize(entry.label), `fa-solid fa-fw fa-${entry.icon}`];
  const isOffered = (row: HTMLElement): boolean => entry.isOffered(row);
  return isV13()
    ? {
        name: label,
        icon: `<i class="${icon}"></i>`,
        condition: isOffered,
        callback: (row: HTMLElement) => entry.run(row),
      }
    : { label, icon, visible: isOffered, onClick: (_: Event, row: HTMLElement) => entry.run(row) };
}

/** Gives the rows that match a right-click menu. Call it once, when the window is first drawn. */
export async function addContextMenu(
  window: foundry.applications.api.ApplicationV2,
  rows: string,
  entries: readonly MenuEntry[],
): Promise<void> {
  const options = { hookName: "getAmwRowContextOptions", parentClassHooks: false, fixed: true };
  await optional("foundry.applications.api.ApplicationV2#_createContextMenu", () =>
    (window as unknown as WithMenus)._createContextMenu(() => entries.map(forFoundry), rows, options),
  );
}
