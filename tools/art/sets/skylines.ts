// Each genre's skyline as the stage shows it.

import {
  bamboo,
  banner,
  beam,
  HELICOPTER,
  pagoda,
  palm,
  ridge,
  SAUCER,
  spire,
  turret,
} from "../landmarks.ts";
import { at, disc, fill, stroke, times } from "../pen.ts";
import { afterDark, halo, lit, shaft, sky } from "./light.ts";
import {
  box,
  brazier,
  flame,
  ground,
  inked,
  INK,
  lantern,
  mirrored,
  neon,
  painted,
  pipe,
  lush,
  sea,
  towers,
  type Drawing,
} from "./props.ts";

const streetLamp = (x: number): string =>
  pipe(`M${x} 800V370q0-40 50-40h30`, "#5d6a8c", 8) + inked(fill(`M${x + 60} 322h56l10 20h-76Z`, "#5d6a8c"));

const tenement = (color: string, light: string): string =>
  inked(box(-10, 250, 230, 560, color), box(-10, 232, 246, 22, "#d9b48c")) +
  inked(
    times(12, (index) =>
      box(18 + (index % 3) * 66, 285 + Math.floor(index / 3) * 95, 40, 58, index % 5 < 3 ? light : "#33406b"),
    ),
  ) +
  stroke(
    times(3, (story) => `M70 ${352 + story * 95}h130v-26H70v26l110 95`),
    INK,
    4,
  );

const lighted = (art: string): string => art.replaceAll(/="#ff(?:c83d|b23d)"|="#7dffe6"/g, lit);

export const SKYLINES = {
  "skyline-cop": (time) =>
    sky(time, 1040) +
    afterDark(time, beam(560, -18, "#9fe0ff") + beam(880, 12, "#9fe0ff")) +
    towers(time, 370, "#86a8d9", 5) +
    towers(time, 500, "#5673b0", 11) +
    at(600, 320, 0.6, painted("#33406b", HELICOPTER), -10) +
    ground(700, "#6b6f8c", "#3d3f5c") +
    mirrored(
      tenement("#b5563d", time === "day" ? "#a8e4f0" : "#ffc83d"),
      streetLamp(290),
      afterDark(time, halo(378, 350, 130, "#ffe9a8") + box(350, 342, 56, 8, "#fffbe0")),
    ).replaceAll('="#ffc83d"', lit) +
    inked(box(206, 380, 56, 190, "#34303f")) +
    neon("M222 398v40M246 398v40M222 418h24M222 456h24v40h-24ZM220 514h28M234 514v40", "#ff3d6e"),

  "skyline-action": (time, random) =>
    sky(time, 860) +
    at(-20, 0, 1, towers(time, 350, "#f0a8c0", 7, 6)) +
    at(1180, 0, 1, towers(time, 390, "#b9a8e8", 3, 5)) +
    sea(time, random) +
    inked(fill("M700 585h170l-26 24H716Z", "#f4efe4"), fill("M740 585l20-20h50l22 20Z", "#ff6fa5")) +
    fill("M0 800V690Q800 640 1600 700V800Z", "#f0d29a") +
    lush(
      "#1f7a5c",
      palm(130, 320, -50, 1.15),
      palm(360, 380, 50, 0.85),
      palm(1230, 340, -60, 0.95),
      palm(1490, 330, 60, 1.15),
    ),

  "skyline-war": (time, random) =>
    sky(time, 960, {
      day: ["#3f94b0", "#9fd0b8", "#f0e8a0", "#ffd98a"],
      dusk: ["#33300c", "#b5500f", "#ffa02a", "#ffe98a"],
      night: ["#030a14", "#0c2c48", "#1f6470", "#7aa87a"],
    }) +
    ridge(random, 430, 130, 150, "#7fae8c") +
    times(9, (puff) => disc(590 + puff * puff * 1.4, 560 - puff * 36, 18 + puff * 6, "#4d4a48", 0.3)) +
    flame(590, 565, 0.6) +
    painted(
      "#4d8c5c",
      times(12, (tree) => palm(tree * 140 + random(0, 60), random(510, 570), random(-20, 20), 0.45)),
    ) +
    times(34, (bush) => disc(bush * 50, random(620, 660), random(40, 66), "#4d8c52")) +
    ground(680, "#8c8a45", "#5c5a2a") +
    inked(
      stroke("M1150 700l25-270M1275 700l-25-270M1168 500l98 100M1257 500l-98 100", "#6b4420", 10),
      box(1155, 420, 115, 50, "#8a6238"),
      fill("M1130 380l82-48 82 48Z", "#c9a852"),
    ) +
    stroke("M1162 382v38M1263 382v38", "#6b4420", 7) +
    afterDark(time, shaft("M1200 400L500 700H860Z", "#fffbe0") + disc(1200, 400, 11, "#fffbe0")) +
    painted("#3a4a2a", at(800, 330, 0.7, HELICOPTER, -10), at(1030, 280, 0.4, HELICOPTER, -14)) +
    lush("#25702f", palm(100, 300, -60, 1.3), palm(330, 370, 60, 0.95), palm(1500, 320, 70, 1.25)),

  "skyline-barbarian": (time, random) =>
    sky(time, 760, {
      day: ["#3f78b0", "#a8b8c0", "#ffd98a", "#ffb060"],
      dusk: ["#3a060a", "#a81e0e", "#ff7a1f", "#ffd36b"],
      night: ["#0a0420", "#2a1458", "#7a1f52", "#d9401f"],
    }) +
    ridge(random, 440, 150, 95, "#c48a72") +
    times(7, (puff) => disc(420 + puff * puff * 2.5, 350 - puff * 28, 24 + puff * 7, "#5c4048", 0.3)) +
    halo(420, 370, 170, "#ff5a1f") +
    fill("M120 700Q330 520 380 370l40 12 42-14Q520 540 740 700Z", "#96584d") +
    lit(fill("M380 370l40 12 42-14 12 40-22-12-8 90-18-76-26 40-4-46-26 14Z", "#ff7a1f")) +
    lighted(
      painted(
        "#6b4048",
        turret(1020, 440, 38),
        turret(1090, 370, 54),
        turret(1180, 420, 42),
        turret(1262, 470, 34),
        fill(`M990 800V520${times(12, () => "h14v-16h14v16")}V800Z`, "#6b4048"),
      ),
    ) +
    ridge(random, 590, 70, 60, "#a8683f") +
    ground(680, "#d9a05c", "#96602f") +
    mirrored(
      inked(fill("M20 760L40 400L100 370L140 420L160 760Z", "#8c7f86")),
      stroke("M78 450l30 24-30 24v-60 110M76 580l34 40M110 580l-34 40", INK, 5, 0.5),
      brazier(230, 520),
    ),

  "skyline-ninja": (time, random) =>
    sky(time, 900, { day: ["#4d8cd0", "#a8d0ec", "#ffe0e0", "#ffd0c0"] }) +
    fill("M120 700Q480 520 560 330h80Q740 530 1120 700Z", "#7f86c0") +
    fill("M517 406L560 330h80l48 76-50-24-26 40-32-42Z", "#f8f6ff") +
    ridge(random, 560, 70, 110, "#5c8c94") +
    lighted(at(1170, 330, 0.85, painted("#8c2f3a", pagoda(6)))) +
    box(0, 610, 1600, 90, "#e0d6c0") +
    inked(box(-5, 590, 1610, 24, "#4d5470")) +
    ground(700, "#a8a49c", "#6b6870") +
    inked(
      box(215, 400, 24, 380, "#d93a2a"),
      box(401, 400, 24, 380, "#d93a2a"),
      box(185, 445, 270, 20, "#d93a2a"),
      fill("M150 375Q320 405 490 375l-16 36Q320 425 166 411Z", "#d93a2a"),
    ) +
    lantern(320, 500) +
    painted("#3f8c4d", ...[20, 85, 150].map((x) => bamboo(random, x))) +
    stroke("M1620 420Q1500 380 1440 300M1560 400Q1470 420 1380 390", "#5c3a3a", 14) +
    times(60, () =>
      disc(
        random(1350, 1610),
        random(230, 430),
        random(12, 30),
        random(0, 1) < 0.5 ? "#ffa8c8" : "#ffd0e0",
        0.85,
      ),
    ),

  "skyline-tournament": (time, random) =>
    sky(time, 1130, { dusk: ["#4a0814", "#c4281c", "#ff8a2a", "#ffe98a"] }) +
    times(8, (crag) => fill(`M${crag * 220 - 90} 640q40 ${-random(170, 300)} 110 -200t120 200Z`, "#6ba896")) +
    inked(
      box(-5, 570, 1610, 130, "#c9a078"),
      box(-5, 555, 1610, 22, "#2f7a6b"),
      box(590, 420, 420, 280, "#96302a"),
    ) +
    inked(times(4, (post) => box(600 + post * 124, 420, 28, 280, "#d9402a"))) +
    inked(
      fill("M500 400Q620 410 680 350H920Q980 410 1100 400Q1070 445 1010 445H590Q530 445 500 400Z", "#2f7a6b"),
      box(700, 315, 200, 36, "#96302a"),
      fill("M630 295Q720 300 760 255H840Q880 300 970 295Q950 326 905 326H695Q650 326 630 295Z", "#2f7a6b"),
      disc(800, 520, 50, "#e8b62a"),
      disc(800, 520, 18, "#c9922a"),
    ) +
    ground(690, "#e0c08c", "#a8804d") +
    mirrored(painted("#5c3a2a", banner(90, 300), banner(250, 340)), brazier(420, 520), lantern(545, 462)),

  "skyline-sci-fi": (time, random) =>
    sky(time, 520, {
      day: ["#0a5c8c", "#1fb0b0", "#a8f0c0", "#f0ffb0"],
      dusk: ["#1a0c48", "#7a2a9c", "#ff6fa5", "#ffe0a0"],
      night: ["#01040c", "#04203a", "#06606b", "#12c5a0"],
    }) +
    lit(
      disc(1060, 360, 112, "#b07ae8") +
        fill("M1080 250a112 112 0 0 1-70 210q130-60 70-210Z", "#6b2fc4", 0.6) +
        at(1060, 360, 1, stroke("M-110-24C-330 20-120 62 20 44S300-34 108-36", "#ffe3f6", 11, 0.85), -18),
    ) +
    ridge(random, 510, 110, 70, "#4d94a8") +
    lighted(
      painted(
        "#3a5c8c",
        spire(130, 340, 1.1),
        spire(340, 420, 0.8),
        spire(1290, 450, 0.7),
        spire(1480, 360, 1),
        at(760, 330, 0.55, SAUCER, -8),
      ),
    ) +
    inked(
      times(3, (dome) =>
        fill(
          `M${430 + dome * 290} 650a${95 - dome * 12} ${85 - dome * 12} 0 0 1 ${190 - dome * 24} 0Z`,
          "#a8e0e8",
          0.8,
        ),
      ),
    ) +
    ground(645, "#9c6bb8", "#52357a") +
    lit(stroke("M0 646H1600", "#7dffe6", 3, 0.8)),
} satisfies Record<string, Drawing>;
