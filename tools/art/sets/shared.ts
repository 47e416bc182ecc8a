// The interiors that any genre may use.

import { palm } from "../landmarks.ts";
import { at, disc, fill, stroke, times } from "../pen.ts";
import { halo, lit, shaft, sky } from "./light.ts";
import {
  bottle,
  box,
  bricks,
  buttons,
  drum,
  flame,
  floor,
  ground,
  hazard,
  inked,
  INK,
  lamp,
  mirrored,
  neon,
  painted,
  pipe,
  plant,
  rect,
  screen,
  towers,
  wall,
  type Drawing,
} from "./props.ts";

const DRINKS = ["#4dab52", "#e8a02a", "#d3222e", "#7dd0e6", "#f4efe4"];

const standardLamp = (x: number): string =>
  halo(x, 420, 220, "#ffd36b") +
  pipe(`M${x} 440V700m-30 0h60`, "#c9922a", 7) +
  inked(lit(fill(`M${x - 32} 370h64l24 80h-112Z`, "#ffe9a8")));

const vat = (x: number, color: string): string =>
  halo(x + 60, 470, 200, color) +
  inked(
    lit(box(x, 340, 120, 270, color, 0.75)),
    box(x - 12, 305, 144, 38, "#6b7590"),
    box(x - 12, 608, 144, 90, "#6b7590"),
  ) +
  lit(
    box(x + 14, 350, 12, 250, "#fff", 0.35) +
      times(7, (bubble) =>
        disc(x + 45 + ((bubble * 37) % 60), 370 + bubble * 34, 4 + (bubble % 3) * 3, "#fff", 0.5),
      ),
  ) +
  pipe(`M${x + 60} 300V235`, "#c9683a", 16);

const crystals = (x: number, y: number, color: string): string =>
  halo(x, y - 60, 190, color) +
  inked(
    lit(
      [-36, 32, -4]
        .map((degrees, index) =>
          at(x, y, 0.7 + index * 0.2, fill("M-16 0L-22-100L0-135L22-100L16 0Z", color), degrees),
        )
        .join(""),
    ),
  );

export const SHARED = {
  office: (time) =>
    sky(time, 930) +
    towers(time, 430, "#8fb0d9", 8) +
    towers(time, 540, "#6484bc", 2) +
    wall("#52303a", "#96604d", rect(380, 235, 840, 400)) +
    fill("M520 235h110L470 635H380V590ZM900 235h50L790 635h-50Z", "#fff", 0.1) +
    pipe(`${rect(380, 235, 840, 400)}m210 0v400m210 0v-400m210 0v400`, "#34303f", 9) +
    floor(690, "#8c2f3f", "#521c2c") +
    stroke(
      times(4, (panel) => `M${panel * 90 + 10} 100V690M${1590 - panel * 90} 100V690`),
      INK,
      3,
      0.3,
    ) +
    inked(box(50, 290, 220, 160, "#e8b62a"), box(66, 306, 188, 128, "#f4efe4")) +
    disc(130, 362, 38, "#ff3d6e") +
    fill("M140 420l50-96 48 96Z", "#14b8b0") +
    stroke("M84 410l150-70", INK, 6) +
    inked(box(1340, 300, 220, 390, "#4d2a24")) +
    times(4, (shelf) =>
      inked(
        box(1340, 385 + shelf * 90, 220, 10, "#8a6238"),
        times(7 - (shelf % 2) * 2, (book) =>
          box(
            1354 + book * 25,
            327 + shelf * 90 + ((book * 7) % 12),
            25,
            58 - ((book * 7) % 12),
            ["#a81e2a", "#2f6b5c", "#c9922a"][(book + shelf) % 3] ?? "",
          ),
        ),
      ),
    ) +
    plant(300, 620) +
    standardLamp(1280) +
    inked(fill("M740 690V560q0-40 60-40t60 40V690Z", "#4d2a34"), box(620, 640, 360, 80, "#6b3a24")),

  bar: (_, random) =>
    wall("#4a2448", "#a04d48") +
    bricks(random, 150, 60, 28) +
    floor(700, "#6b4430", "#3d2620") +
    inked(box(480, 285, 640, 340, "#5c3420")) +
    lit(box(500, 305, 600, 300, "#8c4a48") + halo(800, 440, 300, "#ffb23d")) +
    times(
      3,
      (shelf) =>
        times(16, (place) =>
          random(0, 1) < 0.8
            ? bottle(530 + place * 36, 385 + shelf * 100, DRINKS[Math.floor(random(0, 5))] ?? "")
            : "",
        ) + inked(box(490, 385 + shelf * 100, 620, 11, "#8a6238")),
    ) +
    inked(box(400, 630, 800, 90, "#6b3a24"), box(385, 615, 830, 20, "#b5824d")) +
    halo(220, 370, 220, "#ff3d6e") +
    neon("M150 310h140l-70 80ZM220 390v60M186 450h68", "#ff3d6e") +
    neon("M228 350l44-66", "#b6ff7a") +
    halo(1370, 350, 220, "#2ee0e0") +
    neon(
      "M1280 310v84h26c30 0 30-44 0-44h-26 22c26 0 26-40 0-40ZM1344 394l28-84 28 84M1354 368h36M1420 394v-84h22c32 0 32 46 0 46h-22 20l26 38",
      "#2ee0e0",
    ) +
    inked(
      fill("M1300 720V560a75 75 0 0 1 150 0V720Z", "#8a4a28"),
      disc(80, 520, 42, "#e0d6a8"),
      disc(80, 520, 26, "#2f6b5c"),
      disc(80, 520, 9, "#d3222e"),
    ) +
    neon("M1318 700V560a57 57 0 0 1 114 0V700", "#ffb23d") +
    lamp(410, 290) +
    lamp(1190, 290),

  home: (time) =>
    sky(time, 860) +
    painted("#3f8c6b", palm(690, 410, 20, 0.5), palm(930, 440, -20, 0.4)) +
    fill("M600 560V510l70-40 70 40v20h60v-20l80-44 120 60v34Z", "#c98c86") +
    wall("#b5826b", "#e0c094", rect(620, 290, 360, 250)) +
    stroke(
      times(13, (stripe) => `M${stripe * 46 + 14} 100V590M${1586 - stripe * 46} 100V590`),
      "#fff",
      14,
      0.1,
    ) +
    inked(box(-5, 590, 1610, 110, "#96623a")) +
    floor(690, "#a8703f", "#6b4424") +
    pipe(`${rect(620, 290, 360, 250)}m180 0v250m-180-125h360`, "#f4efe4", 9) +
    mirrored(
      inked(fill("M560 270h120q-6 150-74 210l20 100h-66Z", "#2f8c8c")),
      stroke("M590 280v180M625 280q0 100-24 170", INK, 3, 0.4),
    ) +
    pipe("M540 268H1060", "#6b4420", 8) +
    times(3, (photo) =>
      at(
        110 + photo * 125,
        350 + (photo % 2) * 44,
        1,
        inked(box(-44, -54, 88, 108, "#6b4420"), box(-34, -44, 68, 88, "#a8d0e0")) +
          disc(0, -10, 16, "#d99a62") +
          fill("M-28 43q28-70 56 0Z", DRINKS[photo] ?? ""),
        photo * 4 - 4,
      ),
    ) +
    standardLamp(470) +
    inked(
      box(30, 540, 360, 110, "#c9622e"),
      box(10, 600, 50, 110, "#b5522a"),
      box(360, 600, 50, 110, "#b5522a"),
      box(60, 645, 300, 60, "#d9763a"),
    ) +
    halo(1235, 520, 190, "#7dd0ff") +
    inked(box(1150, 590, 200, 110, "#5c3420"), box(1155, 455, 190, 135, "#8a6238")) +
    lit(
      times(6, (bar) =>
        box(
          1170 + bar * 22,
          470,
          22,
          104,
          ["#f4efe4", "#ffd23d", "#2ee0e0", "#4dd052", "#ff3dc0", "#3f6fe4"][bar] ?? "",
        ),
      ),
    ) +
    stroke("M1205 385l45 70 55-80", INK, 4) +
    inked(disc(1140, 330, 34, "#f4efe4")) +
    stroke("M1140 308v22h18", INK, 5) +
    plant(1480, 610),

  lab: (_, random) =>
    wall("#3f7080", "#a8ccc8") +
    stroke(
      times(26, (tile) => `M${tile * 64} 100V690`) + times(9, (tile) => `M0 ${140 + tile * 64}H1600`),
      INK,
      2,
      0.14,
    ) +
    floor(690, "#7f9ca0", "#465c68") +
    hazard(668, 22) +
    pipe("M0 235H1600", "#c9683a", 22) +
    pipe("M0 195H560V100M1600 195H1040V100", "#8c9cb0", 14) +
    vat(70, "#7dff6a") +
    vat(290, "#7dff6a") +
    vat(1190, "#ff6fd0") +
    vat(1410, "#7dff6a") +
    inked(box(590, 300, 420, 370, "#8490a8")) +
    screen(random, 620, 328, 150, "#b6ff7a") +
    inked(...[850, 945].map((x) => disc(x, 375, 38, "#34303f") + disc(x, 375, 12, "#d5d5dc"))) +
    buttons(random, 622, 460, 17) +
    buttons(random, 622, 486, 17) +
    inked(fill("M510 320l44 78h-88Z", "#ffd23d")) +
    stroke("M510 346v24M510 385v1", INK, 7) +
    drum(475, 570, "#e8b62a") +
    drum(1050, 570),

  cave: (time, random) =>
    wall("#3a2a48", "#96604d") +
    halo(800, 620, 520, "#ff7a1f") +
    ["#7a4d50", "#5c3a4a"]
      .map(
        (color, depth) =>
          fill(
            `M0 100${times(21, (tooth) => `L${tooth * 80 - 30} ${290 - depth * 80 + random(-20, 20)}L${tooth * 80 + random(-8, 8)} ${random(300, 470) - depth * 90}l22 ${-random(50, 90)}`)}V100Z`,
            color,
          ) +
          fill(
            `M0 800${times(14, (tooth) => `L${tooth * 125 - 45} ${640 + depth * 30}L${tooth * 125 + random(-20, 20)} ${random(470, 620) + depth * 60}l40 ${random(60, 90)}`)}V800Z`,
            color,
          ),
      )
      .join("") +
    ground(700, "#6b4440", "#3a2430") +
    neon("M380 712q200-24 400 0t440-4", "#ff7a1f") +
    (time === "night" ? "" : shaft("M860 100h110L820 720H520Z", "#fff6d8")) +
    mirrored(
      inked(fill("M-5 95H260L170 250L190 330L110 450L150 600L230 805H-5Z", "#52384d")),
      stroke("M120 200L70 330L90 400M50 520l40 110", INK, 4, 0.5),
      pipe("M140 490l40-70", "#8a6238", 9),
      flame(184, 418, 0.6),
    ) +
    inked(fill("M310 95L385 262H455L530 95ZM1020 95L1095 268H1165L1240 95Z", "#52384d")) +
    at(420, 250, 1, crystals(0, 0, "#7dffe6"), 172) +
    at(1130, 255, 1, crystals(0, 0, "#d08cff"), 190) +
    crystals(170, 680, "#7dffe6") +
    crystals(1250, 630, "#d08cff"),
} satisfies Record<string, Drawing>;
