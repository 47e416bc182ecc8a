import { update } from "../foundry/document-calls.ts";
import { enrichedNotes, notesOf } from "../foundry/notes.ts";
import { editNotes } from "../ui/notes/notes-window.ts";
import { eventually, found, same, type Checks } from "./check.ts";
import { anActor } from "./trial-documents.ts";

export const NOTES_CHECKS: Checks = {
  async "notes.clean"() {
    const npc = await anActor("npc");
    const notes = '<p onclick="void 0">open</p><section class="secret" id="secret-1"><p>hidden</p></section>';
    await update(npc, { system: { notes } });
    const drawn = await enrichedNotes(npc);
    same(
      [notesOf(npc).includes("onclick"), drawn.includes("open"), drawn.includes("hidden")],
      [false, true, true],
    );
  },

  async "notes.editor"() {
    const notes = "<p>kept</p>";
    const npc = await anActor("npc", { system: { notes } });
    const before = new Set(foundry.applications.instances.values());
    await editNotes(npc);
    const opened = found(
      [...foundry.applications.instances.values()].find((each) => !before.has(each)),
      "window",
    );
    try {
      const editor = found(
        opened.element.querySelector<HTMLElement & { value: string }>("prose-mirror"),
        "editor",
      );
      await eventually(() => [editor.offsetHeight > 100, editor.value.includes("kept")], [true, true]);
    } finally {
      await opened.close();
    }
    same(notesOf(npc), notes);
  },
};
