// The controls of the list of scenes and of the private notes. Each finds its production in the markup.
import { refuse } from "../../engine/refusal.ts";
import type { Amendment } from "../../engine/screenplay/amendments.ts";
import { rewordSentence } from "../../engine/screenplay/sentences.ts";
import { amendQuote, amendScene, rewordScene } from "../../foundry/commands/end-scene.ts";
import { tryTransact } from "../../foundry/commit.ts";
import { editOutline } from "../../foundry/screenplay/outline-writes.ts";
import { outlineOf } from "../../foundry/screenplay/outline.ts";
import { drop, keep } from "../../foundry/screenplay/quotes.ts";
import { localize } from "../../foundry/text.ts";
import { dataOf, ignoreDoubleClick, type Action, type Edit } from "../windows/controls.ts";
import { fieldNear, usingText } from "../windows/one-off-fields.ts";

const amending = (element: Element, amendment: Amendment): Promise<boolean> =>
  amendScene(dataOf(element, "production"), Number(dataOf(element, "first")), amendment);

function rewording(element: Element, words: string | null): Promise<boolean> {
  const [production, sentence] = [dataOf(element, "production"), dataOf(element, "sentence")];
  return tryTransact((world) =>
    world.isDirector ? rewordSentence(world, production, sentence, words) : refuse("directorOnly"),
  );
}

export const SCENE_ACTIONS: Record<string, Action> = {
  keepQuote: ignoreDoubleClick((_, target) => {
    const [production, field] = [dataOf(target, "production"), fieldNear(target, "quote")];
    const speaker = fieldNear(target, "speaker")?.value ?? "";
    if (!field?.value.trim()) return field?.focus();
    const first = dataOf(target, "first");
    return usingText(field, (text) =>
      keep(production, { text, speaker, ...(first && { scene: Number(first) }) }),
    );
  }),
  addToScene: ignoreDoubleClick((_, target) => {
    const field = fieldNear(target, "person");
    if (!field?.value.trim()) return field?.focus();
    return usingText(field, (name) => amending(target, { name, isPresent: true }));
  }),
  removeFromScene: ignoreDoubleClick((_, target) =>
    amending(target, { name: dataOf(target, "person"), isPresent: false }),
  ),
  dropSentence: ignoreDoubleClick((_, target) => rewording(target, "")),
  restoreSentence: ignoreDoubleClick((_, target) => rewording(target, null)),
  dropQuote: ignoreDoubleClick((_, target) => drop(dataOf(target, "production"), dataOf(target, "quote"))),
};

export const SCENE_EDITS: Record<string, Edit> = {
  sceneLine: (control) =>
    rewordScene(dataOf(control, "production"), dataOf(control, "entry"), "nextLine", control.value),
  cliffhanger: (control) =>
    rewordScene(dataOf(control, "production"), dataOf(control, "entry"), "cliffhanger", control.value),
  sentence: (control) => rewording(control, control.value),
  quoteText: (control) => amendQuote(dataOf(control, "production"), dataOf(control, "quote"), control.value),
  sceneDeaths: (control) =>
    amending(control, { name: dataOf(control, "person"), deaths: control.valueAsNumber }),
  privateNotes(control) {
    const notes = control.value;
    return editOutline(dataOf(control, "production"), () => ({ notes }));
  },
};

/** What the partial `screenplay/private-notes` draws. */
export interface PrivateNotesView {
  readonly production: string;
  readonly notes: string;
  readonly hint: string;
}

export const privateNotesView = (production: string): PrivateNotesView => ({
  production,
  notes: outlineOf(production).notes,
  hint: localize("AMW.Outline.notesHint"),
});
