import { forbidGlobal } from "./core/faults.js";
import { i18n } from "./core/i18n.js";
import { game, isV14 } from "./core/state.js";
import { installBabele } from "./interface/babele.js";
import { lenient } from "./lenient.js";

const DEPRECATED_GLOBALS = `Application FormApplication DocumentSheet ActorSheet ItemSheet Dialog Actors Items
  DocumentSheetConfig FormDataExtended TextEditor DragDrop FilePicker ContextMenu SortingHelpers CompendiumCollection
  renderTemplate loadTemplates getTemplate saveDataToFile readTextFromFile mergeObject duplicate deepClone
  getProperty setProperty expandObject flattenObject randomID isNewerVersion`.split(/\s+/);

const V14_GLOBALS = ["_del", "_replace", "_loc"];

/**
 * A profile gets the `foundry` namespace and the globals before they are sealed, and may add to either.
 * The strict one adds nothing and makes the old names faults.
 */
export const PROFILES = {
  strict() {
    for (const name of DEPRECATED_GLOBALS) forbidGlobal(name, "is deprecated");
    if (!isV14()) for (const name of V14_GLOBALS) forbidGlobal(name, "does not exist on V13");
  },
  /** Strict, in the last language that the manifest lists, and with the Babele module. */
  translated() {
    PROFILES.strict();
    i18n.lang = game.system.languages.at(-1).lang;
    installBabele();
  },
  lenient,
};
