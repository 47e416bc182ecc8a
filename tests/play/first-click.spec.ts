import { expect, join, test } from "./faults/field.ts";
import { button, stripOn } from "./gestures.ts";

test("the code for play is left out of start-up, and a click that has to wait for it counts once", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  // The premise is told only at a first log-in.
  await table.reload(director);
  const loaded = await director.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .join(),
  );
  expect(loaded).toContain("stage-stage.js");
  expect(loaded).not.toMatch(/shared-play|later-styles/);

  let arrive!: () => void;
  const arrival = new Promise<void>((resolve) => (arrive = resolve));
  await director.route("**/shared-play.js", (route) => arrival.then(() => route.continue()));
  const cut = button(stripOn(director), "Cut!");
  await cut.click();
  await expect(cut).toHaveAttribute("aria-busy");
  await cut.click();
  arrive();
  await expect(stripOn(director)).toContainText("Scene 2");
  await table.settled();
  await expect(stripOn(director)).toContainText("Scene 2");
});
