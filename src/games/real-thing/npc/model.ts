import type { Counter } from "../../../engine/schema/constants.ts";
import { updateActors, type Data } from "../../../foundry/document-calls.ts";
import { flag } from "../../../foundry/models/fields.ts";
import { LedgerModel, type Profile } from "../../../foundry/models/ledger.ts";
import { actorsOfType } from "../../../foundry/world.ts";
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

  /** Whoever faced an NPC who leaves the scene faces nobody, and does not take up with him again when he returns. */
  protected override _onUpdate(...args: [never, never, string]): void {
    super._onUpdate(...args);
    if (args[2] !== game.user.id || !this.isOffstage) return;
    const facing = actorsOfType("character").filter(
      ({ system, isOwner }) => isOwner && system.facing === this.parent.uuid,
    );
    void updateActors(new Map(facing.map((character) => [character, { system: { facing: "" } }])));
  }

  get profile(): Profile {
    return { attack: this.damage, tracks: { wounds: this.wounds.max, stress: this.stress.max } };
  }
}
