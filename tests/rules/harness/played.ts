import { sum } from "es-toolkit";
import type { Card } from "../../../src/engine/cards/card.ts";
import {
  allParts,
  allSteps,
  readCard,
  type Hit,
  type Reading,
  type ReadStep,
  type Strike,
} from "../../../src/engine/cards/read.ts";
import * as click from "../../../src/engine/cards/settle.ts";
import { reaim } from "../../../src/engine/hits/aim.ts";
import { reactionsTo, type Reaction } from "../../../src/engine/hits/reactions.ts";
import type { Aim } from "../../../src/engine/ledger/entries.ts";
import { declareReroll } from "../../../src/engine/rolls/declare.ts";
import { totalOf } from "../../../src/engine/rolls/plan.ts";
import type { Tier } from "../../../src/engine/schema/constants.ts";
import { unrefused, type World } from "./world.ts";

interface Someone {
  readonly uuid: string;
}

/** Each tier, pick and hold that a test has played, as `<move> <what>`. */
export const played = new Set<string>();

/** A card in the chat log, with its buttons. */
export class Played {
  constructor(
    private readonly world: World,
    readonly card: Card,
  ) {
    played.add(`${card.slug} ${card.kind === "hold" ? card.texts[0] : (card.roll?.tier ?? "used")}`);
  }

  get reading(): Reading {
    const reading = readCard(this.card, this.world.table);
    if (!reading) throw new Error("The card's actor is gone");
    return reading;
  }

  get tier(): Tier | undefined {
    return this.card.roll?.tier;
  }

  get total(): number {
    return sum(this.card.roll?.dice ?? []) + totalOf(this.card.roll?.terms ?? []);
  }

  /** `1 of 3` for each list that must be picked from, and `may 1 of 2` for one that need not be. */
  get picks(): string[] {
    const prefix = { player: "", required: "", optional: "may ", director: "Director " };
    return this.card.groups.map(({ mode, count, options }) => `${prefix[mode]}${count} of ${options.length}`);
  }

  get options(): string[] {
    return this.card.groups.flatMap(({ options }) => options.map(({ text }) => text));
  }

  option(words: RegExp, reading = this.reading): ReadStep {
    const found = reading.groups
      .flatMap(({ options }) => options)
      .filter(({ step }) => words.test(step.text));
    if (!found[0] || found[1]) throw new Error(`${found.length} options match ${words}`);
    return found[0];
  }

  settle(): this {
    this.world.commit(click.settle(this.reading));
    return this;
  }

  pick(words: RegExp, friend?: Someone, overruled = false): this {
    const { reading } = this;
    const option = this.option(words, reading);
    this.world.commit(click.takeStep(reading, option, friend?.uuid, overruled));
    played.add(`${option.step.source.slug} ${option.step.text}`);
    return this;
  }

  unpick(words: RegExp): this {
    const { reading } = this;
    this.world.commit(click.undoSteps(reading, [this.option(words, reading)]));
    return this;
  }

  /** The next effect that waits for a castmate to be named. */
  get unaddressed(): ReadStep | undefined {
    return this.reading.steps.find(({ candidates, standing }) => candidates && standing !== "applied");
  }

  choose(friend: Someone): this {
    const step = this.unaddressed;
    if (!step) throw new Error("Nothing on the card needs a castmate");
    this.world.commit(click.takeStep(this.reading, step, friend.uuid));
    return this;
  }

  applyAll(): this {
    this.world.commit(click.applyAll(this.reading));
    return this;
  }

  private pressOn({ uuid }: Someone, button: "apply" | "withdraw"): this {
    const { reading } = this;
    const [line] = allSteps(reading).flatMap((step) =>
      allParts(step).flatMap((part) => (part.target?.uuid === uuid ? { step, part } : [])),
    );
    if (!line) throw new Error(`Nothing on the card is for ${uuid}`);
    this.world.commit(
      button === "apply"
        ? click.applyPart(reading, line.step, line.part)
        : click.withdraw(reading, line.part),
    );
    return this;
  }

  applyTo(target: Someone): this {
    return this.pressOn(target, "apply");
  }

  /** Undo on a line that has landed, or Dismiss on one that waits. */
  withdrawFrom(target: Someone): this {
    return this.pressOn(target, "withdraw");
  }

  get strikes(): Strike[] {
    return allSteps(this.reading).flatMap(({ strikes }) => strikes);
  }

  /** The first hit on the card, or the first on this victim. */
  line(victim?: Someone): { strike: Strike; hit: Hit } {
    const lines = this.strikes.flatMap((strike) => strike.hits.map((hit) => ({ strike, hit })));
    const line = lines.find(({ hit }) => !victim || hit.uuid === victim.uuid);
    if (!line) throw new Error("The card has no such hit");
    return line;
  }

  get harm(): number {
    return this.line().hit.reckoning.total;
  }

  get qualities(): string[] {
    return this.line().hit.reckoning.qualities.toSorted();
  }

  aim(aim: Aim): this {
    this.world.commit(reaim(this.reading, this.line().strike.aimId, () => aim));
    return this;
  }

  /** Sets a switch on the hit's line. */
  flip(words: RegExp, on = true): this {
    const found = this.line().hit.reckoning.switches.find(({ id, label }) => words.test(label || id));
    if (!found) throw new Error(`No switch matches ${words}`);
    return this.aim({ switches: { [found.id]: on } });
  }

  reactions(victim: Someone, helper?: Someone): Reaction[] {
    const { strike, hit } = this.line(victim);
    return reactionsTo(hit, strike, this.reading, helper && this.world.character(helper.uuid));
  }

  /** The moves and holds on offer beside the hit. */
  offers(victim: Someone, helper?: Someone): string[] {
    return this.reactions(victim, helper).map((each) => ("move" in each ? each.move : each.hold.pool).slug);
  }

  strike(): this {
    this.world.commit(click.cancelCard(this.reading));
    return this;
  }

  restore(): this {
    this.world.commit(click.restoreCard(this.reading));
    return this;
  }

  reroll(die: number, face: number): Played {
    const { writes, cardFor } = unrefused(declareReroll(this.reading, die, this.world.nextKey()));
    this.world.commit(writes);
    return new Played(this.world, cardFor(face)).settle();
  }
}
