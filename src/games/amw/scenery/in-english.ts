import { escapeRegExp } from "es-toolkit";
import { stockPlaceBehind } from "../../../foundry/stock-words.ts";
import { localize } from "../../../foundry/text.ts";

/** A translation gives each of these as a list of its own words, with commas between them. */
const KEYWORDS = { day: "DAY", dusk: "DUSK", night: "NIGHT", indoors: "INT." };

/** A scene's line as the scenery's rules can read it, since they know only English: "PORT, NUIT" gives "PORT, NIGHT". */
export function inEnglish(line: string): string {
  const stock = stockPlaceBehind(line);
  if (stock !== line) return stock;
  return Object.entries(KEYWORDS).reduce((text, [id, keyword]) => {
    const words = localize(`AMW.SceneWords.${id}`)
      .toUpperCase()
      .split(/[,，、]/);
    const any = words.flatMap((word) => escapeRegExp(word.trim()) || []).join("|") || keyword;
    // Only a letter that has a case can run on into a word, so a script with no spaces is matched anywhere.
    return text.replaceAll(new RegExp(`(?<!\\p{Lu})(?:${any})(?!\\p{Lu})`, "gu"), keyword);
  }, line.toUpperCase());
}
