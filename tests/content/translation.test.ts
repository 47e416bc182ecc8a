import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { flattenObject, isEqual, mapValues } from "es-toolkit";
import { beforeEach, describe, expect, test } from "vitest";
import { CONTENT_SCHEMAS } from "../../src/engine/schema/content.ts";
import { image, moveSlug, slug } from "../../src/engine/schema/primitives.ts";
import { isWords } from "../../src/engine/schema/words.ts";
import { translateSystem } from "../../src/foundry/babele-converter.ts";
import { layOutPacks } from "../../tools/packs/layout.ts";
import { readLibrary } from "../../tools/packs/library.ts";
import { installTranslations } from "../../tools/translation/install.ts";
import { updateLanguage } from "../../tools/translation/update.ts";
import { addTestLanguage } from "../test-language/add.ts";
import { lengthened, TEST_LANGUAGE } from "../test-language/words.ts";

const library = readLibrary("packs");
const readJson = (...parts: string[]) => JSON.parse(readFileSync(path.join(...parts), "utf8"));
const records = layOutPacks(library);
const entry = (pack: string, name: string): any => records[pack].find((each) => each.name === name);

let [source, dist] = ["", ""];

beforeEach(() => {
  dist = mkdtempSync(path.join(tmpdir(), "amw-translation-"));
  source = path.join(dist, "source");
  cpSync("system.json", path.join(dist, "system.json"));
  return () => rmSync(dist, { recursive: true });
});

const update = (code = "fr") => updateLanguage(source, code, library);
const install = () => installTranslations(source, library, dist);
const babele = (pack: string, lang = "fr") => readJson(dist, "babele", lang, `amw-first-blood.${pack}.json`);

function edit(file: string, rows: Record<string, object>, save = (text: string): string | Buffer => text) {
  const before = readJson(source, "fr", file);
  const after = { ...before, ...mapValues(rows, (row, key) => ({ ...before[key], ...row })) };
  writeFileSync(path.join(source, "fr", file), save(JSON.stringify(after, null, 2)));
}

/** The places of a schema's strings that are neither words nor a known kind of id. */
function unsorted(schema: any, place: string): string[] {
  if (isWords(schema) || [slug, moveSlug, image].includes(schema)) return [];
  if (["picklist", "literal", "number", "boolean"].includes(schema.type)) return [];
  const inner = schema.wrapped ?? schema.item;
  if (inner) return unsorted(inner, place);
  const parts = schema.type === "variant" ? schema.options : schema.entries;
  return parts ? Object.entries(parts).flatMap(([key, part]) => unsorted(part, `${place}.${key}`)) : [place];
}

test("each string of content is either words (line, prose, name) or a rule (slug, moveSlug, a choice)", () => {
  expect(Object.entries(CONTENT_SCHEMAS).flatMap(([type, schema]) => unsorted(schema, type))).toEqual([]);
  expect(unsorted({ entries: { motto: { type: "string" } } }, "move")).toEqual(["move.motto"]);
});

test("a whole translation changes every text of every pack, and nothing else", () => {
  addTestLanguage(source, library, dist);
  expect(updateLanguage(source, TEST_LANGUAGE, library).lines).toEqual([
    expect.stringMatching(/: (\d{4}) of \1 texts/),
  ]);
  const wrong: string[] = [];
  for (const [pack, held] of Object.entries(records)) {
    const { entries, folders, label } = babele(pack, TEST_LANGUAGE);
    const texts = [label];
    for (const record of held as any[]) {
      const { name = folders[record.name], words, pages, results } = entries[record._id] ?? {};
      texts.push(name, ...Object.values(flattenObject({ ...pages, ...results })));
      expect(Object.keys({ ...pages, ...results })).toHaveLength(
        (record.pages ?? record.results ?? []).length,
      );
      if (!record.system) continue;
      const after = flattenObject(translateSystem(record.system, words, record));
      const before = flattenObject(record.system);
      expect(Object.keys(after)).toEqual(Object.keys(before));
      for (const [place, value] of Object.entries(before)) {
        // Told apart without the schemas: no id starts with a capital or has a space, and all stock text does.
        const isText = typeof value === "string" && /^[A-Z]|\s/.test(value);
        if (!isEqual(after[place], isText ? lengthened(value) : value)) wrong.push(`${record.name} ${place}`);
      }
    }
    wrong.push(
      ...texts.filter((text) => /\b[a-z]{2,}(?![a-zé])/i.test(text.replaceAll(/<.*?>|&.*?;/g, " "))),
    );
  }
  expect(wrong).toEqual([]);
});

describe("the converter", () => {
  const stunts = entry("basic-moves", "Stunts");
  const convert = (key: string, english: string, translation: unknown): any =>
    translateSystem(stunts.system, [{ key: `move.stunts.${key}`, english, translation }], stunts);

  test("takes words, and refuses a rule, other English, a new placeholder and what a field cannot hold", () => {
    const { text, rolls } = stunts.system;
    expect(convert("text", text, "Cascades")).toEqual({ ...stunts.system, text: "Cascades" });
    for (const refused of [
      convert("rolls.0.stat", rolls[0].stat, "drama"),
      convert("slug", "stunts", "cascades"),
      convert("text", "Last year's text", "Cascades"),
      convert("text", text, "{hero} saute"),
      convert("text", text, "x".repeat(5001)),
      convert("text", text, " "),
      convert("text", text, { effects: [] }),
      translateSystem(stunts.system, "words", stunts),
    ])
      expect(refused).toEqual(stunts.system);
  });
});

describe("the command", () => {
  const UNDO = "AMW.Card.undo";
  beforeEach(() => void update());

  test("writes a skeleton that builds as English, and lists the language in the manifest", () => {
    expect(update().lines).toEqual(expect.arrayContaining([expect.stringMatching(/^Missing +packs\/moves/)]));
    install();
    expect(readJson(dist, "lang/fr.json")).toMatchObject(readJson("dist/lang/en.json"));
    expect(readJson(dist, "system.json").languages[1]).toEqual({
      lang: "fr",
      name: "Français",
      path: "lang/fr.json",
    });
  });

  test("asks for a move once, and gives it to the Script's copy too", () => {
    edit("packs/moves.json", { "move.supercop.name": { translation: "Superflic" } });
    install();
    const cops = entry("scripts", "The Cop Movie");
    const script: any = translateSystem(cops.system, babele("scripts").entries[cops._id].words, cops);
    expect(script.moves).toContainEqual(expect.objectContaining({ slug: "supercop", name: "Superflic" }));
    expect(babele("moves").entries[entry("moves", "Supercop")._id].name).toBe("Superflic");
  });

  test("reads a file with a byte-order mark and CRLF, and leaves alone one that it cannot read", () => {
    edit(
      "cards.json",
      { [UNDO]: { translation: "Défaire" } },
      (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    );
    install();
    expect(readJson(dist, "lang/fr.json").AMW.Card.undo).toBe("Défaire");
    update();
    edit("cards.json", {}, (text) => Buffer.from(text, "latin1"));
    const saved = readFileSync(path.join(source, "fr/cards.json"));
    expect(update).toThrow(/cards\.json: is not UTF-8/);
    expect(readFileSync(path.join(source, "fr/cards.json")).equals(saved)).toBe(true);
    writeFileSync(path.join(source, "fr/cards.json"), "{ oops");
    expect(update).toThrow(/cards\.json: .*JSON/);
  });

  test("holds back a translation of older English until its mark is deleted", () => {
    edit("cards.json", { [UNDO]: { english: "Rewind {name}", translation: "Rembobiner" } });
    for (const run of [1, 2]) expect(update().lines, `run ${run}`).toContain(`Stale    cards.json: ${UNDO}`);
    install();
    expect(readJson(dist, "lang/fr.json").AMW.Card.undo).toBe("Undo");
    edit("cards.json", { [UNDO]: { was: undefined } });
    install();
    expect(readJson(dist, "lang/fr.json").AMW.Card.undo).toBe("Rembobiner");
  });

  test("follows lines that change places, and keeps a translation that nothing needs", () => {
    const [first, second] = [0, 1].map((place) => `script.the-cop-movie.twists.${place}`);
    const rows = readJson(source, "fr/packs/scripts.json");
    edit("packs/scripts.json", {
      [first]: { english: rows[second].english, translation: lengthened(rows[second].english) },
      [second]: { english: "A twist that was cut", translation: "Coupé" },
    });
    expect(update().errors).toEqual([]);
    const after = readJson(source, "fr/packs/scripts.json");
    expect([after[first].translation, after[second].translation]).toEqual([
      "",
      lengthened(rows[second].english),
    ]);
    expect(update().lines).toContain(`Unused   unused.json: ${second}~`);
    expect(readJson(source, "fr/unused.json")[`${second}~`].translation).toBe("Coupé");
  });

  test("counts a wrong placeholder, an overlong line and changed markup as errors, which stop a build", () => {
    const page = Object.keys(readJson(source, "fr/packs/journals.json")).find((key) =>
      key.endsWith(".html"),
    )!;
    edit("writers-room.json", { "AMW.Writers.replace": { translation: "Le dé remplace {texte}" } });
    edit("packs/moves.json", { "move.stunts.name": { translation: "x".repeat(301) } });
    edit("packs/journals.json", { [page]: { translation: "<img src=x>" } });
    expect(update().errors.map((error) => error.split(": ").slice(1).join(": "))).toEqual([
      "AMW.Writers.replace: {text} is missing",
      "AMW.Writers.replace: {texte} is not in the English",
      "move.stunts.name: has 301 characters, and the most is 300",
      `${page}: its HTML tags differ from the English`,
    ]);
    expect(install).toThrow("{texte} is not in the English");
  });

  test("takes a code in any letter case, and refuses English and what is no code", () => {
    for (const code of [" FR ", "pt_br"]) update(code);
    expect(readdirSync(source).sort()).toEqual(["fr", "pt-BR"]);
    expect(() => update("EN")).toThrow("is the English itself");
    for (const code of ["", "French", "../fr"]) expect(() => update(code)).toThrow("is not a language code");
  });
});
