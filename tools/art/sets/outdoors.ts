// The places out of doors that any genre may use.

import { beam, HELICOPTER, palm, ridge } from "../landmarks.ts";
import { at, disc, fill, stroke, times } from "../pen.ts";
import { afterDark, halo, lit, sky } from "./light.ts";
import {
  box,
  crate,
  drum,
  flame,
  ground,
  inked,
  INK,
  lush,
  mirrored,
  neon,
  painted,
  pipe,
  rect,
  sea,
  towers,
  type Drawing,
} from "./props.ts";

const container = (x: number, y: number, color: string): string =>
  inked(box(x, y, 230, 92, color)) +
  stroke(
    times(11, (rib) => `M${x + 15 + rib * 20} ${y + 12}v68`),
    INK,
    3,
    0.3,
  );

const pine = (x: number, y: number, scale: number, color: string): string =>
  at(x, y, scale, fill("M0-200L44-120H24L66-50H38L86 20H10V80H-10V20H-86L-38-50H-66L-24-120H-44Z", color));

const hut = (x: number, y: number, scale: number): string =>
  at(
    x,
    y,
    scale,
    inked(
      box(-105, 0, 210, 170, "#c9a878"),
      fill("M-145 14L-20-130H20L145 14Q0 44-145 14Z", "#c9963f"),
      fill("M-70 170V90q28-44 56 0v80Z", "#4d2a24"),
      lit(box(30, 66, 40, 36, "#ffc83d")),
    ) +
      stroke(
        `M-30-170L22-112M30-170L-22-112${times(7, (straw) => `M${straw * 10 - 30} -90L${straw * 36 - 108} 12`)}`,
        "#6b4420",
        5,
        0.7,
      ),
  );

const tent = (x: number, color: string): string =>
  inked(
    fill(`M${x - 95} 690l14-110 81-80 81 80 14 110Z`, "#e8dcc0"),
    fill(`M${x - 88} 584l88-86 88 86Z`, color),
    fill(`M${x - 26} 690l26-90 26 90Z`, "#4d2a24"),
    fill(`M${x} 498v-56l46 14-46 16Z`, color),
  );

const JET = inked(
  fill("M170-20L240-150H290L270-10Z", "#d3222e"),
  stroke("M-190 30v56M60 30v56", INK, 9),
  disc(-190, 90, 15, "#34303f"),
  disc(60, 90, 19, "#34303f"),
  fill("M-320 14Q-250-48-170-50H150L300-24L290 0L140 44H-220Q-300 40-320 14Z", "#e0e4ec"),
  fill("M-262-18Q-230-42-190-42v26Z", "#33406b"),
  fill("M-60 20H60L190 76H130Z", "#aeb8c8"),
  `<rect x="110" y="-52" width="110" height="42" rx="18" fill="#aeb8c8"/>`,
  times(6, (port) => disc(port * 42 - 140, -16, 9, "#33406b")),
);

export const OUTDOORS = {
  docks: (time, random) =>
    sky(time, 640) +
    at(100, 240, 0.6, towers(time, 380, "#8fb0d9", 9, 8)) +
    sea(time, random) +
    inked(
      box(1090, 330, 50, 70, "#d3222e"),
      box(1040, 385, 190, 100, "#e8e4dc"),
      at(830, 434, 0.45, container(0, 0, "#e8a02a") + container(230, 0, "#2f8c9c")),
      fill("M740 460l80 15h560v150H830Z", "#3d4a70"),
      fill("M810 590h570v35H830Z", "#b5342e"),
    ) +
    lit(times(6, (port) => box(1054 + port * 28, 402, 17, 15, time === "day" ? "#3d4a70" : "#ffd36b"))) +
    stroke(
      `M250 700V270M300 700V270M150 270H560M180 300H530l30-30M275 215L150 270M275 215L520 270${times(8, (bay) => `M250 ${300 + bay * 50}l50 25-50 25`)}`,
      "#e8862a",
      8,
    ) +
    stroke("M480 300V400q-20 22 4 28", INK, 4) +
    ground(690, "#96826b", "#5c4d42") +
    container(-40, 420, "#2f8c9c") +
    container(-70, 512, "#c9452e") +
    container(0, 604, "#e8a02a") +
    container(1400, 420, "#c9452e") +
    container(1360, 512, "#3f6fc4") +
    container(1390, 604, "#4d9452") +
    afterDark(time, halo(275, 215, 60, "#ff3d3d") + fill(rect(270, 210, 10, 10), "#ff8a8a")),

  rooftop: (time) =>
    sky(time, 700) +
    afterDark(time, beam(420, -14, "#9fe0ff") + beam(1100, 16, "#9fe0ff")) +
    towers(time, 440, "#86a8d9", 21) +
    at(930, 350, 1, painted("#33406b", HELICOPTER), -12) +
    inked(box(-5, 640, 1610, 50, "#a8604a"), box(-5, 628, 1610, 16, "#d9b48c")) +
    ground(690, "#7a7488", "#4a4458") +
    stroke("M110 700l20-220M290 700l-20-220M125 520l158 120M275 520L117 640", "#4d4458", 9) +
    inked(box(110, 330, 180, 160, "#96623a"), fill("M96 332l104-70 104 70Z", "#5c6878")) +
    stroke("M110 370h180M110 450h180", INK, 5) +
    stroke("M440 630V330M400 360h80M412 395h56", "#4d4458", 5) +
    afterDark(time, halo(440, 326, 50, "#ff3d3d")) +
    stroke("M1220 690V470M1500 690V470M1220 500l280 130M1500 500l-280 130", "#4d4458", 9) +
    inked(box(1170, 290, 380, 190, "#34204d")) +
    halo(1360, 385, 260, "#ff3d6e") +
    neon(
      "M1262 336c-62-30-62 106 0 76M1312 324c-42 0-42 100 0 100s42-100 0-100M1372 324v100h46M1440 424l34-100 34 100M1452 392h44",
      "#ff3d6e",
    ) +
    neon("M1190 456H1530", "#2ee0e0"),

  airfield: (time, random) =>
    sky(time, 900) +
    ridge(random, 500, 90, 140, "#8ca8b8") +
    ground(620, "#a8a498", "#5c5a62") +
    inked(fill("M-60 640V480Q150 300 380 480V640Z", "#7a8c6b"), box(20, 490, 280, 150, "#33384a")) +
    stroke(
      times(6, (rib) => `M${rib * 56 + 20} 486V${430 - Math.min(rib, 5 - rib) * 16}`),
      INK,
      3,
      0.4,
    ) +
    inked(
      box(1250, 380, 80, 260, "#e0d6c0"),
      box(1250, 470, 80, 50, "#d3222e"),
      box(1215, 365, 150, 20, "#5c6878"),
      lit(fill("M1212 310h156l-14 55h-128Z", time === "day" ? "#7fc4e0" : "#ffd36b")),
      box(1202, 296, 176, 16, "#5c6878"),
    ) +
    stroke("M1262 312v52M1318 312v52M1290 296v-50M470 630V400", INK, 4) +
    inked(
      fill("M470 400l96 22v16l-96 4Z", "#ff7a1f"),
      `<rect x="1400" y="520" width="230" height="110" rx="50" fill="#d5d5dc"/>`,
      box(1470, 520, 40, 110, "#d3222e"),
    ) +
    at(820, 540, 0.95, JET) +
    drum(390, 580) +
    afterDark(
      time,
      times(
        12,
        (light) => halo(light * 140 + 30, 668, 36, "#7dd0ff") + disc(light * 140 + 30, 668, 5, "#d6f4ff"),
      ),
    ),

  village: (time, random) =>
    sky(time, 820) +
    ridge(random, 430, 140, 150, "#8c9cc0") +
    times(27, (tree) => pine(tree * 62, random(560, 610), random(0.5, 0.75), "#4d8c72")) +
    inked(
      times(54, (stake) =>
        fill(`M${stake * 30 - 10} 700V${590 + (stake % 3) * 7}l15-22 15 22V700Z`, "#96703f"),
      ),
    ) +
    ground(680, "#b99460", "#6b5234") +
    mirrored(pine(40, 470, 1.3, "#2f6b4d"), hut(250, 510, 1.05)) +
    tent(560, "#b5342e") +
    tent(1040, "#3f5c9c") +
    stroke("M380 440Q800 540 1220 440", INK, 3) +
    times(13, (flag) =>
      fill(
        `M${425 + flag * 60} ${490 - (flag - 6) ** 2 * 1.08}h30l-15 36Z`,
        flag % 2 ? "#e8b62a" : "#b5342e",
      ),
    ) +
    flame(800, 680, 1.3),

  gorge: (time, random) =>
    sky(time, 1000) +
    ridge(random, 400, 150, 110, "#9ca8cc") +
    fill("M300 800V500l200-30 190 20h130l200-26 280 40V800Z", "#7a8c94") +
    fill("M690 490h130l30 310H660Z", "#b8ecf4") +
    stroke(
      times(14, () => `M${random(695, 815)} ${random(500, 680)}v${random(30, 90)}`),
      "#ffffff",
      5,
      0.7,
    ) +
    times(14, (puff) => disc(puff * 70 + 340, random(720, 750), random(50, 80), "#e8f4f8", 0.55)) +
    stroke(
      `M300 450Q800 660 1300 450${times(19, (rope) => `M${350 + rope * 50} ${555 - (rope - 9) ** 2 * 1.05}v72`)}`,
      "#5c3a1c",
      5,
    ) +
    `<path d="M300 522Q800 732 1300 522" fill="none" stroke="#96623a" stroke-width="18" stroke-dasharray="22 5"/>` +
    mirrored(
      lush("#2f7a45", palm(110, 300, -40, 0.95)),
      inked(
        fill("M-5 500L200 490L340 520L310 600L350 660L300 805H-5Z", "#a8704d"),
        fill("M-5 484L200 476L346 512l-10 24-140-22L-5 524Z", "#5c9c4a"),
      ),
      stroke("M60 570l120 10 40 60M30 680l130-20 90 50", INK, 4, 0.35),
      pipe("M300 520V420", "#6b4420", 14),
      flame(300, 412, 0.45),
    ) +
    crate(1370, 410, 80, "#c9452e"),
} satisfies Record<string, Drawing>;
