// The Scripts' tables again as Foundry's own, for a Director who likes to roll them in the sidebar or in a macro.
// These know no cast, so "{lead} is late" reads "The Lead is late".

import { escape, mapValues, partition } from "es-toolkit";
import strings from "../../lang/en/writers-room.json";
import stageNames from "../../packs/stage-names.json";
import { TABLE_IDS, type Script, type TableId } from "../../src/engine/schema/content.ts";
import { slugOf } from "../../src/engine/schema/primitives.ts";
import type { Translate } from "../../src/engine/schema/words.ts";
import { stableId } from "../../src/engine/stable-id.ts";
import { relationshipDice } from "../../src/games/amw/casting/rules.ts";
import { fillIn, type Names } from "../../src/games/amw/writers-room/rules.ts";
import { folderRecords, identify, sortAt, type Folder, type PackRecord } from "./documents.ts";
import { iconPath } from "./icons.ts";

function nobodyCast(translate: Translate): Names {
  const { lead, hero, villain } = mapValues(strings.AMW.Writers.Unnamed, (english, id) =>
    translate({ key: `AMW.Writers.Unnamed.${id}`, english }),
  );
  return { lead, heroes: [hero], villain };
}

export const stageNamesIn = (translate: Translate): string[] =>
  stageNames.map((english) => translate({ key: `stage-name.${slugOf(english)}`, english }));

/** A name that the build gives to a pack, a folder or a table. */
export const labelIn = (translate: Translate, english: string): string =>
  translate({ key: `label.${slugOf(english)}`, english });

const LABELS: Readonly<Record<TableId, string>> = {
  heroNames: "Heroes",
  villainNames: "Villains",
  extraNames: "Extras",
  fighters: "Fighters",
  locations: "Locations",
  talkLocations: "Locations for Talk",
  loveLocations: "Locations for Love",
  griefLocations: "Locations for Grief",
  schemes: "Schemes",
  openings: "Opening Scenes",
  twists: "Twists",
  complications: "Complications",
  taglines: "Taglines",
};

const SECRET: readonly TableId[] = ["schemes", "twists"];

interface Table {
  readonly seed: string;
  readonly name: string;
  readonly img: string;
  readonly lines: readonly string[];
  readonly formula?: string;
}

function tableRecord(
  { seed, name, img, lines, formula = `1d${lines.length}` }: Table,
  index: number,
  translate: Translate,
): PackRecord {
  const identity = identify("tables", `table:${seed}`);
  // The lowest total is the number of dice.
  const lowest = Number.parseInt(formula);
  const results = lines.map((line, row) => {
    const id = stableId(`table:${seed}:${row}`);
    return {
      _id: id,
      _key: `!tables.results!${identity._id}.${id}`,
      type: "text",
      name: "",
      img,
      description: `<p>${escape(fillIn(line, nobodyCast(translate)))}</p>`,
      weight: 1,
      range: [lowest + row, lowest + row],
      drawn: false,
    };
  });
  const settings = { description: "", replacement: true, displayRoll: false };
  return { ...identity, name, img, sort: sortAt(index), folder: null, formula, results, ...settings };
}

const scriptTable = (script: Script, id: TableId, translate: Translate): Table => ({
  seed: `${script.slug}:${id}`,
  name: `${script.name}: ${labelIn(translate, LABELS[id])}`,
  img: script.img,
  lines: id === "schemes" ? script.schemes.map((scheme) => `{villain} ${scheme}`) : script[id],
});

const bondTable = (script: Script, translate: Translate): Table => ({
  seed: `${script.slug}:relationships`,
  name: `${script.name}: ${labelIn(translate, "Relationships")}`,
  img: script.img,
  lines: script.relationships.map((bond, row) => `${bond}. ${script.bondQuestions[row] ?? ""}`.trim()),
  formula: relationshipDice(script),
});

function inFolders(
  scripts: readonly Script[],
  translate: Translate,
  tablesOf: (script: Script) => Table[],
): PackRecord[] {
  const folderOf = (script: Script): Folder => [
    script,
    tablesOf(script)
      .filter(({ lines }) => lines.length > 0)
      .map((table, index) => tableRecord(table, index, translate)),
  ];
  return folderRecords("RollTable", scripts.map(folderOf));
}

export function rollTablePacks(
  scripts: readonly Script[],
  translate: Translate,
): Record<"tables" | "director-tables", PackRecord[]> {
  const [secret, open] = partition(TABLE_IDS, (id) => SECRET.includes(id));
  const stars = {
    seed: "stage-names",
    name: labelIn(translate, "Stage Names"),
    img: iconPath("default-star"),
    lines: stageNamesIn(translate),
  };
  return {
    tables: [
      tableRecord(stars, 0, translate),
      ...inFolders(scripts, translate, (script) => [
        ...open.map((id) => scriptTable(script, id, translate)),
        bondTable(script, translate),
      ]),
    ],
    "director-tables": inFolders(scripts, translate, (script) =>
      secret.map((id) => scriptTable(script, id, translate)),
    ),
  };
}
