import { copyFileSync, cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { version } from "../../package.json";
import manifest from "../../system.json";
import { hardenTemplates } from "./templates.ts";
import { freshFolder, listFolder, packageFile, ROOT, SourceError } from "./project.ts";

/** Every package whose code, fonts or art end up in the release. */
const BUNDLED = [
  "@dicebear/open-peeps",
  "@fontsource/anton",
  "@fontsource/barlow",
  "es-toolkit",
  "modern-screenshot",
  "morphdom",
  "valibot",
  "yaml",
];

export function copyStaticFiles(dist: string): void {
  mkdirSync(dist, { recursive: true });
  writeFileSync(path.join(dist, "system.json"), `${JSON.stringify({ ...manifest, version }, null, 2)}\n`);
  for (const file of ["LICENSE", "CREDITS.md"]) {
    copyFileSync(path.join(ROOT, file), path.join(dist, file));
  }
  freshFolder(dist, "templates");
  // Vite has already put the fonts in `assets`, so that folder is added to and never emptied.
  for (const folder of ["templates", "assets"]) {
    const source = path.join(ROOT, folder);
    if (existsSync(source)) cpSync(source, path.join(dist, folder), { recursive: true });
  }
  hardenTemplates(path.join(dist, "templates"));
}

export function copyLicenses(dist: string): void {
  const folder = freshFolder(dist, "licenses");
  for (const name of BUNDLED) {
    const files = listFolder(packageFile(name)).filter((file) =>
      /^(LICENSE|NOTICE)/.test(path.basename(file)),
    );
    if (files.length === 0) throw new SourceError(packageFile(name), "has no license file to ship");
    for (const file of files) {
      copyFileSync(file, path.join(folder, `${path.basename(name)}-${path.parse(file).name}.txt`));
    }
  }
}
