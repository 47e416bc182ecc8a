// The Director's tray is the desk, which the Movie's window shows too.

import { mapValues, pick } from "es-toolkit";
import styles from "../../../../styles/amw/desk.css?inline";
import { actorAt } from "../../../foundry/document-calls.ts";
import { saveField } from "../../../ui/sheets/actor-sheet.ts";
import type { Tray } from "../../../ui/strip/game-strip.ts";
import { addStyles } from "../../../ui/windows/inline-styles.ts";
import { MOVIE_ACTIONS } from "../movie/contents.ts";
import { MovieSheetBody } from "../movie/sheet.ts";
import { MovieSheet } from "../sheets.ts";
import { desk } from "../shoot/desk-panel.ts";

let styled: HTMLStyleElement | undefined;

export function directorTray(production: string): Tray | undefined {
  // The desk's controls act for the body of the Movie's sheet, which need not be open.
  const sheet = actorAt(production)?.sheet;
  if (!(sheet instanceof MovieSheet)) return undefined;
  styled ??= addStyles(document.head, styles);
  const body = new MovieSheetBody(sheet);
  return {
    template: desk.template,
    async view() {
      const view = await desk.view(body);
      // The tray has room for one open fold. The Movie may be open too, with a list of the same ideas.
      return { ...view, folds: "amw-tray", cutBar: { ...view.cutBar, listId: "amw-strip-ideas" } };
    },
    actions: {
      ...mapValues({ ...desk.actions, ...pick(MOVIE_ACTIONS, ["welcome"]) }, (action) => action.bind(body)),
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
