// What the Lead holds, in the figures' coordinates. The hands are gloved, so that one drawing suits every skin.

import type { Genre } from "../../src/games/amw/box/genre-rules.ts";
import { at, fill, star, stroke, times } from "./pen.ts";

const IRON = "#727b94";
const STEEL = "#dfe6f2";
const GOLD = "#ffc83d";
const GLOVE = "#4d4458";

const plain = (art: string): string => `<g stroke="none">${art}</g>`;
const shine = (d: string): string => stroke(d, "#fff", 8, 0.75);
const glint = (x: number, y: number): string =>
  plain(
    at(
      x,
      y,
      1,
      fill(
        star(4, (isTip) => (isTip ? 85 : 11)),
        "#fff",
      ),
      12,
    ),
  );

/** Closed around the origin, with the forearm below it. */
const fist = (color = GLOVE, sleeve = GLOVE): string =>
  fill("M-58 60L-105 520H115L62 60Z", sleeve) +
  fill("M-72 70H76L82 130H-78Z", color) +
  fill("M-80-45Q-78-78-40-80H55Q88-76 88-42V45Q80 84 40 86H-40Q-82 70-80-45Z", color) +
  stroke("M-5-38H86M-5 2H86M-5 42H84M-5-76Q-28 0-5 80", "#000", 9) +
  shine("M20-58H62M22-18H64M22 22H62");

const flash = (x: number, y: number, color: string): string =>
  plain(
    at(
      x,
      y,
      1,
      fill(
        star(9, (isTip) => (isTip ? 135 : 45)),
        color,
      ) +
        fill(
          star(7, (isTip) => (isTip ? 80 : 30)),
          "#fff",
        ),
    ),
  );

const PISTOL =
  fill("M-20-40L130-5L120 70L-40 50Z", "#5c3a1c") +
  stroke("M-30-170Q70-190 60-50", "#000", 20) +
  fill("M-112 0V-470H-128V-500H-32V-200H-14V-20Z", STEEL) +
  fill("M-58-500H-32V-200H-58Z", IRON) +
  stroke("M-108-50H-66M-108-75H-66M-108-100H-66M-92-250V-190", "#000", 8) +
  at(20, 20, 1, fist(), -14) +
  glint(-100, -470);

const RIFLE =
  fill("M-12-760H12V-480H-12ZM-22-800H22V-740H-22ZM-12-680H-70L-12-620Z", IRON) +
  fill("M30-200Q130-190 215-245L245-165Q140-100 30-115Z", IRON) +
  fill("M-36-560H36L48-280H-48Z", "#6b4420") +
  fill("M-50-280H46V160H-50ZM-50-240H-92V-20H-50", IRON) +
  stroke(
    times(5, (vent) => `M-14 ${-525 + vent * 30}H14`),
    "#000",
    10,
  ) +
  shine("M-28-255V100") +
  at(15, -300, 0.85, fist(), -22) +
  flash(0, -870, "#ffb23d");

const BLASTER =
  fill("M-26-740H26V-520H-26Z", IRON) +
  times(3, (ring) =>
    fill(`M${-50 - ring * 9} ${-700 + ring * 52}h${100 + ring * 18}v26H${-50 - ring * 9}Z`, "#7dffe6"),
  ) +
  fill("M-45-540H45L80-440V160H-80V-440ZM-80-380H-128V-170H-80", STEEL) +
  fill("M-32-430H22V-170H-32Z", "#ff3d6e") +
  at(50, -190, 0.85, fist(), -22) +
  flash(0, -800, "#7dffe6");

const SWORD =
  fill("M-46-130L-38-790L0-890L38-790L46-130Z", STEEL) +
  plain(fill("M0-870L31-788L39-137H0Z", "#8794ad")) +
  fill("M-20-110H20V150H-20Z", "#5c3a1c") +
  fill("M-150-190Q-90-135 0-160Q90-135 150-190Q140-90 0-88Q-140-90-150-190Z", GOLD) +
  at(0, 0, 1, fist("#5c3a1c", "#8a6238"), -18) +
  glint(-25, -740);

const KATANA =
  fill("M-22-110Q-34-560 46-900Q62-850 52-800Q14-480 24-110Z", STEEL) +
  fill("M-22-100H24V170H-22Z", "#c8141f") +
  fill("M-72-122H74V-90H-72Z", GOLD) +
  at(0, 0, 1, fist(), -30) +
  glint(22, -730);

const wrappedFist = at(
  0,
  0,
  1.3,
  fist("#e0202c", "#f4efe4") + stroke("M-70 180L74 215M-78 260L84 230M-84 300L90 335", "#000", 7),
);

const WEAPONS: Readonly<Record<Genre, string>> = {
  cop: at(715, 770, 0.9, PISTOL, 4),
  action: at(590, 930, 0.9, RIFLE, 9),
  war: at(590, 930, 0.9, RIFLE, 9),
  "sci-fi": at(600, 900, 0.9, BLASTER, 8),
  barbarian: at(640, 830, 0.95, SWORD, 4),
  ninja: at(620, 810, 0.95, KATANA, 6),
  tournament:
    at(640, 690, 1, wrappedFist, -10) +
    `<g transform="matrix(-1 0 0 1 784 0)">${at(590, 760, 1, wrappedFist, -18)}</g>`,
};

export const drawWeapon = (genre: Genre): string =>
  `<g stroke="#000" stroke-width="13" stroke-linejoin="round">${WEAPONS[genre]}</g>`;
