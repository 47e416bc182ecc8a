// Completes the folder that `vite build` began, so that Foundry can install it as it stands.
import path from "node:path";
import { writeBoxArt } from "./art/box.ts";
import { writeCovers } from "./art/covers.ts";
import { writeFaces } from "./art/faces.ts";
import { writeSets } from "./art/sets/write.ts";
import { compilePacks } from "./packs/compile.ts";
import { writeIcons } from "./packs/icons.ts";
import { writeEnglish } from "./packs/languages.ts";
import { layOutPacks } from "./packs/layout.ts";
import { readLibrary } from "./packs/library.ts";
import { DIST, ROOT, SourceError } from "./packs/project.ts";
import { copyLicenses, copyStaticFiles } from "./packs/static-files.ts";
import { installTranslations } from "./translation/install.ts";

try {
  const library = readLibrary(path.join(ROOT, "packs"));
  copyStaticFiles(DIST);
  copyLicenses(DIST);
  writeEnglish(DIST);
  installTranslations(path.join(ROOT, "lang"), library, DIST);
  writeIcons(library.icons, DIST);
  writeFaces(DIST);
  writeBoxArt(DIST);
  writeSets(DIST);
  writeCovers(DIST);
  await compilePacks(layOutPacks(library), DIST);
} catch (error) {
  if (!(error instanceof SourceError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
