import type { GameId } from "../../src/engine/schema/constants.ts";
import type { Translate } from "../../src/engine/schema/words.ts";
import { actorRecords, folderRecords, itemRecords, journalRecords } from "./documents.ts";
import type { Folder, PackRecord } from "./documents.ts";
import type { Library } from "./library.ts";
import { MACRO_RECORDS } from "./macros.ts";
import { labelIn, rollTablePacks } from "./roll-tables.ts";

/** What goes into each pack, by its name in the manifest. `translate` is for the words that are not in the library. */
export function layOutPacks(
  library: Library,
  translate: Translate = ({ english }) => english,
): Record<string, PackRecord[]> {
  const { playbooks, scripts } = library;
  const rulesOf = (game: GameId) =>
    journalRecords(library.journals.filter((journal) => journal.game === game));
  return {
    "basic-moves": itemRecords("move", library.basicMoves),
    playbooks: itemRecords("playbook", playbooks),
    scripts: itemRecords("script", scripts),
    moves: folderRecords(
      "Item",
      [...playbooks, ...scripts].map((owner) => [owner, itemRecords("move", owner.moves)]),
    ),
    gear: itemRecords("gear", library.gear),
    "assistant-directors": itemRecords("move", library.assistantMoves),
    "director-moves": itemRecords("move", library.directorMoves),
    villains: folderRecords("Actor", [
      ...scripts.map((script): Folder => [script, actorRecords("villain", script.villains)]),
      [{ name: labelIn(translate, "Mooks"), slug: "mooks" }, actorRecords("extra", library.mooks)],
    ]),
    ...rollTablePacks(scripts, translate),
    rules: rulesOf("amw"),
    "real-thing-moves": itemRecords("move", library.realThingMoves),
    "real-thing-rules": rulesOf("real-thing"),
    macros: MACRO_RECORDS,
  };
}
