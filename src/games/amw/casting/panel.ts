import { sum } from "es-toolkit";
import { AMW_STATS } from "../../../engine/schema/constants.ts";
import { throwDice } from "../../../foundry/commands/post.ts";
import { actorAt, idOf, update } from "../../../foundry/document-calls.ts";
import { listingsOf } from "../../../foundry/library.ts";
import { listed, localize, toast } from "../../../foundry/text.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { latecomersView } from "../../../ui/views/desk.ts";
import { statName } from "../../../ui/views/effects.ts";
import { gearView } from "../../../ui/views/gear.ts";
import { choices, dataOf, ignoreDoubleClick, withActor, type Choice } from "../../../ui/windows/controls.ts";
import { addStar, seat } from "../movie/commands.ts";
import type { Board, Panel } from "../movie/panel.ts";
import { cast, chooseLead, roleIn } from "./action-commands.ts";
import * as callSheet from "./choice-commands.ts";
import { barToTaking, placesLeft, relationshipFor, suggestTitle } from "./rules.ts";

type Movie = callSheet.Movie;
type Star = callSheet.Star;

/** The blank choice says what the list is for, or why it is empty. */
const orNone = (options: Omit<Choice, "selected">[], current: string, blank: string): Choice[] =>
  choices([{ value: "", label: localize(`AMW.Casting.${blank}`) }, ...options], current);

function seatView(movie: Movie, star: Star, { script, kits }: callSheet.Offerings): object {
  const { cast: seats, stars, phase } = movie.system;
  const { character = "", move = "", kit = "", relationship = "" } = seats[idOf(star)] ?? {};
  const taker = callSheet.takerOf(movie, star);
  const left = stars[(stars.indexOf(star) + 1) % stars.length] ?? star;
  const chosen = script?.moves.find(({ slug }) => slug === move);
  const bar = chosen && barToTaking(chosen, taker, seats);
  const blank = (words: string): string => (star.isOwner ? words : "unchosen");
  const bonds = script?.relationships ?? [];
  const ownBond = bonds.includes(relationship) ? "" : relationship;
  const moves = (script?.moves ?? []).map((each) => ({
    value: each.slug,
    label: localize("AMW.Casting.places", { name: each.name, count: Math.max(0, placesLeft(each, seats)) }),
    disabled: !game.user.isGM && each !== chosen && barToTaking(each, taker, seats) !== null,
  }));
  const kitLabel = ({ name, borrowed, gear }: (typeof kits)[number]): string =>
    localize(borrowed ? "AMW.Casting.borrowedKit" : "AMW.Casting.kit", {
      name,
      borrowed,
      gear: listed(gear.map((piece) => piece.name)),
    });
  return {
    uuid: star.uuid,
    id: star.id,
    name: star.name,
    img: star.img,
    playbook: star.system.playbook.name || localize("AMW.Casting.noPlaybook"),
    locked: !star.isOwner,
    isLead: taker.isLead,
    isSuggested: callSheet.suggestedLead(movie) === star.id,
    character,
    ownBond,
    bondLabel: localize("AMW.Casting.bond", { name: left.name }),
    moves: orNone(moves, move, blank(script ? "none" : "needsScript")),
    moveText: chosen?.text,
    warning: bar && localize(`AMW.Refusal.${bar}`, { name: chosen.name }),
    kits:
      kits.length > 0 &&
      orNone(
        // The chosen kit is spelt out below the list, where there is room.
        kits.map((each) => ({ value: each.id, label: each.id === kit ? each.name : kitLabel(each) })),
        kit,
        blank("none"),
      ),
    gear: kits.find(({ id }) => id === kit)?.gear.map(gearView),
    relationships: orNone(
      bonds.map((value) => ({ value, label: value })),
      ownBond ? "" : relationship,
      ownBond ? "ownBond" : blank(script ? "pickBond" : "needsScript"),
    ),
    highlights: orNone(
      AMW_STATS.filter((stat) => stat !== star.system.primaryStat).map((value) => ({
        value,
        label: statName(value),
      })),
      callSheet.highlightOf(movie, star),
      "none",
    ),
    recast:
      phase === "shooting" && localize(roleIn(movie, star) ? "AMW.Casting.recast" : "AMW.Casting.castLate"),
  };
}

const onStar = (element: Element, act: (star: Star) => unknown): unknown =>
  withActor(element, (actor) => actor.isType("star") && act(actor));

async function withScript(
  movie: Movie,
  act: (script: NonNullable<callSheet.Offerings["script"]>) => unknown,
): Promise<unknown> {
  const { script } = await callSheet.offeringsOf(movie);
  return script ? act(script) : toast("warn", "AMW.Casting.scriptFirst");
}

export const casting: Panel = {
  template: "amw/casting/panel",

  async view({ movie }) {
    const offerings = await callSheet.offeringsOf(movie);
    const { script, villain, stars, phase } = movie.system;
    const worldVillains = game.user.isGM
      ? actorsOfType("villain").filter(({ system, uuid }) => !system.movie || uuid === villain.uuid)
      : [];
    const villains = [
      ...(offerings.script?.villains ?? []).map(({ slug, name }) => ({ value: slug, label: name })),
      ...worldVillains.map(({ uuid, name }) => ({
        value: uuid,
        label: localize("AMW.Casting.worldVillain", { name }),
      })),
    ];
    const benched = game.user.isGM ? actorsOfType("star").filter((star) => !stars.includes(star)) : [];
    return {
      isCasting: phase === "casting",
      scripts: listingsOf("script").map((each) => ({ ...each, chosen: each.uuid === script.uuid })),
      cue:
        !offerings.script && localize(game.user.isGM ? "AMW.Casting.pickScript" : "AMW.Casting.awaitScript"),
      seats: stars.map((star) => seatView(movie, star, offerings)),
      villains:
        game.user.isGM &&
        orNone(
          villains,
          callSheet.draftedVillain(movie, offerings.script)?.slug ?? villain.uuid,
          villains.length > 0 ? "none" : "needsScript",
        ),
      latecomers: latecomersView(),
      benched: benched
        .filter(({ hasPlayerOwner }) => hasPlayerOwner)
        .map(({ uuid, name }) => ({ uuid, label: localize("AMW.Casting.add", { name }) })),
      otherStars: benched
        .filter(({ hasPlayerOwner }) => !hasPlayerOwner)
        .map(({ uuid, name }) => ({ value: uuid, label: name })),
    };
  },

  actions: {
    chooseScript(_, target) {
      return callSheet.chooseScript(this.movie, dataOf(target, "script"));
    },
    chooseLead(_, target) {
      return onStar(target, (star) => chooseLead(this.movie, star));
    },
    rollBond: ignoreDoubleClick(function (this: Board, _, target) {
      const roll = (star: Star): unknown =>
        withScript(this.movie, async (script) => {
          const { dice } = await throwDice("2d6");
          return callSheet.choose(this.movie, star, { relationship: relationshipFor(script, sum(dice)) });
        });
      return onStar(target, roll);
    }),
    suggestTitle() {
      return withScript(this.movie, (script) =>
        update(this.movie, { name: suggestTitle(script, Math.random) }),
      );
    },
    seat(_, target) {
      return onStar(target, (star) => seat(this.movie, [star]));
    },
    addStar: ignoreDoubleClick(async function (this: Board) {
      await (await addStar(this.movie))?.sheet?.render(true);
    }),
    unseat: ignoreDoubleClick(function (this: Board, _, target) {
      return onStar(target, (star) => callSheet.unseat(this.movie, star));
    }),
    castOne: ignoreDoubleClick(function (this: Board, _, target) {
      return onStar(target, (star) => cast(this.movie, [star]));
    }),
    castAll: ignoreDoubleClick(async function (this: Board) {
      await cast(this.movie);
      await this.showTab("");
    }),
  },

  edits: {
    seat(control) {
      return onStar(control, (star) =>
        callSheet.choose(this.movie, star, { [dataOf(control, "field")]: control.value }),
      );
    },
    seatOther({ value }) {
      const star = actorAt(value);
      return star && seat(this.movie, [star]);
    },
    highlight(control) {
      return onStar(control, (star) => callSheet.draftHighlight(this.movie, star, control.value));
    },
    async villain({ value }) {
      const existing = actorAt(value);
      if (existing) return callSheet.setVillain(this.movie, existing);
      await callSheet.chooseVillain(this.movie, value);
      // Once the movie is shooting there is no Action! left to make the villain.
      return this.movie.system.phase === "shooting" && cast(this.movie, []);
    },
  },
};
