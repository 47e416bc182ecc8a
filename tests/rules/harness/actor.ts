import { hitCard, type ActionContext } from "../../../src/engine/cards/compose.ts";
import { declareHold, declareMove, type RollRequest } from "../../../src/engine/cards/declare.ts";
import { holdByHand, setByHand } from "../../../src/engine/effects/by-hand.ts";
import { isSwitch } from "../../../src/engine/effects/conditions.ts";
import { poolsOf } from "../../../src/engine/effects/holds.ts";
import { ofKind, ongoingEffectsOf, statsOf, statusesOf } from "../../../src/engine/effects/ongoing.ts";
import type { Write } from "../../../src/engine/ledger/entries.ts";
import type { HitLink } from "../../../src/engine/ledger/hit.ts";
import type { State } from "../../../src/engine/ledger/replay.ts";
import { linkTo } from "../../../src/engine/offers/delivery.ts";
import { movesOn, currentEvents } from "../../../src/engine/rolls/availability.ts";
import { rollOptionsFor } from "../../../src/engine/rolls/plan.ts";
import type { Counter, GameEvent } from "../../../src/engine/schema/constants.ts";
import type { Move } from "../../../src/engine/schema/move.ts";
import { moveOf, type ActorSnapshot } from "../../../src/engine/snapshots.ts";
import { takeCrewJob } from "../../../src/games/amw/death/crew-rules.ts";
import { deathCard } from "../../../src/games/amw/death/rules.ts";
import { Played } from "./played.ts";
import { library, stockMove } from "./stock.ts";
import { unrefused, type World } from "./world.ts";

/** The two faces, or the total that they should come to with every modifier counted. */
export type Dice = readonly [number, number] | number;

export type Options = RollRequest & { readonly at?: readonly Actor[]; readonly overruled?: boolean };

function facesFor(dice: Dice, bonus: number): readonly number[] {
  if (typeof dice !== "number") return dice;
  const pips = dice - bonus;
  if (pips < 2 || pips > 12) throw new Error(`2d6 + ${bonus} cannot come to ${dice}`);
  return [Math.ceil(pips / 2), Math.floor(pips / 2)];
}

/** One actor's sheet, with its buttons. */
export class Actor {
  constructor(
    private readonly world: World,
    readonly uuid: string,
    private readonly usualFoes: readonly Actor[] = [],
  ) {}

  get character(): ActorSnapshot {
    return this.world.character(this.uuid);
  }

  /** Every number on the sheet, with whether the character is dead or may die. */
  get now(): State["counters"] & Pick<State, "dead" | "deathOpen"> {
    const { counters, dead, deathOpen } = this.character.state;
    return { ...counters, dead, deathOpen };
  }

  get stats(): ActorSnapshot["baseStats"] {
    return statsOf(this.character.baseStats, this.character);
  }

  get statuses(): string[] {
    return [...statusesOf(this.character, this.world.table)].sort();
  }

  /** The reminders on the sheet. */
  get notes(): string[] {
    return ofKind(ongoingEffectsOf(this.character, this.world.table), "note").map(
      ({ effect }) => effect.text,
    );
  }

  get holds(): Record<string, number> {
    const pools = poolsOf(this.character, this.world.table).filter(({ held }) => held > 0);
    return Object.fromEntries(pools.map(({ slug, held }) => [slug, held]));
  }

  scene(foes = this.usualFoes): ActionContext {
    const { world, character } = this;
    return { key: world.nextKey(), actor: character, world: world.table, foes: foes.map(({ uuid }) => uuid) };
  }

  private move(wanted: string | Move): Move {
    if (typeof wanted !== "string") return wanted;
    const move = moveOf(this.character, wanted) ?? library.directorMoves.find(({ slug }) => slug === wanted);
    if (!move) throw new Error(`${this.uuid} does not have ${wanted}`);
    return move;
  }

  /** The move's roll buttons: `muscles melee`, `drama`. */
  ways(slug: string): string[] {
    const ways = rollOptionsFor(this.character, this.world.table, this.move(slug));
    return ways.map(({ stat, attack }) => (attack === "none" ? stat : `${stat} ${attack}`));
  }

  /** What the next roll of this move would add to the dice, or `null` if it would need none. */
  bonusOn(slug: string, options: Options = {}): number | null {
    return unrefused(declareMove(this.scene(options.at), this.move(slug), options)).bonus;
  }

  /** Posts the card and applies nothing, as a blind roll does. */
  post(move: string | Move, dice: Dice = [1, 1], options: Options = {}): Played {
    const scene = this.scene(options.at);
    const { bonus, cardFor } = unrefused(declareMove(scene, this.move(move), options, options.overruled));
    return new Played(this.world, cardFor(bonus === null ? [] : facesFor(dice, bonus)));
  }

  roll(move: string | Move, dice: Dice, options: Options = {}): Played {
    return this.post(move, dice, options).settle();
  }

  /** For a move that throws no dice. Were any thrown, they would be two ones. */
  use(move: string | Move, options: Options = {}): Played {
    return this.roll(move, [1, 1], options);
  }

  /** Rolls a move from its button beside a hit. */
  react(slug: string, dice: Dice, hit: Played, victim: Actor = this): Played {
    const offer = hit.reactions(victim, this).find((each) => "move" in each && each.move.slug === slug);
    if (!offer || !("move" in offer)) throw new Error(`${slug} is not offered`);
    return this.roll(slug, dice, { answers: offer.link });
  }

  spend(slug: string, words = /./, overruled = false, hit?: Played): Played {
    const pool = poolsOf(this.character, this.world.table).find((each) => each.slug === slug);
    const index = pool?.options.findIndex(({ text }) => words.test(text)) ?? -1;
    return new Played(
      this.world,
      unrefused(declareHold(this.scene(), slug, index, hit ? linkTo(hit.line(this)) : null, overruled)),
    ).settle();
  }

  /** Misses a roll, and gives what a Director's move needs to answer that. */
  missLink(): HitLink {
    return { holder: this.uuid, key: this.roll("emote", [1, 1]).card.key, victim: this.uuid };
  }

  /** A hit from the Director's hand. It waits. */
  faces(harm: number, ...qualities: string[]): Played {
    const switches = Object.fromEntries(qualities.map((quality) => [quality, true]));
    return new Played(this.world, hitCard(this.scene())).settle().aim({ base: harm, switches });
  }

  takes(harm: number, ...qualities: string[]): Played {
    return this.faces(harm, ...qualities).applyAll();
  }

  /** A hit from a piece of gear, with no roll. It waits. */
  attacksWith(gear: string, ...victims: Actor[]): Played {
    const weapon = this.character.gear.find(({ id }) => id === gear);
    if (!weapon) throw new Error(`${this.uuid} does not carry ${gear}`);
    return new Played(this.world, hitCard(this.scene(victims), weapon)).settle();
  }

  wields(inHand: string): void {
    this.world.edit(this.uuid, { inHand });
  }

  /** Says yes to every question about the fiction that is on the sheet. */
  switchOn(): void {
    const switches = ongoingEffectsOf(this.character, this.world.table).filter(isSwitch);
    const changes = switches.map(({ id }) => ({ op: "toggle" as const, id, on: true }));
    this.world.commit([{ uuid: this.uuid, id: this.world.nextKey(), entry: { changes } }]);
  }

  addHold(slug: string): void {
    const changes = holdByHand(this.character, this.world.table, slug);
    this.world.commit([{ uuid: this.uuid, id: this.world.nextKey(), entry: { changes } }]);
  }

  typing(counter: Counter, value: number): Write[] {
    return setByHand(this.character, this.world.table, counter, value);
  }

  set(counter: Counter, value: number): void {
    this.world.commit(this.typing(counter, value));
  }

  /** The moves that an event puts in front of the player. By default, whatever is true of them now. */
  offered(...events: GameEvent[]): string[] {
    const { character, world } = this;
    const happening = events.length > 0 ? events : currentEvents(character, world.table);
    return movesOn(character, world.table, happening).map(({ slug }) => slug);
  }

  /** Posts the card and applies nothing. */
  callsDeath(): Played {
    return new Played(this.world, unrefused(deathCard(this.scene([]))));
  }

  dies(): Played {
    return this.callsDeath().settle();
  }

  takesRole(slug: string): void {
    this.world.commit(takeCrewJob(this.character, this.world.table, library.assistantMoves, slug));
  }

  /** Takes a Script move for this movie only. */
  borrows(slug: string): void {
    const { movieIndex } = this.character.state;
    const { items } = this.world.sheet(this.uuid);
    this.world.edit(this.uuid, {
      items: [...items, { type: "move", content: stockMove(slug), lapses: true, movieIndex }],
    });
  }
}
