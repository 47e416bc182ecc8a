// What formats 2 and 3 stored of one campaign. Every later release must open it whole, so these values never change.
import { expectValues, fixtureText, fixtureWorld, importScript, named, openWorld } from "../play/fixture.ts";
import {
  button,
  camaraderie,
  openMovie,
  openStar,
  roll,
  stripOn,
  thePoint,
  valueOf,
} from "../play/gestures.ts";
import { wordsIn } from "../play/inspect.ts";
import { tab } from "../play/studio.ts";
import { expect, test } from "../play/table.ts";

const DOLPH = {
  "playbook.slug": "the-musclehead",
  stats: { muscles: 2, agility: 1, magnetism: 1, drama: 0, swagger: 0 },
  "harm.value": 2,
  xp: 1,
  improvements: 1,
  ticks: 2,
  notes: "<p>Does his own stunts</p>",
  "state.holds.a-machine-made-of-meat.gained": 2,
  "roles.0.system.fate": "survived",
  "roles.1.name": "Sgt. Rex Hammer",
  "roles.1.system.lead": true,
};

const HEIST = {
  "content.name": "The Heist Movie",
  "content.moves.0.name": "Crack the Safe",
  "content.moves.0.strong.effects.0.amount": 2,
  "content.moves.0.hold.options.0.text": "Bribe a guard",
  "content.villains.0.name": "The Casino Boss",
};

for (const format of [2, 3])
  test.describe(`format ${format}`, () => {
    test.use({ world: fixtureWorld(format) });

    test("a world opens whole, and play goes on @both-generations", async ({ table }) => {
      const page = await openWorld(table, format);
      await expectValues(page, named("Dolph Granite"), DOLPH);
      await expectValues(page, named("Eddie Quip"), {
        xp: 3,
        "state.dead": false,
        "roles.0.system.fate": "died",
      });
      await expectValues(page, named("Jade Revolver"), {
        xp: 4,
        "state.dead": true,
        "roles.0.system.mvp": true,
      });
      await expectValues(page, named("Lethal Precinct"), { phase: "wrapped", "wrapped.cast.length": 4 });
      await expectValues(page, "game.system.api.movie()", {
        "parent.name": "Lethal Precinct 2",
        phase: "shooting",
        "camaraderie.value": 1,
        "script.name": "The Cop Movie",
        "villain.name": "Drug Kingpin",
      });
      await expectValues(page, 'game.scenes.active.tokens.getName("Gun on the roof").actor', {
        harm: { value: 1, max: 3 },
        notes: "<p>Has the detonator</p>",
      });
      await expectValues(page, named("Sam Ordinary"), { "wounds.value": 2, "stress.value": 1 });
      await expectValues(page, 'game.items.getName("The Heist Movie")', HEIST);
      await expectValues(
        page,
        'game.packs.get("world.shelf").getDocuments().then(([script]) => script)',
        HEIST,
      );

      for (const words of ["EXT. USED CAR LOT, NIGHT", "Body count 2", "× 5", "Knuckles"])
        await expect(stripOn(page)).toContainText(words);
      const movie = await openMovie(page);
      await expect(movie.locator(".amw-owed textarea")).toHaveValue(/Rosa/);
      await button(movie.locator(".amw-waiting"), "Apply").click();
      await expect.poll(() => valueOf(page, "Drug Kingpin", "harm.value")).toBe(1);
      await tab(movie, "Screenplay");
      await expect(movie.locator(".amw-idea input")).toHaveValue("The mayor is the mole");
      await expect(movie.getByLabel("Private notes")).toHaveValue("The bomb is a decoy");
      await expect(movie.locator(".amw-scene").filter({ hasText: "Dead: Inspector Lin" })).toHaveCount(1);
      expect(await movie.locator(".amw-scene").last().evaluate(wordsIn)).toContain("No refunds");

      const player = await table.join("Player 1");
      await openStar(player);
      await thePoint(await roll(table, player, "killer-one-liner", [5, 6])).click();
      await expect.poll(() => camaraderie(player)).toBe(2);
      // The stars' old copies of their moves have been given sentences.
      if (format === 2) await expect(movie.locator(".amw-scene-action").last()).toContainText("Hammer ");
    });

    test("a star and a Script that were exported are imported whole", async ({ table }) => {
      for (const type of ["Actor", "Item"] as const) table.host.world.collection(type).clear();
      table.host.world.packs.delete("world.shelf");
      const page = await openWorld(table, format);
      await expectValues(page, `Actor.implementation.create(${fixtureText(format, "star.json")})`, DOLPH);
      await importScript(page, fixtureText(format, "script.yaml"));
      await expectValues(page, 'game.items.getName("The Heist Movie")', HEIST);
    });
  });
