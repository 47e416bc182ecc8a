import { flag, integer, optionalInteger, stamp, text } from "../../../foundry/models/fields.ts";
import { StoredModel } from "../../../foundry/models/stored.ts";

const roleSchema = () => ({
  ...stamp(),
  movieIndex: optionalInteger(),
  /** The Movie's id. Its number, title and Script are copied, so that a filmography outlives it. */
  movie: text(),
  number: integer(),
  title: text(),
  script: text(),
  lead: flag(),
  highlight: text(),
  relationship: text(),
  /** `survived` or `died`, once the movie is wrapped. */
  fate: text(),
  assistant: text(),
  mvp: flag(),
  starPower: flag(),
});

/** A star's character in one movie. The item's name is the character's. */
export class RoleModel extends StoredModel<ReturnType<typeof roleSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof roleSchema> {
    return roleSchema();
  }
}
