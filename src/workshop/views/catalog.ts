import { sortBy, uniq, uniqBy } from "es-toolkit";
import { isUsable } from "../../engine/rolls/availability.ts";
import type { ContentType } from "../../engine/schema/content.ts";
import type { Move } from "../../engine/schema/move.ts";
import { localize } from "../../foundry/text.ts";
import { gameNamed } from "../../games/definitions.ts";
import type { Bench } from "../rules/draft.ts";
import type { Shelved } from "../rules/import-plan.ts";
import { slugIn } from "../rules/slugs.ts";
import { entriesOf, isReference, nodesOf, rootOf, setAt, textAt, type Entry } from "../rules/tree.ts";
import { nameOf } from "./words.ts";

export interface Option {
  readonly value: string;
  readonly label: string;
}

export interface OptionGroup {
  readonly label: string;
  readonly options: readonly Option[];
}

const STAR_MOVES = ["playbook", "script", "special"];

const optionsOf = (entries: readonly Entry[]): Option[] =>
  sortBy(
    entries.map((entry) => ({ value: slugIn(entry), label: nameOf(entry) })),
    [({ label }) => label.toLowerCase()],
  );

const distinct = (entries: readonly Entry[]): Entry[] =>
  uniqBy(entries, (each) => `${each.type} ${slugIn(each)}`);

const inGame = ({ draft }: Entry, { game }: Bench): boolean => gameNamed(textAt(draft, "game")).id === game;

/** What a form lets its user choose by name, from everything else that the table has. */
export class Catalog {
  readonly entries: readonly Entry[];
  readonly stock: readonly Entry[];
  /** A form asks for these once for each list of moves that it draws. */
  private readonly walked = new WeakMap<Bench, ReturnType<typeof entriesOf>>();

  constructor(shelf: readonly Shelved[]) {
    this.stock = shelf.filter(({ home }) => home === "stock");
    const homeMade = shelf.filter(({ home }) => home !== "stock").flatMap(entriesOf);
    this.entries = distinct([...this.stock, ...homeMade]);
  }

  private ownOf(bench: Bench): ReturnType<typeof entriesOf> {
    const own = this.walked.get(bench) ?? entriesOf(bench);
    this.walked.set(bench, own);
    return own;
  }

  get pictures(): string[] {
    return uniq(this.stock.map(({ draft }) => textAt(draft, "img"))).sort();
  }

  /** The bench's own first, as they stand now. */
  all(type: ContentType, bench: Bench): Entry[] {
    return distinct([...this.ownOf(bench), ...this.entries]).filter((entry) => entry.type === type);
  }

  /** A Script may hold a piece of gear many times, and a move or a villain once. */
  toBorrow(type: ContentType, bench: Bench): Option[] {
    const own = type === "gear" ? [] : this.ownOf(bench).filter((entry) => entry.type === type);
    const fits = (entry: Entry): boolean =>
      inGame(entry, bench) &&
      !own.some((each) => slugIn(each) === slugIn(entry)) &&
      (type !== "move" || STAR_MOVES.includes(textAt(entry.draft, "category")));
    return optionsOf(this.all(type, bench).filter(fits));
  }

  movesToName(bench: Bench, needsHold: boolean): OptionGroup[] {
    const own = this.ownOf(bench).filter(({ type }) => type === "move");
    const others = this.all("move", bench)
      .slice(distinct(own).length)
      .filter((entry) => inGame(entry, bench))
      .filter(({ draft }) => (needsHold ? (draft as Move).hold.options.length > 0 : isUsable(draft as Move)));
    const filed = (categories: string[]): Entry[] =>
      others.filter(({ draft }) => categories.includes(textAt(draft, "category")));
    return Object.entries({ basic: filed(["basic"]), own, other: filed(STAR_MOVES) })
      .filter(([, entries]) => entries.length > 0)
      .map(([key, entries]) => ({
        label: localize(`AMW.Workshop.Moves.${key}`),
        options: optionsOf(entries),
      }));
  }

  moveName(slug: string, bench: Bench): string {
    const move = this.all("move", bench).find((entry) => slugIn(entry) === slug);
    return move ? nameOf(move) : slug;
  }

  /** For reading only: each mention of a move is its name, which nothing could look up before it is saved. */
  readable(bench: Bench): Entry {
    const mentions = nodesOf(rootOf(bench))
      .filter(isReference)
      .map(({ path, value }) => ({ path, text: this.moveName(value as string, bench) }));
    const names = this.ownOf(bench).map((entry) => ({ path: [...entry.path, "name"], text: nameOf(entry) }));
    const draft = [...mentions, ...names].reduce(
      (all, { path, text }) => setAt(all, path, text),
      bench.draft,
    );
    return { type: bench.type, draft };
  }
}
