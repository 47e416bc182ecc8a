import posterFont from "@fontsource/anton/files/anton-latin-400-normal.woff2?url";
import { domToBlob } from "modern-screenshot";
import { saveFile } from "../../../foundry/files.ts";

/** Wide enough to print: the poster is drawn at about 230 pixels. */
const SCALE = 4;

/** In Firefox the library leaves a margin of zero out of its copy, and the text below is then cut off. */
const NO_MARGINS = "p, h1 { margin: 0; }";

async function inlinedFontFace(): Promise<string> {
  const file = await fetch(posterFont);
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return `@font-face { font-family: "AMW Poster"; src: url("data:font/woff2;base64,${btoa(bytes.join(""))}"); }`;
}

/**
 * The font is handed over. The library would look for it in the page's style sheets, where it takes the wrong
 * folder, and which cannot be read when a host serves them from another origin.
 */
export async function savePoster(poster: Element, fileName: string): Promise<void> {
  const cssText = `${await inlinedFontFace()} ${NO_MARGINS}`;
  saveFile(await domToBlob(poster, { scale: SCALE, font: { cssText } }), fileName);
}
