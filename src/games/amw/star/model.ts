import type { State } from "../../../engine/ledger/replay.ts";
import { AMW_STATS, type AmwStat, type Counter } from "../../../engine/schema/constants.ts";
import { STAT_RANGE } from "../../../engine/schema/content.ts";
import type { Data } from "../../../foundry/document-calls.ts";
import { integer, scores, text, track } from "../../../foundry/models/fields.ts";
import { inventoryOf, sortedItems } from "../../../foundry/models/inventory.ts";
import { LedgerModel, ledgerSchema, type Profile } from "../../../foundry/models/ledger.ts";
import { deriveStats } from "../../../foundry/models/stats.ts";
import { notesField } from "../../../foundry/notes.ts";
import type { Movie, Role, Star } from "../documents.ts";
import { faceData } from "../faces/model.ts";
import { MAX_HARM } from "../harm/rules.ts";
import { movieOfStar, movieWithId } from "../movie/current-model.ts";
import { presentIn } from "../set/model.ts";
import { firstFoe } from "../set/rules.ts";
import { aimIn, standingFoes } from "../stage/aim-model.ts";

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

const inOrder = (roles: Role[]): Role[] => roles.sort((a, b) => a.system.number - b.system.number);

/** The book's Actor: a whole career. */
export class StarModel extends LedgerModel<ReturnType<typeof starSchema>> {
  static override defineSchema(): ReturnType<typeof starSchema> {
    return starSchema();
  }

  get counters(): readonly Counter[] {
    return ["harm", "xp", "improvements", "ticks", "starPower"];
  }

  override creationData(isCopy: boolean): Data {
    return isCopy ? {} : faceData(this.parent, "star");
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
  get roles(): Role[] {
    return inOrder(this.parent.items.contents.filter((item) => item.isType("role")));
  }

  /** The part that the star is playing now. */
  get role(): Role | undefined {
    const { movieIndex } = this.state;
    const isCurrent = (item: Item.Implementation): item is Role =>
      item.isType("role") && item.system.movieIndex === movieIndex;
    return inOrder(this.parent.items.contents.filter(isCurrent)).at(-1);
  }

  /** Their role in this movie, whether or not it has ended. */
  roleIn(movie: Movie): Role | undefined {
    return this.roles.find(({ system }) => system.movie === movie.system.lastingId);
  }

  /** The unfinished movie of their role. A star who was imported may have a role, and no such movie. */
  get shooting(): Movie | undefined {
    const { role } = this;
    const movie = role && movieWithId(role.system.movie);
    return movie?.system.isFinished ? undefined : movie;
  }

  /** The movie that their rolls go to. */
  get movie(): Movie | undefined {
    return movieOfStar(this.parent as Star);
  }

  /** Whether this star's playbook is taken, as far as that movie's other stars are concerned. */
  isRivalIn(movie: Movie | undefined): boolean {
    const isSeated = movie?.system.stars.some((star) => star === this.parent) ?? false;
    return isSeated || (this.movie === movie && this.parent.hasPlayerOwner);
  }

  override get production(): string {
    return this.movie?.uuid ?? "";
  }

  override get usualFoe(): string {
    const { movie } = this;
    return movie ? aimIn(movie) || firstFoe(presentIn(movie)) : "";
  }

  override get isFoeInDoubt(): boolean {
    const { movie } = this;
    return movie !== undefined && standingFoes(movie).length > 1 && !aimIn(movie);
  }

  /** A star who has not made a move yet is known by the part that they are playing. */
  override isCopyOf(other: Actor.Implementation): boolean {
    const [own, theirs] = [this.role?.system, other.isType("star") ? other.system.role?.system : undefined];
    const isSamePart = own?.stageName && own.stageName === theirs?.stageName && own.movie === theirs.movie;
    return Boolean(isSamePart) || super.isCopyOf(other);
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
      roleName: this.role?.name ?? "",
      inHand: this.inHand,
      tracks: { harm: this.harm.max },
    };
  }
}
