import { difference, isEqual } from "es-toolkit";
import { findChosen } from "../../../engine/identity.ts";
import { AMW_STATS, type AmwStat } from "../../../engine/schema/constants.ts";
import type { Playbook } from "../../../engine/schema/content.ts";
import type { Move } from "../../../engine/schema/move.ts";
import { localize, rating, toast } from "../../../foundry/text.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { statName } from "../../../ui/views/effects.ts";
import { moveBlurb } from "../../../ui/views/content.ts";
import type { MoveTextView } from "../../../ui/views/moves.ts";
import type { Star } from "../documents.ts";
import {
  baseStatsFrom,
  KEEP_STATS,
  lastingMovesOf,
  makeStar,
  ownPlaybookAmong,
  type StarChoices,
} from "./commands.ts";

interface PlaybookOption {
  readonly index: number;
  readonly name: string;
  readonly img: string;
  /** Its text, shown until one has been chosen. */
  readonly blurb: string;
  readonly takenBy: string;
  readonly chosen: boolean;
  readonly barred: boolean;
}

interface LineOption {
  readonly index: number;
  readonly chosen: boolean;
  readonly scores: readonly { readonly label: string; readonly score: string }[];
}

interface MoveOption {
  readonly slug: string;
  readonly name: string;
  readonly details: MoveTextView;
  readonly isOwned: boolean;
  readonly chosen: boolean;
  readonly barred: boolean;
}

export interface MakerView {
  readonly playbooks: readonly PlaybookOption[];
  readonly name: string;
  /** What the empty name field says. A star who has been made keeps their name if it is left empty. */
  readonly namePlaceholder: string;
  readonly canCancel: boolean;
  readonly chosen:
    | {
        readonly text: string;
        readonly primary: string;
        readonly arrays: readonly LineOption[];
        readonly tally: string;
        readonly moves: readonly MoveOption[];
      }
    | undefined;
}

/** The choices of a contract. They stay in the page until it is signed. */
export class StarMaker implements StarChoices {
  playbook: Playbook | undefined;
  array = 0;
  moves: string[] = [];
  name = "";

  constructor(
    private readonly star: Star,
    private readonly playbooks: readonly Playbook[],
  ) {
    this.choose(ownPlaybookAmong(playbooks, star));
  }

  /** The star's own playbook starts from the line and the moves that they have. */
  choose(playbook: Playbook | undefined): void {
    this.playbook = playbook;
    this.array = playbook && this.isOwn(playbook) ? this.lineHeldIn(playbook) : 0;
    const picked = this.among(lastingMovesOf(this.star).picked);
    this.moves = picked.filter(({ taking }) => !taking.automatic).map(({ slug }) => slug);
  }

  /** There is nothing to choose from, and so nothing to lose by looking again. */
  get isEmpty(): boolean {
    return this.playbooks.length === 0 && !this.playbook;
  }

  chooseAt(index: number): void {
    if (this.playbooks[index] !== this.playbook) this.choose(this.playbooks[index]);
  }

  toggle(slug: string, on: boolean): void {
    this.moves = [...this.moves.filter((each) => each !== slug), ...(on ? [slug] : [])];
  }

  /** Gives whether it was signed. The Director may allow a playbook that is taken, and more moves than it picks. */
  async sign(): Promise<boolean> {
    const { playbook, star } = this;
    if (!playbook) return false;
    const holder = this.holderOf(playbook);
    const taken = holder && { name: holder.name, playbook: playbook.name };
    if (taken && !game.user.isGM) toast("warn", "AMW.Maker.justTaken", taken);
    else if (this.moves.length < this.picksDue)
      toast("warn", "AMW.Maker.tooFew", { taken: this.moves.length, count: this.picksDue });
    else return makeStar(star, playbook, this, taken ? [localize("AMW.Maker.justTaken", taken)] : []);
    return false;
  }

  private isOwn(playbook: Playbook): boolean {
    return playbook === ownPlaybookAmong([playbook, ...this.playbooks], this.star);
  }

  /** Stats that were set by hand match no line, and are kept. */
  private lineHeldIn({ statArrays }: Playbook): number {
    const { baseStats } = this.star.snapshot;
    const place = statArrays.findIndex((line) =>
      isEqual({ ...baseStatsFrom(line, this.star) }, { ...baseStats }),
    );
    return place < 0 ? KEEP_STATS : place;
  }

  /** The chosen playbook's moves that these items are. */
  private among(items: readonly Item.OfType<"move">[]): Move[] {
    const { moves = [], redirects } = this.playbook ?? {};
    return items.flatMap(({ system }) => findChosen(moves, system.content.slug, redirects) ?? []);
  }

  /** The playbook's number, unless fewer moves are left that the star lacks. */
  private get picksDue(): number {
    const { moves = [], picks = 0 } = this.playbook ?? {};
    const open = difference(moves, this.among(lastingMovesOf(this.star).gained));
    return Math.min(picks, open.filter(({ taking }) => !taking.automatic).length);
  }

  /** Another star of the same movie who has this playbook. A star may always keep their own. */
  private holderOf(playbook: Playbook): Star | undefined {
    const { movie } = this.star.system;
    const all = [playbook, ...this.playbooks];
    return this.isOwn(playbook)
      ? undefined
      : actorsOfType("star").find(
          (other) => ownPlaybookAmong(all, other) === playbook && other.system.isRivalIn(movie),
        );
  }

  private lineOptions(playbook: Playbook): LineOption[] {
    const option = (line: Partial<Record<AmwStat, number>>, index: number): LineOption => ({
      index,
      chosen: index === this.array,
      scores: AMW_STATS.map((stat) => ({ label: statName(stat), score: rating(line[stat] ?? 0) })),
    });
    const keepsOwn = this.isOwn(playbook) && this.lineHeldIn(playbook) === KEEP_STATS;
    return [
      ...playbook.statArrays.map(option),
      ...(keepsOwn ? [option(this.star.snapshot.baseStats, KEEP_STATS)] : []),
    ];
  }

  private moveOptions(playbook: Playbook): MoveOption[] {
    const gained = this.among(lastingMovesOf(this.star).gained);
    const isFull = this.moves.length >= this.picksDue && !game.user.isGM;
    return playbook.moves.map((move) => {
      const { slug, name, taking } = move;
      const isPicked = this.moves.includes(slug);
      const isOwned = gained.includes(move) && !isPicked;
      const isFixed = taking.automatic || isOwned;
      return {
        slug,
        name,
        details: moveBlurb(move),
        isOwned,
        chosen: isFixed || isPicked,
        barred: isFixed || (isFull && !isPicked),
      };
    });
  }

  view(): MakerView {
    const { playbook, star } = this;
    const playbooks = this.playbooks.map((each, index) => {
      const holder = this.holderOf(each);
      return {
        index,
        name: each.name,
        img: each.img,
        blurb: playbook ? "" : each.text,
        takenBy: holder ? localize("AMW.Maker.taken", { name: holder.name }) : "",
        chosen: each.slug === playbook?.slug && each.name === playbook.name,
        barred: holder !== undefined && !game.user.isGM,
      };
    });
    return {
      playbooks,
      name: this.name,
      namePlaceholder: star.system.isBlank ? localize("AMW.Maker.namePlaceholder") : star.name,
      canCancel: star.system.playbook.slug !== "",
      chosen: playbook && {
        text: playbook.text,
        primary: localize("AMW.Maker.primary", { stat: statName(playbook.primaryStat) }),
        arrays: this.lineOptions(playbook),
        tally: localize("AMW.Pick.tally", { taken: this.moves.length, count: this.picksDue }),
        moves: this.moveOptions(playbook),
      },
    };
  }
}
