import { expect, test } from "../../play/table.ts";

test("a window shows what changed between working out its view and opening", async ({ table }) => {
  const director = await table.join("Director");
  await director.evaluate(`(async () => {
    const start = foundry.applications.instances.get("amw-start");
    await start.close();
    start._preFirstRender = () => User.create({ name: "Latecomer", role: CONST.USER_ROLES.PLAYER });
    await start.render({ force: true });
  })()`);
  await expect(director.locator("#amw-start")).toContainText("Latecomer");
});
