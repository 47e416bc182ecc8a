// The Director's moves, on the desk and under a miss. Our text for each is advice to the Director, so the table
// sees only what a move does to the sheets and the words that the Director has typed beside it.

import type { Move } from "../../../engine/schema/move.ts";
import { screenName } from "../../../engine/snapshots.ts";
import { makeDirectorMove, postLine } from "../../../foundry/commands/play.ts";
import { systemMoves } from "../../../foundry/system-packs.ts";
import { localize } from "../../../foundry/text.ts";
import { onActor } from "../../../ui/play-actions.ts";
import { usingText } from "../../../ui/windows/one-off-fields.ts";
import { dataOf, type Action, type Control } from "../../../ui/windows/controls.ts";
import { setGearTaken } from "./commands.ts";

const wordsField = (button: Element): Control | null | undefined =>
  button.closest(".amw-desk, .amw-card")?.querySelector<Control>("[data-one-off=words]");

const directorsMove = async (slug: string | undefined): Promise<Move | undefined> =>
  (await systemMoves("director-moves")).find((each) => each.slug === slug);

/** `gear` is the id of what the move takes, if it takes something. */
function makeMove(star: Actor.Implementation, button: HTMLElement, move: Move, gear = ""): Promise<void> {
  return usingText(wordsField(button) ?? null, async (typed) => {
    const thing = star.items.get(gear)?.name ?? "";
    if (gear && !(await setGearTaken(star, gear, true))) return false;
    const words =
      typed.trim() || (thing && localize("AMW.Desk.loses", { name: screenName(star.snapshot), thing }));
    return makeDirectorMove(star, move, dataOf(button, "card"), words);
  });
}

/** An idea is ours until the Director has seen it in the field, and chosen to post it. */
function offerIdea(button: HTMLElement): void {
  const field = wordsField(button);
  if (!field) return;
  const { slug = "", gear = "", idea = "" } = button.dataset;
  Object.assign(field.dataset, { ideaOf: slug, gear });
  field.value = idea;
  field.focus();
  field.select();
}

export const DIRECTING_ACTIONS: Record<string, Action> = {
  directorMove: onActor(async (star, button) => {
    const move = await directorsMove(dataOf(button, "slug"));
    if (!move) return;
    if (button.dataset["idea"] && move.always.effects.length === 0) offerIdea(button);
    else await makeMove(star, button, move, button.dataset["gear"]);
  }),
  giveBack: onActor((star, button) => setGearTaken(star, dataOf(button, "gear"), false)),
  postWords: onActor(async (actor, button) => {
    const field = wordsField(button);
    if (!field?.value.trim()) return field?.focus();
    const { ideaOf, gear } = field.dataset;
    Object.assign(field.dataset, { ideaOf: "", gear: "" });
    const move = await directorsMove(ideaOf);
    if (move) return makeMove(actor, button, move, gear);
    const movie = actor.isType("star") ? actor.system.movie : undefined;
    return usingText(field, (words) =>
      postLine(movie ?? actor, localize("AMW.Desk.narration"), words.trim()),
    );
  }),
};
