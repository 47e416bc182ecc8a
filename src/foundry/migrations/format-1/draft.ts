import { memoize, omit, union } from "es-toolkit";
import { highestSeq, type EntryPatch, type Ledger } from "../../../engine/ledger/entries.ts";
import { merged, patched } from "../../../engine/ledger/patch.ts";
import { currentState, type ActorSnapshot, type WorldSnapshot } from "../../../engine/snapshots.ts";
import { oldFieldsOf, type OldFields } from "./old-fields.ts";

/** What to merge into one actor's ledger, by entry id. */
export type LedgerPatch = Readonly<Record<string, EntryPatch>>;

/** Gives one entry of one actor as it is stored, with the fields that a snapshot leaves out. */
export type FindStored = (uuid: string, id: string) => unknown;

function withLedgers(world: WorldSnapshot, ledgers: ReadonlyMap<string, Ledger>): WorldSnapshot {
  const find = memoize((uuid: string): ActorSnapshot | undefined => {
    const [actor, ledger] = [world.find(uuid), ledgers.get(uuid)];
    return actor && ledger
      ? { ...actor, ledger, state: currentState({ ...actor, ledger }, world.find) }
      : actor;
  });
  return { ...world, find, cardHolders: () => union(world.cardHolders(), [...ledgers.keys()]) };
}

/** Collects the upgrade's changes to ledgers, and shows the world as it will be once they are saved. */
export class Draft {
  readonly patches = new Map<string, LedgerPatch>();
  private readonly ledgers = new Map<string, Ledger>();
  private readonly before: WorldSnapshot;
  private readonly findStored: FindStored;

  constructor(before: WorldSnapshot, findStored: FindStored) {
    this.before = before;
    this.findStored = findStored;
  }

  get world(): WorldSnapshot {
    return this.worldWithout([]);
  }

  /** The world as it would be if these entries had never been written. */
  worldWithout(entries: readonly { readonly uuid: string; readonly id: string }[]): WorldSnapshot {
    const ledgers = new Map(this.ledgers);
    for (const { uuid, id } of entries)
      ledgers.set(uuid, omit(ledgers.get(uuid) ?? this.ledgerOf(uuid), [id]));
    return withLedgers(this.before, ledgers);
  }

  ledgerOf(uuid: string): Ledger {
    return this.ledgers.get(uuid) ?? this.before.find(uuid)?.ledger ?? {};
  }

  oldFields(uuid: string, id: string): OldFields {
    return oldFieldsOf(this.findStored(uuid, id));
  }

  /** A new entry goes last, unless it brings a `seq` of its own. */
  write(uuid: string, id: string, fields: EntryPatch): void {
    const [ledger, earlier = {}] = [this.ledgerOf(uuid), this.patches.get(uuid)];
    const entry = id in ledger ? fields : { ...fields, seq: fields.seq ?? highestSeq(ledger) + 1 };
    this.ledgers.set(uuid, patched(ledger, { [id]: entry }));
    this.patches.set(uuid, { ...earlier, [id]: merged(earlier[id] ?? {}, entry) });
  }
}
