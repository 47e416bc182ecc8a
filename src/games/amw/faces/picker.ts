import { plainPath } from "../../../engine/picture-path.ts";
import { ActorWindow } from "../../../foundry/applications.ts";
import { update } from "../../../foundry/document-calls.ts";
import { templatePath } from "../../../foundry/system.ts";
import { localize } from "../../../foundry/text.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { withLiveRedraw } from "../../../ui/windows/base-window.ts";
import { dataOf, ignoreDoubleClick } from "../../../ui/windows/controls.ts";
import { showingPresses } from "../../../ui/windows/presses.ts";
import { facesOf, type Group } from "./rules.ts";

const GROUPS: readonly Group[] = ["star", "villain", "extra", "costume"];

interface ChoiceView {
  readonly img: string;
  readonly label: string;
  readonly isChosen: boolean;
  /** By another star. Foes do not count, since a player may not know of them. */
  readonly isTaken: boolean;
}

interface PickerView {
  readonly img: string | null;
  readonly groups: readonly { readonly name: string; readonly faces: readonly ChoiceView[] }[];
}

/** It is a sheet of the actor, so that Foundry's own file picker can save a picture from it. */
class FacePicker extends withLiveRedraw(ActorWindow) {
  static override DEFAULT_OPTIONS = {
    classes: ["amw"],
    window: { resizable: true },
    position: { width: 640, height: 560 },
    actions: showingPresses({
      wearFace: ignoreDoubleClick(async function (this: FacePicker, _, target) {
        await update(this.document, { img: dataOf(target, "img") });
        await this.close();
      }),
    }),
  };

  static override PARTS = { body: { template: templatePath("amw/faces/picker") } };

  override get title(): string {
    return localize("AMW.Faces.title", { name: this.document.name });
  }

  view(): PickerView {
    const { document: actor } = this;
    const others = actorsOfType("star").filter((star) => star.visible && star.uuid !== actor.uuid);
    const ownFirst = GROUPS.toSorted((a, b) => Number(b === actor.type) - Number(a === actor.type));
    return {
      img: actor.img,
      groups: ownFirst.map((group) => {
        const name = localize(`AMW.Faces.Group.${group}`);
        const faces = facesOf(group).map((img, index) => ({
          img,
          label: localize("AMW.Faces.face", { group: name, number: index + 1 }),
          isChosen: img === plainPath(actor.img),
          isTaken: others.some((star) => plainPath(star.img) === img),
        }));
        return { name, faces };
      }),
    };
  }
}

const pickers = new WeakMap<Actor.Implementation, FacePicker>();

export async function chooseFace(actor: Actor.Implementation): Promise<void> {
  const picker = pickers.get(actor) ?? new FacePicker({ document: actor });
  pickers.set(actor, picker);
  await picker.render({ force: true });
}
