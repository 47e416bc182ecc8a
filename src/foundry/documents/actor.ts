import { unset } from "es-toolkit/compat";
import { adding } from "../../engine/effects/changes.ts";
import type { GameDefinition, Side } from "../../engine/game.ts";
import { setByHand } from "../../engine/ledger/by-hand.ts";
import type { State } from "../../engine/ledger/replay.ts";
import { badInput, refuse } from "../../engine/refusal.ts";
import type { Counter } from "../../engine/schema/constants.ts";
import { BLANK_PROFILE, type ActorSnapshot } from "../../engine/snapshots.ts";
import { gameOfActorType } from "../../games/definitions.ts";
import { logPatch, transact } from "../commit.ts";
import { updateSource, type Data } from "../document-calls.ts";
import { COUNTER_PATHS, type LedgerModel } from "../models/ledger.ts";
import { rollDataOf } from "../roll-data.ts";
import { currentGame } from "../settings.ts";
import { defaultImage } from "../system.ts";
import { localize, report, toast } from "../text.ts";
import { currentWorld } from "../world.ts";
import { setUp } from "./new-actor.ts";

/** Keyed by the state, which is made anew each time an actor is prepared. */
const snapshots = new WeakMap<State, ActorSnapshot>();

export class AmwActor<out T extends Actor.SubType = Actor.SubType> extends Actor<T> {
  static override getDefaultArtwork(data?: Actor.CreateData): { img: string; texture: { src: string } } {
    const img = defaultImage(String(data?.type ?? "extra"));
    return { img, texture: { src: img } };
  }

  /** A table is offered only its own game's types. */
  static override createDialog(...args: Parameters<typeof Actor.createDialog>): never {
    args[2] = { ...args[2], types: Object.keys(currentGame().actorTypes) } as never;
    return super.createDialog(...args) as never;
  }

  isType<K extends Actor.SubType>(type: K): this is AmwActor<K> {
    return (this.type as string) === type;
  }

  get model(): LedgerModel<foundry.data.fields.DataSchema> {
    return this.system as never;
  }

  get game(): GameDefinition {
    return gameOfActorType(this.type);
  }

  get side(): Side {
    return this.game.actorTypes[this.type] ?? "foe";
  }

  /** This actor as the rules see it. */
  get snapshot(): ActorSnapshot {
    const { ledger, baseline, state } = this.model;
    const own = snapshots.get(state) ?? {
      ...BLANK_PROFILE,
      ...this.model.profile,
      uuid: this.uuid,
      // Three tokens of one mook differ only in their own names.
      name: this.model.isOffstage && !this.visible ? localize("AMW.Card.someone") : (this.token ?? this).name,
      game: this.game,
      kind: this.type,
      side: this.side,
      production: "",
      owned: this.isOwner,
      ledger,
      baseline,
      state,
    };
    snapshots.set(state, own);
    // These depend on other actors, so they are never kept.
    return { ...own, production: this.model.production, cast: this.model.castUuids };
  }

  override getRollData(): Data {
    return rollDataOf(this as Actor.Implementation);
  }

  /** Each call is its own entry, so any number of them, from any clients, all count. */
  async adjust(
    counter: Counter,
    amount: number,
    reason: { reason: string } | { why: string },
  ): Promise<void> {
    await transact((world) => {
      if (!this.isOwner) return refuse("notYours", this.name);
      if (!Number.isInteger(amount) || !this.model.counters.includes(counter))
        return refuse("badModifier", String(amount));
      const changes = [adding(this.snapshot, world, counter, amount)];
      return [{ uuid: this.uuid, id: foundry.utils.randomID(), entry: { ...reason, changes } }];
    });
  }

  async adjustCamaraderie(delta: number, reason = ""): Promise<void> {
    if (!Number.isSafeInteger(delta)) return report(badInput("delta", delta));
    if (this.snapshot.isFinished) return report(refuse("archived"));
    await this.adjust("camaraderie", delta, reason ? { reason: String(reason) } : { why: "byHand" });
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const path = isBar ? `${attribute}.value` : attribute;
    const counter = this.model.counters.find((each) => COUNTER_PATHS[each] === path);
    if (!counter) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    if (isDelta) await this.adjust(counter, value, { why: "byHand" });
    else await transact((world) => setByHand(this.snapshot, world, counter, value));
    return this;
  }

  /** Early, since a number that is set to its stored, opening value would not survive a diff. */
  override update(...[data = {}, operation]: Parameters<Actor["update"]>): Promise<this | undefined> {
    const changes = foundry.utils.expandObject(data) as Data;
    this.enterInLedger(changes);
    return super.update(changes as never, operation);
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    updateSource(this as Actor.Implementation, await setUp(this as Actor.Implementation, args[0]));
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | void> {
    const changes = args[0] as Data;
    this.enterInLedger(changes);
    if (!game.user.isGM && !this.model.isOpenToPlayers(changes)) {
      toast("warn", "AMW.Refusal.directorOnly");
      return false;
    }
    return super._preUpdate(...args);
  }

  /** A macro or a module sets a number as it would in any system. Only a write that brings a ledger is stored as it is. */
  private enterInLedger(changes: Data): void {
    const { getProperty, hasProperty, setProperty } = foundry.utils;
    if (hasProperty(changes, "system.log")) return;
    const writes = this.model.counters.flatMap((counter) => {
      const path = `system.${COUNTER_PATHS[counter]}`;
      if (!hasProperty(changes, path)) return [];
      const value = Number(getProperty(changes, path));
      unset(changes, path);
      return Number.isFinite(value) ? setByHand(this.snapshot, currentWorld(), counter, value) : [];
    });
    if (writes.length > 0) setProperty(changes, "system.log", logPatch(this as Actor.Implementation, writes));
  }
}
