// Each case was played by the rules of commit a133a45, and holds the ledgers and cards that they left. Those rules
// then applied all that waited, from the top: `hits` has each hit's victim and amount, and `after` the sheets.
import { readFileSync } from "node:fs";
import { mapValues, pickBy } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { aCard } from "../../../src/engine/cards/card.ts";
import { release } from "../../../src/engine/cards/take.ts";
import { ongoingEffectsOf } from "../../../src/engine/effects/ongoing.ts";
import { upgrade } from "../../../src/engine/format/version.ts";
import { cardsIn } from "../../../src/engine/ledger/card-entries.ts";
import { END_OF_MOVIE } from "../../../src/engine/ledger/change.ts";
import { patched } from "../../../src/engine/ledger/patch.ts";
import { validEntry } from "../../../src/engine/ledger/validate.ts";
import { applyDelivery } from "../../../src/engine/offers/apply.ts";
import { isDue, isHit } from "../../../src/engine/offers/delivery.ts";
import { openCardsOf } from "../../../src/engine/offers/waiting.ts";
import { moveCards } from "../../../src/foundry/migrations/format-1/move-cards.ts";
import { THE_REAL_THING } from "../../../src/games/real-thing/definition.ts";
import { stockGear, stockMove } from "../harness/stock.ts";
import { blankSheet, World } from "../harness/world.ts";

const CASES = JSON.parse(readFileSync("tests/fixtures/format-1-cases/cases.json", "utf8"));

class OldWorld extends World {
  readonly logs = new Map();
  readonly cards;
  readonly production: string;

  constructor({ sheets, cards }) {
    super();
    this.production = cards[0].game === "amw" ? "movie" : "story";
    if (this.production === "story") this.sheets.set("story", blankSheet("story", "story", THE_REAL_THING));
    for (const { uuid, kind, lead, items, log, ...profile } of sheets) {
      const carried = items.map(([type, slug]) => ({
        type,
        content: type === "move" ? stockMove(slug) : stockGear(slug),
        lapses: false,
        movieIndex: null,
      }));
      this.sheets.set(uuid, { ...blankSheet(uuid, kind), ...profile, castAsLead: lead, items: carried });
      this.store(uuid, upgrade({ format: 1, log }, 1).log);
    }
    this.cards = cards.map((card) => ({
      ...aCard(upgrade({ format: 1, card }, 1).card as never),
      message: card.key,
      seenBy: [],
      isBlind: false,
    }));
  }

  store(uuid: string, log): void {
    this.logs.set(uuid, log);
    this.edit(uuid, { ledger: mapValues(log, validEntry) });
  }

  /** Works the upgrade out, and saves the first `count` of these actors. */
  upgrade(unsaved = [...this.logs.keys()], count = Infinity): this {
    const findStored = (uuid: string, id: string) => this.logs.get(uuid)?.[id];
    const patches = moveCards({ world: this.table, cards: this.cards, unsaved, findStored });
    for (const uuid of unsaved.slice(0, count))
      this.store(uuid, patched(this.logs.get(uuid), patches.get(uuid) ?? {}));
    return this;
  }

  get held() {
    const place = ({ card }) => this.cards.findIndex(({ key }) => key === card.key);
    return openCardsOf(this.production, this.table).toSorted((a, b) => place(a) - place(b));
  }

  /** Gives each hit's victim and amount. */
  applyAll(): string[] {
    for (const { holder, card } of this.held)
      this.commit(release(this.character(holder.uuid), card, this.table));
    const hits: string[] = [];
    for (let turn = 0; turn < 100; turn += 1) {
      const due = this.held.flatMap(({ deliveries }) => deliveries.filter(isDue));
      const next = due.find((each) => !isHit(each)) ?? due[0];
      if (!next) break;
      if (isHit(next)) hits.push(`${next.uuid} ${next.damage.total}`);
      this.commit(applyDelivery(next, this.table));
    }
    return hits;
  }

  get report() {
    const { table } = this;
    return Object.fromEntries(
      [...this.logs.keys()].map((uuid) => {
        const actor = table.find(uuid)!;
        const effects = ongoingEffectsOf(actor, table).map(({ source }) => source);
        return [
          uuid,
          {
            counters: pickBy(actor.state.counters, Boolean),
            dead: actor.state.dead,
            effects: effects.toSorted(),
          },
        ];
      }),
    );
  }
}

describe.each(CASES)("$name", (saved) => {
  test("ends as it would have in format 1", () => {
    const world = new OldWorld(saved).upgrade();
    expect(world.applyAll().toSorted()).toEqual(saved.hits.toSorted());
    expect(world.report).toEqual(saved.after);
  });

  test("ends the same if the upgrade is cut off after each actor, from either end", () => {
    const uuids = saved.sheets.map(({ uuid }) => uuid);
    for (const order of [uuids, uuids.toReversed()]) {
      const world = new OldWorld(saved);
      for (const index of order.keys()) world.upgrade(order.slice(index), 1);
      expect(world.applyAll().toSorted()).toEqual(saved.hits.toSorted());
      expect(world.report).toEqual(saved.after);
    }
  });
});

test.each([false, true])("a 10+ keeps its total (already wrapped: %s)", (isWrapped) => {
  const world = new OldWorld(CASES.find(({ name }) => name.startsWith("a dodge of the first")));
  if (isWrapped) {
    world.edit("movie", { isFinished: true });
    world.store("pugilist", { ...world.logs.get("pugilist"), wrap: { seq: 99, changes: [END_OF_MOVIE] } });
  }
  world.upgrade();
  const cards = [...cardsIn(world.character("pugilist")).values()].map(({ posted }) => posted);
  expect(cards.filter(({ strongTotal }) => strongTotal !== null)).toMatchObject([
    { title: "Duck and Weave", strongTotal: 10 },
  ]);
});
