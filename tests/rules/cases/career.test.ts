import { describe, expect, test } from "vitest";
import { castOf } from "../../../src/engine/snapshots.ts";
import { barToTaking } from "../../../src/games/amw/casting/rules.ts";
import { mostTicks } from "../../../src/games/amw/wrap/rules.ts";
import type { Actor } from "../harness/actor.ts";
import { Movie } from "../harness/game.ts";
import { seatsTaking } from "../harness/seats.ts";
import { stockMove } from "../harness/stock.ts";

describe("XP crossing five", () => {
  test("banks an improvement and carries the rest; spending it keeps to the limits", () => {
    const movie = new Movie();
    const star = movie.star("musclehead", { xp: 4, stats: { muscles: 3 }, moves: ["brutal-force", "bfg"] });

    star.dies();
    expect(star.now).toMatchObject({ improvements: 1, xp: 1 });

    movie.end("session");
    expect(star.now.xp).toBe(2);

    expect(() => movie.improve(star, "raise muscles")).toThrow("notOnOffer");
    expect(() => movie.improve(star, "gun-ballet")).toThrow("notOnOffer");
    movie.improve(star, "raise drama");
    expect(star.stats.drama).toBe(0);
    expect(star.now).toMatchObject({ improvements: 0, xp: 2 });
  });
});

describe("The end of a movie", () => {
  function lastScene() {
    const movie = new Movie({ camaraderie: 3 });
    const thespian = movie.star("thespian", { moves: ["the-wrap-up"], ticks: 3 });
    const pugilist = movie.star("pugilist", { lead: true, ticks: 3, xp: 1 });
    const yeller = movie.star("yeller", { ticks: 1 });
    yeller.dies();
    movie.board.set("camaraderie", 3);
    const cast = [thespian, pugilist, yeller];
    expect(cast.map(({ now }) => now.xp)).toEqual([0, 1, 2]);
    return { movie, thespian, pugilist, yeller, cast };
  }

  test("The Wrap-Up comes first and can break a tie; then each XP is paid with its reason", () => {
    const { movie, thespian, pugilist, yeller, cast } = lastScene();

    expect(thespian.offered("movie-end")).toEqual(["the-wrap-up"]);
    expect([thespian.roll("the-wrap-up", [4, 4]).total, thespian.now.ticks]).toEqual([10, 4]);

    const payslips = movie.wrap({ mvp: yeller.uuid, endsSession: true });
    expect(payslips.map(({ awards }) => awards.map(({ why }) => why))).toEqual([
      ["camaraderie", "starPower", "session"],
      ["camaraderie", "session"],
      ["mvp", "session"],
    ]);
    expect(thespian.now).toMatchObject({ xp: 4, improvements: 0, starPower: 1 });
    expect(pugilist.now).toMatchObject({ xp: 4, improvements: 0, starPower: 0 });
    expect(yeller.now).toMatchObject({ xp: 0, improvements: 1, starPower: 0 });
    expect(cast.map(({ now }) => now.ticks)).toEqual([0, 0, 0]);
  });

  test("a 7-9 on The Wrap-Up pays only the Thespian, and leaves the tie to the Director", () => {
    const { movie, thespian, pugilist, cast } = lastScene();
    expect(thespian.roll("the-wrap-up", [3, 3]).total).toBe(8);
    expect(cast.map(({ now }) => now.xp)).toEqual([1, 1, 2]);
    expect(mostTicks(castOf("movie", movie.table))).toEqual([thespian.uuid, pugilist.uuid]);
    movie.wrap({ starPower: pugilist.uuid });
    expect(cast.map(({ now }) => now.starPower)).toEqual([0, 1, 0]);
  });
});

describe("Script move limits", () => {
  const [puff, dimMak] = [stockMove("puff-of-smoke"), stockMove("dim-mak")];

  test("two may take a move beside one who owns it; the owner cannot take it again; loans lapse", () => {
    const movie = new Movie();
    const musclehead = movie.star("musclehead", { moves: [puff] });
    const [pugilist, yeller, smartass] = [
      movie.star("pugilist"),
      movie.star("yeller"),
      movie.star("smartass"),
    ];
    const taken: Record<string, string> = {};
    const take = (star: Actor, move: typeof puff) => {
      const permanent = movie.careerOf(star).permanent.map(({ slug }) => slug);
      const bar = barToTaking(move, { id: star.uuid, isLead: false, permanent }, seatsTaking(taken));
      if (bar) return bar;
      taken[star.uuid] = move.slug;
      star.borrows(move.slug);
      return "taken";
    };
    const scriptMoves = () =>
      [musclehead, pugilist, yeller, smartass].map(({ character }) =>
        character.moves.filter(({ category }) => category === "script").map(({ slug }) => slug),
      );

    expect([take(pugilist, puff), take(yeller, puff)]).toEqual(["taken", "taken"]);
    expect([take(smartass, puff), take(musclehead, puff), take(musclehead, dimMak)]).toEqual([
      "full",
      "owned",
      "taken",
    ]);
    expect(scriptMoves()).toEqual([[puff.slug, dimMak.slug], [puff.slug], [puff.slug], []]);

    movie.wrap();
    expect(scriptMoves()).toEqual([[puff.slug], [], [], []]);
  });
});
