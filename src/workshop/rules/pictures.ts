// An imported file may name only pictures on this server. Any other would have every player's browser call a stranger.
import { plainPath } from "../../engine/picture-path.ts";
import type { ContentType } from "../../engine/schema/content.ts";
import { contentTypeAt, nodesOf, rootOf, setAt, textAt, type ContentData } from "./tree.ts";

const isLocalPicture = (img: string): boolean =>
  /^(?!\/\/)[^:\\\p{Cc}]+\.(svg|png|webp|jpe?g|gif|avif)$/iu.test(img);

/** Replaces each picture that is missing or not local with the usual one. `dropped` names those whose own was refused. */
export function withLocalPictures(
  whole: ContentData,
  usual: (type: ContentType) => string,
): { content: ContentData; dropped: string[] } {
  const lacking = nodesOf(rootOf(whole)).filter(
    ({ shape, value }) =>
      shape.type === "group" && "img" in shape.fields && !isLocalPicture(textAt(value, "img")),
  );
  const data = lacking.reduce((all, node) => {
    // A mook is no document, and with no picture is given a stock face when it comes on set.
    const type = contentTypeAt(node);
    const ours = plainPath(textAt(node.value, "img"));
    return setAt(all, [...node.path, "img"], isLocalPicture(ours) ? ours : type ? usual(type) : "");
  }, whole.data);
  return {
    content: { type: whole.type, data },
    dropped: lacking
      .filter(({ value }) => textAt(value, "img") && !isLocalPicture(plainPath(textAt(value, "img"))))
      .map(({ value }) => textAt(value, "name")),
  };
}
