import { difference, isPlainObject } from "es-toolkit";
import { CAMARADERIE } from "../../../engine/ledger/counters.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { Counter } from "../../../engine/schema/constants.ts";
import { idOf, type Data } from "../../../foundry/document-calls.ts";
import { flag, integer, text } from "../../../foundry/models/fields.ts";
import { LedgerModel, ledgerSchema, type Profile } from "../../../foundry/models/ledger.ts";
import { notesField } from "../../../foundry/notes.ts";
import { report } from "../../../foundry/text.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { isWholeWrite, type WriteOptions } from "../../../foundry/versions.ts";
import type { Movie, Star } from "../documents.ts";
import { areCredits, type Credits } from "../wrap/credits-rules.ts";
import { currentMovie, nextMovieNumber } from "./current-model.ts";
import { characterName } from "./names-model.ts";

const { ObjectField, SchemaField, TypedObjectField } = foundry.data.fields;

const movieSchema = () => ({
  ...ledgerSchema(),
  /** Its place in the campaign. A copy, or one that was made beside a movie under way, has 0 until its Action! */
  number: integer(),
  /** The id of the actor on which Action! was called. An import keeps it, so that its roles and entries still find it. */
  originalId: text(),
  /** The lasting id of the Movie from whose credits it was made. */
  previous: text(),
  /** `casting`, `shooting` or `wrapped`. */
  phase: text("casting"),
  act: integer(1, { min: 1, max: 3 }),
  tagline: text(),
  /** The certificate on its box: one of `RATINGS`, or "" if nobody has chosen. */
  rating: text(),
  series: new SchemaField({ title: text(), part: integer(1) }),
  script: new SchemaField({
    uuid: text(),
    name: text(),
    img: text(),
    hasBracket: flag(),
    skyline: text(),
    interior: text(),
  }),
  villain: new SchemaField({ uuid: text(), name: text(), img: text() }),
  /** A star's id. Blank takes the suggestion. */
  lead: text(),
  camaraderie: new SchemaField({ value: integer(0, CAMARADERIE) }),
  /** Each star's seat, by their id. See `Seat`. */
  cast: new TypedObjectField(
    new SchemaField({
      order: integer(),
      character: text(),
      script: text(),
      move: text(),
      kit: text(),
      highlight: text(),
      relationship: text(),
      partner: text(),
      answer: text(),
      comeback: text(),
      isOut: flag(),
      isChanged: flag(),
    }),
  ),
  bracket: new SchemaField({
    size: integer(8),
    fighters: new TypedObjectField(text()),
    /** What seeding put in each place. Any other name there was typed. */
    seeded: new TypedObjectField(text()),
    winners: new TypedObjectField(integer()),
  }),
  /** How many times it has been wrapped, counting wraps that were taken back. */
  wrapCount: integer(),
  credits: new ObjectField(),
  /** The composition of its box, as the wrap stored it. */
  box: text(),
  notes: notesField(),
});

/** What may still change in a finished movie's `system`. The last two are for upgrades. */
const OPEN_AFTER_WRAP = ["notes", "format", "unsaved"];

export class MovieModel extends LedgerModel<ReturnType<typeof movieSchema>> {
  static override defineSchema(): ReturnType<typeof movieSchema> {
    return movieSchema();
  }

  get counters(): readonly Counter[] {
    return ["camaraderie"];
  }

  get profile(): Profile {
    return { isFinished: this.isFinished };
  }

  get isFinished(): boolean {
    return this.phase === "wrapped";
  }

  /** The id by which roles and villains name it. */
  get lastingId(): string {
    return this.originalId || idOf(this.parent);
  }

  override get lastingUuid(): string {
    return `Actor.${this.lastingId}`;
  }

  override get production(): string {
    return this.parent.uuid;
  }

  override get castUuids(): string[] {
    return this.actingStars.map(({ uuid }) => uuid);
  }

  override get creationDefaults(): Data {
    return {};
  }

  /**
   * A new Movie becomes the newest only when none is under way. An import keeps its number, unless that would put it
   * ahead of another cast's campaign.
   */
  override creationData(isCopy: boolean): Data {
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    const current = currentMovie()?.system;
    if (isCopy) {
      const fits =
        !current || this.number < current.number || Object.keys(this.cast).some((id) => id in current.cast);
      return { ownership, system: { number: fits ? this.number : 0 } };
    }
    const isNewest = !current || this.previous || current.isFinished;
    return { ownership, system: { number: isNewest ? nextMovieNumber() : 0 } };
  }

  /** Until Action! has stored its id, a Movie is known by its number and its seats. */
  override isCopyOf(other: Actor.Implementation): boolean {
    if (!other.isType("movie")) return false;
    const { lastingId, number, cast } = other.system;
    if (this.originalId) return this.originalId === lastingId;
    const seats = Object.keys(this.cast);
    const isSameSeats = seats.length > 0 && seats.every((id) => id in cast) && number === this.number;
    return (isSameSeats && !this.isFinished) || super.isCopyOf(other);
  }

  /** A copy is cast and shot afresh. */
  override get clearedInCopy(): Data {
    const place = { number: 0, originalId: "", previous: "" };
    const play = { phase: "casting", act: 1, lead: "", cast: {}, wrapCount: 0, credits: {} };
    return { ...place, ...play, bracket: { ...this._source.bracket, winners: {} } };
  }

  /** Checked here, so that no route changes a finished movie. An import or an upgrade replaces it whole. */
  protected override async _preUpdate(...args: [never, never, never]): Promise<boolean | void> {
    const [changes, options]: [Data, WriteOptions, unknown] = args;
    if (this.isFinished && !isWholeWrite(options)) {
      const edited = Object.keys(this.editsIn(changes).system ?? {});
      if (!edited.includes("phase") && difference(edited, OPEN_AFTER_WRAP).length > 0) {
        report(refuse("finished"));
        return false;
      }
    }
    return super._preUpdate(...args);
  }

  /** Foundry may restate what is stored, or add it while cleaning, and that is no edit. */
  private editsIn(changes: Data): {
    name?: string;
    system?: { cast?: Data; tagline?: string; bracket?: Data };
  } {
    return foundry.utils.diffObject(this.parent._source, changes);
  }

  /** Players own the Movie so that play goes on without the Director. This guards against slips, not cheats. */
  override isOpenToPlayers(changes: Data): boolean {
    const edits = this.editsIn(changes);
    const { system = {}, name } = edits;
    const top = ["_id", "_stats", "type", "system", "name", "prototypeToken"];
    const { tagline, bracket = {} } = system;
    // A player who renames their character also renames them in the tagline and the bracket.
    const ownNames = (): string[] =>
      this.stars.filter(({ isOwner }) => isOwner).map((star) => characterName(this.parent as Movie, star));
    const keepsPoster =
      name === undefined && (tagline === undefined || ownNames().some((own) => tagline.includes(own)));
    const isOwnFighters = (places: unknown): boolean =>
      isPlainObject(places) && Object.values(places).every((fighter) => ownNames().includes(fighter));
    return (
      Object.keys(edits).every((key) => top.includes(key)) &&
      (keepsPoster || this.phase === "casting") &&
      Object.values(bracket).every(isOwnFighters) &&
      Object.keys(system).every((key) =>
        ["log", "tagline", "cast", "camaraderie", "bracket"].includes(key),
      ) &&
      Object.keys(system.cast ?? {}).every((id) => game.actors.get(id)?.isOwner)
    );
  }

  /** In seating order. A star who was taken out, or has been deleted, is left out. */
  get stars(): Star[] {
    return Object.entries(this.cast)
      .filter(([, seat]) => !seat.isOut)
      .sort(([a, first], [b, second]) => first.order - second.order || a.localeCompare(b))
      .flatMap(([id]) => {
        const star: Actor.Implementation | undefined = game.actors.get(id);
        return star?.isType("star") ? [star] : [];
      });
  }

  /** The cast as the rules know it: a star who has a seat here, but is shooting another movie, is not in it. */
  get actingStars(): Star[] {
    return this.stars.filter(({ system }) => system.movie === this.parent);
  }

  /** Everyone whose role in it has not ended, whether or not they are still in the cast. */
  get starsWithRoles(): Star[] {
    return actorsOfType("star").filter(({ system }) => system.role?.system.movie === this.lastingId);
  }

  get wrapped(): Credits | undefined {
    if (!this.isFinished) return undefined;
    return areCredits(this.credits) ? this.credits : { id: "", cast: [] };
  }
}
