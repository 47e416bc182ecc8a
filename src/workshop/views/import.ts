import { isEqual } from "es-toolkit";
import type { ContentType } from "../../engine/schema/content.ts";
import { currentGame } from "../../foundry/settings.ts";
import { defaultImage, templatePath } from "../../foundry/system.ts";
import { listed, localize, toast } from "../../foundry/text.ts";
import { gameNamed } from "../../games/definitions.ts";
import { dataOf, ignoreDoubleClick } from "../../ui/windows/controls.ts";
import { create, holderAt, loadShelf, overwrite } from "../commands.ts";
import { moveSlugsOf } from "../rules/draft.ts";
import { MAX_FILE_BYTES, readFile, TOO_BIG, type Reading } from "../rules/file.ts";
import { arrivalOf, withLocalPictures, type Arrival } from "../rules/import-plan.ts";
import { entriesOf, textAt } from "../rules/tree.ts";
import { Catalog } from "./catalog.ts";
import { sheetView } from "./preview.ts";
import { look, WorkshopWindow } from "./window.ts";
import { nameOf, problemsView } from "./words.ts";

const BUTTONS: Record<Arrival["verdict"], string[]> = {
  new: ["add"],
  beside: ["add"],
  differs: ["replace", "keepBoth"],
  same: [],
};

/** Shows what a file holds and what importing it would do. Nothing is written before a click. */
class ImportWindow extends WorkshopWindow {
  private readonly fileName: string;
  private readonly reading: Reading;
  private shown: Arrival | undefined;
  private notice = "";
  isWriting = false;

  constructor(fileName: string, reading: Reading) {
    super(look());
    this.fileName = fileName;
    this.reading = reading;
  }

  static override DEFAULT_OPTIONS = {
    window: { title: "AMW.Workshop.Import.title" },
    position: { width: 520 },
    actions: {
      accept: ignoreDoubleClick(async function (this: ImportWindow, _, target) {
        if (this.isWriting) return;
        this.isWriting = true;
        const notice = await this.accept(dataOf(target, "how") === "replace").catch((error: unknown) => {
          console.warn(error);
          return localize("AMW.Workshop.Import.failed");
        });
        [this.notice, this.isWriting] = [notice, false];
        await (notice ? this.render() : this.close());
      }),
      cancel(this: ImportWindow): Promise<unknown> {
        return this.close();
      },
    },
  };

  static override PARTS = { body: { template: templatePath("workshop/import") } };

  /** Its buttons must not change under the pointer. */
  override async redraw(): Promise<void> {}

  private async weigh(): Promise<{ arrival: Arrival; dropped: string[] } | undefined> {
    const { entry: read, problems } = this.reading;
    if (!read || problems.length > 0) return undefined;
    const { entry, dropped } = withLocalPictures(read, defaultImage);
    return { arrival: arrivalOf(entry, await loadShelf([entry.type])), dropped };
  }

  /** Gives the reason if nothing was imported. */
  async accept(replaces: boolean): Promise<string> {
    const arrival = (await this.weigh())?.arrival;
    if (!arrival || !isEqual(arrival, this.shown)) return localize("AMW.Workshop.Import.stale");
    const rival = replaces && arrival.verdict === "differs" ? await holderAt(arrival.rival.uuid) : undefined;
    const holder = await (rival && "replacement" in arrival
      ? overwrite(rival, arrival.replacement)
      : create(arrival.entry));
    if (holder) toast("info", "AMW.Workshop.Import.done", { name: holder.name });
    return holder ? "" : localize("AMW.Workshop.Import.failed");
  }

  async view(): Promise<object> {
    const weighed = await this.weigh();
    const { entry, problems } = this.reading;
    this.shown = weighed?.arrival;
    if (!weighed)
      return {
        verdict: localize("AMW.Workshop.Import.refused", { file: this.fileName }),
        problems: problemsView(entry, problems),
      };
    const { arrival, dropped } = weighed;
    const itsGame = gameNamed(textAt(arrival.entry.draft, "game"));
    const names = { name: nameOf(arrival.entry), rival: "rival" in arrival ? nameOf(arrival.rival) : "" };
    const inner = entriesOf(arrival.entry).slice(1);
    const counts = (["move", "gear", "villain"] as const).map((type) => [
      type,
      inner.filter((each) => each.type === type).length,
    ]);
    return {
      verdict: localize(`AMW.Workshop.Import.${arrival.verdict}`, names),
      holds: inner.length > 0 && localize("AMW.Workshop.Import.holds", Object.fromEntries(counts)),
      notices: [
        this.notice,
        dropped.length > 0 && localize("AMW.Workshop.Import.pictures", { list: listed(dropped) }),
        itsGame !== currentGame() &&
          localize("AMW.Workshop.Import.otherGame", { game: localize(`AMW.Game.${itsGame.id}.name`) }),
      ].filter(Boolean),
      sheet: sheetView("replacement" in arrival ? arrival.replacement : arrival.entry),
      buttons: BUTTONS[arrival.verdict].map((how) => ({
        how,
        label: localize(`AMW.Workshop.Import.${how}`),
        isSafe: how !== "replace",
      })),
    };
  }
}

/** Most files name only their own moves and ours, so other packs are searched only for one that does not. */
async function read(text: string): Promise<Reading> {
  const among = async (types: readonly ContentType[]): Promise<Reading> =>
    readFile(text, new Set(moveSlugsOf(new Catalog(await loadShelf(types)).entries)));
  const first = await among([]);
  return first.problems.some(({ code }) => code === "unknownMove")
    ? among(["move", "playbook", "script"])
    : first;
}

export async function importFile(file: File): Promise<void> {
  const reading = file.size > MAX_FILE_BYTES ? TOO_BIG : await read(await file.text());
  await new ImportWindow(file.name, reading).render({ force: true });
}
