// What the first release stored. Every later release must open it whole, so these values never change.
import { expectValues, fixtureText, fixtureWorld, importScript, named, openWorld } from "../play/fixture.ts";
import {
  camaraderie,
  cards,
  messageOf,
  openMovie,
  openStar,
  roll,
  thePoint,
  undo,
} from "../play/gestures.ts";
import { expect, test } from "../play/table.ts";

const DOLPH = {
  "playbook.slug": "the-musclehead",
  stats: { muscles: 2, agility: 1, magnetism: 1, drama: 0, swagger: 0 },
  "harm.value": 2,
  xp: 1,
  improvements: 1,
  ticks: 1,
  notes: "<p>Does his own stunts</p>",
  "state.holds.a-machine-made-of-meat.gained": 2,
  "role.name": "Sgt. Rex Hammer",
  "role.system.lead": true,
  "roles.0.system.fate": "survived",
  "parent.items.size": 19,
};

const HEIST = {
  "content.name": "The Heist Movie",
  "content.moves.0.name": "Crack the Safe",
  "content.moves.0.strong.effects.0.amount": 2,
  "content.moves.0.hold.options.0.text": "Bribe a guard",
  "content.villains.0.name": "The Casino Boss",
};

test.use({ world: fixtureWorld(1) });

test("a world of format 1 opens whole @both-generations", async ({ table }) => {
  const page = await openWorld(table, 1);
  await expectValues(page, named("Dolph Granite"), DOLPH);
  await expectValues(page, named("Eddie Quip"), {
    xp: 3,
    "state.dead": false,
    "roles.0.system.fate": "died",
  });
  await expectValues(page, named("Jade Revolver"), { xp: 4, "state.dead": true, "roles.0.system.mvp": true });
  await expectValues(page, named("Lethal Precinct"), {
    phase: "wrapped",
    "wrapped.cast.length": 4,
    "wrapped.cast.1.character": "Det. Mickey Doyle",
    "wrapped.bestRolls.length": 1,
  });
  await expectValues(page, "game.system.api.movie()", {
    "parent.name": "Lethal Precinct 2",
    phase: "shooting",
    "camaraderie.value": 1,
    "script.name": "The Cop Movie",
    "villain.name": "Drug Kingpin",
    "stars.length": 4,
  });
  await expectValues(page, named("Drug Kingpin"), {
    "content.impulse": "To move product and ravage the streets.",
  });
  await expectValues(page, named("Hired Gun"), { harm: { value: 0, max: 3 }, notes: "" });
  await expectValues(page, 'game.scenes.active.tokens.getName("Gun on the roof").actor', {
    harm: { value: 1, max: 3 },
    notes: "<p>Has the detonator</p>",
  });
  await expectValues(page, named("Sam Ordinary"), {
    "wounds.value": 2,
    "stress.value": 1,
    notes: "<p>Night nurse</p>",
    "parent.items.size": 15,
  });
  await expectValues(page, 'game.items.getName("The Heist Movie")', HEIST);
  await expectValues(page, 'game.packs.get("world.shelf").getDocuments().then(([script]) => script)', HEIST);
  await expect(messageOf(cards(page))).toContainText([
    "Killer One Liner",
    "Eddie Quip",
    "Killer One Liner",
    "Now you are furious",
    "Jade Revolver",
  ]);
  await expect((await openMovie(page)).locator("output")).toHaveText("+1");
});

test("play goes on in a world of format 1, and its cards can still be undone", async ({ table }) => {
  await openWorld(table, 1);
  const player = await table.join("Player 1");
  await undo(cards(player).nth(2));
  await expect.poll(() => camaraderie(player)).toBe(0);
  await openStar(player);
  await thePoint(await roll(table, player, "killer-one-liner", [5, 6])).click();
  await expect.poll(() => camaraderie(player)).toBe(1);
});

test("a star exported in format 1 is imported whole", async ({ table }) => {
  const page = await openWorld(table, 1);
  await expectValues(page, `Actor.implementation.create(${fixtureText(1, "star.json")})`, DOLPH);
});

test("an imported star plays by today's moves, as one who was in the world does @both-generations", async ({
  table,
}) => {
  const page = await openWorld(table, 1);
  const file = fixtureText(1, "star.json");
  const movesOf = (star: string) =>
    page.evaluate<{ text: string }[]>(
      `(async () => (await ${star}).itemTypes.move.map(({ system }) => system.content))()`,
    );
  const upgraded = await movesOf(named("Dolph Granite"));
  expect(upgraded.filter(({ text }) => !file.includes(JSON.stringify(text)))).not.toEqual([]);

  expect(await movesOf(`Actor.implementation.create(${file})`)).toEqual(upgraded);
  const blank = `Actor.implementation.create({ type: "star", name: "Blank" })`;
  expect(await movesOf(`${blank}.then((star) => star.importFromJSON(${JSON.stringify(file)}))`)).toEqual(
    upgraded,
  );
});

test("a Script exported in format 1 is imported whole", async ({ table }) => {
  table.host.world.collection("Item").clear();
  table.host.world.packs.delete("world.shelf");
  const page = await openWorld(table, 1);
  await importScript(page, fixtureText(1, "script.yaml"));
  await expectValues(page, 'game.items.getName("The Heist Movie")', HEIST);
});
