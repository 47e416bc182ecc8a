import { writeFileSync } from "node:fs";
import path from "node:path";
import { GENRES } from "../../src/games/amw/box/genre-rules.ts";
import { freshFolder } from "../packs/project.ts";
import { drawBulletHoles, drawCrosshairs, drawFlames, drawLightning } from "./compositions.ts";
import { drawBarcode, drawEmblem, drawFireball, drawWear } from "./effects.ts";
import { svg } from "./pen.ts";
import { drawScenery } from "./scenery.ts";
import { drawWeapon } from "./weapons.ts";

/** Every picture that a video box is put together from, but for its people. */
export function writeBoxArt(dist: string): void {
  const folder = freshFolder(dist, "assets", "box");
  const write = (name: string, art: string): void => writeFileSync(path.join(folder, `${name}.svg`), art);
  write("fireball", drawFireball());
  write("lightning", drawLightning());
  write("bullet-holes", drawBulletHoles());
  write("flames", drawFlames());
  write("crosshairs", drawCrosshairs());
  write("wear", drawWear());
  write("barcode", drawBarcode());
  for (const genre of GENRES) {
    const { sky, land } = drawScenery(genre);
    write(`sky-${genre}`, svg(1600, 900, sky));
    write(`land-${genre}`, svg(1600, 900, land));
    write(`skyline-${genre}`, svg(1600, 900, sky + land));
    write(`emblem-${genre}`, drawEmblem(genre));
    // As high as a figure, and wider by 200 on each side.
    write(`weapon-${genre}`, svg(1504, 1200, drawWeapon(genre), "-360 0 1504 1200"));
  }
}
