import { read } from "../play/amw/steps.ts";
import { expect, test } from "../play/table.ts";

test("a new star's face does not follow from their name", async ({ table }) => {
  const director = await table.join("Director");
  const faces: string[] = [];
  for (let time = 0; time < 4; time += 1) {
    const dealt = `Actor.implementation.create({ type: "star", name: "Player 1" })
      .then(async (star) => (await star.delete(), star.img))`;
    faces.push(await read<string>(director, dealt));
    // A page remembers the faces that it has dealt.
    await table.reload(director);
  }
  expect(new Set(faces).size).toBeGreaterThan(1);
});
