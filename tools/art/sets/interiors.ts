// Each genre's own interior.

import { banner } from "../landmarks.ts";
import { at, disc, fill, star, stroke, times } from "../pen.ts";
import { afterDark, halo, lit, shaft, sky } from "./light.ts";
import {
  box,
  brazier,
  bricks,
  buttons,
  crate,
  drum,
  flame,
  floor,
  hazard,
  inked,
  INK,
  lamp,
  lantern,
  mirrored,
  neon,
  painted,
  pipe,
  rect,
  sandbags,
  screen,
  towers,
  wall,
  type Drawing,
} from "./props.ts";

const arch = (x: number): string => `M${x} 520V340q0-70 50-100q50 30 50 100V520Z`;

const shield = (x: number, y: number): string =>
  pipe(`M${x - 62} ${y - 62}l124 124M${x + 62} ${y - 62}l-124 124`, "#c9d2e0", 7) +
  inked(disc(x, y, 44, "#b5342e"), disc(x, y, 14, "#e8b62a"));

const cabinet = (x: number): string =>
  inked(
    times(
      4,
      (drawer) =>
        box(x, 470 + drawer * 58, 92, 58, "#7f9490") + box(x + 32, 488 + drawer * 58, 28, 9, "#d5d5dc"),
    ),
  );

const FIVE_POINTS = star(5, (isTip) => (isTip ? 40 : 17));

export const INTERIORS = {
  hall: (time, random) =>
    sky(time, 1130) +
    wall("#6b5260", "#a8826b", arch(420) + arch(1080)) +
    bricks(random, 90, 84, 42) +
    floor(690, "#8c7060", "#52403f") +
    inked(fill("M620 690V400q0-150 180-190q180 40 180 190V690Z", "#4d2a3a")) +
    halo(800, 400, 230, "#ff5a1f") +
    mirrored(
      pipe(arch(420), "#b59c86"),
      stroke("M470 245V520M420 390h100", INK, 5),
      shaft("M420 400h100l200 380H520Z", time === "night" ? "#9fb8ff" : "#ffe9a8"),
      inked(
        box(270, 100, 84, 600, "#a08878"),
        box(256, 250, 112, 28, "#b59c86"),
        box(256, 660, 112, 44, "#b59c86"),
        fill("M755 350q-80-10-84-90q34 50 96 46Z", "#f4efe4"),
      ),
      box(330, 280, 22, 378, "#000", 0.15),
      flame(312, 420, 0.6),
      inked(fill("M294 420h36l-12 60h-12Z", "#4d4458")),
      painted("#3d2a2a", banner(60, 250)),
      shield(180, 400),
      brazier(585, 540),
    ) +
    inked(
      fill("M720 690V470l30-50 20 40 30-40 30 40 20-40 30 50V690Z", "#c9922a"),
      box(748, 490, 104, 200, "#a81e2a"),
      fill("M750 340q0-50 50-50t50 50l-22 36v30h-56v-30Z", "#f4efe4"),
    ) +
    lit(fill("M766 332l26 10-8 16-18-6ZM834 332l-26 10 8 16 18-6Z", "#e0202c")),

  precinct: (time, random) =>
    sky(time, 1060) +
    towers(time, 400, "#6b8cc4", 5) +
    wall("#5c8c8c", "#a8c4b0", rect(250, 270, 290, 240) + rect(1060, 270, 290, 240)) +
    inked(box(-5, 560, 1610, 140, "#3f6470")) +
    floor(690, "#a89c86", "#6b6258") +
    mirrored(
      stroke(
        times(8, (slat) => `M254 ${282 + slat * 16}h282`),
        "#e8e0c8",
        8,
      ),
      pipe(`${rect(250, 270, 290, 240)}M395 270v240`, "#8a6238"),
      cabinet(20),
      cabinet(112),
      lamp(600, 270),
    ) +
    inked(box(650, 350, 300, 190, "#8a6238"), box(662, 362, 276, 166, "#c9a06b")) +
    times(8, (note) =>
      at(
        698 + (note % 4) * 68,
        402 + Math.floor(note / 4) * 82,
        1,
        box(-22, -28, 44, 56, "#f4efe4") +
          disc(0, -8, 10, "#5d6a8c") +
          fill("M-16 20q16-34 32 0Z", "#5d6a8c"),
        random(-9, 9),
      ),
    ) +
    stroke("M698 378L834 460L902 378L766 378L698 460", "#e0202c", 3) +
    at(
      800,
      285,
      1.05,
      inked(
        fill("M0-48Q20-32 42-38Q34-10 40 10Q34 38 0 52Q-34 38-40 10Q-34-10-42-38Q-20-32 0-48Z", "#ffc83d"),
      ) + at(0, 0, 0.62, fill(FIVE_POINTS, "#7a4a08")),
    ) +
    inked(disc(120, 340, 44, "#f4efe4"), box(1420, 290, 120, 150, "#f4efe4")) +
    stroke("M120 310v30l22 14M1438 312h84M1446 422h68", INK, 6) +
    disc(1480, 355, 21, "#5d6a8c") +
    fill("M1446 406q34-60 68 0Z", "#5d6a8c"),

  arena: (time, random) =>
    wall("#4a1428", "#ff9a4d") +
    halo(800, 430, 620, "#ff7a3d") +
    times(5, (row) => {
      const color = ["#c4543c", "#a83c38", "#8c2c36", "#701f32", "#58182c"][row] ?? "";
      const y = 400 + row * 55;
      const fans = times(44 - row * 4, (seat) => {
        const x = Math.round((seat * 1600) / (43 - row * 4) + random(-8, 8));
        const top = Math.round(y + random(-9, 9) - Math.abs(x - 800) ** 2 / 7000);
        return `M${x - 22} ${top + 150}V${top + 34}q0-16 14-19a15 15 0 1 1 16 0q14 3 14 19v116Z${random(0, 1) < 0.25 ? `M${x + 12} ${top + 30}l14-56 10 3-12 56Z` : ""}`;
      });
      return fill(fans, color) + box(0, y + 50, 1600, 300, color);
    }) +
    lit(
      times(26, () =>
        at(
          random(0, 1600),
          random(380, 600),
          random(0.1, 0.3),
          fill(
            star(4, (isTip) => (isTip ? 40 : 7)),
            "#fff6c8",
            0.8,
          ),
        ),
      ),
    ) +
    floor(700, "#d9d0c0", "#968c8c") +
    stroke(`M0 215H1600M0 250H1600M0 250${times(32, () => "l25-35 25 35")}`, "#8c8498", 5) +
    mirrored(
      shaft("M330 270h40l480 480H440Z", "#ffe9a8"),
      shaft("M580 270h40l300 480H560Z", "#ffe9a8"),
      ...[350, 600].map((x) => inked(disc(x, 266, 24, "#34303f")) + lit(disc(x, 270, 15, "#fffbe0"))),
      painted("#34202a", banner(70, 250)),
    ) +
    inked(box(700, 240, 200, 104, "#221830")) +
    neon(
      "M730 266h30v26h-30M760 292v26h-30M782 282v2M782 302v2M804 266h26v52h-26ZM848 266h26v52h-26Z",
      time === "day" ? "#ffb23d" : "#ff3d6e",
    ) +
    ["#d3222e", "#f4efe4", "#3f6fc4"]
      .map((color, rope) =>
        pipe(
          `M0 ${580 + rope * 55}L200 ${540 + rope * 50}Q800 ${570 + rope * 50} 1400 ${540 + rope * 50}L1600 ${580 + rope * 55}`,
          color,
          7,
        ),
      )
      .join("") +
    mirrored(inked(box(180, 505, 40, 210, "#e8b62a"))),

  dojo: (time) =>
    wall("#8a5c38", "#b5824d") +
    mirrored(
      lit(box(0, 290, 600, 320, { day: "#f5e6c0", dusk: "#f5b078", night: "#6b78c0" }[time])),
      stroke(
        times(3, (stem) => `M${110 + stem * 170} 610l${stem * 9 - 8}-320m2 110l44-26m-46 100l-48-24`),
        INK,
        10,
        0.12,
      ),
      stroke(
        times(12, (bar) => `M${bar * 50} 290V610`) + times(5, (bar) => `M0 ${290 + bar * 64}H600`),
        "#6b4420",
        4,
        0.7,
      ),
      inked(
        box(-5, 610, 605, 80, "#7a4d2a"),
        box(286, 250, 28, 440, "#5c3420"),
        box(590, 250, 34, 440, "#5c3420"),
      ),
    ) +
    inked(
      box(-5, 250, 1610, 40, "#5c3420"),
      box(-5, 150, 1610, 26, "#5c3420"),
      times(9, (post) => box(post * 200 - 10, 176, 20, 74, "#5c3420")),
    ) +
    floor(690, "#c9bc7a", "#8c8450") +
    inked(
      box(730, 305, 140, 250, "#f4efe4"),
      box(720, 298, 160, 12, "#34303f"),
      box(720, 550, 160, 12, "#34303f"),
    ) +
    disc(800, 385, 48, "#d3222e") +
    stroke("M748 470l34-42 18 22 16-14 36 40M770 505h60", INK, 7) +
    mirrored(
      times(
        2,
        (blade) =>
          pipe(`M${660 + blade * 36} 330q-10 110 0 170`, "#dfe6f2", 6) +
          pipe(`M${660 + blade * 36} 500l4 52`, "#a81e2a", 8),
      ),
      lantern(150, 325),
      lantern(450, 325),
    ),

  starship: (time, random) =>
    lit(
      box(0, 100, 1600, 700, "#061030") +
        halo(620, 400, 330, "#7a3cff") +
        times(110, () =>
          disc(random(380, 1220), random(240, 570), random(0.8, 2.4), "#fff", random(0.4, 1)),
        ) +
        halo(1010, 480, 260, "#12c5a0") +
        disc(1010, 480, 140, "#1f9cb0") +
        fill("M890 420q60-50 110-20t110-10l30 60q-70 30-130 0t-136 20Z", "#b6ff9a", 0.55) +
        disc(640, 340, 24, "#ffc2f0"),
    ) +
    wall("#52648c", "#9fb0c8", "M480 260H1120L1210 350V500L1150 570H450L390 500V350Z") +
    pipe(
      "M480 260H1120L1210 350V500L1150 570H450L390 500V350ZM620 260L580 570M980 260L1020 570",
      "#c9d2e0",
      16,
    ) +
    floor(690, "#5c6888", "#333a58") +
    mirrored(
      inked(fill("M400 100L270 300V700h56V320L470 100Z", "#7484a8")),
      neon("M298 340V640", time === "night" ? "#ff3d6e" : "#7dffe6"),
      neon("M520 205H760", time === "night" ? "#ff3d6e" : "#7dffe6"),
      screen(random, 30, 310, 96, "#7dffe6"),
      screen(random, 150, 310, 96, "#ffb23d"),
      screen(random, 50, 405, 170, "#b6ff7a"),
      inked(fill("M-5 560H250l20 60v80H-5Z", "#45506e"), fill("M430 610H800V700H400V650Z", "#45506e")),
      buttons(random, 20, 580, 10),
      buttons(random, 450, 626, 15),
    ),

  bunker: (time, random) =>
    sky(time, 900) +
    wall("#5c6250", "#a09c78", rect(110, 330, 330, 60) + rect(1160, 330, 330, 60)) +
    stroke(
      times(5, (seam) => `M0 ${420 + seam * 60}H1600`),
      INK,
      3,
      0.18,
    ) +
    floor(690, "#7a6a48", "#4a402c") +
    inked(box(-5, 205, 1610, 44, "#6b4a28"), box(620, 300, 360, 235, "#e0d6a8")) +
    fill("M622 302h150q-50 60-10 100t-50 70-10 61h-80Z", "#7fb0b8") +
    fill("M850 330q70-20 100 30t-40 70-60-100Z", "#8ca85c") +
    stroke("M730 490Q800 480 820 410T900 372M880 352l24 18-16 26M920 470l30 30m0-30l-30 30", "#d3222e", 8) +
    mirrored(
      pipe(rect(110, 330, 330, 60), "#7a7c66"),
      inked(box(490, 249, 40, 450, "#7a5630"), fill("M530 330l80-81h-34l-46 46Z", "#7a5630")),
      times(5, (row) => sandbags((row % 2) * -40 - 10, 540 + row * 34, 4)),
    ) +
    lamp(350, 290) +
    lamp(1250, 290) +
    crate(1120, 580, 116, "#6b7a35") +
    inked(
      box(340, 590, 150, 110, "#6b4a28"),
      box(345, 505, 140, 85, "#4d5c34"),
      disc(380, 560, 16, "#d5d5dc"),
      disc(430, 560, 11, "#d5d5dc"),
    ) +
    stroke("M470 505l14-100", INK, 4) +
    buttons(random, 362, 520, 5),

  warehouse: (time) =>
    sky(time, 560) +
    wall(
      "#5a5470",
      "#9c8c8c",
      times(4, (pane) => rect(110 + pane * 370, 255, 270, 100)),
    ) +
    stroke(
      times(53, (rib) => `M${rib * 30 + 10} 375V690`),
      INK,
      3,
      0.14,
    ) +
    times(
      4,
      (pane) =>
        pipe(`${rect(110 + pane * 370, 255, 270, 100)}m90 0v100m90 0v-100m-180 50h270`, "#4d4458", 5) +
        (time === "night" ? "" : shaft(`M${110 + pane * 370} 355h270l130 400h-300Z`, "#fff6d8")),
    ) +
    floor(690, "#8c8690", "#524d5c") +
    inked(box(600, 420, 400, 270, "#5c8494"), box(585, 398, 430, 26, "#e8b62a")) +
    stroke(
      times(10, (slat) => `M604 ${448 + slat * 25}h392`),
      INK,
      3,
      0.35,
    ) +
    hazard(190, 26) +
    mirrored(
      inked(box(415, 216, 30, 480, "#b5482e")),
      crate(-10, 560, 140),
      crate(130, 570, 130, "#a87a45"),
      crate(40, 430, 132, "#c99c60"),
      drum(280, 580),
      drum(470, 580, "#3f6fc4"),
    ) +
    `<path d="M800 216V330" stroke="${INK}" stroke-width="9" stroke-dasharray="14 4"/>` +
    pipe("M800 330v14q-28 14-12 36q20 10 30-10", "#c9d2e0", 7) +
    afterDark(time, lamp(240, 390) + lamp(1360, 390)),
} satisfies Record<string, Drawing>;
