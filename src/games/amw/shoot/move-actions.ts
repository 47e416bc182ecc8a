// The Director's moves, on the desk and under a miss. Our text for each is advice to the Director, so the table
// sees only what a move does to the sheets and the words that the Director has typed beside it.

import { aMove, type Move } from "../../../engine/schema/move.ts";
import { makeDirectorMove, postLine } from "../../../foundry/commands/play.ts";
import { systemMoves } from "../../../foundry/system-packs.ts";
import { localize } from "../../../foundry/text.ts";
import { onActor } from "../../../ui/play-actions.ts";
import { dataOf, type Action, type Control } from "../../../ui/windows/controls.ts";

const wordsField = (button: Element): Control | null | undefined =>
  button.closest(".amw-desk, .amw-card")?.querySelector<Control>("[data-one-off=words]");

function takeWords(button: Element): string {
  const field = wordsField(button);
  const words = field?.value.trim() ?? "";
  if (field) field.value = "";
  return words;
}

/** A move that changes nothing and has no words is made aloud. The field is made ready in case the Director wants it posted. */
function offerField(button: HTMLElement, move: Move): void {
  const field = wordsField(button);
  if (!field) return;
  field.dataset["move"] = move.slug;
  field.placeholder = localize("AMW.Desk.wordsFor", { move: move.name });
  field.value = button.dataset["idea"] ?? "";
  field.focus();
  field.select();
}

async function directorMove(star: Actor.Implementation, button: HTMLElement, slug: string): Promise<unknown> {
  const miss = dataOf(button, "card");
  const move = (await systemMoves("director-moves")).find((each) => each.slug === slug);
  const hasEffects = move !== undefined && move.always.effects.length > 0;
  // An idea is ours until the Director has seen it in the field, and chosen to post it.
  if (move && !hasEffects && (button.dataset["idea"] || !wordsField(button)?.value.trim()))
    return offerField(button, move);
  const words = takeWords(button);
  if (!move && !words) return wordsField(button)?.focus();
  return makeDirectorMove(
    star,
    move ?? aMove({ name: localize("AMW.Desk.narration"), slug: "narration", category: "director" }),
    miss,
    words,
  );
}

export const DIRECTING_ACTIONS: Record<string, Action> = {
  directorMove: onActor((star, button) => directorMove(star, button, dataOf(button, "slug"))),
  postWords: onActor(async (star, button) => {
    const field = wordsField(button);
    await directorMove(star, button, field?.dataset["move"] ?? "");
    if (!field || field.value) return;
    delete field.dataset["move"];
    field.placeholder = localize("AMW.Desk.wordsHint");
  }),
  villainMove: onActor((villain, button) =>
    postLine(villain, button.dataset["line"] ?? "", takeWords(button)),
  ),
};
