import { sortBy, uniq, uniqBy } from "es-toolkit";
import { isUsable } from "../../engine/rolls/availability.ts";
import type { ContentType } from "../../engine/schema/content.ts";
import type { Move } from "../../engine/schema/move.ts";
import { localize } from "../../foundry/text.ts";
import type { SelectOption } from "../../ui/windows/controls.ts";
import type { Draft } from "../rules/draft.ts";
import { gameOf } from "../rules/games.ts";
import type { LibraryContent } from "../rules/import-plan.ts";
import { firstFree, slugIn } from "../rules/slugs.ts";
import { contentsOf, isReference, nodesOf, rootOf, setAt, textAt, type ContentData } from "../rules/tree.ts";
import { copiesIn, versionsOf, type Version } from "../rules/versions.ts";
import { nameOf } from "./wording.ts";

export interface SelectGroup {
  readonly label: string;
  readonly options: readonly SelectOption[];
}

const STAR_MOVES = ["playbook", "script", "special"];

const optionsOf = (contents: readonly ContentData[]): SelectOption[] =>
  sortBy(
    contents.map((content) => ({ value: slugIn(content), label: nameOf(content) })),
    [({ label }) => label.toLowerCase()],
  );

const distinct = (contents: readonly ContentData[]): ContentData[] =>
  uniqBy(contents, (each) => `${each.type} ${slugIn(each)}`);

const inGame = ({ data }: ContentData, { game }: Draft): boolean => gameOf(data).id === game;

/** The first of a name goes by it alone. Another also gives its figures and where it is, and a number if that is not enough. */
function versionLabel(version: Version, count: number): string {
  const name = nameOf(version);
  if (count === 1) return name;
  const { data, holder } = version;
  const details = [
    ...(["harm", "attack", "armor"] as const)
      .filter((figure) => data[figure])
      .map((figure) => localize(`AMW.Workshop.Version.${figure}`, { amount: Number(data[figure]) })),
    holder
      ? localize("AMW.Workshop.Version.heldBy", { name: nameOf(holder) })
      : localize("AMW.Workshop.Version.other"),
    ...(count > 2 ? [count - 1] : []),
  ];
  return `${name} (${details.join(", ")})`;
}

/** What a form lets its user choose by name, from everything else that the table has. */
export class Catalog {
  readonly contents: readonly ContentData[];
  readonly fromSystem: readonly ContentData[];
  /** The system's, then the world's, then those in other packs, which may be old backups. */
  private readonly originals: readonly Version[];
  private readonly copies: readonly Version[];
  /** A form asks for these once for each list of moves that it draws. */
  private readonly walked = new WeakMap<Draft, ReturnType<typeof contentsOf>>();

  constructor(library: readonly LibraryContent[]) {
    this.fromSystem = library.filter(({ source }) => source === "system");
    const homeMade = ["world", "pack"].flatMap((place) => library.filter(({ source }) => source === place));
    this.originals = [...this.fromSystem, ...homeMade];
    this.copies = homeMade.flatMap(copiesIn);
    this.contents = distinct([...this.originals, ...this.copies]);
  }

  private ownOf(draft: Draft): ReturnType<typeof contentsOf> {
    const own = this.walked.get(draft) ?? contentsOf(draft);
    this.walked.set(draft, own);
    return own;
  }

  get pictures(): string[] {
    return uniq(this.fromSystem.map(({ data }) => textAt(data, "img"))).sort();
  }

  /** The draft's own first, as they stand now. */
  all(type: ContentType, draft: Draft): ContentData[] {
    return distinct([...this.ownOf(draft), ...this.contents]).filter((content) => content.type === type);
  }

  /** By the values that `toBorrow` gives. */
  versions(type: ContentType, draft: Draft): Map<string, Version> {
    return versionsOf(type, [...this.originals, ...copiesIn(draft), ...this.copies]);
  }

  /** A Script may hold a piece of gear many times, and a move or a villain once. */
  toBorrow(type: ContentType, draft: Draft): SelectOption[] {
    const own = type === "gear" ? [] : this.ownOf(draft).filter((content) => content.type === type);
    const fits = (content: ContentData): boolean =>
      inGame(content, draft) &&
      !own.some((each) => slugIn(each) === slugIn(content)) &&
      (type !== "move" || STAR_MOVES.includes(textAt(content.data, "category")));
    const labels: string[] = [];
    const options = [...this.versions(type, draft)]
      .filter(([, version]) => fits(version))
      .map(([value, version]) => {
        const label = firstFree((count) => versionLabel(version, count), labels);
        labels.push(label);
        return { value, label };
      });
    return sortBy(options, [({ label }) => label.toLowerCase()]);
  }

  movesToName(draft: Draft, needsHold: boolean): SelectGroup[] {
    const own = this.ownOf(draft).filter(({ type }) => type === "move");
    const others = this.all("move", draft)
      .slice(distinct(own).length)
      .filter((content) => inGame(content, draft))
      .filter(({ data }) => (needsHold ? (data as Move).hold.options.length > 0 : isUsable(data as Move)));
    const filed = (categories: string[]): ContentData[] =>
      others.filter(({ data }) => categories.includes(textAt(data, "category")));
    return Object.entries({ basic: filed(["basic"]), own, other: filed(STAR_MOVES) })
      .filter(([, contents]) => contents.length > 0)
      .map(([key, contents]) => ({
        label: localize(`AMW.Workshop.Moves.${key}`),
        options: optionsOf(contents),
      }));
  }

  moveName(slug: string, draft: Draft): string {
    const move = this.all("move", draft).find((content) => slugIn(content) === slug);
    return move ? nameOf(move) : slug;
  }

  /** For reading only: each mention of a move is its name, which nothing could look up before it is saved. */
  readable(draft: Draft): ContentData {
    const mentions = nodesOf(rootOf(draft))
      .filter(isReference)
      .map(({ path, value }) => ({ path, text: this.moveName(value as string, draft) }));
    const names = this.ownOf(draft).map((content) => ({
      path: [...content.path, "name"],
      text: nameOf(content),
    }));
    const data = [...mentions, ...names].reduce((all, { path, text }) => setAt(all, path, text), draft.data);
    return { type: draft.type, data };
  }
}
