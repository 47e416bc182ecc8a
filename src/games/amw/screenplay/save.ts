import styles from "../../../../styles/amw/saved-screenplay.css?inline";
import { slugOf } from "../../../engine/schema/primitives.ts";
import { saveFile } from "../../../foundry/files.ts";
import { toast } from "../../../foundry/text.ts";
import { addStyles } from "../../../ui/windows/inline-styles.ts";
import { drawTemplate } from "../../../ui/windows/templates.ts";
import { backView } from "../box/back-view.ts";
import { frontView } from "../box/front-view.ts";
import { BOX_STYLES } from "../box/window.ts";
import type { Movie } from "../documents.ts";
import { fountainOf, screenplayOf } from "./document.ts";

const fileName = ({ name }: Movie, extension: string): string => `${slugOf(name) || "movie"}.${extension}`;

export function saveFountain(movie: Movie): void {
  saveFile(new Blob([fountainOf(movie)], { type: "text/plain" }), fileName(movie, "fountain"));
}

/** The whole box as a data address. It has to be laid out to be photographed, so it is drawn off the screen. */
async function boxPicture(movie: Movie): Promise<string> {
  const { embeddedPicture } = await import("../box/save.ts");
  const view = { front: frontView(movie, "screenplay"), back: backView(movie) };
  const holder = document.createElement("div");
  // An overlay is out of reach of Foundry's styles for bare elements, as our windows are.
  holder.className = "amw amw-overlay";
  holder.style.cssText = "position: fixed; top: 0; right: 200vw; line-height: 1.3";
  holder.inert = true;
  holder.innerHTML = await drawTemplate("amw/box/window", view);
  const sleeve = holder.querySelector<HTMLElement>(".amw-box-sleeve");
  if (!sleeve) throw new Error("The box's template draws no sleeve");
  sleeve.style.width = "50rem";
  holder.replaceChildren(sleeve);
  addStyles(holder, BOX_STYLES);
  document.body.append(holder);
  return embeddedPicture(sleeve).finally(() => holder.remove());
}

/** One file that needs no other. If the box cannot be drawn, the words are still worth saving. */
export async function savePage(movie: Movie): Promise<void> {
  const screenplay = screenplayOf(movie);
  const box = await boxPicture(movie).catch((error: unknown) => {
    console.warn(error);
    toast("warn", "AMW.SavedScreenplay.noBox");
    return "";
  });
  const page = document.implementation.createHTMLDocument(screenplay.title);
  page.documentElement.lang = game.i18n.lang;
  page.head.insertAdjacentHTML(
    "afterbegin",
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width">',
  );
  addStyles(page.head, styles);
  page.body.innerHTML = await drawTemplate("amw/screenplay/saved", { ...screenplay, box });
  const html = `<!doctype html>\n${page.documentElement.outerHTML}\n`;
  saveFile(new Blob([html], { type: "text/html" }), fileName(movie, "html"));
}
