import { read } from "../../play/amw/steps.ts";
import { A, act, expect, join, NPC, run, test } from "../../play/faults/field.ts";

test.use({ game: "real-thing" });

test("a scene's end is kept when another Narrator writes to the story in the same instant", async ({
  table,
}) => {
  table.addUser("Second", "GAMEMASTER");
  const [narrator] = await join(table, 0);
  const second = await table.join("Second");
  const { scheduler } = table.host;
  await act(
    table,
    narrator,
    `await ${A}.update({ "system.facing": "" }); await ${NPC}.update({ "system.present": false })`,
  );
  scheduler.hold({ type: "Setting" });
  await run(narrator, `void game.system.api.cut("INT. BARN")`);
  await scheduler.waitForHeld(1);
  await run(
    second,
    `void Actor.implementation.create({ type: "npc", name: "Otto" }).then((npc) => npc.update({ "system.present": true }))`,
  );
  await scheduler.waitForHeld(2);
  scheduler.release();
  await table.settled();
  const story = `Object.values(game.settings.get("amw-first-blood", "story"))`;
  expect(
    await read(second, `${story}.flatMap(({ nextLine, appearance }) => nextLine ?? appearance?.name ?? [])`),
  ).toEqual(expect.arrayContaining(["INT. BARN", "Otto"]));
});
