// Brings the copies of a name up to date. See `renames.ts` for when.

import { isEqual, mapValues, pickBy } from "es-toolkit";
import { renamePartner } from "../../../engine/cards/partner.ts";
import { TABLE_IDS } from "../../../engine/schema/content.ts";
import { ideasOf, sceneFrom } from "../../../engine/screenplay/outline.ts";
import { scenesOf } from "../../../engine/screenplay/played.ts";
import { commit, enqueue } from "../../../foundry/commit.ts";
import { idOf, updateActors, type ActorUpdate, type Data } from "../../../foundry/document-calls.ts";
import { writeOutline } from "../../../foundry/screenplay/outline-writes.ts";
import { outlineOf } from "../../../foundry/screenplay/outline.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { scriptLink } from "../casting/choice-commands.ts";
import type { Movie } from "../documents.ts";
import { namesIn, taglineEntryOf } from "../writers-room/commands.ts";
import { fillIn, withNewNames } from "../writers-room/rules.ts";
import { allMovies } from "./current-model.ts";
import { scriptOf, villainOf } from "./links-model.ts";
import { publicNamesIn, type PublicNames } from "./names-model.ts";

/** Each name that nobody has any more, with the one that took its place. */
function renamings(before: PublicNames, now: PublicNames): Map<string, string> {
  const gone = Object.entries(before).filter(([, name]) => !Object.values(now).includes(name));
  return new Map(gone.flatMap(([id, name]) => (now[id] ? [[name, now[id]]] : [])));
}

/** Only the places that change, so that it crosses nothing that the Director is typing. */
const renamedIn = (places: Readonly<Record<string, string>>, renamed: ReadonlyMap<string, string>): Data =>
  pickBy(
    mapValues(places, (name) => renamed.get(name)),
    (name) => name !== undefined,
  );

/** Otherwise the next Update this role would bring the old name back. */
function seatsOfRenamedRoles(movie: Movie, renamed: ReadonlyMap<string, string>): Data {
  const seats = movie.system.stars.flatMap((star) => {
    const role = star.system.roleIn(movie);
    const isBehind =
      role && star.isOwner && renamed.get(movie.system.cast[idOf(star)]?.character ?? "") === role.name;
    return isBehind ? [[idOf(star), { character: role.system.character }]] : [];
  });
  return Object.fromEntries(seats);
}

export async function followNames(movie: Movie, before: PublicNames): Promise<void> {
  const script = movie.system.tagline ? await scriptOf(movie) : undefined;
  await enqueue(async (world) => {
    const { isFinished, bracket, tagline } = movie.system;
    if (isFinished || !movie.isOwner || !allMovies().includes(movie)) return;
    const renamed = renamings(before, publicNamesIn(movie));
    const entry = taglineEntryOf(movie, script, tagline, Object.values(before));
    const system = {
      tagline: entry ? fillIn(entry, namesIn(movie, { withDead: true })) : tagline,
      cast: seatsOfRenamedRoles(movie, renamed),
      bracket: { fighters: renamedIn(bracket.fighters, renamed), seeded: renamedIn(bracket.seeded, renamed) },
    };
    const changes = foundry.utils.diffObject(movie._source, { system });
    // A player's write can be the first after a change that is not theirs, such as the deletion of a star.
    const isAllowed = game.user.isGM || movie.system.isOpenToPlayers(changes as Data);
    if (Object.keys(changes).length > 0 && isAllowed)
      await updateActors(new Map([[movie, changes as ActorUpdate]]));
    // Of these people only the Villain is on a card by name. A castmate is invited instead.
    const { uuid } = movie.system.villain;
    const cards = [...renamed].flatMap(([from, to]) =>
      renamePartner(movie.snapshot, { uuid, from, to }, world),
    );
    if (cards.length > 0) await commit(cards);
  });
}

/** The scheme and the outline are the Director's alone, so a Director's page follows a name there, whoever changed it. */
export async function followNamesInPlans(movie: Movie, before: PublicNames): Promise<void> {
  const script = await scriptOf(movie);
  await enqueue(async () => {
    if (!script || movie.system.isFinished || !allMovies().includes(movie)) return;
    const now = publicNamesIn(movie);
    const entries = TABLE_IDS.flatMap((table) => script[table]);
    const names = [...Object.values(before), ...Object.values(now)];
    const follow = (text: string): string => withNewNames(text, entries, names, renamings(before, now));
    const scenes = scenesOf(movie.snapshot);
    // An idea that has been played is known by its scene's line, so it keeps the words of that line.
    const ideas = ideasOf(outlineOf(movie.uuid))
      .filter((idea) => !sceneFrom(idea, scenes) && follow(idea.text) !== idea.text)
      .map(({ id, text }) => [id, { text: follow(text) }]);
    if (ideas.length > 0) await writeOutline(movie.uuid, movie.name, { ideas: Object.fromEntries(ideas) });
    const villain = villainOf(movie);
    const scheme = follow(villain?.system.scheme ?? "");
    if (villain && scheme !== villain.system.scheme)
      await updateActors(new Map([[villain, { system: { scheme } }]]));
  });
}

function moviesBehind(item: Item.OfType<"script">): [Actor.Implementation, ActorUpdate][] {
  const script = scriptLink(item.uuid, item.system.content);
  return allMovies()
    .filter(({ system }) => game.user.isGM && !system.isFinished && system.script.uuid === item.uuid)
    .filter(({ system }) => !isEqual({ ...system.script }, script))
    .map((movie) => [movie, { system: { script } }]);
}

function starsBehind({ name, system }: Item.OfType<"playbook">): [Actor.Implementation, ActorUpdate][] {
  // A backup of a playbook has its slug too, and renaming that one renames nobody's.
  const namesInUse = game.items.contents.flatMap((item) =>
    item.isType("playbook") && item.system.content.slug === system.content.slug ? item.name : [],
  );
  return actorsOfType("star")
    .filter((star) => star.isOwner && star.system.playbook.slug === system.content.slug)
    .filter((star) => ![name, ...namesInUse].includes(star.system.playbook.name))
    .map((star) => [star, { system: { playbook: { name } } }]);
}

/** A Movie also copies its Script's picture and sets, and whether it has a bracket. */
export async function followContent(item: Item.Implementation): Promise<void> {
  await enqueue(async () => {
    if (item.isType("script")) await updateActors(new Map(moviesBehind(item)));
    if (item.isType("playbook")) await updateActors(new Map(starsBehind(item)));
  });
}
