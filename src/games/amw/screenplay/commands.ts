import { isRefusal } from "../../../engine/refusal.ts";
import { nextOrder, type Act, type Outline } from "../../../engine/screenplay/outline.ts";
import { asLine } from "../../../engine/screenplay/words.ts";
import { editOutline } from "../../../foundry/screenplay/outline-writes.ts";
import { outlineOf } from "../../../foundry/screenplay/outline.ts";
import { confirm, localize } from "../../../foundry/text.ts";
import { deleting } from "../../../foundry/versions.ts";

export interface NewIdea {
  readonly id: string;
  readonly act: Act;
  readonly text: string;
}

/** Adds each idea at the end of its act, unless its id is there already. Says whether they were stored. */
export const addIdeas = (movie: string, added: readonly NewIdea[]): Promise<boolean> =>
  editOutline(movie, (outline) => {
    let ideas: Outline["ideas"] = {};
    for (const { id, act, text } of added) {
      const line = asLine(text);
      if (isRefusal(line)) return line;
      const soFar = { ...outline, ideas: { ...outline.ideas, ...ideas } };
      if (line && !(id in soFar.ideas))
        ideas = { ...ideas, [id]: { text: line, act, order: nextOrder(soFar, act) } };
    }
    return { ideas };
  });

/** The outline has no Undo, so this asks first. */
export async function removeIdea(movie: string, id: string): Promise<boolean> {
  const text = outlineOf(movie).ideas[id]?.text ?? "";
  const isSure = await confirm("AMW.Outline.title", localize("AMW.Outline.removing", { text }));
  return isSure && editOutline(movie, () => ({ ideas: deleting([id]) }));
}

/** An idea with no words left is removed. */
export function rewordIdea(movie: string, id: string, text: string): Promise<boolean> {
  const line = asLine(text);
  if (line === "") return removeIdea(movie, id);
  return editOutline(movie, () => (isRefusal(line) ? line : { ideas: { [id]: { text: line } } }));
}
