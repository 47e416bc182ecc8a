import { readFileSync } from "node:fs";
import { get } from "es-toolkit/compat";
import { dateIn } from "../../../src/engine/ledger/scenes.ts";
import { endScene } from "../../../src/engine/screenplay/endings.ts";
import { scenesOf } from "../../../src/engine/screenplay/played.ts";
import { englishPlural } from "../../../src/engine/screenplay/plural.ts";
import { recapFrom } from "../../../src/engine/screenplay/recap.ts";
import { sentencesIn, storing, tell } from "../../../src/engine/screenplay/sentences.ts";
import { withRecords } from "../../../src/engine/screenplay/records.ts";
import type { Movie, Story } from "./game.ts";
import { unrefused } from "./world.ts";

const STRINGS = JSON.parse(readFileSync("lang/en/story.json", "utf8")).AMW.Story;

const wordings = (phrase: string): string[] => get(STRINGS, phrase).split(" | ");

/** Reads a game's story in English, and cuts as the product does. */
export function storyOf(game: Movie | Story) {
  const book = {
    wordings,
    list: (names: readonly string[]) => new Intl.ListFormat("en").format(names),
    number: (count: number) => wordings("numbers")[count - 1] ?? String(count),
    isolated: (name: string) => name,
    plural: englishPlural,
    publicName: (uuid: string) => game.table.find(uuid)?.name ?? "",
  };
  const sources = () => ({ world: game.table, book, foes: [] });
  const scenes = () => scenesOf(game.board.character);
  const read = () => sentencesIn(game.board.character, scenes(), sources());
  return {
    book,
    read,
    texts: () => read().map((scene) => scene.map(({ text }) => text)),
    kinds: () => read().map((scene) => scene.map(({ kind }) => kind)),
    recap: (isOver = false) => recapFrom(game.board.character, scenes(), read(), sources(), isOver).join(" "),
    cut() {
      const ending = unrefused(endScene(game.table, dateIn(game.production, game.table.find), "scene"));
      game.commit(withRecords(ending, game.table, () => []));
      const ended = scenes().slice(0, -1);
      game.commit(storing(game.board.character, ended, tell(game.board.character, ended, sources())));
    },
  };
}
