import { sum } from "es-toolkit";
import { throwDice } from "../../../foundry/commands/post.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { toast } from "../../../foundry/text.ts";
import { characterOf } from "../../../foundry/world.ts";
import { dataOf, ignoreDoubleClick, withActor, type Action } from "../../../ui/windows/controls.ts";
import type { Movie, Star } from "../documents.ts";
import { addStar, seatStar, takeStarOut } from "../movie/commands.ts";
import { scriptOf } from "../movie/links-model.ts";
import type { MovieWindow, Panel } from "../movie/panel.ts";
import { quickStart } from "../quick-start/commands.ts";
import { SEQUEL_CONTROLS } from "../sequel/view.ts";
import { RATING_ACTIONS, ratingView, type RatingView } from "../rating/view.ts";
import { WRITERS_CONTROLS } from "../writers-room/casting-view.ts";
import { callAction, giveRole } from "./action-commands.ts";
import { choose, chooseHighlight } from "./choice-commands.ts";
import { chooseLead } from "./lead-commands.ts";
import { replaceScript, replaceVillain } from "./mid-movie.ts";
import { relationshipDice, relationshipFor } from "./rules.ts";
import { castingView, type CastingView } from "./view.ts";
import { chooseVillain, setVillain } from "./villain-commands.ts";

/** The uuid of the star whom each window's user has picked under "Choose for". */
const pickedStars = new WeakMap<MovieWindow, string>();

/** A Director chooses for nobody until they say whom, so that a stray click replaces no player's choice. */
function chooserIn(sheet: MovieWindow): Star | undefined {
  const own = sheet.movie.system.stars.filter(({ isOwner }) => isOwner);
  const picked = own.find(({ uuid }) => uuid === pickedStars.get(sheet));
  return game.user.isGM ? picked : (picked ?? own.find((star) => star === characterOf(game.user)) ?? own[0]);
}

/** Pressing the card that is chosen puts it back. */
const valueOfCard = (card: Element): string => (card.matches(".is-chosen") ? "" : dataOf(card, "value"));

const chooseCard = (field: "move" | "kit"): Action<MovieWindow> =>
  ignoreDoubleClick(function (this: MovieWindow, _, card) {
    const star = chooserIn(this);
    return star && choose(this.movie, star, { [field]: valueOfCard(card) });
  });

const onStar = (element: Element, act: (star: Star) => unknown): unknown =>
  withActor(element, (actor) => actor.isType("star") && act(actor));

async function rollBond(movie: Movie, star: Star): Promise<void> {
  const script = await scriptOf(movie);
  if (!script) return toast("warn", "AMW.Casting.scriptFirst");
  if (script.relationships.length === 0) return toast("warn", "AMW.Casting.noBonds");
  const { dice } = await throwDice(relationshipDice(script));
  await choose(movie, star, { relationship: relationshipFor(script, sum(dice)) });
}

export const casting: Panel<CastingView & { readonly rating: RatingView }> = {
  template: "amw/casting/panel",

  view: async (sheet) => ({
    ...(await castingView(sheet.movie, chooserIn(sheet))),
    rating: ratingView(sheet.movie),
  }),

  actions: {
    ...WRITERS_CONTROLS.actions,
    ...RATING_ACTIONS,
    ...SEQUEL_CONTROLS.actions,
    goToStep(_, target) {
      const step = this.element.querySelector(`[data-casting-step="${dataOf(target, "to")}"]`);
      step?.setAttribute("open", "");
      step?.querySelector("summary")?.focus({ preventScroll: true });
      step?.scrollIntoView({ block: "start" });
    },
    chooseScript: ignoreDoubleClick(function (this: MovieWindow, _, target) {
      return replaceScript(this.movie, dataOf(target, "script"));
    }),
    chooseLead: ignoreDoubleClick(function (this: MovieWindow, _, target) {
      return onStar(target, (star) => chooseLead(this.movie, star));
    }),
    async chooseStarsFace(_, target) {
      const { chooseFace } = await import("../faces/picker.ts");
      await onStar(target, chooseFace);
    },
    chooseFor(_, target) {
      pickedStars.set(this, dataOf(target, "actor"));
      return this.showTab(this.chosenTab);
    },
    chooseMove: chooseCard("move"),
    chooseKit: chooseCard("kit"),
    chooseVillain: ignoreDoubleClick(async function (this: MovieWindow, _, card) {
      // Once the movie is shooting, a Villain is only ever replaced.
      const value = this.movie.system.phase === "casting" ? valueOfCard(card) : dataOf(card, "value");
      const inWorld = actorAt(value);
      await replaceVillain(this.movie, card.matches(".is-chosen"), () =>
        inWorld?.isType("villain") ? setVillain(this.movie, inWorld) : chooseVillain(this.movie, value),
      );
    }),
    rollBond: ignoreDoubleClick(function (this: MovieWindow, _, target) {
      return onStar(target, (star) => rollBond(this.movie, star));
    }),
    seat: ignoreDoubleClick(function (this: MovieWindow, _, target) {
      return onStar(target, (star) => seatStar(this.movie, star));
    }),
    addStar: ignoreDoubleClick(async function (this: MovieWindow) {
      await (await addStar(this.movie))?.sheet?.render(true);
    }),
    unseat: ignoreDoubleClick(function (this: MovieWindow, _, target) {
      return onStar(target, (star) => takeStarOut(this.movie, star));
    }),
    giveRole: ignoreDoubleClick(function (this: MovieWindow, _, target) {
      return onStar(target, (star) => giveRole(this.movie, star));
    }),
    quickStart: ignoreDoubleClick(async function (this: MovieWindow) {
      // A window that is closed while the stars are made no longer has its element.
      const { element } = this;
      try {
        await quickStart(this.movie);
      } finally {
        await this.showTab(this.chosenTab);
      }
      for (const step of element.querySelectorAll("[data-casting-step]:not([data-held-open])"))
        step.removeAttribute("open");
    }),
    callAction: ignoreDoubleClick(async function (this: MovieWindow) {
      if (!(await callAction(this.movie))) return;
      await this.showTab("");
      // With the strip hidden, this window is the only desk.
      if (game.settings.get(SYSTEM_ID, "showStrip")) await this.close();
    }),
  },

  edits: {
    ...WRITERS_CONTROLS.edits,
    ...SEQUEL_CONTROLS.edits,
    seat(control) {
      return onStar(control, (star) =>
        choose(this.movie, star, { [dataOf(control, "field")]: control.value }),
      );
    },
    seatOther({ value }) {
      const star = actorAt(value);
      return star?.isType("star") && seatStar(this.movie, star);
    },
    highlight(control) {
      return onStar(control, (star) => chooseHighlight(this.movie, star, control.value));
    },
  },
};
