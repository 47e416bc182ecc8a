import { isPlainObject, mapValues } from "es-toolkit";
import type { GameDefinition } from "../game.ts";

/** A forward of The Real Thing ends with its scene (its sheet, "Forward"), whatever a home-made move says. */
export function withForwardsLimited<T>(content: T, { forwardLasts }: GameDefinition): T {
  const limit = (value: unknown, key: unknown): unknown => {
    if (Array.isArray(value)) return value.map((item) => limit(item, key));
    if (!isPlainObject(value)) return value;
    const isForward = key === "effects" && value["kind"] === "bonus" && value["once"] === true;
    return isForward ? { ...value, lasts: forwardLasts } : mapValues(value, limit);
  };
  return forwardLasts === "movie" ? content : (limit(content, "") as T);
}
