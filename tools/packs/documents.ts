import { FORMAT } from "../../src/engine/format/version.ts";
import { slugOf } from "../../src/engine/schema/primitives.ts";
import { stableId } from "../../src/engine/stable-id.ts";
import type { Journal } from "./journal.ts";

/** The gap that Foundry itself leaves between sort values. */
const SORT_STEP = 100_000;
const HOSTILE = -1;
const DISPLAY = { onHover: 30, toOwner: 40 } as const;
const HTML_FORMAT = 1;

export interface PackRecord {
  readonly _id: string;
  /** The database key. The pack compiler skips a document without one, silently. */
  readonly _key: string;
  readonly [field: string]: unknown;
}

interface Named {
  readonly name: string;
  readonly slug: string;
}

interface Entry extends Named {
  readonly img: string;
}

export type Folder = readonly [label: Named, contents: PackRecord[]];

export const sortAt = (index: number): number => (index + 1) * SORT_STEP;

export function identify(collection: string, seed: string): PackRecord {
  const id = stableId(seed);
  return { _id: id, _key: `!${collection}!${id}` };
}

function typedRecord(collection: string, type: string, entry: Entry, index: number): PackRecord {
  const { name, img, ...system } = entry;
  return {
    ...identify(collection, `${type}:${entry.slug}`),
    name,
    img,
    type,
    sort: sortAt(index),
    folder: null,
    system: { ...system, format: FORMAT },
  };
}

export function itemRecords(type: "move" | "gear" | "playbook" | "script", entries: Entry[]): PackRecord[] {
  return entries.map((entry, index) => typedRecord("items", type, entry, index));
}

export function actorRecords(type: "villain" | "extra", entries: Entry[]): PackRecord[] {
  return entries.map((entry, index) => ({
    ...typedRecord("actors", type, entry, index),
    prototypeToken: {
      name: entry.name,
      texture: { src: entry.img },
      disposition: HOSTILE,
      bar1: { attribute: "harm" },
      displayBars: DISPLAY.toOwner,
      displayName: DISPLAY.onHover,
      // There is one Villain, but each mook on the map takes its own harm.
      actorLink: type === "villain",
    },
  }));
}

export function folderRecords(type: "Item" | "Actor" | "RollTable", folders: Folder[]): PackRecord[] {
  return folders.flatMap(([{ name, slug }, contents], index) => {
    const identity = identify("folders", `folder:${type}:${slug}`);
    return [
      { ...identity, name, type, sort: sortAt(index), sorting: "m", folder: null },
      ...contents.map((record) => ({ ...record, folder: identity._id })),
    ];
  });
}

export function journalRecords(journals: Journal[]): PackRecord[] {
  return journals.map(({ name, pages }, index) => {
    const seed = `journal:${slugOf(name)}`;
    const identity = identify("journal", seed);
    const pageRecords = pages.map((page, pageIndex) => {
      const id = stableId(`${seed}:${slugOf(page.name)}`);
      return {
        _id: id,
        _key: `!journal.pages!${identity._id}.${id}`,
        name: page.name,
        type: "text",
        sort: sortAt(pageIndex),
        title: { show: true, level: 1 },
        text: { format: HTML_FORMAT, content: page.html },
        // Babele reads inside these on every page that it translates.
        image: {},
        video: {},
      };
    });
    return { ...identity, name, sort: sortAt(index), folder: null, pages: pageRecords };
  });
}
