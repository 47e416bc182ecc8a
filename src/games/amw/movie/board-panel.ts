import { hasLeadRules } from "../../../engine/effects/ongoing.ts";
import { localize } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import { historyView } from "../../../ui/views/history.ts";
import { waitingView } from "../../../ui/views/waiting.ts";
import { roleIn } from "../casting/action-commands.ts";
import { ballotView } from "../wrap/ballot-view.ts";
import { currentMovie } from "./current-model.ts";
import type { Panel } from "./panel.ts";

/** What the whole table sees: the cast, what waits, and why the Camaraderie moved. */
export const board: Panel = {
  template: "amw/movie/board",

  view({ movie }) {
    const world = currentWorld();
    const isLive = movie === currentMovie() && !movie.system.wrapped;
    const { stars } = movie.system;
    const history = historyView(movie.snapshot);
    return {
      ballot: isLive && ballotView(),
      waiting: isLive ? waitingView(world, movie.uuid) : [],
      history: isLive
        ? history
        : { ...history, moments: history.moments.map((moment) => ({ ...moment, canUndo: false })) },
      cast: stars.map((star, index) => {
        const role = roleIn(movie, star);
        const left = stars[(index + 1) % stars.length] ?? star;
        const relationship = role?.system.relationship;
        const isLead = isLive ? hasLeadRules(star.snapshot, world) : role?.system.lead;
        const isDead = isLive ? star.snapshot.state.dead : role?.system.fate === "died";
        return {
          uuid: star.uuid,
          name: star.name,
          img: star.img,
          playing: role && localize("AMW.Star.playing", { name: role.name }),
          bond:
            relationship &&
            localize("AMW.Movie.bond", { name: roleIn(movie, left)?.name ?? left.name, relationship }),
          badges: [
            ...(isLead ? [localize("AMW.Status.lead")] : []),
            ...(isDead ? [localize("AMW.Fate.died")] : []),
          ],
        };
      }),
    };
  },
};
