// Eyes, brows and mouths for Open Peeps' heads, which look to the right. The near eye is at 408 across and the far
// one at 527, both at a height of 362, and the mouth is near 470 by 485.

import type { Mood } from "../../src/games/amw/figures/rules.ts";
import { line, shape, tint } from "./wardrobe.ts";

const BLOOD = "#c4121f";
const THROAT = "#5c0a14";

/** One file holds every mood. A path that ends in "#snarl" shows that one, and a path with no "#" shows the calm one. */
export const withMoods = ({ calm, ...others }: Readonly<Record<Mood, string>>): string =>
  `<style>.mood:not(:target),.mood:target~.calm{display:none}</style>${Object.entries(others)
    .map(([mood, art]) => `<g id="${mood}" class="mood">${art}</g>`)
    .join("")}<g class="calm">${calm}</g>`;

const thin = (d: string, color: string, width = 8): string =>
  `<path d="${d}" fill="${color}" stroke-width="${width}"/>`;
const pupil = (x: number, y: number, radius: number): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="#000" stroke="none"/>`;

/** Each eye is drawn around its own middle, with the nose to its right. The far one is narrower, and mirrored. */
const near = (art: string): string => `<g transform="translate(408 362)">${art}</g>`;
const far = (art: string): string => `<g transform="matrix(-.74 0 0 1 529 362)">${art}</g>`;

/** `look` is how far its pupil is from the middle, so that both eyes can look the same way. */
const EYES = {
  level: (look) =>
    thin("M-40-6Q0-20 36-6Q28 22-2 22Q-30 20-40-6Z", "#fff", 6) +
    pupil(look, 1, 16) +
    line("M-44-7Q0-20 38-7", 12),
  narrow: (look) =>
    thin("M-40-14L36 4Q20 22-6 20Q-34 14-40-14Z", "#fff", 6) + pupil(look, 4, 14) + line("M-44-16L38 3", 12),
  wild: (look) => thin("M-38-26L36 0Q28 28-4 28Q-44 22-38-26Z", "#fff", 7) + pupil(look, 6, 11),
  wide: (look) => thin("M-32 0C-32-36 32-36 32 0C32 34-32 34-32 0Z", "#fff", 7) + pupil(look, 1, 11),
  swollen: () =>
    tint("M-52 0C-52-52 50-48 50 4C50 58-52 58-52 0Z", "#5a2a8c", 0.75) +
    line("M-36 4Q0-8 34 8", 12) +
    line("M-22 26Q2 34 24 26", 6),
  crossed: () => line("M-24-20L24 24M24-20L-24 24", 13),
} satisfies Record<string, (look: number) => string>;

const BROWS = {
  flat: "M-54-34L-40-50L46-34L44-18Z",
  low: "M-56-42L-42-58L50-20L44-4Z",
  raised: "M-56-40Q-24-92 44-54L42-38Q-18-64-56-40Z",
  fierce: "M-56-52L-38-72L54-18L44 0Z",
  sad: "M-54-30Q0-44 34-76L44-60Q6-32-54-30Z",
} as const;

const teeth = (d: string, gaps: string): string => thin(d, "#fff", 10) + line(gaps, 5);

const MOUTHS = {
  smirk: line("M404 462Q450 496 520 474", 12) + line("M392 470Q396 454 412 448M462 512Q480 516 496 510", 7),
  set: line("M414 490Q468 468 522 482", 12) + line("M456 514H494", 7),
  frown: thin("M408 504Q424 458 472 462Q512 464 526 494Q470 480 408 504Z", "#fff", 10),
  grin: teeth("M392 452Q466 476 532 456Q520 516 468 516Q412 512 392 452Z", "M408 480Q468 498 522 482"),
  fangs: teeth(
    "M384 444Q470 484 536 450Q524 514 470 516Q406 510 384 444Z",
    "M420 460V496M456 468V512M494 466V508",
  ),
  sneer: teeth(
    "M400 500Q396 452 428 454Q476 470 526 478Q524 498 500 498Q440 492 400 500Z",
    "M432 458V494M466 468V494",
  ),
  wobble: line("M420 494Q436 472 454 486T486 484T518 490", 11),
  gritted: teeth(
    "M388 470Q392 446 420 452Q476 464 524 454Q540 480 528 512Q470 506 410 522Q382 516 388 470Z",
    "M392 486Q470 482 530 484M428 456V516M464 462V510M498 460V508",
  ),
  roar:
    thin(
      "M396 470Q402 444 432 448Q480 456 524 448Q540 490 516 534Q460 548 406 536Q388 510 396 470Z",
      THROAT,
      10,
    ) +
    tint("M424 532Q460 492 508 528Q466 542 424 532Z", "#ff6a7a", 1) +
    thin("M400 462Q408 446 432 449Q480 457 524 449L527 474Q466 482 400 474Z", "#fff", 6),
  slack:
    thin("M430 488Q470 462 512 484Q506 514 470 510Q440 510 430 488Z", THROAT, 9) +
    thin("M452 496H492V530Q472 552 452 530Z", "#ff6a7a", 7),
} as const;

type Eye = readonly [eye: keyof typeof EYES, brow: keyof typeof BROWS];
type Expression = readonly [mouth: keyof typeof MOUTHS, near: Eye, far?: Eye];

const ATTITUDES = {
  smirk: ["smirk", ["level", "flat"], ["narrow", "low"]],
  wry: ["smirk", ["level", "raised"], ["narrow", "low"]],
  glare: ["set", ["narrow", "low"]],
  scowl: ["frown", ["narrow", "fierce"]],
  leer: ["fangs", ["narrow", "fierce"], ["level", "raised"]],
  sneer: ["sneer", ["wild", "fierce"], ["narrow", "low"]],
  grin: ["grin", ["level", "raised"], ["level", "flat"]],
  worried: ["wobble", ["wide", "sad"]],
} as const satisfies Record<string, Expression>;

export type Attitude = keyof typeof ATTITUDES;

/** The others grit their teeth. */
const ROARERS: readonly Attitude[] = ["sneer", "scowl", "grin", "worried"];

const NOSE = line("M482 384Q516 410 506 424Q494 436 466 426", 10);
const LASHES = shape("M-38-4L-60-22L-30-14Z", "#000").replace("/>", ' stroke-width="6"/>');
const LIP = tint("M424 486Q470 502 516 484Q502 518 470 516Q440 512 424 486Z", "#c2183c", 0.9);

export const plaster = (x: number, y: number): string =>
  `<g transform="translate(${x} ${y}) rotate(28)">${thin("M-50-15H50V15H-50Z", "#fff4dc", 6)}${thin("M-15-50H15V50H-15Z", "#fff4dc", 6)}</g>`;

const WOUNDS =
  tint(
    "M470 232Q500 222 520 236Q512 262 514 300Q504 318 497 298Q498 266 488 262Q486 290 476 282Q478 250 470 232Z",
    BLOOD,
    1,
  ) +
  tint("M404 508Q418 506 426 516Q420 540 422 566Q410 582 404 562Z", BLOOD, 1) +
  tint("M300 420Q340 390 384 430Q380 490 330 490Q296 470 300 420Z", "#7a1030", 0.3) +
  plaster(338, 446);

function draw([mouth, nearEye, farEye = nearEye]: Expression, isWoman: boolean): string {
  const eye = ([name, brow]: Eye, look: number): string =>
    EYES[name](look) +
    (isWoman && name !== "crossed" ? LASHES : "") +
    thin(BROWS[brow], "#000", isWoman ? 1 : 7);
  const hasLip = isWoman && (mouth === "smirk" || mouth === "set");
  return near(eye(nearEye, 9)) + far(eye(farEye, -9)) + NOSE + (hasLip ? LIP : "") + MOUTHS[mouth];
}

export const drawExpressions = (attitude: Attitude, isWoman: boolean): string =>
  withMoods({
    calm: draw(ATTITUDES[attitude], isWoman),
    snarl: draw([ROARERS.includes(attitude) ? "roar" : "gritted", ["wild", "fierce"]], isWoman),
    hurt: WOUNDS + draw(["gritted", ["swollen", "sad"], ["wild", "fierce"]], isWoman),
    down: draw(["slack", ["crossed", "sad"]], isWoman),
  });
