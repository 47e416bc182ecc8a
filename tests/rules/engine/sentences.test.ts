import { range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { namePartner } from "../../../src/engine/cards/partner.ts";
import { nameThing } from "../../../src/engine/cards/take.ts";
import { aMove } from "../../../src/engine/schema/move.ts";
import { slotsIn } from "../../../src/engine/schema/slots.ts";
import { amend } from "../../../src/engine/screenplay/amendments.ts";
import { englishPlural } from "../../../src/engine/screenplay/plural.ts";
import { rewordSentence } from "../../../src/engine/screenplay/sentences.ts";
import { shortAmong } from "../../../src/engine/screenplay/short-names.ts";
import { blurbFrom } from "../../../src/games/amw/box/prose-rules.ts";
import { owedIn, payingOff } from "../../../src/games/amw/owed/rules.ts";
import { Movie, Story } from "../harness/game.ts";
import { Played } from "../harness/played.ts";
import { ALL_MOVES } from "../harness/stock.ts";
import { storyOf } from "../harness/story.ts";

function shoot(moves: string[] = []) {
  const movie = new Movie();
  movie.edit("villain", { name: "Garrote" });
  const vic = movie.star("nobody", { name: "Vic", lead: true, gear: ["nightstick"], moves });
  const carla = movie.star("nobody", { name: "Carla", gear: ["9mm-pistol"] });
  const loves = (name: string) => {
    const card = vic.roll("love-scene", 10);
    movie.commit(namePartner(card.reading, name));
    return card;
  };
  const owed = () => owedIn(movie.board.character, movie.table, { hero: "", whom: "", what: "" });
  return { movie, vic, carla, loves, owed, ...storyOf(movie) };
}

const like = (words: RegExp) => expect.stringMatching(words);

describe("a scene tells", () => {
  test("of a horde's dead in one sentence, which follows a late pick and its Undo", () => {
    const { movie, vic, cut, texts } = shoot();
    const at = [movie.enters({ name: "Elf", role: "horde", count: 9 })];
    const [first] = [vic.roll("violence", 10, { at }), vic.roll("violence", 10, { at })].toReversed();
    cut();
    expect(texts()[0]).toEqual([like(/^Vic .*two Elves/)]);
    first.pick(/crowd/);
    expect(texts()[0]).toEqual([like(/^Vic .*nine Elves/)]);
    first.unpick(/crowd/);
    expect(texts()[0]).toEqual([like(/two Elves/)]);
  });

  test("of the Villain's wounds once they are applied, and that it lived only once the scene is over", () => {
    const { movie, carla, cut, read, kinds } = shoot();
    const wound = () => read()[0].find(({ kind }) => kind === "wound");
    const cards = range(2).map(() => carla.roll("violence", 10, { stat: "agility" }));
    expect(kinds()).toEqual([["deed"]]);
    for (const card of cards) card.applyTo(movie.villain);
    expect(wound()).toMatchObject({ text: like(/^Carla (puts two holes in|shoots) Garrote[^,]*\.$/) });
    cut();
    expect(wound()?.text).toMatch(/, (but|and still) /);
  });

  test("who killed the Villain, and who killed a hero only if a hit was mortal", () => {
    const { movie, vic, carla, cut, texts } = shoot();
    const doyle = movie.star("nobody", { name: "Doyle" });
    doyle.takes(5);
    doyle.dies();
    cut();
    carla.takes(1);
    carla.roll("violence", 10, { stat: "agility" }).applyTo(movie.villain);
    carla.dies();
    cut();
    vic.roll("violence", 10).applyTo(movie.villain);
    movie.villain.dies();
    expect(texts()[0]).toContainEqual(like(/^Doyle .*Garrote/));
    expect(texts()[1].filter((text) => /die/.test(text))).toEqual(["Carla dies fighting Garrote."]);
    expect(texts()[2]).toEqual([like(/^Vic .*Garrote/)]);
  });

  test("at most four things, with deaths first and one roll at the very most", () => {
    const { movie, vic, carla, loves, kinds } = shoot(["soliloquy"]);
    for (const slug of ["stunts", "emote", "read-a-person"]) vic.roll(slug, 10);
    expect(kinds()).toEqual([["deed"]]);
    vic.roll("soliloquy", 10);
    loves("Desiree");
    vic.roll("violence", 10, { at: [movie.enters({ name: "Knuckles", role: "henchman" })] });
    vic.roll("violence", 10).applyTo(movie.villain);
    carla.dies();
    expect(kinds()[0].toSorted()).toEqual(["heroDeath", "kill", "love", "wound"]);
  });

  test("of a doomed lover who is only a name, once, in the scene in which the doom is paid", () => {
    const { vic, loves, cut, texts, kinds } = shoot();
    loves("Desiree").pick(/doomed/);
    cut();
    vic.spend("love-scene");
    expect(kinds()).toEqual([["love", "promise"], ["loss"]]);
    expect(texts()[1]).toEqual([like(/^Desiree (is killed|dies).*Vic/)]);
  });

  test("a promise in the words that its player named, when it is made and when it is kept", () => {
    const { movie, vic, owed, cut, texts } = shoot(["soliloquy"]);
    movie.commit(nameThing(vic.roll("soliloquy", 10).reading, " the {hero}  dam breaks. "));
    expect(owed()[0].words).toBe("At no cost to Vic, this comes true: the {hero} dam breaks.");
    cut();
    movie.commit(payingOff(owed()[0], movie.board.character, movie.table, "paid"));
    expect(texts()).toEqual([
      ["Vic thinks aloud, and sees what must come: the {hero} dam breaks."],
      ["Vic is proved right: the {hero} dam breaks."],
    ]);
  });

  test("different words each time, and nothing once a move has run out of them", () => {
    const { vic, cut, texts } = shoot();
    for (const _ of range(6)) {
      vic.roll("stunts", 10);
      cut();
    }
    const told = texts().flat();
    expect([told.length, new Set(told).size]).toEqual([4, 4]);
  });

  test("of someone who has since been deleted", () => {
    const { movie, carla, cut, texts } = shoot();
    carla.roll("violence", 10, { stat: "agility" }).applyTo(movie.villain);
    cut();
    const before = texts();
    for (const uuid of ["Carla", "villain"]) movie.sheets.delete(uuid);
    expect(before[0]).toHaveLength(2);
    expect(texts()).toEqual(before);
  });
});

describe("a scene tells nothing of", () => {
  test("a hidden roll, even one that kills, and its entry holds neither its result nor a sentence", () => {
    const { movie, vic, texts } = shoot();
    const { card } = vic.post("violence", 10);
    new Played(movie, card, { seenBy: ["director"] })
      .settle()
      .pick(/explodes/)
      .applyTo(movie.villain);
    expect(movie.villain.now.harm).toBeGreaterThan(0);
    expect(texts()).toEqual([[]]);
    expect(JSON.stringify(vic.character.ledger)).not.toMatch(/\{hero\}|"tier"/);
  });

  test("a struck card, a move with no sentences, or a castmate who has not said yes", () => {
    const { vic, loves, texts } = shoot();
    vic.roll("stunts", 10).cancel();
    vic.roll(aMove({ name: "Shrug", slug: "shrug", rolls: [{ stat: "drama" }] }), 10);
    loves("Carla");
    expect(texts()).toEqual([[]]);
  });

  test("someone who, the Director says, was not there", () => {
    const { movie, carla, texts } = shoot();
    carla.roll("stunts", 10);
    expect(texts()[0]).toHaveLength(1);
    movie.commit(amend(movie.table, "movie", 0, { name: "Carla", isPresent: false }));
    expect(texts()).toEqual([[]]);
  });

  test("someone who was not there, and has since been renamed", () => {
    const { movie, carla, texts, cut } = shoot();
    carla.roll("stunts", 10);
    cut();
    movie.commit(amend(movie.table, "movie", 0, { name: "Carla", isPresent: false }));
    movie.edit(carla.uuid, { roleName: "Connie" });
    expect(texts()).toEqual([[], []]);
  });
});

test("a reworded sentence outlasts later rolls, can be dropped and restored, and goes with its card", () => {
  const { movie, vic, read, texts, recap } = shoot();
  const card = vic.roll("stunts", 7);
  const [[{ id, text }]] = read();
  const says = (words: string | null) => movie.commit(rewordSentence(movie.table, "movie", id, words));
  says(null);
  expect(texts()).toEqual([[text]]);
  says("Vic jumps the canal");
  vic.roll("emote", 10).cancel();
  const later = vic.roll("read-a-person", 10);
  expect(recap()).toContain("Vic jumps the canal.");
  later.cancel();
  says("");
  expect([texts(), recap()]).toEqual([[[""]], ""]);
  card.cancel();
  expect(texts()).toEqual([[]]);
});

test("the recap of a long movie is short, starts at its start, and has every death that matters", () => {
  const { movie, vic, carla, loves, cut, recap, read, book } = shoot();
  loves("Desiree").pick(/doomed/);
  cut();
  for (const number of range(30)) {
    vic.roll("violence", 10, { at: [movie.enters({ name: `Thug No.${number}`, role: "thug" })] });
    if (number === 10) vic.spend("love-scene");
    if (number === 20) carla.dies();
    cut();
  }
  vic.roll("violence", 10).applyTo(movie.villain);
  expect(recap(true)).toMatch(/But Garrote lives/);
  movie.villain.dies();
  const whole = recap(true);
  expect(whole).toMatch(
    /Garrote.*Vic and Carla\. Vic .*Desiree.*Desiree (is killed|dies).*Carla .*dies.*Garrote.*Vic is the one left/,
  );
  expect(whole.length).toBeLessThan(1100);
  const billing = { lead: "Vic", others: ["Carla"], villain: "Garrote", genre: "cop" } as const;
  const blurb = blurbFrom(billing, read().flat(), book, "seed").join(" ");
  expect(blurb).toMatch(/Garrote.*Vic.*Desiree.*Carla.*Vic .*Garrote/);
  expect(whole + blurb).not.toMatch(/[{}]/);
});

test("The Real Thing gives whole names, and names an NPC only if they are present", () => {
  const story = new Story();
  const ada = story.person("Ada Lovelace");
  const { texts } = storyOf(story);
  ada.roll("persuade-npc", 10);
  expect(texts()).toEqual([["Ada Lovelace talks someone around."]]);
  story.edit("story", { othersPresent: [{ uuid: "foe", name: "foe" }] });
  expect(texts()).toEqual([[like(/^Ada Lovelace .*foe/)]]);
});

test("every result of every stock roll has a sentence that needs only the hero, and none has a pronoun or a total", () => {
  const results = ALL_MOVES.filter(({ rolls }) => rolls.length > 0).flatMap((move) =>
    (["strong", "weak", "miss"] as const).map((tier) => ({ name: `${move.slug} ${tier}`, ...move[tier] })),
  );
  expect(results.length).toBeGreaterThan(130);
  const lacking = results.filter(
    ({ sentences }) => !sentences.some((each) => slotsIn(each).join() === "hero"),
  );
  expect(lacking.map(({ name }) => name)).toEqual([]);
  const all = [...JSON.stringify(ALL_MOVES).matchAll(/"sentences":(\[.*?\])/g)].flatMap(([, list]) =>
    JSON.parse(list),
  );
  expect(all.filter((each) => /\b(he|she|him|his|hers?|they|them|their|audience)\b|\d/i.test(each))).toEqual(
    [],
  );
  expect([...new Set(all.flatMap(slotsIn))].toSorted()).toEqual(["foe", "friend", "hero", "what", "whom"]);
});

test.each([
  ["Hired Gun", "Hired Guns"],
  ["Hired Gun 2", "Hired Guns"],
  ["Elves", "Elves"],
  ["Werewolf", "Werewolves"],
  ["Dwarf", "Dwarves"],
  ["Thief", "Thieves"],
  ["Chief", "Chiefs"],
  ["Serf", "Serfs"],
  ["Henchman", "Henchmen"],
  ["Shaman", "Shamans"],
  ["Mercenary", "Mercenaries"],
  ["Boss", "Bosses"],
  ["The Undead", "Undead"],
  ["Guard of the Gate", "Guards of the Gate"],
  ["忍者", "忍者"],
])("a horde called %s is so many %s", (name, plural) => expect(englishPlural(name)).toBe(plural));

test.each([
  ["Sgt. Rex Hammer", "Hammer"],
  ['Lou "Lawsuit" Brannigan', "Brannigan"],
  ["Syrra of the Nine Scars", "Syrra"],
  ["Cody Van Zandt", "Van Zandt"],
  ['Unit K-8, "Kate"', "Unit K-8"],
  ["Rex Doyle Jr.", "Rex Doyle Jr."],
  ["Mickey Doyle", "Mickey Doyle"],
  ["big dave", "big dave"],
])("beside Pat Doyle, the hero %s is called %s", (name, short) =>
  expect(shortAmong(name, [name, "Pat Doyle"])).toBe(short),
);
