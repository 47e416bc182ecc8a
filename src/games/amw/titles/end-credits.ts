import styles from "../../../../styles/amw/titles/end-credits.css?inline";
import type { Quote } from "../../../engine/ledger/story.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { localize } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import { skylineOf } from "../box/genre-rules.ts";
import { wantsCalm } from "../../../ui/chrome/display.ts";
import { isTimeOut } from "../../../ui/safety/time-out.ts";
import type { Movie } from "../documents.ts";
import { currentMovie } from "../movie/current-model.ts";
import { billingView, type BillingView } from "../wrap/billing-view.ts";
import { keptQuotes, linesForCredits } from "../wrap/nominee-rules.ts";
import { onClickThrough, onEscape, openOverlay, type Overlay } from "./overlay.ts";

/** Lines of text a second, so that a larger font is no slower to read. */
const REMS_A_SECOND = 4.5;

/** These keep the roll to about a minute, however long the movie was. The Movie's Credits tab has everything. */
const MOST_LINES = 8;
const MOST_SUPPORTING = 12;

/** How long the first and the last picture stand still. */
const HOLD_MS = 2500;

/** With reduced motion the credits turn like pages. This much of each page is new, so no line is only seen cut. */
const NEW_SHARE_OF_PAGE = 0.7;

interface EndCreditsView extends BillingView {
  readonly label: string;
  readonly title: string;
  readonly skyline: string;
  readonly faces: readonly { readonly img: string; readonly isDead: boolean }[];
  readonly lines: readonly Quote[];
}

let rolling: Overlay | undefined;

function endCreditsView(movie: Movie): EndCreditsView {
  const { snapshot, name: title } = movie;
  const billing = billingView(movie, MOST_SUPPORTING);
  const best = billing.cast.flatMap(({ line }) => line ?? []);
  return {
    ...billing,
    faces: billing.cast.flatMap(({ uuid, dead }) => {
      const img = actorAt(uuid)?.img;
      return img ? [{ img, isDead: dead }] : [];
    }),
    label: localize("AMW.Credits.label", { name: title }),
    title,
    skyline: skylineOf(movie.system.script.img),
    lines: linesForCredits(keptQuotes(snapshot, currentWorld()), best, MOST_LINES),
  };
}

/** Winds the reel from its first picture to its last. */
function wind(reel: HTMLElement): Animation {
  const page = reel.parentElement?.clientHeight || innerHeight;
  const distance = Math.max(page, reel.offsetHeight - page);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const pages = Math.ceil(distance / (page * NEW_SHARE_OF_PAGE));
  return reel.animate(
    // In the screen's own units, so that it still ends on its last picture if the screen changes size.
    { translate: ["0 0", "0 calc(100cqh - 100%)"] },
    {
      duration: (1000 * distance) / (rem * REMS_A_SECOND),
      easing: wantsCalm() ? `steps(${pages}, jump-start)` : "linear",
      delay: HOLD_MS,
      endDelay: HOLD_MS,
      fill: "both",
    },
  );
}

function attachControls(overlay: Overlay, winding: Animation): void {
  const { element, close } = overlay;
  const [pause, fold] = [element.querySelector("[data-action=pause]"), element.querySelector("details")];
  const setPaused = (isPaused: boolean): void => {
    pause?.setAttribute("aria-pressed", String(isPaused));
    if (isPaused) winding.pause();
    else winding.play();
  };
  winding.addEventListener("finish", close);
  pause?.addEventListener("click", () => setPaused(winding.playState !== "paused"));
  fold?.addEventListener("toggle", () => setPaused(fold.open));
  element.querySelector("[data-action=skip]")?.addEventListener("click", close);
}

/** Whoever clicks or tabs to something beneath has things to do. The credits then roll on under their windows. */
function giveWay(overlay: Overlay): void {
  const { element, signal, close } = overlay;
  const putAside = new AbortController();
  const stepAside = (): void => {
    element.classList.add("amw-aside");
    putAside.abort();
  };
  const inFront = AbortSignal.any([signal, putAside.signal]);
  const onTab = ({ key }: KeyboardEvent): void => {
    if (key === "Tab" && !element.matches(":focus-within")) stepAside();
  };
  addEventListener("keyup", onTab, { capture: true, signal: inFront });
  onClickThrough(overlay, stepAside);
  // Once they are aside, Escape is for the windows again.
  onEscape(inFront, close);
}

const movieUnderWay = (): Movie | undefined => {
  const current = currentMovie();
  return current?.system.phase === "shooting" ? current : undefined;
};

/** Rolls a finished movie's credits on this page. It resolves as they begin. */
export async function rollCredits(movie: Movie): Promise<void> {
  const underWay = movieUnderWay();
  // They stop for a Time out, if the wrap is taken back or the Movie is deleted, and at the next movie's Action!
  const isWanted = (): boolean =>
    !isTimeOut() &&
    actorAt(movie.uuid) === movie &&
    movie.system.isFinished &&
    [underWay, undefined].includes(movieUnderWay());
  if (!isWanted()) return;
  const view = endCreditsView(movie);
  const overlay = await openOverlay({ template: "amw/titles/end-credits", view, styles, isWanted });
  rolling?.close();
  rolling = overlay;
  const reel = overlay.element.querySelector<HTMLElement>(".amw-end-reel");
  if (reel) attachControls(overlay, wind(reel));
  giveWay(overlay);
}
