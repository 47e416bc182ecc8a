import { ACTS } from "../../../engine/screenplay/outline.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { localize } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import type { CutBarView } from "../../../ui/screenplay/cut-bar.ts";
import { latecomersView, type DeskView } from "../../../ui/views/desk.ts";
import { pendingView, type PendingView } from "../../../ui/views/pending.ts";
import { trackViews, type TrackView } from "../../../ui/views/vitals.ts";
import { waitingView } from "../../../ui/views/waiting.ts";
import { choices, type Action, type Choice, type Edit } from "../../../ui/windows/controls.ts";
import { leadOf } from "../casting/choice-commands.ts";
import type { Movie } from "../documents.ts";
import { scriptOf, villainOf } from "../movie/links-model.ts";
import type { Panel } from "../movie/panel.ts";
import { OWED_ACTIONS, OWED_EDITS, owedView, type OwedView } from "../owed/view.ts";
import { MOVIE_CUT_BAR_ACTIONS, movieCutBar } from "../screenplay/cut-bar.ts";
import { personRoles, SET_ACTIONS, SET_EDITS, type OnMovie } from "../set/controls.ts";
import { presentIn } from "../set/model.ts";
import { USUAL_HORDE } from "../set/rules.ts";
import { setView, type SetView } from "../set/view.ts";
import { isMapInView } from "../stage/start.ts";
import { diceFor, type DiceView } from "../writers-room/die-view.ts";
import { castRows, type CastRowView } from "./cast-view.ts";
import { promptsFor, type PromptsView } from "./director-moves-view.ts";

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

interface DirectorsDeskView extends DeskView<CastRowView> {
  /** The name that its folds share, if only one may be open. */
  readonly folds: string;
  readonly cutBar: CutBarView;
  readonly dice: DiceView;
  readonly acts: readonly Choice[];
  /** The Lead has been deleted, or has left the cast. */
  readonly lacksLead: boolean;
  readonly prompts: PromptsView;
  readonly set: SetView;
  readonly hasMap: boolean;
  readonly personRoles: readonly Choice[];
  readonly hordeSize: number;
  /** The names of the Script's mooks. */
  readonly hordes: readonly string[];
  readonly foe: DeskVillainView | undefined;
  readonly owed: Record<"open" | "paid", readonly OwedView[]>;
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

export async function deskView(movie: Movie): Promise<DirectorsDeskView> {
  const world = currentWorld();
  const mooks = (await scriptOf(movie))?.mooks ?? [];
  return {
    production: movie.uuid,
    folds: "",
    members: await castRows(movie, world),
    latecomers: latecomersView(),
    waiting: waitingView(world, movie.uuid),
    cutBar: await movieCutBar(movie, world),
    dice: await diceFor(movie),
    acts: choices(
      ACTS.map((act) => ({ value: String(act), label: localize(`AMW.Act.${act}`) })),
      String(movie.system.act),
    ),
    lacksLead: !movie.system.stars.some(({ id }) => id === leadOf(movie)),
    prompts: await promptsFor(movie),
    set: setView(movie, world),
    hasMap: isMapInView(),
    personRoles: personRoles(),
    hordeSize: USUAL_HORDE,
    hordes: mooks.length > 0 ? mooks.map(({ name }) => name) : [localize("AMW.Set.mooks")],
    foe: villainView(movie, world),
    owed: owedView(movie, world),
  };
}

export const DESK_ACTIONS: Record<string, Action<OnMovie>> = {
  ...MOVIE_CUT_BAR_ACTIONS,
  ...SET_ACTIONS,
  ...OWED_ACTIONS,
};
export const DESK_EDITS: Record<string, Edit<OnMovie>> = { ...SET_EDITS, ...OWED_EDITS };

/** All that a Director needs while a movie runs. */
export const desk: Panel<DirectorsDeskView> = {
  template: "amw/shoot/desk",
  view: ({ movie }) => deskView(movie),
  actions: DESK_ACTIONS,
  edits: DESK_EDITS,
};
