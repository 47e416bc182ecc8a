// `npm run translate -- fr` writes or updates lang/fr, and says what is left to do. See docs/translating.md.
import path from "node:path";
import { readLibrary } from "./packs/library.ts";
import { ROOT, SourceError } from "./packs/project.ts";
import { updateLanguage } from "./translation/update.ts";

try {
  const library = readLibrary(path.join(ROOT, "packs"));
  const { lines, errors } = updateLanguage(path.join(ROOT, "lang"), process.argv.slice(2).join(" "), library);
  for (const line of lines) console.log(line);
  for (const error of errors) console.error(`Error    ${error}`);
  if (errors.length > 0) process.exitCode = 1;
} catch (error) {
  if (!(error instanceof SourceError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
