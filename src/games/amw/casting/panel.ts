import { difference, partition, sum } from "es-toolkit";
import type { Script } from "../../../engine/schema/content.ts";
import { throwDice } from "../../../foundry/commands/post.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { listingsOf, type Listing } from "../../../foundry/library.ts";
import { localize, toast } from "../../../foundry/text.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { latecomersView } from "../../../ui/views/desk.ts";
import { choices, dataOf, ignoreDoubleClick, withActor, type Choice } from "../../../ui/windows/controls.ts";
import type { Movie, Star } from "../documents.ts";
import { addStar, seatStar, takeStarOut } from "../movie/commands.ts";
import { movieOfVillain } from "../movie/current-model.ts";
import type { MovieWindow, Panel } from "../movie/panel.ts";
import {
  bondView,
  WRITERS_CONTROLS,
  writersView,
  type BondView,
  type WritersView,
} from "../writers-room/casting-view.ts";
import { callAction, chooseLead, giveRole } from "./action-commands.ts";
import { choose, chooseHighlight, chooseScript, scriptOptionsOf, seatOf } from "./choice-commands.ts";
import { relationshipDice, relationshipFor, type ScriptOptions } from "./rules.ts";
import { missingOption, seatView, withBlank, type SeatView } from "./seat-view.ts";
import { chooseVillain, draftedVillain, setVillain, villainDraftOf } from "./villain-commands.ts";

interface CastingView extends WritersView {
  readonly isCasting: boolean;
  /** What to do first, or what is wrong. */
  readonly cue: string;
  readonly scripts: readonly (Listing & { readonly chosen: boolean })[];
  readonly seats: readonly (SeatView & BondView)[];
  readonly villains: readonly Choice[];
  readonly latecomers: ReturnType<typeof latecomersView>;
  /** Players' stars who are not in the cast, each with a button. */
  readonly benched: readonly { readonly uuid: string; readonly label: string }[];
  readonly otherStars: readonly Choice[];
}

function cueFor({ system }: Movie, { uuid, script }: ScriptOptions): string {
  if (system.phase === "casting" && system.starsWithRoles.length > 0)
    return game.user.isGM ? localize("AMW.Step.cutOff", { name: localize("AMW.Casting.action") }) : "";
  if (script) return "";
  if (uuid) return localize("AMW.Casting.scriptMissing", { name: system.script.name });
  return localize(game.user.isGM ? "AMW.Casting.pickScript" : "AMW.Casting.awaitScript");
}

export function villainChoices(movie: Movie, script: Script | undefined): Choice[] {
  const [draft, drafted] = [villainDraftOf(movie), draftedVillain(movie, script)];
  const inWorld = actorsOfType("villain").filter((villain) => (movieOfVillain(villain) ?? movie) === movie);
  const isLost = movie.system.phase === "casting" && draft && !drafted;
  const options = [
    ...(script?.villains ?? []).map(({ slug, name }) => ({ value: slug, label: name })),
    ...inWorld.map(({ uuid, name }) => ({
      value: uuid,
      label: localize("AMW.Casting.worldVillain", { name }),
    })),
    ...(isLost ? [missingOption(draft)] : []),
  ];
  const current =
    movie.system.phase === "casting" && draft ? (drafted?.slug ?? draft) : movie.system.villain.uuid;
  return withBlank(options, current, options.length > 0 ? "none" : "needsScript");
}

const onStar = (element: Element, act: (star: Star) => unknown): unknown =>
  withActor(element, (actor) => actor.isType("star") && act(actor));

async function withScript(movie: Movie, act: (script: Script) => unknown): Promise<unknown> {
  const { script } = await scriptOptionsOf(movie);
  return script ? act(script) : toast("warn", "AMW.Casting.scriptFirst");
}

async function rollBond(movie: Movie, star: Star, script: Script): Promise<void> {
  if (script.relationships.length === 0) return toast("warn", "AMW.Casting.noBonds");
  const { dice } = await throwDice(relationshipDice(script));
  await choose(movie, star, { relationship: relationshipFor(script, sum(dice)) });
}

export const casting: Panel<CastingView> = {
  template: "amw/casting/panel",

  async view({ movie }) {
    const options = await scriptOptionsOf(movie);
    const { stars, phase } = movie.system;
    const outside = game.user.isGM ? difference(actorsOfType("star"), stars) : [];
    const [benched, others] = partition(outside, ({ hasPlayerOwner }) => hasPlayerOwner);
    return {
      ...(await writersView(movie, options.script)),
      isCasting: phase === "casting",
      cue: cueFor(movie, options),
      scripts: listingsOf("script").map((each) => ({ ...each, chosen: each.uuid === options.uuid })),
      seats: stars.map((star) => ({
        ...seatView(movie, star, options),
        ...bondView(seatOf(movie, star), options.script),
      })),
      villains: game.user.isGM ? villainChoices(movie, options.script) : [],
      latecomers: latecomersView(),
      benched: benched.map(({ uuid, name }) => ({ uuid, label: localize("AMW.Casting.add", { name }) })),
      otherStars: choices(
        others.map(({ uuid, name }) => ({ value: uuid, label: name })),
        "",
      ),
    };
  },

  actions: {
    ...WRITERS_CONTROLS.actions,
    chooseScript(_, target) {
      return chooseScript(this.movie, dataOf(target, "script"));
    },
    chooseLead: ignoreDoubleClick(function (this: MovieWindow, _, target) {
      return onStar(target, (star) => chooseLead(this.movie, star));
    }),
    rollBond: ignoreDoubleClick(function (this: MovieWindow, _, target) {
      return onStar(target, (star) => withScript(this.movie, (script) => rollBond(this.movie, star, script)));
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
    callAction: ignoreDoubleClick(async function (this: MovieWindow) {
      if (await callAction(this.movie)) await this.showTab("");
    }),
  },

  edits: {
    ...WRITERS_CONTROLS.edits,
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
    villain({ value }) {
      const inWorld = actorAt(value);
      return inWorld?.isType("villain") ? setVillain(this.movie, inWorld) : chooseVillain(this.movie, value);
    },
  },
};
