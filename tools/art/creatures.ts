// The stock foes who are not people, in the figures' coordinates. Each looks to the right, as the people do.

import type { Creature } from "../../src/games/amw/figures/rules.ts";
import { plaster, withMoods } from "./expressions.ts";
import { at, disc, star, times } from "./pen.ts";
import { both, line, OUTFITS, shape, tint } from "./wardrobe.ts";

const BONE = "#f4efe4";
const STEEL = "#aeb8c8";
const FIRE = "#ffb23d";
const RED = "#e0202c";
const VOID = "#1a0610";

interface Drawing {
  readonly body: string;
  /** The middle and the size of each eye. The first slants down to the right, and a second is its mirror. */
  readonly eyes: readonly (readonly [x: number, y: number, scale: number])[];
  readonly glow: string;
  /** Where it wears a plaster once it is battered. */
  readonly sore: readonly [x: number, y: number];
  /** What it adds in a fight. */
  readonly fury?: string;
}

/** A row of teeth from a point, each `step` further on. They point down, or up if `length` is negative. */
const fangs = (x: number, y: number, count: number, step: number, length: number, slope = 0): string =>
  `<path fill="${BONE}" stroke-width="8" d="M${x} ${y}${times(count, () => `l${step / 2} ${length}l${step / 2} ${slope - length}`)}Z"/>`;

const maw = (x: number, y: number, scale: number, color = VOID): string =>
  at(
    x,
    y,
    scale,
    shape("M-150-30Q0-70 150-30Q150 110 0 110Q-150 110-150-30Z", color) +
      fangs(-135, -40, 6, 45, 55) +
      fangs(-92, 96, 4, 46, -48),
  );

const tendril = (d: string, color: string, width: number): string =>
  line(d, width + 26) + `<path d="${d}" stroke="${color}" stroke-width="${width}"/>`;

const leaf = (x: number, y: number, degrees: number, color: string, scale = 1): string =>
  at(
    x,
    y,
    scale,
    shape("M0 0Q110-130 380-10L320-6L330 30L260 10L255 56L190 20L170 64L120 22Q50 40 0 0Z", color) +
      line("M10 0Q150-50 320-18", 8),
    degrees,
  );

const spikes = (points: number, outer: number, inner: number): string =>
  star(points, (isTip) => (isTip ? outer : inner));

const DRAWINGS: Readonly<Record<Creature, Drawing>> = {
  "dragon-head": {
    body:
      both(
        shape("M300 900L40 330L-140 620Q-60 620-50 760Q-130 860-140 1000Q0 960 60 1220H300Z", "#7a1420"),
        line("M40 330L-50 760M40 330L70 1100", 11),
        shape("M22 352L30 260L66 350Z", BONE),
      ) +
      shape("M220 330L110 390L190 450L80 540L170 590L70 700L160 730L70 860L200 880Z", FIRE) +
      shape(
        "M230 300C120 520 180 720 110 900C70 1000 50 1100 50 1220H720C720 1000 620 900 540 780C470 680 470 560 500 460Z",
        "#c8281e",
      ) +
      shape(
        "M390 500C340 700 380 800 350 940C330 1040 330 1120 340 1220H650C640 1020 560 920 500 820C440 720 450 600 480 500Z",
        "#ffd36b",
      ) +
      line(
        "M372 640H450M368 740H462M364 840H510M350 950H574M336 1060H622M230 640q24 30 50 0M200 800q24 30 50 0M240 930q24 30 50 0M150 1040q24 30 50 0",
        9,
      ) +
      shape("M380 200Q330 100 240 30Q400 60 470 190ZM270 270Q170 200 70 70Q250 110 360 200Z", BONE) +
      shape("M380 400L760 390L690 560L420 520Z", VOID) +
      fangs(500, 506, 4, 52, -52, 10) +
      shape("M290 420Q380 440 440 490L730 545Q730 610 660 610L400 570Q300 530 290 420Z", "#a81e1a") +
      fangs(470, 408, 6, 52, 58) +
      shape(
        "M230 330Q240 190 400 170Q500 165 560 250L700 280L740 235L780 295Q820 340 790 412L460 415Q400 420 380 470Q250 470 230 330Z",
        "#c8281e",
      ) +
      tint("M400 190Q490 190 545 268L690 300Q520 300 400 190Z", "#fff", 0.3) +
      line("M728 330L756 342M290 340Q300 400 350 410", 13),
    eyes: [[462, 288, 1.25]],
    glow: "#ffe14d",
    sore: [300, 700],
    fury:
      shape(
        "M560 470Q700 430 790 440L850 380L850 440L930 430L880 490L935 560L850 545L850 620L780 540Q680 500 560 470Z",
        "#ff7a1f",
      ) + tint("M620 472Q760 450 860 470L820 495L850 530Q740 500 620 472Z", "#fff2a0", 1),
  },
  skeleton: {
    body:
      both(
        shape("M394 60C220 70 130 260 150 560L60 640C-60 700-110 900-120 1220H394", "#3d2a5c"),
        shape("M394 150C260 170 220 400 240 600L200 760L230 1220H394", VOID),
        times(5, (rib) =>
          tendril(`M392 ${720 + rib * 85}Q300 ${770 + rib * 85} 245 ${720 + rib * 85}`, BONE, 26),
        ),
        line("M80 800L100 1200", 10),
      ) +
      tendril("M392 580V1220", BONE, 36) +
      shape("M330 480L340 590Q440 630 540 580L545 480Z", BONE) +
      shape("M250 330C240 130 590 120 585 330L590 430L545 455L548 520H335L325 455L262 425Z", BONE) +
      shape(
        "M310 310L425 335Q420 410 360 405Q310 390 310 310ZM572 310L478 335Q480 410 530 402Q572 390 572 310ZM452 400L476 452H430Z",
        VOID,
      ) +
      line("M370 490V556M412 490V564M454 490V564M496 490V556M380 180L400 230L376 262", 8),
    eyes: [
      [370, 360, 0.6],
      [524, 360, 0.55],
    ],
    glow: "#7dffe6",
    sore: [490, 235],
  },
  "vintage-robot": {
    body:
      both(
        shape("M-70 800H90V1220H-70Z", "#6b7590"),
        line("M-70 930H90M-70 1010H90M-70 1090H90", 10),
        shape("M394 520H300V650H394", "#4d4458"),
        shape("M394 630H170L100 720L150 1220H394", STEEL),
        shape("M-95 850Q-110 640 150 650L130 850Z", RED),
        shape("M175 290H225V430H175Z", RED),
      ) +
      shape("M250 760H540V960H250Z", VOID) +
      times(4, (lamp) => disc(302 + lamp * 62, 820, 22, lamp % 2 ? FIRE : "#7dffe6")) +
      `<path d="M280 900h50l20-30 30 60 24-30h106" stroke="#7dffe6" stroke-width="9"/>` +
      line("M400 170V80") +
      disc(400, 66, 30, RED) +
      shape("M220 230L280 160H540L590 230V500L540 560H270L220 500Z", STEEL) +
      shape("M280 280H590V400H280Z", VOID) +
      shape("M340 445H550V515H340Z", BONE) +
      line("M382 445V515M424 445V515M466 445V515M508 445V515", 8),
    eyes: [
      [370, 342, 0.95],
      [520, 342, 0.85],
    ],
    glow: "#ff3d3d",
    sore: [300, 210],
  },
  "alien-bug": {
    body:
      OUTFITS.armor({ skin: "#7ab82e", cloth: "#6b2f9c" }) +
      tendril("M350 200Q300 60 190 70M480 190Q540 60 650 80", "#7ab82e", 14) +
      shape("M350 490Q320 620 420 650Q390 570 420 520ZM530 480Q580 600 480 650Q500 570 470 520Z", BONE) +
      shape("M210 300Q230 150 410 150Q590 150 610 300Q590 450 500 540H380Q240 460 210 300Z", "#7ab82e") +
      line("M430 160L440 260M410 470H480M420 505H474", 9),
    eyes: [
      [335, 335, 1.75],
      [535, 335, 1.3],
    ],
    glow: "#ff3d6e",
    sore: [350, 210],
  },
  "alien-skull": {
    body:
      both(shape("M394 700L90 330Q120 560 230 680Z", "#c2183c")) +
      OUTFITS.armor({ skin: "#8fe0b8", cloth: "#c9d2e0" }) +
      shape(
        "M170 260C150-10 660-10 640 260C630 400 540 520 480 590Q430 620 380 585C290 510 185 400 170 260Z",
        "#8fe0b8",
      ) +
      line(
        "M410 70Q380 120 420 160T410 240M270 150Q320 140 330 200M550 140Q500 150 510 200M430 440V456M458 440V456",
        9,
      ) +
      shape("M385 535Q440 480 500 525Z", BONE),
    eyes: [
      [320, 345, 1.7],
      [545, 345, 1.35],
    ],
    glow: "#2a0a4a",
    sore: [290, 200],
  },
  "alien-stare": {
    body:
      OUTFITS.commando({ skin: "#5c7fa8", cloth: "#34303f" }) +
      both(
        shape("M-20 700L-110 520L70 640L60 500L170 630Z", BONE),
        shape("M220 605C60 580-90 660-100 830L60 810Q110 700 230 685Z", "#4d4458"),
      ) +
      at(400, 310, 1, shape(spikes(9, 290, 190), "#c2183c")) +
      shape("M220 300Q220 130 410 130Q600 140 600 320L590 490Q560 600 440 610Q290 590 250 480Z", "#5c7fa8") +
      line("M400 150L430 260M470 150L462 260M430 392L440 412M478 392L470 412", 10) +
      maw(440, 478, 0.85),
    eyes: [
      [360, 325, 1.1],
      [530, 325, 0.9],
    ],
    glow: "#ffe14d",
    sore: [300, 230],
  },
  "alien-egg": {
    body:
      both(tendril("M200 1100C-100 1050 60 800-50 680Q-110 580-20 540", "#4d8c2a", 40)) +
      shape("M392 50C600 160 760 600 700 1220H84C24 600 184 160 392 50Z", "#4d8c2a") +
      shape("M400 170C600 300 640 700 400 1100C170 700 210 300 400 170Z", "#8c1c4a") +
      shape("M270 380C270 190 560 190 560 380C560 540 490 610 425 610C340 610 270 520 270 380Z", "#d6f0a8") +
      tendril("M340 600Q300 720 380 790T380 980M480 610Q520 720 450 820", "#d6f0a8", 22) +
      line("M370 490Q440 550 510 480M210 480Q120 800 190 1180M590 480Q670 800 600 1180", 11),
    eyes: [
      [365, 385, 1],
      [500, 385, 0.85],
    ],
    glow: "#fff",
    sore: [400, 280],
  },
  asteroid: {
    body:
      shape("M180 860L-120 420L30 480L-140 90L110 260L70 20L300 180L360 30L640 340Z", "#ff5a1f") +
      tint("M180 760L10 520L110 540L-10 250L170 360L160 170L320 270L390 170L560 360Z", "#ffe14d", 1) +
      shape("M130 520L220 330L420 240L640 290L790 460L810 690L700 890L480 970L260 910L130 740Z", "#8a6f66") +
      disc(250, 690, 52, "#5c4642") +
      disc(340, 850, 32, "#5c4642") +
      disc(470, 320, 34, "#5c4642") +
      maw(540, 720, 1.1, "#ff5a1f"),
    eyes: [
      [420, 510, 1.6],
      [660, 510, 1.3],
    ],
    glow: FIRE,
    sore: [290, 410],
  },
  "ringed-planet": {
    body:
      at(392, 620, 1, tendril("M-490 0A490 130 0 0 1 490 0", "#ffc2f0", 44), -14) +
      disc(392, 520, 390, "#8a3cc4") +
      tint(
        "M110 260Q400 200 660 240L720 320Q400 270 50 350ZM20 600Q400 520 776 560L760 640Q400 600 50 690Z",
        "#ff6fa5",
        0.55,
      ) +
      maw(460, 560, 1.05) +
      at(392, 620, 1, tendril("M-490 0A490 150 0 0 0 490 0", "#ffc2f0", 44), -14),
    eyes: [
      [340, 385, 1.6],
      [580, 385, 1.3],
    ],
    glow: "#b6ff7a",
    sore: [230, 260],
  },
  "palm-tree": {
    body:
      both(tendril("M260 860C40 900-60 760-40 560", "#7a5230", 70), leaf(-40, 560, -80, "#4d8c2a", 0.55)) +
      shape("M230 240H570C600 600 560 900 680 1220H110C230 900 200 600 230 240Z", "#7a5230") +
      line("M230 760Q400 820 580 760M210 900Q400 960 600 900M170 1050Q400 1110 630 1050", 10) +
      both(leaf(392, 230, 205, "#2f6b24", 1.05), leaf(392, 250, 168, "#4d8c2a", 1.2)) +
      maw(425, 570, 0.9) +
      tendril("M190 1100Q400 1040 600 860", "#7ab82e", 26),
    eyes: [
      [335, 420, 1.15],
      [505, 420, 1],
    ],
    glow: "#ffe14d",
    sore: [320, 790],
  },
  "black-flag": {
    body:
      tendril("M20 120V1220", "#b98a52", 30) +
      shape("M20 20L56 110H-16Z", FIRE) +
      shape(
        "M45 140C300 60 520 220 860 120L790 300L880 420L780 560L850 800C560 900 300 740 45 830Z",
        "#8c1020",
      ) +
      at(430, 470, 1, shape(spikes(12, 290, 235), "#2b2632")) +
      maw(440, 560, 0.8, RED),
    eyes: [
      [345, 410, 1.3],
      [530, 410, 1.2],
    ],
    glow: BONE,
    sore: [170, 260],
  },
};

export function drawCreature(name: Creature): string {
  const { body, eyes, glow, sore, fury = "" } = DRAWINGS[name];
  const look = (art: string): string =>
    eyes
      .map(
        ([x, y, scale], index) =>
          `<g stroke-width="9" transform="matrix(${index ? -scale : scale} 0 0 ${scale} ${x} ${y})">${art}</g>`,
      )
      .join("");
  const eye = (color: string): string =>
    shape("M-50-32L48 8Q30 38-8 34Q-52 22-50-32Z", color) +
    tint("M0-8Q14 12 0 32Q-12 12 0-8Z", "#000", 1) +
    line("M-58-38L54 8", 15);
  return (
    body +
    withMoods({
      calm: look(eye(glow)),
      snarl: look(eye(glow)) + fury,
      hurt: look(eye("#ff6a7a")) + at(...sore, 1.5, plaster(0, 0)),
      down: look(
        shape("M-42 0C-42-52 42-52 42 0C42 52-42 52-42 0Z", BONE) + line("M-20-20L20 20M20-20L-20 20", 12),
      ),
    })
  );
}
