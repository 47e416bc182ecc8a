// Plays beats. Each animation ends where the stage's styles already have things, so a redraw in the middle of one
// does no harm, and nothing is left running.

import { once } from "es-toolkit";
import styles from "../../../../styles/amw/stage/effects.css?inline";
import { localize } from "../../../foundry/text.ts";
import { addStyles } from "../../../ui/windows/inline-styles.ts";
import { boxArt } from "../box/genre-rules.ts";
import type { Beat } from "./beat-rules.ts";

const BEAT_MS = 1000;
const SLOW_MOTION_MS = 4000;
const SLOW_RATE = 0.3;

const loadStyles = once(() => addStyles(document.head, styles));

/** When the slow motion that is playing ends. Whatever starts before then is slow too. */
let slowUntil = 0;

/** One person's button, and the figure in it. `forward` is 1 if the other side is to their right, and else -1. */
interface Subject {
  readonly stage: HTMLElement;
  readonly button: HTMLElement;
  readonly body: Element;
  readonly forward: number;
}

function run(element: Element, frames: Keyframe[], duration = BEAT_MS): Animation {
  const animation = element.animate(frames, { duration });
  if (performance.now() < slowUntil) animation.playbackRate = SLOW_RATE;
  return animation;
}

/** Draws something over a person for as long as its animation lasts. */
function flash({ button }: Subject, effect: HTMLElement, frames: Keyframe[], duration = BEAT_MS): void {
  effect.classList.add("amw-stage-effect");
  effect.ariaHidden = "true";
  button.append(effect);
  const remove = (): void => effect.remove();
  run(effect, frames, duration).finished.then(remove, remove);
}

function stepForward({ body, forward }: Subject): void {
  const out = { transform: `translateX(${forward * 9}%) scale(1.14)`, zIndex: 19 };
  run(body, [
    { offset: 0, easing: "ease-out" },
    { ...out, offset: 0.18 },
    { ...out, offset: 0.75 },
  ]);
}

function hit(subject: Subject, amount: number | null): void {
  const { body, forward } = subject;
  const reel = `translateX(${forward * -9}%) rotate(${forward * -8}deg)`;
  run(body, [{ offset: 0.08, transform: reel, filter: "brightness(2.6) saturate(0.4)" }], BEAT_MS / 2);
  const textContent = amount === null ? localize("AMW.Stage.stunned") : String(amount);
  flash(subject, Object.assign(document.createElement("b"), { textContent }), [
    { scale: 0.2, rotate: "-30deg" },
    { scale: 1.2, offset: 0.1 },
    { scale: 1, offset: 0.18 },
    { scale: 1, opacity: 1, offset: 0.85 },
    { scale: 1.1, opacity: 0 },
  ]);
}

/** Someone who is down drops from where they stood. A horde that still stands loses one from its front. */
function fall(subject: Subject): void {
  const { button, body, forward } = subject;
  if (button.matches(".is-down")) {
    const upright = { translate: "0 0", rotate: "0deg", filter: "none" };
    run(body, [
      { ...upright, offset: 0 },
      { ...upright, offset: 0.35, easing: "ease-in" },
    ]);
    return;
  }
  const lost = body.cloneNode(true) as HTMLElement;
  lost.querySelectorAll(".amw-figure-person:not(:last-of-type)").forEach((other) => other.remove());
  flash(subject, lost, [
    { easing: "ease-in" },
    { translate: `${forward * -25}% 45%`, rotate: `${forward * -35}deg`, filter: "grayscale(1)", opacity: 0 },
  ]);
}

function explode(subject: Subject): void {
  const fireball = Object.assign(document.createElement("img"), { src: boxArt("fireball"), alt: "" });
  flash(subject, fireball, [
    { scale: 0.1, easing: "ease-out" },
    { scale: 1, offset: 0.25 },
    { scale: 1.12, opacity: 1, offset: 0.7 },
    { scale: 1.2, opacity: 0 },
  ]);
  const shake = [0, -8, 7, -5, 3, 0].map((pixels) => ({ translate: `${pixels}px ${pixels / -2}px` }));
  for (const figure of subject.stage.querySelectorAll(".amw-figure")) run(figure, shake, BEAT_MS / 2);
}

/** The hero drifts towards the camera while the set dims, and all else that moves slows down. */
function slowMotion({ stage, body, forward }: Subject): void {
  for (const playing of stage.getAnimations({ subtree: true })) playing.playbackRate = SLOW_RATE;
  const close = `translateX(${forward * 22}%) scale(1.32) rotate(${forward * 5}deg)`;
  body.animate(
    [
      { zIndex: 19, offset: 0 },
      { transform: close, zIndex: 19, offset: 0.9 },
    ],
    SLOW_MOTION_MS,
  );
  const dim = { filter: "saturate(0.3) brightness(0.6)" };
  stage.querySelector(".amw-scenery-back")?.animate(
    [0.1, 0.9].map((offset) => ({ ...dim, offset })),
    SLOW_MOTION_MS,
  );
  slowUntil = performance.now() + SLOW_MOTION_MS;
}

const MOVES = { roll: stepForward, fall, explosion: explode, slowMotion };

export function animate(stage: HTMLElement, beats: readonly Beat[]): void {
  loadStyles();
  const buttons = [...stage.querySelectorAll<HTMLElement>("[data-person]")];
  for (const beat of beats) {
    const button = buttons.find(({ dataset }) => dataset["person"] === beat.uuid);
    const body = button?.querySelector(".amw-stage-body");
    if (!button || !body) continue;
    const subject = { stage, button, body, forward: button.dataset["side"] === "hero" ? 1 : -1 };
    if (beat.kind === "hit") hit(subject, beat.amount);
    else MOVES[beat.kind](subject);
  }
}
