import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

/** A request that cannot be met, which a command reports without a stack trace. */
export class ReleaseError extends Error {}

/** By path from the system's folder, with forward slashes. */
export type Files = Record<string, Uint8Array>;

const REQUIRED = ["system.json", "amw.js", "amw.css", "LICENSE", "CREDITS.md"];

const ALLOWED = [
  /^chunks\/[^/]+\.js$/,
  /^assets\/.+\.(woff2|svg|png|webp|wav)$/,
  /^icons\/[^/]+\.svg$/,
  /^lang\/[^/]+\.json$/,
  /^babele\/[^/]+\/[^/]+\.json$/,
  /^licenses\/[^/]+\.txt$/,
  /^templates\/.+\.hbs$/,
  // A numbered log holds records. LOCK and LOG belong to the process that compiled the pack.
  /^packs\/[^/]+\/(CURRENT|MANIFEST-\d+|\d+\.(ldb|log))$/,
];

/** The build has source maps and the release does not, so the comment would ask for a missing file. */
const withoutMapComment = (script: Buffer): Buffer =>
  Buffer.from(script.toString().replace(/\n\/\/# sourceMappingURL=\S+\s*$/, "\n"));

/** What ships, out of a finished build. The manifest comes first. */
export function shippedFiles(dist: string): Files {
  const missing = REQUIRED.filter((name) => !statSync(path.join(dist, name), { throwIfNoEntry: false }));
  if (missing.length > 0) throw new ReleaseError(`The build in ${dist} lacks ${missing.join(", ")}.`);
  const others = readdirSync(dist, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(path.sep, "/"))
    .filter((name) => ALLOWED.some((pattern) => pattern.test(name)))
    .sort();
  return Object.fromEntries(
    [...REQUIRED, ...others].map((name) => {
      const bytes = readFileSync(path.join(dist, name));
      return [name, name.endsWith(".js") ? withoutMapComment(bytes) : bytes];
    }),
  );
}

export function writeFiles(files: Files, folder: string): void {
  for (const [name, bytes] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
}
