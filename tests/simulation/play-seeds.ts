// `tsx tests/simulation/play-seeds.ts 7` plays seed 7, and `7 10` plays seeds 7 to 9. Each prints its report as a line
// of JSON. Every third seed is a world of The Real Thing. With `TRACE=1` it also prints each write as it lands.

import { buildScripts } from "./client.ts";
import { simulate } from "./simulate.ts";
import { simulatedWorlds } from "./worlds.ts";

const [from = 0, to = from + 1] = process.argv.slice(2).map(Number);
const trace = process.env.TRACE ? console.error : undefined;
const scripts = await buildScripts();
const worlds = await simulatedWorlds(scripts);
for (let seed = from; seed < to; seed += 1) {
  const world = worlds[seed % 3 === 2 ? "real-thing" : "amw"];
  console.log(JSON.stringify(await simulate(scripts, world, seed, { trace })));
}
