import { sum, uniq } from "es-toolkit";
import { strikeCard, undoStep } from "../../../src/engine/cards/strike.ts";
import type { Card, CardAudience, ShownCard } from "../../../src/engine/cards/card.ts";
import { declareReroll } from "../../../src/engine/cards/reroll.ts";
import { retarget, setBase, setSwitch, setWeapon } from "../../../src/engine/cards/edit-hit.ts";
import { namePartner } from "../../../src/engine/cards/partner.ts";
import { reactionsOf, type Reaction } from "../../../src/engine/cards/reactions.ts";
import { readCard, type CardState, type StepState } from "../../../src/engine/cards/read.ts";
import { applyAll, settle, takeStep, type Withholding } from "../../../src/engine/cards/take.ts";
import type { Write } from "../../../src/engine/ledger/entries.ts";
import { totalOf } from "../../../src/engine/ledger/hit.ts";
import { applyDelivery, refusalToApply } from "../../../src/engine/offers/apply.ts";
import { isHit, type HitDelivery } from "../../../src/engine/offers/delivery.ts";
import { dismissDelivery } from "../../../src/engine/offers/dismiss.ts";
import type { Refusal } from "../../../src/engine/refusal.ts";

import type { Tier } from "../../../src/engine/schema/constants.ts";
import { deathNotes } from "../../../src/engine/screenplay/deaths.ts";
import { answerInvitation, invitationOn } from "../../../src/engine/set/partners.ts";
import { withFollowUps } from "../../../src/engine/offers/follow-ups.ts";
import { undoDelivery } from "../../../src/engine/undo/undo.ts";
import { unrefused, type World } from "./world.ts";

interface Someone {
  readonly uuid: string;
}

/** Each tier, pick and hold that a test has played, as `<move> <what>`. */
export const played = new Set<string>();

/** A card in the chat log, with its buttons. */
export class Played {
  readonly card: ShownCard;

  constructor(
    private readonly world: World,
    card: Card,
    audience: Partial<CardAudience> = {},
  ) {
    this.card = { ...card, message: card.key, seenBy: [], isBlind: false, ...audience };
    played.add(`${card.slug} ${card.kind === "hold" ? card.texts[0] : (card.roll?.tier ?? "used")}`);
  }

  private click(decision: Write[] | Refusal): void {
    const { table } = this.world;
    const writes = withFollowUps(unrefused(decision), this.card.actor, this.card.key, table);
    this.world.commit([...writes, ...deathNotes(writes, table)]);
  }

  get reading(): CardState {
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
    return this.card.lists.map(({ mode, count, options }) => `${prefix[mode]}${count} of ${options.length}`);
  }

  get options(): string[] {
    return this.card.lists.flatMap(({ options }) => options.map(({ text }) => text));
  }

  option(words: RegExp, reading = this.reading): StepState {
    const found = reading.lists.flatMap(({ options }) => options).filter(({ step }) => words.test(step.text));
    if (!found[0] || found[1]) throw new Error(`${found.length} options match ${words}`);
    return found[0];
  }

  settle(withholding?: Withholding): this {
    this.click(settle(this.reading, withholding));
    return this;
  }

  pick(words: RegExp, friend?: Someone, overruled = false): this {
    const { reading } = this;
    const option = this.option(words, reading);
    this.click(takeStep(reading, option, friend?.uuid, overruled));
    played.add(`${option.step.source.slug} ${option.step.text}`);
    return this;
  }

  /** Names a castmate under "With whom?", and has them accept. */
  with({ uuid }: Someone): this {
    this.click(namePartner(this.reading, this.world.character(uuid).name));
    const { actor, world } = this.reading;
    this.click(answerInvitation(invitationOn(actor, this.card.key, world)!, true, world));
    return this;
  }

  unpick(words: RegExp): this {
    const { reading } = this;
    this.click(undoStep(reading, this.option(words, reading)));
    return this;
  }

  /** The next effect that waits for a castmate to be named. */
  get unaddressed(): StepState | undefined {
    return this.reading.steps.find(({ candidates, status }) => candidates && status !== "applied");
  }

  choose(friend: Someone): this {
    const step = this.unaddressed;
    if (!step) throw new Error("Nothing on the card needs a castmate");
    this.click(takeStep(this.reading, step, friend.uuid));
    return this;
  }

  /** Takes again the first step that has been undone. */
  retake(): this {
    const { reading } = this;
    this.click(
      takeStep(
        reading,
        reading.steps.find(({ status }) => status === "undone")!,
      ),
    );
    return this;
  }

  applyAll(): this {
    this.click(applyAll(this.reading));
    return this;
  }

  private pressOn({ uuid }: Someone, button: "apply" | "withdraw"): this {
    const { deliveries, world } = this.reading;
    const line = deliveries.find((delivery) => delivery.uuid === uuid);
    if (!line) throw new Error(`Nothing on the card is for ${uuid}`);
    const takeAway = () => (line.status === "applied" ? undoDelivery(line, world) : dismissDelivery(line));
    this.click(button === "apply" ? (refusalToApply(line, world) ?? applyDelivery(line, world)) : takeAway());
    return this;
  }

  applyTo(target: Someone): this {
    return this.pressOn(target, "apply");
  }

  /** Undo on a line that has landed, or Dismiss on one that waits. */
  withdrawFrom(target: Someone): this {
    return this.pressOn(target, "withdraw");
  }

  /** The first hit on the card, or the first on this victim. */
  line(victim?: Someone): HitDelivery {
    const line = this.reading.deliveries.filter(isHit).find(({ uuid }) => !victim || uuid === victim.uuid);
    if (!line) throw new Error("The card has no such hit");
    return line;
  }

  get harm(): number {
    return this.line().damage.total;
  }

  get qualities(): string[] {
    return this.line().damage.qualities.toSorted();
  }

  /** Edits the hit's form. */
  aim({
    base,
    weapon,
    switches = {},
  }: {
    base?: number;
    weapon?: string;
    switches?: Record<string, boolean>;
  }): this {
    if (weapon !== undefined) this.click(setWeapon(this.line(), this.world.table, weapon));
    if (base !== undefined) this.click(setBase(this.line(), this.world.table, base));
    for (const [id, on] of Object.entries(switches))
      this.click(setSwitch(this.line(), this.world.table, id, on));
    return this;
  }

  /** Aims the hit at someone else, in place of `from` or of its first victim. */
  retarget(to: Someone, from?: Someone, how: "swap" | "add" = "swap"): this {
    this.click(retarget(this.line(from), this.world.table, to.uuid, how));
    return this;
  }

  /** Sets a switch on the hit's line. */
  flip(words: RegExp, on = true): this {
    const found = this.line().damage.switches.find(({ id, label }) => words.test(label || id));
    if (!found) throw new Error(`No switch matches ${words}`);
    return this.aim({ switches: { [found.id]: on } });
  }

  reactions(victim: Someone, helper: Someone = victim): Reaction[] {
    return uniq([victim.uuid, helper.uuid]).flatMap((uuid) =>
      reactionsOf(this.world.character(uuid), this.line(victim), this.world.table),
    );
  }

  /** The moves and holds on offer beside the hit. */
  offers(victim: Someone, helper?: Someone): string[] {
    return this.reactions(victim, helper).map((each) => ("move" in each ? each.move : each.hold.pool).slug);
  }

  cancel(): this {
    this.click(strikeCard(this.reading));
    return this;
  }

  reroll(die: number, face: number): Played {
    const cardFor = unrefused(declareReroll(this.reading, die, this.world.nextKey()));

    return new Played(this.world, cardFor(face)).settle();
  }
}
