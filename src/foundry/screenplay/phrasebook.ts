import type { Phrasebook } from "../../engine/screenplay/phrasebook.ts";
import { englishPlural } from "../../engine/screenplay/plural.ts";
import { isolated } from "../direction.ts";
import { actorAt } from "../document-calls.ts";
import { listed, localize } from "../text.ts";
import { publicFace } from "../tokens/public-face.ts";

const SLOTS = ["hero", "heroes", "villain", "whom", "dead", "killer", "crowd", "count", "deed", "sentence"];

/** Foundry fills every slot of a string, so each is filled with its own name. */
const STILL_OPEN = Object.fromEntries(SLOTS.map((slot) => [slot, `{${slot}}`]));

/** A string of the story has several wordings, with a bar between them. A language may have as many as it likes. */
const wordings = (phrase: string): string[] =>
  localize(`AMW.Story.${phrase}`, STILL_OPEN)
    .split("|")
    .map((wording) => wording.trim());

export const PHRASEBOOK: Phrasebook = {
  wordings,
  isolated,
  list: (names) => listed(names),
  number: (count) => wordings("numbers")[count - 1] ?? String(count),
  // In any other language a crowd goes by its name as it stands.
  plural(name) {
    const { lang } = game.i18n;
    return lang.startsWith("en") ? englishPlural(name) : name;
  },
  publicName(uuid) {
    const actor = actorAt(uuid);
    return actor ? publicFace(actor).name : "";
  },
};
