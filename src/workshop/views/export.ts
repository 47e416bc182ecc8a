import type { ContentDocument } from "../../foundry/content-slugs.ts";
import { saveFile } from "../../foundry/files.ts";
import { readContent } from "../commands.ts";
import { writeFile } from "../rules/file.ts";
import { slugIn } from "../rules/slugs.ts";

export function exportFile(document: ContentDocument): void {
  const content = readContent(document);
  saveFile(new Blob([writeFile(content)], { type: "application/yaml" }), `${slugIn(content)}.yaml`);
}
