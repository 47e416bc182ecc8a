import { omit } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { release } from "../../../src/engine/cards/take.ts";
import { lastEnding } from "../../../src/engine/final.ts";
import { patched } from "../../../src/engine/ledger/patch.ts";
import { compacted } from "../../../src/engine/offers/compact.ts";
import { deliveriesHeldBy, isDue } from "../../../src/engine/offers/delivery.ts";
import { canSee, openCardsOf, missingPicks } from "../../../src/engine/offers/waiting.ts";
import { aMove } from "../../../src/engine/schema/move.ts";
import { undoEnding } from "../../../src/engine/screenplay/endings.ts";
import { Movie, Story } from "../harness/game.ts";
import { Played } from "../harness/played.ts";

const due = (game: Movie | Story) =>
  openCardsOf(game.production, game.table)
    .flatMap(({ deliveries }) => deliveries)
    .filter(isDue);

describe("an offer", () => {
  test("of a bonus for the scene lapses when the scene ends, and waits again if that is undone", () => {
    const story = new Story();
    const [ada, ben] = [story.person("Ada"), story.person("Ben")];
    const card = story.as(ben, () => ben.roll("assist-pc", 10).choose(ada));
    story.end("scene");
    expect(due(story)).toEqual([]);
    expect(() => card.applyTo(ada)).toThrow("lapsed");
    story.commit(undoEnding(story.table, "story", lastEnding(story.table, "story")!.row.id));
    expect(due(story)).toHaveLength(1);
  });

  test("of a Wound to an NPC outlasts the story and its compacting, and one to a character does not", () => {
    const story = new Story();
    const ada = story.person("Ada");
    const card = story.as(ada, () => ada.roll("fight", 7));
    ada.set("discoveries", 2);
    story.end("movie");
    const { baseline, ids, emptied } = compacted(ada.character, story.table)!;
    story.edit(ada.uuid, { baseline, ledger: patched(omit(ada.character.ledger, ids), emptied) });
    expect(due(story).map(({ uuid }) => uuid)).toEqual([story.foe.uuid]);
    card.applyTo(story.foe);
    expect([story.foe.now.wounds, ada.now.wounds, ada.now.discoveries, due(story)]).toEqual([1, 0, 2, []]);
  });

  test("cannot be taken again in a later movie, though its receipt has been compacted away", () => {
    const movie = new Movie();
    const [giver, taker] = [movie.star("thespian"), movie.star("yeller")];
    const card = giver.roll("emote", 10).pick(/castmate/, taker);
    movie.edit(giver.uuid, { production: "" });
    movie.wrap();
    const { baseline, ids } = compacted(taker.character, movie.table)!;
    movie.edit(taker.uuid, { baseline, ledger: omit(taker.character.ledger, ids) });
    expect(() => card.applyTo(taker)).toThrow("lapsed");
  });

  test("from a private roll is seen by its recipient, and from a blind roll only once it is released", () => {
    const movie = new Movie();
    const [giver, taker, other] = [movie.star("thespian"), movie.star("yeller"), movie.star("pugilist")];
    const gift = aMove({
      name: "Gift",
      slug: "gift",
      rolls: [{ stat: "drama" }],
      always: { effects: [{ kind: "bonus", once: true, who: "others" }] },
    });
    const seenBy = (star: typeof taker) =>
      movie.as(star, () =>
        due(movie)
          .filter((each) => canSee(each, movie.table))
          .map(({ uuid }) => uuid),
      );
    const hidden = (audience: object) =>
      movie.as(giver, () => new Played(movie, giver.post(gift, 8).card, audience).settle("effects"));

    const blind = hidden({ seenBy: ["director"], isBlind: true });
    expect([seenBy(giver), seenBy(taker)]).toEqual([[], []]);
    movie.as(giver, () => expect(release(giver.character, blind.reading.entries, movie.table)).toEqual([]));
    blind.cancel();
    hidden({ seenBy: ["director", giver.uuid] });
    expect([seenBy(taker), seenBy(other)]).toEqual([[taker.uuid], [other.uuid]]);
  });

  test("cannot pass off someone else's entry as its receipt", () => {
    const movie = new Movie();
    const [giver, taker, cheat] = [movie.star("thespian"), movie.star("yeller"), movie.star("pugilist")];
    giver.roll("emote", 10).pick(/castmate/, taker);
    movie.edit(cheat.uuid, { ledger: giver.character.ledger });
    expect(deliveriesHeldBy(giver.uuid, movie.table)).toHaveLength(1);
    expect(deliveriesHeldBy(cheat.uuid, movie.table)).toEqual([]);
  });
});

test("an Injury that is still to be picked is listed until it is", () => {
  const story = new Story();
  const card = story.person("Ada").roll("second-wind", 6);
  const missing = () => missingPicks(card.reading.entries!, story.table);
  expect(missing()).toEqual([{ label: "Injuries", count: 2 }]);
  card.pick(/Arm/).pick(/Ribs/);
  expect(missing()).toEqual([]);
});
