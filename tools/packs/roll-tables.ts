// The Scripts' tables again as Foundry's own, for a Director who likes to roll them in the sidebar or in a macro.
// These know no cast, so "{lead} is late" reads "The Lead is late".

import { escape, partition } from "es-toolkit";
import strings from "../../lang/en/writers-room.json";
import stageNames from "../../packs/stage-names.json";
import { TABLE_IDS, type Script, type TableId } from "../../src/engine/schema/content.ts";
import { stableId } from "../../src/engine/stable-id.ts";
import { relationshipDice } from "../../src/games/amw/casting/rules.ts";
import { fillIn } from "../../src/games/amw/writers-room/rules.ts";
import { folderRecords, identify, sortAt, type Folder, type PackRecord } from "./documents.ts";
import { iconPath } from "./icons.ts";

const { lead, hero, villain } = strings.AMW.Writers.Unnamed;
const NOBODY_CAST = { lead, heroes: [hero], villain };

const LABELS: Readonly<Record<TableId, string>> = {
  heroNames: "Heroes",
  villainNames: "Villains",
  extraNames: "Extras",
  fighters: "Fighters",
  locations: "Locations",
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
      description: `<p>${escape(fillIn(line, NOBODY_CAST))}</p>`,
      weight: 1,
      range: [lowest + row, lowest + row],
      drawn: false,
    };
  });
  const settings = { description: "", replacement: true, displayRoll: false };
  return { ...identity, name, img, sort: sortAt(index), folder: null, formula, results, ...settings };
}

const scriptTable = (script: Script, id: TableId): Table => ({
  seed: `${script.slug}:${id}`,
  name: `${script.name}: ${LABELS[id]}`,
  img: script.img,
  lines: id === "schemes" ? script.schemes.map((scheme) => `{villain} ${scheme}`) : script[id],
});

const bondTable = (script: Script): Table => ({
  seed: `${script.slug}:relationships`,
  name: `${script.name}: Relationships`,
  img: script.img,
  lines: script.relationships.map((bond, row) => `${bond}. ${script.bondQuestions[row] ?? ""}`.trim()),
  formula: relationshipDice(script),
});

function inFolders(scripts: readonly Script[], tablesOf: (script: Script) => Table[]): PackRecord[] {
  const folderOf = (script: Script): Folder => [
    script,
    tablesOf(script)
      .filter(({ lines }) => lines.length > 0)
      .map(tableRecord),
  ];
  return folderRecords("RollTable", scripts.map(folderOf));
}

export function rollTablePacks(
  scripts: readonly Script[],
): Record<"tables" | "director-tables", PackRecord[]> {
  const [secret, open] = partition(TABLE_IDS, (id) => SECRET.includes(id));
  const stars = {
    seed: "stage-names",
    name: "Stage Names",
    img: iconPath("default-star"),
    lines: stageNames,
  };
  return {
    tables: [
      tableRecord(stars, 0),
      ...inFolders(scripts, (script) => [...open.map((id) => scriptTable(script, id)), bondTable(script)]),
    ],
    "director-tables": inFolders(scripts, (script) => secret.map((id) => scriptTable(script, id))),
  };
}
