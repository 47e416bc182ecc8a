// Playwright's `Download` and `FileChooser`, for a tab in Node.
import { resolveObjectURL } from "node:buffer";
import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { test } from "@playwright/test";
import { fire } from "./input.ts";

export type GivenFile = string | { name: string; buffer: Buffer };

export async function downloadOf({ href, download }: HTMLAnchorElement) {
  const bytes = Buffer.from(await resolveObjectURL(href)!.arrayBuffer());
  const saveAs = (file: string) => writeFile(file, bytes).then(() => file);
  return { saveAs, suggestedFilename: () => download, path: () => saveAs(test.info().outputPath(download)) };
}

export function attach(field: Element, given: GivenFile): void {
  const { name, buffer } =
    typeof given === "string" ? { name: basename(given), buffer: readFileSync(given) } : given;
  Object.defineProperty(field, "files", {
    value: [new File([new Uint8Array(buffer)], name)],
    configurable: true,
  });
  fire(field, "change");
}

export const chooserOf = (field: Element, catchUp: () => Promise<void>) => ({
  setFiles(given: GivenFile): Promise<void> {
    attach(field, given);
    return catchUp();
  },
});
