import { range, uniq } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { aMove } from "../../../src/engine/schema/move.ts";
import {
  barToTaking,
  kitChoices,
  placesLeft,
  relationshipFor,
  signingBonusFor,
  suggestLead,
} from "../../../src/games/amw/casting/rules.ts";
import { titlesOf } from "../../../src/games/amw/writers-room/rules.ts";
import { SEED } from "../../seed.ts";
import { Movie } from "../harness/game.ts";
import { seatsTaking } from "../harness/seats.ts";
import { library, stockMove, stockScript } from "../harness/stock.ts";

describe("the suggested Lead", () => {
  /** `leads` has one letter a movie, oldest first. */
  const suggest = (starPower: Record<string, number>, leads: string, seed = "seed") =>
    suggestLead(
      Object.entries(starPower).map(([id, power]) => ({
        id,
        starPower: power,
        led: range(leads.length).filter((movie) => leads[movie] === id),
      })),
      seed,
    );

  test("has the most Star Power", () => {
    expect(suggest({ a: 0, b: 2, c: 1 }, "")).toBe("b");
  });

  test("is never one who has had a turn while another waits, whatever their Star Power", () => {
    expect(suggest({ a: 0, b: 9, c: 1 }, "b")).toBe("c");
    expect(suggest({ a: 0, b: 9, c: 1 }, "bc")).toBe("a");
  });

  test("can be anyone again once all have led, and Star Power orders the new round", () => {
    expect(suggest({ a: 9, b: 0, c: 1 }, "bca")).toBe("a");
    expect(suggest({ a: 9, b: 0, c: 1 }, "bcaa")).toBe("c");
  });

  test("is a star who has never led, before anyone gets a second turn", () => {
    expect(suggest({ a: 3, b: 2, late: 0 }, "ab")).toBe("late");
    expect(suggest({ a: 3, b: 2, late: 0 }, "aba")).toBe("late");
  });

  test("after a newcomer's turn, is whoever was still waiting in that round", () => {
    expect(suggest({ a: 3, b: 2, n: 9 }, "aban")).toBe("b");
  });

  test("does not wait for a star who has left", () => {
    expect(suggest({ a: 1, b: 0 }, "axb")).toBe("a");
  });

  test("is rolled off in a tie: the same on every client, and fair over many movies", () => {
    const winners = range(300).map((movie) => suggest({ a: 1, b: 1, c: 1, d: 0 }, "", `movie${movie}`));
    expect(range(300).map((movie) => suggest({ d: 0, c: 1, b: 1, a: 1 }, "", `movie${movie}`))).toEqual(
      winners,
    );
    const wins = (id: string) => winners.filter((winner) => winner === id).length;
    expect(wins("d")).toBe(0);
    for (const id of ["a", "b", "c"]) expect(wins(id)).toBeGreaterThan(70);
  });

  test("is nobody in an empty cast", () => {
    expect(suggest({}, "")).toBeUndefined();
  });

  test("if always taken, gives each star one turn a round, however Star Power moves", () => {
    const powers = fc.array(fc.nat(5), { minLength: 5, maxLength: 5 });
    const property = fc.property(
      fc.integer({ min: 1, max: 5 }),
      fc.array(powers, { minLength: 15, maxLength: 15 }),
      (size, movies) => {
        const ids = ["a", "b", "c", "d", "e"].slice(0, size);
        let leads = "";
        for (const power of movies)
          leads += suggest(Object.fromEntries(ids.map((id, index) => [id, power[index] ?? 0])), leads) ?? "?";
        for (const round of range(3))
          expect(
            leads
              .slice(round * size, (round + 1) * size)
              .split("")
              .sort(),
          ).toEqual(ids);
      },
    );
    fc.assert(property, { seed: SEED });
  });
});

describe("a Script move", () => {
  const supercop = stockMove("supercop");
  const taker = { id: "a", isLead: false, permanent: [] };

  test("has two places, and other moves take up none of them", () => {
    const left = (moves: Record<string, string>) => placesLeft(supercop, seatsTaking(moves));
    expect([
      left({}),
      left({ a: "supercop", b: "buddy-movie", c: "" }),
      left({ a: "supercop", b: "supercop" }),
    ]).toEqual([2, 1, 0]);
  });

  test("is full for a third star, but not for the two who hold it", () => {
    const seats = seatsTaking({ a: "supercop", b: "supercop" });
    expect(["a", "b", "c"].map((id) => barToTaking(supercop, { ...taker, id }, seats))).toEqual([
      null,
      null,
      "full",
    ]);
  });

  test("is open to the Lead and has two places, except Buddy movie and All-Star Cast", () => {
    const moves = library.scripts.flatMap((script) => script.moves);
    const barred = (isLead: boolean, oneTaken: boolean) =>
      moves
        .filter((move) =>
          barToTaking(move, { ...taker, isLead }, seatsTaking(oneTaken ? { b: move.slug } : {})),
        )
        .map(({ slug }) => slug);
    const exclusive = ["buddy-movie", "all-star-cast"];
    expect([barred(false, false), barred(true, false), barred(false, true)]).toEqual([
      [],
      exclusive,
      exclusive,
    ]);
  });

  test("pays nothing as it is taken, except All-Star Cast", () => {
    const movie = new Movie();
    const { character } = movie.star("yeller");
    const paying = library.scripts
      .flatMap(({ moves }) => moves)
      .filter((move) => signingBonusFor(move, character, movie.table).length > 0);
    expect(paying.map(({ slug }) => slug)).toEqual(["all-star-cast"]);
  });
});

describe("a home-made move that pays at casting", () => {
  function taken(rest: object) {
    const move = aMove({ name: "Perk", slug: "perk", offeredOn: "cast", oncePer: "movie", ...rest });
    const movie = new Movie();
    const star = movie.star("yeller", { moves: [move] });
    const changes = signingBonusFor(move, star.character, movie.table);
    movie.commit([{ uuid: star.uuid, id: "welcome", entry: { changes } }]);
    return { xp: star.now.xp, offered: star.offered() };
  }
  const xp = { kind: "count", counter: "xp" };

  test("lands with no click if it touches only its taker", () => {
    expect(taken({ always: { effects: [xp] } })).toEqual({ xp: 1, offered: [] });
  });

  test.each([
    ["pays the whole cast", { always: { effects: [{ ...xp, who: "everyone" }] } }],
    ["moves Camaraderie", { always: { effects: [xp, { kind: "count", counter: "camaraderie" }] } }],
    ["gives gear", { always: { effects: [xp, { kind: "gear", name: "Trailer" }] } }],
    ["has a pick", { always: { effects: [xp], picks: [{ list: "perks" }] } }],
    ["is rolled", { always: { effects: [xp] }, rolls: [{ stat: "drama" }] }],
  ])("is offered whole as the movie starts if it %s", (_, rest) => {
    expect(taken(rest)).toEqual({ xp: 0, offered: ["perk"] });
  });
});

describe("a relationship", () => {
  test("is read from the Script's table by the total of 2d6", () => {
    const rolled = (total: number) => relationshipFor(stockScript("the-cop-movie"), total);
    expect(rolled(3)).toMatch(/drug/);
    expect(rolled(5)).toMatch(/Academy/);
    expect(rolled(10)).toMatch(/promotion/);
  });

  test.each(library.scripts)(
    "$name has a different one for each total from 2 to 12, and no others",
    (script) => {
      const rows = range(2, 13).map((total) => relationshipFor(script, total));
      expect(uniq(rows.filter(Boolean))).toHaveLength(11);
      expect([relationshipFor(script, 1), relationshipFor(script, 13)]).toEqual(["", ""]);
    },
  );
});

describe("a gear kit", () => {
  const sciFi = kitChoices(stockScript("the-sci-fi-flick"), library.scripts);

  test("borrowed by the Sci-Fi Flick comes from any other Script, alive and loud", () => {
    const borrowed = sciFi.filter((kit) => kit.borrowed);
    // The Fighting Tournament has no gear.
    expect(uniq(borrowed.map(({ id }) => id.split("/")[1]))).toEqual([
      "the-barbarian-movie",
      "the-cop-movie",
      "the-ninja-movie",
      "the-war-movie",
    ]);
    for (const { qualities } of borrowed.flatMap(({ gear }) => gear)) {
      expect(qualities).toEqual(expect.arrayContaining(["alive", "loud"]));
      expect(qualities).toEqual(uniq(qualities));
    }
  });

  test("has an id that no other kit has", () => {
    expect(uniq(sciFi.map(({ id }) => id))).toHaveLength(sciFi.length);
  });
});

test("a title joins a start and an end, or is one half if the Script has only that", () => {
  const script = {
    ...stockScript("the-cop-movie"),
    titleStarts: ["Hard", "Last"],
    titleEnds: ["Rain", "Stand"],
  };
  expect(titlesOf(script)).toEqual(["Hard Rain", "Hard Stand", "Last Rain", "Last Stand"]);
  expect(titlesOf({ ...script, titleStarts: [] })).toEqual(["Rain", "Stand"]);
});
