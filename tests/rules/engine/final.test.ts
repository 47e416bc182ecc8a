import { describe, expect, test } from "vitest";
import { strikeCard } from "../../../src/engine/cards/strike.ts";
import { applyAll } from "../../../src/engine/cards/take.ts";
import { lastEnding, whyFinal } from "../../../src/engine/final.ts";
import { historyOf, outcomeOf } from "../../../src/engine/ledger/history.ts";
import { aMove } from "../../../src/engine/schema/move.ts";
import { deathsIn } from "../../../src/engine/screenplay/deaths.ts";
import { undoEnding } from "../../../src/engine/screenplay/endings.ts";
import { surprisesIn } from "../../../src/engine/undo/surprises.ts";
import { undoEntry } from "../../../src/engine/undo/undo.ts";
import { Movie, Story } from "../harness/game.ts";
import { unrefused } from "../harness/world.ts";

const tables = {
  movie() {
    const game = new Movie();
    return { game, hero: game.star("nobody"), foe: game.villain, move: "killer-one-liner" };
  },
  story() {
    const game = new Story();
    return { game, hero: game.person("Ada"), foe: game.foe, move: "fight" };
  },
};

describe.each(["movie", "story"] as const)("a scene of a %s", (kind) => {
  function afterCut() {
    const table = tables[kind]();
    const { game, hero } = table;
    const { key } = hero.takes(1).card;
    game.end("scene");
    return { ...table, why: () => whyFinal(hero.character, hero.character.ledger[key], game.table)?.refused };
  }

  test("stays open after its end, while only a foe has a card in the next", () => {
    const { foe, why } = afterCut();
    foe.faces(1);
    expect(why()).toBeUndefined();
  });

  test("is final once a player has a card in the next, struck or not", () => {
    const { hero, move, why } = afterCut();
    const roll = hero.roll(move, 10);
    const before = why();
    roll.cancel();
    expect([before, why()]).toEqual(["finalScene", "finalScene"]);
  });

  test("is final after a miss that does nothing", () => {
    const { hero, why } = afterCut();
    hero.roll(
      aMove({ name: "Shrug", slug: "shrug", rolls: [{ stat: hero.character.game.stats[0] }] }),
      [1, 1],
    );
    expect(why()).toBe("finalScene");
  });

  test("is final once the next has ended, even if that is undone", () => {
    const { game, why } = afterCut();
    game.end("scene");
    game.commit(undoEnding(game.table, kind, lastEnding(game.table, kind)!.row.id));
    expect([why(), lastEnding(game.table, kind)]).toEqual(["finalScene", undefined]);
  });

  test("that is final can only be read", () => {
    const { game, hero, move } = tables[kind]();
    const [hit, dismissed] = [hero.takes(1), hero.faces(1).withdrawFrom(hero)];
    hero.set(hero.character.game.harmTrack, 3);
    game.end("scene");
    hero.roll(move, 10);
    const clicks = [
      () => hit.aim({ base: 2 }),
      () => hit.aim({ switches: { "s-harm": true } }),
      () => hit.retarget(game.board, hero, "add"),
      () => hit.withdrawFrom(hero),
      () => hit.cancel(),
      () => dismissed.applyTo(hero),
      ...historyOf(hero.character)
        .slice(0, 2)
        .map(
          ({ row }) =>
            () =>
              game.commit(undoEntry(hero.character, game.table, row.id)),
        ),
    ];
    for (const click of clicks) expect(click).toThrow("finalScene");
  });

  test("that is final leaves what waits to be applied or dismissed now, and that can be undone", () => {
    const { game, hero, move } = tables[kind]();
    const [first, second] = [hero.faces(2), hero.faces(1)];
    const marked = () => hero.now[hero.character.game.harmTrack];
    game.end("scene");
    hero.roll(move, 10);
    first.applyTo(hero);
    second.withdrawFrom(hero);
    expect([marked(), second.line().status]).toEqual([2, "undone"]);
    first.withdrawFrom(hero);
    expect([marked(), first.line().status]).toEqual([0, "waiting"]);
  });
});

describe("a pick on a card of a final scene", () => {
  function playedOn(isApplied: boolean) {
    const { game, hero } = tables.movie();
    const [blow, quip] = [hero.roll("violence", 10), hero.roll("killer-one-liner", 10)];
    if (isApplied) blow.applyAll();
    game.end("scene");
    hero.roll("emote", 8);
    return { game, hero, blow, quip };
  }

  test("lands now, and can be undone until this scene is final too", () => {
    const { game, quip } = playedOn(true);
    quip
      .pick(/Camaraderie/)
      .unpick(/Camaraderie/)
      .pick(/Camaraderie/);
    game.end("scene");
    game.end("scene");
    expect(() => quip.unpick(/Camaraderie/)).toThrow("finalScene");
    expect(game.camaraderie).toBe(1);
  });

  test("adds to a hit that still waits, and is refused if the hit has landed", () => {
    expect(playedOn(false).blow.pick(/\+1 harm/).harm).toBe(2);
    expect(() => playedOn(true).blow.pick(/\+1 harm/)).toThrow("hitLanded");
  });
});

test.each(["scene", "session"] as const)(
  "a hit that is corrected after the end of its %s stays there, so its stun is already over",
  (duration) => {
    const { game, hero } = tables.movie();
    const hit = hero.takes(1);
    game.end(duration);
    hit.flip(/s-harm/).applyAll();
    expect([hero.statuses, hero.now.harm]).toEqual([[], 0]);
  },
);

test("a correction that nobody applied before its scene became final leaves the hit as it landed", () => {
  const { game, hero } = tables.movie();
  const hit = hero.takes(1);
  game.end("scene");
  hit.aim({ base: 3 });
  hero.roll("emote", 8);
  expect([hit.applyAll().line().applied?.total, hero.now.harm]).toEqual([1, 1]);
});

test.each([
  ["in its card's scene until play goes on", false, 0],
  ["in today's scene after that", true, 1],
])("a death by a hit that is applied after Cut! is recorded %s", (_, hasGoneOn, scene) => {
  const { game, hero } = tables.movie();
  const mook = game.mook();
  const blow = hero.roll("violence", 8, { at: [mook] }).aim({ base: 2 });
  game.end("scene");
  if (hasGoneOn) hero.roll("emote", 8);
  blow.applyTo(mook);
  expect(deathsIn(game.board.character, game.table, [mook.uuid])).toMatchObject([{ uuid: mook.uuid, scene }]);
});

test("after the wrap a roll is only dice", () => {
  const { game, hero } = tables.movie();
  game.wrap();
  game.edit("movie", { isFinished: true });
  const { ledger } = hero.character;
  const roll = hero.roll("killer-one-liner", 10);
  expect([roll.tier, roll.picks, hero.character.ledger]).toEqual(["strong", [], ledger]);
  expect(() => hero.dies()).toThrow("finished");
});

describe("an Undo or a correction asks first", () => {
  /** Takes 1 and then 3, is healed, and has the first hit corrected. */
  function corrected(lead: boolean, base: number) {
    const movie = new Movie();
    const star = movie.star("nobody", { lead, ticks: 3 });
    const first = star.takes(1);
    star.takes(3);
    star.roll("camaraderie-move", 8).pick(/heal/);
    return surprisesIn(applyAll(first.aim({ base }).reading), movie.table).map(({ what }) => what);
  }

  test("if it would wipe a Lead's ticks, or open death, and not otherwise", () => {
    expect([corrected(true, 2), corrected(false, 2), corrected(true, 0)]).toEqual([
      ["wipesTicks"],
      ["opensDeath"],
      [],
    ]);
  });

  test("if it would reverse a death", () => {
    const { game, hero } = tables.movie();
    const writes = unrefused(strikeCard(hero.dies().reading));
    expect(surprisesIn(writes, game.table)).toEqual([{ what: "reversesDeath", name: "nobody" }]);
  });

  test("but a hit that is applied for the first time does not", () => {
    const movie = new Movie();
    const lead = movie.star("nobody", { lead: true, ticks: 3, harm: 4 });
    expect(surprisesIn(applyAll(lead.faces(2).reading), movie.table)).toEqual([]);
  });
});

test("only the hit that opened death is said to have", () => {
  const star = new Movie().star("nobody");
  const hits = [2, 3, 1].map((harm) => star.takes(harm));
  expect(hits.map((hit) => outcomeOf(star.character, hit.line().receipt.id).openedDeath)).toEqual([
    false,
    true,
    false,
  ]);
});
