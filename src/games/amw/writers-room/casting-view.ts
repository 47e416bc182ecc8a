// What the writers' room adds to the Casting tab: its dice, a question for each bond, and the Villain's name and scheme.

import type { Script } from "../../../engine/schema/content.ts";
import { enqueue } from "../../../foundry/commit.ts";
import { update } from "../../../foundry/document-calls.ts";
import { localize } from "../../../foundry/text.ts";
import { publicFace, setPublicName } from "../../../foundry/tokens/public-face.ts";
import { saveField } from "../../../ui/sheets/actor-sheet.ts";
import { withActor } from "../../../ui/windows/controls.ts";
import { saveSeat } from "../casting/choice-commands.ts";
import type { Seat } from "../casting/rules.ts";
import type { Movie } from "../documents.ts";
import { scriptOf, villainOf } from "../movie/links-model.ts";
import type { Panel } from "../movie/panel.ts";
import { rollTitle } from "./commands.ts";
import { diceFor, DIE_ACTIONS, fillField, type DiceView } from "./die-view.ts";
import { saveDraws } from "./drawn-commands.ts";
import { questionAbout, titlesOf } from "./rules.ts";

export interface BondView {
  /** Blank until there is a bond to ask about. */
  readonly question: string;
  readonly answer: string;
}

/** An answer stays in sight when its bond or its Script is changed, so that it is never lost unseen. */
export function bondView({ relationship, answer }: Seat, script: Script | undefined): BondView {
  const own = questionAbout(relationship, script);
  return { question: own || (relationship || answer ? localize("AMW.Writers.anyBond") : ""), answer };
}

export interface WritersView {
  readonly dice: DiceView;
  readonly hasTitles: boolean;
  readonly tagline: string;
  /** For the Director alone, once the movie is shooting. Until then they are parts of the pitch. */
  readonly plot: { readonly name: string; readonly scheme: string } | undefined;
}

export async function writersView(movie: Movie, script: Script | undefined): Promise<WritersView> {
  const villain = game.user.isGM && movie.system.phase === "shooting" ? villainOf(movie) : undefined;
  return {
    dice: await diceFor(movie),
    hasTitles: script !== undefined && titlesOf(script).length > 0,
    tagline: movie.system.tagline,
    plot: villain && { name: publicFace(villain).name, scheme: villain.system.scheme },
  };
}

export const WRITERS_CONTROLS: Required<Pick<Panel, "actions" | "edits">> = {
  actions: {
    ...DIE_ACTIONS,
    async suggestTitle(_, target) {
      const script = await scriptOf(this.movie);
      if (!script) return;
      await fillField(target, () => rollTitle(script), [...titlesOf(script), localize("AMW.Movie.untitled")]);
      await saveDraws(this.movie);
    },
  },
  edits: {
    /** In the queue, since the press that ends the typing may be Pitch me a movie, which must see what was typed. */
    titleOrTagline(control) {
      return enqueue(() => saveField(this.movie, control));
    },
    bondAnswer(control) {
      return withActor(
        control,
        (star) => star.isType("star") && saveSeat(this.movie, star, { answer: control.value }),
      );
    },
    villainName({ value }) {
      const villain = villainOf(this.movie);
      return villain && setPublicName(villain, value);
    },
    scheme({ value }) {
      const villain = villainOf(this.movie);
      return villain && update(villain, { system: { scheme: value } });
    },
  },
};
