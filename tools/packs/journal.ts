import * as v from "valibot";
import { GAMES } from "../../src/engine/schema/constants.ts";
import { name, oneOf, slugOf } from "../../src/engine/schema/primitives.ts";
import { listFolder } from "./project.ts";
import { readYaml } from "./source.ts";

const journalSchema = v.strictObject({
  name,
  game: oneOf(GAMES),
  pages: v.pipe(
    v.array(v.strictObject({ name, html: v.pipe(v.string(), v.trim(), v.nonEmpty()) })),
    v.nonEmpty(),
    v.checkItems(
      (page, index, pages) => pages.findIndex((other) => slugOf(other.name) === slugOf(page.name)) === index,
      "an earlier page has the same name, and so the same id",
    ),
  ),
});

export type Journal = v.InferOutput<typeof journalSchema>;

export const readJournals = (folder: string): Journal[] =>
  listFolder(folder).map((file) => readYaml(journalSchema, file));
