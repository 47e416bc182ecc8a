// Foundry's builds differ on these points. The host takes one reading as V13 and the other as V14.
import { startHost } from "../host/server/host.ts";
import { endMenu } from "../play/folds.ts";
import { button, openMovie, SAMPLE_WORLD } from "../play/gestures.ts";
import { expect, test } from "../play/table.ts";

test.use({ setup: SAMPLE_WORLD });

test("a new actor gets its defaults, and its creator's choices win @both-generations", async ({ table }) => {
  const director = await table.join("Director");
  const made = await director.evaluate(`(async () => {
    const look = ({ items, prototypeToken, ownership }) =>
      ({ hasMoves: items.size > 0, linked: prototypeToken.actorLink, others: ownership.default });
    const star = await Actor.create({ type: "star", name: "New" });
    const fresh = look(star);
    await star.deleteEmbeddedDocuments("Item", star.items.map(({ id }) => id));
    return {
      fresh,
      copy: look(await star.clone({}, { save: true })),
      shared: look(await Actor.create({ type: "star", name: "Shared", ownership: { default: 2 } })),
      mook: look(await Actor.create({ type: "extra", name: "Mook", prototypeToken: { actorLink: true } })),
    };
  })()`);
  expect(made).toEqual({
    fresh: { hasMoves: true, linked: true, others: 1 },
    copy: { hasMoves: false, linked: true, others: 1 },
    shared: { hasMoves: true, linked: true, others: 2 },
    mook: { hasMoves: false, linked: true, others: 0 },
  });
});

test("what is made at a Real Thing table follows that table's settings @both-generations", async ({
  table,
}) => {
  const director = await table.join("Director");
  const made = await director.evaluate(`(async () => {
    await game.settings.set(game.system.id, "game", "real-thing");
    await game.settings.set(game.system.id, "trackLength", 9);
    const npc = await Actor.create({ type: "npc", name: "Foe", system: { stress: { max: 2 } } });
    const move = await Item.create({ type: "move", name: "Hide" });
    return [npc.system.wounds.max, npc.system.stress.max, npc.prototypeToken.bar1.attribute, move.system.game];
  })()`);
  expect(made).toEqual([9, 2, "wounds", "real-thing"]);
});

for (const diffFirst of [false, true]) {
  test(`a macro sets a number back to its opening value, diffed ${diffFirst ? "first" : "last"} @both-generations`, async ({
    table,
  }) => {
    const player = await table.join("Player 1");
    const seen = await player.evaluate(`(async () => {
      standIn.updateOrder.diffFirst = ${diffFirst};
      const [star, movie, seen] = [game.user.character, game.system.api.movie(), []];
      for (const value of [2, 0]) {
        await star.update({ "system.harm.value": value });
        await movie.update({ system: { camaraderie: { value } } });
        seen.push(star.system.harm.value, movie.system.camaraderie.value);
      }
      return seen;
    })()`);
    expect(seen).toEqual([2, 2, 0, 0]);
  });
}

test("a player's write to the Movie is judged by what it changes @both-generations", async ({ table }) => {
  const player = await table.join("Player 1");
  const seen = await player.evaluate(`(async () => {
    const movie = game.system.api.movie();
    await movie.update({ img: movie.img, "system.act": 1, "system.camaraderie.value": 1 });
    await movie.update({ "system.act": 2 });
    return [movie.system.camaraderie.value, movie.system.act, standIn.toasts.length];
  })()`);
  expect(seen).toEqual([1, 1, 1]);
});

test("a player's new items are created on their own, since Foundry refuses them in an update @both-generations", async ({
  table,
}) => {
  const player = await table.join("Player 1");
  const inline = `game.user.character.update({ items: [new Item({ type: "gear", name: "Rope" }).toObject()] })`;
  table.expectFault(/may not hold items/);
  await expect(player.evaluate(inline)).rejects.toThrow("may not hold items");

  const sign = `game.system.api.makeStar(game.user.character, "the-smooth-operator")`;
  const state = `(({ system, items }) =>
    [system.playbook.slug, items.filter((item) => item.system.slug === "you-only-live-twice").length])(game.user.character)`;
  table.expectFault(/Error toast: .*refus/i);
  table.host.scheduler.refuse({ action: "update", type: "Actor" });
  await expect(player.evaluate(sign)).rejects.toThrow();
  expect(await player.evaluate(state)).toEqual(["the-musclehead", 1]);
  await player.evaluate(sign);
  expect(await player.evaluate(state)).toEqual(["the-smooth-operator", 1]);
});

test("a right click on the Movie does nothing", async ({ table }) => {
  const movie = await openMovie(await table.join("Director"));
  await button(await endMenu(movie), "Wrap the movie").click();
  await button(movie, "That’s a wrap").click({ button: "right" });
  await table.settled();
  expect(await movie.page().evaluate("game.system.api.movie().system.phase")).toBe("shooting");
});

test("our own build is refused the lenient profile", async ({ generation }) => {
  await expect(startHost({ system: "dist", generation, profile: "lenient" })).rejects.toThrow("lenient");
});
