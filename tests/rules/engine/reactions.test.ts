import { describe, expect, test } from "vitest";
import { release } from "../../../src/engine/cards/take.ts";
import { Movie, Story } from "../harness/game.ts";

const DODGE = "duck-and-weave";
const SMOOTH_POINTS = "you-only-live-twice";

const dodger = (movie = new Movie()) => movie.star("nobody", { moves: [DODGE, SMOOTH_POINTS] });

function friends() {
  const story = new Story();
  return { story, ada: story.person("Ada"), ben: story.person("Ben") };
}

describe("a defender takes the Wounds that they stop", () => {
  function defended() {
    const table = friends();
    const hit = table.ada.faces(1);
    return { ...table, hit, defense: table.ben.react("defend-pc", 11, hit, table.ada) };
  }

  test("as the hit is corrected, before Apply or after it", () => {
    const { ada, ben, hit, defense } = defended();
    hit.aim({ base: 3 }).applyAll();
    defense.applyAll();
    expect([ada.now.wounds, ben.now.wounds]).toEqual([0, 3]);
    hit.aim({ base: 2 });
    defense.applyAll();
    expect([ada.now.wounds, ben.now.wounds]).toEqual([0, 2]);
  });

  test("which is none once the hit is struck, and all of them if its 0 is only dismissed", () => {
    const [struck, dismissed] = [defended(), defended()];
    struck.hit.cancel();
    dismissed.hit.withdrawFrom(dismissed.ada);
    expect([struck.defense.harm, dismissed.defense.harm]).toEqual([0, 1]);
  });

  test("unless someone has typed another figure for the defender", () => {
    const { hit, defense } = defended();
    defense.aim({ base: 4 });
    hit.aim({ base: 2 });
    expect(defense.harm).toBe(4);
  });

  test("and so does whoever defends the defender", () => {
    const { story, ben, hit, defense } = defended();
    const second = story.person("Cy").react("defend-pc", 11, defense, ben);
    hit.aim({ base: 3 });
    expect([hit.harm, defense.harm, second.harm]).toEqual([0, 0, 3]);
  });

  test("or the foe's own figure, if no hit has been posted yet", () => {
    expect(friends().ben.roll("defend-pc", 11).harm).toBe(2);
  });

  test("and a forged card that answers its own hit can still be read", () => {
    const { story, ben, defense } = defended();
    const answers = { holder: ben.uuid, key: defense.line().key, victim: ben.uuid };
    story.commit([{ uuid: ben.uuid, id: defense.card.key, entry: { posted: { answers } } }]);
    expect(defense.harm).toBe(0);
  });

  test("and deleting either of them leaves the other's hit as it was", () => {
    const [first, second] = [defended(), defended()];
    for (const { hit } of [first, second]) hit.aim({ base: 3 });
    first.story.remove(first.ada);
    second.story.remove(second.ben);
    expect([first.defense.harm, second.hit.harm]).toEqual([3, 0]);
  });

  test("once, however often the sheet's button is pressed while they wait", () => {
    const { ben, defense } = defended();
    expect(() => ben.roll("defend-pc", 11)).toThrow("alreadyTried");
    defense.applyAll();
    expect(ben.roll("defend-pc", 11).card.answers).toBeNull();
  });

  test("if they step in before the hit is posted, whether or not their friend has pressed Apply", () => {
    const { story, ada, ben } = friends();
    const defense = ben.roll("defend-pc", 11);
    story.as(ben, () => defense.choose(ada));
    const hit = ada.takes(2);
    defense.applyAll();
    expect([hit.harm, ada.now.wounds, ben.now.wounds, ada.faces(2).harm]).toEqual([0, 0, 2, 2]);
  });
});

describe("a hit that was applied too soon, and undone, can still be answered", () => {
  test.each(["beside it", "from the sheet", "with a Smooth Point"])("%s", (how) => {
    const star = dodger();
    const shot = star.takes(2).withdrawFrom(star);
    if (how === "beside it") star.react(DODGE, 10, shot);
    else if (how === "from the sheet") star.roll(DODGE, 10);
    else star.spend(SMOOTH_POINTS);
    shot.applyTo(star);
    expect([star.now.harm, star.faces(2).harm]).toEqual([0, 2]);
  });

  test("by a friend", () => {
    const { ada, ben } = friends();
    const hit = ada.takes(3).withdrawFrom(ada);
    const defense = ben.roll("defend-pc", 11);
    expect([hit.harm, defense.harm, ada.faces(2).harm]).toEqual([0, 3, 2]);
  });

  test("but the sheet's button means a hit that waits first, and never one from before a Cut!", () => {
    const movie = new Movie();
    const star = dodger(movie);
    const waiting = star.faces(3);
    const undone = star.takes(2).withdrawFrom(star);
    star.roll(DODGE, 10);
    movie.end("scene");
    star.roll(DODGE, 10);
    expect([waiting.harm, undone.harm, star.faces(2).harm]).toEqual([0, 2, 0]);
  });

  test("and one that was dismissed cannot", () => {
    const star = dodger();
    expect(star.faces(2).withdrawFrom(star).offers(star)).toEqual([]);
  });
});

describe("a hit that was stopped, and so is on no list", () => {
  test("does not keep its move from being rolled again", () => {
    const star = dodger();
    star.react(DODGE, 10, star.faces(2));
    expect(star.roll(DODGE, 10).card.answers).toBeNull();
  });

  test("is not what the sheet's button means after a Cut!", () => {
    const movie = new Movie();
    const star = movie.star("nobody", { moves: ["a-machine-made-of-meat"] });
    star.faces(0);
    movie.end("scene");
    expect(star.roll("a-machine-made-of-meat", 10).card.answers).toBeNull();
  });
});

test("a missed dodge that was struck cannot be restored over its second try", () => {
  const star = dodger();
  const shot = star.faces(2);
  const miss = star.react(DODGE, 6, shot).cancel();
  const second = star.react(DODGE, 10, shot);
  expect(() => miss.restore()).toThrow("alreadyTried");
  second.cancel();
  miss.restore();
  expect([shot.harm, shot.offers(star)]).toEqual([2, [SMOOTH_POINTS]]);
});

test.each([
  [10, 0],
  [6, 2],
])("a hit waits for a hidden dodge of %i to be released, and then is %i", (total, harm) => {
  const movie = new Movie();
  const star = dodger(movie);
  const shot = star.faces(2);
  const dodge = star.post(DODGE, total).settle("effects");
  expect(shot.harm).toBe(2);
  expect(() => shot.applyTo(star)).toThrow("hiddenRoll");
  shot.applyAll();
  movie.commit(release(star.character, dodge.reading.entries, movie.table));
  shot.applyTo(star);
  expect(star.now.harm).toBe(harm);
});

test("a hit that is corrected after its victim has healed counts from where it first landed", () => {
  const ada = new Story().person("Ada", { wounds: 3 });
  const hit = ada.takes(2);
  ada.roll("second-wind", 12);
  const healed = ada.now.wounds;
  hit.aim({ base: 3 }).applyAll();
  expect([healed, ada.now.wounds, hit.line().applied?.total]).toEqual([0, 0, 3]);
});
