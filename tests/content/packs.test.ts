import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { FORMAT } from "../../src/engine/format/version.ts";
import { AMW_STATS } from "../../src/engine/schema/constants.ts";
import {
  CONTENT_SCHEMAS,
  type Content,
  type ContentType,
  type Gear,
  type Script,
} from "../../src/engine/schema/content.ts";
import type { Move } from "../../src/engine/schema/move.ts";
import { slugOf } from "../../src/engine/schema/primitives.ts";
import { stableId } from "../../src/engine/stable-id.ts";
import type systemJson from "../../system.json";
import { readDatabase } from "../../tools/packs/database.ts";

interface Stored {
  _id: string;
  _key: string;
  name: string;
  img: string;
  type: string;
  sort: number;
  folder: string | null;
  system: { slug: string; format: number };
  prototypeToken?: object;
  pages?: { name: string; text: { content: string } }[];
}

type WorldSnapshot<T> = Record<string, T>;

interface Book {
  packs: WorldSnapshot<WorldSnapshot<string[]>>;
  playbooks: {
    name: string;
    primaryStat: string;
    picks: number;
    statArrays: number[][];
    moves: WorldSnapshot<string[]>;
  }[];
  scripts: {
    name: string;
    moves: WorldSnapshot<string[]>;
    commonGear: WorldSnapshot<string>;
    kits: WorldSnapshot<string>[];
    villains: WorldSnapshot<number>;
  }[];
  qualities: string[];
  ranges: string[];
}

const DIST = path.resolve(process.env.DIST || "dist");
const book: Book = parse(readFileSync(new URL("book-figures.yml", import.meta.url), "utf8"));
const manifest: typeof systemJson = JSON.parse(readFileSync(path.join(DIST, "system.json"), "utf8"));

const packs = new Map<string, Stored[]>();
for (const pack of manifest.packs) {
  const records = (await readDatabase(path.join(DIST, pack.path))) as Stored[];
  packs.set(
    pack.name,
    records.sort((a, b) => a.sort - b.sort),
  );
}

const isFolder = (record: Stored) => record._key.startsWith("!folders!");
const documentsIn = (pack: string) => (packs.get(pack) ?? []).filter((record) => !isFolder(record));
const typedDocuments = manifest.packs
  .filter((pack) => pack.type in manifest.documentTypes)
  .flatMap((pack) => documentsIn(pack.name));

function flatten({ name, img, system: { format: _format, ...fields } }: Stored) {
  return { name, img, ...fields };
}

function contentOf<T extends ContentType>(type: T, documents: Stored[]): Content<T>[] {
  return documents
    .filter((document) => document.type === type)
    .map((document) => v.parse(CONTENT_SCHEMAS[type], flatten(document)));
}

function inFolder(pack: string, name: string): Stored[] {
  const folder = packs.get(pack)?.find((record) => isFolder(record) && record.name === name);
  return documentsIn(pack).filter((document) => document.folder === folder?._id);
}

const moves = contentOf("move", typedDocuments);
const gear = contentOf("gear", documentsIn("gear"));
const playbooks = contentOf("playbook", documentsIn("playbooks"));
const scripts = contentOf("script", documentsIn("scripts"));

/** Names are compared as slugs, since the book's capitals are erratic. */
const rows = <T>(table: WorldSnapshot<T>) =>
  Object.entries(table).map(([name, value]) => [slugOf(name), value]);
const moveRows = (list: Move[]) => list.map((move) => [move.slug, move.rolls.map((roll) => roll.stat)]);
const byName = ([a]: unknown[], [b]: unknown[]) => String(a).localeCompare(String(b));

function gearRow(piece: Gear): string[] {
  const effects = [...piece.traits, ...piece.hold.options.flatMap((option) => option.effects)];
  const figures = [
    piece.harm > 0 && `${piece.harm}-harm`,
    piece.armor > 0 && `${piece.armor}-armor`,
    piece.hold.start > 0 && `${piece.hold.start}-hold`,
    piece.range !== "none" && piece.range,
    ...piece.qualities,
    ...effects.map((effect) => effect.kind === "bonus" && `+${effect.amount}`),
    ...effects.map((effect) => effect.kind === "quality" && `${effect.qualities.join()}${effect.ask && "?"}`),
  ];
  return [
    piece.slug,
    figures
      .filter((figure) => figure !== false)
      .sort()
      .join(" "),
  ];
}

const kitRows = (kit: Script["kits"][number]) =>
  kit.borrowedWith.length > 0 ? [["borrowed", kit.borrowedWith.join(" ")]] : kit.gear.map(gearRow);

describe("every document", () => {
  test("parses with its schema, and has its defaults filled in already", () => {
    expect(typedDocuments.length).toBeGreaterThan(0);
    for (const document of typedDocuments) {
      const schema = CONTENT_SCHEMAS[(document.type === "extra" ? "villain" : document.type) as ContentType];
      expect(v.parse(schema, flatten(document))).toEqual(flatten(document));
      expect(document.system.format, document.name).toBe(FORMAT);
    }
  });

  test("has a type that the manifest declares for its pack", () => {
    for (const pack of manifest.packs.filter(({ type }) => type in manifest.documentTypes)) {
      const declared = manifest.documentTypes[pack.type as "Actor" | "Item"];
      for (const document of documentsIn(pack.name)) expect(declared).toHaveProperty(document.type);
    }
  });

  test("has an id of its own, derived from its type and name", () => {
    for (const { _id, type, name } of typedDocuments)
      expect(_id, name).toBe(stableId(`${type}:${slugOf(name)}`));
    expect(new Set(typedDocuments.map((document) => document._id)).size).toBe(typedDocuments.length);
  });

  test("has an icon that ships, as does a new document of each type", () => {
    const prefix = `systems/${manifest.id}/`;
    const { Actor, Item } = manifest.documentTypes;
    const defaults = Object.keys({ ...Actor, ...Item }).map((type) => `${prefix}icons/default-${type}.svg`);
    const ships = (img: string) =>
      img.startsWith(prefix) && existsSync(path.join(DIST, img.slice(prefix.length)));
    expect([...typedDocuments.map(({ img }) => img), ...defaults].filter((img) => !ships(img))).toEqual([]);
  });
});

describe("the books' figures", () => {
  test.each(Object.entries(book.packs))("%s holds each move, with the stats it rolls", (pack, expected) => {
    // The basic moves are ordered for the sheet, so order is left out of this.
    expect(moveRows(contentOf("move", documentsIn(pack))).sort(byName)).toEqual(rows(expected).sort(byName));
  });

  test("the playbooks and Scripts are all there, in book order", () => {
    expect(playbooks.map(({ slug }) => slug)).toEqual(book.playbooks.map(({ name }) => slugOf(name)));
    expect(scripts.map(({ slug }) => slug)).toEqual(book.scripts.map(({ name }) => slugOf(name)));
  });

  test.for(book.playbooks)("$name has its stats and moves", (expected) => {
    const playbook = playbooks.find(({ slug }) => slug === slugOf(expected.name));
    expect(playbook).toMatchObject({ primaryStat: expected.primaryStat, picks: expected.picks });
    expect(playbook?.statArrays.map((array) => AMW_STATS.map((stat) => array[stat]))).toEqual(
      expected.statArrays,
    );
    expect(moveRows(playbook?.moves ?? [])).toEqual(rows(expected.moves));
  });

  test.for(book.scripts)("$name has its moves, gear, relationships and villains", (expected) => {
    const script = scripts.find(({ slug }) => slug === slugOf(expected.name));
    expect(moveRows(script?.moves ?? [])).toEqual(rows(expected.moves));
    expect(script?.commonGear.map(gearRow)).toEqual(rows(expected.commonGear));
    expect(script?.kits.map(kitRows)).toEqual(expected.kits.map(rows));
    expect(script?.relationships).toHaveLength(11);
    expect(script?.villains.map((villain) => [villain.slug, villain.moves.length])).toEqual(
      rows(expected.villains),
    );
  });

  test("only the tournament has a bracket", () => {
    const withBracket = scripts.filter((script) => script.hasBracket);
    expect(withBracket.map(({ slug }) => slug)).toEqual(["the-fighting-tournament-movie"]);
  });
});

describe("references", () => {
  test("a pick draws on one of its own move's lists", () => {
    const picks = moves.flatMap((move) =>
      [move.always, move.strong, move.weak, move.miss].flatMap(({ picks }) =>
        picks.map((pick) => ({ move, pick })),
      ),
    );
    expect(picks.length).toBeGreaterThan(0);
    for (const { move, pick } of picks)
      expect(
        move.lists.map(({ id }) => id),
        move.name,
      ).toContain(pick.list);
  });

  test("every move that an effect or a rider names exists", () => {
    const named: string[] = [];
    JSON.stringify([moves, gear], (key, value) => {
      if (["move", "moves", "except"].includes(key) && value !== "") named.push(...[value].flat());
      return value;
    });
    expect(named).toContain("stunts");
    expect(named.filter((slug) => !moves.some((move) => move.slug === slug))).toEqual([]);
  });

  test("a move's game and category match where it is kept", () => {
    const kinds = (list: Move[]) => [...new Set(list.map((move) => `${move.game} ${move.category}`))];
    const kindsIn = (pack: string) => kinds(contentOf("move", documentsIn(pack)));
    expect(kindsIn("basic-moves")).toEqual(["amw basic"]);
    expect(kindsIn("director-moves")).toEqual(["amw director"]);
    expect(kindsIn("assistant-directors")).toEqual(["amw assistant"]);
    expect(kindsIn("real-thing-moves")).toEqual(["real-thing basic", "real-thing special"]);
    expect(kinds(playbooks.flatMap((playbook) => playbook.moves))).toEqual(["amw playbook"]);
    expect(kinds(scripts.flatMap((script) => script.moves))).toEqual(["amw script"]);
  });

  test("what a playbook or Script carries inline is the same as the standalone documents", () => {
    for (const owner of [...playbooks, ...scripts]) {
      expect(contentOf("move", inFolder("moves", owner.name))).toEqual(owner.moves);
    }
    for (const script of scripts) {
      expect(contentOf("villain", inFolder("villains", script.name))).toEqual(script.villains);
    }
    const carried = scripts.flatMap((script) => [
      ...script.commonGear,
      ...script.kits.flatMap((kit) => kit.gear),
    ]);
    const bySlug = (list: Gear[]) => Object.fromEntries(list.map((piece) => [piece.slug, piece]));
    expect(bySlug(carried)).toEqual(bySlug(gear));
  });
});

describe("at the table", () => {
  test("players can see every pack but the villains and the Director's moves, tables and macros", () => {
    const hidden = manifest.packs.filter((pack) => pack.ownership.PLAYER === "NONE");
    expect(hidden.map((pack) => pack.name)).toEqual([
      "director-moves",
      "villains",
      "director-tables",
      "macros",
    ]);
    for (const pack of hidden) expect(pack.ownership.TRUSTED).toBe("NONE");
  });

  test("a villain's tokens share one harm track, and each mook's token has its own", () => {
    expect(new Set(inFolder("villains", "Mooks").map(({ type }) => type))).toEqual(new Set(["extra"]));
    for (const { name, img, type, prototypeToken } of documentsIn("villains")) {
      expect(prototypeToken).toMatchObject({
        name,
        texture: { src: img },
        disposition: -1,
        bar1: { attribute: "harm" },
        actorLink: type === "villain",
      });
    }
  });

  test("gear that can hurt or disable someone is a weapon", () => {
    const hurts = (piece: Gear) =>
      piece.harm > 0 || piece.qualities.some((q) => q === "s-harm" || q === "deadly");
    expect(gear.filter((piece) => piece.weapon !== "none")).toEqual(gear.filter(hurts));
  });

  test("every Script can suggest a title", () => {
    for (const { name, titleStarts, titleEnds } of scripts) {
      expect(titleStarts.length * titleEnds.length, name).toBeGreaterThan(0);
    }
  });

  test("the rules reference explains every range and quality", () => {
    const [entry] = documentsIn("rules");
    expect(entry?._id).toBe(stableId("journal:rules-reference"));
    const html = entry?.pages?.find((page) => page.name === "Gear")?.text.content ?? "";
    const terms = [...html.matchAll(/<th scope="row">(.*?)<\/th>/g)].map((match) => match[1]);
    expect(terms).toEqual([...book.ranges, ...book.qualities]);
  });

  test("The Real Thing's reference uses none of the other game's words", () => {
    const [entry] = documentsIn("real-thing-rules");
    expect(entry?._id).toBe(stableId("journal:real-thing-reference"));
    const text = entry?.pages?.map((page) => `${page.name} ${page.text.content}`).join(" ");
    expect(text).toContain("Narrator");
    expect(text).not.toMatch(/\b(movie|director|camaraderie|harm|star|script|villain|playbook|ticks?)\b/i);
  });
});
