import styles from "../../../../styles/amw/titles/end-credits.css?inline";
import { scenesOf } from "../../../engine/screenplay/played.ts";
import type { Quote } from "../../../engine/screenplay/records.ts";
import { quotesIn } from "../../../engine/screenplay/summary.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { localize } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import type { Movie } from "../documents.ts";
import { currentMovie } from "../movie/current-model.ts";
import { billingView, type BillingView } from "../wrap/billing-view.ts";
import { onClickThrough, onEscape, openOverlay, type Overlay } from "./overlay.ts";

/** Lines of text a second, so that a larger font is no slower to read. */
const REMS_A_SECOND = 4.5;

/** How long the first and the last picture stand still. */
const HOLD_MS = 2500;

/** With reduced motion the credits turn like pages. This much of each page is new, so no line is only seen cut. */
const NEW_SHARE_OF_PAGE = 0.7;

interface EndCreditsView extends BillingView {
  readonly label: string;
  readonly title: string;
  readonly lines: readonly Quote[];
}

let rolling: Overlay | undefined;

function endCreditsView(movie: Movie): EndCreditsView {
  const { snapshot, name: title } = movie;
  const world = currentWorld();
  const kept = scenesOf(snapshot).flatMap((scene) => quotesIn(snapshot, scene, world));
  return {
    ...billingView(movie),
    label: localize("AMW.Credits.label", { name: title }),
    title,
    lines: kept.flatMap(({ quote }) => quote ?? []),
  };
}

/** Winds the reel from its first picture to its last. */
function wind(reel: HTMLElement): Animation {
  const page = reel.parentElement?.clientHeight || innerHeight;
  const distance = Math.max(page, reel.offsetHeight - page);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const pages = Math.ceil(distance / (page * NEW_SHARE_OF_PAGE));
  return reel.animate(
    // In the screen's own units, so that it still ends on its last picture if the screen changes size.
    { translate: ["0 0", "0 calc(100cqh - 100%)"] },
    {
      duration: (1000 * distance) / (rem * REMS_A_SECOND),
      easing: isStill ? `steps(${pages}, jump-start)` : "linear",
      delay: HOLD_MS,
      endDelay: HOLD_MS,
      fill: "both",
    },
  );
}

/** Rolls a finished movie's credits on this page. It resolves as they begin. */
export async function rollCredits(movie: Movie): Promise<void> {
  const isWanted = (): boolean => {
    const current = currentMovie();
    // They give way to the next movie's Action!, and stop if the wrap is taken back.
    const hasNextBegun = current !== underWay && current?.system.phase === "shooting";
    return actorAt(movie.uuid) === movie && movie.system.isFinished && !hasNextBegun;
  };
  const underWay = currentMovie()?.system.phase === "shooting" ? currentMovie() : undefined;
  if (!isWanted()) return;
  const view = endCreditsView(movie);
  const overlay = await openOverlay({ template: "amw/titles/end-credits", view, styles, isWanted });
  rolling?.close();
  rolling = overlay;

  const { element, close } = overlay;
  const reel = element.querySelector<HTMLElement>(".amw-end-reel");
  const pause = element.querySelector("[data-action=pause]");
  const fold = element.querySelector("details");
  if (!reel || !pause || !fold) return close();
  const winding = wind(reel);
  const setPaused = (isPaused: boolean): void => {
    pause.ariaPressed = String(isPaused);
    if (isPaused) winding.pause();
    else winding.play();
  };
  winding.addEventListener("finish", close);
  pause.addEventListener("click", () => setPaused(winding.playState !== "paused"));
  fold.addEventListener("toggle", () => setPaused(fold.open));
  element.querySelector("[data-action=skip]")?.addEventListener("click", close);
  onEscape(overlay, close);
  // Whoever reaches for something beneath has things to do, so the credits roll on under their windows.
  onClickThrough(overlay, () => element.classList.add("amw-aside"));
}
