import { partition } from "es-toolkit";
import type { Script, TableId } from "../../../engine/schema/content.ts";
import { localize } from "../../../foundry/text.ts";
import { publicFace } from "../../../foundry/tokens/public-face.ts";
import { leadOf, seatOf } from "../casting/choice-commands.ts";
import type { Movie } from "../documents.ts";
import { namesFor } from "../faces/name-rules.ts";
import { allMovies } from "../movie/current-model.ts";
import { scriptOf, villainOf } from "../movie/links-model.ts";
import { characterName, publicNamesIn } from "../movie/names-model.ts";
import { drawFrom } from "./drawn-commands.ts";
import { drawTitle, entryBehind, fillIn, placesFor, type Names, type SceneKind } from "./rules.ts";

/** Only names that the whole table may know. The dead are in no new scene. */
export function namesIn(movie: Movie, { withDead = false } = {}): Names {
  const living = movie.system.stars.filter(
    ({ system }) => withDead || movie.system.phase === "casting" || !system.state.dead,
  );
  const leadId = leadOf(movie);
  const [[lead], others] = partition(living, ({ id }) => id === leadId);
  const villain = villainOf(movie);
  return {
    lead: lead ? characterName(movie, lead) : localize("AMW.Writers.Unnamed.lead"),
    heroes:
      others.length > 0
        ? others.map((star) => characterName(movie, star))
        : [localize("AMW.Writers.Unnamed.hero")],
    villain: villain ? publicFace(villain).name : localize("AMW.Writers.Unnamed.villain"),
  };
}

/** The Script's tagline from which this text was made, if it names anyone, by today's name or one of `formerNames`. */
export function taglineEntryOf(
  movie: Movie,
  script: Script | undefined,
  text: string,
  formerNames: readonly string[] = [],
): string | undefined {
  const unnamed = ["lead", "hero", "villain"].map((who) => localize(`AMW.Writers.Unnamed.${who}`));
  const names = [...Object.values(publicNamesIn(movie)), ...formerNames, ...unnamed];
  return entryBehind(text, script?.taglines ?? [], names);
}

/** A title that shares no word with the world's other movies, while there is one. */
export const rollTitle = (script: Script): string =>
  drawTitle(
    script,
    allMovies().map(({ name }) => name),
    drawFrom,
  );

export interface RollOptions {
  /** Lines that are in use already. The names of the Villain, the cast and the bracket's fighters need not be given. */
  readonly taken?: readonly string[];
  /** Who `{hero}` is. Otherwise it is one of the supporting cast. */
  readonly hero?: string;
  /** For a name: the picture that it should suit. */
  readonly face?: string;
  /** For a location: the kinds of scene that it may be for. Otherwise it is for any. */
  readonly kinds?: readonly SceneKind[];
}

/** An entry of one of the Script's tables, with the names filled in. Blank if there is no such table. */
export async function rollFor(
  movie: Movie,
  table: TableId,
  { taken = [], hero, face = "", kinds = [] }: RollOptions = {},
): Promise<string> {
  const script = await scriptOf(movie);
  if (!script) return "";
  const names = { ...namesIn(movie), ...(hero && { heroes: [hero] }) };
  const inUse = new Set([
    ...taken,
    names.villain,
    ...movie.system.stars.map((star) => seatOf(movie, star).character),
    ...Object.values(movie.system.bracket.fighters),
  ]);
  const entries = table === "locations" ? placesFor(script, kinds) : script[table];
  const entry = drawFrom(namesFor(face, entries, []), (each) => inUse.has(fillIn(each, names)));
  return fillIn(entry, names);
}
