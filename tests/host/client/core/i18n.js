import { fault } from "./faults.js";
import { flattenObject } from "./objects.js";
import { environment } from "./state.js";

const LOOKS_LIKE_KEY = /^[A-Z]\w*(\.[\w-]+)+$/;
const strings = new Map();

export const i18n = {
  lang: "en",
  has: (key) => typeof strings.get(key) === "string",
  localize(key) {
    if (i18n.has(key)) return strings.get(key);
    fault(`Missing i18n key ${key}`);
    return key;
  },
  format: (key, data = {}) =>
    i18n.localize(key).replaceAll(/{([^}]+)}/g, (_slot, name) => {
      if (data[name] === undefined) fault(`The string ${key} was given no {${name}}`);
      return data[name];
    }),
  getListFormatter: ({ style = "long", type = "conjunction" } = {}) =>
    new Intl.ListFormat(i18n.lang, { style, type }),
};

/** For titles and labels, which Foundry accepts as either a key or finished text. */
export function labelOf(text = "") {
  return i18n.has(text) || LOOKS_LIKE_KEY.test(text) ? i18n.localize(text) : text;
}

export async function loadLanguage(manifest) {
  for (const { lang, path } of manifest.languages ?? []) {
    if (lang !== i18n.lang) continue;
    const table = JSON.parse(await environment.readText(`systems/${manifest.id}/${path}`));
    for (const [key, text] of Object.entries(flattenObject(table))) strings.set(key, text);
  }
}
