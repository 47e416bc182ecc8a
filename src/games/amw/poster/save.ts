import { domToBlob } from "modern-screenshot";
import { saveFile } from "../../../foundry/files.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";

/** Wide enough to print: the poster is drawn at about 230 pixels. */
const SCALE = 4;

const FONT_URL = /url\("([^"]+)"\)/;

/** Foundry loads our styles by `@import`. Another origin's sheet cannot be read, and is not ours. */
function fontFacesIn(sheet: CSSStyleSheet | null): CSSFontFaceRule[] {
  if (!sheet || (sheet.href && !sheet.href.includes(`/systems/${SYSTEM_ID}/`))) return [];
  return [...sheet.cssRules].flatMap((rule) => {
    if (rule instanceof CSSImportRule) return fontFacesIn(rule.styleSheet);
    return sheet.href && rule instanceof CSSFontFaceRule ? [rule] : [];
  });
}

async function inlined({ cssText, parentStyleSheet }: CSSFontFaceRule): Promise<string> {
  const file = await fetch(new URL(FONT_URL.exec(cssText)?.[1] ?? "", parentStyleSheet?.href ?? undefined));
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return cssText.replace(FONT_URL, `url("data:font/woff2;base64,${btoa(bytes.join(""))}")`);
}

/** The fonts are handed over, since the library looks for an imported sheet's files in the wrong folder. */
export async function savePoster(poster: Element, fileName: string): Promise<void> {
  const fonts = await Promise.all([...document.styleSheets].flatMap(fontFacesIn).map(inlined));
  const image = await domToBlob(poster, { scale: SCALE, font: { cssText: fonts.join("\n") } });
  saveFile(image, fileName);
}
