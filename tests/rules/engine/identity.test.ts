import { omit } from "es-toolkit";
import * as v from "valibot";
import { expect, test } from "vitest";
import { upgrade } from "../../../src/engine/format/version.ts";
import { assignSlugs, findChosen, findNamed, identitiesIn } from "../../../src/engine/identity.ts";
import { scriptSchema, type Script } from "../../../src/engine/schema/content.ts";
import { library } from "../harness/stock.ts";

const cop = library.scripts.find(({ slug }) => slug === "the-cop-movie")!;
const others = identitiesIn("script", cop);

const save = (next: Script, last: Script, rest = others) =>
  assignSlugs("script", next, { others: rest, saved: identitiesIn("script", last) });

const withMove = (script: Script, slug: string, change: object): Script => ({
  ...script,
  moves: script.moves.map((move) => (move.slug === slug ? { ...move, ...change } : move)),
});

test("rewording, reordering and removing change no slug, even in a copy of one of ours", () => {
  const reworded = withMove(cop, "supercop", { text: "Mine" });
  const edited = { ...reworded, moves: reworded.moves.toReversed(), kits: cop.kits.slice(1) };
  expect(save(edited, cop)).toEqual(edited);
});

test("renaming keeps the slug of a kit, and of whatever has no source at the table", () => {
  const kits = cop.kits.map((kit) => ({ ...kit, name: `Our ${kit.name}` }));
  expect(save({ ...cop, kits }, cop).kits).toEqual(kits);
  const renamed = { ...withMove(cop, "supercop", { name: "Megacop" }), name: "Night Shift" };
  expect(save(renamed, cop, [])).toEqual(renamed);
});

test("a renamed copy gets its own slug once, and an earlier choice of it still holds", () => {
  const first = save(withMove(cop, "supercop", { name: "Megacop" }), cop);
  expect(findChosen(first.moves, "supercop", first.redirects)).toMatchObject({ slug: "megacop" });
  const second = save(withMove(first, "megacop", { name: "Ultracop" }), first);
  expect(findChosen(second.moves, "supercop", second.redirects)).toMatchObject({
    name: "Ultracop",
    slug: "megacop",
  });
});

test("a macro finds content by its slug or its name, whichever is exact", () => {
  const moves = [
    { name: "Kick!", slug: "kick" },
    { name: "Kick?", slug: "kick-2" },
  ];
  const found = ["kick", "KICK?", "Kick 2", "punch"].map((words) => findNamed(moves, words)?.slug);
  expect(found).toEqual(["kick", "kick-2", "kick-2", undefined]);
});

test("the kits of format 1 get distinct slugs, the same as in our packs, and never a bare number", () => {
  const old = { ...cop, kits: cop.kits.map((kit) => omit(kit, ["slug"])) };
  expect(v.parse(scriptSchema, upgrade(old, 1))).toEqual(cop);
  expect(upgrade({ kits: [{ name: "Spy" }, { name: "Spy" }, { name: "1" }] }, 1)).toMatchObject({
    kits: [{ slug: "spy" }, { slug: "spy-2" }, { slug: "kit-1" }],
  });
});
