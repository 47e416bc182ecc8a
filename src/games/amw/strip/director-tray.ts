// The Director's tray is the desk, which the Movie's window shows too.

import { mapValues, once } from "es-toolkit";
import styles from "../../../../styles/amw/desk.css?inline";
import { actorAt } from "../../../foundry/document-calls.ts";
import { saveField } from "../../../ui/sheets/actor-sheet.ts";
import type { Tray } from "../../../ui/strip/game-strip.ts";
import { dataOf, ignoreDoubleClick } from "../../../ui/windows/controls.ts";
import { addStyles } from "../../../ui/windows/inline-styles.ts";
import { welcomePlayer } from "../movie/commands.ts";
import { MOVIE_ACTIONS } from "../movie/contents.ts";
import { MovieSheetBody } from "../movie/sheet.ts";
import { MovieSheet } from "../sheets.ts";
import { desk, DESK_ACTIONS, DESK_EDITS, deskView } from "../shoot/desk-panel.ts";

const loadStyles = once(() => addStyles(document.head, styles));

export function directorTray(production: string): Tray | undefined {
  const movie = actorAt(production);
  if (!movie?.isType("movie")) return undefined;
  loadStyles();
  return {
    template: desk.template,
    async view() {
      const view = await deskView(movie);
      // The tray has room for one open fold. The Movie may be open too, with a list of the same ideas.
      return { ...view, folds: "amw-tray", cutBar: { ...view.cutBar, listId: "amw-strip-ideas" } };
    },
    actions: {
      ...mapValues(DESK_ACTIONS, (action) => action.bind({ movie })),
      welcome: ignoreDoubleClick((_, target) => welcomePlayer(movie, dataOf(target, "user"))),
      // The wrap is previewed in the Movie's window, which keeps what the Director chooses there.
      async openWrap(event, target) {
        const { sheet } = movie;
        if (!(sheet instanceof MovieSheet)) return;
        await sheet.render({ force: true });
        if (sheet.body instanceof MovieSheetBody) MOVIE_ACTIONS["openWrap"]?.call(sheet.body, event, target);
      },
    },
    edits: {
      ...mapValues(DESK_EDITS, (edit) => edit.bind({ movie })),
      field: (control) => saveField(movie, control),
    },
  };
}
