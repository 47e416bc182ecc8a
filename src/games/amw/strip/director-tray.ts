// The Director's tray is the part of the desk that a scene needs: hits, the set, what waits, Cut! and the act.

import { mapValues } from "es-toolkit";
import { actorAt } from "../../../foundry/document-calls.ts";
import { saveField } from "../../../ui/sheets/actor-sheet.ts";
import type { Tray } from "../../../ui/strip/game-strip.ts";
import { MOVIE_ACTIONS } from "../movie/contents.ts";
import { MovieSheetBody } from "../movie/sheet.ts";
import { MovieSheet } from "../sheets.ts";
import { desk } from "../shoot/desk-panel.ts";

export function directorTray(production: string): Tray | undefined {
  // The desk's controls act for the body of the Movie's sheet, which need not be open.
  const sheet = actorAt(production)?.sheet;
  if (!(sheet instanceof MovieSheet)) return undefined;
  const body = new MovieSheetBody(sheet);
  return {
    template: "amw/strip/director-tray",
    async view() {
      const view = await desk.view(body);
      // The desk may be open too, with a list of the same ideas.
      return { ...view, cutBar: { ...view.cutBar, listId: "amw-strip-ideas" } };
    },
    actions: {
      ...mapValues(desk.actions ?? {}, (action) => action.bind(body)),
      // The wrap is previewed in the Movie's window, whose own body keeps what the Director chooses there.
      async openWrap(event, target) {
        await sheet.render({ force: true });
        if (sheet.body instanceof MovieSheetBody) MOVIE_ACTIONS["openWrap"]?.call(sheet.body, event, target);
      },
    },
    edits: {
      ...mapValues(desk.edits ?? {}, (edit) => edit.bind(body)),
      field: (control) => saveField(body.movie, control),
    },
  };
}
