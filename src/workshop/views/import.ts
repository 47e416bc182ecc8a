import { isEqual } from "es-toolkit";
import type { ContentType } from "../../engine/schema/content.ts";
import { documentAt } from "../../foundry/document-calls.ts";
import { currentGame } from "../../foundry/settings.ts";
import { defaultImage, templatePath } from "../../foundry/system.ts";
import { listed, localize, toast } from "../../foundry/text.ts";
import { dataOf, ignoreDoubleClick } from "../../ui/windows/controls.ts";
import { showingPresses } from "../../ui/windows/presses.ts";
import { create, loadLibrary, overwrite } from "../commands.ts";
import { MAX_FILE_BYTES, readFile, TOO_BIG, type ParsedFile } from "../rules/file.ts";
import { gameOf } from "../rules/games.ts";
import { planImport, type ImportPlan } from "../rules/import-plan.ts";
import { withLocalPictures } from "../rules/pictures.ts";
import { contentsOf } from "../rules/tree.ts";
import { movesBySlug } from "../rules/usable.ts";
import { Catalog } from "./catalog.ts";
import { sheetView, type SheetPreview } from "./preview.ts";
import { problemsView, type ProblemsView } from "./problems-view.ts";
import { gameClasses, WorkshopWindow } from "./window.ts";
import { nameOf } from "./wording.ts";

const BUTTONS: Record<ImportPlan["verdict"], string[]> = {
  new: ["add"],
  beside: ["add"],
  differs: ["replace", "keepBoth"],
  same: [],
};

interface ImportView {
  readonly verdict: string;
  readonly problems?: ProblemsView | null;
  readonly holds?: string | false;
  readonly notices?: readonly (string | false)[];
  readonly sheet?: SheetPreview;
  readonly buttons?: readonly { readonly how: string; readonly label: string; readonly isSafe: boolean }[];
}

interface Planned {
  readonly plan: ImportPlan;
  /** The names of those that lose their pictures. */
  readonly dropped: readonly string[];
}

async function planFor({ content: given, problems }: ParsedFile): Promise<Planned | undefined> {
  if (!given || problems.length > 0) return undefined;
  const { content, dropped } = withLocalPictures(given, defaultImage);
  return { plan: planImport(content, await loadLibrary([content.type])), dropped };
}

/** Shows what a file holds and what importing it would do. Nothing is written before a click. */
class ImportWindow extends WorkshopWindow {
  private readonly fileName: string;
  private readonly parsed: ParsedFile;
  private shown: Planned | undefined;
  private notice = "";
  isWriting = false;

  constructor(fileName: string, parsed: ParsedFile, shown: Planned | undefined) {
    super(gameClasses());
    this.fileName = fileName;
    this.parsed = parsed;
    this.shown = shown;
  }

  static override DEFAULT_OPTIONS = {
    window: { title: "AMW.Workshop.Import.title" },
    position: { width: 520 },
    actions: showingPresses({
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
    }),
  };

  static override PARTS = { body: { template: templatePath("workshop/import") } };

  /** Its buttons must not change under the pointer. */
  override async redraw(): Promise<void> {}

  /** Gives the reason if nothing was imported. */
  async accept(replaces: boolean): Promise<string> {
    const agreed = this.shown?.plan;
    this.shown = await planFor(this.parsed);
    const plan = this.shown?.plan;
    if (!plan || !isEqual(plan, agreed)) return localize("AMW.Workshop.Import.stale");
    const existing =
      replaces && plan.verdict === "differs" ? await documentAt(plan.existing.uuid) : undefined;
    const document = await (existing && "replacement" in plan
      ? overwrite(existing, plan.replacement)
      : create(plan.content));
    if (document) toast("info", "AMW.Workshop.Import.done", { name: document.name });
    return document ? "" : localize("AMW.Workshop.Import.failed");
  }

  view(): ImportView {
    const planned = this.shown;
    const { content, problems } = this.parsed;
    if (!planned)
      return {
        verdict: localize("AMW.Workshop.Import.refused", { file: this.fileName }),
        problems: problemsView(content, problems),
      };
    const { plan, dropped } = planned;
    const itsGame = gameOf(plan.content.data);
    const names = { name: nameOf(plan.content), existing: "existing" in plan ? nameOf(plan.existing) : "" };
    const inner = contentsOf(plan.content).slice(1);
    const counts = (["move", "gear", "villain"] as const).map((type) => [
      type,
      inner.filter((each) => each.type === type).length,
    ]);
    return {
      verdict: localize(`AMW.Workshop.Import.${plan.verdict}`, names),
      holds: inner.length > 0 && localize("AMW.Workshop.Import.holds", Object.fromEntries(counts)),
      notices: [
        this.notice,
        dropped.length > 0 && localize("AMW.Workshop.Import.pictures", { list: listed(dropped) }),
        itsGame !== currentGame() &&
          localize("AMW.Workshop.Import.otherGame", { game: localize(`AMW.Game.${itsGame.id}.name`) }),
      ].filter(Boolean),
      sheet: sheetView("replacement" in plan ? plan.replacement : plan.content),
      buttons: BUTTONS[plan.verdict].map((how) => ({
        how,
        label: localize(`AMW.Workshop.Import.${how}`),
        isSafe: how !== "replace",
      })),
    };
  }
}

/** Most files name only their own moves and ours, so other packs are searched only for one that does not. */
async function read(text: string): Promise<ParsedFile> {
  const among = async (types: readonly ContentType[]): Promise<ParsedFile> =>
    readFile(text, movesBySlug(new Catalog(await loadLibrary(types)).contents));
  const first = await among([]);
  return first.problems.some(({ code }) => code === "unknownMove")
    ? among(["move", "playbook", "script"])
    : first;
}

export async function importFile(file: File): Promise<void> {
  const parsed = file.size > MAX_FILE_BYTES ? TOO_BIG : await read(await file.text());
  await new ImportWindow(file.name, parsed, await planFor(parsed)).render({ force: true });
}
