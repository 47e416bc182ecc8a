// What stands in the skylines of the boxes and of the stage, on a sheet of 1600 by 900.

import { at, disc, fill, star, stroke, times, type Random } from "./pen.ts";

export const DARK = "#0b0710";

export const stars = (random: Random, count: number): string =>
  times(count, () => disc(random(0, 1600), random(0, 520), random(0.8, 2.6), "#fff", random(0.3, 0.95)));

export const clouds = (random: Random, color: string, opacity: number): string =>
  times(22, () => {
    const [x, y, width] = [random(-200, 1500), random(90, 600), random(220, 520)];
    return fill(
      `M${x} ${y}q${width * 0.4} ${-random(20, 50)} ${width} 0q${-width / 2} 14 ${-width} 0Z`,
      color,
      opacity,
    );
  });

export const beam = (x: number, degrees: number, color: string): string =>
  at(x, 800, 1, fill("M-6 0L-70-950H70L6 0Z", color, 0.2), degrees);

export function ridge(random: Random, top: number, height: number, step: number, color: string): string {
  const peaks = times(Math.ceil(1600 / step) + 2, (index) => {
    const depth = index % 2 === 0 ? random(0, 0.45) : random(0.6, 1);
    return `L${index * step + random(-step / 3, 0)} ${top + depth * height}`;
  });
  return fill(`M-50 900${peaks}V900Z`, color);
}

export function tower(
  random: Random,
  x: number,
  top: number,
  width: number,
  color: string,
  light: string,
): string {
  const columns = Math.floor((width - 8) / 15);
  const windows = times(columns * Math.floor((880 - top) / 22), (index) =>
    random(0, 1) < 0.4
      ? `M${Math.round(x + 8 + (index % columns) * 15)} ${Math.round(top + 14 + Math.floor(index / columns) * 22)}h8v10h-8Z`
      : "",
  );
  const roof = `h${width * 0.2}v-22h${width * 0.27}l3 ${-random(0, 80)}V${top - 22}h${width * 0.27}v22H${x + width}`;
  return fill(`M${x} 900V${top}${roof}V900Z`, color) + (light ? fill(windows, light, 0.9) : "");
}

export const city = (random: Random, top: number, color: string, light = ""): string =>
  times(21, (index) => tower(random, index * 78 - 10, top + random(0, 190), random(56, 80), color, light));

export const HELICOPTER =
  fill(
    "M-70 8Q-72-22-30-26H20L40-10L135-16L150-46H160L154-4L40 14Q20 32-40 30Q-66 26-70 8ZM-12-26V-42H-2V-26Z",
    DARK,
  ) +
  stroke("M-130-46L120-40M-58 46H30M-36 30V46M8 28V46", DARK, 5) +
  fill("M-62 4Q-60-16-34-19V4Z", "#ffd98a");

export function palm(x: number, top: number, lean: number, scale = 1): string {
  const frond = `M0 0Q60-62 150 6${times(7, (index) => `l-12 ${-14 - (3 - index) * 3}l-9.4 ${13 - (3 - index) * 3}`)}Z`;
  const half = [-52, -16, 18, 50].map((degrees) => at(0, 0, 1, fill(frond, DARK), degrees)).join("");
  return (
    stroke(`M${x - lean} 900Q${x - lean} ${top + 160} ${x} ${top}`, DARK, 17 * scale) +
    at(x, top, scale, `${half}<g transform="scale(-1 1)">${half}</g>`)
  );
}

export const turret = (x: number, top: number, width: number): string =>
  fill(
    `M${x} 900V${top + 30}l-10-14v-16h6L${x + width / 2} ${top - width * 2.2}L${x + width + 4} ${top}h6v16l-10 14V900Z`,
    DARK,
  ) + fill(`M${x + width / 2 - 5} ${top + 70}v-20l5-9 5 9v20Z`, "#ffc83d");

export const pagoda = (floors: number): string =>
  stroke("M0 0V-110", DARK, 7) +
  times(floors, (floor) => {
    const [y, half] = [floor * 82, 78 + floor * 17];
    return (
      fill(
        `M0 ${y - 24}Q${half * 0.5} ${y + 34} ${half} ${y + 10}Q${half * 0.85} ${y + 42} ${half * 0.5} ${y + 44}v50H${-half * 0.5}v-50Q${-half * 0.85} ${y + 42} ${-half} ${y + 10}Q${-half * 0.5} ${y + 34} 0 ${y - 24}Z`,
        DARK,
      ) +
      fill(
        times(3, (pane) => `M${pane * 22 - 29} ${y + 48}h14v17h-14Z`),
        "#ffb23d",
      )
    );
  });

export const bamboo = (random: Random, x: number): string =>
  at(
    x,
    900,
    1,
    times(7, (joint) => stroke(`M0 ${-joint * 105}v-90`, DARK, 12)) +
      times(12, () =>
        at(0, -random(330, 740), random(0.7, 1.2), fill("M0 0Q40-18 95 0Q40 10 0 0", DARK), random(-30, 210)),
      ),
    random(-6, 6),
  );

export const banner = (x: number, top: number): string =>
  stroke(`M${x} 900V${top - 30}M${x - 44} ${top}H${x + 44}`, DARK, 9) +
  fill(`M${x - 38} ${top}h76v210l-38-34-38 34Z`, DARK) +
  fill(`M${x - 30} ${top + 8}h60v184l-30-28-30 28Z`, "#c8141f") +
  disc(x, top + 62, 23, "#ffd23d") +
  at(
    x,
    top + 62,
    1,
    fill(
      star(5, (isTip) => (isTip ? 20 : 8)),
      "#c8141f",
    ),
  );

export const spire = (x: number, top: number, scale: number): string =>
  at(
    x,
    top,
    scale,
    fill(
      "M0-130L6-30Q70-22 78 6Q40 34 14 44Q10 300 60 900H-60Q-10 300-14 44Q-40 34-78 6Q-70-22-6-30Z",
      DARK,
    ) + stroke("M-58 4H58M-12 110H12M-12 135H12M-13 160H13", "#7dffe6", 5),
  );

export const SAUCER =
  fill("M-24 14L-130 520H130L24 14Z", "#b6ff7a", 0.22) +
  fill("M-110 4Q-60-20-38-20Q0-66 38-20Q60-20 110 4Q0 42-110 4Z", DARK) +
  times(5, (index) => disc(index * 32 - 64, 5, 5, "#b6ff7a"));
