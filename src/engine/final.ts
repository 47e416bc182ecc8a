// Can this still change, and if not, why? Every control and command that undoes or corrects something asks here.
//
// A scene becomes final when play goes on. After Cut! ends scene 3, its hits can be corrected and the Cut! itself
// undone. Then a star rolls in scene 4, or scene 4 ends, and what was applied in scene 3 can only be read. Striking
// that roll, or undoing that ending, does not open scene 3 again.

import { cardsIn } from "./ledger/card-entries.ts";
import { endsMovie, rowsOf, type Ledger, type SceneDate } from "./ledger/entries.ts";
import { endingsOf, type Ending } from "./ledger/scenes.ts";
import { perObject } from "./per-object.ts";
import { refuse, type Refusal } from "./refusal.ts";
import { cardHoldersIn, type ActorSnapshot, type WorldSnapshot } from "./snapshots.ts";

/** As much of an entry as tells when it was made. A card whose entries have been compacted has only its message. */
interface Dated {
  readonly when?: SceneDate;
  readonly seq?: number | undefined;
  /** Which of its actor's movies it is from, as a card's message says. */
  readonly movieIndex?: number;
}

/** The scene of a ledger's latest card, by production. */
function latestCardsIn(ledger: Ledger): readonly [string, number][] {
  const latest = new Map<string, number>();
  for (const { when } of cardsIn({ ledger }).values())
    latest.set(when.production, Math.max(when.scene, latest.get(when.production) ?? 0));
  return [...latest];
}

/** The number of a production's last final scene, or -1 while it has none. */
const lastFinalScene = perObject((world: WorldSnapshot) =>
  perObject((production: ActorSnapshot): number => {
    const endings = endingsOf(production);
    const withCards = cardHoldersIn(world)
      .filter(({ side }) => side === "player")
      .flatMap(({ ledger }) => latestCardsIn(ledger))
      .filter(([uuid]) => world.find(uuid)?.uuid === production.uuid)
      .map(([, scene]) => scene);
    const reached = Math.max(...withCards, ...endings.map(({ scene }) => scene));
    const passed = endings.filter(({ row, scene }) => !row.undone && scene < reached);
    return Math.max(-1, ...passed.map(({ scene }) => scene));
  }),
);

/** The `seq` of the entry that last ended a movie or a story for this ledger's actor. */
const lastMovieEnd = perObject((ledger: Ledger): number => rowsOf(ledger).findLast(endsMovie)?.seq ?? -1);

/** Why an entry of this actor's ledger can no longer change, or null while it can. */
export function whyFinal(
  actor: ActorSnapshot,
  { when, seq = Infinity, movieIndex = actor.state.movieIndex }: Dated,
  world: WorldSnapshot,
): Refusal | null {
  const dated = world.find(when?.production ?? "");
  // A player's movie ends by an entry of their own, so what they do between two movies stays open.
  const isOver =
    actor.side === "player"
      ? seq < lastMovieEnd(actor.ledger) || movieIndex !== actor.state.movieIndex
      : actor.isFinished || dated?.isFinished;
  if (isOver) return refuse("finished");
  // What has no date, or came between two movies, counts as the start of the one that the actor is in now.
  const production = dated?.isFinished === false ? dated : world.find(actor.production);
  const scene = production?.uuid === dated?.uuid ? (when?.scene ?? 0) : 0;
  return production && scene <= lastFinalScene(world)(production) ? refuse("finalScene") : null;
}

/** The latest ending that stands, if it can still be undone. */
export function lastEnding(world: WorldSnapshot, uuid: string): Ending | undefined {
  const production = world.find(uuid);
  const last = production && endingsOf(production).findLast(({ row }) => !row.undone);
  const when = { production: uuid, scene: last?.scene ?? 0 };
  return last && !whyFinal(production, { when }, world) ? last : undefined;
}
