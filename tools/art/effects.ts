// The fireball, the wear of many rentals, and what stands behind each genre's title.

import type { Genre } from "../../src/games/amw/box/genre-rules.ts";
import { at, disc, fill, glow, seeded, star, stroke, svg, times, type Random } from "./pen.ts";

/** A ring of billows, each lit from the middle of the blast. */
function billows(random: Random, count: number, reach: number, size: number, paint: string): string {
  return times(count, (index) => {
    const [angle, distance] = [(2 * Math.PI * index) / count, reach * random(0.8, 1.08)];
    const [x, y, radius] = [distance * Math.sin(angle), -distance * Math.cos(angle), size * random(0.6, 1.2)];
    const lumps = times(9, (lump) => {
      const [turn, out] = [(2 * Math.PI * (lump + 1)) / 9, lump === 8 ? 50 : random(42, 56)];
      return `A19 19 0 0 1 ${out * Math.sin(turn)} ${-out * Math.cos(turn)}`;
    });
    return at(x, y, radius / 50, fill(`M0-50${lumps}Z`, `url(#${paint})`), (angle * 180) / Math.PI);
  });
}

const heat = (id: string, ...colors: string[]): string =>
  glow(id, ...colors).replace(">", ' cy=".85" r=".9">');

export function drawFireball(): string {
  const random = seeded(451);
  // Nothing flies up and to the left, where the Villain's face is.
  const sideways = (): number => (random(0, 1) < 0.6 ? random(18, 115) : random(-115, -52));
  const sparks = times(70, () =>
    at(0, 0, 1, fill(`M0 ${-random(300, 440)}l3 -8-3 ${-random(14, 48)}-3 40Z`, "#ffe98a"), sideways()),
  );
  const debris = times(16, () =>
    at(
      0,
      0,
      1,
      at(
        0,
        -random(290, 440),
        random(0.5, 1.3),
        fill(
          star(3, () => random(5, 16)),
          "#12060a",
        ),
      ),
      sideways(),
    ),
  );
  const art = [
    glow("halo", "#ffb23dff", "#ff7a1fcc", "#ff3d1f44", "#ff3d1f11", "#ff3d1f00"),
    heat("smoke", "#ff7a1f", "#b3200e", "#2a0608"),
    heat("flame", "#ffe14d", "#ff8a14", "#d92a0e"),
    heat("core", "#fff", "#fff2a0", "#ffb020"),
    disc(0, 0, 500, "url(#halo)"),
    times(20, () =>
      at(0, 0, 1, fill(`M-22-200L0 ${-random(360, 490)}L22-200Z`, "#ffd96b", 0.85), sideways()),
    ),
    billows(random, 22, 275, 62, "smoke"),
    billows(random, 18, 215, 66, "flame"),
    billows(random, 12, 135, 70, "core"),
    disc(0, 0, 115, "#fff"),
    sparks,
    debris,
  ];
  return svg(1000, 1000, art.join(""), "-500 -500 1000 1000");
}

/** Card that has rubbed white at its edges and corners, with creases and scratches. */
export function drawWear(): string {
  const random = seeded(24);
  const PAPER = "#f1e8d4";
  const chip = (x: number, y: number, size: number): string =>
    at(
      x,
      y,
      size,
      fill(
        star(4, () => random(0.3, 1.4)),
        PAPER,
        random(0.35, 0.85),
      ),
    );
  const along = (draw: (place: number) => string): string => times(36, () => draw(random(0, 1) ** 2));
  const art = [
    along(
      (place) =>
        chip(random(0, 3), 850 * place, random(0.8, 3)) +
        chip(random(497, 500), 850 - 850 * place, random(0.8, 3)),
    ),
    along(
      (place) =>
        chip(500 - 500 * place, random(0, 3), random(0.8, 3)) +
        chip(500 * place, random(846, 850), random(0.8, 3.4)),
    ),
    times(70, () => chip(random(0, 500), random(0, 850), random(0.4, 1.3))),
    times(14, () =>
      stroke(
        `M${random(0, 500)} ${random(0, 850)}q${random(-20, 20)} 20 ${random(-50, 50)} ${random(30, 110)}`,
        PAPER,
        0.6,
        0.22,
      ),
    ),
    stroke("M438 850L462 822L470 816L500 778M0 46L18 30L24 20L42 0", PAPER, 1.3, 0.6),
    stroke("M7 0V850", PAPER, 1.5, 0.18),
    fill("M0 0H15L9 6L4 8L0 17ZM500 850H478L490 842L494 835L500 830Z", PAPER, 0.9),
    fill("M0 250L330 0H420L0 330Z", "#fff", 0.035),
  ];
  return svg(500, 850, art.join(""));
}

const outlined = (art: string): string =>
  `<g stroke="#000" stroke-width="5" stroke-linejoin="round">${art}</g>`;
const mirrored = (art: string): string => `${art}<g transform="scale(-1 1)">${art}</g>`;
const fivePoints = (radius: number): string => star(5, (isTip) => (isTip ? radius : radius * 0.4));

const bulletHole = (random: Random): string =>
  stroke(
    times(9, () => `M0 0L${random(-46, 46)} ${random(-46, 46)}`),
    "#dfe6f2",
    1.6,
  ) +
  fill(
    star(9, (isTip) => (isTip ? random(17, 24) : 13)),
    "#dfe6f2",
  ) +
  disc(0, 0, 10, "#000");

const SHURIKEN = outlined(
  fill(
    star(4, (isTip) => (isTip ? 52 : 17)),
    "#dfe6f2",
  ) + disc(0, 0, 6, "#000"),
);

/** Each is a rule that runs under the title, 1000 by 120 around the origin. */
const EMBLEMS: Readonly<Record<Genre, (random: Random) => string>> = {
  cop: (random) =>
    fill("M-470-12H-44L-50 8H-476Z", "#ff2a3d") +
    fill("M50-12H476L470 8H44Z", "#2f8cff") +
    outlined(
      fill("M0-48Q20-32 42-38Q34-10 40 10Q34 38 0 52Q-34 38-40 10Q-34-10-42-38Q-20-32 0-48Z", "#ffc83d"),
    ) +
    fill(fivePoints(25), "#7a4a08") +
    at(400, 0, 1, bulletHole(random)),
  war: () =>
    mirrored(
      times(3, (bar) =>
        fill(`M60 ${bar * 17 - 23}H${470 - bar * 55}l-10 11H60Z`, bar === 1 ? "#f4efe4" : "#d3222e"),
      ),
    ) +
    outlined(disc(0, 0, 48, "#59662e")) +
    fill(fivePoints(42), "#f4efe4"),
  barbarian: () =>
    outlined(
      fill("M-300-17H410L480 0L410 17H-300Z", "#dfe6f2") +
        fill("M-440-10H-310V10H-440Z", "#5c3a1c") +
        fill("M-280-54Q-312 0-280 54Q-350 0-280-54Z", "#ffc83d") +
        disc(-450, 0, 20, "#ffc83d"),
    ) + fill("M-290 0H468L410 14H-290Z", "#8794ad"),
  ninja: () =>
    fill("M-490 16Q0-26 490-14Q0-6-490 16Z", "#f4efe4") +
    at(330, 0, 1, SHURIKEN, 20) +
    at(425, 6, 0.65, SHURIKEN, 50),
  tournament: () =>
    outlined(
      fill("M-450-15H450L430 0L450 15H-450L-430 0Z", "#c8141f") +
        mirrored(disc(110, 0, 25, "#ffc83d") + disc(185, 0, 19, "#ffc83d")) +
        fill(
          star(14, (isTip) => (isTip ? 55 : 45)),
          "#ffc83d",
        ),
    ) + fill(fivePoints(34), "#c8141f"),
  "sci-fi": () =>
    glow("flare", "#ffffffff", "#7dffe6aa", "#12c5a000") +
    `<ellipse rx="500" ry="26" fill="url(#flare)"/>` +
    fill("M-490 0L0-4L490 0L0 4Z", "#fff") +
    fill(
      star(4, (isTip) => (isTip ? 56 : 7)),
      "#fff",
    ),
  action: () =>
    times(3, (bar) =>
      fill(
        `M${bar * 60 - 470} ${bar * 15 - 20}H${470 - bar * 60}v7H${bar * 60 - 470}Z`,
        ["#ffb23d", "#ff3d6e", "#7a3cff"][bar] ?? "",
      ),
    ),
};

export const drawEmblem = (genre: Genre): string =>
  svg(1000, 120, EMBLEMS[genre](seeded(9)), "-500 -60 1000 120");

export function drawBarcode(): string {
  const random = seeded(87);
  const bars = times(34, (bar) => `M${8 + bar * 4.9} 6h${random(0.8, 3.8)}V64H${8 + bar * 4.9}Z`);
  return svg(180, 70, fill("M0 0H180V70H0Z", "#f4efe4") + fill(bars, "#000"));
}
