// Points on which no public source is clear. Each test takes the reading that the stand-in does not.
import { readFile } from "node:fs/promises";
import { endMenu } from "../../play/folds.ts";
import { button, openMovie, SAMPLE_WORLD } from "../../play/gestures.ts";
import { expect, test } from "../../play/table.ts";

test.use({ setup: SAMPLE_WORLD });

test("players can see a new star, even if _preCreate gets filled-in data with no default ownership", async ({
  table,
}) => {
  const director = await table.join("Director");
  const level = await director.evaluate(`(async () => {
    const star = new Actor.implementation({ type: "star", name: "New" });
    await star._preCreate({ ...star.toObject(), ownership: { [game.userId]: 3 } }, {}, game.user);
    return star._source.ownership.default;
  })()`);
  expect(level).toBe(1);
});

test("the box is saved in its own font when no style sheet can be read @screen", async ({ table }) => {
  const director = await table.join("Director");
  const movie = await openMovie(director);
  for (const name of ["Wrap the movie", "That’s a wrap"]) await button(await endMenu(movie), name).click();
  await button(movie, "The box").click();
  const save = async () => {
    const [file] = await Promise.all([
      director.waitForEvent("download"),
      button(director, "Save the front").click(),
    ]);
    return readFile(await file.path());
  };
  await table.settled();
  const usual = await save();
  await director.evaluate(`void Object.defineProperty(CSSStyleSheet.prototype, "cssRules", {
    get() { throw new DOMException("Another origin", "SecurityError"); },
  })`);
  expect((await save()).equals(usual)).toBe(true);
});

test.describe("on V14, which alone has operators", () => {
  test.use({ generation: 14 });

  test("an import is let through if V14 wraps its parts in operators", async ({ table }) => {
    const director = await table.join("Director");
    const answer = await director.evaluate(`{
    const star = game.actors.getName("Dolph Granite");
    const { system, items } = star.toObject();
    star._preUpdate({ system: _replace(system), items: _replace(items) }, { recursive: false }, game.user);
  }`);
    expect(answer).not.toBe(false);
  });
});
