import { endMenu } from "../../play/folds.ts";
import {
  A,
  act,
  B,
  click,
  expect,
  inLog,
  join,
  lastMessage,
  move,
  MOVIE,
  open,
  setMode,
  test,
  type,
} from "../../play/faults/field.ts";
import { addExtra, doomLover, wrapUp } from "../../play/faults/sequences.ts";
import { button } from "../../play/gestures.ts";
import { ballotOn } from "../../play/studio.ts";

test("the ballot has each star's face, both names and best line, and the MVP is revealed to all", async ({
  table,
}) => {
  const [director, a, b] = await join(table, 0, 1, 2);
  const say = async (line: string, dice: number[]) => {
    const card = inLog(b, await move(table, b, B, "killer-one-liner", dice));
    await type(table, card.locator("[data-change=sayLine]"), line);
  };
  await say("<b>Stick around.</b>", [6, 6]);
  await say("Ice to meet you.", [4, 4]);
  await setMode(table, b, "Private to GM");
  await say("Nobody heard this.", [6, 6]);

  const movie = await open(director, MOVIE);
  await click(table, button(await endMenu(movie), "Wrap the movie"));
  const ballot = ballotOn(await open(a, A));
  const eddie = ballot.getByRole("listitem").filter({ hasText: "Eddie Quip" });
  await expect(eddie).toHaveText(/^\s*Eddie Quip\s+as Det\. Mickey Doyle\s+<b>Stick around\.<\/b>\s*$/);
  await expect(eddie.locator("img")).toHaveAttribute("src", await a.evaluate<string>(`${B}.img`));
  await click(table, button(ballot, "Eddie Quip"));
  await click(table, button(movie, "Count them now"));
  await expect(movie.locator(".amw-nominees li", { hasText: "Eddie Quip" })).toContainText("MVP");

  await click(table, button(movie, "That’s a wrap"));
  for (const page of [director, a, b])
    await expect(page.locator(".amw-title-card")).toContainText(
      /And the MVP is…\s*Eddie Quip\s*as Det\. Mickey Doyle\s*<b>Stick around/,
    );
  await expect(movie.locator(".amw-winners")).toContainText(/MVP and Star Power\s*Eddie Quip.*Stick around/s);
  await expect(movie).not.toContainText("Best takes");
});

test("the credits name the supporting cast whom the table saw, and mourn a dead lover", async ({ table }) => {
  const [director, a, b] = await join(table, 0, 1, 2);
  const desk = await open(director, MOVIE, "desk");
  await addExtra(table, desk, "Wrong Scene", "thug");
  await click(table, desk.locator("li", { hasText: "Wrong Scene" }).locator("[data-action=leaveScene]"));
  await addExtra(table, desk, "Knuckles", "henchman");
  await addExtra(table, desk, "Captain Okafor", "ally");
  await addExtra(table, desk, "Rosa", "lover");
  await click(table, desk.locator("[data-action=addHorde]").first());
  await click(table, desk.locator("li", { hasText: "Knuckles" }).locator("[data-action=dropMember]"));
  await doomLover(table, a, "rosa");
  await click(table, button(desk, "Pay off"));
  const death = inLog(a, await lastMessage(a));
  await expect(death).toContainText(/Rosa.*Gone, but never forgotten/s);
  await expect(death).not.toContainText(/To the target|Death/);

  // One lover is never put on set, and another is known only from a hidden roll.
  await doomLover(table, b, "Desiree");
  await click(table, button(desk, "Pay off"));
  await setMode(table, b, "Private to GM");
  await doomLover(table, b, "Nobody Knows");

  await wrapUp(table, director);
  await act(table, director, `await ${A}.delete()`);
  const credits = (await open(b, MOVIE)).locator(".amw-reel");
  await expect(credits.locator(".amw-supporting > *")).toHaveText([
    "Sgt. Rex Hammer’s flame",
    "Rosa",
    "Det. Mickey Doyle’s flame",
    "Desiree",
    "A friend in need",
    "Captain Okafor",
    "The heavy",
    "Knuckles",
  ]);
  await expect(credits.locator(".amw-mourned li")).toHaveText([
    "Rosa Beloved of Sgt. Rex Hammer",
    "Desiree Beloved of Det. Mickey Doyle",
  ]);
});
