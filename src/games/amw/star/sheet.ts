import { hasLeadRules } from "../../../engine/effects/ongoing.ts";
import { XP_PER_IMPROVEMENT } from "../../../engine/ledger/counters.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { idOf } from "../../../foundry/document-calls.ts";
import { runLongStep } from "../../../foundry/long-step.ts";
import { localize, rating } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import type { FaceView } from "../../../ui/sheets/actor-sheet.ts";
import { PlayerSheetBody } from "../../../ui/sheets/player-sheet.ts";
import { loadWorkshop } from "../../../ui/sheets/workshop-buttons.ts";
import { historyView, type HistoryView } from "../../../ui/views/history.ts";
import { playView } from "../../../ui/views/play.ts";
import { stepperView, trackView, type StepperView, type TrackView } from "../../../ui/views/vitals.ts";
import type { TabsView } from "../../../ui/windows/base-window.ts";
import { dataOf, ignoreDoubleClick, type Action, type Edit } from "../../../ui/windows/controls.ts";
import { partial } from "../../../ui/windows/templates.ts";
import { AMW_ACTIONS } from "../actions.ts";
import { openMovie } from "../open.ts";
import { spendImprovement } from "../career/commands.ts";
import { careerView, type CareerView } from "../career/view.ts";
import type { Star } from "../documents.ts";
import { FACE_ACTIONS } from "../faces/actions.ts";
import { endingRoles } from "../role/commands.ts";
import { ballotView } from "../wrap/ballot-view.ts";
import { DIE_ACTIONS } from "../writers-room/die-view.ts";
import { callSheetView, type CallSheetView } from "./call-sheet-view.ts";
import { playbooksFor } from "./commands.ts";
import { StarMaker, type MakerView } from "./maker.ts";

interface HeadView extends FaceView {
  readonly playbook: string;
  readonly role: { readonly id: string; readonly label: string } | undefined;
  readonly badges: readonly string[];
  readonly movie: { readonly name: string; readonly camaraderie: string } | undefined;
}

type TabView = { readonly maker: MakerView } | { readonly career: CareerView } | HistoryView | CallSheetView;

/** Only the head, for a user who may not read the sheet. */
type StarView =
  | HeadView
  | (HeadView &
      TabView & {
        readonly tabs: TabsView["tabs"];
        /** The name of the partial that draws the open tab. */
        readonly panel: string;
        readonly showsVitals: boolean;
        readonly xp: TrackView;
        readonly steppers: readonly StepperView[];
      });

export class StarSheetBody extends PlayerSheetBody {
  private maker: StarMaker | undefined;

  override get actions(): Record<string, Action<never>> {
    return {
      ...super.actions,
      ...AMW_ACTIONS,
      ...FACE_ACTIONS,
      ...DIE_ACTIONS,
      improve: ignoreDoubleClick(function (this: StarSheetBody, _, target) {
        return spendImprovement(this.star, dataOf(target, "improvement"));
      }),
      async remake(this: StarSheetBody): Promise<void> {
        await this.openMaker();
        await this.showTab("maker");
      },
      async pickPlaybook(this: StarSheetBody, _: MouseEvent, target: HTMLElement): Promise<void> {
        this.maker?.chooseAt(Number(dataOf(target, "index")));
        // A tab that the user has chosen stays open, even if Quick start makes this star meanwhile.
        await this.showTab("maker");
      },
      sign: ignoreDoubleClick(async function (this: StarSheetBody) {
        if (await this.maker?.sign()) await this.closeMaker();
      }),
      endRole: ignoreDoubleClick(function (this: StarSheetBody) {
        return runLongStep(endingRoles(() => (this.star.system.role ? [this.star] : [])));
      }),
      openMovie(this: StarSheetBody): unknown {
        return this.star.system.movie?.sheet?.render(true) ?? openMovie();
      },
      cancelMaking(this: StarSheetBody): Promise<void> {
        return this.closeMaker();
      },
      addGear: ignoreDoubleClick(async function (this: StarSheetBody) {
        await (await loadWorkshop()).writeNew("gear", { owner: this.star });
      }),
    };
  }

  private get star(): Star {
    return this.document as Star;
  }

  override get edits(): Record<string, Edit<never>> {
    return {
      ...super.edits,
      makerArray: (control) => this.maker && (this.maker.array = Number(control.value)),
      makerMove: (control) => this.maker?.toggle(control.value, control.checked),
      makerName: (control) => this.maker && (this.maker.name = control.value),
    };
  }

  private async openMaker(): Promise<StarMaker> {
    if (this.maker && !this.maker.isEmpty) return this.maker;
    const playbooks = await playbooksFor(this.star);
    // Another redraw may have opened one while the playbooks were loading.
    if (!this.maker || this.maker.isEmpty) this.maker = new StarMaker(this.star, playbooks);
    return this.maker;
  }

  async closeMaker(): Promise<void> {
    this.maker = undefined;
    await this.showTab("");
  }

  protected override async receiveItem(item: Item.Implementation): Promise<unknown> {
    if (!item.isType("playbook") || !this.isEditable) return super.receiveItem(item);
    (await this.openMaker()).choose(item.system.content);
    return this.showTab("maker");
  }

  async view(): Promise<StarView> {
    const { star } = this;
    const { snapshot, system } = star;
    const world = currentWorld();
    const { role, movie } = system;
    const head: HeadView = {
      ...this.face,
      playbook: system.playbook.name,
      role: role && { id: idOf(role), label: localize("AMW.Star.playing", { name: role.name }) },
      badges: [
        ...(hasLeadRules(snapshot, world) ? [localize("AMW.Status.lead")] : []),
        ...(snapshot.state.dead ? [localize("AMW.Fate.died")] : []),
      ],
      movie: movie && { name: movie.name, camaraderie: rating(movie.system.camaraderie.value) },
    };
    if (this.isHiddenFromUser) return head;

    const { isBlank } = system;
    // Left by another tab, or overtaken by a Director who made this star for its player.
    if (!isBlank && this.chosenTab !== "maker") this.maker = undefined;
    const ids = ["play", "career", "history"];
    const { tab, tabs } = this.tabsOf(this.isEditable && (isBlank || this.maker) ? ["maker", ...ids] : ids);
    const panel =
      { maker: "amw/star/maker", play: "amw/star/play", career: "amw/career/panel" }[tab] ?? "parts/history";
    return {
      ...head,
      ...playView(star, world, ballotView(movie) ? ["movie-end"] : []),
      ...(await this.tabView(tab, world)),
      tabs,
      panel: partial(panel),
      showsVitals: tab !== "maker",
      xp: trackView(snapshot, "xp", XP_PER_IMPROVEMENT),
      steppers: [stepperView(snapshot, "ticks"), stepperView(snapshot, "starPower")],
    };
  }

  private async tabView(tab: string, world: WorldSnapshot): Promise<TabView> {
    const { star } = this;
    if (tab === "maker") return { maker: (await this.openMaker()).view() };
    if (tab === "career") return { career: await careerView(star) };
    return tab === "history" ? historyView(star.snapshot) : callSheetView(star, world);
  }
}
