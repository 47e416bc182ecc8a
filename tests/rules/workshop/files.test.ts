import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { FORMAT } from "../../../src/engine/format/version.ts";
import { findChosen } from "../../../src/engine/identity.ts";
import { scriptSchema } from "../../../src/engine/schema/content.ts";
import { MAX_FILE_BYTES, readFile, writeFile } from "../../../src/workshop/rules/file.ts";
import { planImport, type LibraryContent } from "../../../src/workshop/rules/import-plan.ts";
import { withLocalPictures } from "../../../src/workshop/rules/pictures.ts";
import type { Fields } from "../../../src/workshop/rules/shape.ts";
import { setAt, type ContentData } from "../../../src/workshop/rules/tree.ts";
import { MAX_MARKS } from "../../../src/workshop/rules/yaml-text.ts";
import { SEED } from "../../seed.ts";
import { anyScript } from "./any-script.ts";
import { fromSystem, SYSTEM_CONTENT, SYSTEM_MOVES } from "./system-content.ts";

const FILE = `format: ${FORMAT}
script:
  name: Café Noir
  text: |
    One last job.
    Then the beach.
  moves:
    - name: Crack the Safe
      rolls:
        - stat: agility
      strong:
        effects:
          - kind: count
            counter: starPower
            amount: -1
          - kind: bonus
            once: true
            moves: [killer-one-liner]
      weak:
        picks:
          - list: catch
      lists:
        - { id: catch, options: [{ text: Ouch }] }
  titleStarts: [1987, yes, null, 007]
`;

function read(text: string): ContentData {
  const { content, problems } = readFile(text, SYSTEM_MOVES);
  expect(problems).toEqual([]);
  return content!;
}

test("a name, a slug or a choice of stacked accents is cut short before it is normalised", () => {
  const stack = `a${"\u0301\u0323".repeat(40_000)}`;
  const normalize = vi.spyOn(String.prototype, "normalize");
  const file = `format: ${FORMAT}\ngear:\n  name: ${stack}\n  slug: ${stack}\n  weapon: ${stack}`;
  const { problems } = readFile(file, SYSTEM_MOVES);
  const longest = Math.max(...normalize.mock.contexts.map((text) => String(text).length));
  normalize.mockRestore();
  expect(problems.map(({ code }) => code)).toEqual(["tooLong", "tooLong", "notChoice"]);
  expect(longest).toBeLessThan(1000);
});

describe("export and then import", () => {
  test("gives back any valid Script", () => {
    const property = fc.property(anyScript, (data) => {
      expect(v.parse(scriptSchema, data)).toEqual(data);
      // Random content is seldom of any use to the rules, and is read whole all the same.
      expect(readFile(writeFile({ type: "script", data }), SYSTEM_MOVES).content?.data).toEqual(data);
    });
    fc.assert(property, { seed: SEED, numRuns: 150 });
  }, 60_000);

  test("gives back all of the system's content", () => {
    for (const { type, data } of SYSTEM_CONTENT)
      expect(read(writeFile({ type, data }))).toEqual({ type, data });
  }, 60_000);

  test("leaves out the defaults", () => {
    const gear = read(
      `format: ${FORMAT}\ngear: { name: Crowbar, slug: crowbar, harm: 2, armor: 0, traits: [] }`,
    );
    expect(writeFile(gear)).toBe(
      `format: ${FORMAT}\ngear:\n  name: Crowbar\n  slug: crowbar\n  weapon: any\n  harm: 2\n`,
    );
  });
});

describe("a file as people save it", () => {
  test("is read by its fields, so that text stays text", () => {
    expect(read(FILE).data).toMatchObject({
      slug: "café-noir",
      text: "One last job.\nThen the beach.",
      moves: [{ strong: { effects: [{ counter: "starPower", amount: -1 }, { once: true }] } }],
      titleStarts: ["1987", "yes", "null", "007"],
    });
  });

  test.each(
    Object.entries({
      "Windows line ends": FILE.replaceAll("\n", "\r\n"),
      "old Mac line ends": FILE.replaceAll("\n", "\r"),
      "a byte-order mark": `\uFEFF${FILE}`,
      "decomposed accents": FILE.normalize("NFD"),
      "keys in capitals": FILE.replace(/\w+:/g, (key) => key.toUpperCase()),
      "keys and choices as words": FILE.replace("titleStarts", "Title starts").replace(
        "starPower",
        "Star Power",
      ),
      "choices in capitals": FILE.replace(/agility|bonus|true|catch$/gm, (word) => word.toUpperCase()),
      "spaces at the ends of lines": FILE.replaceAll("\n", " \t\u00a0\n"),
      "spaces around values": FILE.replace("Café Noir", '"  Café Noir "').replace("stat:", "stat  :   "),
      "a true minus sign and a yes": FILE.replace("-1", "−1").replace("true", "Yes"),
      "a move by its name, alone": FILE.replace("[killer-one-liner]", "Killer One Liner"),
      "no-break spaces, from a web page": FILE.replaceAll(" ", "\u00a0"),
      "a code fence, from a chat": `\`\`\`yaml\n${FILE}\`\`\``,
      "a comment after a choice or a quote": FILE.replace("agility", "agility # nimble").replace(
        "Café Noir",
        '"Café Noir" # mine',
      ),
      "comments and empty fields": `# Mine\n---\n${FILE}  kits: # none yet\n  hasBracket:\n\n`,
    }),
  )("gives the same with %s", (_, text) => {
    expect(text).not.toBe(FILE);
    expect(read(text)).toEqual(read(FILE));
  });
});

describe("a wrong file", () => {
  const move = ["moves", 0];
  const effect = [...move, "strong", "effects"];
  const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`).join(
    "\n",
  );

  test.each([
    ["notChoice", FILE.replace("agility", "agilty"), 10, [...move, "rolls", 0, "stat"]],
    ["notChoice", FILE.replace("kind: bonus", "kind: magic"), 16, [...effect, 1, "kind"]],
    ["notNumber", FILE.replace("-1", "1.5"), 15, [...effect, 0, "amount"]],
    ["notNumber", FILE.replace("-1", "21"), 15, [...effect, 0, "amount"]],
    ["notFlag", FILE.replace("true", "maybe"), 17, [...effect, 1, "once"]],
    ["notText", FILE.replace("1987", "Part: Two"), 24, ["titleStarts", 0]],
    ["notList", FILE.replace("- stat", "stat"), 9, [...move, "rolls"]],
    ["notGroup", FILE.replace("- stat: agility", "- agility"), 10, [...move, "rolls", 0]],
    ["missing", FILE.replace("Crack the Safe", ""), 8, [...move, "name"]],
    ["tooLong", FILE.replace("1987", "x".repeat(301)), 24, ["titleStarts", 0]],
    ["tooMany", FILE.replace("1987", "x, ".repeat(100) + "x"), 24, ["titleStarts"]],
    ["unknownField", FILE.replace("weak", "week"), 19, move],
    ["unknownField", `${FILE}  __proto__: { a: b }`, 25, []],
    ["unknownField", `${FILE}gear: { name: Rope }`, 25, []],
    ["repeatedField", `${FILE}  name: Again`, 25, []],
    ["unknownList", FILE.replace("list: catch", "list: snag"), 21, [...move, "weak", "picks", 0, "list"]],
    ["unknownMove", FILE.replace("killer-one", "kiler-one"), 18, [...effect, 1, "moves", 0]],
    ["duplicate", FILE.replace("  titleS", "    - name: crack the safe\n  titleS"), 24, ["moves", 1]],
    [
      "sharedStat",
      FILE.replace("      weak", "      traits: [{ kind: stat, who: everyone }]\n      weak"),
      19,
      [...move, "traits", 0, "who"],
    ],
    ["tab", FILE.replace("      weak", "\tweak"), 19, []],
    ["hash", FILE.replace("Café Noir", "Public Enemy #1"), 3, ["name"]],
    ["hash", FILE.replace("Café Noir", "#1 With a Bullet"), 3, ["name"]],
    ["hash", `${FILE}  relationships:\n    - Cellmate in block #B`, 26, ["relationships", 0]],
    ["hash", `${FILE}  relationships: Cellmate in block #B`, 25, ["relationships", 0]],
    [
      "hash",
      `${FILE}  villains:\n    - name: Al\n      impulse: To be # 1 in town`,
      27,
      ["villains", 0, "impulse"],
    ],
    ["openQuote", FILE.replace("Café Noir", '"Café Noir'), 3, []],
    ["openQuote", FILE.replace("Crack the Safe", "'Crack the Safe"), 8, []],
    ["openQuote", FILE.replace("Crack the Safe", '"Crack').replace("agility", '"agility"'), 8, []],
    ["openBracket", FILE.replace("liner]", "liner"), 18, []],
    ["backslash", FILE.replace("Café Noir", '"AC\\DC"'), 3, []],
    ["colon", FILE.replace("Café Noir", "Café: Noir"), 3, []],
    ["twoFiles", `${FILE}---\n${FILE}`, 25, []],
    ["notIndented", `${FILE}villains:\n    - name: Al`, 25, []],
    ["notIndented", FILE.replace("  moves:", "moves:"), 7, []],
    ["unknownType", FILE.replace("script:", "scirpt:"), 2, []],
    ["tooDense", FILE.replace("Café Noir", `"${"\\q".repeat(1_000_000)}"`), undefined, []],
    ["markup", FILE.replace("Café Noir", "!Ay caramba"), 3, []],
    ["markup", `a0: &a0 boom\n${bomb}`, 1, []],
    ["notUnicode", new TextDecoder().decode(Buffer.from(FILE, "latin1")), 3, []],
    ["newer", FILE.replace(/\d+/, String(FORMAT + 1)), undefined, []],
    ["notOurs", '{ "name": "Dolph", "type": "star" }', undefined, []],
    ["notOurs", "", undefined, []],
    ["tooDense", "[".repeat(MAX_MARKS), undefined, []],
    ["tooBig", FILE.padEnd(MAX_FILE_BYTES + 1), undefined, []],
  ])("%#: is refused as %s, with its place", (code, text, line, path) => {
    const { problems } = readFile(text, SYSTEM_MOVES);
    expect(problems.map((problem) => [problem.code, problem.line, problem.path])).toEqual([
      [code, line, path],
    ]);
  });

  test("that nests without end is refused", () => {
    expect(readFile("[".repeat(20_000) + "]".repeat(20_000), SYSTEM_MOVES).problems).toMatchObject([
      { code: "syntax" },
    ]);
  });

  test.each([
    "https://example.com/a.png",
    "//example.com/a.png",
    "/\\example.com/a.png",
    "/\t/example.com/a.png",
    "javascript:a.png",
    "data:image/svg+xml,a.svg",
    "icons/a.html",
  ])("cannot bring the picture %s", (img) => {
    const { type, data } = read(FILE);
    const pictured = setAt({ ...data, img: "worlds/ours/poster.webp" }, [...move, "img"], img);
    expect(withLocalPictures({ type, data: pictured }, (each) => `${each}.svg`)).toMatchObject({
      content: { data: { img: "worlds/ours/poster.webp", moves: [{ img: "move.svg" }] } },
      dropped: ["Crack the Safe"],
    });
  });
});

test("a mook cannot bring a web address as its picture", () => {
  const file = `${FILE}  mooks:\n    - { name: Guard, img: "https://example.com/a.png" }\n    - { name: Dog, img: dog.png }`;
  expect(withLocalPictures(read(file), (each) => `${each}.svg`)).toMatchObject({
    content: { data: { mooks: [{ img: "" }, { img: "dog.png" }] } },
    dropped: ["Guard"],
  });
});

test("a blank among a file's questions keeps its place", () => {
  const script = read(
    `${FILE}  relationships: [Twins, Rivals, Exes]\n  bondQuestions:\n    - Older?\n    -\n    - Why?`,
  );
  expect(read(writeFile(script)).data["bondQuestions"]).toEqual(["Older?", "", "Why?"]);
});

describe("importing", () => {
  const inWorld = (content: ContentData): LibraryContent => ({ ...content, uuid: "Item.a", source: "world" });
  const edited = (content: ContentData): ContentData => ({
    ...content,
    data: { ...content.data, text: "Mine" },
  });

  test("twice makes no duplicate, even once the first is in a pack", () => {
    const first = planImport(read(FILE), SYSTEM_CONTENT);
    expect(first.verdict).toBe("new");
    for (const source of ["world", "pack"] as const)
      expect(planImport(read(FILE), [...SYSTEM_CONTENT, { ...inWorld(first.content), source }]).verdict).toBe(
        "same",
      );
  });

  test.each([
    ["Kick!", "Kick?"],
    ["किला", "कला"],
    ["ป่า", "ป้า"],
    ["🔥", "💥"],
  ])("%s and then %s gives two moves, once each", (...names) => {
    const [first, second] = names.map((name) => read(`format: ${FORMAT}\nmove: { name: "${name}" }`));
    const library = [...SYSTEM_CONTENT, inWorld(first!)];
    const plan = planImport(second!, library);
    expect(plan).toMatchObject({ verdict: "new", content: { data: { name: names[1] } } });
    expect(plan.content.data["slug"]).not.toBe(first!.data["slug"]);
    expect(planImport(second!, [...library, inWorld(plan.content)]).verdict).toBe("same");
  });

  test("over an edit is a question, and keeping both is not asked twice", () => {
    const library = [...SYSTEM_CONTENT, inWorld(edited(read(FILE)))];
    const plan = planImport(read(FILE), library);
    expect(plan).toMatchObject({
      verdict: "differs",
      replacement: read(FILE),
      content: { data: { name: "Café Noir (2)", slug: "café-noir-2" } },
    });
    expect(planImport(read(FILE), [...library, inWorld(plan.content)]).verdict).toBe("same");
  });

  test.each([
    ["with slugs", (text: string) => text],
    ["with none", (text: string) => text.replaceAll(/^ *slug: .*\n/gm, "")],
  ])("an export %s and new names replaces mine, and every choice from it still holds", (_, asExported) => {
    const { type, data } = read(`${FILE}  kits: [{ name: Safecracker }]\n  villains: [{ name: The Banker }]`);
    const borrowed = fromSystem("move", "supercop").data;
    const mine = inWorld({ type, data: { ...data, moves: [...(data["moves"] as Fields[]), borrowed] } });
    const names = {
      "Crack the Safe": "Blow It",
      Supercop: "Megacop",
      Safecracker: "Yegg",
      "The Banker": "The Boss",
    };
    const file = read(
      Object.entries(names).reduce(
        (text, [old, name]) => text.replace(`name: ${old}`, `name: ${name}`),
        asExported(writeFile(mine)),
      ),
    );
    const plan = planImport(file, [...SYSTEM_CONTENT, mine]);
    if (plan.verdict !== "differs") throw new Error(plan.verdict);
    const { moves, kits, villains, redirects } = v.parse(scriptSchema, plan.replacement.data);
    const chosen = ["crack-the-safe", "supercop", "safecracker", "the-banker"];
    expect(chosen.map((slug) => findChosen([...moves, ...kits, ...villains], slug, redirects)?.name)).toEqual(
      Object.values(names),
    );
    expect(planImport(file, [...SYSTEM_CONTENT, inWorld(plan.replacement)]).verdict).toBe("same");
  });

  test("another move in the place of one that has gone does not inherit its slug", () => {
    const file = read(FILE.replace("Crack the Safe", "Blow It").replace("stat: agility", "stat: muscles"));
    const plan = planImport(file, [...SYSTEM_CONTENT, inWorld(read(FILE))]);
    expect(plan).toMatchObject({ replacement: { data: { moves: [{ slug: "blow-it" }] } } });
  });

  test("a renamed export can replace mine, or be kept beside it under its new name", () => {
    const library = [...SYSTEM_CONTENT, inWorld(read(FILE))];
    const file = read(writeFile(read(FILE)).replace("name: Café Noir", "name: Café Blanc"));
    const plan = planImport(file, library);
    expect(plan).toMatchObject({
      replacement: { data: { name: "Café Blanc", slug: "café-noir" } },
      content: { data: { name: "Café Blanc", slug: "café-noir-2" } },
    });
    expect(planImport(file, [...library, inWorld(plan.content)]).verdict).toBe("same");
  });

  test("one of our Scripts makes a Script of the table's own, with its own slug for a renamed move", () => {
    const text = writeFile(fromSystem("script", "the-cop-movie")).replace("name: Supercop", "name: Megacop");
    const plan = planImport(read(text), SYSTEM_CONTENT);
    expect(plan).toMatchObject({ verdict: "beside", content: { data: { slug: "the-cop-movie-2" } } });
    const { moves } = v.parse(scriptSchema, plan.content.data);
    expect(moves.map(({ slug }) => slug).filter((slug) => !SYSTEM_MOVES.has(slug))).toEqual(["megacop"]);
    expect(planImport(read(text), [...SYSTEM_CONTENT, inWorld(plan.content)]).verdict).toBe("same");
  });
});
