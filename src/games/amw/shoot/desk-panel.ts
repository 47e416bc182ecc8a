import { canDie, isDeathUpToPlayer } from "../../../engine/effects/changes.ts";
import { hasLeadRules } from "../../../engine/effects/ongoing.ts";
import { ACTS } from "../../../engine/screenplay/outline.ts";
import { castOf, type ActorSnapshot, type WorldSnapshot } from "../../../engine/snapshots.ts";
import { localize } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import type { CutBarView } from "../../../ui/screenplay/cut-bar.ts";
import { deskView, type DeskView, type MemberView } from "../../../ui/views/desk.ts";
import { fullName } from "../../../ui/views/names.ts";
import { pendingView, type PendingView } from "../../../ui/views/pending.ts";
import { stepperView, trackViews, type StepperView, type TrackView } from "../../../ui/views/vitals.ts";
import { choices, type Choice } from "../../../ui/windows/controls.ts";
import { leadOf } from "../casting/choice-commands.ts";
import { crewJobOf } from "../death/crew-rules.ts";
import type { Movie } from "../documents.ts";
import { scriptOf, villainOf } from "../movie/links-model.ts";
import type { Panel } from "../movie/panel.ts";
import { OWED_ACTIONS, OWED_EDITS, owedView, type OwedView } from "../owed/view.ts";
import { MOVIE_CUT_BAR_ACTIONS, movieCutBar } from "../screenplay/cut-bar.ts";
import { personRoles, SET_ACTIONS, SET_EDITS } from "../set/controls.ts";
import { presentIn } from "../set/model.ts";
import { USUAL_HORDE } from "../set/rules.ts";
import { setView, type SetView } from "../set/view.ts";
import { diceFor, type DiceView } from "../writers-room/die-view.ts";
import { directorMoveViews, type DirectorMoveView } from "./director-moves-view.ts";
import { villainMovesView, type VillainMovesView } from "./villain-moves-view.ts";

/** The triggers that no card sees. A death, a one liner and the Camaraderie move count themselves. */
const TRIGGERS = { rescue: 1, setback: 1, betrayal: -1 };

interface DeskStarView extends MemberView {
  readonly ticks: StepperView;
  readonly isDead: boolean;
  readonly canDie: boolean;
  readonly badges: readonly string[];
}

interface DeskVillainView {
  readonly uuid: string;
  readonly name: string;
  readonly isOnSet: boolean;
  readonly tracks: readonly TrackView[];
  readonly pending: PendingView;
  readonly impulse: string;
  readonly scheme: string;
  readonly canFinish: boolean;
  readonly isFinished: boolean;
}

/** The Director's moves, aimed at one star. */
interface DirectingView {
  readonly uuid: string;
  readonly stars: readonly Choice[];
  readonly moves: readonly DirectorMoveView[];
  readonly villain: VillainMovesView | undefined;
}

interface DirectorsDeskView extends DeskView<DeskStarView> {
  readonly cutBar: CutBarView;
  readonly dice: DiceView;
  readonly triggers: readonly { readonly why: string; readonly by: number; readonly label: string }[];
  readonly acts: readonly Choice[];
  /** The Lead has been deleted, or has left the cast. */
  readonly lacksLead: boolean;
  readonly directing: DirectingView | undefined;
  readonly set: SetView;
  readonly personRoles: readonly Choice[];
  readonly hordeSize: number;
  /** The names of the Script's mooks. */
  readonly hordes: readonly string[];
  readonly foe: DeskVillainView | undefined;
  readonly owed: Record<"open" | "paid", readonly OwedView[]>;
}

function starView(star: ActorSnapshot, world: WorldSnapshot): Omit<DeskStarView, keyof MemberView> {
  const { dead, deathOpen } = star.state;
  return {
    ticks: stepperView(star, "ticks"),
    isDead: dead,
    canDie: canDie(star, world) && !isDeathUpToPlayer(star, world),
    badges: [
      ...(hasLeadRules(star, world) ? [localize("AMW.Status.lead")] : []),
      ...(dead ? [crewJobOf(star)?.name ?? localize("AMW.Fate.died")] : []),
      ...(deathOpen && canDie(star, world) ? [localize("AMW.Star.atDeathsDoor")] : []),
    ],
  };
}

function villainView(movie: Movie, world: WorldSnapshot): DeskVillainView | undefined {
  const villain = villainOf(movie);
  if (!villain) return undefined;
  const { snapshot, uuid } = villain;
  const present = presentIn(movie, world.find);
  return {
    uuid,
    name: snapshot.name,
    isOnSet: present.some(({ actor }) => actor.uuid === uuid),
    tracks: trackViews(snapshot),
    pending: pendingView(snapshot, world),
    impulse: villain.system.content.impulse,
    scheme: villain.system.scheme,
    canFinish: snapshot.state.deathOpen && !snapshot.state.dead,
    isFinished: snapshot.state.dead,
  };
}

async function directingView(
  movie: Movie,
  spotlight: string,
  world: WorldSnapshot,
): Promise<DirectingView | undefined> {
  const living = castOf(movie.uuid, world).filter(({ state }) => !state.dead);
  const star = living.find(({ uuid }) => uuid === spotlight) ?? living[0];
  if (!star) return undefined;
  return {
    uuid: star.uuid,
    stars: choices(
      living.map((each) => ({ value: each.uuid, label: fullName(each) })),
      star.uuid,
    ),
    moves: await directorMoveViews(star, world),
    villain: villainMovesView(movie),
  };
}

/** All that a Director needs while a movie runs. */
export const desk: Panel<DirectorsDeskView> = {
  template: "amw/shoot/desk",

  async view({ movie, spotlight }) {
    const world = currentWorld();
    const mooks = (await scriptOf(movie))?.mooks ?? [];
    return {
      ...deskView(world, movie.uuid, (star) => starView(star, world)),
      cutBar: await movieCutBar(movie, world),
      dice: await diceFor(movie),
      triggers: Object.entries(TRIGGERS).map(([why, by]) => ({
        why,
        by,
        label: localize(`AMW.Desk.trigger.${why}`),
      })),
      acts: choices(
        ACTS.map((act) => ({ value: String(act), label: localize(`AMW.Act.${act}`) })),
        String(movie.system.act),
      ),
      lacksLead: !movie.system.stars.some(({ id }) => id === leadOf(movie)),
      directing: await directingView(movie, spotlight, world),
      set: setView(movie, world),
      personRoles: personRoles(),
      hordeSize: USUAL_HORDE,
      hordes: mooks.length > 0 ? mooks.map(({ name }) => name) : [localize("AMW.Set.mooks")],
      foe: villainView(movie, world),
      owed: owedView(movie, world),
    };
  },

  actions: { ...MOVIE_CUT_BAR_ACTIONS, ...SET_ACTIONS, ...OWED_ACTIONS },

  edits: {
    ...SET_EDITS,
    ...OWED_EDITS,
    spotlight({ value }) {
      this.spotlight = value;
    },
  },
};
