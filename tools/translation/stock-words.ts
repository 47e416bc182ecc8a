// What src/foundry/stock-words.ts looks up in a translated language file.

import { zip } from "es-toolkit";
import stageNames from "../../packs/stage-names.json";
import { TABLE_IDS } from "../../src/engine/schema/content.ts";
import { withWords, type Translate } from "../../src/engine/schema/words.ts";
import { stableId } from "../../src/engine/stable-id.ts";
import type { Library } from "../packs/library.ts";
import { stageNamesIn } from "../packs/roll-tables.ts";

const PLACE_TABLES = TABLE_IDS.filter((id) => /locations$/i.test(id));

const byHash = (pairs: readonly (readonly [string, string])[]): Record<string, string> =>
  Object.fromEntries(
    pairs.filter(([from, to]) => from !== to).map(([from, to]) => [stableId(from.toUpperCase()), to]),
  );

export function stockWords({ scripts }: Library, translate: Translate): object {
  const places = scripts.flatMap((script) => {
    const translated = withWords("script", script, translate);
    return PLACE_TABLES.flatMap((id) => zip(translated[id], script[id]));
  });
  return { stageNames: byHash(zip(stageNames, stageNamesIn(translate))), places: byHash(places) };
}
