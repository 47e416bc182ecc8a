import { describe, expect, test } from "vitest";
import { withBondPartners } from "../../../src/engine/format/bond-partners.ts";
import type { Script } from "../../../src/engine/schema/content.ts";
import {
  choicesIn,
  EMPTY_SEAT,
  kitChoices,
  partnerFor,
  relationshipDice,
  relationshipFor,
  type Seat,
} from "../../../src/games/amw/casting/rules.ts";
import { stockScript } from "../harness/stock.ts";

const COPS = stockScript("the-cop-movie");

describe("a seat's move and kit", () => {
  const chosen = { ...EMPTY_SEAT, script: "cops", move: "supercop", kit: "swat" };

  function read(uuid: string, script: Script | undefined, seat: Seat = chosen) {
    const kits = script ? kitChoices(script, []) : [];
    const { move, kit, isMoveMissing, isKitMissing } = choicesIn(
      { uuid, script, kits, hiddenKits: [] },
      seat,
    );
    return [isMoveMissing ? "missing" : move?.name, isKitMissing ? "missing" : kit?.name];
  }

  test("are the same after the kits are reordered and the move is renamed", () => {
    const moves = COPS.moves.map((move) =>
      move.slug === "supercop" ? { ...move, slug: "megacop", name: "Megacop" } : move,
    );
    const edited = {
      ...COPS,
      moves,
      kits: COPS.kits.toReversed(),
      redirects: [{ from: "supercop", to: "megacop" }],
    };
    expect(read("cops", edited)).toEqual(["Megacop", "SWAT"]);
  });

  test("are missing, and not blank, once they or their Script have been deleted", () => {
    expect(read("cops", { ...COPS, moves: [], kits: [] })).toEqual(["missing", "missing"]);
    expect(read("cops", undefined)).toEqual(["missing", "missing"]);
    expect(read("cops", undefined, EMPTY_SEAT)).toEqual([undefined, undefined]);
  });

  test("are blank under another Script", () => {
    expect(read("ninjas", stockScript("the-ninja-movie"))).toEqual([undefined, undefined]);
  });

  test("from format 1 name a kit by its place, in their own Script only", () => {
    const old = { ...chosen, kit: "1" };
    expect(read("cops", COPS, { ...old, script: "" })).toEqual(["Supercop", "SWAT"]);
    expect(read("ninjas", stockScript("the-ninja-movie"), old)).toEqual([undefined, undefined]);
  });
});

describe("a bond", () => {
  const withC = { ...EMPTY_SEAT, relationship: "Rivals", partner: "c" };

  test("is made with the next star, and the last star's with the first", () => {
    expect(["a", "c"].map((id) => partnerFor(id, EMPTY_SEAT, ["a", "b", "c"]))).toEqual(["b", "a"]);
  });

  test("keeps its partner when it is reworded, unless they have left the cast", () => {
    expect(partnerFor("a", withC, ["a", "b", "c"])).toBe("c");
    expect(partnerFor("a", withC, ["a", "b"])).toBe("b");
  });

  test("from format 1 names whoever sat next, and keeps them if it is upgraded again", () => {
    const cast = {
      late: { order: 7, relationship: "Twins" },
      first: { order: 0, relationship: "Rivals" },
      loner: { order: 1, relationship: "" },
    };
    const upgraded = {
      cast: {
        late: { ...cast.late, partner: "first" },
        first: { ...cast.first, partner: "loner" },
        loner: cast.loner,
      },
    };
    expect(withBondPartners({ cast })).toEqual(upgraded);
    const reseated = { cast: { ...upgraded.cast, loner: { ...cast.loner, order: 9 } } };
    expect(withBondPartners(reseated)).toEqual(reseated);
  });

  test("on a table of 4 is rolled with a d4, and each face gives its own row", () => {
    const script = { ...COPS, relationships: ["Twins", "Rivals", "Exes", "Cellmates"] };
    expect([relationshipDice(script), relationshipDice(COPS)]).toEqual(["1d4", "2d6"]);
    expect([1, 2, 3, 4].map((face) => relationshipFor(script, face))).toEqual(script.relationships);
  });
});
