import { canDie, isDeathUpToPlayer } from "../../../engine/effects/changes.ts";
import { hasLeadRules } from "../../../engine/effects/ongoing.ts";
import { castOf } from "../../../engine/snapshots.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { localize } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import { deskView, trackViews } from "../../../ui/views/desk.ts";
import { pendingView, stepperView } from "../../../ui/views/vitals.ts";
import { choices } from "../../../ui/windows/controls.ts";
import { crewJobOf } from "../death/crew-rules.ts";
import type { Panel } from "../movie/panel.ts";
import { MOVIE_CUT_BAR_ACTIONS, movieCutBar } from "../screenplay/cut-bar.ts";
import { directorMoveViews } from "./director-moves-view.ts";

/** The triggers that no card sees. A death, a one liner and the Camaraderie move count themselves. */
const TRIGGERS = { rescue: 1, setback: 1, betrayal: -1 };

const ACTS = ["1", "2", "3"];

export const desk: Panel = {
  template: "amw/shoot/desk",

  async view({ movie, spotlight }) {
    const world = currentWorld();
    const cast = castOf(movie.uuid, world);
    const lit = cast.find(({ uuid }) => uuid === spotlight) ?? cast[0];
    const villain = actorAt(movie.system.villain.uuid);
    return {
      ...deskView(world, movie.uuid, (star) => ({
        ticks: stepperView(star, "ticks"),
        canDie: canDie(star, world) && !isDeathUpToPlayer(star, world),
        badges: [
          ...(hasLeadRules(star, world) ? [localize("AMW.Status.lead")] : []),
          ...(star.state.dead ? [crewJobOf(star)?.name ?? localize("AMW.Fate.died")] : []),
          ...(star.state.deathOpen && canDie(star, world) ? [localize("AMW.Star.atDeathsDoor")] : []),
        ],
      })),
      cutBar: await movieCutBar(movie, world),
      triggers: Object.entries(TRIGGERS).map(([why, by]) => ({
        why,
        by,
        label: localize(`AMW.Desk.trigger.${why}`),
      })),
      acts: choices(
        ACTS.map((value) => ({ value, label: localize(`AMW.Act.${value}`) })),
        String(movie.system.act),
      ),
      spotlight: lit && {
        uuid: lit.uuid,
        stars: choices(
          cast.map(({ uuid, name }) => ({ value: uuid, label: name })),
          lit.uuid,
        ),
        moves: await directorMoveViews(lit, world),
      },
      foe: villain?.isType("villain") && {
        uuid: villain.uuid,
        name: villain.name,
        tracks: trackViews(villain.snapshot),
        pending: pendingView(villain.snapshot, world),
        impulse: villain.system.content.impulse,
        moves: villain.system.content.moves,
        canFinish: villain.snapshot.state.deathOpen && !villain.snapshot.state.dead,
      },
    };
  },

  actions: MOVIE_CUT_BAR_ACTIONS,

  edits: {
    spotlight({ value }) {
      this.spotlight = value;
    },
  },
};
