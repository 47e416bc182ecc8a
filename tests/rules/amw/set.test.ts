import { describe, expect, test } from "vitest";
import { namePartner } from "../../../src/engine/cards/partner.ts";
import { settle } from "../../../src/engine/cards/take.ts";
import { fillSlots } from "../../../src/engine/schema/slots.ts";
import { bodyCount } from "../../../src/engine/screenplay/summary.ts";
import { isStanding, setTally } from "../../../src/engine/set/tally.ts";
import { isPaidByHold, loverOf, owedIn, payingOff, reopening } from "../../../src/games/amw/owed/rules.ts";
import { renameMember } from "../../../src/games/amw/set/rename-rules.ts";
import { firstFoe, onSet, setHordeSize } from "../../../src/games/amw/set/rules.ts";
import { Movie } from "../harness/game.ts";
import { Played } from "../harness/played.ts";

function fight(gear = ["nightstick"]) {
  const movie = new Movie();
  const star = movie.star("nobody", { gear });
  const horde = movie.enters({ name: "Hired Gun", role: "horde", count: 6 });
  const bodies = () => bodyCount(movie.board.character, movie.table, []);
  const attack = (at = horde, by = star) => movie.as(by, () => by.roll("violence", 10, { at: [at] }));
  return { movie, star, horde, bodies, attack, standing: () => setTally(horde.character).standing };
}

describe("a player's hit on someone on set", () => {
  test("lands at once and raises the body count, and can be undone", () => {
    const { movie, star, horde, attack, bodies, standing } = fight();
    const card = attack();
    expect([standing(), bodies()]).toEqual([5, 1]);
    movie.as(star, () => card.withdrawFrom(horde).pick(/terrible/));
    expect([standing(), bodies()]).toEqual([6, 0]);
    movie.as(star, () => card.applyTo(horde).cancel());
    expect([standing(), bodies()]).toEqual([6, 0]);
  });

  test("follows the card's later picks, both ways", () => {
    const { movie, star, attack, standing } = fight([]);
    const card = attack();
    expect(standing()).toBe(6);
    movie.as(star, () => card.pick(/terrible/));
    expect(standing()).toBe(5);
    movie.as(star, () => card.pick(/crowd/));
    expect(standing()).toBe(0);
    movie.as(star, () => card.unpick(/crowd/).unpick(/terrible/));
    expect(standing()).toBe(6);
  });

  test("moves with the card's aim, and back again", () => {
    const { movie, star, horde, attack, bodies, standing } = fight();
    const thug = movie.enters({ name: "Knuckles", role: "thug" });
    const card = attack();
    movie.as(star, () => card.retarget(thug));
    expect([standing(), isStanding(thug.character), bodies()]).toEqual([6, false, 1]);
    movie.as(star, () => card.retarget(horde));
    expect([standing(), isStanding(thug.character), bodies()]).toEqual([5, true, 1]);
  });

  test("adds to harm that dropped nobody, and a stun takes one out without a body", () => {
    const { horde, star, attack, bodies, standing } = fight([]);
    attack();
    attack();
    expect([standing(), bodies()]).toEqual([5, 1]);
    star.roll("violence", 7, { at: [horde] }).flip(/s-harm/);
    expect([standing(), bodies()]).toEqual([4, 1]);
  });

  test("at the same instant as another takes two of a horde, and never more than there are", () => {
    const { movie, star, horde, bodies, standing } = fight();
    const thug = movie.enters({ name: "Knuckles", role: "thug" });
    const pal = movie.star("nobody", { name: "pal", gear: ["nightstick"] });
    for (const victim of [horde, thug]) {
      const sent = [star, pal].map((by) =>
        movie.as(by, () => movie.send(settle(by.post("violence", 10, { at: [victim] }).reading))),
      );
      for (const arrive of sent) arrive();
    }
    expect([standing(), bodies()]).toEqual([4, 3]);
  });

  test("waits for Apply if the roll was hidden, or the victim has a sheet", () => {
    const { movie, star, horde, attack, bodies } = fight();
    const hidden = new Played(movie, star.post("violence", 10, { at: [horde] }).card, {
      seenBy: ["director"],
    }).settle();
    const mook = movie.mook();
    const onToken = attack(mook);
    expect(bodies()).toBe(0);
    hidden.applyTo(horde);
    onToken.applyTo(mook);
    const second = attack(mook).applyTo(mook);
    expect(bodies()).toBe(2);
    onToken.withdrawFrom(mook);
    // The second hit is enough by itself.
    expect([isStanding(mook.character), bodies()]).toEqual([false, 2]);
    second.withdrawFrom(mook);
    expect(bodies()).toBe(1);
  });
});

describe("a horde", () => {
  function battle(gear?: string[]) {
    const { movie, horde, ...rest } = fight(gear);
    const resize = (size: number) => movie.commit(setHordeSize(horde.character, size, movie.nextKey()));
    return { ...rest, movie, horde, resize, count: () => [rest.standing(), rest.bodies()] };
  }

  test("falls whole to two area hits of 1, and one by one to single hits after the first", () => {
    const { attack, count } = battle([]);
    attack().pick(/crowd/);
    expect(count()).toEqual([6, 0]);
    attack();
    attack();
    expect(count()).toEqual([4, 2]);
    attack().pick(/crowd/);
    expect(count()).toEqual([0, 6]);
  });

  test("is reinforced with people whom no earlier hit touches, even one that is changed or applied later", () => {
    const { movie, star, horde, attack, resize, count } = battle();
    const hidden = new Played(movie, star.post("violence", 10, { at: [horde] }).card, {
      seenBy: ["director"],
    });
    hidden.settle();
    const blast = attack().pick(/crowd/);
    attack();
    resize(4);
    expect(count()).toEqual([4, 6]);
    blast.pick(/terrible/);
    hidden.applyTo(horde);
    expect(count()).toEqual([4, 6]);
    attack();
    expect(count()).toEqual([3, 7]);
  });

  test("that shrinks and grows again has fresh people, and keeps its dead", () => {
    const { horde, attack, resize, bodies } = battle([]);
    attack().pick(/crowd/);
    attack();
    resize(2);
    resize(4);
    expect([setTally(horde.character).harms, bodies()]).toEqual([[1, 1, 0, 0], 1]);
  });

  test("has the same dead after Cut! wakes the stunned", () => {
    const { movie, star, horde, attack, count } = battle([]);
    star.roll("violence", 7, { at: [horde] }).flip(/s-harm/);
    attack();
    attack();
    expect(count()).toEqual([4, 1]);
    movie.end("scene");
    expect(count()).toEqual([5, 1]);
  });

  test.each([NaN, -1, 1.5, 100])("refuses a count of %d, and gives the range", (count) => {
    const { movie, horde } = battle();
    expect(setHordeSize(horde.character, count, "id")).toEqual({ refused: "badCount", name: "0–99" });
    expect(() => movie.enters({ name: "Ninja", role: "horde", count })).toThrow("badCount");
  });

  test("that has a namesake in the scene is numbered", () => {
    const { movie } = battle();
    const another = () => movie.enters({ name: "Hired Gun", role: "horde" }).character.name;
    expect([another(), another()]).toEqual(["Hired Gun 2", "Hired Gun 3"]);
    movie.end("scene");
    expect(another()).toBe("Hired Gun");
  });
});

test("an attack goes to a standing foe on set, to the Villain only when he is on it, and to nobody after Cut!", () => {
  const movie = new Movie();
  const first = () => firstFoe(onSet(movie.board.character, movie.villain.uuid, movie.table.find));
  const star = movie.star("nobody", { gear: ["nightstick"] });
  movie.enters({ name: "Rosa", role: "lover" });
  expect(first()).toBe("");
  movie.enters({ name: "", role: "villain", actor: movie.villain.uuid });
  const thug = movie.enters({ name: "Knuckles", role: "thug" });
  expect(first()).toBe(thug.uuid);
  star.roll("violence", 10, { at: [thug] });
  expect(first()).toBe(movie.villain.uuid);
  movie.end("scene");
  expect([first(), bodyCount(movie.board.character, movie.table, [])]).toEqual(["", 1]);
});

describe("what the Director owes the story", () => {
  const owed = (movie: Movie) =>
    owedIn(movie.board.character, movie.table, {
      hero: "someone",
      whom: "their lover",
      what: "what was named",
    });

  test("names the lover once the card is answered, and goes with the pick", () => {
    const movie = new Movie();
    const star = movie.star("nobody", { name: "Rex" });
    const card = movie.as(star, () => star.roll("love-scene", 7).pick(/doomed/));
    expect(owed(movie).map(({ words }) => words)).toEqual(["Doom for their lover, and Vengeance for Rex."]);
    movie.commit(namePartner(card.reading, " Rosa "));
    movie.end("scene");
    expect([owed(movie)[0].words, loverOf(star.character, movie.table)]).toEqual([
      "Doom for Rosa, and Vengeance for Rex.",
      "Rosa",
    ]);
    card.unpick(/doomed/);
    expect(owed(movie)).toEqual([]);
  });

  test("keeps the braces that the Director typed, whatever word is in them", () => {
    expect(fillSlots("{hero} owes the {constructor} and {nobody}.", { hero: "Rex" })).toBe(
      "Rex owes the {constructor} and {nobody}.",
    );
  });

  test("after a missed Love Scene wakes its -1 when it is paid off", () => {
    const movie = new Movie();
    const star = movie.star("nobody");
    star.roll("love-scene", 6);
    expect(star.bonusOn("emote")).toBe(0);
    movie.commit(payingOff(owed(movie)[0], movie.board.character, movie.table, "paid"));
    expect(star.bonusOn("emote")).toBe(-1);
    movie.commit(reopening(owed(movie)[0], movie.board.character, movie.table));
    expect([star.bonusOn("emote"), owed(movie)[0].isPaidOff]).toEqual([0, false]);
  });

  function doomed() {
    const movie = new Movie();
    const star = movie.star("nobody");
    const rosa = movie.enters({ name: "Rosa", role: "lover" });
    movie.commit(namePartner(star.roll("love-scene", 7).pick(/doomed/).reading, "rosa"));
    const facts = () => ({
      isPaidOff: owed(movie)[0].isPaidOff,
      isAlive: isStanding(rosa.character),
      lover: loverOf(star.character, movie.table),
      holds: star.holds,
    });
    return {
      movie,
      star,
      facts,
      undo: () => movie.commit(reopening(owed(movie)[0], movie.board.character, movie.table)),
    };
  }

  test("for a doomed lover is paid by the hold, which kills them; Undo takes back all of it", () => {
    const { movie, star, facts, undo } = doomed();
    const open = { isPaidOff: false, isAlive: true, lover: "Rosa", holds: { "love-scene": 1 } };
    expect(facts()).toEqual(open);
    for (const _ of [1, 2]) {
      movie.as(star, () => star.spend("love-scene"));
      expect(facts()).toEqual({ isPaidOff: true, isAlive: false, lover: "", holds: { vengeance: 1 } });
      undo();
      expect(facts()).toEqual(open);
    }
  });

  test.each([
    ["desiree", "Desiree LaRue", [false, true]],
    ["MIMI", "Mimi LaRue", [true, false]],
    ["LaRue", "LaRue", [true, true]],
    ["Desiree's twin", "Desiree's twin", [true, true]],
  ])("for a lover typed as %s falls on %s", (typed, whom, standing) => {
    const movie = new Movie();
    const star = movie.star("nobody");
    const sisters = ["Desiree LaRue", "Mimi LaRue"].map((name) => movie.enters({ name, role: "lover" }));
    movie.commit(namePartner(star.roll("love-scene", 7).pick(/doomed/).reading, typed));
    movie.as(star, () => star.spend("love-scene"));
    expect(owed(movie)[0].whom).toBe(whom);
    expect(sisters.map(({ character }) => isStanding(character))).toEqual(standing);
  });

  test("for the doomed lover of a dead star still kills them, and gives no Vengeance", () => {
    const { movie, star, facts, undo } = doomed();
    star.dies();
    expect(isPaidByHold(owed(movie)[0], movie.table)).toBe(false);
    movie.commit(payingOff(owed(movie)[0], movie.board.character, movie.table, "paid"));
    expect(facts()).toEqual({ isPaidOff: true, isAlive: false, lover: "", holds: { "love-scene": 1 } });
    undo();
    expect(facts()).toMatchObject({ isPaidOff: false, isAlive: true });
  });

  test.each([
    ["soliloquy", 10, /At no cost to nobody, this comes true/],
    ["soliloquy", 7, /At great cost to nobody, this comes true: what was named/],
    ["secret-engineer", 7, /flaw/],
    ["work-it-like-jcvd", 10, /hour of need/],
  ])("comes from %s on a %i", (slug, total, words) => {
    const movie = new Movie();
    movie.star("nobody", { moves: [slug] }).roll(slug, total);
    expect(owed(movie).map((each) => each.words)).toEqual([expect.stringMatching(words)]);
  });
});

test("someone on set can be renamed, but not to the name of another who is there", () => {
  const { movie, horde } = fight();
  const thug = movie.enters({ name: "Vinnie", role: "thug" });
  const rename = (uuid, name) => movie.commit(renameMember(movie.board.character, uuid, name, movie.table));
  rename(horde.uuid, "Dockers");
  rename(thug.uuid, "Dockers");
  rename(horde.uuid, "Dockers");
  expect([horde.character.name, thug.character.name]).toEqual(["Dockers", "Dockers 2"]);
});
