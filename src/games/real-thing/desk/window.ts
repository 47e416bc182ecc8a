import { PlainWindow } from "../../../foundry/applications.ts";
import { createActors } from "../../../foundry/document-calls.ts";
import { templatePath } from "../../../foundry/system.ts";
import { localize } from "../../../foundry/text.ts";
import { actorsOfType, currentWorld } from "../../../foundry/world.ts";
import { CARD_ACTIONS } from "../../../ui/cards/card-actions.ts";
import { PLAY_ACTIONS, PLAY_EDITS } from "../../../ui/play-actions.ts";
import { SCENE_ACTIONS, SCENE_EDITS } from "../../../ui/screenplay/controls.ts";
import { cutBarView, type CutBarView } from "../../../ui/screenplay/cut-bar.ts";
import { deskView, welcome, type DeskView, type MemberView } from "../../../ui/views/desk.ts";
import { trackViews } from "../../../ui/views/vitals.ts";
import { withLiveRedraw, type TabsView } from "../../../ui/windows/base-window.ts";
import { ignoreDoubleClick, type Edit } from "../../../ui/windows/controls.ts";
import { showingPresses } from "../../../ui/windows/presses.ts";
import { setPresent } from "../npc/controls.ts";
import { STORY } from "../story/model.ts";
import { recordView, type RecordView } from "./record-view.ts";

interface NarratorDeskView extends DeskView, TabsView {
  /** Only while its tab is open. */
  readonly record: RecordView | null;
  readonly cutBar: CutBarView;
  readonly npcs: readonly (Pick<MemberView, "uuid" | "name" | "tracks"> & { readonly present: boolean })[];
}

/** The Real Thing has no Movie, so the Narrator's controls have a window of their own. */
class NarratorDesk extends withLiveRedraw(PlainWindow) {
  static override DEFAULT_OPTIONS = {
    id: "amw-narrator-desk",
    classes: ["amw", "amw-sober"],
    window: { title: "REAL_THING.Desk.title", resizable: true },
    position: { width: 640, height: 620 },
    actions: showingPresses({
      ...PLAY_ACTIONS,
      ...CARD_ACTIONS,
      ...SCENE_ACTIONS,
      welcome,
      addNpc: ignoreDoubleClick(async () => {
        const [npc] = await createActors([{ type: "npc", name: localize("REAL_THING.Npc.unnamed") }]);
        await npc?.sheet?.render(true);
      }),
    }),
  };

  static override PARTS = { body: { template: templatePath("real-thing/desk/window") } };

  override get edits(): Record<string, Edit> {
    return {
      ...PLAY_EDITS,
      ...SCENE_EDITS,
      present: setPresent,
    };
  }

  view(): NarratorDeskView {
    const npcs = actorsOfType("npc").map(({ uuid, name, system, snapshot }) => ({
      uuid,
      name,
      present: system.present,
      tracks: system.present ? trackViews(snapshot) : [],
    }));
    const world = currentWorld();
    const tabs = this.tabsOf(["desk", "screenplay"]);
    return {
      ...tabs,
      record: tabs.tab === "screenplay" ? recordView(world) : null,
      ...deskView(world, STORY, () => ({})),
      cutBar: cutBarView(world, STORY, { cutLabel: "REAL_THING.Desk.endScene" }),
      npcs,
    };
  }
}

let opened: NarratorDesk | undefined;

export async function openNarratorDesk(): Promise<void> {
  await (opened ??= new NarratorDesk()).render({ force: true });
}
