import { saveFile } from "../../foundry/files.ts";
import { entryIn, type Holder } from "../commands.ts";
import { writeFile } from "../rules/file.ts";
import { slugIn } from "../rules/slugs.ts";

export function exportFile(holder: Holder): void {
  const entry = entryIn(holder);
  saveFile(new Blob([writeFile(entry)], { type: "application/yaml" }), `${slugIn(entry)}.yaml`);
}
