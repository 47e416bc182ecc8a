import type { Counter } from "../../../engine/schema/constants.ts";
import type { Data } from "../../../foundry/document-calls.ts";
import { flag } from "../../../foundry/models/fields.ts";
import { LedgerModel, type Profile } from "../../../foundry/models/ledger.ts";
import { personDefaults, personSchema } from "../character/person-model.ts";

const npcSchema = () => ({ ...personSchema(), /** Players can name it as their foe. */ present: flag() });

export class NpcModel extends LedgerModel<ReturnType<typeof npcSchema>> {
  static override defineSchema(): ReturnType<typeof npcSchema> {
    return npcSchema();
  }

  get counters(): readonly Counter[] {
    return ["wounds", "stress"];
  }

  override get creationDefaults(): Data {
    return personDefaults();
  }

  override get isOffstage(): boolean {
    return !this.present && !this.parent.isToken;
  }

  get profile(): Profile {
    return { attack: this.damage, tracks: { wounds: this.wounds.max, stress: this.stress.max } };
  }
}
