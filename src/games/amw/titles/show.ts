import { Mutex } from "es-toolkit";
import styles from "../../../../styles/amw/titles/card.css?inline";
import { whenAllDiceStop } from "../../../foundry/dice-so-nice.ts";
import { actorAt, idOf } from "../../../foundry/document-calls.ts";
import { exclusively } from "../../../foundry/exclusively.ts";
import { characterOf } from "../../../foundry/world.ts";
import { isTimeOut } from "../../../ui/safety/time-out.ts";
import { sting, type Sting } from "../../../ui/sound/switch.ts";
import type { Movie } from "../documents.ts";
import { currentMovie } from "../movie/current-model.ts";
import { recapCards, titleCardView, type TitleCardView } from "./card-view.ts";
import { rollCredits } from "./end-credits.ts";
import { onClickThrough, onEscape, openOverlay } from "./overlay.ts";
import type { Cue } from "./rules.ts";

const SHOWN_FOR_MS = 2200;

/** Last words stay up long enough to be read, at about 25 letters a second. */
const MS_A_LETTER = 40;
const LONGEST_MS = 6000;

/** The recap is read aloud, which is slower. */
const MS_A_RECAP_LETTER = 55;

/** The MVP is named only after a pause, which `card.css` draws. */
const ENVELOPE_MS = 1500;

const STINGS: Readonly<Record<TitleCardView["look"], Sting>> = {
  action: "action",
  act: "act",
  entrance: "villain",
  return: "villain",
  slow: "slow",
  death: "death",
  lastWords: "death",
  villainEnd: "victory",
  mvp: "victory",
  recap: "act",
};

/** One title card at a time, in the order of their cues. */
const screen = new Mutex();

/** How many times Escape has been pressed on a title card. It also skips those that were waiting their turn. */
let skips = 0;

function movieOf(actor: Actor.Implementation, cue: Cue): Movie | undefined {
  const dated = "entry" in cue ? actor.model.ledger[cue.entry]?.when?.production : undefined;
  const movie = actor.isType("movie") ? actor : actorAt(dated);
  return movie?.isType("movie") ? movie : undefined;
}

/**
 * Whether this user is at that movie's table. Two steps change which movie is theirs: Action! makes it the
 * Director's only after its write, and the wrap may send a star on to a seat in another.
 */
function isAtTable(movie: Movie, writer: string): boolean {
  const own = characterOf(game.user)?.uuid;
  const isCredited = movie.system.wrapped?.cast.some(({ uuid }) => uuid === own);
  return movie === currentMovie() || writer === idOf(game.user) || isCredited === true;
}

async function showTitleCard(view: TitleCardView | undefined, isWanted: () => boolean): Promise<void> {
  if (!view || isTimeOut()) return;
  const { headline, quote = "", prose = "" } = view;
  const pause = view.look === "mvp" ? ENVELOPE_MS : 0;
  const duration =
    Math.min(LONGEST_MS, pause + SHOWN_FOR_MS + quote.length * MS_A_LETTER) +
    prose.length * MS_A_RECAP_LETTER;
  const overlay = await openOverlay({
    template: "amw/titles/card",
    view: { ...view, duration, letters: headline.length, quoteLetters: (quote || prose).length },
    styles,
    isWanted: () => !isTimeOut() && isWanted(),
  });
  // Of the recap's cards, only the first has a headline, and a sound.
  if (!overlay.signal.aborted && (headline || !prose)) sting(STINGS[view.look]);
  onClickThrough(overlay, overlay.close);
  onEscape(overlay.signal, () => {
    skips += 1;
    overlay.close();
  });
  setTimeout(overlay.close, duration);
  await overlay.closed;
}

async function showCue(cue: Cue, actor: Actor.Implementation, movie: Movie): Promise<void> {
  const skipsBefore = skips;
  await exclusively(screen, async () => {
    await whenAllDiceStop();
    if (cue.kind === "credits") return rollCredits(movie);
    const view = (): TitleCardView | undefined => titleCardView(cue, actor, movie);
    const cards = cue.kind === "recap" ? recapCards(movie) : [view()];
    const isWanted = (): boolean => (cue.kind === "recap" ? !movie.system.isFinished : view() !== undefined);
    for (const card of cards) if (skips === skipsBefore && isWanted()) await showTitleCard(card, isWanted);
  });
}

/** Shows what one write to this actor calls for. `writer` is the id of the user who made it. */
export async function showCues(
  actor: Actor.Implementation,
  cues: readonly Cue[],
  writer: string,
): Promise<void> {
  await Promise.all(
    cues.flatMap((cue) => {
      const movie = movieOf(actor, cue);
      return movie && isAtTable(movie, writer) ? [showCue(cue, actor, movie)] : [];
    }),
  );
}
