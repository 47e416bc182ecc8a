import type { State } from "../../../engine/ledger/replay.ts";
import { AMW_STATS, type AmwStat, type Counter } from "../../../engine/schema/constants.ts";
import { STAT_RANGE } from "../../../engine/schema/content.ts";
import type { Data } from "../../../foundry/document-calls.ts";
import { integer, scores, text, track } from "../../../foundry/models/fields.ts";
import { inventoryOf, sortedItems } from "../../../foundry/models/inventory.ts";
import { LedgerModel, ledgerSchema, type Profile } from "../../../foundry/models/ledger.ts";
import { deriveStats } from "../../../foundry/models/stats.ts";
import { notesField } from "../../../foundry/notes.ts";
import { MAX_HARM } from "../harm/rules.ts";
import { currentMovie } from "../movie/current-model.ts";

const starSchema = () => ({
  ...ledgerSchema(),
  playbook: new foundry.data.fields.SchemaField({ slug: text(), name: text() }),
  primaryStat: text(),
  stats: scores(AMW_STATS, STAT_RANGE),
  /** The bought raises that `stats` already includes, so that a new playbook's stats can get them too. */
  raised: new foundry.data.fields.ArrayField(text()),
  harm: track(MAX_HARM),
  xp: integer(0, { min: 0 }),
  improvements: integer(),
  ticks: integer(0, { min: 0 }),
  starPower: integer(0, { min: 0 }),
  inHand: text(),
  notes: notesField(),
});

const asStat = (name: string | undefined): AmwStat | null => AMW_STATS.find((stat) => stat === name) ?? null;

/** The book's Actor: a whole career. */
export class StarModel extends LedgerModel<ReturnType<typeof starSchema>> {
  static override defineSchema(): ReturnType<typeof starSchema> {
    return starSchema();
  }

  get counters(): readonly Counter[] {
    return ["harm", "xp", "improvements", "ticks", "starPower"];
  }

  override prepareDerivedData(): void {
    deriveStats(this.parent, this.stats);
  }

  /** Not yet made. A star who was given stats by hand can play without a playbook. */
  get isBlank(): boolean {
    return !this.playbook.slug && Object.values(this._source.stats).every((score) => score === 0);
  }

  get compactedRaises(): AmwStat[] {
    return this.raised.flatMap((name) => asStat(name) ?? []);
  }

  /** Oldest first. */
  get roles(): Item.OfType<"role">[] {
    return this.parent.items.contents
      .filter((item) => item.isType("role"))
      .sort((a, b) => a.system.number - b.system.number);
  }

  /** The part that the star is playing now. */
  get role(): Item.OfType<"role"> | undefined {
    return this.roles.findLast(({ system }) => system.movieIndex === this.state.movieIndex);
  }

  override get usualFoe(): string {
    return currentMovie()?.system.villain.uuid ?? "";
  }

  override compactedFields({ raises }: State): Data {
    return { raised: [...this.raised, ...raises] };
  }

  get profile(): Profile {
    const role = this.role?.system;
    return {
      ...inventoryOf(sortedItems(this.parent), this.state),
      baseStats: { ...this._source.stats },
      primaryStat: asStat(this.primaryStat),
      highlight: asStat(role?.highlight),
      castAsLead: role?.lead ?? false,
      inHand: this.inHand,
      tracks: { harm: this.harm.max },
    };
  }
}
