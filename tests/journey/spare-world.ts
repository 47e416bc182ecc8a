import manifest from "../../system.json" with { type: "json" };
import { join, Refusal, untilReady, type Visitor } from "./visitor.ts";

const PACKAGE_SCRIPTS = /\/(systems|modules)\/.*\.m?js(\?|$)/;

interface Seen {
  readonly core: string;
  readonly system: string;
  readonly version: string;
  readonly actors: number;
  readonly isGamemaster: boolean;
}

const LOOK = `({
  core: game.version,
  system: game.system.id,
  version: game.system.version,
  actors: game.actors.size + game.actors.invalidDocumentIds.size,
  isGamemaster: game.user.hasRole("GAMEMASTER"),
})`;

/**
 * Joins as the Gamemaster, unless the world may be someone's own, and gives a line that names the versions.
 * A system may upgrade a world as soon as its GM arrives, so the first look is taken with no package's scripts.
 */
export async function enterSpareWorld(director: Visitor, url: string): Promise<string> {
  const { page, name, errors } = director;
  await page.route(PACKAGE_SCRIPTS, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await join(director, url);
  const { core, system, version, actors, isGamemaster } = await page.evaluate<Seen>(LOOK);
  if (system !== manifest.id) throw new Refusal(`This world runs "${system}", and not "${manifest.id}".`);
  if (actors > 0)
    throw new Refusal(`This world has actors (${actors}). Make a new, empty world for the journey.`);
  if (!isGamemaster) throw new Refusal(`"${name}" is not a Gamemaster. Set FOUNDRY_USER.`);

  await page.unroute(PACKAGE_SCRIPTS);
  // These came from a page that lacked the system.
  errors.length = 0;
  await page.reload();
  await untilReady(page);
  return `Foundry ${core}, system ${version}`;
}
