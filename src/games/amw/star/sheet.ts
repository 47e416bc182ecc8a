import { canDie } from "../../../engine/effects/changes.ts";
import { hasLeadRules } from "../../../engine/effects/ongoing.ts";
import { BARE_HANDS, emptySwitch, weaponsOf } from "../../../engine/hits/weapons.ts";
import { XP_PER_IMPROVEMENT } from "../../../engine/ledger/counters.ts";
import { guardOptions } from "../../../engine/rolls/availability.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { idOf } from "../../../foundry/document-calls.ts";
import { activeGearItems, sortedItems } from "../../../foundry/models/inventory.ts";
import { templatePath } from "../../../foundry/system.ts";
import { localize, rating } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import { PlayerSheet } from "../../../ui/sheets/player-sheet.ts";
import { loadWorkshop } from "../../../ui/sheets/workshop-buttons.ts";
import { gearView } from "../../../ui/views/gear.ts";
import { historyView } from "../../../ui/views/history.ts";
import { holdOffer } from "../../../ui/views/moves.ts";
import { stepperView, trackView } from "../../../ui/views/vitals.ts";
import { choices, dataOf, ignoreDoubleClick, type Edit } from "../../../ui/windows/controls.ts";
import { partial } from "../../../ui/windows/templates.ts";
import { AMW_ACTIONS } from "../actions.ts";
import { spendImprovement } from "../career/commands.ts";
import { careerView } from "../career/view.ts";
import { roleIn } from "../casting/action-commands.ts";
import { loadOpenCrewJobs } from "../death/commands.ts";
import { currentMovie } from "../movie/current-model.ts";
import { ballotView } from "../wrap/ballot-view.ts";
import { loadPlaybooks } from "./commands.ts";
import { StarMaker } from "./maker.ts";

const RUNS_DRY = ["autofire", "reload", "refill"];

export class StarSheet extends PlayerSheet {
  private maker: StarMaker | undefined;

  static override DEFAULT_OPTIONS = {
    actions: {
      ...AMW_ACTIONS,
      improve: ignoreDoubleClick(function (this: StarSheet, _, target) {
        return spendImprovement(this.star, dataOf(target, "improvement"));
      }),
      async remake(this: StarSheet): Promise<void> {
        await this.openMaker();
        await this.showTab("maker");
      },
      async pickPlaybook(this: StarSheet, _: MouseEvent, target: HTMLElement): Promise<void> {
        this.maker?.choose(this.maker.playbooks[Number(dataOf(target, "index"))]);
        await this.render();
      },
      sign: ignoreDoubleClick(async function (this: StarSheet) {
        await this.maker?.sign();
        await this.closeMaker();
      }),
      cancelMaking(this: StarSheet): Promise<void> {
        return this.closeMaker();
      },
      addGear: ignoreDoubleClick(async function (this: StarSheet) {
        await (await loadWorkshop()).writeNew("gear", { owner: this.star });
      }),
    },
  };

  static override PARTS = { body: { template: templatePath("amw/star/sheet") } };

  private get star(): Actor.OfType<"star"> {
    return this.document as Actor.OfType<"star">;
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
    const playbooks = await loadPlaybooks();
    return (this.maker ??= new StarMaker(this.star, playbooks));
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

  async view(): Promise<object> {
    const { star } = this;
    const { snapshot, system } = star;
    const world = currentWorld();
    const movie = currentMovie();
    const { role } = system;
    const head = {
      ...this.face,
      playbook: system.playbook.name,
      role: role && { id: role.id, label: localize("AMW.Star.playing", { name: role.name }) },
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
      ...this.playView(world, ballotView() ? ["movie-end"] : []),
      ...(await this.panelView(tab, world)),
      tabs,
      panel: partial(panel),
      showsVitals: tab !== "maker",
      xp: trackView(snapshot, "xp", XP_PER_IMPROVEMENT),
      steppers: [stepperView(snapshot, "ticks"), stepperView(snapshot, "starPower")],
    };
  }

  private async panelView(tab: string, world: WorldSnapshot): Promise<object> {
    const { star } = this;
    const { snapshot, system } = star;
    if (tab === "maker") return { maker: (this.maker ?? (await this.openMaker())).view() };
    if (tab === "career") return { career: await careerView(star) };
    if (tab === "history") return historyView(snapshot);

    const { deathOpen, switchedOn } = snapshot.state;
    const weapons = weaponsOf(snapshot).map(({ id, name }) => ({ value: id, label: name }));
    const hands = [
      { value: "", label: localize("AMW.Gear.best") },
      ...weapons,
      { value: BARE_HANDS, label: localize("AMW.Term.unarmed") },
    ];
    const movie = currentMovie();
    const awaitsRole =
      movie && !movie.system.wrapped && movie.system.stars.includes(star) && !roleIn(movie, star);
    const mortal = canDie(snapshot, world);
    return {
      ballot: star.isOwner && ballotView(),
      awaitsRole: star.isOwner && awaitsRole,
      canDie: mortal,
      deathOpen: mortal &&
        deathOpen && {
          offers: guardOptions(snapshot, world, "spare").map((option) => holdOffer(snapshot, option)),
        },
      crewJobs: await loadOpenCrewJobs(snapshot, world),
      hasImprovement: system.improvements > 0,
      hands: weapons.length > 0 && choices(hands, system.inHand),
      gear: activeGearItems(sortedItems(star), snapshot.state).map((item) => {
        const { content } = item.system;
        const dry =
          content.qualities.some((quality) => RUNS_DRY.includes(quality)) && emptySwitch(idOf(item));
        return {
          ...gearView(content),
          itemId: idOf(item),
          isWeapon: content.weapon !== "none",
          dry,
          isDry: dry && switchedOn.includes(dry),
        };
      }),
    };
  }
}
