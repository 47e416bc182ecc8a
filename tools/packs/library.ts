import path from "node:path";
import { pick } from "es-toolkit";
import * as v from "valibot";
import { withKitSlugs } from "../../src/engine/identity.ts";
import {
  gearSchema,
  playbookSchema,
  scriptSchema,
  villainSchema,
  type Gear,
  type Playbook,
  type Script,
  type Villain,
} from "../../src/engine/schema/content.ts";
import { moveSchema, type Move } from "../../src/engine/schema/move.ts";
import { listOf } from "../../src/engine/schema/primitives.ts";
import { Groups } from "./groups.ts";
import { type Journal, readJournals } from "./journal.ts";
import { SourceError } from "./project.ts";
import { findUnknownLists, findUnknownMoves } from "./references.ts";
import { readSources, validate } from "./source.ts";

/** Everything under `packs/`, parsed, checked and in book order. */
export interface Library {
  readonly basicMoves: Move[];
  readonly directorMoves: Move[];
  readonly assistantMoves: Move[];
  readonly realThingMoves: Move[];
  readonly playbooks: Playbook[];
  readonly scripts: Script[];
  readonly gear: Gear[];
  readonly mooks: Villain[];
  readonly journals: Journal[];
  readonly icons: ReadonlySet<string>;
}

function slugsOf<T extends { slug: string }>(entries: readonly T[], kind: string) {
  const bySlug = new Map(entries.map((entry) => [entry.slug, entry]));
  return listOf(
    v.pipe(
      v.string(),
      v.check(
        (slug) => bySlug.has(slug),
        (issue) => `there is no ${kind} "${issue.input}"`,
      ),
      v.transform((slug) => bySlug.get(slug)),
    ),
  );
}

/** A Script's file names its gear and its mooks by slug. */
function referencesSchema(gear: readonly Gear[], mooks: readonly Villain[]) {
  const pieces = slugsOf(gear, "gear");
  return v.looseObject({
    commonGear: pieces,
    kits: listOf(v.looseObject({ gear: pieces })),
    mooks: v.pipe(
      slugsOf(mooks, "mook"),
      v.mapItems((mook) => mook && pick(mook, ["name", "img", "attack", "armor"])),
    ),
  });
}

export function readLibrary(folder: string): Library {
  const moves = new Groups(path.join(folder, "moves"));
  const villains = new Groups(path.join(folder, "villains"));
  const gearSources = readSources(path.join(folder, "gear"));
  const playbookSources = readSources(path.join(folder, "playbooks"));
  const scriptSources = readSources(path.join(folder, "scripts"));
  const moveSlugs = new Set(moves.sources.map((source) => source.slug));

  const movesOf = (group: string): Move[] =>
    moves.claim(group).map(({ fields, file }) => {
      const move = validate(moveSchema, fields, file);
      refuse(file, [...findUnknownMoves(move, moveSlugs), ...findUnknownLists(move)]);
      return move;
    });
  const villainsOf = (group: string): Villain[] =>
    villains.claim(group).map(({ fields, file }) => validate(villainSchema, fields, file));

  const gear = gearSources.map(({ fields, file }) => {
    const piece = validate(gearSchema, fields, file);
    refuse(file, findUnknownMoves(piece, moveSlugs));
    return piece;
  });
  const mooks = villainsOf("mooks");
  const references = referencesSchema(gear, mooks);
  const sources = [
    ...moves.sources,
    ...villains.sources,
    ...gearSources,
    ...playbookSources,
    ...scriptSources,
  ];

  const library: Library = {
    basicMoves: movesOf("basic"),
    directorMoves: movesOf("director"),
    assistantMoves: movesOf("assistant"),
    realThingMoves: movesOf("real-thing"),
    playbooks: playbookSources.map(({ fields, file, slug }) =>
      validate(playbookSchema, { ...fields, moves: movesOf(slug) }, file),
    ),
    scripts: scriptSources.map(({ fields, file, slug }) => {
      const inline = {
        ...validate(references, fields, file),
        moves: movesOf(slug),
        villains: villainsOf(slug),
      };
      return validate(scriptSchema, withKitSlugs(inline), file);
    }),
    gear,
    mooks,
    journals: readJournals(path.join(folder, "journals")),
    icons: new Set(sources.map((source) => source.icon)),
  };
  moves.refuseUnclaimed();
  villains.refuseUnclaimed();
  return library;
}

function refuse(file: string, problems: string[]): void {
  if (problems.length > 0) throw new SourceError(file, ...problems);
}
