import { writeFileSync } from "node:fs";
import path from "node:path";
import { SCENERY_IDS, TIMES_OF_DAY, type SceneryId } from "../../../src/games/amw/scenery/rules.ts";
import { freshFolder } from "../../packs/project.ts";
import { glow, seeded, svg } from "../pen.ts";
import { drawFront, FRONT_OF } from "./fronts.ts";
import { INTERIORS } from "./interiors.ts";
import { tinted } from "./light.ts";
import { OUTDOORS } from "./outdoors.ts";
import { box, type Drawing } from "./props.ts";
import { SHARED } from "./shared.ts";
import { SKYLINES } from "./skylines.ts";

const SETS: Readonly<Record<SceneryId, Drawing>> = { ...SKYLINES, ...OUTDOORS, ...INTERIORS, ...SHARED };

/** It darkens the edges, so that the eye goes to the people. */
const VIGNETTE =
  glow("vignette", "#12082400", "#12082410", "#12082499").replace(">", ' r=".72">') +
  box(0, 100, 1600, 700, "url(#vignette)");

/** Each set of the stage, and what stands in front of it, at each time of day. */
export function writeSets(dist: string): void {
  const folder = freshFolder(dist, "assets", "sets");
  for (const time of TIMES_OF_DAY) {
    const write = (name: string, art: string): void =>
      writeFileSync(path.join(folder, `${name}-${time}.svg`), tinted(art, time));
    for (const id of SCENERY_IDS)
      write(id, svg(1600, 700, SETS[id](time, seeded(1987)) + VIGNETTE, "0 100 1600 700"));
    for (const [id, front] of Object.entries(FRONT_OF)) write(`${id}-front`, drawFront(front));
  }
}
