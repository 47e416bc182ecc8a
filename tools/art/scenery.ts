// Each genre's sky and land, 1600 by 900. A box shows only 350 to 1250 across, with its stars in the middle, so the
// landmarks stand near 450 and 1150. The Villain looms between the two layers.

import type { Genre } from "../../src/games/amw/box/genre-rules.ts";
import {
  bamboo,
  banner,
  beam,
  city,
  clouds,
  DARK,
  HELICOPTER,
  pagoda,
  palm,
  ridge,
  SAUCER,
  spire,
  stars,
  tower,
  turret,
} from "./landmarks.ts";
import { at, disc, fade, fill, glow, seeded, stroke, times, type Random } from "./pen.ts";

const sky = (...colors: string[]): string => fade("sky", ...colors) + fill("M0 0H1600V900H0Z", "url(#sky)");

const sun = (x: number, y: number, radius: number, top: string, bottom: string): string =>
  glow("halo", `${bottom}ff`, `${bottom}88`, `${bottom}00`) +
  fade("sun", top, bottom) +
  disc(x, y, radius * 1.9, "url(#halo)") +
  disc(x, y, radius, "url(#sun)");

const SCENERY: Readonly<Record<Genre, (random: Random) => { sky: string; land: string }>> = {
  cop: (random) => ({
    sky:
      sky("#05061f", "#141f78", "#7a2aa8", "#ff3d6e", "#ffb23d") +
      stars(random, 110) +
      beam(560, -20, "#9fe0ff") +
      beam(980, 14, "#9fe0ff") +
      beam(1400, -12, "#9fe0ff"),
    land:
      city(random, 500, "#2b1668") +
      city(random, 620, DARK, "#ffd36b") +
      [
        [120, 380],
        [352, 330],
        [440, 450],
        [1075, 430],
        [1160, 310],
        [1440, 400],
      ]
        .map(([x = 0, top = 0]) => tower(random, x, top, 84, DARK, "#ffd36b"))
        .join("") +
      at(1090, 175, 0.62, HELICOPTER, -12),
  }),
  war: (random) => ({
    sky:
      sky("#101405", "#4d4a10", "#d9660f", "#ffb23d", "#ffe98a") +
      sun(1060, 420, 170, "#fff6c8", "#ff9a1f") +
      clouds(random, "#3a1c08", 0.45),
    land:
      ridge(random, 520, 120, 130, "#6b3a10") +
      ridge(random, 680, 50, 22, DARK) +
      palm(410, 380, 60, 0.85) +
      palm(1220, 430, -50, 0.8) +
      palm(130, 300, -60, 1.2) +
      palm(1480, 330, 70, 1.1) +
      at(1090, 290, 0.75, HELICOPTER, -10) +
      at(1150, 160, 0.42, HELICOPTER, -14) +
      at(1010, 410, 0.3, HELICOPTER, -6),
  }),
  barbarian: (random) => ({
    sky:
      sky("#120204", "#5c0a0c", "#c42a0e", "#ff8a1f", "#ffd36b") +
      sun(1130, 330, 125, "#ffe9a8", "#ff5a1f") +
      clouds(random, "#1c0406", 0.55) +
      [14, 4]
        .map((width) =>
          stroke(
            "M440 0L400 120L450 150L385 290L425 305L370 470M400 120L340 190",
            "#ffeec2",
            width,
            4 / width,
          ),
        )
        .join(""),
    land:
      ridge(random, 420, 240, 85, "#4a0c0c") +
      turret(1050, 440, 36) +
      turret(1108, 320, 50) +
      turret(1186, 400, 40) +
      fill(`M1010 900V530${times(9, () => "h14v-16h14v16")}V900Z`, DARK) +
      ridge(random, 570, 200, 55, DARK),
  }),
  ninja: (random) => ({
    sky:
      sky("#04030f", "#1a1250", "#4a1f7a", "#c22a5a", "#ff6a4a") +
      stars(random, 70) +
      sun(1080, 300, 185, "#ff5a4a", "#c80f28") +
      clouds(random, "#0c0830", 0.6),
    land:
      fill("M60 900Q420 660 520 450H590Q720 680 1100 900Z", "#241456") +
      fill("M486 514L520 450H590L632 516L590 496L566 530L538 494Z", "#d6d9f0") +
      ridge(random, 690, 60, 60, DARK) +
      at(1135, 290, 0.92, pagoda(8)) +
      [40, 120, 210, 362, 1420, 1520].map((x) => bamboo(random, x)).join(""),
  }),
  tournament: (random) => ({
    sky:
      sky("#1c0308", "#8c1020", "#e8401a", "#ffb23d", "#ffe98a") +
      times(24, (ray) => at(800, 640, 1, fill("M0 0L-85-1300H85Z", "#ffd23d", 0.2), ray * 15)),
    land:
      fill("M0 900V470Q800 700 1600 470V900Z", "#5c0a14") +
      times(260, () => disc(random(0, 1600), random(590, 760), random(2, 5), "#ffd9a8", random(0.2, 0.9))) +
      [110, 255, 405, 1195, 1345, 1490]
        .map((x) => banner(x, 250 + Math.abs(Math.abs(x - 800) - 395) * 0.3))
        .join("") +
      times(54, (fan) =>
        at(
          fan * 30,
          random(730, 770),
          1,
          disc(0, 0, 14, DARK) +
            fill("M-26 200V24Q0 2 26 24V200Z", DARK) +
            (fan % 3 ? "" : stroke("M18 24L34-36", DARK, 11)),
        ),
      ) +
      ["#c8141f", "#f4efe4", "#2f55c4"]
        .map((color, rope) =>
          stroke(`M0 ${790 + rope * 36}Q800 ${820 + rope * 36} 1600 ${790 + rope * 36}`, color, 9),
        )
        .join(""),
  }),
  "sci-fi": (random) => ({
    sky:
      sky("#01040c", "#04203a", "#06606b", "#12c5a0", "#d8ff7a") +
      stars(random, 240) +
      sun(1120, 270, 115, "#ffc2f0", "#6b2fc4") +
      at(1120, 270, 1, stroke("M-112-24C-330 20-120 62 20 44S300-34 110-36", "#ffe3f6", 11, 0.85), -18),
    land:
      ridge(random, 560, 130, 70, "#06404a") +
      spire(410, 400, 0.85) +
      spire(1190, 470, 0.7) +
      spire(150, 300, 1.1) +
      spire(1450, 360, 1) +
      at(1040, 420, 0.55, SAUCER, -10) +
      fill("M0 720H1600V900H0Z", DARK) +
      stroke(
        times(33, (line) => `M${line * 50} 720L${line * 170 - 1920} 900`) +
          times(6, (line) => `M0 ${720 + line * line * 6.5}H1600`),
        "#12c5a0",
        2.5,
        0.8,
      ),
  }),
  action: (random) => ({
    sky:
      sky("#0c0420", "#4b1260", "#d9206a", "#ff7a3d", "#ffd36b") +
      stars(random, 80) +
      sun(1040, 430, 200, "#ffe98a", "#ff3d6e") +
      clouds(random, "#3a0c50", 0.5),
    land:
      city(random, 560, "#4b1260") +
      city(random, 670, DARK, "#ff9ab4") +
      palm(400, 400, 50, 0.8) +
      palm(1200, 340, -60, 0.9) +
      palm(120, 320, -50, 1.1) +
      palm(1480, 400, 60),
  }),
};

export const drawScenery = (genre: Genre): { sky: string; land: string } => SCENERY[genre](seeded(1987));
