import { zipObject } from "es-toolkit";
import { DEFAULT_HOUSE_RULES, type HouseRules } from "../../../src/engine/house-rules.ts";
import { isLive } from "../../../src/engine/ledger/entries.ts";
import { memberUuid } from "../../../src/engine/ledger/ids.ts";
import { baselineState } from "../../../src/engine/ledger/replay.ts";
import { dateIn } from "../../../src/engine/ledger/scenes.ts";
import { isRefusal } from "../../../src/engine/refusal.ts";
import {
  AMW_STATS,
  type AmwStat,
  type Counter,
  type Duration,
} from "../../../src/engine/schema/constants.ts";
import type { Move } from "../../../src/engine/schema/move.ts";
import { endScene } from "../../../src/engine/screenplay/endings.ts";
import { withRecords } from "../../../src/engine/screenplay/records.ts";
import { improve, improvementsFor, type Career } from "../../../src/games/amw/career/rules.ts";
import { MAX_HARM, MOOK_HARM } from "../../../src/games/amw/harm/rules.ts";
import { enterSet, type Newcomer } from "../../../src/games/amw/set/rules.ts";
import { payWrap, planWrap, type Earnings, type WrapChoices } from "../../../src/games/amw/wrap/rules.ts";
import { THE_REAL_THING } from "../../../src/games/real-thing/definition.ts";
import { Actor } from "./actor.ts";
import { library, stockGear, stockMove } from "./stock.ts";
import { blankSheet, World, type Item, type Sheet } from "./world.ts";

/** One printed array of each playbook, in the order of `AMW_STATS`, then its primary and highlighted stats. */
const STARS = {
  musclehead: [[2, 1, 1, -1, 0], "muscles", "drama"],
  gunfighter: [[-1, 2, 1, 1, 0], "agility", "drama"],
  pugilist: [[1, 2, 1, 0, -1], "agility", "magnetism"],
  smartass: [[1, 1, 0, -1, 2], "swagger", "agility"],
  "smooth-operator": [[-1, 0, 2, 1, 1], "magnetism", "swagger"],
  thespian: [[0, -1, 1, 2, 1], "drama", "muscles"],
  yeller: [[2, -1, 1, 1, 0], "muscles", "drama"],
  /** No stats and no ticks, so that a move's own effects show alone. */
  nobody: [[0, 0, 0, 0, 0], null, null],
} satisfies Record<string, [number[], AmwStat | null, AmwStat | null]>;

const REAL_THING_STATS = { might: 1, reflexes: 2, intellect: 0, awareness: 1, rapport: -1, subtlety: 0 };

export interface Given extends Partial<Record<Counter, number>> {
  readonly name?: string;
  readonly lead?: boolean;
  readonly stats?: Sheet["baseStats"];
  readonly moves?: readonly (string | Move)[];
  readonly gear?: readonly string[];
}

abstract class Game extends World {
  protected add(sheet: Sheet, given: Given, basics: readonly Move[] = [], foes: Actor[] = []): Actor {
    const { name = sheet.name, lead = false, stats, moves = [], gear = [], ...counters } = given;
    if (this.sheets.has(name)) throw new Error(`There is already a ${name}`);
    const own = moves.map((move) => (typeof move === "string" ? stockMove(move) : move));
    const items = [
      ...[...basics, ...own].map((content): Item => ({
        type: "move",
        content,
        lapses: false,
        movieIndex: null,
      })),
      ...gear.map((slug): Item => ({ type: "gear", content: stockGear(slug), lapses: true, movieIndex: 0 })),
    ];
    const baseStats = { ...sheet.baseStats, ...stats };
    const baseline = baselineState(counters);
    this.sheets.set(name, { ...sheet, uuid: name, name, castAsLead: lead, baseStats, baseline, items });
    return new Actor(this, name, foes);
  }

  get production(): string {
    return this.sheets.has("movie") ? "movie" : "story";
  }

  end(duration: Duration): void {
    const ending = endScene(this.table, dateIn(this.production, this.table.find), duration);
    this.commit(isRefusal(ending) ? ending : withRecords(ending, this.table, () => []));
  }
}

/** A movie that is being shot. Its Villain hits for 2, and is the foe unless a roll names another. */
export class Movie extends Game {
  readonly villain: Actor;
  readonly board: Actor;

  constructor({ camaraderie = 0, ...rules }: Partial<HouseRules> & { camaraderie?: number } = {}) {
    super();
    this.rules = { ...DEFAULT_HOUSE_RULES, ...rules };
    this.board = this.add(blankSheet("movie", "movie"), { camaraderie });
    this.villain = this.add(
      { ...blankSheet("villain", "villain"), tracks: { harm: MAX_HARM }, attack: 2 },
      {},
    );
  }

  get camaraderie(): number {
    return this.board.now.camaraderie;
  }

  star(playbook: keyof typeof STARS, given: Given = {}): Actor {
    const [array, primaryStat, highlight] = STARS[playbook];
    const profile = {
      baseStats: zipObject(AMW_STATS, array),
      primaryStat,
      highlight,
      tracks: { harm: MAX_HARM },
    };
    return this.add({ ...blankSheet(playbook, "star"), ...profile }, given, library.basicMoves, [
      this.villain,
    ]);
  }

  /** Puts someone who has no sheet on set. */
  enters(newcomer: Newcomer): Actor {
    const id = this.nextKey();
    this.commit(enterSet(this.board.character, id, newcomer, this.table));
    return new Actor(this, memberUuid(id));
  }

  mook(name = "mook", armor = 0): Actor {
    return this.add({ ...blankSheet(name, "extra"), tracks: { harm: MOOK_HARM }, attack: 2, armor }, {});
  }

  wrap(verdict: Partial<WrapChoices> = {}, id = this.nextKey()): Earnings[] {
    const payslips = planWrap(this.table, "movie", {
      starPower: "",
      mvp: "",
      endsSession: false,
      ...verdict,
    });
    this.commit(payWrap(this.table, payslips, id, "The movie"));
    return payslips;
  }

  careerOf({ uuid, character }: Actor): Career {
    const moves = this.sheet(uuid)
      .items.filter((item) => item.type === "move")
      .filter(({ entryId }) => !entryId || isLive(character.ledger[entryId]));
    const lapsing = (wanted: boolean): Move[] =>
      moves.filter(({ lapses }) => lapses === wanted).map(({ content }) => content);
    return { star: character, playbook: `the-${uuid}`, permanent: lapsing(false), borrowed: lapsing(true) };
  }

  improvementsOf(star: Actor): string[] {
    return improvementsFor(this.careerOf(star), library.playbooks).map(({ id }) => id);
  }

  improve(star: Actor, wanted: string): void {
    this.commit(improve(this.careerOf(star), library.playbooks, wanted));
  }
}

/** A story of The Real Thing. Its characters face an NPC whose damage rating is 2. */
export class Story extends Game {
  readonly foe = this.npc("foe");
  readonly board = this.add(blankSheet("story", "story", THE_REAL_THING), {});

  npc(name: string): Actor {
    return this.add({ ...blankSheet(name, "npc"), tracks: { wounds: 5, stress: 5 }, attack: 2 }, {});
  }

  person(name: string, given: Given = {}): Actor {
    const profile = { baseStats: REAL_THING_STATS, tracks: { wounds: 5, stress: 5 }, attack: 1 };
    return this.add({ ...blankSheet(name, "character"), ...profile }, given, library.realThingMoves, [
      this.foe,
    ]);
  }
}
