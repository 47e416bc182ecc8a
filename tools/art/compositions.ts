// What each composition of a box has in place of the fireball. Each sheet is the whole front, 1000 by 1700.

import { at, disc, fade, fill, seeded, star, stroke, svg, times, type Random } from "./pen.ts";

const sheet = (art: string): string => svg(1000, 1700, art);

export function drawLightning(): string {
  const random = seeded(12);
  const bolt = "M560 130L490 390L545 420L470 660L535 690L455 930L510 950L440 1250";
  const forks = "M490 390L420 330L395 250M545 420L620 330L690 310M535 690L590 800L570 880M470 660L420 790";
  const sparks = times(36, () =>
    at(500, 680, 1, fill(`M-3 ${-random(50, 150)}l3 ${-random(30, 90)}l3 60Z`, "#fff6c8"), random(0, 360)),
  );
  return sheet(
    stroke(bolt, "#ffe14d", 70, 0.18) +
      stroke(bolt + forks, "#ffe14d", 9, 0.9) +
      stroke(bolt, "#ffe14d", 32) +
      stroke(bolt, "#fff", 15) +
      sparks,
  );
}

const hole = (random: Random): string =>
  stroke(
    times(11, () => `M0 0l${random(-50, 50)} ${random(-50, 50)}l${random(-22, 22)} ${random(-22, 22)}`),
    "#2a2230",
    2,
  ) +
  fill(
    star(10, (isTip) => (isTip ? random(30, 42) : 23)),
    "#a39c9c",
  ) +
  disc(0, 0, 19, "#0b0710");

export function drawBulletHoles(): string {
  const random = seeded(44);
  const places = [
    [90, 470],
    [55, 640],
    [130, 770],
    [900, 560],
    [945, 730],
    [880, 900],
  ];
  return sheet(places.map(([x = 0, y = 0]) => at(x, y, random(0.9, 1.4), hole(random))).join(""));
}

/** A row of tongues, which stand higher at the sides so that the Villain's face is clear. */
const tongues = (random: Random, foot: number, color: string): string =>
  times(15, (index) => {
    const x = index * 74 + random(-40, 0);
    const [height, lean] = [random(130, 250) + Math.abs(x - 500) * 0.55, random(-45, 45)];
    const tip = `${x + lean} ${foot - height}`;
    return fill(
      `M${x - 75} 1700V${foot}C${x - 95} ${foot - height * 0.45} ${x + 25} ${foot - height * 0.55} ${tip}` +
        `C${x + 95} ${foot - height * 0.6} ${x + 30} ${foot - height * 0.35} ${x + 75} ${foot}V1700Z`,
      color,
    );
  });

export function drawFlames(): string {
  const random = seeded(66);
  return sheet(
    fade("outer", "#ff5a1f", "#a3101c") +
      tongues(random, 1240, "url(#outer)") +
      tongues(random, 1340, "#ff8a14") +
      tongues(random, 1440, "#ffd84d") +
      times(60, () => disc(random(0, 1000), random(520, 1150), random(1.5, 5), "#ffc83d", random(0.4, 1))),
  );
}

/** The sight's middle is at 500 by 880. The hairs stop short of it, so that they cross no face. */
export function drawCrosshairs(): string {
  const ring = (radius: number, color: string, width: number): string =>
    `<circle r="${radius}" fill="none" stroke="${color}" stroke-width="${width}"/>`;
  const hair =
    stroke("M0-470V-330", "#ff2a3d", 18) + stroke("M0-330V-230M-20-295H20M-14-262H14", "#ff2a3d", 6);
  const art =
    ring(415, "#0b0710", 44) +
    ring(415, "#ff2a3d", 16) +
    times(60, (tick) => at(0, 0, 1, stroke("M0-440V-456", "#ff2a3d", 4), tick * 6)) +
    times(4, (quarter) => at(0, 0, 1, hair, quarter * 90));
  return sheet(at(500, 880, 1, art));
}
