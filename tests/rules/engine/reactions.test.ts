import { describe, expect, test } from "vitest";
import { release } from "../../../src/engine/cards/take.ts";
import { applyDelivery } from "../../../src/engine/offers/apply.ts";
import { waitingHitsOn } from "../../../src/engine/offers/waiting.ts";
import { undoEntry } from "../../../src/engine/undo/undo.ts";
import { Movie, Story } from "../harness/game.ts";

const DODGE = "duck-and-weave";
const SMOOTH_POINTS = "you-only-live-twice";

const dodger = (movie = new Movie()) => movie.star("nobody", { moves: [DODGE, SMOOTH_POINTS] });

function friends() {
  const story = new Story();
  return { story, ada: story.person("Ada"), ben: story.person("Ben") };
}

describe.each(["after the hit is made", "before the hit is made"])("a defender who steps in %s", (when) => {
  function defended() {
    const { story, ada, ben } = friends();
    const early =
      when.includes("before") && story.as(ben, () => ben.roll("defend-pc", 11, { at: [] }).choose(ada));
    const hit = ada.faces(3);
    const defense = early || story.as(ben, () => ben.react("defend-pc", 11, hit, ada));
    const victims = () => hit.reading.deliveries.map(({ uuid, status }) => `${uuid} ${status}`);
    return { story, ada, ben, hit, defense, victims };
  }

  test("becomes its victim, and of no later hit", () => {
    const { story, ada, ben, hit, defense, victims } = defended();
    expect([victims(), defense.reading.deliveries]).toEqual([["Ben waiting"], []]);
    expect(ada.faces(1).line().uuid).toBe("Ada");
    story.as(ben, () => hit.applyTo(ben));
    expect([ada.now.wounds, ben.now.wounds, ada.faces(1).line().uuid]).toEqual([0, 3, "Ada"]);
  });

  test("takes it as it is corrected, and nothing once it is struck", () => {
    const { ada, ben, hit } = defended();
    const wounds = [4, 2].map((base) => hit.aim({ base }).applyAll() && ben.now.wounds);
    hit.cancel();
    expect([wounds, ada.now.wounds, ben.now.wounds]).toEqual([[4, 2], 0, 0]);
  });

  test("can be defended in turn", () => {
    const { story, ben, hit, victims } = defended();
    story.person("Cy").react("defend-pc", 11, hit, ben);
    expect([victims(), hit.harm]).toEqual([["Cy waiting"], 3]);
  });

  test("takes their own share too, if it was aimed at both", () => {
    const { ben, hit } = defended();
    hit.aim({ base: 2 }).retarget(ben, ben, "add").applyAll();
    expect(ben.now.wounds).toBe(4);
  });

  test("takes it with them if they are deleted", () => {
    const { story, ada, ben, hit } = defended();
    hit.applyAll();
    story.remove(ben);
    expect([waitingHitsOn(ada.character, story.table), ada.now.wounds]).toEqual([[], 0]);
  });

  test("leaves the hit to the friend if their card is struck, unless the hit has used it up", () => {
    const { ben, hit, defense, victims } = defended();
    if (when.includes("before")) return expect(() => defense.cancel()).toThrow("spent");
    hit.applyAll();
    defense.cancel();
    expect([victims(), ben.now.wounds]).toEqual([["Ada waiting"], 0]);
  });
});

test("a defender who faces nobody takes the 3 Wounds of an NPC's hit on their friend", () => {
  const { story, ada, ben } = friends();
  story.edit("foe", { attack: 3 });
  ben.roll("defend-pc", 11, { at: [] }).choose(ada);
  ada.roll("fight", 7).applyAll();
  expect([ada.now.wounds, ben.now.wounds]).toEqual([0, 3]);
});

describe("a defender's forward is against whoever deals the hit", () => {
  function withSniper() {
    const { story, ada, ben } = friends();
    const sniper = story.npc("sniper");
    const bonuses = () => [story.foe, sniper].map((foe) => ben.bonusOn("resist", { at: [foe] }));
    return { story, ada, ben, sniper, bonuses };
  }

  test("if they stepped in before it, and faced someone else", () => {
    const { story, ada, ben, sniper, bonuses } = withSniper();
    ben.roll("defend-pc", 11).choose(ada);
    const hit = story.as(ada, () => ada.roll("fight", 7, { at: [sniper] }));
    story.as(ben, () => hit.applyTo(ben));
    expect(bonuses()).toEqual([0, 1]);
  });

  test("if the Fight that brought it is aimed at someone else", () => {
    const { story, ada, ben, sniper, bonuses } = withSniper();
    const fight = ada.roll("fight", 7);
    ben.react("defend-pc", 11, fight, ada);
    const before = bonuses();
    fight.retarget(sniper, story.foe);
    expect([before, bonuses()]).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });
});

test("stepping in ahead of a hit lasts the scene", () => {
  const { story, ada, ben } = friends();
  ben.roll("defend-pc", 11).choose(ada);
  story.end("scene");
  expect(ada.faces(1).line().uuid).toBe("Ada");
});

test("the sheet's button defends a hit once, however often it is pressed while that waits", () => {
  const { ada, ben } = friends();
  const hit = ada.faces(1);
  ben.roll("defend-pc", 11);
  expect(() => ben.roll("defend-pc", 11)).toThrow("alreadyTried");
  hit.applyAll();
  expect(ben.roll("defend-pc", 11).card.answers).toBeNull();
});

test("if the victim's Apply crosses a friend's stepping in, only one of them takes the hit", () => {
  const { story, ada, ben } = friends();
  const hit = ada.faces(2);
  const applying = story.send(applyDelivery(hit.line(), story.table));
  ben.react("defend-pc", 11, hit, ada);
  applying();
  hit.applyAll();
  expect([ada.now.wounds, ben.now.wounds]).toEqual([2, 0]);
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
    ben.roll("defend-pc", 11);
    expect([hit.line(ben).damage.total, ada.faces(2).line().uuid]).toEqual([3, "Ada"]);
  });

  test("since it waits again, until it is dismissed", () => {
    const movie = new Movie();
    const star = dodger(movie);
    const waiting = () => waitingHitsOn(star.character, movie.table).length;
    const hit = star.takes(2).withdrawFrom(star);
    expect([waiting(), star.now.harm]).toEqual([1, 0]);
    const { receipt } = hit.applyTo(star).line();
    movie.commit(undoEntry(star.character, movie.table, receipt.id));
    expect([waiting(), star.now.harm]).toEqual([1, 0]);
    hit.withdrawFrom(star);
    expect(waiting()).toBe(0);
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
