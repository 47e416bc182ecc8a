import { isLive } from "../../../engine/ledger/entries.ts";
import { scenesOf } from "../../../engine/screenplay/played.ts";
import { quotesIn } from "../../../engine/screenplay/summary.ts";
import { isOnSet, membersOf } from "../../../engine/set/members.ts";
import { screenName, type ActorSnapshot, type WorldSnapshot } from "../../../engine/snapshots.ts";
import type { EntryCue } from "./rules.ts";

/** What a title card says of one character. `uuid` is whose picture it shows. */
export interface CharacterCard {
  readonly look: "entrance" | "return" | "slow" | "death" | "lastWords" | "villainEnd";
  readonly uuid: string;
  readonly name: string;
  /** What they said, or the words that a move has for its title card. */
  readonly words: string;
}

/** The movie that a cue is in. */
export interface CueContext {
  readonly movie: ActorSnapshot;
  /** The uuid of its Villain. */
  readonly villain: string;
  readonly world: WorldSnapshot;
}

/** The last line of theirs that was kept in this scene. A hidden roll's line is never kept. */
function lastLineOf({ uuid }: ActorSnapshot, { movie, world }: CueContext): string {
  const scene = scenesOf(movie).at(-1);
  const quotes = scene ? quotesIn(movie, scene, world) : [];
  return quotes.findLast(({ quote }) => quote?.speaker === uuid)?.quote?.text ?? "";
}

/**
 * The title card for a cue in this actor's ledger. There is none once its cause has been undone, and none for
 * the death of anyone but a star or the movie's Villain.
 */
export function characterCard(
  { kind, entry: id }: EntryCue,
  actor: ActorSnapshot,
  context: CueContext,
): CharacterCard | undefined {
  const { movie, villain, world } = context;
  const entry = actor.ledger[id];
  if (!isLive(entry) || movie.isFinished) return undefined;
  const cardOf = (who: ActorSnapshot, look: CharacterCard["look"], words = ""): CharacterCard => ({
    look,
    uuid: who.uuid,
    name: screenName(who),
    words,
  });

  if (kind === "step") return cardOf(actor, "slow", entry.titleCard);
  if (kind === "entrance" || kind === "return") {
    const member = membersOf(actor).find((each) => each.id === id && each.actor === villain);
    const newcomer = member && isOnSet(member, world.find) ? world.find(villain) : undefined;
    return newcomer && !newcomer.state.dead ? cardOf(newcomer, kind) : undefined;
  }
  const isVillain = actor.uuid === villain;
  if (!actor.state.dead || !(isVillain || actor.side === "player")) return undefined;
  if (kind === "lastWords") return entry.spoken ? cardOf(actor, kind, entry.spoken) : undefined;
  return cardOf(actor, isVillain ? "villainEnd" : "death", lastLineOf(actor, context));
}
