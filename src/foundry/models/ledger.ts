import { isEqual, omit } from "es-toolkit";
import { cardsIn } from "../../engine/ledger/card-entries.ts";
import { rowsOf, type Ledger } from "../../engine/ledger/entries.ts";
import { baselineState, replay, type State } from "../../engine/ledger/replay.ts";
import { validEntry } from "../../engine/ledger/validate.ts";
import type { Counter } from "../../engine/schema/constants.ts";
import type { ActorSnapshot } from "../../engine/snapshots.ts";
import type { Data } from "../document-calls.ts";
import { gameDataOf } from "../game-data.ts";
import { integer, stamp } from "./fields.ts";
import { mapCached } from "./parse-cache.ts";
import { StoredModel } from "./stored.ts";

/** Where macros and token bars find each number, under `system`. */
export const COUNTER_PATHS: Readonly<Record<Counter, string>> = {
  harm: "harm.value",
  wounds: "wounds.value",
  stress: "stress.value",
  camaraderie: "camaraderie.value",
  xp: "xp",
  ticks: "ticks",
  starPower: "starPower",
  discoveries: "discoveries",
  improvements: "improvements",
};

const { ObjectField, TypedObjectField } = foundry.data.fields;

// oxlint-disable-next-line typescript/explicit-module-boundary-types -- the schema's type is inferred from here
export const ledgerSchema = () => ({
  ...stamp(),
  movieIndex: integer(),
  log: new TypedObjectField(new ObjectField()),
});

export type Profile = Partial<
  Omit<
    ActorSnapshot,
    | "uuid"
    | "name"
    | "game"
    | "kind"
    | "side"
    | "production"
    | "cast"
    | "owned"
    | "ledger"
    | "baseline"
    | "state"
  >
>;

/** The stored numbers are only a baseline. The prepared numbers have the ledger played over them. */
export abstract class LedgerModel<S extends foundry.data.fields.DataSchema> extends StoredModel<
  S,
  Actor.Implementation
> {
  declare ledger: Ledger;
  declare baseline: State;
  /** The ledger replayed with nothing lapsed. That is right for the counters; for effects, read the snapshot. */
  declare state: State;

  abstract get counters(): readonly Counter[];

  /** What the rules need beyond the ledger. */
  abstract get profile(): Profile;

  /** The uuid of the Movie or story that this actor acts in. */
  get production(): string {
    return gameDataOf(this.parent.game).currentProduction();
  }

  /** The uuid that it had before it was exported and imported. Only a Movie remembers one. */
  get lastingUuid(): string {
    return this.parent.uuid;
  }

  /** On a production: who is in it. */
  get castUuids(): string[] {
    return [];
  }

  /** The uuid of whom its moves are against when no token is targeted. */
  get usualFoe(): string {
    return "";
  }

  /** Whether that is only the first of several, because this user has aimed at none. */
  get isFoeInDoubt(): boolean {
    return false;
  }

  /** Whether its name is kept from players who have no rights on it. */
  get isOffstage(): boolean {
    return false;
  }

  /** By path: what a new actor gets unless its creator chose otherwise. A copy or an import gets none of it. */
  get creationDefaults(): Data {
    return { "prototypeToken.actorLink": true };
  }

  /** What every new actor of this type gets, a copy included. */
  creationData(_isCopy: boolean): Data {
    return {};
  }

  /**
   * Whether this, as it enters the world, is a copy of that actor of its type. Foundry's mark of a duplicate stays
   * for good, so it shows that only while the two ledgers are still the same.
   */
  isCopyOf({ uuid, model }: Actor.Implementation): boolean {
    const isDuplicate = this.parent._source._stats.duplicateSource === uuid;
    return (
      (isDuplicate && isEqual(this.ledger, model.ledger)) ||
      [...cardsIn(this).keys()].some((key) => key in model.ledger)
    );
  }

  /** What a copy has in these fields of `system`, in place of its original's. */
  get clearedInCopy(): Data {
    return {};
  }

  /** Whether an owner who is not a Director may make this update. */
  isOpenToPlayers(_changes: Data): boolean {
    return true;
  }

  /** Fields besides the counters that must change when old entries become this baseline. */
  compactedFields(_baseline: State): Data {
    return {};
  }

  override prepareBaseData(): void {
    const { getProperty, setProperty } = foundry.utils;
    const source = this._source as unknown as { movieIndex: number; log: Ledger };
    const stored = this.counters.map((counter) => [counter, getProperty(source, COUNTER_PATHS[counter])]);
    this.ledger = this.ownEntries(mapCached(this.parent, source.log, validEntry));
    this.baseline = baselineState(Object.fromEntries(stored), source.movieIndex);
    this.state = replay(this.baseline, rowsOf(this.ledger));
    for (const counter of this.counters)
      setProperty(
        this,
        COUNTER_PATHS[counter],
        counter === "improvements"
          ? Math.max(0, this.state.counters[counter])
          : Math.min(this.state.counters[counter], this.lengthOf(counter)),
      );
  }

  /** A track that was shortened shows as full, and keeps its excess in case it is lengthened again. */
  private lengthOf(counter: Counter): number {
    return Number(foundry.utils.getProperty(this._source, `${counter}.max`) ?? Infinity);
  }

  /**
   * An unlinked token's data is merged over its base actor's, ledger and all. The token keeps the base's
   * entries from before its own first one, and ignores later ones. The base's cards never count as the token's.
   */
  private ownEntries(log: Ledger): Ledger {
    if (!this.parent.isToken) return log;
    const entries = Object.entries(log);
    const first = Math.min(...entries.map(([, { onToken, seq }]) => (onToken && seq) || Infinity));
    return Object.fromEntries(
      entries
        .filter(([, { onToken, seq = 0 }]) => onToken || seq < first)
        .map(([id, entry]) => [id, entry.onToken ? entry : omit(entry, ["posted"])]),
    );
  }
}
