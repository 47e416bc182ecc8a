import { flag, integer, optionalInteger, stamp, text } from "../../../foundry/models/fields.ts";
import { StoredModel } from "../../../foundry/models/stored.ts";
import { toast } from "../../../foundry/text.ts";

const roleSchema = () => ({
  ...stamp(),
  /** The role is under way while the star's own `movieIndex` is the same. */
  movieIndex: optionalInteger(),
  /** The star's name when they were cast, if it is known. */
  stageName: text(),
  /** The Movie's lasting id. Its number, title and Script are copied, so that a filmography outlives it. */
  movie: text(),
  number: integer(),
  title: text(),
  script: text(),
  lead: flag(),
  highlight: text(),
  relationship: text(),
  /** The ids of the gear that was lent with it, so that a piece which has been taken away is not lent again. */
  lentGear: new foundry.data.fields.ArrayField(text()),
  /** One of `FATES`. Like the honors below, it is written just before the role ends, and counts only then. */
  fate: text(),
  assistant: text(),
  mvp: flag(),
  starPower: flag(),
});

export const FATES = ["survived", "died", "unfinished"] as const;

/** One star in one movie. The item's name is the character's. */
export class RoleModel extends StoredModel<ReturnType<typeof roleSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof roleSchema> {
    return roleSchema();
  }

  /** Whether its star is playing it now. */
  get isCurrent(): boolean {
    const { actor } = this.parent;
    return Boolean(actor?.isType("star") && actor.system.role === this.parent);
  }

  /** The character's own name, or "" if they were given none. */
  get character(): string {
    const { _source: stored, actor } = this.parent;
    return stored.name === (this.stageName || actor?.name) ? "" : stored.name;
  }

  /** A character with no name of their own goes by the star's, which may change after casting. */
  override prepareDerivedData(): void {
    const { parent } = this;
    if (parent.actor && !this.character) parent.name = parent.actor.name;
  }

  /** The Lead's rules and all that the movie lent hang on it, so it must end before it can be deleted. */
  protected override async _preDelete(...args: [never, never]): Promise<boolean | void> {
    if (!this.isCurrent) return super._preDelete(...args);
    toast("warn", "AMW.Role.inUse");
    return false;
  }
}
