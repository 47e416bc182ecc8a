import { CAMARADERIE } from "../../../engine/ledger/counters.ts";
import type { Counter } from "../../../engine/schema/constants.ts";
import type { Data } from "../../../foundry/document-calls.ts";
import { flag, integer, text } from "../../../foundry/models/fields.ts";
import { LedgerModel, ledgerSchema, type Profile } from "../../../foundry/models/ledger.ts";
import { notesField } from "../../../foundry/notes.ts";
import { areCredits, type Credits } from "../wrap/credits-rules.ts";
import { currentMovie } from "./current-model.ts";

const { ObjectField, SchemaField, TypedObjectField } = foundry.data.fields;

const movieSchema = () => ({
  ...ledgerSchema(),
  /** Its place in the campaign. The highest is the current Movie; a copy has 0. */
  number: integer(),
  /** `casting`, `shooting` or `wrapped`. */
  phase: text("casting"),
  act: integer(1, { min: 1, max: 3 }),
  series: new SchemaField({ title: text(), part: integer(1) }),
  script: new SchemaField({ uuid: text(), name: text(), img: text(), hasBracket: flag() }),
  villain: new SchemaField({ uuid: text(), name: text(), img: text() }),
  /** A star's id. Blank takes the suggestion. */
  lead: text(),
  camaraderie: new SchemaField({ value: integer(0, CAMARADERIE) }),
  /** By the star's id. */
  cast: new TypedObjectField(
    new SchemaField({
      order: integer(),
      character: text(),
      move: text(),
      kit: text(),
      highlight: text(),
      relationship: text(),
    }),
  ),
  bracket: new SchemaField({
    size: integer(8),
    fighters: new TypedObjectField(text()),
    winners: new TypedObjectField(integer()),
  }),
  /** How many times it has been wrapped, counting wraps that were taken back. */
  wrapCount: integer(),
  credits: new ObjectField(),
  notes: notesField(),
});

export class MovieModel extends LedgerModel<ReturnType<typeof movieSchema>> {
  static override defineSchema(): ReturnType<typeof movieSchema> {
    return movieSchema();
  }

  get counters(): readonly Counter[] {
    return ["camaraderie"];
  }

  get profile(): Profile {
    return { isFinished: this.phase === "wrapped" };
  }

  override get production(): string {
    return this.parent.uuid;
  }

  override get castUuids(): string[] {
    return this.stars.map(({ uuid }) => uuid);
  }

  override get creationDefaults(): Data {
    return {};
  }

  /** A new Movie takes over only when none is under way. A copy or an import never does. */
  override creationData(isCopy: boolean): Data {
    const current = currentMovie()?.system;
    const number = !current ? 1 : !isCopy && current.phase === "wrapped" ? current.number + 1 : 0;
    return { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER }, system: { number } };
  }

  /** Players own the Movie so that play goes on without the Director. This guards against slips, not cheats. */
  override isOpenToPlayers(changes: Data): boolean {
    // Foundry may restate what is stored, or add it while cleaning, and that is no edit.
    const edits = foundry.utils.diffObject(this.parent._source, changes);
    const { system = {}, name } = edits as { system?: { cast?: Data }; name?: string };
    const top = ["_id", "_stats", "type", "system", "name", "prototypeToken"];
    return (
      Object.keys(edits).every((key) => top.includes(key)) &&
      (name === undefined || this.phase === "casting") &&
      Object.keys(system).every((key) => ["log", "cast", "camaraderie"].includes(key)) &&
      Object.keys(system.cast ?? {}).every((id) => game.actors.get(id)?.isOwner)
    );
  }

  /** In seating order. A star who has been deleted is left out. */
  get stars(): Actor.OfType<"star">[] {
    return Object.entries(this.cast)
      .sort(([a, first], [b, second]) => first.order - second.order || a.localeCompare(b))
      .flatMap(([id]) => {
        const star: Actor.Implementation | undefined = game.actors.get(id);
        return star?.isType("star") ? [star] : [];
      });
  }

  get wrapped(): Credits | undefined {
    if (this.phase !== "wrapped") return undefined;
    return areCredits(this.credits) ? this.credits : { id: "", cast: [], bestRolls: [] };
  }
}
