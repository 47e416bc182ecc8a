import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import Handlebars from "handlebars";
import { describe, expect, test } from "vitest";
import type systemJson from "../../system.json";
import { readDatabase } from "../../tools/packs/database.ts";
import { DIST } from "../../tools/packs/project.ts";
import { hardenTemplate } from "../../tools/packs/templates.ts";
import { chunkFileName } from "../../vite.config.ts";

const read = (...names: string[]) => readFileSync(path.join(DIST, ...names), "utf8");
const manifest: typeof systemJson = JSON.parse(read("system.json"));

describe("the manifest", () => {
  test("refuses the V13 builds that lose an actor's new items", () => {
    expect(manifest.compatibility.minimum).toBe("13.347");
  });

  test("gives Setup a cover that ships", () => {
    const tile = manifest.media.find(({ type }) => type === "setup")!;
    for (const address of [manifest.background, tile.url, tile.thumbnail])
      expect(existsSync(path.join(DIST, path.relative(`systems/${manifest.id}`, address)))).toBe(true);
  });

  test("puts each game's packs, and only those, in a folder of their own", () => {
    const packsOf = (game: string) =>
      manifest.packs.filter(({ flags }) => flags?.["amw-first-blood"].game === game).map(({ name }) => name);
    expect(manifest.packFolders.map(({ packs }) => packs.toSorted())).toEqual(
      ["amw", "real-thing"].map((game) => packsOf(game).toSorted()),
    );
  });
});

test.each(manifest.packs)("each record of $name says which Foundry it is shaped for", async (pack) => {
  const versions: unknown[] = [];
  JSON.stringify(await readDatabase(path.join(DIST, pack.path)), (_, value) => {
    if (value?._key) versions.push(value._stats?.coreVersion);
    return value;
  });
  expect(new Set(versions)).toEqual(new Set(["13.347"]));
});

test("an entry script that a cache kept from another release still finds its chunks", () => {
  expect(read("amw.js")).toBe('import "./chunks/main.js";\n');
  const hashed = readdirSync(path.join(DIST, "chunks")).filter((name) =>
    /-[\w-]*[A-Z_][\w-]*\.js$/.test(name),
  );
  expect(hashed).toEqual([]);
});

test("a style sheet that two features share gets a chunk name with no query in it", () => {
  const moduleIds = [`${path.resolve("styles/amw/box.css")}?inline`];
  expect(chunkFileName({ name: "box", moduleIds } as never)).toBe("chunks/styles-amw-box.js");
});

test("a chunk is named by the path of a source in it, so a new file renames no other chunk", () => {
  const maps = readdirSync(path.join(DIST, "chunks")).filter((name) => name.endsWith(".js.map"));
  const nameOf = (source: string) =>
    source
      .replace(/^.*node_modules\/|^[./]+(src\/)?/, "")
      .toLowerCase()
      .replace(/\.\w+(\?.*)?$/, ".js.map")
      .replaceAll("/", "-");
  const misnamed = maps.filter((name) => {
    const { sources } = JSON.parse(read("chunks", name));
    // The map of a JSON file lists none. The code for cards is one group, whose name is fixed.
    return name !== "shared-play.js.map" && sources.length > 0 && !sources.map(nameOf).includes(name);
  });
  expect(maps.length).toBeGreaterThan(20);
  expect(misnamed).toEqual([]);
});

describe("a module's Handlebars helper", () => {
  test("does not replace a value of the same name", () => {
    const handlebars = Handlebars.create();
    handlebars.registerHelper({ max: () => "helper", elsewhere: () => "helper" });
    const source =
      "{{max}} {{{ max }}} {{#if no}}{{else}}{{elsewhere}}{{/if}} {{#each all as |one|}}{{one}}{{this}}{{/each}}";
    const view = { max: 5, elsewhere: "here", all: [1] };
    expect(handlebars.compile(hardenTemplate(source))(view)).toBe("5 5 here 11");
  });

  test("can hide nothing in a built template", () => {
    const names = readdirSync(path.join(DIST, "templates"), { recursive: true, encoding: "utf8" });
    const compiled = (source: string) => Handlebars.precompile(source) as string;
    // This is what the compiler writes where it looks for a helper first and a value second.
    const inDoubt = /helper = lookupProperty\(helpers,"(\w+)"\)/g;
    expect(compiled("{{max}}")).toMatch(inDoubt);
    const templates = names.filter((name) => name.endsWith(".hbs"));
    expect(templates.flatMap((name) => compiled(read("templates", name)).match(inDoubt) ?? [])).toEqual([]);
  });
});
