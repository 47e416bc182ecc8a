import { readFileSync } from "node:fs";
import { expect, test, type Table } from "../play/table.ts";

const PAGE = readFileSync("docs/macros.md", "utf8");

/** Runs a page's examples in order. Each ends with a comment that holds its result. */
async function runExamples(table: Table, text: string): Promise<void> {
  const examples = [...text.matchAll(/```js\n(.*?)\n```/gs)].map(([, code]) => code);
  expect(examples.length).toBeGreaterThan(0);
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  await table.dice(player, ...examples.flatMap(() => [5, 6]));
  for (const command of examples) {
    const page = command.startsWith("// As the Director") ? director : player;
    const macro = JSON.stringify({ name: "Example", type: "script", command });
    const result = await page.evaluate(
      `Macro.implementation.create(${macro}).then((macro) => macro.execute())`,
    );
    expect(result, command).toEqual(JSON.parse(command.slice(command.lastIndexOf("// ") + 3)));
    await table.settled();
  }
}

test("each example in the macro guide gives the result that it prints @both-generations", ({ table }) =>
  runExamples(table, PAGE));

test("each example of the first release's guide still gives its result @both-generations", ({ table }) =>
  runExamples(table, readFileSync("tests/fixtures/first-macros.md", "utf8")));

test("the macro guide lists the whole API", async ({ table }) => {
  const listed = [...PAGE.matchAll(/^\| `(\w+)\(/gm)].map(([, name]) => name);
  const page = await table.join("Player 1");
  expect(new Set(await page.evaluate<string[]>("Object.keys(game.system.api)"))).toEqual(new Set(listed));
});
