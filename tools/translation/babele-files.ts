// The packs in another language, as the files that the Babele module reads: one for each pack, with entries by id.

import { zip } from "es-toolkit";
import { slugOf } from "../../src/engine/schema/primitives.ts";
import { contentTypeOf, type ContentType } from "../../src/engine/schema/content.ts";
import { withWords, type Translate } from "../../src/engine/schema/words.ts";
import manifest from "../../system.json";
import type { PackRecord } from "../packs/documents.ts";
import { layOutPacks } from "../packs/layout.ts";
import type { Library } from "../packs/library.ts";
import { labelIn } from "../packs/roll-tables.ts";

/** The converter is registered in src/ui/chrome/babele.ts. Named in each file, it touches no other package's packs. */
const CONTENT_MAPPING = { words: { path: "system", converter: "amwWords" } };

const rowsOf = (records: unknown): PackRecord[] => (records as PackRecord[] | undefined) ?? [];
const isFolder = ({ _key }: PackRecord): boolean => _key.startsWith("!folders!");

/** A Script lists its mooks without their slugs. Each has the name of its entry in the villains' pack. */
const withMooksShared =
  (translate: Translate): Translate =>
  (words) =>
    /^script\.[^.]+\.mooks\.\d+\.name$/.test(words.key)
      ? translate({ ...words, key: `villain.${slugOf(words.english)}.name` })
      : translate(words);

function contentEntry(type: ContentType, record: PackRecord, translate: Translate): object {
  const system = record.system as { slug: string };
  const { name } = withWords(type, { slug: system.slug, name: record.name }, translate);
  const words: object[] = [];
  withWords(type, system, (each) => {
    const translation = translate(each);
    if (translation !== each.english) words.push({ key: each.key, english: each.english, translation });
    return translation;
  });
  return { name, words };
}

function journalEntry(record: PackRecord, translate: Translate): object {
  const stem = `journal.${slugOf(String(record.name))}`;
  const name = translate({ key: `${stem}.name`, english: String(record.name) });
  const pages = rowsOf(record.pages).map((page) => {
    const [title, key] = [String(page.name), `${stem}.${slugOf(String(page.name))}`];
    const html = (page.text as { content: string }).content;
    return [
      page._id,
      {
        name: translate({ key: `${key}.name`, english: title }),
        text: translate({ key: `${key}.html`, english: html }),
      },
    ];
  });
  return { name, pages: Object.fromEntries(pages) };
}

const tableEntry = ({ name, results }: PackRecord): object => ({
  name,
  results: Object.fromEntries(rowsOf(results).map(({ _id, description }) => [_id, { description }])),
});

/** By file name. It asks `translate` for every text of the packs, so it also serves to list them. */
export function babeleFiles(library: Library, given: Translate): Record<string, object> {
  const translate = withMooksShared(given);
  const label = (english: string): string => labelIn(translate, english);
  const english = layOutPacks(library);
  // Roll tables and folders are made from other entries' words, so they are made again from the translated ones.
  const remade = layOutPacks(
    {
      ...library,
      playbooks: library.playbooks.map((playbook) => withWords("playbook", playbook, translate)),
      scripts: library.scripts.map((script) => withWords("script", script, translate)),
    },
    translate,
  );

  const files = manifest.packs.map((pack) => {
    const entries: Record<string, object> = {};
    const folders: Record<string, unknown> = {};
    for (const [record, twin] of zip(rowsOf(english[pack.name]), rowsOf(remade[pack.name]))) {
      const type = pack.type === "Macro" ? undefined : contentTypeOf(record as { type?: string });
      if (isFolder(record)) folders[String(record.name)] = twin.name;
      else if (type) entries[record._id] = contentEntry(type, record, translate);
      else if (pack.type === "JournalEntry") entries[record._id] = journalEntry(record, translate);
      else if (pack.type === "RollTable") entries[record._id] = tableEntry(twin);
      else entries[record._id] = { name: label(String(record.name)) };
    }
    const mapping = ["Item", "Actor"].includes(pack.type) ? CONTENT_MAPPING : {};
    return [`${manifest.id}.${pack.name}.json`, { label: label(pack.label), mapping, folders, entries }];
  });
  const groups = Object.fromEntries(manifest.packFolders.map(({ name }) => [name, label(name)]));
  return { ...Object.fromEntries(files), [`${manifest.id}._packs-folders.json`]: { entries: groups } };
}
