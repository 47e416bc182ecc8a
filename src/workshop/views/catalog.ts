import { sortBy, uniq, uniqBy } from "es-toolkit";
import { isUsable } from "../../engine/rolls/availability.ts";
import type { ContentType } from "../../engine/schema/content.ts";
import type { Move } from "../../engine/schema/move.ts";
import { localize } from "../../foundry/text.ts";
import type { SelectOption } from "../../ui/windows/controls.ts";
import type { Draft } from "../rules/draft.ts";
import { gameOf } from "../rules/games.ts";
import type { LibraryContent } from "../rules/import-plan.ts";
import { slugIn } from "../rules/slugs.ts";
import { contentsOf, isReference, nodesOf, rootOf, setAt, textAt, type ContentData } from "../rules/tree.ts";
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

/** What a form lets its user choose by name, from everything else that the table has. */
export class Catalog {
  readonly contents: readonly ContentData[];
  readonly fromSystem: readonly ContentData[];
  /** A form asks for these once for each list of moves that it draws. */
  private readonly walked = new WeakMap<Draft, ReturnType<typeof contentsOf>>();

  constructor(library: readonly LibraryContent[]) {
    this.fromSystem = library.filter(({ source }) => source === "system");
    const homeMade = library.filter(({ source }) => source !== "system").flatMap(contentsOf);
    this.contents = distinct([...this.fromSystem, ...homeMade]);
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

  /** A Script may hold a piece of gear many times, and a move or a villain once. */
  toBorrow(type: ContentType, draft: Draft): SelectOption[] {
    const own = type === "gear" ? [] : this.ownOf(draft).filter((content) => content.type === type);
    const fits = (content: ContentData): boolean =>
      inGame(content, draft) &&
      !own.some((each) => slugIn(each) === slugIn(content)) &&
      (type !== "move" || STAR_MOVES.includes(textAt(content.data, "category")));
    return optionsOf(this.all(type, draft).filter(fits));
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
