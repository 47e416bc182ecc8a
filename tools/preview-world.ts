import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
import type { HostOptions } from "../tests/host/server/host.ts";

/** A value of `WORLD` that the user must correct. */
export class WorldError extends Error {}

const SAMPLE = fileURLToPath(new URL("preview-sample.js", import.meta.url));

const documents = v.array(v.looseObject({ _id: v.string() }));

const snapshotSchema = v.object({
  documents: v.record(v.string(), documents),
  packs: v.array(
    v.object({
      metadata: v.looseObject({ id: v.string() }),
      locked: v.boolean(),
      documents,
      folders: documents,
    }),
  ),
});

function readJson(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    const problem = error instanceof SyntaxError ? "is not JSON" : "cannot be read";
    throw new WorldError(
      `WORLD must be "empty" or a snapshot file, and ${file} ${problem}: ${(error as Error).message}`,
    );
  }
}

/** What the preview starts from, for a value of `WORLD`. A file's path is taken from `folder`. */
export function startingWorld(
  choice: string | undefined,
  folder: string,
): Pick<HostOptions, "setup" | "world"> {
  if (!choice) return { setup: SAMPLE };
  if (choice === "empty") return {};
  const file = path.resolve(folder, choice);
  const { success, output, issues } = v.safeParse(snapshotSchema, readJson(file));
  if (success) return { world: output };
  const where = v.getDotPath(issues[0]) ?? "the top";
  throw new WorldError(
    `${file} is not a world snapshot like tests/fixtures/format-1/world.json. At ${where}: ${issues[0].message}`,
  );
}
