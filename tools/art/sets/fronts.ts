// What stands in front of the people and crops them at the waist. Each is a tile of 960 by 160. It is solid from a
// height of 56 down, and only small things stand above that.

import type { SceneryId } from "../../../src/games/amw/scenery/rules.ts";
import { DARK } from "../landmarks.ts";
import { at, disc, fade, fill, seeded, stroke, svg, times } from "../pen.ts";
import { lit } from "./light.ts";
import { bottle, box, buttons, crate, drum, hazard, inked, INK, pipe, sandbags } from "./props.ts";

const TILE = 960;
const TILES = 10;

const counter = (top: string, side: string): string =>
  box(0, 56, TILE, 104, side) + box(0, 52, TILE, 18, top) + stroke("M0 52H960M0 70H960", INK, 4);

const panels = stroke(
  times(6, (panel) => `M${panel * 160 + 16} 160V88h128v72`),
  INK,
  3,
  0.6,
);

const blocks = (color: string): string =>
  inked(
    times(8, (block) => box(block * 120, block % 2 ? 54 : 42, 120, 64, color)),
    times(9, (block) => box(block * 120 - 60, 104, 120, 60, color)),
  );

const telephone =
  fill("M150 52l10-22h44l10 22Z", "#d3222e") + fill("M146 30q36-30 72 0h-18q-18-10-36 0Z", "#d3222e");
const mug = box(640, 26, 24, 26, "#f4efe4") + stroke("M665 32q16 6 0 14", INK, 4);

const FRONTS = {
  plain: () => counter("#4d4458", "#2b2632"),
  desk: () =>
    inked(telephone, mug, box(690, 38, 84, 14, "#e0d6a8"), box(696, 30, 80, 8, "#f4efe4")) +
    counter("#96623a", "#5c3420") +
    panels,
  bar: () =>
    inked(
      at(170, 52, 0.75, bottle(0, 0, "#4dab52")),
      box(200, 32, 18, 20, "#e8a02a"),
      box(690, 20, 26, 32, "#e8a02a"),
      box(688, 14, 30, 10, "#f4efe4"),
    ) +
    counter("#b5824d", "#5c2430") +
    panels,
  sofa: () =>
    box(0, 60, TILE, 100, "#8c3f20") +
    inked(
      times(
        4,
        (cushion) => `<rect x="${cushion * 240}" y="44" width="240" height="140" rx="34" fill="#b5522a"/>`,
      ),
    ) +
    times(12, (button) => disc(button * 80 + 40, 84, 5, INK, 0.6)),
  console: () =>
    inked(fill("M130 52l12-28h90l12 28Z", "#45506e")) +
    counter("#8490a8", "#333a58") +
    buttons(seeded(3), 156, 34, 3) +
    buttons(seeded(7), 300, 57, 9) +
    buttons(seeded(9), 700, 57, 7) +
    panels,
  crates: () =>
    box(0, 56, TILE, 104, "#3d2a24") +
    times(2, (half) =>
      at(
        half * 480,
        0,
        1,
        crate(0, 48, 130, "#96703f") +
          crate(130, 54, 130, "#856036") +
          drum(264, 34 + half * 10, half ? "#3f5c9c" : "#b5222a") +
          crate(350, 50, 130, "#96703f"),
      ),
    ),
  sandbags: () =>
    box(0, 60, TILE, 100, "#3d3820") +
    times(4, (row) => sandbags((row % 2) * -40, 40 + row * 32, 13, "#96864d")),
  stones: () =>
    blocks("#7a6460") +
    inked(fill("M282 42v-8q-12-26 18-28q30 2 18 28v8Z", "#e8e0c8")) +
    disc(292, 24, 5, INK) +
    disc(308, 24, 5, INK),
  parapet: () => blocks("#8c4a3a") + inked(box(-5, 40, TILE + 10, 22, "#a89c94")),
  logs: () =>
    inked(
      times(24, (log) =>
        fill(`M${log * 40} 170V${56 - (log % 3) * 5}l20-22 20 22V170Z`, log % 2 ? "#7a5630" : "#6b4a28"),
      ),
    ) + stroke("M0 84H960", "#c9a878", 6),
  rocks: () =>
    inked(
      times(9, (rock) =>
        fill(
          `M${rock * 120 - 75} 170V66l${30 + (rock % 2) * 20} ${-22 - (rock % 4) * 4}l60 6l${60 - (rock % 2) * 20} 18V170Z`,
          rock % 2 ? "#5c4060" : "#4d3654",
        ),
      ),
    ),
  barrier: () =>
    counter("#8c8ca0", "#5c5c74") +
    hazard(72, 20, TILE) +
    stroke("M0 92H960M240 52V160M720 52V160", INK, 4) +
    inked(box(232, 40, 16, 12, "#4d4458"), lit(disc(240, 28, 14, "#ffb23d"))),
  railing: () =>
    counter("#c4342a", "#4d1c24") +
    panels +
    inked(
      times(
        3,
        (post) =>
          box(post * 320 + 146, 36, 28, 130, "#c4342a") +
          fill(`M${post * 320 + 146} 36q-6-16 14-28q20 12 14 28Z`, "#e8b62a"),
      ),
    ),
  ropes: () =>
    counter("#e0d6c8", "#24357a") + pipe("M-20 44H980", "#d3222e", 12) + stroke("M0 96H960", "#f4efe4", 5),
} satisfies Record<string, () => string>;

export const FRONT_OF: Readonly<Record<SceneryId | "plain", keyof typeof FRONTS>> = {
  plain: "plain",
  office: "desk",
  bar: "bar",
  home: "sofa",
  lab: "console",
  docks: "crates",
  cave: "rocks",
  rooftop: "parapet",
  airfield: "crates",
  village: "logs",
  gorge: "rocks",
  "skyline-barbarian": "stones",
  hall: "stones",
  "skyline-cop": "barrier",
  precinct: "desk",
  "skyline-tournament": "railing",
  arena: "ropes",
  "skyline-ninja": "railing",
  dojo: "railing",
  "skyline-sci-fi": "rocks",
  starship: "console",
  "skyline-war": "sandbags",
  bunker: "sandbags",
  "skyline-action": "barrier",
  warehouse: "crates",
};

/** It fades to black at the bottom, where names are printed. */
export const drawFront = (name: keyof typeof FRONTS): string =>
  svg(
    TILE * TILES,
    160,
    `<g id="tile">${FRONTS[name]()}</g>${times(TILES - 1, (tile) => `<use href="#tile" x="${(tile + 1) * TILE}"/>`)}` +
      lit(fade("dark", `${DARK}00`, `${DARK}bb`, `${DARK}ff`) + box(0, 60, TILE * TILES, 100, "url(#dark)")),
  );
