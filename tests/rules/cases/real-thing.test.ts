import { describe, expect, test } from "vitest";
import { undoStep } from "../../../src/engine/cards/strike.ts";
import type { Actor } from "../harness/actor.ts";
import { Story } from "../harness/game.ts";
import { modifiersOn } from "../harness/observe.ts";
import { unrefused } from "../harness/world.ts";

function injure(person: Actor, ...injuries: RegExp[]): void {
  for (const injury of injuries) person.roll("second-wind", 7).pick(injury);
}

describe("Fight with an Injury", () => {
  test("a Broken Arm turns a hit into a trade of blows, with one pick from the costs", () => {
    const story = new Story();
    const ana = story.person("Ana");
    injure(ana, /Broken Arm/);

    const card = ana.roll("fight", [5, 4]).applyAll();
    expect([card.total, card.tier, card.picks]).toEqual([9, "weak", ["1 of 3"]]);
    expect(() => card.pick(/more Wound/)).toThrow("0 options match");
    card.pick(/Stress/);
    expect([story.foe.now.wounds, ana.now.wounds, ana.now.stress]).toEqual([1, 2, 1]);
  });

  test("unhurt, the same dice are a hit, and can deal one more Wound", () => {
    const story = new Story();
    const ana = story.person("Ana");
    const card = ana
      .roll("fight", [5, 4])
      .pick(/more Wound/)
      .applyAll();
    expect([card.total, card.tier]).toEqual([10, "strong"]);
    expect([story.foe.now.wounds, ana.now.wounds, ana.now.stress]).toEqual([2, 0, 0]);
  });
});

describe("Second Wind", () => {
  function downed(): Actor {
    const ana = new Story().person("Ana");
    injure(ana, /Broken Arm/, /Concussion/);
    ana.set("wounds", 4);
    ana.takes(3);
    expect(ana.offered()).toEqual(["second-wind"]);
    return ana;
  }
  const ALL_THREE = ["broken-arm", "broken-ribs", "concussion"];

  test("Wounds stop at the maximum; the third Injury is survivable, and a fourth is not, even on a hit", () => {
    const ana = downed();

    const first = ana.roll("second-wind", [4, 4]).pick(/Broken Ribs/);
    expect([first.total, first.tier, ana.now.wounds, ana.statuses]).toEqual([8, "weak", 3, ALL_THREE]);

    ana.takes(2);
    expect(ana.offered()).toEqual(["second-wind"]);
    const second = ana.roll("second-wind", [6, 5]);
    expect([second.total, second.tier, ana.statuses]).toEqual([
      11,
      "strong",
      [...ALL_THREE, "incapacitated"],
    ]);
  });

  test("a hit clears every Wound and marks a Discovery", () => {
    const ana = downed();
    expect(ana.roll("second-wind", [6, 4]).pick(/Broken Ribs/).total).toBe(10);
    expect([ana.now.wounds, ana.now.discoveries, ana.statuses]).toEqual([0, 1, ALL_THREE]);
  });

  test("a failure needs two Injuries, and incapacitates when only one is free", () => {
    const ana = downed();
    expect(ana.roll("second-wind", [2, 2])).toMatchObject({ total: 4, tier: "miss" });
    expect(ana.statuses).toContain("incapacitated");
  });
});

test("Second Wind waits for the Injuries of the last one, so that a fourth still incapacitates", () => {
  const ana = new Story().person("Ana");
  const first = ana.roll("second-wind", 4).pick(/Broken Arm/);
  expect(() => ana.roll("second-wind", 4)).toThrow("picksOwed");
  expect(ana.roll("re-center", 8).tier).toBe("weak");

  first.pick(/Concussion/);
  ana.roll("second-wind", 4);
  expect(ana.statuses).toContain("incapacitated");
});

describe("Defend PC, once the friend has applied the hit", () => {
  function attacked() {
    const story = new Story();
    const [ana, ben] = [story.person("Ana"), story.person("Ben")];
    ben.roll("fight", 11).pick(/Advantage/);
    return { story, ana, ben, fight: ana.roll("fight", 8) };
  }

  test("is rerolled only after they undo that, and then takes the hit", () => {
    const { ana, ben, fight } = attacked();
    const failed = ben.react("defend-pc", [1, 2], fight, ana);
    fight.applyTo(ana);
    expect(() => failed.reroll(0, 6)).toThrow("appliedElsewhere");

    fight.withdrawFrom(ana);
    failed.reroll(0, 6);
    fight.applyTo(ben);
    expect([ana.now.wounds, ben.now.wounds]).toEqual([0, 2]);
  });

  test("cannot step in again after an Undo", () => {
    const { story, ana, ben, fight } = attacked();
    const defense = ben.react("defend-pc", 11, fight, ana);
    const stepsIn = defense.reading.steps.find(({ step }) => step.takesHit)!;
    story.commit(unrefused(undoStep(defense.reading, stepsIn)));
    fight.applyTo(ana);
    expect(() => defense.choose(ana)).toThrow("appliedElsewhere");
  });
});

describe("Assist and Hinder together", () => {
  function assisted() {
    const story = new Story();
    const [ana, ben, rival] = [story.person("Ana"), story.person("Ben"), story.person("Cy")];
    expect(ben.roll("assist-pc", [5, 4]).choose(ana)).toMatchObject({ total: 10, tier: "strong" });
    expect(modifiersOn(story, ana)).toEqual({ forwardThisScene: 1 });
    return { story, ana, rival };
  }

  test("both forwards count on the same roll, and are spent by it", () => {
    const { story, ana, rival } = assisted();

    const hinder = rival
      .roll("hinder-pc", [3, 3])
      .choose(ana)
      .pick(/Stress/);
    expect([hinder.total, hinder.tier, rival.now.stress]).toEqual([8, "weak", 1]);

    const card = ana.roll("overcome", [5, 4]);
    expect(card.card.roll?.terms.map(({ amount }) => amount)).toEqual([1, 1, -1]);
    expect([card.total, card.tier, card.picks]).toEqual([10, "strong", []]);
    expect(modifiersOn(story, ana)).toEqual({});
    expect(ana.post("overcome").card.roll?.terms).toHaveLength(1);
  });

  test("a forward lapses with its scene", () => {
    const { story, ana } = assisted();
    story.end("scene");
    const card = ana.roll("overcome", [4, 4]);
    expect([card.total, card.tier, card.picks]).toEqual([9, "weak", ["1 of 3"]]);
  });
});
