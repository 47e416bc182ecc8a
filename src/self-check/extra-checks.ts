// What Foundry's users take for granted, and play can do without: rich text, menus, tokens and Active Effects.
import { update } from "../foundry/document-calls.ts";
import { enrichedNotes, notesOf } from "../foundry/notes.ts";
import { viewedLevel } from "../foundry/tokens/place.ts";
import { addEffect } from "../foundry/trial-calls.ts";
import { isV13 } from "../foundry/versions.ts";
import { editNotes } from "../ui/notes/notes-window.ts";
import { eventually, found, same, type Checks } from "./check.ts";
import { aCharacter, anActor, aToken } from "./props.ts";
import { onSheet } from "./window-checks.ts";

export const EXTRA_CHECKS: Checks = {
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
    const window = found(
      [...foundry.applications.instances.values()].find((each) => !before.has(each)),
      "window",
    );
    try {
      const editor = found(
        window.element.querySelector<HTMLElement & { value: string }>("prose-mirror"),
        "editor",
      );
      await eventually(() => [editor.offsetHeight > 100, editor.value.includes("kept")], [true, true]);
    } finally {
      await window.close();
    }
    same(notesOf(npc), notes);
  },

  async "window.menu"() {
    await onSheet(await anActor("character"), async ({ element }) => {
      const row = found(element.querySelector("li[data-item-id]"), "row");
      const { x: clientX, y: clientY } = row.getBoundingClientRect();
      row.dispatchEvent(
        new MouseEvent("contextmenu", { bubbles: true, cancelable: true, button: 2, clientX, clientY }),
      );
      await eventually(() => document.querySelector("#context-menu li") !== null, true);
      document.body.click();
    });
  },

  async "token.status"() {
    const token = await aToken(await anActor("extra"));
    const own = (): Actor.OfType<"extra"> => found(token.actor, "actor") as Actor.OfType<"extra">;
    await update(own(), { "system.harm.value": own().system.harm.max });
    await eventually(() => own().statuses.has("dead"), true);
  },

  async "effect.stat"() {
    const star = await anActor("star");
    await addEffect(star, "system.stats.muscles", 1);
    same([star.system.stats.muscles, star._source.system.stats.muscles], [1, 0]);
  },

  async "token.follows"() {
    const actor = await aCharacter();
    const token = await aToken(actor, { isLinked: true });
    const name = `${actor.name} 2`;
    await update(actor, { name });
    await eventually(() => [actor.prototypeToken.name, token.name], [name, name]);
  },
};

/** Only V14 has levels, and only while a map is in view. The token is never stored. */
export function levelChecks(): Checks {
  const scene = canvas?.scene;
  if (isV13() || !scene) return {};
  return {
    async "token.level"() {
      const place = viewedLevel(scene);
      const token = await (await anActor("extra")).getTokenDocument(place, { parent: scene });
      const kept = ["level", "elevation"].map((field) => foundry.utils.getProperty(token, field));
      same(kept, [found(place.level, "level"), found(place.elevation, "elevation")]);
    },
  };
}
