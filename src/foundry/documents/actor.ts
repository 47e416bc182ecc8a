import { unset } from "es-toolkit/compat";
import { correction, setByHand } from "../../engine/effects/by-hand.ts";
import type { GameDefinition, Side } from "../../engine/game.ts";
import { badInput, refuse } from "../../engine/refusal.ts";
import type { Counter } from "../../engine/schema/constants.ts";
import type { ActorSnapshot } from "../../engine/snapshots.ts";
import { gameOfActorType } from "../../games/definitions.ts";
import { logPatch, transact } from "../commit.ts";
import { isPartial } from "../declined.ts";
import { isActor, updateSource, type Data } from "../document-calls.ts";
import { COUNTER_PATHS, type LedgerModel } from "../models/ledger.ts";
import { rollDataOf } from "../roll-data.ts";
import { packedOutline, receiveOutline } from "../screenplay/outline.ts";
import { currentGame } from "../settings.ts";
import { defaultImage } from "../system.ts";
import { report, toast } from "../text.ts";
import { showingOnTokens, touchedBy } from "../tokens/statuses.ts";
import { currentWorld, refusalToChange } from "../world.ts";
import { isCopied } from "./creation.ts";
import { setUp } from "./new-actor.ts";
import { snapshotOf } from "./snapshot.ts";

export class AmwActor<out T extends Actor.SubType = Actor.SubType> extends Actor<T> {
  static override getDefaultArtwork(data?: Actor.CreateData): { img: string; texture: { src: string } } {
    const img = defaultImage(String(data?.type ?? "extra"));
    return { img, texture: { src: img } };
  }

  /** A table is offered only its own game's types. */
  static override createDialog(...args: Parameters<typeof Actor.createDialog>): never {
    // The casts are needed because the types want literal names of types, and ours are known only at run time.
    args[2] = { ...args[2], types: Object.keys(currentGame().actorTypes) } as never;
    return super.createDialog(...args) as never;
  }

  /** Duplicates and imports come through here. A pack keeps its backups as they are. */
  static override async createDocuments(...args: Parameters<typeof Actor.createDocuments>): Promise<never> {
    const all = (args[0] ?? []).map((each) => (isActor(each) ? each.toObject() : each) as Data);
    if (!args[1]?.pack && !args[1]?.parent && all.some(isCopied)) {
      const { arriving } = await import("./copies.ts");
      // The casts are needed because the types cannot follow data that is built at run time.
      args[0] = all.map((data) => (isCopied(data) ? arriving(data) : data)) as never;
    }
    return super.createDocuments(...args) as never;
  }

  /** Every update of a world's actor comes through here, one or many. A token's own actor is seen to in `update`. */
  static override updateDocuments(
    ...args: Parameters<typeof Actor.updateDocuments>
  ): ReturnType<typeof Actor.updateDocuments> {
    const [updates = [], operation] = args;
    const actors = operation?.parent || operation?.pack ? [] : touchedBy(updates as Data[]);
    return showingOnTokens(actors, () => super.updateDocuments(...args));
  }

  /** Start's stars and their Movie are made together or not at all. */
  protected static override async _preCreateOperation(
    ...args: Parameters<(typeof Actor)["_preCreateOperation"]>
  ): Promise<boolean | void> {
    return (await super._preCreateOperation(...args)) !== false && !isPartial(args[0], args[1]);
  }

  /** Entries that belong together are stored together or not at all. */
  protected static override async _preUpdateOperation(
    ...args: Parameters<(typeof Actor)["_preUpdateOperation"]>
  ): Promise<boolean | void> {
    return (await super._preUpdateOperation(...args)) !== false && !isPartial(args[0], args[1]);
  }

  isType<K extends Actor.SubType>(type: K): this is AmwActor<K> {
    return (this.type as string) === type;
  }

  get model(): LedgerModel<foundry.data.fields.DataSchema> {
    // Every type of ours has a ledger, but the types also allow for a module's actors.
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
    return snapshotOf(this as Actor.Implementation);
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
      const refusal = refusalToChange(this as Actor.Implementation);
      if (refusal) return refusal;
      if (!Number.isInteger(amount) || !this.model.counters.includes(counter))
        return refuse("badModifier", String(amount));
      const changes = correction(this.snapshot, world, counter, amount);
      return [{ uuid: this.uuid, id: foundry.utils.randomID(), entry: { ...reason, changes } }];
    });
  }

  async adjustCamaraderie(delta: number, reason = ""): Promise<void> {
    if (!Number.isSafeInteger(delta)) return report(badInput("delta", delta));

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

  /** Early, since a number that is set to its stored, baseline value would not survive a diff. */
  override update(...[data = {}, operation]: Parameters<Actor["update"]>): Promise<this | undefined> {
    const changes = foundry.utils.expandObject(data) as Data;
    this.enterInLedger(changes);
    const tokens = this.isToken ? [this as Actor.Implementation] : [];
    // Expanding the changes lost their type.
    return showingOnTokens(tokens, () => super.update(changes as never, operation));
  }

  /** A Movie takes the Director's plans along, on a clone that is never saved. */
  override exportToJSON(...args: Parameters<Actor["exportToJSON"]>): void {
    const plans = packedOutline(this as Actor.Implementation);
    super.exportToJSON.apply(plans ? this.clone(plans as never, { keepId: true }) : this, args);
  }

  override async importFromJSON(json: string): Promise<this> {
    const { arriving } = await import("./copies.ts");
    const data = JSON.parse(json) as Data;
    await super.importFromJSON(
      JSON.stringify(this.pack ? data : arriving(data, this as Actor.Implementation)),
    );
    await receiveOutline(this as Actor.Implementation);
    return this;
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

  protected override async _preDelete(...args: Parameters<Actor["_preDelete"]>): Promise<boolean | void> {
    if ((await super._preDelete(...args)) === false) return false;
    return (await import("./deletion.ts")).prepareDeletion(this as Actor.Implementation);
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
