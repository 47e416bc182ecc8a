import { describe, expect, test } from "vitest";
import { rerollFor } from "../../../src/engine/cards/reroll.ts";
import { shownValue } from "../../../src/engine/effects/changes.ts";
import { rowsOf, type Write } from "../../../src/engine/ledger/entries.ts";
import { endingsOf, dateIn } from "../../../src/engine/ledger/scenes.ts";
import { endScene, undoEnding } from "../../../src/engine/screenplay/endings.ts";
import { undoEntry } from "../../../src/engine/undo/undo.ts";
import { Movie, Story } from "../harness/game.ts";

const undoLast = (game: Movie | Story, id = endingsOf(game.board.character).at(-1)!.row.id) =>
  game.commit(undoEnding(game.table, game.production, id));

describe("the end of a scene", () => {
  test("is one entry on the Movie, and what lasted the scene lapses with no write to its holder", () => {
    const movie = new Movie();
    const [star, mook] = [movie.star("yeller"), movie.mook()];
    star.roll("read-a-person", 10);
    mook.takes(1, "s-harm");
    const writes = endScene(movie.table, dateIn("movie", movie.table.find), "scene");
    expect(writes).toMatchObject([{ uuid: "movie" }]);
    expect([star.holds, mook.statuses]).toEqual([{ "read-a-person": 3 }, ["disabled"]]);
    movie.commit(writes);
    expect([star.holds, mook.statuses]).toEqual([{}, []]);
    undoLast(movie);
    expect([star.holds, mook.statuses]).toEqual([{ "read-a-person": 3 }, ["disabled"]]);
  });

  test("that was undone does not shield what was gained after it from the next", () => {
    const movie = new Movie();
    const star = movie.star("yeller");
    movie.end("scene");
    star.addHold("read-a-person");
    undoLast(movie);
    expect(star.holds).toEqual({ "read-a-person": 1 });
    movie.end("scene");
    expect(star.holds).toEqual({});
  });

  test("by the Director's move is the same as Cut!, for foes too", () => {
    const movie = new Movie();
    const [star, mook] = [movie.star("yeller"), movie.mook()];
    mook.takes(1, "s-harm");
    star.use("change-scenes");
    expect(mook.statuses).toEqual([]);
  });
});

describe("the end of an evening", () => {
  test("pays once for two presses at once, or for a second press after half of it was lost", () => {
    const movie = new Movie();
    const star = movie.star("yeller");
    const press = () => endScene(movie.table, dateIn("movie", movie.table.find), "session") as Write[];
    movie.commit(press().filter(({ uuid }) => uuid !== "movie"));
    for (const arrive of [1, 2].map(() => movie.send(press()))) arrive();
    expect([star.now.xp, dateIn("movie", movie.table.find).scene]).toEqual([1, 1]);
  });

  test("is undone for a star who has since left the cast", () => {
    const movie = new Movie();
    const [stays, leaves] = [movie.star("yeller"), movie.star("thespian")];
    movie.end("session");
    movie.edit(leaves.uuid, { production: "" });
    undoLast(movie);
    expect([stays.now.xp, leaves.now.xp]).toEqual([0, 0]);
  });
});

describe("the end of a story", () => {
  test("can be undone until the next has begun, and never from a character's history", () => {
    const story = new Story();
    const ada = story.person("Ada", { wounds: 3 });
    story.end("movie");
    const id = rowsOf(ada.character.ledger).at(-1)!.id;
    expect(() => story.commit(undoEntry(ada.character, story.table, id))).toThrow("notFromHistory");
    undoLast(story);
    expect(ada.now.wounds).toBe(3);
    story.end("movie");
    ada.takes(1);
    expect(() => undoLast(story)).toThrow("playedOn");
  });
});

test("a move that is against nobody takes no bonus, penalty or Advantage that is tied to a foe", () => {
  const story = new Story();
  const ada = story.person("Ada");
  ada.roll("resist", 7).pick(/Shaken/);
  ada.roll("trick-or-mislead-npc", 10);
  ada.roll("fight", 10).pick(/Advantage/);
  ada.roll("trick-or-mislead-npc", 10);
  const held = ada.character.state.effects;
  expect([ada.bonusOn("rest"), ada.bonusOn("second-wind"), ada.bonusOn("re-center")]).toEqual([0, 1, 1]);
  expect(rerollFor(ada.character, story.table, ada.roll("second-wind", 8).card)).toBeUndefined();
  expect(ada.character.state.effects).toEqual(held);
  expect(held).toHaveLength(3);
});

test("a shortened track shows as full, and heals from there", () => {
  const story = new Story();
  const ada = story.person("Ada", { wounds: 4 });
  story.edit(ada.uuid, { tracks: { wounds: 2, stress: 5 } });
  expect(shownValue(ada.character, "wounds")).toBe(2);
  ada.set("wounds", 1);
  expect(ada.now.wounds).toBe(1);
});
