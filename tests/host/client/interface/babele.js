// What a system can see of the Babele module, which puts a translation over each pack as it is read. It knows only
// the parts of a translation file that Babele's manual gives for names, converters, pages and table results.
import { getProperty, setProperty } from "../../common/changes.ts";
import { track } from "../core/activity.js";
import { Hooks } from "../core/hooks.js";
import { i18n } from "../core/i18n.js";
import { environment, game } from "../core/state.js";
import { packOverlay } from "../documents/collections.js";

const converters = {};
let folder;
let files;

function readFiles() {
  const read = async ({ collection }) => {
    const path = `systems/${game.system.id}/${folder}/${i18n.lang}/${collection}.json`;
    return [collection, JSON.parse(await environment.readText(path))];
  };
  return (files ??= Promise.all(folder ? game.packs.contents.map(read) : []).then(Object.fromEntries));
}

function translate(source, { entries = {}, mapping = {} } = {}) {
  const entry = entries[source._id];
  if (!entry) return source;
  for (const [field, { path, converter }] of Object.entries(mapping)) {
    const value = getProperty(source, path);
    if (value) setProperty(source, path, converters[converter](value, entry[field], source));
  }
  for (const page of source.pages ?? []) {
    page.name = entry.pages[page._id].name;
    page.text.content = entry.pages[page._id].text;
  }
  for (const result of source.results ?? []) Object.assign(result, entry.results[result._id]);
  if (source.prototypeToken) source.prototypeToken.name = entry.name;
  setProperty(source, "flags.babele.originalName", source.name);
  return Object.assign(source, { name: entry.name });
}

export function installBabele() {
  packOverlay.apply = async ({ collection }, sources) => {
    const file = (await readFiles())[collection];
    return sources.map((source) => translate(source, file));
  };
  Hooks.once("init", () =>
    Hooks.callAll("babele.init", {
      setSystemTranslationsDir: (given) => (folder = given),
      registerConverters: (given) => Object.assign(converters, given),
    }),
  );
  // The indexes that came with the world stay English until after the system's own `ready`.
  const translateIndexes = async () => {
    for (const pack of game.packs) await packOverlay.apply(pack, pack.index.contents);
    Hooks.callAll("babele.ready");
  };
  Hooks.once("ready", () => void track(translateIndexes()));
}
