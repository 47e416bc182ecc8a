import type { Counter } from "../../../engine/schema/constants.ts";
import { appearing, leaving } from "../../../engine/screenplay/appearances.ts";
import { transact } from "../../../foundry/commit.ts";
import { updateActors, type Data } from "../../../foundry/document-calls.ts";
import { flag } from "../../../foundry/models/fields.ts";
import { LedgerModel, type Profile } from "../../../foundry/models/ledger.ts";
import { publicFace } from "../../../foundry/tokens/public-face.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { choiceAfterExit } from "../character/facing-rules.ts";
import { personDefaults, personSchema } from "../character/person-model.ts";
import { storySnapshot } from "../story/model.ts";

const npcSchema = () => ({
  ...personSchema(),
  /** It is in the scene, so players know its name and can face it. */
  present: flag(),
});

export const presentNpcs = (): Actor.OfType<"npc">[] =>
  actorsOfType("npc").filter(({ system }) => system.present);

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

  override get clearedInCopy(): Data {
    return { present: false };
  }

  override get isOffstage(): boolean {
    return !this.present && !this.parent.isToken;
  }

  protected override _onUpdate(...args: [never, never, string]): void {
    super._onUpdate(...args);
    const [changes, , userId]: [{ system?: { present?: boolean } }, unknown, string] = args;
    if (userId !== game.user.id) return;
    if (changes.system?.present !== undefined) void this.noteAppearance(this.present);
    if (changes.system?.present === false) void this.releaseThoseFacing();
  }

  protected override async _preDelete(...args: [never, never]): Promise<boolean | void> {
    if ((await super._preDelete(...args)) === false) return false;
    if (!this.present) return;
    await this.noteAppearance(false);
    await this.releaseThoseFacing();
  }

  private async releaseThoseFacing(): Promise<void> {
    const { uuid, pack, isToken } = this.parent;
    if (pack || isToken) return;
    const remaining = presentNpcs().flatMap((npc) => (npc.uuid === uuid ? [] : npc.uuid));
    const updates = actorsOfType("character").flatMap((character) => {
      const facing = choiceAfterExit(character.system.facing, uuid, remaining);
      const isChanged = character.isOwner && facing !== character.system.facing;
      return isChanged ? [[character, { system: { facing } }] as const] : [];
    });
    await updateActors(new Map(updates));
  }

  /** So that the scene remembers an NPC who has left by its end. */
  private async noteAppearance(isEntering: boolean): Promise<void> {
    const { uuid, pack, isToken } = this.parent;
    const story = storySnapshot();
    if (pack || isToken || !story.owned) return;
    const npc = { uuid, name: publicFace(this.parent).name };
    await transact((world) => (isEntering ? [appearing(story, npc, world)] : leaving(story, npc, world)));
  }

  get profile(): Profile {
    return { attack: this.damage, tracks: { wounds: this.wounds.max, stress: this.stress.max } };
  }
}
