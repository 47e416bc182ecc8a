import { REAL_THING_STATS, type Counter } from "../../../engine/schema/constants.ts";
import { STAT_RANGE } from "../../../engine/schema/content.ts";
import type { Data } from "../../../foundry/document-calls.ts";
import { integer, scores, text } from "../../../foundry/models/fields.ts";
import { inventoryOf, sortedItems } from "../../../foundry/models/inventory.ts";
import { LedgerModel, type Profile } from "../../../foundry/models/ledger.ts";
import { deriveStats } from "../../../foundry/models/stats.ts";
import { presentNpcs } from "../npc/model.ts";
import { facedAmong } from "./facing-rules.ts";
import { personDefaults, personSchema } from "./person-model.ts";

const characterSchema = () => ({
  ...personSchema(),
  stats: scores(REAL_THING_STATS, STAT_RANGE),
  discoveries: integer(0, { min: 0 }),
  /** Whom its moves are against, when no token is targeted. See `facedAmong`. */
  facing: text(),
});

/** A player's character in The Real Thing. */
export class CharacterModel extends LedgerModel<ReturnType<typeof characterSchema>> {
  static override defineSchema(): ReturnType<typeof characterSchema> {
    return characterSchema();
  }

  get counters(): readonly Counter[] {
    return ["wounds", "stress", "discoveries"];
  }

  override prepareDerivedData(): void {
    deriveStats(this.parent, this.stats);
  }

  override get creationDefaults(): Data {
    return personDefaults();
  }

  override get usualFoe(): string {
    const present = presentNpcs().map(({ uuid }) => uuid);
    return facedAmong(this.facing, present);
  }

  get profile(): Profile {
    return {
      ...inventoryOf(sortedItems(this.parent), this.state),
      baseStats: { ...this._source.stats },
      attack: this.damage,
      tracks: { wounds: this.wounds.max, stress: this.stress.max },
    };
  }
}
