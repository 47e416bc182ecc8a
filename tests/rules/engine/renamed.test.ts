import { expect, test } from "vitest";
import { amend } from "../../../src/engine/screenplay/amendments.ts";
import { scenesOf } from "../../../src/engine/screenplay/played.ts";
import { closingWrites } from "../../../src/engine/screenplay/records.ts";
import { summariesOf } from "../../../src/engine/screenplay/summary.ts";
import { renameMember } from "../../../src/games/amw/set/rename-rules.ts";
import { Movie, Story } from "../harness/game.ts";

function firstScene({ board, table }: Movie | Story) {
  const [summary] = summariesOf(board.character, scenesOf(board.character), table, []);
  return { present: summary!.present, dead: summary!.deaths.map(({ name }) => name) };
}

function afterFight() {
  const movie = new Movie();
  const star = movie.star("nobody", { name: "Rex", gear: ["nightstick"] });
  movie.enters({ name: "", role: "villain", actor: "villain" });
  const thug = movie.enters({ name: "Knukles", role: "thug" });
  star.roll("violence", 10, { at: [thug] }).pick(/\+1 harm/);
  movie.end("scene");
  return { movie, thug };
}

test("an ended scene follows the names of the Villain and of a thug, until the wrap", () => {
  const { movie, thug } = afterFight();
  movie.edit("villain", { name: "Moretto" });
  movie.commit(renameMember(movie.board.character, thug.uuid, "Knuckles", movie.table));
  const renamed = { present: ["Rex", "Moretto", "Knuckles"], dead: ["Knuckles"] };
  expect(firstScene(movie)).toEqual(renamed);
  movie.commit(closingWrites("movie", movie.table, []));
  movie.edit("movie", { isFinished: true });
  movie.edit("villain", { name: "Somebody Else" });
  expect(firstScene(movie)).toEqual(renamed);
});

test("a Villain who was corrected out of a scene stays out under a new name", () => {
  const { movie } = afterFight();
  movie.commit(amend(movie.table, "movie", 0, { name: "villain", isPresent: false }));
  movie.edit("villain", { name: "Moretto" });
  expect(firstScene(movie).present).toEqual(["Rex", "Knukles"]);
});

test("an NPC's new name, which may be a secret, stays out of an ended scene", () => {
  const story = new Story();
  story.edit("story", { othersPresent: [{ uuid: "foe", name: "foe" }] });
  story.end("scene");
  story.edit("foe", { name: "The Prince" });
  expect(firstScene(story).present).toEqual(["foe"]);
});
