import posterFont from "@fontsource/anton/files/anton-latin-400-normal.woff2?url";
import textFont from "@fontsource/barlow/files/barlow-latin-400-normal.woff2?url";
import boldFont from "@fontsource/barlow/files/barlow-latin-600-normal.woff2?url";
import heavyFont from "@fontsource/barlow/files/barlow-latin-900-normal.woff2?url";
import { domToBlob, type Options } from "modern-screenshot";
import { saveFile } from "../../../foundry/files.ts";
import { toast } from "../../../foundry/text.ts";

/** In pixels, whatever the size of the window. It makes the front 1000 wide. */
const HEIGHT = 1700;

const FONTS = [
  ["AMW Poster", 400, posterFont],
  ["AMW Text", 400, textFont],
  ["AMW Text", 600, boldFont],
  ["AMW Heavy", 400, heavyFont],
] as const;

/** In Firefox the library leaves a margin of zero out of its copy, and the text below is then cut off. */
const NO_MARGINS = "p, ul { margin: 0; }";

async function fileAt(url: string): Promise<Response> {
  const file = await fetch(url);
  if (!file.ok) throw new Error(`${url} answered ${file.status}`);
  return file;
}

/** A figure shows the mood that follows the "#" in its path, which the library's copy loses. So its drawing is told outright. */
async function keepMood(copy: Node): Promise<void> {
  if (!(copy instanceof HTMLImageElement) || !copy.dataset["mood"]) return;
  const drawing = await (await fileAt(copy.src)).text();
  copy.src = `data:image/svg+xml,${encodeURIComponent(drawing.replaceAll(":target", `#${copy.dataset["mood"]}`))}`;
}

async function dataAddress(file: Blob | Response, type: string): Promise<string> {
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return `data:${type};base64,${btoa(bytes.join(""))}`;
}

async function inlined([family, weight, url]: (typeof FONTS)[number]): Promise<string> {
  const address = await dataAddress(await fileAt(url), "font/woff2");
  return `@font-face { font-family: "${family}"; font-weight: ${weight}; src: url("${address}"); }`;
}

/** A browser shows a picture from any site, but lets a page copy it only if that site agrees. Its message is the address. */
class UnreadPicture extends Error {}

/**
 * The fonts are handed over. The library would look for them in the page's style sheets, where it takes the wrong
 * folder, and which cannot be read when a host serves them from another origin.
 */
async function pictureOf(element: Element, format: Pick<Options, "type" | "quality"> = {}): Promise<Blob> {
  const cssText = [...(await Promise.all(FONTS.map(inlined))), NO_MARGINS].join(" ");
  const scale = HEIGHT / element.getBoundingClientRect().height;
  // The library leaves out a picture that it cannot fetch, and swallows any error that is thrown from here.
  const unread: string[] = [];
  const placeholderImage = (image: Element): string => {
    unread.push(image.getAttribute("src") ?? "");
    return "";
  };
  const options = { scale, font: { cssText }, fetch: { placeholderImage }, onCloneEachNode: keepMood };
  const picture = await domToBlob(element, { ...format, ...options });
  if (unread.length > 0) throw new UnreadPicture(unread[0]);
  return picture;
}

/** For a page that must hold its own pictures. A JPEG keeps it small enough to post. */
export const embeddedPicture = async (element: Element): Promise<string> =>
  dataAddress(await pictureOf(element, { type: "image/jpeg", quality: 0.85 }), "image/jpeg");

/** In another font the title would not fit its box, so a picture is saved with all its fonts or not at all. */
export async function savePicture(element: Element, fileName: string): Promise<void> {
  try {
    saveFile(await pictureOf(element), fileName);
  } catch (error) {
    console.warn(error);
    if (error instanceof UnreadPicture) toast("warn", "AMW.Box.unreadPicture", { address: error.message });
    else toast("warn", "AMW.Box.notSaved");
  }
}
