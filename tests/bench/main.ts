// `npm run bench` runs every section, and `npm run bench -- jobs memory` only those.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { launch, type Row } from "./bench.ts";
import { clickToCard } from "./click-to-card.ts";
import { jobs } from "./jobs.ts";
import { largeWorld } from "./large-world.ts";
import { longMovie } from "./long-movie.ts";
import { memory } from "./memory.ts";
import { stage } from "./stage.ts";
import { startUp } from "./start-up.ts";

const SECTIONS = {
  jobs,
  "start-up": startUp,
  "click-to-card": clickToCard,
  "long-movie": longMovie,
  "large-world": largeWorld,
  stage,
  memory,
};
const FILE = "bench.json";

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(SECTIONS, name));
if (unknown.length > 0) {
  console.error(
    `There is no section ${unknown.join(", ")}. Choose from: ${Object.keys(SECTIONS).join(", ")}.`,
  );
  process.exit(2);
}

function print({ figure, value, target = "", met }: Row): void {
  const verdict = met === undefined ? "" : met ? "met" : "MISSED";
  console.log(`${figure.padEnd(64)} ${String(value).padEnd(26)} ${target.padEnd(10)} ${verdict}`.trimEnd());
}

const browser = await launch();
try {
  const machine = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, Chromium ${browser.version()}`;
  // A run of some sections keeps the figures of the others.
  const results = asked.length > 0 && existsSync(FILE) ? JSON.parse(readFileSync(FILE, "utf8")) : {};
  console.log(`In the stand-in, not in Foundry. ${machine}\n`);
  print({ figure: "Figure", value: "Measured", target: "Target" });
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    const started = Date.now();
    const { rows, data } = await section(browser);
    console.log(`\n${name} (${Math.round((Date.now() - started) / 1000)} s)`);
    rows.forEach(print);
    writeFileSync(FILE, `${JSON.stringify(Object.assign(results, data, { machine }), null, 2)}\n`);
  }
} finally {
  await browser.close();
}
