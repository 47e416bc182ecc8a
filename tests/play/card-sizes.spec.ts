import type { Page } from "@playwright/test";
import { SAMPLE_WORLD } from "./gestures.ts";
import { expect, test } from "./table.ts";

const MOST_OPEN = 420;
const MOST_FOLDED = 160;

interface Size {
  name: string;
  tier: string;
  wanted: string;
  /** The tallest that it is before it folds, or once it is opened again. */
  open: number;
  /** Once its picks are made. Nothing, if it did not fold. */
  folded?: number;
  /** Whether it then still offers something to choose, such as a castmate to move or the Director's answer. */
  offersMore: boolean;
  /** Once its actor has made another card. */
  past?: number;
}

/**
 * Plays every move of these packs at each tier on one character, always taking the wordiest pick, and measures
 * its card in the chat log. It runs in the page, since there are over a hundred cards.
 */
const measure = (page: Page, actor: string, packs: string[]) =>
  page.evaluate<Size[]>(`(async () => {
    const [actor, { api }] = [${actor}, game.system];
    const until = async (test) => {
      for (const start = Date.now(); !test(); await new Promise((resolve) => setTimeout(resolve, 4)))
        if (Date.now() - start > 20000) throw new Error("Stuck at " + test + " after " + JSON.stringify(sizes.at(-1)));
    };
    const sizes = [];
    const play = async (move, stat, wanted) => {
      const score = stat === "camaraderie" ? 0 : actor.snapshot.baseStats[stat];
      if (stat) standIn.queueDice({ strong: [6, 6], weak: [4, 4 - score], miss: [1, 1] }[wanted]);
      const message = await api.roll(actor, move.slug, { stat });
      const drawn = () => document.querySelector('#chat [data-message="' + message.id + '"]');
      await until(() => drawn() && !drawn().querySelector(".amw-card-body > .amw-step > div > [data-action=takeStep]:not([data-choice])"));
      const card = drawn();
      const [height, is] = [() => card.getBoundingClientRect().height, (name) => card.classList.contains(name)];
      const press = async (button) => {
        const before = card.outerHTML;
        button.click();
        await until(() => card.outerHTML !== before);
      };
      const control = (name) => card.querySelector("[data-action=" + name + "]");
      const size = { name: move.name, tier: card.querySelector("[data-tier]")?.dataset.tier ?? "", open: 0 };
      const wordiest = () =>
        [...card.querySelectorAll("[data-action=takeStep]:not(.is-used)")]
          .filter((button) => !button.closest("[aria-label$=Optional]"))
          .sort((a, b) => b.closest(".amw-step").textContent.length - a.closest(".amw-step").textContent.length)[0];
      while (!is("is-folded") && wordiest()) {
        size.open = Math.max(size.open, height());
        await press(wordiest());
      }
      if (is("is-folded")) size.folded = height();
      size.offersMore = Boolean(card.querySelector(".amw-candidates, .amw-offer, .amw-directing, .amw-whom input"));
      if (size.folded > ${MOST_FOLDED}) {
        const next = await ChatMessage.create({ type: "card", system: { card: { key: foundry.utils.randomID(), actor: actor.uuid, actorName: "", movieIndex: actor.snapshot.state.movieIndex } } });
        await until(() => is("is-past"));
        size.past = height();
        await next.delete();
      }
      if (is("is-folded")) await press(control("foldCard"));
      size.open = Math.max(size.open, height());
      sizes.push({ ...size, wanted });
      await press(control("adjustCard"));
      await press(control("strikeCard"));
      await message.delete();
    };
    for (const pack of ${JSON.stringify(packs)}) {
      for (const item of await game.packs.get("amw-first-blood." + pack).getDocuments()) {
        const move = item.system.content;
        if (move.rolls.length + move.always.effects.length + move.always.picks.length === 0) continue;
        const isOwned = actor.snapshot.moves.some(({ slug }) => slug === move.slug);
        const lent = isOwned ? [] : await actor.createEmbeddedDocuments("Item", [item.toObject()]);
        const stat = move.rolls.at(-1)?.stat;
        for (const tier of stat ? ["strong", "weak", "miss"] : [""]) await play(move, stat, tier);
        if (lent.length > 0) await lent[0].delete();
      }
    }
    return sizes;
  })()`);

function expectSmall(sizes: Size[], count: number): void {
  const those = (isWrong: (size: Size) => boolean) =>
    sizes.filter(isWrong).map((size) => JSON.stringify(size));
  expect.soft(sizes.length).toBe(count);
  expect
    .soft(
      those(({ tier, wanted }) => tier !== wanted),
      "at the wrong tier",
    )
    .toEqual([]);
  expect
    .soft(
      those(({ open }) => open < 50 || open > MOST_OPEN),
      "open",
    )
    .toEqual([]);
  expect
    .soft(
      those(({ folded, past }) => (past ?? folded ?? Infinity) > MOST_FOLDED),
      "folded",
    )
    .toEqual([]);
  expect
    .soft(
      those(({ past, offersMore }) => past !== undefined && !offersMore),
      "folded, and the latest",
    )
    .toEqual([]);
}

test.describe(() => {
  test.use({ setup: SAMPLE_WORLD });

  test("the card of every stock move is small at each tier, and folds", async ({ table }) => {
    const director = await table.join("Director");
    await director.evaluate(`(async () => {
      const { uuid } = await Actor.implementation.create({ type: "villain", name: "Drug Kingpin", system: { armor: 1 } });
      await game.system.api.movie().update({ "system.villain.uuid": uuid });
      await game.system.api.villainOnSet();
      await game.actors.getName("Dolph Granite").adjust("ticks", 1);
    })()`);
    expectSmall(
      await measure(director, 'game.actors.getName("Dolph Granite")', ["basic-moves", "moves"]),
      111,
    );
  });

  test("a player's own basic moves are as small, against a mook who has no sheet", async ({ table }) => {
    const player = await table.join("Player 1");
    expectSmall(await measure(player, "game.user.character", ["basic-moves"]), 27);
  });
});

test("so is every card of The Real Thing", async ({ table }) => {
  const narrator = await table.join("Director");
  await narrator.evaluate("game.system.api.start('real-thing')");
  expectSmall(await measure(narrator, 'game.actors.getName("Player 1")', ["real-thing-moves"]), 45);
});
